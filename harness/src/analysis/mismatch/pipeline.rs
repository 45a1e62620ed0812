//! Finds the assembler and the FileCheck among the commands that a RUN line ran.

use std::path::Path;

use amdlit_assembler::{Target, mc};
use amdlit_filecheck::Options;
use amdlit_lit::script::RunLine;
use amdlit_lit::shell::{Execution, Stage};
use amdlit_lit::source::Source;
use amdlit_lit::syntax::Command;
use bstr::ByteSlice;

use crate::analysis::pairing::Direction;
use crate::tools::{self, ASSEMBLER, FILECHECK};

pub struct Pipeline<'a> {
    /// The first, if there are several.
    assembler: Option<&'a Stage>,
    /// `None` unless FileCheck read a listing of the test's own statements.
    pub direction: Option<Direction>,
    /// The FileCheck that failed, if it held the test's checks against input worth checking.
    pub checker: Option<(&'a Stage, Options)>,
}

impl<'a> Pipeline<'a> {
    pub fn read(stages: &'a [Stage], source: &Source) -> Self {
        let is_assembler = |stage: &&Stage| stage.command.tool() == ASSEMBLER;
        let is_checker = |stage: &Stage| stage.command.tool() == FILECHECK;
        let (makers, rest) =
            stages.split_at(stages.iter().position(is_checker).unwrap_or(stages.len()));
        let assembler = makers.iter().find(is_assembler);
        // In a round trip, the second assembler still prints a line for each statement.
        let is_listing = makers.last().filter(is_assembler).is_some();
        let direction = assembler.filter(|_| is_listing).and_then(|stage| direction(stage, source));

        // A listing lacks only what was refused. Any other tool that fails leaves nothing to check.
        let is_excused = direction.is_some() && assembler.is_some_and(|stage| !stage.passed);
        let is_sound =
            makers.iter().filter(|stage| !stage.passed).count() == usize::from(is_excused);
        let checker =
            rest.first().filter(|stage| is_sound && !stage.passed && !stage.command.is_negated());
        let checker =
            checker.and_then(|stage| Some((stage, check_options(&stage.command, source)?)));
        Self { assembler, direction, checker }
    }

    /// The assembler, if it failed although it was meant to succeed.
    pub fn refuser(&self) -> Option<&'a Stage> {
        self.assembler.filter(|stage| !stage.passed && !stage.command.is_negated())
    }

    /// What the assembler said that FileCheck did not read.
    pub fn assembler_errors(&self) -> &'a [u8] {
        self.assembler.map_or(&[], |stage| &stage.stderr)
    }
}

/// The stages of the last pipeline that ran, which is the one that decided.
pub fn last<'a>(line: &RunLine, execution: &'a Execution) -> &'a [Stage] {
    let (mut last, mut rest) = (&execution.stages[..], &execution.stages[..]);
    for pipeline in line.commands.pipelines() {
        let has_run =
            rest.first().map(|stage| stage.command.program()) == Some(pipeline[0].program());
        if has_run {
            (last, rest) = rest.split_at(pipeline.len().min(rest.len()));
        }
    }
    last
}

/// The GPU that a RUN line assembles for, with its features.
pub fn target(line: &RunLine) -> Option<Target> {
    match mc::Options::parse(&tools::assemblers(line).next()?.args()) {
        Ok(options) => Some(options.target()),
        Err(_) => Target::named(tools::gpu(line)?, "").ok(),
    }
}

/// What an assembler does with the test's statements, if they are its input, line for line.
pub fn direction(stage: &Stage, source: &Source) -> Option<Direction> {
    let args = stage.command.args();
    let lines = |text: &[u8]| text.trim_ascii_end().lines().count();
    let reads_source = args.iter().any(|arg| source.is_at(Path::new(arg)))
        || stage.stdin.as_ptr() == source.bytes().as_ptr()
        || lines(&stage.stdin) == lines(source.bytes());
    let disassembles = match mc::Options::parse(&args) {
        Ok(options) => options.disassemble,
        // Someone else's assembler may take options that llvm-mc does not.
        Err(_) => args.iter().any(|arg| arg.ends_with("-disassemble")),
    };
    reads_source.then_some(match disassembles {
        true => Direction::Disassemble,
        false => Direction::Assemble,
    })
}

/// FileCheck's options, if it holds the test's own checks against its standard input.
pub fn check_options(command: &Command, source: &Source) -> Option<Options> {
    let options = Options::parse(&command.args(), None).ok()?;
    let checks_test = source.is_at(Path::new(options.check_file.as_ref()?));
    let reads_stdin = options.input_file.as_deref().is_none_or(|path| path == "-");
    (checks_test && reads_stdin).then_some(options)
}
