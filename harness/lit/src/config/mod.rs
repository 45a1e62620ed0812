//! The settings that a test runs under: defaults, then `amdlit.toml` files or a
//! Python lit configuration, then the command line.

mod file;
mod group;
pub(crate) mod llvm_tree;
mod programs;
pub(crate) mod python;
mod substitution;
mod supplied;

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use file::FILE_NAME;
pub use group::ParallelismGroup;
pub(crate) use programs::start_fault;
pub use programs::{Choice, find_program};
pub(crate) use substitution::MAX_LINE_LENGTH;
pub use substitution::Substitution;
pub(crate) use supplied::added_folders;

use crate::builtins::{self, Builtin, Environment, Toolbox};
use crate::syntax::{Command, tool_name};

#[derive(Clone, Debug)]
pub struct Config {
    pub toolbox: Arc<dyn Toolbox>,
    /// The suite's name, if it is not its folder's.
    pub name: Option<String>,
    /// `None` unless an `amdlit.toml` says which files are tests.
    pub suffixes: Option<Vec<String>>,
    /// Names of files and folders that are not tests.
    pub excludes: Vec<String>,
    pub features: BTreeSet<String>,
    /// In the order in which they apply.
    pub substitutions: Vec<Substitution>,
    pub environment: Arc<Environment>,
    /// What the user has chosen to run wherever a RUN line names a program.
    pub tools: BTreeMap<String, Choice>,
    pub retries: u32,
    /// The LLVM release that the user has chosen.
    pub llvm: Option<u32>,
    /// The release of the LLVM sources that hold the test.
    pub tree_release: Option<u32>,
    /// The build whose configuration and tools the tests run under.
    pub build_dir: Option<PathBuf>,
    pub lit: LitSettings,
    /// The `amdlit.toml` files that these settings come from, outermost first.
    pub files: Vec<PathBuf>,
    /// The programs that `--path` or the configuration provides under the names of built-ins.
    supplied: BTreeMap<String, PathBuf>,
    /// What `substitutions` was made from, for a subfolder's file to refine.
    definitions: BTreeMap<String, String>,
}

/// What only a lit configuration can change.
#[derive(Clone, Debug, Default)]
pub struct LitSettings {
    /// Why the tests are unsupported, if they all are.
    pub unsupported: Option<String>,
    /// A setting that cannot be honoured, and so leaves the tests unresolved.
    pub refusal: Option<String>,
    /// Whether only the last stage decides a pipeline's status.
    pub ignores_pipe_failures: bool,
    pub recursion_limit: Option<usize>,
    pub uses_bash: bool,
    /// Commands that run before each test's own.
    pub preamble: Vec<String>,
    pub timeout: Option<Duration>,
    /// Unless this is empty, only the tests that require one of these features run.
    pub limit_to_features: BTreeSet<String>,
    pub parallelism_group: Option<Arc<ParallelismGroup>>,
    /// The folder of the programs of the build that the suite belongs to.
    pub tools_dir: Option<PathBuf>,
}

/// What the command line sets, over any configuration.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub tools: BTreeMap<String, Choice>,
    /// Folders to search before the rest of PATH.
    pub path: Vec<PathBuf>,
    pub retries: Option<u32>,
    pub llvm: Option<u32>,
    pub build_dir: Option<PathBuf>,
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
            suffixes: None,
            excludes: ["Inputs", "CMakeLists.txt", "README.txt", "LICENSE.txt"]
                .map(String::from)
                .into(),
            features: [format!("system-{system}")].into(),
            substitutions: Vec::new(),
            environment: Arc::new(environment),
            tools: BTreeMap::new(),
            retries: 0,
            llvm: None,
            tree_release: None,
            build_dir: None,
            lit: LitSettings::default(),
            files: Vec::new(),
            supplied: BTreeMap::new(),
            definitions: BTreeMap::new(),
        }
    }

    /// Adds a substitution that a suite's own settings may replace.
    pub fn define(&mut self, name: &str, value: &str) {
        self.substitutions.push(Substitution::literal(name, value));
        self.definitions.insert(name.into(), value.into());
    }

    /// The settings with the command line's, for tests of the helper `tested` or of anything else.
    pub(crate) fn finished(mut self, overrides: &Overrides, tested: Option<&str>) -> Self {
        self.tools.extend(overrides.tools.clone());
        self.retries = overrides.retries.filter(|_| self.retries == 0).unwrap_or(self.retries);
        self.llvm = overrides.llvm.or(self.llvm);
        let environment = Arc::make_mut(&mut self.environment);
        for name in ["TMPDIR", "TMP", "TEMP", "TEMPDIR"] {
            // A value that the configuration itself has set stays.
            if environment.get(name).is_none_or(|value| env::var(name).as_ref() == Ok(value)) {
                environment.insert(name.into(), overrides.temporary.display().to_string());
            }
        }
        self.prepend_to_path(&overrides.path);
        self.adopt_supplied_programs(tested);
        self
    }

    pub(crate) fn prepend_to_path(&mut self, folders: &[PathBuf]) {
        let path = Arc::make_mut(&mut self.environment).entry("PATH".into()).or_default();
        for folder in folders.iter().rev() {
            path.insert_str(0, &format!("{}:", folder.display()));
        }
    }

    pub(crate) fn search_path(&self) -> &str {
        self.environment.get("PATH").map_or("", String::as_str)
    }

    /// The outside program that the user has chosen or supplied for `name`.
    pub fn stand_in(&self, name: &str) -> Option<&Path> {
        match self.tools.get(name) {
            Some(Choice::Program(program)) => Some(program),
            Some(Choice::BuiltIn) => None,
            None => self.supplied.get(name).map(PathBuf::as_path),
        }
    }

    /// The built-in that runs `command`, unless an outside program does.
    pub fn builtin(&self, command: &Command) -> Option<Builtin> {
        let mut name = command.program();
        if self.stand_in(name).is_some() {
            return None;
        } else if self.tools.contains_key(name) {
            name = tool_name(name);
        } else if command.beyond_builtin.is_some() {
            return None;
        }
        self.toolbox.find(name).or_else(|| builtins::find(name, &command.args()))
    }

    /// The outside program that `name` stands for when a test begins.
    pub fn locate(&self, name: &str) -> Option<PathBuf> {
        let stand_in = self.stand_in(name).map(Path::to_owned);
        stand_in.or_else(|| find_program(name, self.search_path(), Path::new("")))
    }
}
