//! Checks that kernels begin with the instructions that their GPU needs there.

use hashbrown::HashSet;

use crate::instruction::Instruction;
use crate::isa::Field;
use crate::syntax::{Error, Loc, SymbolId, Symbols};
use crate::target::{Feature, Target};

const PROLOGUE: [fn(&Instruction) -> bool; 3] = [
    |it| it.mnemonic() == "s_mov_b64",
    |it| it.mnemonic() == "v_nop" && it.shape.size == 4,
    |it| it.mnemonic() == "global_prefetch_b8" && it.register(Field::Saddr).is_some(),
];

/// A descriptor may come after its kernel, so every label is followed until the end shows which
/// of them are kernels. As in LLVM, data and sections between the instructions do not count.
pub struct Prologues {
    is_checked: bool,
    kernels: HashSet<Vec<u8>>,
    /// Each label, with the number of instructions before it.
    labels: Vec<(SymbolId, Loc, usize)>,
    instructions: usize,
    /// How many of the prologue's instructions the last ones were.
    matched: usize,
    /// The numbers of the instructions at which a prologue starts.
    starts: HashSet<usize>,
}

impl Prologues {
    pub fn new(target: &Target) -> Self {
        Self {
            is_checked: target.has(Feature::KernelPrologue),
            kernels: HashSet::new(),
            labels: Vec::new(),
            instructions: 0,
            matched: 0,
            starts: HashSet::new(),
        }
    }

    pub fn add_kernel(&mut self, name: &[u8]) {
        if self.is_checked {
            self.kernels.insert(name.to_vec());
        }
    }

    pub fn add_label(&mut self, id: SymbolId, loc: Loc) {
        if self.is_checked {
            self.labels.push((id, loc, self.instructions));
        }
    }

    #[inline]
    pub fn add_instruction(&mut self, instruction: &Instruction) {
        if !self.is_checked {
            return;
        }
        self.instructions += 1;
        let goes_on = PROLOGUE[self.matched](instruction);
        self.matched = if goes_on { self.matched + 1 } else { PROLOGUE[0](instruction).into() };
        if self.matched == PROLOGUE.len() {
            self.starts.insert(self.instructions - PROLOGUE.len());
            self.matched = 0;
        }
    }

    /// One for each kernel that begins otherwise.
    pub fn warnings(&self, symbols: &Symbols) -> Vec<Error> {
        let faulty = self.labels.iter().filter(|&&(id, _, start)| {
            self.kernels.contains(&*symbols[id].name) && !self.starts.contains(&start)
        });
        let warning = |&(id, loc, _): &(SymbolId, Loc, usize)| {
            let why = format!(
                "kernel '{}' does not begin with the required prologue sequence: \
                 s_mov_b64 followed by v_nop and global_prefetch_b8",
                symbols[id].display_name()
            );
            Error::new(loc, why)
        };
        faulty.map(warning).collect()
    }
}
