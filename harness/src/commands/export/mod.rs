//! `amdlit export`: a corpus's expectations as JSON Lines, for tools that have no llvm-mc
//! command line.
//!
//! Every value comes from a check. The assembler runs only to show which statement a check is
//! about, and where it cannot, the layout decides.

mod vector;

use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::path::PathBuf;

use amdlit_lit::Test;
use amdlit_lit::script::LoadError;
use amdlit_lit::suite::Suite;
use amdlit_reports::conform::Direction;
use amdlit_reports::{print, reserve_outputs, save};
use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::analysis::recording::Recording;
use crate::analysis::statements::{Role, Statements};
use crate::commands::suite::{GpuArgs, SuiteArgs};
use crate::commands::test_file;
use vector::{Expected, Setting};

/// How many tests' vectors are in memory at once.
const BATCH: usize = 32;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    gpus: GpuArgs,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    suite: SuiteArgs,
}

/// Returns whether every test could be read.
pub fn command(args: &Args) -> Result<bool> {
    reserve_outputs(&args.output)?;
    let suite = args.suite.open()?;
    let mut is_whole = true;
    let export_all = |tests: &[Test]| -> Vec<_> {
        tests.par_iter().with_max_len(1).map(|test| export(test, &suite, &args.gpus)).collect()
    };
    let exported = suite.tests.iter().zip(suite.tests.chunks(BATCH).flat_map(export_all));
    let readable = exported.filter_map(|(test, lines)| {
        is_whole &= lines.is_ok();
        lines.inspect_err(|error| test_file::complain(test, error)).ok()
    });
    let mut vectors = readable.filter(|lines| !lines.is_empty()).peekable();
    // Without a vector, an earlier file stays as it was.
    if vectors.peek().is_none() {
        ensure!(!is_whole, "the checks give no vector{}", args.gpus.describe());
        return Ok(false);
    }
    let write = |out: &mut dyn Write| vectors.try_for_each(|lines| out.write_all(&lines));
    match &args.output {
        Some(path) => save(path, write)?,
        None => print(write)?,
    }
    Ok(is_whole)
}

fn export(test: &Test, suite: &Suite, gpus: &GpuArgs) -> Result<Vec<u8>> {
    let Recording { script, calls, .. } = match Recording::run(test, suite) {
        Err(LoadError::Unsupported(_)) => return Ok(Vec::new()),
        loaded => loaded?,
    };
    let statements = Statements::parse(script.source.bytes());
    let symbols = defined_names(&statements);
    let stands_alone = |index: usize| {
        let statement = &statements[index];
        statement.role != Role::Directive
            && (symbols.is_empty() || !names(statement.text).any(|name| symbols.contains(name)))
    };

    let mut vectors: BTreeMap<Setting, Vec<Expected>> = BTreeMap::new();
    for call in calls.iter().filter(|call| call.direction.is_some()) {
        let command = call.round_trip.as_ref().or(call.assembler.as_ref().map(|it| &it.command));
        let setting = command.and_then(|command| Setting::of(&command.args()));
        let Some(setting) = setting.filter(|setting| gpus.selects(&setting.gpu)) else {
            continue;
        };
        // What is assembled at the end of a round trip is not a statement of the test.
        if call.round_trip.is_none() || setting.direction == Direction::Disassemble {
            let blank = || vec![Expected::default(); statements.len()];
            let vectors = vectors.entry(setting).or_insert_with(blank);
            vector::collect(&call.align(&script.source, &statements)?, vectors);
        }
    }

    let targets: Vec<_> = vectors.keys().map(Setting::target).collect();
    let (file, mut lines) = (test.path.display().to_string(), Vec::new());
    for index in (0..statements.len()).filter(|&index| stands_alone(index)) {
        for ((setting, own), target) in vectors.iter().zip(&targets) {
            let (statement, mut expected) = (&statements[index], own[index].clone());
            if setting.direction == Direction::Disassemble && statement.role != Role::Bytes {
                let there = Setting { direction: Direction::Assemble, ..setting.clone() };
                expected.end_round_trip(vectors.get(&there).map(|all| &all[index]));
            }
            expected.write(&mut lines, (setting, target.as_ref()), statement, &file)?;
        }
    }
    Ok(lines)
}

/// The symbols, labels and macros of a test. A statement that names one means nothing elsewhere.
fn defined_names<'a>(statements: &Statements<'a>) -> HashSet<&'a [u8]> {
    let defined = statements.iter().filter_map(|statement| {
        let text = statement.text.trim_ascii_start();
        let mut names = names(text);
        match names.next()? {
            b".set" | b".equ" | b".equiv" | b".macro" => names.next(),
            first => matches!(text.strip_prefix(first)?.trim_ascii_start(), [b':' | b'=', ..])
                .then_some(first),
        }
    });
    defined.collect()
}

fn names(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| !byte.is_ascii_alphanumeric() && !b"_.$".contains(byte))
        .filter(|name| !name.is_empty())
}
