//! What has become of the tests that are marked as expected failures.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use crate::cause::Cause;
use crate::finding::Finding;
use crate::tally::{gpu_order, gpu_verdicts};
use crate::terminal::describe;
use crate::text::counted;
use crate::{Code, Document, Kind, Mismatch, Palette, Style, TestResult};

const FORMAT_VERSION: u32 = 1;
const MAX_CAUSES: usize = 5;

/// A test with an `XFAIL:` that applies.
#[derive(Clone, Debug, Serialize)]
pub struct Xfail {
    #[serde(flatten)]
    pub test: TestResult,
    /// The marker's line.
    pub line: usize,
    /// The prose beside the marker.
    pub comment: String,
    /// The last commit to touch the marker.
    pub commit: Option<Commit>,
    /// Whether this run deleted the marker.
    pub removed: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Commit {
    pub hash: String,
    pub age_days: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    /// It passes now.
    Stale,
    /// The marker hides GPUs or modes that pass.
    Partial,
    /// A tool aborts.
    Crashing,
    /// It fails before it checks anything.
    Broken,
    Failing,
    /// It is unsupported here.
    Unknown,
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl Xfail {
    pub fn class(&self) -> Class {
        let test = &self.test;
        let is_checked = |mismatch: &Mismatch| match mismatch.kind {
            Kind::Other => mismatch.check_line.is_some(),
            Kind::UnexpectedError => mismatch.source_line.is_some(),
            _ => true,
        };
        match test.code {
            Code::XPass => Class::Stale,
            code if !code.has_run() => Class::Unknown,
            _ if !self.targets(true).is_empty() && !self.targets(false).is_empty() => {
                Class::Partial
            }
            _ if test.mismatches().any(|(_, it)| it.kind == Kind::Crash) => Class::Crashing,
            _ if test.mismatches().any(|(_, mismatch)| is_checked(mismatch)) => Class::Failing,
            _ => Class::Broken,
        }
    }

    fn gpus(&self, passing: bool) -> Vec<&str> {
        gpu_verdicts(&self.test)
            .filter(|&(_, passed)| passed == passing)
            .map(|(gpu, _)| gpu)
            .collect()
    }

    /// The GPUs, each with its mode, all of whose RUN lines pass, or the others. The mode is left
    /// out where a GPU's modes agree.
    fn targets(&self, passing: bool) -> Vec<String> {
        let mut verdicts: BTreeMap<_, BTreeMap<_, bool>> = BTreeMap::new();
        for run in self.test.runs.iter().filter(|run| run.code != Code::Excluded) {
            if let Some(gpu) = &run.gpu {
                let modes = verdicts.entry(gpu_order(gpu)).or_default();
                *modes.entry(run.target()).or_insert(true) &= run.code.is_pass();
            }
        }
        let mut targets = Vec::new();
        for ((_, gpu), mut modes) in verdicts {
            let count = modes.len();
            modes.retain(|_, passed| *passed == passing);
            if modes.len() == count {
                targets.push(gpu.to_owned());
            } else {
                targets.extend(modes.into_keys());
            }
        }
        targets
    }

    fn causes(&self) -> Vec<Cause<'_>> {
        let findings = Finding::of(&self.test).filter(|_| self.test.code != Code::XPass);
        Cause::group(findings)
    }

    /// Why it fails: a line for each cause.
    fn reasons(&self) -> Vec<String> {
        match self.test.code {
            Code::Unsupported => vec![self.test.output.trim().into()],
            _ => self.causes().iter().map(reason).collect(),
        }
    }

    fn write_details(&self, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
        let row = |out: &mut dyn Write, label: &str, text: &str| {
            let label = palette.paint(Style::Aside, &format!("{label:7}"));
            if text.is_empty() {
                Ok(())
            } else {
                writeln!(out, "  {label} {}", palette.paint(Style::Plain, text))
            }
        };
        row(out, "comment", &self.comment)?;
        row(out, "passes", &self.targets(true).join(", "))?;
        row(out, "fails", &self.targets(false).join(", "))?;
        let flags: Vec<_> =
            self.test.passes_under.iter().map(|it| format!("--llvm {it}")).collect();
        if !flags.is_empty() {
            row(out, "release", &format!("it would pass with {}", flags.join(" or ")))?;
        }
        if self.test.code == Code::Unsupported {
            row(out, "why", self.test.output.trim())?;
        }
        let causes = self.causes();
        for cause in causes.iter().take(MAX_CAUSES) {
            row(out, "why", &reason(cause))?;
            // The first line would repeat the place.
            for line in describe(&cause.findings[0], palette).iter().skip(1) {
                writeln!(out, "{:10}{line}", "")?;
            }
        }
        if causes.len() > MAX_CAUSES {
            row(out, "why", &format!("and {}", counted(causes.len() - MAX_CAUSES, "more cause")))?;
        }
        Ok(())
    }
}

fn reason(cause: &Cause) -> String {
    let gpus = cause.gpus().join(", ");
    let on = if gpus.is_empty() { gpus } else { format!(" on {gpus}") };
    format!("{}: {}{on}", cause.findings[0].location(), cause.title)
}

impl Document for Vec<Xfail> {
    fn write_text(&self, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
        let mut sorted: Vec<_> = self.iter().map(|xfail| (xfail.class(), xfail)).collect();
        sorted.sort_by_key(|&(class, _)| class);
        for &(class, xfail) in &sorted {
            let style = if class == Class::Failing { Style::Plain } else { Style::Warning };
            let place =
                palette.paint(Style::Heading, &format!("{}:{}:", xfail.test.path, xfail.line));
            let age = xfail.commit.as_ref().map(|Commit { hash, age_days }| {
                format!(", marked {} ago in {hash:.10}", counted(*age_days as usize, "day"))
            });
            let removed = if xfail.removed { ", removed" } else { "" };
            writeln!(
                out,
                "{place} {}{}{removed}",
                palette.paint(style, &class.to_string()),
                age.unwrap_or_default()
            )?;
            xfail.write_details(palette, out)?;
            writeln!(out)?;
        }
        let classes = sorted
            .chunk_by(|a, b| a.0 == b.0)
            .map(|group| format!("{} {}", group.len(), group[0].0));
        let classes = classes.collect::<Vec<_>>().join(", ");
        let colon = if self.is_empty() { "" } else { ": " };
        writeln!(out, "{}{colon}{classes}", counted(self.len(), "XFAIL test"))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Entry<'a> {
            class: Class,
            passing_gpus: Vec<&'a str>,
            failing_gpus: Vec<&'a str>,
            passing_targets: Vec<String>,
            failing_targets: Vec<String>,
            reasons: Vec<String>,
            #[serde(flatten)]
            xfail: &'a Xfail,
        }
        #[derive(Serialize)]
        struct Json<'a> {
            format_version: u32,
            tests: Vec<Entry<'a>>,
        }
        let tests = self.iter().map(|xfail| Entry {
            class: xfail.class(),
            passing_gpus: xfail.gpus(true),
            failing_gpus: xfail.gpus(false),
            passing_targets: xfail.targets(true),
            failing_targets: xfail.targets(false),
            reasons: xfail.reasons(),
            xfail,
        });
        serde_json::to_writer_pretty(
            &mut *out,
            &Json { format_version: FORMAT_VERSION, tests: tests.collect() },
        )?;
        writeln!(out)
    }
}
