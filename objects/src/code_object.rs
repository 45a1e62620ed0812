//! The library's view of a file: its kernels and their instructions.

use std::collections::HashMap;
use std::fmt;

use amdlit_assembler::code_object::{
    DESCRIPTOR_SIZE, DESCRIPTOR_SUFFIX, MachineInstruction, asks_for_wave64,
};
use amdlit_assembler::{EncodedInstruction, Release, Target};
use object::elf;

use crate::elf::{Elf, Symbol};
use crate::error::Error;

/// An AMDGPU ELF file, with the target that its header names.
pub struct CodeObject<'a> {
    elf: Elf<'a>,
    target: Target,
    wave64_target: Target,
}

/// A kernel, or a function that kernels call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function<'a> {
    pub name: &'a str,
    /// In a relocatable file, this is the offset in the function's section.
    pub address: u64,
    /// The symbol's bytes. If it has no size, they reach to the next function or the section's end.
    pub code: &'a [u8],
    /// The 64 bytes of the kernel descriptor. Only a kernel has one.
    pub descriptor: Option<&'a [u8]>,
}

/// An instruction at its place, or a dword that is none. It displays as llvm-mc prints it.
#[derive(Clone, Debug)]
pub struct Instruction<'a> {
    pub address: u64,
    pub bytes: &'a [u8],
    /// `None` if the bytes are no instruction.
    pub decoded: Option<EncodedInstruction<'a>>,
    /// The address that a branch or a call leads to, unless that is in a register.
    pub branch_target: Option<u64>,
}

impl<'a> CodeObject<'a> {
    /// Reads a relocatable or linked file, whose code is to be decoded as by `release`.
    pub fn parse(bytes: &'a [u8], release: Release) -> Result<Self, Error> {
        let elf = Elf::parse(bytes, release)?;
        let gpu = elf.gpu()?;
        let with = |attribute| Target::configure(release, gpu, [attribute], |_| {});
        Ok(Self { elf, target: with(""), wave64_target: with("+wavefrontsize64") })
    }

    /// The GPU of the ELF header, in its default mode.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The functions that have a kernel descriptor, by section and address.
    pub fn kernels(&self) -> Vec<Function<'_>> {
        self.functions().into_iter().filter(|function| function.descriptor.is_some()).collect()
    }

    /// The kernels and all other functions, by section and address.
    pub fn functions(&self) -> Vec<Function<'_>> {
        let contents = |symbol: &Symbol, size: u64| {
            let section = &self.elf.sections[symbol.section?];
            let rest = section
                .data
                .get(usize::try_from(symbol.address.checked_sub(section.address)?).ok()?..)?;
            Some(&rest[..size.min(rest.len() as u64) as usize])
        };
        let descriptors: HashMap<_, _> = (self.elf.defined_symbols())
            .filter_map(|symbol| {
                let name = symbol.name.strip_suffix(DESCRIPTOR_SUFFIX)?;
                Some((name, contents(symbol, DESCRIPTOR_SIZE as u64)?))
            })
            .collect();
        let is_function = |symbol: &&Symbol| {
            symbol.kind == elf::STT_FUNC || descriptors.contains_key(&*symbol.name)
        };
        let mut symbols: Vec<_> = self.elf.defined_symbols().filter(is_function).collect();
        let place = |symbol: &Symbol| (symbol.section, symbol.address);
        symbols.sort_by_key(|symbol| place(symbol));
        let functions = symbols.iter().filter_map(|symbol| {
            let next = symbols.get(symbols.partition_point(|other| place(other) <= place(symbol)));
            let size = match next.filter(|next| next.section == symbol.section) {
                _ if symbol.size > 0 => symbol.size,
                Some(next) => next.address - symbol.address,
                None => u64::MAX,
            };
            let (name, address) = (&*symbol.name, symbol.address);
            Some(Function {
                name,
                address,
                code: contents(symbol, size)?,
                descriptor: descriptors.get(name).copied(),
            })
        });
        functions.collect()
    }

    /// Decodes a function. A kernel is decoded in the wave size that its descriptor asks for.
    pub fn instructions<'s>(
        &'s self,
        function: &Function<'s>,
    ) -> impl Iterator<Item = Instruction<'s>> + use<'s> {
        let is_wave64 =
            function.descriptor.is_some_and(|bytes| asks_for_wave64(&self.target, bytes));
        let target = if is_wave64 { &self.wave64_target } else { &self.target };
        let (mut address, mut code) = (function.address, function.code);
        std::iter::from_fn(move || {
            let machine = MachineInstruction::decode(target, code);
            let size = machine.as_ref().map_or(code.len().min(4), MachineInstruction::size);
            let bytes = code.split_off(..size).filter(|bytes| !bytes.is_empty())?;
            let branch_target = machine.and_then(|machine| machine.branch_target(address));
            let instruction =
                Instruction { address, bytes, decoded: target.decode(bytes), branch_target };
            address = address.wrapping_add(size as u64);
            Some(instruction)
        })
    }
}

impl fmt::Display for Instruction<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.decoded {
            Some(decoded) => decoded.fmt(formatter),
            None => formatter.pad(&data_directive(self.bytes)),
        }
    }
}

/// The directive that stands for at most four bytes that are no instruction.
pub(crate) fn data_directive(bytes: &[u8]) -> String {
    match bytes.try_into() {
        Ok(dword) => format!(".long {:#010x}", u32::from_le_bytes(dword)),
        Err(_) => {
            let numbers: Vec<_> = bytes.iter().map(|byte| format!("{byte:#04x}")).collect();
            format!(".byte {}", numbers.join(", "))
        }
    }
}
