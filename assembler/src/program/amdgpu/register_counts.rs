//! The symbols that count the registers which the instructions so far have named.

use crate::instruction::{Instruction, RegisterCounts};
use crate::program::assembler::Assembler;
use crate::syntax::{Definition, Function, Result, SymbolId};
use crate::target::Feature;

const HSA_NAMES: [&str; 2] = [".amdgcn.next_free_sgpr", ".amdgcn.next_free_vgpr"];

#[derive(Default)]
pub(super) struct RegisterCounters {
    /// Counts that the symbols are known to have reached, so that most instructions change nothing.
    reached: RegisterCounts,
    hsa_symbols: Option<[SymbolId; 2]>,
}

impl Assembler<'_> {
    pub(super) fn reset_register_counts(&mut self) {
        self.amdgpu.counters = RegisterCounters::default();
        if self.has_hsa_symbols() {
            self.amdgpu.counters.hsa_symbols =
                Some(HSA_NAMES.map(|name| self.cursor.symbols.predefine(name, 0, true)));
        } else {
            self.set_kernel_counts();
        }
    }

    #[inline]
    pub(in crate::program) fn count_registers(&mut self, instruction: &Instruction) -> Result {
        let RegisterCounts { sgprs, vgprs, agprs } = instruction.register_counts();
        let counters = &mut self.amdgpu.counters;
        if let Some(ids) = counters.hsa_symbols {
            return (0..2)
                .try_for_each(|file| self.raise_hsa_count(file, ids, [sgprs, vgprs][file].into()));
        }
        let reached = &mut counters.reached;
        if sgprs > reached.sgprs || vgprs > reached.vgprs || agprs > reached.agprs {
            *reached = RegisterCounts {
                sgprs: sgprs.max(reached.sgprs),
                vgprs: vgprs.max(reached.vgprs),
                agprs: agprs.max(reached.agprs),
            };
            self.set_kernel_counts();
        }
        Ok(())
    }

    /// A program may assign to these symbols, to start counting afresh.
    #[inline]
    fn raise_hsa_count(&mut self, file: usize, mut ids: [SymbolId; 2], count: i64) -> Result {
        let symbols = &mut self.cursor.symbols;
        if symbols[ids[file]].referenced {
            ids[file] = symbols.intern(HSA_NAMES[file].as_bytes());
            self.amdgpu.counters.hsa_symbols = Some(ids);
        }
        let known = match symbols[ids[file]].definition {
            _ if count == 0 => return Ok(()),
            Definition::Variable { value, .. } => {
                symbols.absolute(value).ok_or("absolute expressions")
            }
            _ => Err("variable"),
        };
        match known {
            Ok(known) if known < count => _ = symbols.predefine(HSA_NAMES[file], count, true),
            Ok(_) => {}
            Err(what) => {
                return Err(self
                    .cursor
                    .error(format!(".amdgcn.next_free_{{v,s}}gpr symbols must be {what}")));
            }
        }
        Ok(())
    }

    fn set_kernel_counts(&mut self) {
        let RegisterCounts { sgprs, vgprs, agprs } = self.amdgpu.counters.reached;
        let has_agprs = self.has(Feature::MaiInsts);
        let symbols = &mut self.cursor.symbols;
        let total =
            Function::TotalNumVgprs.apply(&[agprs.into(), vgprs.into()], symbols.register_model);
        symbols.predefine(".kernel.sgpr_count", sgprs.into(), false);
        symbols.predefine(".kernel.vgpr_count", total.unwrap_or_default(), false);
        if has_agprs {
            symbols.predefine(".kernel.agpr_count", agprs.into(), false);
        }
    }
}
