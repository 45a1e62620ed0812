//! The things that are wrong in a run, each with the test and RUN line that it belongs to.

use crate::Diagnosis;
use crate::defect::Defect;
use crate::text::shell_word;
use crate::{Code, Kind, Mismatch, Results, RunResult, TestResult};

#[derive(Clone, Copy, Debug)]
pub struct Finding<'a> {
    pub test: &'a TestResult,
    /// `None` where the test as a whole is at fault, as when it has no RUN line.
    pub site: Option<(&'a RunResult, &'a Mismatch)>,
}

impl<'a> Finding<'a> {
    /// At least one finding for each test whose verdict is a failure.
    pub fn all(results: &'a Results) -> impl Iterator<Item = Self> {
        results.failures().flat_map(Self::of)
    }

    pub fn of(test: &'a TestResult) -> impl Iterator<Item = Self> {
        let explained = match test.code {
            Code::Fail => test.mismatches().next().is_some(),
            // Its reason may be a mismatch as well, and should not make a second cause.
            Code::Unresolved => test.mismatches().any(|(_, mismatch)| {
                matches!(mismatch.cause.as_deref(), Some(Diagnosis::Interrupted { reason })
                    if test.output.starts_with(reason.as_str()))
            }),
            _ => false,
        };
        let whole = (test.code.is_failure() && !explained).then_some(None);
        let sites = whole.into_iter().chain(test.mismatches().map(Some));
        sites.map(move |site| Self { test, site })
    }

    pub fn mismatch(&self) -> Option<&'a Mismatch> {
        self.site.map(|(_, mismatch)| mismatch)
    }

    /// Whether it is a mismatch of one of `kinds`, if there are any.
    pub fn is_among(&self, kinds: &[Kind]) -> bool {
        kinds.is_empty() || self.mismatch().is_some_and(|mismatch| kinds.contains(&mismatch.kind))
    }

    /// What is wrong, if the finding is one of `amdlit conform`.
    pub fn defect(&self) -> Option<&'a Defect> {
        match self.mismatch()?.cause.as_deref()? {
            Diagnosis::Conformance(defect) => Some(defect),
            _ => None,
        }
    }

    pub fn gpu(&self) -> Option<&'a str> {
        self.site?.0.gpu.as_deref()
    }

    /// The line to open: the check, or else the statement, or else the RUN line.
    pub fn line(&self) -> usize {
        match self.site {
            Some((run, mismatch)) => {
                mismatch.check_line.or(mismatch.source_line).unwrap_or(run.line)
            }
            None => {
                let stopped = self.test.runs.iter().find(|run| run.code.is_failure());
                stopped.map_or(1, |run| run.line)
            }
        }
    }

    /// `file:line`
    pub fn location(&self) -> String {
        format!("{}:{}", self.test.path, self.line())
    }

    pub fn shares_rerun(&self, other: &Self) -> bool {
        std::ptr::eq(self.test, other.test) && self.gpu() == other.gpu()
    }

    /// A shell command that runs the test again, on this GPU alone.
    pub fn rerun_command(&self, results: &Results) -> String {
        if let (Some(conformance), Some(gpu), Some(defect)) =
            (&results.conformance, self.gpu(), self.defect())
        {
            return conformance.rerun_command(gpu, &defect.family, None);
        }
        let mut words = vec!["amdlit"];
        words.extend(results.rerun_options.iter().map(String::as_str));
        words.extend(self.gpu().into_iter().flat_map(|gpu| ["--gpu", gpu]));
        if self.test.rerun_args.is_empty() {
            words.extend(self.test.path.starts_with('-').then_some("--"));
            words.push(&self.test.path);
        }
        words.extend(self.test.rerun_args.iter().map(String::as_str));
        words.into_iter().map(shell_word).collect::<Vec<_>>().join(" ")
    }
}
