//! Prints every form that a description expands to: `cargo run --example list_forms assembler/isa`.

use std::error::Error;
use std::io::{Write, stdout};
use std::path::PathBuf;

use amdlit_isa_compiler::{SourceFile, list_forms};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("usage: list_forms FOLDER")?;
    let files = SourceFile::read_folder(&PathBuf::from(folder))?;
    let forms = list_forms(&files).map_err(|error| error.to_string())?;
    Ok(stdout().write_all(forms.as_bytes())?)
}
