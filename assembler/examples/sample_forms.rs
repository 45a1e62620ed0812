//! Prints a valid instruction of each form that a GPU has: family, form, text and bytes, with tabs
//! between them. Exits 1 if some form has none.
//!
//! `cargo run -p amdlit-assembler --example sample_forms gfx1100 +wavefrontsize64`

use std::io::{BufWriter, Write, stdout};
use std::process::ExitCode;

use amdlit_assembler::Target;

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1);
    let gpu = args.next().ok_or("usage: sample_forms GPU [ATTRIBUTES [SEED [RELEASE]]]")?;
    let attributes = args.next().unwrap_or_default();
    let seed: u64 = args.next().map_or(Ok(0), |seed| seed.parse())?;
    let target = match args.next() {
        Some(release) => Target::for_release(release.parse()?, &gpu, &attributes)?,
        None => Target::named(&gpu, &attributes)?,
    };
    let (mut out, mut code) = (BufWriter::new(stdout().lock()), ExitCode::SUCCESS);
    for form in target.forms() {
        // A seed of its own keeps a form's sample the same when other forms come and go.
        let mix = |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(u64::from(byte));
        let Some(text) = target.sample(&form, form.syntax.bytes().fold(seed, mix)) else {
            eprintln!("{gpu}: no valid instruction has the form `{form}`");
            code = ExitCode::FAILURE;
            continue;
        };
        let sample = target.assemble(&text)?;
        let bytes = sample.bytes().iter().map(|byte| format!("{byte:#04x}"));
        let (family, bytes) = (form.family.name(), Vec::from_iter(bytes).join(","));
        writeln!(out, "{family}\t{form}\t{text}\t{bytes}")?;
    }
    out.flush()?;
    Ok(code)
}
