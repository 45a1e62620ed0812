//! What the parser hands to a streamer.

use crate::metadata::{Document, PalMetadata};
use crate::program::amdgpu::{InfoEntry, KernelCode, KernelDescriptor};
use crate::program::dwarf::{CfiInstruction, File, FrameSections, Pointer, Row};
use crate::program::object::Pattern;
use crate::syntax::{Loc, SymbolId, Token, Value};

/// What only a listing shows.
#[derive(Clone, Copy)]
pub enum Trivia<'a> {
    /// The end of a line that has no statement.
    LineEnd,
    /// The text of a comment, which may have several lines.
    Comment(&'a [u8]),
}

/// Contents of the current section.
#[derive(Clone, Copy)]
pub enum Data<'a> {
    Bytes(&'a [u8]),
    Integer {
        value: Value,
        size: u8,
        loc: Loc,
    },
    /// A LEB128 number whose value is not known yet.
    Leb128 {
        value: Value,
        is_signed: bool,
        loc: Loc,
    },
    /// `.zero`, `.skip` and `.space`
    Skip {
        count: Value,
        byte: i64,
        loc: Loc,
    },
    Fill {
        count: Value,
        pattern: Pattern,
        loc: Loc,
    },
    /// Pads to a multiple of `1 << log2` with `fill`, or else with no-ops.
    Align {
        log2: u32,
        fill: Option<Pattern>,
        max_padding: Option<u64>,
        loc: Loc,
    },
    /// Aligns what follows, up to `end`, to its size or to `1 << log2`, whichever is less.
    PreferredAlign {
        log2: u32,
        end: SymbolId,
        fill: Option<Pattern>,
    },
    /// Pads up to an offset in the section.
    Origin {
        offset: Value,
        byte: u8,
        loc: Loc,
    },
}

impl Data<'_> {
    pub fn constant(value: i64, size: u8) -> Self {
        Self::Integer { value: Value::Constant(value), size, loc: Loc::UNKNOWN }
    }
}

/// What a directive says of a symbol.
#[derive(Clone, Copy)]
pub enum SymbolDirective<'a> {
    /// The symbol has been given a value. It takes over the attributes of the one it `replaces`.
    Assignment {
        value: Value,
        replaces: Option<SymbolId>,
    },
    Attribute(SymbolAttribute),
    Type(SymbolType),
    Size(Value),
    /// `.comm`: storage that the linker allocates.
    Common {
        size: u64,
        log2_alignment: u32,
        loc: Loc,
    },
    /// `.lcomm`: storage in `.bss`.
    LocalCommon {
        size: u64,
        loc: Loc,
    },
    /// `.amdgpu_lds`: storage in a workgroup's local data share.
    Lds {
        size: u64,
        alignment: u64,
        loc: Loc,
    },
    /// `.weakref`: the symbol is another name for `target`, which it does not force to be defined.
    WeakReference {
        target: SymbolId,
        loc: Loc,
    },
    /// `.symver`
    Version {
        name: &'a str,
        removes_original: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SymbolAttribute {
    Global,
    Local,
    Weak,
    Hidden,
    Internal,
    Protected,
    NoDeadStrip,
}

/// The operand of `.type`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SymbolType {
    Function,
    Object,
    TlsObject,
    Common,
    NoType,
    IndirectFunction,
    UniqueObject,
}

impl SymbolType {
    /// Each type with its name, and ELF's name for it.
    const NAMES: [(Self, &str, &str); 7] = [
        (Self::Function, "function", "STT_FUNC"),
        (Self::Object, "object", "STT_OBJECT"),
        (Self::TlsObject, "tls_object", "STT_TLS"),
        (Self::Common, "common", "STT_COMMON"),
        (Self::NoType, "notype", "STT_NOTYPE"),
        (Self::IndirectFunction, "gnu_indirect_function", "STT_GNU_IFUNC"),
        (Self::UniqueObject, "gnu_unique_object", "gnu_unique_object"),
    ];

    pub fn named(name: &[u8]) -> Option<Self> {
        let mut names = Self::NAMES.into_iter();
        let found = names.find(|(_, own, elf)| [own.as_bytes(), elf.as_bytes()].contains(&name));
        found.map(|(kind, ..)| kind)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

/// What a program tells the linker.
#[derive(Clone, Copy)]
pub enum LinkerDirective<'a> {
    /// `.reloc`
    Relocation { offset: Value, name: Token<'a>, target: Option<Value>, loc: Loc },
    /// `.addrsig`: the object lists the symbols whose addresses matter.
    AddressSignificanceTable,
    /// `.addrsig_sym`
    SignificantAddress(SymbolId),
    /// `.ident`
    Identification(&'a [u8]),
}

/// What a program tells a debugger.
#[derive(Clone, Copy)]
pub enum DebugDirective<'a> {
    File(u32, &'a File),
    Location(Row),
    FrameSections(FrameSections),
    StartFrame {
        is_simple: bool,
    },
    EndFrame,
    Cfi(&'a CfiInstruction),
    /// The routine that handles the frame's exceptions.
    Personality(Pointer),
    /// That routine's language-specific data.
    LanguageData(Pointer),
}

#[derive(Clone, Copy)]
pub enum AmdgpuDirective<'a> {
    /// `.amdgcn_target`, with the context's target ID.
    TargetId,
    /// `.amd_amdgpu_isa`, with the context's target ID.
    IsaName,
    CodeObjectVersion(u32),
    /// `.amdgpu_hsa_kernel`
    KernelSymbol(SymbolId),
    KernelDescriptor {
        name: &'a [u8],
        descriptor: &'a KernelDescriptor,
        loc: Loc,
    },
    KernelCode(&'a KernelCode, Loc),
    /// The `.amdgpu_info` blocks of the whole program.
    FunctionInfo(&'a [(SymbolId, Vec<InfoEntry>)]),
    HsaMetadata(&'a Document),
    PalMetadata(&'a PalMetadata),
}
