//! Decodes the small tables that both styles show.

use object::elf;

use crate::elf::{DynamicEntry, Elf, Section, Symbol, names};
use crate::error::{Error, Result};

/// The value of an entry of the dynamic table, in the form that suits its tag.
pub(super) fn dynamic_value(entry: &DynamicEntry, hex: fn(u64) -> String) -> String {
    let value = entry.value;
    let flags = |names: &str| {
        let set = names.split(' ').enumerate().filter(|(bit, _)| value >> bit & 1 == 1);
        set.flat_map(|(_, name)| [name, " "]).collect()
    };
    let text = |title| format!("{title}: [{}]", entry.text.as_deref().unwrap_or_default());
    match entry.tag {
        elf::DT_PLTREL if value == elf::DT_REL.0 as u64 => "REL".into(),
        elf::DT_PLTREL if value == elf::DT_RELA.0 as u64 => "RELA".into(),
        elf::DT_RELACOUNT | elf::DT_RELCOUNT | elf::DT_VERDEFNUM | elf::DT_VERNEEDNUM => {
            value.to_string()
        }
        elf::DT_PLTRELSZ
        | elf::DT_RELASZ
        | elf::DT_RELAENT
        | elf::DT_STRSZ
        | elf::DT_SYMENT
        | elf::DT_RELSZ
        | elf::DT_RELENT
        | elf::DT_INIT_ARRAYSZ
        | elf::DT_FINI_ARRAYSZ
        | elf::DT_PREINIT_ARRAYSZ
        | elf::DT_RELRSZ
        | elf::DT_RELRENT => format!("{value} (bytes)"),
        elf::DT_NEEDED => text("Shared library"),
        elf::DT_SONAME => text("Library soname"),
        elf::DT_AUXILIARY => text("Auxiliary library"),
        elf::DT_FILTER => text("Filter library"),
        elf::DT_RPATH => text("Library rpath"),
        elf::DT_RUNPATH => text("Library runpath"),
        elf::DT_FLAGS => flags(names::DYNAMIC_FLAGS),
        elf::DT_FLAGS_1 => flags(names::DYNAMIC_FLAGS_1),
        _ => hex(value),
    }
}

/// Sections that a linker keeps or drops together.
pub(super) struct Group<'a> {
    pub flags: u32,
    pub signature: &'a str,
    pub members: Vec<&'a Section<'a>>,
}

impl<'a> Group<'a> {
    pub fn read(elf: &'a Elf, section: &'a Section) -> Result<Self> {
        let damaged =
            || Error::Damaged(format!("the group in section {} is malformed", section.index));
        let words = section.words();
        let (&flags, members) = words.split_first().ok_or_else(damaged)?;
        let signature =
            elf.linked_symbols(section).get(section.info as usize).ok_or_else(damaged)?;
        let members =
            members.iter().map(|&index| elf.sections.get(index as usize).ok_or_else(damaged));
        let signature = if signature.name_offset == 0 { "" } else { &signature.name };
        Ok(Self { flags, signature, members: members.collect::<Result<_>>()? })
    }

    pub fn kind(&self) -> &'static str {
        if self.flags & elf::GRP_COMDAT.0 != 0 { "COMDAT" } else { "(unknown)" }
    }
}

/// How long the chains of a symbol hash table are.
pub(super) struct Histogram {
    pub is_gnu: bool,
    pub buckets: usize,
    /// For each length from 0, how many buckets have a chain that long.
    counts: Vec<usize>,
}

/// A length, its count, and the percentages of buckets with it and of symbols up to it.
pub(super) type HistogramRow = (usize, usize, f64, f64);

impl Histogram {
    /// The histograms of the System V table and the GNU table, if they hold any symbol.
    pub fn all(elf: &Elf) -> Result<Vec<Self>> {
        let mut histograms = Vec::new();
        for kind in [elf::SHT_HASH, elf::SHT_GNU_HASH] {
            let Some(section) = elf.sections_of(kind).next() else { continue };
            let is_gnu = kind == elf::SHT_GNU_HASH;
            let lengths = chain_lengths(&section.words(), is_gnu).ok_or_else(|| {
                Error::Damaged(format!("the hash table {} is malformed", section.name))
            })?;
            let mut counts = vec![0; lengths.iter().max().map_or(0, |longest| longest + 1)];
            lengths.iter().for_each(|&length| counts[length] += 1);
            if counts.len() > 1 {
                histograms.push(Self { is_gnu, buckets: lengths.len(), counts });
            }
        }
        Ok(histograms)
    }

    pub fn rows(&self) -> impl Iterator<Item = HistogramRow> {
        let counts = || self.counts.iter().copied().enumerate();
        let symbols: usize = counts().map(|(length, count)| length * count).sum();
        let percent = |part, whole| part as f64 * 100.0 / whole as f64;
        counts().scan(0, move |covered, (length, count)| {
            *covered += length * count;
            Some((length, count, percent(count, self.buckets), percent(*covered, symbols)))
        })
    }
}

/// The length of each bucket's chain, or `None` if a chain leaves the table or chains overlap.
fn chain_lengths(words: &[u32], is_gnu: bool) -> Option<Vec<usize>> {
    let word = |index: usize| words.get(index).map(|&word| word as usize);
    // The GNU table has a longer header, and then a Bloom filter of 64-bit words.
    let (start, first_symbol) = if is_gnu { (4 + 2 * word(2)?, word(1)?) } else { (2, 0) };
    let (buckets, chains) = words.get(start..)?.split_at_checked(word(0)?)?;
    let mut unvisited = chains.len();
    let length = |&first: &u32| {
        let (mut symbol, mut length) = (first as usize, 0);
        while symbol != 0 {
            let entry = *chains.get(symbol.checked_sub(first_symbol)?)? as usize;
            symbol = match entry & 1 {
                _ if !is_gnu => entry,
                0 => symbol + 1,
                _ => 0,
            };
            (length, unvisited) = (length + 1, unvisited.checked_sub(1)?);
        }
        Some(length)
    };
    buckets.iter().map(length).collect()
}

/// The section that lists the symbols whose addresses are significant, and those symbols.
pub(super) type Significant<'a> = (&'a Section<'a>, Vec<(usize, &'a Symbol<'a>)>);

pub(super) fn significant_symbols<'a>(elf: &'a Elf) -> Result<Option<Significant<'a>>> {
    const SHT_LLVM_ADDRSIG: elf::SectionType = elf::SectionType(0x6fff_4c03);
    let Some(section) = elf.sections_of(SHT_LLVM_ADDRSIG).next() else {
        return Ok(None);
    };
    let (mut bytes, mut symbols) = (object::Bytes(section.data), Vec::new());
    while !bytes.is_empty() {
        let index = bytes.read_uleb128().ok().map(|index| index as usize);
        let symbol = index.and_then(|index| Some((index, elf.symbols.get(index)?)));
        symbols.push(symbol.ok_or_else(|| {
            Error::Damaged(format!("{} names a symbol that does not exist", section.name))
        })?);
    }
    Ok(Some((section, symbols)))
}
