//! Enters what directives say of symbols into the symbol table.

use object::elf::{self, SymbolSection};

use super::ElfStreamer;
use crate::program::object::{Attribute, Common};
use crate::program::section::{Section, Selection};
use crate::program::streamer::{
    Context, Data, Streamer, SymbolAttribute, SymbolDirective, SymbolType, add_section,
    define_label, select_section,
};
use crate::syntax::{Definition, Error, Loc, Result, SymbolId, Value};

const SHN_AMDGPU_LDS: SymbolSection = SymbolSection(0xff00);

pub(super) fn apply(
    streamer: &mut ElfStreamer,
    id: SymbolId,
    directive: SymbolDirective,
    cx: &mut Context,
) -> Result {
    let table = &mut streamer.object.symbols;
    match directive {
        SymbolDirective::Assignment { value, replaces } => {
            if let Some(old) = replaces {
                table.supersede(old, id);
            }
            table.register(id);
            streamer.object.register_symbols(value, cx.symbols);
        }
        SymbolDirective::Attribute(attribute) => describe(streamer, id, attribute.into(), cx),
        SymbolDirective::Type(kind) => describe(streamer, id, kind.into(), cx),
        SymbolDirective::Size(size) => describe(streamer, id, Attribute::Size(size), cx),
        SymbolDirective::Common { size, log2_alignment, loc } => {
            let common = Common { size, alignment: 1 << log2_alignment, section: elf::SHN_COMMON };
            allocate(streamer, id, common, loc, cx)?;
        }
        SymbolDirective::LocalCommon { size, loc } => {
            describe(streamer, id, Attribute::Binding(elf::STB_LOCAL), cx);
            allocate(
                streamer,
                id,
                Common { size, alignment: 1, section: elf::SHN_COMMON },
                loc,
                cx,
            )?;
        }
        SymbolDirective::Lds { size, alignment, loc } => {
            allocate(streamer, id, Common { size, alignment, section: SHN_AMDGPU_LDS }, loc, cx)?;
        }
        SymbolDirective::WeakReference { target, loc } => {
            if cx.symbols[id].is_defined() {
                let name = cx.symbols[id].display_name();
                return Err(Error::new(loc, format!("symbol '{name}' is already defined")));
            }
            let value = cx.symbols.reference(target);
            cx.symbols[id].definition = Definition::Variable { value, redefinable: false };
            table.weak_references.push((id, target));
        }
        SymbolDirective::Version { name, removes_original } => {
            table.versions.push((id, name.to_owned(), removes_original));
        }
    }
    Ok(())
}

pub(super) fn describe(
    streamer: &mut ElfStreamer,
    id: SymbolId,
    attribute: Attribute,
    cx: &mut Context,
) {
    if let Err(binding) = streamer.object.symbols.describe(id, attribute) {
        let name = cx.symbols[id].display_name();
        let error = Error::new(cx.statement, format!("{name} changed binding to {binding}"));
        match attribute {
            Attribute::Binding(elf::STB_WEAK) => cx.warn(error),
            _ => cx.reporter.error(error),
        }
    }
}

/// Leaves a symbol's storage to the linker, or takes it from `.bss` if the symbol is local.
fn allocate(
    streamer: &mut ElfStreamer,
    id: SymbolId,
    common: Common,
    loc: Loc,
    cx: &mut Context,
) -> Result {
    let Some(is_local) = streamer.object.symbols.declare_common(id, common) else {
        let name = cx.symbols[id].display_name();
        return Err(Error::new(loc, format!("symbol: {name} redeclared as different type")));
    };
    if is_local {
        let outer = cx.sections.current();
        let section = add_section(streamer, Section::named(b".bss"), cx);
        select_section(streamer, Selection { section, subsection: 0 }, cx);
        let log2 = common.alignment.ilog2();
        streamer.data(Data::Align { log2, fill: None, max_padding: None, loc }, cx);
        define_label(streamer, id, loc, cx);
        streamer.data(Data::Skip { count: Value::Constant(common.size as i64), byte: 0, loc }, cx);
        select_section(streamer, outer, cx);
    }
    Ok(())
}

impl From<SymbolAttribute> for Attribute {
    fn from(attribute: SymbolAttribute) -> Self {
        match attribute {
            SymbolAttribute::Global => Self::Binding(elf::STB_GLOBAL),
            SymbolAttribute::Local => Self::Binding(elf::STB_LOCAL),
            SymbolAttribute::Weak => Self::Binding(elf::STB_WEAK),
            SymbolAttribute::Hidden => Self::Visibility(elf::STV_HIDDEN),
            SymbolAttribute::Internal => Self::Visibility(elf::STV_INTERNAL),
            SymbolAttribute::Protected => Self::Visibility(elf::STV_PROTECTED),
            SymbolAttribute::NoDeadStrip => Self::Listed,
        }
    }
}

impl From<SymbolType> for Attribute {
    fn from(kind: SymbolType) -> Self {
        match kind {
            SymbolType::Function => Self::Type(elf::STT_FUNC),
            SymbolType::Object | SymbolType::Common => Self::Type(elf::STT_OBJECT),
            SymbolType::TlsObject => Self::Type(elf::STT_TLS),
            SymbolType::NoType => Self::Type(elf::STT_NOTYPE),
            SymbolType::IndirectFunction => Self::Type(elf::STT_GNU_IFUNC),
            SymbolType::UniqueObject => Self::Unique,
        }
    }
}
