//! Prints `.file`, `.loc` and `.cfi_*`.

use super::line::{Listing, line_width, start_comment};
use super::piece::Quoted;
use crate::program::Settings;
use crate::program::dwarf::{CfiEffect, CfiInstruction, File, Row};
use crate::program::streamer::DebugDirective;

/// `was_not_statement` is the flag of the last `.loc`.
pub(super) fn print(
    directive: DebugDirective,
    was_not_statement: bool,
    settings: &Settings,
    out: &mut Listing,
) {
    use DebugDirective::*;
    match directive {
        File(number, file) => print_file(number, file, out),
        Location(row) => print_location(row, was_not_statement, settings, out),
        FrameSections(sections) => {
            let names = [(sections.eh_frame, ".eh_frame"), (sections.debug_frame, ".debug_frame")];
            let names: Vec<_> = names.iter().filter(|it| it.0).map(|it| it.1).collect();
            out.line(&[&"\t.cfi_sections ", &names.join(", ")]);
        }
        StartFrame { is_simple } => {
            out.line(&[&"\t.cfi_startproc", &(" ", is_simple.then_some("simple"))]);
        }
        EndFrame => out.line(&[&"\t.cfi_endproc"]),
        Cfi(instruction) => print_cfi(instruction, out),
        Personality((id, encoding)) => out.line(&[&"\t.cfi_personality ", &encoding.0, &", ", &id]),
        LanguageData((id, encoding)) => out.line(&[&"\t.cfi_lsda ", &encoding.0, &", ", &id]),
    }
}

fn print_file(number: u32, file: &File, out: &mut Listing) {
    let directory = Some(Quoted(&file.directory)).filter(|it| !it.0.is_empty());
    out.line(&[
        &"\t.file\t",
        &number,
        &(" ", directory),
        &" ",
        &Quoted(&file.name),
        &(" md5 0x", file.checksum.map(|sum| format!("{sum:032x}"))),
        &(" source ", file.source.as_deref().map(Quoted)),
    ]);
}

fn print_location(row: Row, was_not_statement: bool, settings: &Settings, out: &mut Listing) {
    let flag = |is_set: bool, name| (" ", is_set.then_some(name));
    let nonzero = |number| Some(number).filter(|&number| number != 0u32);
    let is_changed = row.is_not_statement != was_not_statement;
    out.write(&[&"\t.loc\t", &row.file, &" ", &row.line, &" ", &row.column]);
    out.write(&[
        &flag(row.starts_block, "basic_block"),
        &flag(row.ends_prologue, "prologue_end"),
        &flag(row.starts_epilogue, "epilogue_begin"),
        &(" is_stmt ", is_changed.then_some(u8::from(!row.is_not_statement))),
        &(" isa ", nonzero(row.isa)),
        &(" discriminator ", nonzero(row.discriminator)),
    ]);
    start_comment(line_width(out.out), settings, out.out);
    out.line(&[&":", &row.line, &":", &row.column]);
}

fn print_cfi(instruction: &CfiInstruction, out: &mut Listing) {
    out.write(&[&"\t.cfi_", &instruction.directive.name]);
    for (index, operand) in instruction.operands.iter().enumerate() {
        out.write(&[if index == 0 { &" " } else { &", " }]);
        match instruction.directive.effect {
            CfiEffect::Escape => out.write(&[&format!("{:#04x}", *operand as u8)]),
            _ => out.write(&[operand]),
        }
    }
    out.line(&[]);
}
