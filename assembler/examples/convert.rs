//! Assembles each line of a file through the library, and decodes its bytes again:
//! `cargo run --example convert GPU FILE`.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::{env, fs};

use amdlit_assembler::Target;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = env::args().skip(1).collect();
    let [gpu, path] = args.as_slice() else {
        return Err("usage: convert GPU FILE".into());
    };
    let target = Target::named(gpu, "")?;
    let mut out = BufWriter::new(io::stdout().lock());
    for line in fs::read_to_string(path)?.lines() {
        let assembled = target.assemble(line)?;
        let decoded =
            target.decode(assembled.bytes()).ok_or_else(|| format!("cannot decode `{line}`"))?;
        writeln!(out, "{decoded}")?;
    }
    Ok(out.flush()?)
}
