//! Plants faults in an assembler and a decoder, and counts those that `amdlit conform` names.
//!
//! A fault spoils one form in one direction. A run holds many, each in another instruction, and
//! leaves at least half of the instructions sound. Blaming one of those is an error.

mod fault;
mod faulty_tool;
mod suite;

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use amdlit_assembler::target::Feature;
use amdlit_assembler::{Release, Target};
use anyhow::{Context, Result, ensure};
use clap::Parser;
use fastrand::Rng;
use fault::{Fault, Flaw};
use suite::Suite;

const RELEASE: Release = Release::Llvm23;
const GPUS: &str =
    "gfx600,gfx700,gfx803,gfx900,gfx90a,gfx950,gfx1030,gfx1100,gfx1170,gfx1200,gfx1250,gfx1310";
/// In percent.
const GOAL: f64 = 99.9;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value = "target/release/amdlit")]
    amdlit: PathBuf,
    #[arg(long, value_delimiter = ',', default_value = GPUS)]
    gpu: Vec<String>,
    /// It picks the faults; `conform` always has its default cases
    #[arg(long, default_value_t = fastrand::u64(..1 << 32))]
    seed: u64,
    /// Runs of `conform` for each GPU
    #[arg(long, default_value_t = 1)]
    runs: usize,
    /// Plant at most this many faults in a run
    #[arg(long, default_value_t = 1000)]
    faults: usize,
    /// Also count the faults that these lit tests catch
    #[arg(long)]
    tests: Option<PathBuf>,
    /// Be the tool that has the faults in this file
    #[arg(long, hide = true)]
    serve: Option<PathBuf>,
}

/// A fault, with whether `conform` named it and whether the lit tests catch it.
struct Planted {
    fault: Fault,
    is_named: bool,
    is_tested: Option<bool>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(path) = &args.serve {
        return faulty_tool::serve(&serde_json::from_slice::<Vec<_>>(&fs::read(path)?)?);
    }
    println!("Seed {}.\n", args.seed);
    println!("| | Faults | `conform` | The lit tests |\n|---|---|---|---|");
    let (mut all, mut rng) = (Vec::new(), Rng::with_seed(args.seed));
    for gpu in &args.gpu {
        let planted = plant(&args, gpu, &mut rng)?;
        print_row(gpu, planted.iter());
        for Planted { fault, .. } in planted.iter().filter(|it| !it.is_named) {
            eprintln!("missed on {gpu}: {fault:?}");
        }
        all.extend(planted);
    }
    for (kind, name) in Flaw::KINDS.into_iter().enumerate() {
        print_row(name, all.iter().filter(|it| it.fault.flaw.kind() == kind));
    }
    let share = print_row("all", all.iter());
    ensure!(share >= GOAL, "conform named fewer than {GOAL}% of the faults");
    Ok(())
}

fn plant(args: &Args, gpu: &str, rng: &mut Rng) -> Result<Vec<Planted>> {
    let mut targets = vec![Target::for_release(RELEASE, gpu, "")?];
    if targets[0].has(Feature::True16) {
        let modes =
            ["+real-true16", "-real-true16"].map(|it| Target::for_release(RELEASE, gpu, it));
        targets = modes.into_iter().collect::<Result<_, _>>()?;
    }
    let suite = args.tests.as_ref().map(|tests| Suite::export(&args.amdlit, tests, &targets[0]));
    let suite = suite.transpose()?;
    let mut planted = Vec::new();
    for _ in 0..args.runs {
        let faults = draw(&targets, args.faults, rng);
        let mut named = named_by_conform(&args.amdlit, gpu, &faults)?;
        planted.extend(faults.into_iter().map(|fault| Planted {
            is_named: named.remove(&fault.mnemonic),
            is_tested: suite.as_ref().map(|suite| suite.catches(&fault)),
            fault,
        }));
        ensure!(named.is_empty(), "on {gpu}, conform blamed sound instructions: {named:?}");
    }
    Ok(planted)
}

fn draw(targets: &[Target], most: usize, rng: &mut Rng) -> Vec<Fault> {
    let mut forms: Vec<_> =
        targets.iter().flat_map(|it| it.forms().into_iter().map(move |form| (it, form))).collect();
    rng.shuffle(&mut forms);
    let mut seen = HashSet::new();
    forms.retain(|(_, form)| seen.insert(form.mnemonic));
    let faults = forms.iter().filter_map(|(target, form)| Fault::draw(target, form, rng));
    faults.take(most.min(forms.len() / 2)).collect()
}

/// The mnemonics that the causes of a run list.
fn named_by_conform(amdlit: &Path, gpu: &str, faults: &[Fault]) -> Result<BTreeSet<String>> {
    let folder = tempfile::tempdir()?;
    let [planted, results] = ["faults.json", "results.json"].map(|name| folder.path().join(name));
    fs::write(&planted, serde_json::to_vec(faults)?)?;
    let mut conform = Command::new(amdlit);
    conform.args(["conform", "-q", "--gpu", gpu, "-o"]).arg(&results).stdout(Stdio::null());
    let status = conform.arg("--").arg(env::current_exe()?).arg("--serve").arg(planted).status();
    let status = status.with_context(|| format!("cannot run {}", amdlit.display()))?;
    ensure!(matches!(status.code(), Some(0 | 1)), "conform ended with {status}");
    let conformance = amdlit_reports::json::read(&results)?.conformance;
    let causes = conformance.context("these are no results of conform")?.causes;
    Ok(causes.into_iter().flat_map(|cause| cause.mnemonics).collect())
}

/// Returns the percentage that `conform` named.
fn print_row<'a>(name: &str, planted: impl Iterator<Item = &'a Planted> + Clone) -> f64 {
    let total = planted.clone().count();
    let percent = |count: usize| 100.0 * count as f64 / total as f64;
    let named = percent(planted.clone().filter(|it| it.is_named).count());
    let tested: Option<usize> = planted.map(|it| it.is_tested.map(usize::from)).sum();
    let tested = tested.map(|count| format!("{:.1}%", percent(count))).unwrap_or_default();
    println!("| {name} | {total} | {named:.2}% | {tested} |");
    named
}
