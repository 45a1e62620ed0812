//! Takes a finished run through its gate and renderings.

use std::io::{self, IsTerminal, Write};

use crate::cause::Cause;
use crate::finding::Finding;
use crate::gate::Gate;
use crate::report::Report;
use crate::{
    Baseline, Error, Progress, ReportArgs, Results, html, json, junit, markdown, print, save,
    terminal,
};

/// Renders and gates a run as its flags ask.
pub struct Reporter {
    args: ReportArgs,
    baseline: Option<Baseline>,
}

type Rendering<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

impl Reporter {
    /// Call this before the run, so that a bad baseline is refused at once.
    pub fn new(args: &ReportArgs) -> Result<Self, Error> {
        let baseline = args.gate.baseline.as_deref().map(Baseline::read).transpose()?;
        args.gate.write_baseline.as_deref().map(Baseline::read_outgoing).transpose()?;
        Ok(Self { args: args.clone(), baseline })
    }

    /// Whether tests that pass need their [`output`](crate::TestResult::output).
    pub fn shows_passing_output(&self) -> bool {
        self.args.display.show_all
    }

    pub fn progress(&self, tests: usize) -> Progress {
        let display = &self.args.display;
        let wanted = !display.quiet && !display.no_progress_bar && io::stderr().is_terminal();
        Progress::new(tests, wanted)
    }

    /// Prints the report and writes the files. Returns whether the run should exit with 0.
    ///
    /// One output that cannot be written does not stop the others.
    pub fn finish(&self, results: &Results) -> Result<bool, Error> {
        let ReportArgs { display, files, gate } = &self.args;
        let comparison = self.baseline.as_ref().map(|baseline| baseline.compare(results));
        let report = Report {
            results,
            causes: Cause::group(Finding::all(results)),
            gate: Gate::judge(gate, results, comparison),
        };

        let renderings: [(_, Rendering); 4] = [
            (&files.output, &|out| json::write(results, out)),
            (&files.xunit_xml_output, &|out| junit::write(results, out)),
            (&files.markdown, &|out| markdown::write(&report, out)),
            (&files.html, &|out| html::write(&report, out)),
        ];
        let mut written = Ok(());
        for (path, rendering) in renderings {
            if let Some(path) = path {
                written = written.and(save(path, rendering));
            }
        }
        if let Some(path) = &gate.write_baseline {
            let baseline = Baseline::read_outgoing(path).map(|old| Baseline::record(results, old));
            written = written.and(baseline.and_then(|new| save(path, |out| write!(out, "{new}"))));
        }
        print(|out| terminal::write(&report, display, display.color.palette(), out))?;
        written.map(|()| report.gate.passed || gate.ignore_fail)
    }
}
