//! Checks amdlit's instruction set description and turns it into static tables.
//!
//! `docs/instruction-set.md` describes the language. Its statements are read into a
//! `Description`, each row is expanded into forms, and the forms are checked and emitted as Rust.

mod condition;
mod decode_tree;
mod description;
mod descriptor;
mod emit;
mod expand;
mod form;
mod format;
mod layout;
mod machine;
mod mnemonic;
mod names;
mod operand;
mod scope;
mod source;
mod table;
mod trace;
mod types;
mod vocabulary;

pub use format::NewGeneration;
pub use source::{Error, SourceFile};

use description::Description;
use expand::Expander;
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

/// Lists the statements that are marked `quirk`, each with its place and its sentence.
pub fn list_quirks(files: &[SourceFile]) -> Result<String, Error> {
    let mut out = String::new();
    for quirk in source::statements(files)?.iter().filter(|statement| statement.is_quirk) {
        let (place, keyword) = (quirk.place().without_folder(), quirk.keyword());
        out += &format!("{place}: {keyword} {}: {}\n", quirk.name()?, quirk.sentence()?);
    }
    Ok(out)
}

/// Shows each step that expands the rows of a mnemonic, in one generation or in all.
pub fn trace(
    files: &[SourceFile],
    mnemonic: &str,
    generation: Option<&str>,
) -> Result<String, Error> {
    let description = Description::read(files)?;
    vocabulary::check(&description)?;
    let range = generation.unwrap_or("..");
    let Some(generations) = description.machine.generation_range(range) else {
        return Err(Error::new(format!("`{range}` is no range of generations")));
    };
    let mut out = String::new();
    for row in &description.rows {
        // A row may give itself another name, so only its expansion tells which ones it has.
        let mut plain = Expander::new(&description);
        plain.row(row, generations)?;
        if plain.defines(mnemonic) {
            out += &Expander::trace(&description, row, generations)?;
        }
    }
    if out.is_empty() {
        let on = generation.map(|name| format!(" on {name}")).unwrap_or_default();
        return Err(Error::new(format!("no row defines `{mnemonic}`{on}")));
    }
    Ok(out)
}

/// Gives the files with their tables aligned.
pub fn format(files: &[SourceFile]) -> Result<Vec<SourceFile>, Error> {
    format::rewrite(files, None)
}

/// Gives the files with one more generation, and a column for it in every table.
pub fn add_generation(files: &[SourceFile], new: &NewGeneration) -> Result<Vec<SourceFile>, Error> {
    format::rewrite(files, Some(new))
}
