//! The settings that a test runs under: defaults, then `amdlit.toml` files or a
//! Python lit configuration, then the command line.

mod file;
pub mod python;
mod substitution;

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use file::FILE_NAME;
pub use substitution::Substitution;

use crate::shell::{Command, find_program};
use crate::tools::{self, Builtin};

pub type Environment = BTreeMap<String, String>;

#[derive(Clone, Debug)]
pub struct Config {
    /// The suite's name, if it is not its folder's.
    pub name: Option<String>,
    pub suffixes: Vec<String>,
    /// Names of files and folders that are not tests.
    pub excludes: Vec<String>,
    pub features: BTreeSet<String>,
    /// In the order in which they apply.
    pub substitutions: Vec<Substitution>,
    pub environment: Arc<Environment>,
    /// Outside programs that stand in for a bare name.
    pub tools: BTreeMap<String, PathBuf>,
    pub retries: u32,
    // Only a lit configuration changes the rest.
    pub is_unsupported: bool,
    pub pipefail: bool,
    pub recursion_limit: Option<usize>,
    pub uses_bash: bool,
    /// What `substitutions` was made from, for a subfolder's file to refine.
    definitions: BTreeMap<String, String>,
}

/// What the command line sets, over any configuration.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub tools: BTreeMap<String, PathBuf>,
    /// Folders to search before the rest of PATH.
    pub path: Vec<PathBuf>,
    pub retries: Option<u32>,
    /// The run's own folder for temporary files.
    pub temporary: PathBuf,
}

const SUBSTITUTIONS: [(&str, &str); 2] = [
    ("%extract-encodings", "sed -n 's/.*encoding://p'"),
    ("%ProtectFileCheckOutput", "env -u FILECHECK_OPTS"),
];

/// Whether tests see this variable. As in lit, the rest cannot sway a verdict.
fn is_inherited(name: &str) -> bool {
    const NAMES: &str = "CLANG FILECHECK_OPTS HOME LD_LIBRARY_PATH LD_PRELOAD LIBRARY_PATH \
        LLVM_PROFILE_FILE PATH QEMU_CPU QEMU_LD_PREFIX SOURCE_DATE_EPOCH TERM";
    NAMES.split(' ').any(|known| known == name)
        || name.ends_with("SAN_OPTIONS")
        || name.ends_with("_SYMBOLIZER_PATH")
}

impl Default for Config {
    fn default() -> Self {
        let variables = env::vars_os();
        let variables = variables
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        let mut environment: Environment =
            variables.filter(|(name, _)| is_inherited(name)).collect();
        environment.entry("PATH".into()).or_default();
        environment.insert("LLVM_DISABLE_CRASH_REPORT".into(), "1".into());
        let system = match env::consts::OS {
            "macos" => "darwin",
            other => other,
        };
        Self {
            name: None,
            suffixes: [".s", ".txt", ".test"].map(String::from).into(),
            excludes: ["Inputs", "CMakeLists.txt", "README.txt", "LICENSE.txt"]
                .map(String::from)
                .into(),
            features: ["amdgpu-registered-target".into(), format!("system-{system}")].into(),
            substitutions: SUBSTITUTIONS
                .map(|(name, value)| Substitution::literal(name, value))
                .into(),
            environment: Arc::new(environment),
            tools: BTreeMap::new(),
            retries: 0,
            is_unsupported: false,
            pipefail: true,
            recursion_limit: None,
            uses_bash: false,
            definitions: SUBSTITUTIONS.map(|(name, value)| (name.into(), value.into())).into(),
        }
    }
}

impl Config {
    pub fn overridden(mut self, overrides: &Overrides) -> Self {
        self.tools.extend(overrides.tools.clone());
        self.retries = overrides.retries.filter(|_| self.retries == 0).unwrap_or(self.retries);
        let environment = Arc::make_mut(&mut self.environment);
        for name in ["TMPDIR", "TMP", "TEMP", "TEMPDIR"] {
            environment.insert(name.into(), overrides.temporary.display().to_string());
        }
        let path = environment.entry("PATH".into()).or_default();
        for folder in overrides.path.iter().rev() {
            path.insert_str(0, &format!("{}:", folder.display()));
        }
        self
    }

    /// The built-in that runs `command`, unless an outside program does.
    pub fn builtin(&self, command: &Command) -> Option<Builtin> {
        if self.tools.contains_key(command.program()) {
            return None;
        }
        tools::find(command.program(), &command.args())
    }

    /// The outside program that `name` stands for when a test begins.
    pub fn locate(&self, name: &str) -> Option<PathBuf> {
        let path = self.environment.get("PATH").map_or("", String::as_str);
        (self.tools.get(name).cloned()).or_else(|| find_program(name, path, Path::new("")))
    }
}

/// Finds the program that a `--tool` or `[tools]` entry names, relative to `base`.
pub fn resolve_tool(name: &str, program: &str, base: &Path) -> anyhow::Result<PathBuf> {
    use anyhow::Context;
    anyhow::ensure!(
        !matches!(name, "" | "not" | "env") && !name.contains('/'),
        "'{name}' is not the name of a tool that can be replaced"
    );
    let path = env::var("PATH").unwrap_or_default();
    let found = find_program(program, &path, base)
        .or_else(|| find_program(&format!("./{program}"), "", base));
    let found =
        found.with_context(|| format!("cannot find '{program}', the program given for {name}"))?;
    Ok(std::path::absolute(found)?)
}
