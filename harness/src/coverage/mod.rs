//! `amdlit coverage`: which forms of which instructions a corpus checks, and which it never does.

mod census;
mod html;
mod observe;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;

use amdlit_assembler::target::Gpu;
use amdlit_reports::{Palette, write_atomically};
use anyhow::{Context, Result, ensure};

use crate::cli::SuiteArgs;
use crate::suite::Suite;
use census::Census;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Report only these GPUs, such as gfx90a,gfx11*
    #[arg(long = "gpu", value_name = "GPUS", value_delimiter = ',')]
    gpus: Vec<glob::Pattern>,
    /// Credit a GPU only with its own checks, not with those of its generation
    #[arg(long)]
    exact: bool,
    /// List every form that is never checked
    #[arg(short, long)]
    verbose: bool,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
    /// Also write a web page to this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Exit with 1 if the total is below this
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0)]
    fail_under: f64,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value_t)]
    color: clap::ColorChoice,
    #[command(flatten)]
    suite: SuiteArgs,
}

/// Returns whether every test could be read, and the total is high enough.
pub fn command(args: &Args) -> Result<bool> {
    let is_chosen = |gpu: &&Gpu| {
        let is_named = args.gpus.iter().any(|pattern| pattern.matches(gpu.name));
        gpu.name.starts_with("gfx") && (args.gpus.is_empty() || is_named)
    };
    let gpus: Vec<_> = Gpu::all().iter().filter(is_chosen).collect();
    ensure!(!gpus.is_empty(), "--gpu names no GPU");
    let suite = Suite::open(&args.suite)?;

    let checked = observe::Checked::default();
    let results = suite.map_tests(|test| checked.observe(test, &suite));
    let mut is_whole = true;
    for (test, result) in suite.tests.iter().zip(results) {
        if let Err(error) = result {
            is_whole = false;
            let _ = writeln!(io::stderr(), "amdlit: {}: {error:#}", test.path.display());
        }
    }

    let census = Census::new(&gpus, &checked.finish(), args.exact);
    if let Some(path) = &args.html {
        let written = write_atomically(path, |out| html::write(&census, out));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    let text = match args.json {
        true => serde_json::to_string(&census)? + "\n",
        false => text::render(&census, args.verbose, Palette::for_stdout(args.color)),
    };
    crate::print(text.as_bytes())?;
    Ok(is_whole && census.total.percent() >= args.fail_under)
}
