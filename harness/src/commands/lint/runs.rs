//! Faults that show in what a test's RUN lines ask of the assembler.

use std::collections::BTreeSet;

use amdlit_assembler::mc;
use amdlit_assembler::target::Gpu;
use amdlit_filecheck::Checks;
use amdlit_lit::script::Script;
use amdlit_lit::syntax::Command;
use amdlit_reports::lint::{Fault, Rule};
use bstr::ByteSlice;

use super::spelling::nearest;
use super::undecoded::{self, Call};
use crate::analysis::dead_checks::Enabled;
use crate::analysis::expectation::{Diagnostic, Expectation};
use crate::analysis::message::Ignored;
use crate::analysis::statements::Statements;
use crate::tools;

/// Each call of the assembler, with its options if llvm-mc would take them.
fn assemblers(script: &Script) -> impl Iterator<Item = Call<'_>> {
    let commands = script
        .lines
        .iter()
        .flat_map(|line| tools::assemblers(line).map(move |command| (line, command)));
    commands.filter_map(|(line, command)| {
        Some((line, command, mc::Options::parse(&command.args()).ok()?))
    })
}

/// llvm-mc only warns of a GPU that it does not know, and goes on with some other.
pub fn unknown_gpus(script: &Script) -> Vec<(usize, Fault)> {
    let unknown = assemblers(script).filter_map(|(line, _, options)| {
        let name = options.triple().and(options.gpu_name())?;
        let is_unknown = Gpu::named(&name).is_none() && options.unsupported().is_none();
        if !is_unknown || Ignored::Processor.is_expected_by(script.source.bytes()) {
            return None;
        }
        let names = Gpu::all().iter().flat_map(|gpu| gpu.old_names.iter().chain([&gpu.name]));
        let fix = match nearest(&name.to_ascii_lowercase(), names.copied(), 2) {
            Some(meant) => format!("write -mcpu={meant}"),
            None => "name a GPU such as gfx1100".into(),
        };
        Some((
            line.line,
            Fault::new(Rule::UnknownGpu, format!("there is no GPU called {name}"), fix),
        ))
    });
    unknown.collect()
}

/// Unless some RUN line looks at the diagnostics, `not llvm-mc` passes on any error at all, and the
/// disassembler on any bytes.
pub fn unread_diagnostics(script: &Script) -> Vec<(usize, Fault)> {
    let shows_errors = |command: &Command| {
        let mut redirects = command.redirects.iter();
        redirects.any(|redirect| {
            matches!(&*redirect.operator, "2>&" | "2>" | "2>>" | "&>" | ">&")
                && redirect.target.text != "/dev/null"
        })
    };
    let setting = |options: &mc::Options| {
        // Tests spell the default wave size out in some RUN lines and not in others.
        let is_default = |attribute: &&str| {
            matches!(*attribute, "" | "+wavefrontsize32" | "-wavefrontsize32" | "-wavefrontsize64")
        };
        let attributes = options.attributes.to_ascii_lowercase();
        let attributes: BTreeSet<_> = attributes
            .split(',')
            .filter(|attribute| !is_default(attribute))
            .map(String::from)
            .collect();
        let gpu = options.gpu_name().and_then(|name| Gpu::named(&name));
        (gpu.map(|gpu| gpu.name), attributes, options.disassemble)
    };
    let (shown, hidden): (Vec<_>, Vec<_>) =
        assemblers(script).partition(|(_, command, _)| shows_errors(command));
    let shown: BTreeSet<_> = shown.iter().map(|(_, _, options)| setting(options)).collect();
    let unread = hidden.into_iter().filter(|(_, _, options)| !shown.contains(&setting(options)));
    let (failing, succeeding): (Vec<_>, Vec<_>) =
        unread.partition(|(_, command, _)| command.is_negated());
    let fault = Fault::new(
        Rule::UncheckedErrors,
        "'not llvm-mc' accepts any errors, and no RUN line checks those for this GPU and mode",
        "add a RUN line with '-filetype=null 2>&1 | FileCheck --implicit-check-not=error:', then run 'amdlit update'",
    );
    let errors = failing.iter().map(|(line, ..)| (line.line, fault.clone()));
    errors.chain(undecoded::faults(&succeeding, assemblers(script), &script.source)).collect()
}

/// A check of a diagnostic's place must name a line that can have one.
pub fn stray_lines(script: &Script, enabled: &Enabled) -> Vec<(usize, Fault)> {
    let source = &script.source;
    if assemblers(script).next().is_none() || !source.bytes().contains_str("@LINE") {
        return Vec::new();
    }
    let statements = Statements::parse(source.bytes());
    // A file that FileCheck refuses fails loudly, and needs no lint.
    let checks = enabled
        .calls
        .last()
        .and_then(|all| Checks::parse_draft(tools::check_file(source), all).ok());
    let Some(checks) = checks else {
        return Vec::new();
    };
    let is_stray = |place: &Diagnostic| {
        place.has_relative_place && place.line.and_then(|line| statements.at_line(line)).is_none()
    };
    let strays = (checks.as_slice().iter().zip(Expectation::of_all(&checks)))
        .filter(|(_, expected)| expected.diagnostic().is_some_and(is_stray));
    let fault = Fault::new(
        Rule::StrayLine,
        "[[@LINE]] points at no statement",
        "correct the offset, or run 'amdlit update'",
    );
    strays.map(|(check, _)| (check.line, fault.clone())).collect()
}
