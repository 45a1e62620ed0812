//! What a run found. Every rendering and gate reads this model and nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Mismatch;
use crate::conform::{self, Conformance};
use crate::text::counted;

/// The results of one run, or of several shards merged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    /// Wall-clock seconds.
    pub elapsed: f64,
    /// The files and folders that the run was asked to search.
    pub roots: Vec<Root>,
    /// The folder in which the run started, to which paths and rerun commands are relative.
    pub directory: String,
    /// The shards that these results hold. It is empty if the tests were not dealt into shards.
    pub shards: Vec<Shard>,
    /// Whether the gate fails if no test ran. `--allow-empty-runs` turns that off.
    pub requires_tests: bool,
    /// Whether `--no-execute` let the tests pass without running them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_dry_run: bool,
    /// Whether [`merge`](crate::json::merge) made these results, which then claim to be a whole run.
    #[serde(skip)]
    pub is_merged: bool,
    /// Sentences about the run as a whole, for the header of each report.
    pub notes: Vec<String>,
    /// The outside LLVM tools that ran.
    pub tools: Vec<Tool>,
    /// The options that a command needs to rerun one test as this run did, such as `--tool`.
    pub rerun_options: Vec<String>,
    /// How many check lines no RUN line enabled.
    pub dead_checks: usize,
    /// What `amdlit conform` adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conformance: Option<Conformance>,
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

    /// Which assemblers ran, as which LLVM releases, and then the other outside tools and the
    /// notes. Each has a label and a description.
    pub fn toolchain(&self) -> Vec<(&str, String)> {
        let is_assembler =
            |tool: &&Tool| ["llvm-mc", conform::COMMAND].contains(&tool.name.as_str());
        let (outside, others): (Vec<_>, Vec<_>) = self.tools.iter().partition(is_assembler);
        let used: BTreeSet<_> = self.tests.iter().filter_map(|test| test.assembler).collect();
        // The first result files name only the outside tools.
        let is_implied = used.is_empty()
            && outside.is_empty()
            && self.tests.iter().any(|test| test.code.has_run() && !test.runs.is_empty());
        let mut assemblers: Vec<_> = outside.iter().map(ToString::to_string).collect();
        if is_implied || used.contains(&Assembler::BuiltIn) || used.contains(&Assembler::Both) {
            assemblers.insert(0, "built-in".into());
        } else if assemblers.is_empty() {
            assemblers.push("none ran".into());
        }
        let assemblers = assemblers.into_iter().map(|assembler| ("Assembler", assembler));
        let releases = self.releases().map(|releases| ("Release", releases));
        let others = others.iter().map(|tool| (tool.name.as_str(), tool.to_string()));
        let notes =
            self.notes.iter().cloned().chain(self.better_release()).map(|note| ("Note", note));
        assemblers.chain(releases).chain(others).chain(notes).collect()
    }

    /// Names the release under which the most failed tests would pass.
    fn better_release(&self) -> Option<String> {
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for &release in self.with_code(Code::Fail).flat_map(|test| &test.passes_under) {
            *counts.entry(release).or_default() += 1;
        }
        let (release, count) = counts.into_iter().rev().max_by_key(|&(_, count)| count)?;
        Some(format!(
            "{} would pass under LLVM {release}: --llvm {release}",
            counted(count, "failed test")
        ))
    }

    /// `LLVM 23`, or `LLVM 22 (800 tests), LLVM 23 (28 tests)` if the tests differ.
    fn releases(&self) -> Option<String> {
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for test in self.tests.iter().filter(|test| test.code.was_selected()) {
            if let Some(release) = test.llvm {
                *counts.entry(release).or_default() += 1;
            }
        }
        let describe = |(release, &count)| match counts.len() {
            1 => format!("LLVM {release}"),
            _ => format!("LLVM {release} ({})", counted(count, "test")),
        };
        let releases: Vec<_> = counts.iter().map(describe).collect();
        (!releases.is_empty()).then(|| releases.join(", "))
    }
}

/// One of the parts into which `--num-shards` deals the tests.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shard {
    /// Counted from 1.
    pub number: usize,
    pub count: usize,
    /// What was dealt, in words that are the same for each shard on any machine.
    pub selection: String,
}

/// Which assembler a test's RUN lines call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assembler {
    None,
    BuiltIn,
    Outside,
    Both,
}

impl Assembler {
    /// What a test uses that calls both `self` and `other`.
    pub fn with(self, other: Self) -> Self {
        match (self.min(other), self.max(other)) {
            (Self::BuiltIn, Self::Outside) => Self::Both,
            (_, greater) => greater,
        }
    }
}

/// A path from the command line.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tool {
    pub name: String,
    pub path: String,
    pub version: Option<String>,
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name == conform::COMMAND {
            return f.write_str(&self.path);
        }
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
    /// The LLVM release that the built-in tools followed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub llvm: Option<u32>,
    /// The other releases under which the lines of a failed test all pass, if they were tried.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passes_under: Vec<u32>,
    /// What names the test in a command that reruns it, if `path` alone would not do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rerun_args: Vec<String>,
    /// It is `None` if the test did not run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assembler: Option<Assembler>,
    /// Whether the test is expected to fail, by its marker or by `--xfail`, even if it did not run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub xfail: bool,
    /// The markers or the flag that say so, as in `XFAIL: *`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub xfail_reason: String,
    /// How many statements the test's file has, if they were counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub statements: Option<usize>,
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
    /// How many checks the line makes, if they were counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checks: Option<usize>,
    /// How many of a failed line's checks still hold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub passed_checks: Option<usize>,
    /// How each command ended that failed the line, as in `llvm-mc exited with status 1`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub failed_commands: Vec<String>,
    /// Whether the failure kept later commands of the line from running.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cut_short: bool,
    #[serde(deserialize_with = "crate::pool::read_shared")]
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
