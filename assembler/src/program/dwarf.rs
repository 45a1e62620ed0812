//! What the `.file`, `.loc` and `.cfi_*` directives say, before it is printed or encoded.

use std::collections::BTreeMap;

use gimli::constants::*;
use indexmap::IndexSet;

use crate::syntax::SymbolId;

/// A source file of the compiler, as `.file` describes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct File {
    pub directory: Vec<u8>,
    pub name: Vec<u8>,
    pub checksum: Option<u128>,
    pub source: Option<Vec<u8>>,
}

#[derive(Debug, Default)]
pub(super) struct FileTable {
    pub files: BTreeMap<u32, File>,
    /// Directories other than that of file 0, in order of first use.
    pub directories: IndexSet<Vec<u8>>,
}

impl FileTable {
    /// The number of a file's directory, or 0 for that of the compilation.
    pub fn directory_number(&self, file: &File) -> u64 {
        self.directories.get_index_of(&file.directory).map_or(0, |index| index as u64 + 1)
    }

    /// Moves a file's directory out of its name, and enters it unless it is that of file 0.
    pub fn enter_directory(&mut self, file: &mut File) {
        if let Some(slash) = memchr::memrchr(b'/', &file.name).filter(|_| file.directory.is_empty())
        {
            let name = file.name.split_off(slash + 1);
            file.directory = std::mem::replace(&mut file.name, name);
            file.directory.truncate(slash.max(1));
        }
        if self.files.get(&0).is_some_and(|root| root.directory == file.directory) {
            file.directory.clear();
        }
        if !file.directory.is_empty() {
            self.directories.insert(file.directory.clone());
        }
    }

    /// The numbers below the highest one that no file has.
    pub fn gaps(&self) -> impl Iterator<Item = u32> {
        let highest = self.files.keys().next_back().copied().unwrap_or(0);
        (1..highest).filter(|number| !self.files.contains_key(number))
    }
}

/// A row of the line table: what a `.loc` says of the next instruction.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row {
    pub file: u32,
    pub line: u32,
    pub column: u32,
    pub isa: u32,
    pub discriminator: u32,
    pub is_not_statement: bool,
    pub starts_block: bool,
    pub ends_prologue: bool,
    pub starts_epilogue: bool,
}

/// The tables that call frames are written to.
#[derive(Clone, Copy, Debug)]
pub(super) struct FrameSections {
    pub eh_frame: bool,
    pub debug_frame: bool,
}

impl Default for FrameSections {
    fn default() -> Self {
        Self { eh_frame: true, debug_frame: false }
    }
}

/// A symbol's address, and how a frame table stores it.
pub(super) type Pointer = (SymbolId, DwEhPe);

#[derive(Clone, Copy, Debug)]
pub(super) enum CfiOperand {
    Register,
    Number,
}

/// What a `.cfi_*` directive does to the open frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CfiEffect {
    /// Adds a DWARF operation with the directive's operands.
    Operation(DwCfa),
    /// Moves the canonical frame address by a number of bytes.
    AdjustOffset,
    /// Says that a register is saved at an offset from the frame's register.
    RelativeOffset,
    /// Says with an expression where the first operand's register is saved.
    Saved(SavedIn),
    /// Adds its operands as bytes.
    Escape,
    ReturnColumn,
    SignalFrame,
}

/// Where AMDGPU's own directives say that a register is saved, with their operands after that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SavedIn {
    /// Two registers, each with its size in bits.
    RegisterPair,
    /// Any number of vector registers, each with a lane and a lane's size.
    Lanes,
    /// A lane's size, the register that masks the lanes, its size, and an offset in the frame.
    MaskedMemory,
    /// A vector register, a lane's size, the register that masks the lanes, and its size.
    MaskedRegister,
}

/// A `.cfi_*` directive whose operands are all numbers or registers.
#[derive(Debug)]
pub(super) struct CfiDirective {
    /// Without `.cfi_`.
    pub name: &'static str,
    pub operands: &'static [CfiOperand],
    pub effect: CfiEffect,
}

impl CfiDirective {
    pub fn named(name: &[u8]) -> Option<&'static Self> {
        CFI_DIRECTIVES.iter().find(|directive| directive.name.as_bytes() == name)
    }
}

#[derive(Clone, Debug)]
pub(super) struct CfiInstruction {
    pub directive: &'static CfiDirective,
    pub operands: Vec<i64>,
}

#[rustfmt::skip]
static CFI_DIRECTIVES: &[CfiDirective] = {
    use CfiEffect::*;
    use CfiOperand::*;
    const fn cfi(name: &'static str, operands: &'static [CfiOperand], effect: CfiEffect) -> CfiDirective {
        CfiDirective { name, operands, effect }
    }
    &[
        cfi("def_cfa",             &[Register, Number],         Operation(DW_CFA_def_cfa)),
        cfi("def_cfa_offset",      &[Number],                   Operation(DW_CFA_def_cfa_offset)),
        cfi("def_cfa_register",    &[Register],                 Operation(DW_CFA_def_cfa_register)),
        cfi("llvm_def_aspace_cfa", &[Register, Number, Number], Operation(DwCfa(0x30))),
        cfi("offset",              &[Register, Number],         Operation(DW_CFA_offset)),
        cfi("val_offset",          &[Register, Number],         Operation(DW_CFA_val_offset)),
        cfi("register",            &[Register, Register],       Operation(DW_CFA_register)),
        cfi("restore",             &[Register],                 Operation(DW_CFA_restore)),
        cfi("same_value",          &[Register],                 Operation(DW_CFA_same_value)),
        cfi("undefined",           &[Register],                 Operation(DW_CFA_undefined)),
        cfi("remember_state",      &[],                         Operation(DW_CFA_remember_state)),
        cfi("restore_state",       &[],                         Operation(DW_CFA_restore_state)),
        cfi("window_save",         &[],                         Operation(DW_CFA_GNU_window_save)),
        cfi("adjust_cfa_offset",   &[Number],                   AdjustOffset),
        cfi("rel_offset",          &[Register, Number],         RelativeOffset),
        cfi("llvm_register_pair",        &[Register, Register, Number, Register, Number], Saved(SavedIn::RegisterPair)),
        cfi("llvm_vector_registers",     &[Register, Register, Number, Number],           Saved(SavedIn::Lanes)),
        cfi("llvm_vector_offset",        &[Register, Number, Register, Number, Number],   Saved(SavedIn::MaskedMemory)),
        cfi("llvm_vector_register_mask", &[Register, Register, Number, Register, Number], Saved(SavedIn::MaskedRegister)),
        cfi("escape",              &[Number],                   Escape),
        cfi("return_column",       &[Register],                 ReturnColumn),
        cfi("signal_frame",        &[],                         SignalFrame),
    ]
};
