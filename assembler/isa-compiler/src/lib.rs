//! Checks amdlit's instruction set description and turns it into static tables.
//!
//! `docs/instruction-set.md` describes the language. Its statements are read into a
//! `Description`, each row is expanded into forms, and the forms are checked and emitted as Rust.

mod decode_tree;
mod description;
mod descriptor;
mod emit;
mod expand;
mod form;
mod layout;
mod machine;
mod mnemonic;
mod names;
mod operand;
mod scope;
mod source;
mod table;

pub use source::{Error, SourceFile};

use description::Description;
use table::Table;

/// Gives the Rust source of the tables that the files describe.
pub fn compile(files: &[SourceFile]) -> Result<String, Error> {
    let description = Description::read(files)?;
    let table = Table::build(&description)?;
    Ok(emit::rust(&description, &table))
}

/// Lists every form that the files expand to, one a line, for a person to read.
pub fn list_forms(files: &[SourceFile]) -> Result<String, Error> {
    let description = Description::read(files)?;
    let table = Table::build(&description)?;
    Ok(emit::listing(&description, &table))
}
