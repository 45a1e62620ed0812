//! `amdlit generate`: writes the cases of `conform` as lit tests, or as test vectors.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Weak;

use amdlit_assembler::Error;
use amdlit_reports::text::counted;
use amdlit_reports::{reserve_outputs, save};
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::analysis::cases::test_file::{Folder, TestFile};
use crate::analysis::cases::{self, Case, Direction, Mode};
use crate::analysis::vector::{Diagnostic, Vector};
use crate::commands::case_args::CaseArgs;
use crate::commands::signals::clean_up_on_signal;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The folder to write into
    #[arg(short, long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    output: PathBuf,
    /// Write one file of JSON Lines for each GPU, in place of tests
    #[arg(long)]
    vectors: bool,
    /// Make the tests of errors also demand their words and columns
    #[arg(long, conflicts_with = "vectors")]
    exact: bool,
    #[command(flatten)]
    cases: CaseArgs,
}

pub fn command(args: &Args) -> Result<bool> {
    let modes = args.cases.modes()?;
    clean_up_on_signal(Weak::new())?;
    let gpus: Vec<_> = modes.chunk_by(|a, b| a.gpu() == b.gpu()).collect();
    let write = if args.vectors { write_vectors } else { write_tests };
    let counts: Result<Vec<_>> = gpus.par_iter().map(|modes| write(args, modes)).collect();
    let count: usize = counts?.iter().sum();
    ensure!(count > 0, "the selection leaves no case to write");
    let (cases, gpus) = (counted(count, "case"), counted(gpus.len(), "GPU"));
    crate::print(format!("Wrote {cases} for {gpus} under {}\n", args.output.display()).as_bytes())
}

/// The cases that run in a direction, but for those on which amdlit departs from LLVM.
fn shared_with_llvm<'a>(mode: &Mode, direction: Direction, all: &'a [Case]) -> Vec<&'a Case> {
    let is_shared =
        |case: &&Case| case.runs_in(direction) && case.departure(&mode.target, direction).is_none();
    all.iter().filter(is_shared).collect()
}

/// Writes a test for each mode, family and direction, and one for the family's errors.
fn write_tests(args: &Args, modes: &[Mode]) -> Result<usize> {
    let (mut count, mut folder) = (0, None);
    for mode in modes {
        let all = cases::generate(&mode.target, &args.cases.selection(), args.cases.seed);
        let has_tool = |it: &&Direction| **it == Direction::Assemble || mode.llvm_disassembles();
        for &direction in args.cases.directions().iter().filter(has_tool) {
            let cases = shared_with_llvm(mode, direction, &all);
            let group = |case: &Case| (case.form.family, case.is_legal());
            for cases in cases.chunk_by(|a, b| group(a) == group(b)) {
                let (family, is_legal) = group(cases[0]);
                let (what, suffix) =
                    if is_legal { ("instructions", "") } else { ("errors", "-errors") };
                let (gpu, family) = (mode.gpu(), family.name());
                let title = format!(
                    "{} {what} of {gpu}, from seed {}",
                    family.to_uppercase(),
                    args.cases.seed
                );
                // LLVM words a few errors otherwise, and no departure says which.
                let is_exact = is_legal || args.exact;
                let test = TestFile { title, mode, direction, cases: cases.to_vec(), is_exact };
                let folder = match &mut folder {
                    Some(folder) => folder,
                    none => none.insert(Folder::create(&args.output, args.cases.release)?),
                };
                folder
                    .write(&format!("{gpu}/{family}{suffix}{}", mode.features.concat()), &test)?;
                count += cases.len();
            }
        }
    }
    Ok(count)
}

fn write_vectors(args: &Args, modes: &[Mode]) -> Result<usize> {
    let generate =
        |mode: &Mode| cases::generate(&mode.target, &args.cases.selection(), args.cases.seed);
    let all: Vec<_> = modes.iter().map(generate).collect();
    let mut chosen = Vec::new();
    for (mode, all) in modes.iter().zip(&all) {
        for &direction in args.cases.directions() {
            let cases = shared_with_llvm(mode, direction, all);
            chosen.extend(cases.into_iter().map(|case| (mode, direction, case)));
        }
    }
    if !chosen.is_empty() {
        let (folder, path) = (&args.output, args.output.join(format!("{}.jsonl", modes[0].gpu())));
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        reserve_outputs([&path])?;
        save(&path, |out| {
            chosen
                .iter()
                .try_for_each(|&(mode, direction, case)| write_vector(mode, direction, case, out))
        })?;
    }
    Ok(chosen.len())
}

fn write_vector(
    mode: &Mode,
    direction: Direction,
    case: &Case,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (listed, diagnostic) = match mode.target.assemble(&case.text) {
        Err(Error::InvalidText { column, message }) => {
            (None, Some(Diagnostic { severity: "error", message, column: Some(column) }))
        }
        assembled => (assembled.ok().map(|it| it.to_string()), None),
    };
    let decoded = mode.target.decode(&case.bytes).map(|it| it.to_string());
    let (text, printed) = match direction {
        Direction::Assemble => (Some(case.text.as_str()), listed.as_deref()),
        Direction::Disassemble => (decoded.as_deref(), None),
    };
    let bytes = case.is_legal().then_some(&case.bytes[..]);
    let (gpu, features) = (mode.gpu(), &mode.features[..]);
    let vector =
        Vector { gpu, features, direction, text, bytes, printed, diagnostic, location: None };
    vector.write(Some(&mode.target), out)
}
