//! `--string-dump` and `--hex-dump`, which look the same in both styles.

use std::collections::BTreeSet;

use super::Options;
use crate::arguments::number;
use crate::elf::{Elf, Section};
use crate::error::Result;
use crate::output::{Hex, Output, printable};

pub(super) fn dump(elf: &Elf, options: &Options, out: &mut Output) -> Result {
    for section in select(elf, &options.string_dumps, out) {
        writeln!(out, "\nString dump of section '{}':", section.name);
        let mut offset = 0;
        for string in section.data.split(|&byte| byte == 0) {
            if !string.is_empty() {
                writeln!(out, "[{offset:6x}] {}", printable(string));
                out.checkpoint()?;
            }
            offset += string.len() + 1;
        }
    }
    for section in select(elf, &options.hex_dumps, out) {
        writeln!(out, "\nHex dump of section '{}':", section.name);
        for (offset, bytes) in (0..).step_by(16).zip(section.data.chunks(16)) {
            let address = section.address.wrapping_add(offset);
            writeln!(out, "{address:#010x} {:35x} {}", Hex { bytes, group: 4 }, printable(bytes));
            out.checkpoint()?;
        }
    }
    Ok(())
}

/// The sections that `wanted` names or numbers, in the file's order.
fn select<'a>(elf: &'a Elf, wanted: &[String], out: &mut Output) -> Vec<&'a Section<'a>> {
    let is_meant = |section: &Section, wanted: &str| match number(wanted) {
        Some(index) => section.index as u64 == index,
        None => section.name == wanted,
    };
    let missing =
        wanted.iter().filter(|it| !elf.sections.iter().any(|section| is_meant(section, it)));
    for (index, name) in missing.map(|name| (number(name), name)).collect::<BTreeSet<_>>() {
        out.warn(match index {
            Some(index) => format!("could not find section {index}"),
            None => format!("could not find section '{name}'"),
        });
    }
    elf.sections.iter().filter(|section| wanted.iter().any(|it| is_meant(section, it))).collect()
}
