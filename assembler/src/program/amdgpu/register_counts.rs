//! The symbols that count the registers which the instructions so far have named.

use crate::instruction::{Instruction, RegisterCounts};
use crate::program::Settings;
use crate::syntax::{Cursor, Definition, Error, Function, Loc, SymbolId, Symbols};
use crate::target::Feature;

const HSA_NAMES: [&str; 2] = [".amdgcn.next_free_sgpr", ".amdgcn.next_free_vgpr"];

pub struct RegisterCounters {
    uses_hsa_names: bool,
    has_agprs: bool,
    /// The symbols of [`HSA_NAMES`], so that an instruction need not look them up.
    hsa_symbols: Option<[SymbolId; 2]>,
    /// The values of the `.kernel.*` symbols, which other systems have and no program can change.
    kernel_counts: RegisterCounts,
}

impl RegisterCounters {
    pub fn new(settings: &Settings) -> Self {
        Self {
            uses_hsa_names: settings.has_hsa_symbols(),
            has_agprs: settings.target.has(Feature::MaiInsts),
            hsa_symbols: None,
            kernel_counts: RegisterCounts::default(),
        }
    }

    /// Defines the symbols as 0.
    pub fn reset(&mut self, symbols: &mut Symbols) {
        if self.uses_hsa_names {
            self.hsa_symbols = Some(HSA_NAMES.map(|name| symbols.predefine(name, 0, true)));
        } else {
            self.set_kernel_counts(RegisterCounts::default(), symbols);
        }
    }

    #[inline]
    pub fn count(&mut self, instruction: &Instruction, cursor: &mut Cursor) -> Result<(), Error> {
        let RegisterCounts { sgprs, vgprs, agprs } = instruction.register_counts();
        if let Some([sgpr_symbol, vgpr_symbol]) = &mut self.hsa_symbols {
            raise(sgpr_symbol, HSA_NAMES[0], sgprs.into(), &mut cursor.symbols)
                .map_err(|why| Error::new(after_first_register(b's', cursor), why))?;
            return raise(vgpr_symbol, HSA_NAMES[1], vgprs.into(), &mut cursor.symbols)
                .map_err(|why| Error::new(after_first_register(b'v', cursor), why));
        }
        let old = &self.kernel_counts;
        if sgprs > old.sgprs || vgprs > old.vgprs || agprs > old.agprs {
            let counts = RegisterCounts {
                sgprs: sgprs.max(old.sgprs),
                vgprs: vgprs.max(old.vgprs),
                agprs: agprs.max(old.agprs),
            };
            self.set_kernel_counts(counts, &mut cursor.symbols);
        }
        Ok(())
    }

    fn set_kernel_counts(&mut self, counts: RegisterCounts, symbols: &mut Symbols) {
        let RegisterCounts { sgprs, vgprs, agprs } = counts;
        self.kernel_counts = counts;
        let total =
            Function::TotalNumVgprs.apply(&[agprs.into(), vgprs.into()], symbols.register_model);
        symbols.predefine(".kernel.sgpr_count", sgprs.into(), false);
        symbols.predefine(".kernel.vgpr_count", total.unwrap_or_default(), false);
        if self.has_agprs {
            symbols.predefine(".kernel.agpr_count", agprs.into(), false);
        }
    }
}

/// The token after the statement's first register of one file. llvm-mc counts a register as it
/// parses it, so that is where it reports a fault of the symbol.
#[cold]
fn after_first_register(letter: u8, cursor: &Cursor) -> Loc {
    let tokens = cursor.tokens();
    let mut tails = (1..tokens.len()).map(|index| &tokens[index..]);
    let after = tails.find_map(|tail| match (tail[0].text.strip_prefix(&[letter])?, &tail[1..]) {
        ([b'0'..=b'9', ..], rest) => rest.first(),
        ([], rest) => rest.iter().skip_while(|it| it.text != b"]").nth(1),
        _ => None,
    });
    after.map_or(cursor.loc(), |token| token.loc)
}

/// Raises one of HSA's symbols to `count`. A program may assign to them, to start counting afresh.
#[inline]
fn raise(
    id: &mut SymbolId,
    name: &str,
    count: i64,
    symbols: &mut Symbols,
) -> Result<(), &'static str> {
    // Assigning to a symbol that an expression holds gives its name to a new symbol.
    if symbols[*id].referenced {
        *id = symbols.intern(name.as_bytes());
    }
    if count == 0 {
        return Ok(());
    }
    let Definition::Variable { value, .. } = symbols[*id].definition else {
        return Err(".amdgcn.next_free_{v,s}gpr symbols must be variable");
    };
    let Some(known) = symbols.absolute(value) else {
        return Err(".amdgcn.next_free_{v,s}gpr symbols must be absolute expressions");
    };
    if known < count {
        symbols.predefine(name, count, true);
    }
    Ok(())
}
