//! Compiles `isa/` into the tables that `src/isa` includes.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use amdlit_isa_compiler::{SourceFile, compile};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=isa");
    match compile(&SourceFile::read_folder(Path::new("isa"))?) {
        Ok(tables) => fs::write(Path::new(&env::var("OUT_DIR")?).join("tables.rs"), tables)?,
        Err(error) => println!("cargo::error={error}"),
    }
    Ok(())
}
