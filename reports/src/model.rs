//! What a run found. Every rendering and gate reads this model and nothing else.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Mismatch;

/// The results of one run, or of several shards merged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    /// Wall-clock seconds.
    pub elapsed: f64,
    /// The files and folders that the run was asked to search.
    pub roots: Vec<Root>,
    /// The outside LLVM tools that ran. Without an `llvm-mc` here, the built-in assembler ran.
    pub tools: Vec<Tool>,
    /// The options that a command needs to rerun one test as this run did, such as `--tool`.
    pub rerun_options: Vec<String>,
    /// How many check lines no RUN line enabled.
    pub dead_checks: usize,
    /// Every test found, with those that a filter or shard left out as [`Code::Excluded`].
    #[serde(skip_serializing)]
    pub tests: Vec<TestResult>,
}

impl Results {
    pub fn with_code(&self, code: Code) -> impl Iterator<Item = &TestResult> {
        self.tests.iter().filter(move |test| test.code == code)
    }

    pub fn failures(&self) -> impl Iterator<Item = &TestResult> {
        self.tests.iter().filter(|test| test.code.is_failure())
    }

    /// Which assembler ran, and then the other outside tools: a label and a description each.
    pub fn toolchain(&self) -> Vec<(&str, String)> {
        let is_assembler = |tool: &&Tool| tool.name == "llvm-mc";
        let (assemblers, others): (Vec<_>, Vec<_>) = self.tools.iter().partition(is_assembler);
        let built_in = assemblers.is_empty().then(|| ("Assembler", "built-in".into()));
        let assemblers = assemblers.iter().map(|tool| ("Assembler", tool.to_string()));
        let others = others.iter().map(|tool| (tool.name.as_str(), tool.to_string()));
        built_in.into_iter().chain(assemblers).chain(others).collect()
    }
}

/// A path from the command line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Root {
    /// As the paths of its tests begin.
    pub path: String,
    pub absolute: String,
}

impl Root {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let absolute = path.canonicalize().unwrap_or_else(|_| path.clone());
        Self { path: path.display().to_string(), absolute: absolute.display().to_string() }
    }
}

/// An outside program that ran under an LLVM tool's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tool {
    pub name: String,
    pub path: String,
    pub version: Option<String>,
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = self.version.as_deref().unwrap_or("version unknown");
        write!(f, "{} ({version})", self.path)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TestResult {
    /// lit's name for the test: `suite :: folder/file.s`.
    pub name: String,
    /// The file, as the user would type it.
    #[serde(default)]
    pub path: String,
    pub code: Code,
    /// The commands and their output, or why the test did not run.
    #[serde(default)]
    pub output: String,
    /// Seconds.
    pub elapsed: f64,
    #[serde(default)]
    pub runs: Vec<RunResult>,
}

impl TestResult {
    pub fn mismatches(&self) -> impl Iterator<Item = (&RunResult, &Mismatch)> {
        let runs = self.runs.iter();
        runs.flat_map(|run| run.mismatches.iter().map(move |mismatch| (run, mismatch)))
    }
}

/// The result of one RUN line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunResult {
    pub line: usize,
    pub gpu: Option<String>,
    /// What tells this line from others for the same GPU, such as `+wavefrontsize64`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub mode: String,
    /// `Pass`, `Fail` or `Timeout`, whatever the test's XFAIL marker says. `Skipped` if the line
    /// depends on one that failed, and `Excluded` if `--gpu` left it out.
    pub code: Code,
    pub mismatches: Vec<Mismatch>,
}

impl RunResult {
    /// `gfx1100 +wavefrontsize64`, or as much of that as the line says.
    pub fn target(&self) -> String {
        let gpu = self.gpu.as_deref().unwrap_or_default();
        format!("{gpu} {}", self.mode).trim().into()
    }
}

/// lit's verdicts, in the order of its summary.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "UPPERCASE")]
pub enum Code {
    Excluded,
    Skipped,
    Unsupported,
    Pass,
    FlakyPass,
    XFail,
    #[default]
    Unresolved,
    Timeout,
    Fail,
    XPass,
}

impl Code {
    pub const ALL: [Self; 10] = [
        Self::Excluded,
        Self::Skipped,
        Self::Unsupported,
        Self::Pass,
        Self::FlakyPass,
        Self::XFail,
        Self::Unresolved,
        Self::Timeout,
        Self::Fail,
        Self::XPass,
    ];

    /// Whether the verdict is not the one that the test expects.
    pub fn is_failure(self) -> bool {
        self >= Self::Unresolved
    }

    /// Whether the run took the test up, if only to find it unsupported.
    pub fn was_selected(self) -> bool {
        self >= Self::Unsupported
    }

    pub fn has_run(self) -> bool {
        self > Self::Unsupported
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Self::Pass | Self::FlakyPass)
    }

    /// The verdict's name, and its label in the summary.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Excluded => ("EXCLUDED", "Excluded"),
            Self::Skipped => ("SKIPPED", "Skipped"),
            Self::Unsupported => ("UNSUPPORTED", "Unsupported"),
            Self::Pass => ("PASS", "Passed"),
            Self::FlakyPass => ("FLAKYPASS", "Passed With Retry"),
            Self::XFail => ("XFAIL", "Expectedly Failed"),
            Self::Unresolved => ("UNRESOLVED", "Unresolved"),
            Self::Timeout => ("TIMEOUT", "Timed Out"),
            Self::Fail => ("FAIL", "Failed"),
            Self::XPass => ("XPASS", "Unexpectedly Passed"),
        }
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }

    pub fn label(self) -> &'static str {
        self.names().1
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
