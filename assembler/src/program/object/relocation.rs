//! Resolves fixups, and makes relocations of those that only the linker can.

use std::fmt;

use hashbrown::HashMap;
use object::elf::{self, RelocationType};

use super::{Fixup, Object};
use crate::instruction;
use crate::program::limits;
use crate::program::section::Sections;
use crate::syntax::{
    Definition, Error, Layout, Loc, Place, Relocatable, Result, Specifier, SymbolId, Symbols,
    Unresolved, Value, fits,
};
use crate::target::{Feature, Release};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::program) enum FixupKind {
    /// A number of so many bytes.
    Data(u8),
    PcRelative(u8),
    /// A branch's 16 bits, which count dwords from the next instruction.
    Branch,
    /// A relocation that `.reloc` asks for.
    Explicit(RelocationType),
}

impl FixupKind {
    /// The kind for an instruction's operand.
    pub fn of(fixup: instruction::Fixup, symbols: &Symbols) -> Self {
        let size = match fixup.kind {
            instruction::FixupKind::Branch => return Self::Branch,
            instruction::FixupKind::Literal32 => 4,
            instruction::FixupKind::Literal64 => 8,
        };
        if symbols.is_pc_relative(fixup.expression) {
            Self::PcRelative(size)
        } else {
            Self::Data(size)
        }
    }

    pub fn size(self) -> u8 {
        match self {
            Self::Data(size) | Self::PcRelative(size) => size,
            Self::Branch => 2,
            Self::Explicit(_) => 0,
        }
    }
}

/// LLVM's name for the kind.
impl fmt::Display for FixupKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Data(size) => write!(f, "FK_Data_{size}"),
            Self::PcRelative(size) => write!(f, "FK_PCRel_{size}"),
            Self::Branch => f.write_str("fixup_si_sopp_br"),
            Self::Explicit(kind) => write!(f, "{}", kind.0),
        }
    }
}

/// The relocation types by number, without their `R_AMDGPU_`.
const TYPES: [&str; 15] = [
    "NONE",
    "ABS32_LO",
    "ABS32_HI",
    "ABS64",
    "REL32",
    "REL64",
    "ABS32",
    "GOTPCREL",
    "GOTPCREL32_LO",
    "GOTPCREL32_HI",
    "REL32_LO",
    "REL32_HI",
    "",
    "RELATIVE64",
    "REL16",
];

fn numbered(name: &str) -> Option<RelocationType> {
    let number = TYPES.iter().position(|known| !name.is_empty() && name == *known)?;
    Some(RelocationType(number as u32))
}

pub(in crate::program) fn relocation_named(name: &[u8]) -> Option<RelocationType> {
    numbered(match str::from_utf8(name).ok()? {
        "BFD_RELOC_NONE" => "NONE",
        "BFD_RELOC_32" => "ABS32",
        "BFD_RELOC_64" => "ABS64",
        name => name.strip_prefix("R_AMDGPU_")?,
    })
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Relocation {
    pub offset: u64,
    pub symbol: Option<SymbolId>,
    pub kind: RelocationType,
    pub addend: i64,
}

/// Says why an expression has no value.
pub(super) fn explain(why: Unresolved, symbols: &Symbols) -> String {
    match why {
        Unresolved::NotRelocatable => "expected relocatable expression".to_owned(),
        Unresolved::Cycle(id) => {
            format!("cyclic dependency detected for symbol '{}'", symbols[id].display_name())
        }
        Unresolved::Exhausted => limits::EVALUATION_EXHAUSTED.to_owned(),
        Unresolved::TooDeep => {
            "expression is too deep, with those of the symbols that it names".to_owned()
        }
    }
}

pub(super) struct Resolver<'a> {
    pub object: &'a Object,
    pub sections: &'a Sections,
    pub symbols: &'a Symbols,
    /// Whether a relocation holds its addend. If not, the bytes that it applies to do.
    pub has_addends: bool,
}

/// Applies the fixups to each section's bytes, and adds its relocations.
pub(super) fn resolve(
    resolver: &Resolver,
    release: Release,
    contents: &mut [(Vec<u8>, Vec<Relocation>)],
    errors: &mut Vec<Error>,
) {
    let object = resolver.object;
    let mut fixups = object.fixups.clone();
    fixups.sort_by_key(|fixup| (fixup.place.section, object.offset(fixup.place)));
    let mut explicit = Vec::new();
    for &(offset, fixup) in &object.explicit_fixups {
        match resolver.place_explicit(offset, fixup) {
            Ok(placed) => explicit.push(placed),
            Err(error) => errors.push(error),
        }
    }
    for fixup in merged(object, fixups, explicit, release) {
        let (bytes, relocations) = &mut contents[fixup.place.section as usize];
        match resolver.resolve(fixup, bytes) {
            Ok(relocation) => relocations.extend(relocation),
            Err(error) if resolver.symbols.is_exhausted() => return errors.push(error),
            Err(error) => errors.push(error),
        }
    }
}

/// Puts each `.reloc` among the fixups of the fragment that holds its label: at their end or, in
/// later releases, after those at its own offset. The `.reloc`s of a fragment keep their order.
/// One without a label comes first.
fn merged(
    object: &Object,
    ordinary: Vec<Fixup>,
    explicit: Vec<(Fixup, Option<Place>)>,
    release: Release,
) -> Vec<Fixup> {
    let earliest = if release.has(Feature::RelocationsAreMerged) { 0 } else { u64::MAX };
    let rank =
        |place: Place| (object.offset(Place { offset: 0, ..place }), place.fragment, place.offset);
    let mut ranked: Vec<_> = ordinary.into_iter().map(|it| (Some(rank(it.place)), it)).collect();
    let mut furthest = HashMap::<_, u64>::new();
    for (fixup, label) in explicit {
        let place = label.map(|label| {
            let own = fixup.place.offset.wrapping_sub(object.offset(Place { offset: 0, ..label }));
            let furthest = furthest.entry((label.section, label.fragment)).or_insert(earliest);
            *furthest = own.max(*furthest);
            Place { offset: *furthest, ..label }
        });
        ranked.push((place.map(rank), fixup));
    }
    ranked.sort_by_key(|&(rank, fixup)| (fixup.place.section, rank));
    ranked.into_iter().map(|(_, fixup)| fixup).collect()
}

/// A section that takes no room in the file can hold only zeros.
pub(super) fn check_virtual_sections(
    resolver: &Resolver,
    contents: &[(Vec<u8>, Vec<Relocation>)],
    errors: &mut Vec<Error>,
) {
    for (((section, _), laid_out), (_, relocations)) in
        resolver.sections.all.iter().zip(&resolver.object.sections).zip(contents)
    {
        let what =
            match (laid_out.has_nonzero_bytes, laid_out.is_virtual && !relocations.is_empty()) {
                (_, true) => "fixups",
                (true, _) => "non-zero bytes",
                _ => continue,
            };
        let name = section.display_name();
        errors.push(Error::new(Loc::UNKNOWN, format!("BSS section '{name}' cannot have {what}")));
    }
}

impl Resolver<'_> {
    /// Writes what is known of a fixup's value into its section, and gives what is left to do.
    fn resolve(&self, fixup: Fixup, section: &mut [u8]) -> Result<Option<Relocation>> {
        let fail = |why: String| Error::new(fixup.loc, why);
        let evaluated = self.symbols.evaluate(fixup.value, Some(self.object));
        let target = self.keeping_alias(evaluated.map_err(|why| fail(explain(why, self.symbols)))?);
        let (value, relocation) = match self.known_value(fixup, target) {
            Some(value) => (value, None),
            None => {
                let relocation = self.relocation(fixup, target).map_err(fail)?;
                (if self.has_addends { 0 } else { relocation.addend }, Some(relocation))
            }
        };
        let value = match fixup.kind {
            FixupKind::Branch => {
                let dwords = i16::try_from(value.wrapping_sub(4) / 4);
                dwords.map_err(|_| fail("branch size exceeds simm16".to_owned()))?.into()
            }
            _ => value,
        };
        let size = fixup.kind.size();
        if matches!(size, 1 | 2) && relocation.is_none() && !fits(value, 8 * u32::from(size)) {
            return Err(fail(format!("value evaluated as {value} is out of range.")));
        }
        let field =
            section.iter_mut().skip(self.object.offset(fixup.place) as usize).take(size.into());
        field.zip(value.to_le_bytes()).for_each(|(byte, bits)| *byte |= bits);
        Ok(relocation)
    }

    /// The linker may replace an alias that is not local, so a reference must stay one to it.
    fn keeping_alias(&self, target: Relocatable) -> Relocatable {
        let own_offset = |alias| match self.symbols[alias].definition {
            Definition::Variable { value, .. } => {
                self.symbols.evaluate(value, Some(self.object)).ok()
            }
            _ => None,
        };
        if let Some(alias) = target.alias
            && target.added.is_some_and(|base| self.symbols[base].is_defined())
            && let Some(own) = own_offset(alias)
        {
            if self.object.symbols.is_local(alias) {
                return target;
            }
            let constant = target.constant.wrapping_sub(own.constant);
            return Relocatable { added: Some(alias), constant, ..target };
        }
        Relocatable { alias: None, ..target }
    }

    /// Where the symbol that `target` adds is, if it is a label that the linker cannot replace.
    fn local_label(&self, target: Relocatable) -> Option<Place> {
        let id = target.added?;
        let is_local = self.object.symbols.is_local(target.alias.unwrap_or(id));
        match self.symbols[id].definition {
            Definition::Label(place) if is_local => Some(place),
            _ => None,
        }
    }

    fn known_value(&self, fixup: Fixup, target: Relocatable) -> Option<i64> {
        match fixup.kind {
            _ if target.specifier.is_some() || target.subtracted.is_some() => None,
            FixupKind::Explicit(_) => None,
            FixupKind::Data(_) => target.absolute(),
            FixupKind::PcRelative(_) | FixupKind::Branch => {
                let distance = self.object.distance(fixup.place, self.local_label(target)?)?;
                Some(distance.wrapping_add(target.constant))
            }
        }
    }

    fn relocation(&self, fixup: Fixup, target: Relocatable) -> Result<Relocation, String> {
        let offset = self.object.offset(fixup.place);
        let (mut kind, mut addend) = (fixup.kind, target.constant);
        // `a - b` is `a` relative to here, if `b` is in this section.
        if let Some(id) = target.subtracted {
            let Definition::Label(place) = self.symbols[id].definition else {
                let name = self.symbols[id].display_name();
                return Err(format!(
                    "symbol '{name}' can not be undefined in a subtraction expression"
                ));
            };
            let distance = self.object.distance(place, fixup.place);
            addend = addend
                .wrapping_add(distance.ok_or("Cannot represent a difference across sections")?);
            if let FixupKind::Data(size) = kind {
                kind = FixupKind::PcRelative(size);
            }
        }
        let kind = self.relocation_type(kind, target)?;
        let mut symbol = target.added;
        if let Some(place) = self.local_label(target) {
            // The linker moves the parts of a mergeable section, and finds them by their symbols.
            let (section, start) = &self.sections.all[place.section as usize];
            let needs_symbol =
                section.has(elf::SHF_TLS) || (section.has(elf::SHF_MERGE) && addend != 0);
            if !needs_symbol {
                addend = addend.wrapping_add(self.object.offset(place) as i64);
                symbol = Some(*start);
            }
        }
        Ok(Relocation { offset, symbol, kind, addend })
    }

    fn relocation_type(
        &self,
        kind: FixupKind,
        target: Relocatable,
    ) -> Result<RelocationType, String> {
        let symbol = target.added.map(|id| &self.symbols[id]);
        let name = match (kind, target.specifier, symbol) {
            (FixupKind::Explicit(kind), ..) => return Ok(kind),
            // The driver patches these two with the address of the scratch buffer.
            (.., Some(it))
                if matches!(&*it.name, b"SCRATCH_RSRC_DWORD0" | b"SCRATCH_RSRC_DWORD1") =>
            {
                "ABS32_LO"
            }
            (_, Some(specifier), _) => match specifier {
                Specifier::GotPcRel => "GOTPCREL",
                Specifier::GotPcRel32Lo => "GOTPCREL32_LO",
                Specifier::GotPcRel32Hi => "GOTPCREL32_HI",
                Specifier::Rel32Lo => "REL32_LO",
                Specifier::Rel32Hi => "REL32_HI",
                Specifier::Rel64 => "REL64",
                Specifier::Abs32Lo => "ABS32_LO",
                Specifier::Abs32Hi => "ABS32_HI",
                Specifier::Abs64 => "ABS64",
            },
            (FixupKind::Data(4), ..) => "ABS32",
            (FixupKind::Data(8), ..) => "ABS64",
            (FixupKind::PcRelative(4), ..) => "REL32",
            (FixupKind::PcRelative(8), ..) => "REL64",
            (FixupKind::Branch, _, Some(symbol)) if symbol.is_defined() => "REL16",
            (.., Some(symbol)) if !symbol.is_defined() => {
                return Err(format!("undefined label '{}'", symbol.display_name()));
            }
            _ => "",
        };
        numbered(name).ok_or_else(|| {
            format!("no relocation can stand for this value of {} bytes", kind.size())
        })
    }

    /// Works out where a `.reloc` applies, and from which label that is counted.
    fn place_explicit(&self, offset: Value, mut fixup: Fixup) -> Result<(Fixup, Option<Place>)> {
        let evaluated = self.symbols.evaluate(offset, Some(self.object)).ok();
        let label = match evaluated.and_then(|it| it.added).map(|id| self.symbols[id].definition) {
            Some(Definition::Label(place)) => Some(place),
            _ => None,
        };
        fixup.place.section = label.unwrap_or(fixup.place).section;
        let known =
            evaluated.and_then(|it| self.object.offset_in(fixup.place.section, it, self.symbols));
        let offset = known.ok_or_else(|| {
            Error::new(
                self.symbols.loc(offset).unwrap_or(fixup.loc),
                ".reloc offset is not relative to a section",
            )
        })?;
        (fixup.place.fragment, fixup.place.offset) = (0, offset as u64);
        Ok((fixup, label))
    }
}
