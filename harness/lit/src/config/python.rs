//! Gets the settings of suites with a Python configuration from the user's lit.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::json;

use super::{Config, Environment, Overrides, Substitution};

/// What a folder's lit files make of it.
pub enum LitFiles {
    /// A suite that lit can load.
    Suite,
    /// A source tree whose configuration works only after a build, with its suite's name.
    Unbuilt(Option<String>),
}

impl LitFiles {
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let find = |names: [&str; 2]| {
            names.map(|name| folder.join(name)).into_iter().find(|path| path.exists())
        };
        if find(["lit.site.cfg.py", "lit.site.cfg"]).is_some() {
            return Some(Self::Suite);
        }
        let main = find(["lit.cfg.py", "lit.cfg"])?;
        if find(["lit.site.cfg.py.in", "lit.site.cfg.in"]).is_none() {
            return Some(Self::Suite);
        }
        let text = fs::read_to_string(main).unwrap_or_default();
        let name = text.lines().find_map(|line| line.strip_prefix("config.name = "));
        let name = name.and_then(|value| value.split(['"', '\'']).nth(1));
        Some(Self::Unbuilt(name.map(str::to_owned)))
    }
}

pub struct LitTest {
    pub name: String,
    pub path: PathBuf,
    pub config: Arc<Config>,
}

#[derive(Deserialize)]
struct Answer {
    configs: Vec<Settings>,
    tests: Vec<FoundTest>,
}

#[derive(Deserialize)]
struct FoundTest {
    name: String,
    path: PathBuf,
    config: usize,
}

#[derive(Deserialize)]
struct Settings {
    features: BTreeSet<String>,
    substitutions: Vec<Substitution>,
    environment: Environment,
    /// The llvm-mc of the build that the suite belongs to.
    assembler: Option<PathBuf>,
    retries: u32,
    is_unsupported: bool,
    pipefail: bool,
    recursion_limit: Option<usize>,
    uses_bash: bool,
}

/// The tests under `inputs`, which are absolute. `params` are those of `-D`.
pub fn find_tests(
    inputs: &[PathBuf],
    params: &[String],
    defaults: &Config,
    overrides: &Overrides,
) -> Result<Vec<LitTest>> {
    let answer = ask(inputs, params, defaults, overrides).with_context(|| {
        format!(
            "cannot load the lit configuration of {} (--no-lit-config runs its tests without it)",
            inputs[0].display()
        )
    })?;
    // lit has put --path in PATH already.
    let overrides = Overrides { path: Vec::new(), ..overrides.clone() };
    let configs = answer.configs.into_iter();
    let configs: Vec<_> = configs
        .map(|settings| Arc::new(settings.over(defaults.clone()).overridden(&overrides)))
        .collect();
    let test = |found: FoundTest| LitTest {
        name: found.name,
        path: found.path,
        config: Arc::clone(&configs[found.config]),
    };
    Ok(answer.tests.into_iter().map(test).collect())
}

fn ask(
    inputs: &[PathBuf],
    params: &[String],
    defaults: &Config,
    overrides: &Overrides,
) -> Result<Answer> {
    let params = params.iter().map(|param| param.split_once('=').unwrap_or((param, "")));
    let own_tools = defaults
        .toolbox
        .link_names()
        .iter()
        .copied()
        .chain(overrides.tools.keys().map(String::as_str));
    let request = json!({
        "inputs": serde_json::to_value(inputs)?,
        "path": serde_json::to_value(&overrides.path)?,
        "params": params.collect::<BTreeMap<_, _>>(),
        "own_tools": own_tools.collect::<Vec<_>>(),
    });
    // With -c, Python would import modules from the working directory first.
    let script = overrides.temporary.join("lit_settings.py");
    fs::write(&script, include_str!("lit_settings.py"))?;
    let mut python = Command::new("python3");
    python.arg("-B").arg(script).arg(request.to_string()).stdin(Stdio::null());
    let output = python.output().context("cannot run python3")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(serde_json::from_slice(&output.stdout)?)
}

impl Settings {
    fn over(self, defaults: Config) -> Config {
        Config {
            features: self.features,
            substitutions: [self.substitutions, defaults.substitutions].concat(),
            environment: Arc::new(self.environment),
            tools: self.assembler.map(|path| ("llvm-mc".to_owned(), path)).into_iter().collect(),
            retries: self.retries,
            is_unsupported: self.is_unsupported,
            pipefail: self.pipefail,
            recursion_limit: self.recursion_limit,
            uses_bash: self.uses_bash,
            ..defaults
        }
    }
}
