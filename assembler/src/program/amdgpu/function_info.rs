//! What `.amdgpu_info` tells the linker about functions: their resources, and whom they call.

use indexmap::IndexMap;

use crate::syntax::SymbolId;

/// In the order of a listing, with the numbers that the section `.amdgpu.info` has for them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum InfoKind {
    Flags = 2,
    NumSgpr,
    NumVgpr,
    NumAgpr,
    PrivateSegmentSize,
    Use,
    Call,
    IndirectCall,
    Typeid,
}

impl InfoKind {
    /// The number of the entry that starts a function's entries.
    pub const FUNCTION: u8 = 1;

    pub const RESOURCES: [Self; 5] =
        [Self::Flags, Self::NumSgpr, Self::NumVgpr, Self::NumAgpr, Self::PrivateSegmentSize];
    const REFERENCES: [Self; 4] = [Self::Use, Self::Call, Self::IndirectCall, Self::Typeid];

    pub fn named(name: &[u8]) -> Option<Self> {
        Self::RESOURCES.into_iter().chain(Self::REFERENCES).find(|it| it.name().as_bytes() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Flags => ".amdgpu_flags",
            Self::NumSgpr => ".amdgpu_num_sgpr",
            Self::NumVgpr => ".amdgpu_num_vgpr",
            Self::NumAgpr => ".amdgpu_num_agpr",
            Self::PrivateSegmentSize => ".amdgpu_private_segment_size",
            Self::Use => ".amdgpu_use",
            Self::Call => ".amdgpu_call",
            Self::IndirectCall => ".amdgpu_indirect_call",
            Self::Typeid => ".amdgpu_typeid",
        }
    }
}

pub enum InfoValue {
    Number(u32),
    Symbol(SymbolId),
    Text(Vec<u8>),
}

pub type InfoEntry = (InfoKind, InfoValue);

/// The blocks of a whole program.
#[derive(Default)]
pub struct FunctionInfo {
    /// Only a function's first block with resources counts.
    resources: IndexMap<SymbolId, [u32; InfoKind::RESOURCES.len()]>,
    references: Vec<(SymbolId, InfoEntry)>,
}

impl FunctionInfo {
    pub fn add_resources(&mut self, function: SymbolId, values: [u32; InfoKind::RESOURCES.len()]) {
        self.resources.entry(function).or_insert(values);
    }

    pub fn add_reference(&mut self, function: SymbolId, entry: InfoEntry) {
        self.references.push((function, entry));
    }

    pub fn records(&self) -> usize {
        self.resources.len() + self.references.len()
    }

    /// Each function with its entries, in LLVM's order.
    pub fn into_functions(mut self) -> Vec<(SymbolId, Vec<InfoEntry>)> {
        let mut functions = IndexMap::<_, Vec<_>>::new();
        for (function, values) in self.resources {
            let entries = InfoKind::RESOURCES.into_iter().zip(values);
            let entries = entries.filter(|&entry| entry != (InfoKind::NumAgpr, 0));
            functions.insert(
                function,
                entries.map(|(kind, it)| (kind, InfoValue::Number(it))).collect(),
            );
        }
        let typed = self.references.iter().filter(|(_, (kind, _))| *kind == InfoKind::Typeid);
        typed.for_each(|&(function, _)| _ = functions.entry(function).or_default());
        self.references.sort_by_key(|&(_, (kind, _))| kind);
        for (function, entry) in self.references {
            functions.entry(function).or_default().push(entry);
        }
        functions.into_iter().collect()
    }
}
