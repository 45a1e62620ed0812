//! The settings that a test runs under: defaults, then `amdlit.toml` files or a
//! Python lit configuration, then the command line.

mod file;
mod programs;
pub(crate) mod python;
mod substitution;

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use file::FILE_NAME;
pub use programs::{find_program, resolve_tool};
pub(crate) use substitution::MAX_LINE_LENGTH;
pub use substitution::Substitution;

use crate::builtins::{self, Builtin, Environment, Toolbox};
use crate::syntax::Command;

#[derive(Clone, Debug)]
pub struct Config {
    pub toolbox: Arc<dyn Toolbox>,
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

/// Whether tests see this variable. As in lit, the rest cannot sway a verdict.
fn is_inherited(name: &str) -> bool {
    const NAMES: &str = "CLANG FILECHECK_OPTS HOME LD_LIBRARY_PATH LD_PRELOAD LIBRARY_PATH \
        LLVM_PROFILE_FILE PATH QEMU_CPU QEMU_LD_PREFIX SOURCE_DATE_EPOCH TERM";
    NAMES.split(' ').any(|known| known == name)
        || name.ends_with("SAN_OPTIONS")
        || name.ends_with("_SYMBOLIZER_PATH")
}

impl Config {
    /// The settings of a test that no file configures.
    pub fn new(toolbox: Arc<dyn Toolbox>) -> Self {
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
            toolbox,
            name: None,
            suffixes: [".s", ".txt", ".test"].map(String::from).into(),
            excludes: ["Inputs", "CMakeLists.txt", "README.txt", "LICENSE.txt"]
                .map(String::from)
                .into(),
            features: [format!("system-{system}")].into(),
            substitutions: Vec::new(),
            environment: Arc::new(environment),
            tools: BTreeMap::new(),
            retries: 0,
            is_unsupported: false,
            pipefail: true,
            recursion_limit: None,
            uses_bash: false,
            definitions: BTreeMap::new(),
        }
    }

    /// Adds a substitution that a suite's own settings may replace.
    pub fn define(&mut self, name: &str, value: &str) {
        self.substitutions.push(Substitution::literal(name, value));
        self.definitions.insert(name.into(), value.into());
    }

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
        let name = command.program();
        self.toolbox.find(name).or_else(|| builtins::find(name, &command.args()))
    }

    /// The outside program that `name` stands for when a test begins.
    pub fn locate(&self, name: &str) -> Option<PathBuf> {
        let path = self.environment.get("PATH").map_or("", String::as_str);
        (self.tools.get(name).cloned()).or_else(|| find_program(name, path, Path::new("")))
    }
}
