//! Takes a finished run through its gate and renderings.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use crate::gate::Gate;
use crate::outputs::{Outputs, holds_json, unique_name};
use crate::report::Report;
use crate::{
    Baseline, Error, Progress, ReportArgs, Results, html, json, junit, markdown, save, terminal,
};

/// Renders and gates a run as its flags ask.
pub struct Reporter {
    args: ReportArgs,
    baseline: Option<Baseline>,
    outputs: Outputs,
}

type Rendering<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

impl Reporter {
    /// Call this before the run, so that a bad baseline or output is refused at once.
    pub fn new(args: &ReportArgs) -> Result<Self, Error> {
        let (files, gate) = (&args.files, &args.gate);
        let mut outputs = Outputs::default();
        let reports = [&files.output, &files.xunit_xml_output, &files.markdown, &files.html];
        let mut replaced =
            reports.into_iter().flatten().filter(|_| !files.use_unique_output_file_name);
        replaced.try_for_each(|path| outputs.add_report(path))?;
        if let Some(path) = &gate.write_baseline {
            outputs.add(path)?;
            Baseline::read_outgoing(path)?;
        }
        let baseline = gate.baseline.as_deref().map(Baseline::read).transpose()?;
        Ok(Self { args: args.clone(), baseline, outputs })
    }

    /// A reporter for the results in `inputs`, which replaces no result file with another format.
    pub fn for_result_files(args: &ReportArgs, inputs: &[PathBuf]) -> Result<Self, Error> {
        const WHAT: &str = "a result file";
        let reporter = Self::new(args)?;
        reporter.spare(inputs.iter().map(PathBuf::as_path), WHAT)?;
        // In `report --html *.json`, the first file is not among the inputs.
        let others = [&args.files.xunit_xml_output, &args.files.markdown, &args.files.html];
        match others.into_iter().flatten().find(|path| holds_json(path)) {
            Some(path) => Err(Error::Precious { path: path.clone(), what: WHAT }),
            None => Ok(reporter),
        }
    }

    /// Refuses to write any output over one of `inputs`. `what` says what they are: `a test`.
    pub fn spare<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a Path>,
        what: &'static str,
    ) -> Result<(), Error> {
        self.outputs.spare(inputs, what)
    }

    /// Whether tests that pass need their [`output`](crate::TestResult::output).
    pub fn shows_passing_output(&self) -> bool {
        self.args.display.shows_output_of(crate::Code::FlakyPass)
    }

    /// Whether a baseline may judge the results, now or from a result file. They then need their
    /// counts of [`checks`](crate::RunResult::checks) and statements.
    pub fn needs_counts(&self) -> bool {
        let ReportArgs { files, gate, .. } = &self.args;
        files.output.is_some() || gate.baseline.is_some() || gate.write_baseline.is_some()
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
        let report = Report::new(results, Gate::judge(gate, results, comparison), &display.kinds);

        let write_json =
            if files.report_failures_only { json::write_failures } else { json::write };
        let renderings: [(_, Rendering); 4] = [
            (&files.output, &|out| write_json(results, out)),
            (&files.xunit_xml_output, &|out| {
                junit::write(&report, files.report_failures_only, out)
            }),
            (&files.markdown, &|out| markdown::write(&report, out)),
            (&files.html, &|out| html::write(&report, out)),
        ];
        let save_report = |path: &Path, rendering: Rendering| {
            if files.use_unique_output_file_name {
                save(&unique_name(path)?, rendering)
            } else {
                save(path, rendering)
            }
        };
        let mut written = Ok(());
        for (path, rendering) in renderings {
            if let Some(path) = path {
                written = written.and(save_report(path, rendering));
            }
        }
        if let Some(path) = &gate.write_baseline {
            let baseline = Baseline::read_outgoing(path).map(|old| Baseline::record(results, old));
            written = written.and(baseline.and_then(|new| save(path, |out| write!(out, "{new}"))));
        }
        let palette = display.color.palette();
        self.outputs.console().print(|out| terminal::write(&report, display, palette, out))?;
        written.map(|()| report.gate.passed || gate.ignore_fail)
    }
}
