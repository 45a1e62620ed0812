//! `amdlit.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::{Choice, Config, Environment, MAX_LINE_LENGTH, Substitution};
use crate::input::{encoding_hint, read_file};
use crate::syntax::shield;

pub const FILE_NAME: &str = "amdlit.toml";

/// The newest format that this release reads.
const VERSION: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ConfigFile {
    version: Option<u32>,
    name: Option<String>,
    suffixes: Option<Vec<String>>,
    excludes: Vec<String>,
    features: Vec<String>,
    substitutions: BTreeMap<String, String>,
    environment: Environment,
    tools: BTreeMap<String, String>,
    llvm: Option<u32>,
    #[serde(rename = "build-dir", alias = "build_dir")]
    build_dir: Option<PathBuf>,
}

impl Config {
    /// These settings as the `amdlit.toml` in `folder` changes them.
    pub fn refined(&self, folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        let refine = || {
            let bytes = read_file(&path)?;
            // Only a comment may sensibly be in another encoding than UTF-8.
            let file = toml::from_str(&String::from_utf8_lossy(&bytes));
            let file =
                file.map_err(anyhow::Error::new).map_err(|error| match encoding_hint(&bytes) {
                    Some(hint) => anyhow::anyhow!(hint),
                    None => error,
                })?;
            self.clone().apply(file, folder)
        };
        refine().with_context(|| path.display().to_string())
    }

    fn apply(mut self, file: ConfigFile, folder: &Path) -> Result<Self> {
        if let Some(version) = file.version.filter(|&version| version != VERSION) {
            bail!("this release reads version {VERSION}, not {version}");
        }
        self.files.push(folder.join(FILE_NAME));
        self.name = self.name.or(file.name);
        self.suffixes = file.suffixes.or(self.suffixes);
        if let Some(release) = file.llvm {
            let known = self.toolbox.releases();
            ensure!(known.contains(&release), "llvm must be one of {known:?}, not {release}");
            self.llvm = Some(release);
        }
        self.build_dir = file.build_dir.map(|build| folder.join(build)).or(self.build_dir);
        self.excludes.extend(file.excludes);
        self.features.extend(file.features);
        let here = folder.to_string_lossy();
        for (name, value) in file.environment {
            let environment = Arc::make_mut(&mut self.environment);
            let inherited = environment.get(&name).map_or("", String::as_str);
            let value = value.replace("%{inherited}", inherited).replace("%{here}", &here);
            environment.insert(name, value);
        }
        for (name, program) in file.tools {
            let choice = Choice::new(&name, &program, folder, &*self.toolbox)?;
            self.tools.insert(name, choice);
        }
        for (name, value) in file.substitutions {
            ensure!(
                name.len() > 1 && name.starts_with('%'),
                "the substitution '{name}' needs a name that begins with '%'"
            );
            self.definitions.insert(name, value.replace("%{here}", &shield(&here)));
        }
        self.substitutions = in_order(&self.definitions)?;
        Ok(self)
    }
}

/// A table has no order. So longer names go first, and a value's own uses of other
/// names are expanded here.
fn in_order(definitions: &BTreeMap<String, String>) -> Result<Vec<Substitution>> {
    let mut sorted: Vec<_> = definitions.iter().collect();
    sorted.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    let plain = sorted.iter().map(|(name, value)| Substitution::literal(name, value));
    let plain: Vec<_> = plain.collect();
    let expand = |&(name, value): &(&String, &String)| {
        let mut value = value.clone();
        for _ in 0..=plain.len() {
            let before = value.clone();
            for other in &plain {
                value = value.replace("%%", &shield("%"));
                value = other.apply(&value, MAX_LINE_LENGTH)?.unwrap_or(value);
            }
            if value == before {
                return Ok(Substitution::literal(name, &value));
            }
        }
        bail!("the substitution '{name}' never stops expanding")
    };
    sorted.iter().map(expand).collect()
}
