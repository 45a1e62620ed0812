//! Modifiers of data share instructions.

use super::Syntax;
use super::simple::{Flag, Number, RequiredFlag};
use crate::diagnostic::OperandError;
use crate::isa::Slot;
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result};
use crate::target::{Feature, Target};

pub(crate) static OFFSET0: Number = Number::up_to("offset0", 0xff);
pub(crate) static OFFSET1: Number = Number::up_to("offset1", 0xff);
pub(crate) static GDS: Global = Global(Flag("gds"));
pub(crate) static ONLY_GDS: OnlyGlobal = OnlyGlobal;

/// Picks the global data share over the local one.
pub(crate) struct Global(Flag);

impl Syntax for Global {
    type Value = bool;

    fn parse(&self, parser: &mut Parser) -> Result<Option<bool>> {
        self.0.parse(parser)
    }

    fn print(&self, value: bool, printer: &mut Printer) {
        self.0.print(value, printer);
    }

    /// Without a global data share, gfx9 ignores the bit and gfx12 reserves it.
    fn decode(&self, code: u32, _slot: &Slot, target: &Target) -> Option<bool> {
        let is_reserved = code != 0 && target.has(Feature::GdsBitIsReserved);
        (!is_reserved).then_some(code != 0 && target.has(Feature::Gds))
    }
}

/// The `gds` of an instruction that has no local variant.
pub(crate) struct OnlyGlobal;

impl OnlyGlobal {
    const FLAG: RequiredFlag = RequiredFlag("gds");
}

impl Syntax for OnlyGlobal {
    type Value = bool;

    fn parse(&self, parser: &mut Parser) -> Result<Option<bool>> {
        let loc = parser.loc();
        let is_wave_sync = parser.mnemonic.is_some_and(|it| it.name().starts_with("ds_gws"));
        match Self::FLAG.parse(parser)? {
            Some(false) if is_wave_sync => Err(Error::new(loc, OperandError::NoGds)),
            found => Ok(found),
        }
    }

    fn print(&self, value: bool, printer: &mut Printer) {
        Self::FLAG.print(value, printer);
    }
}
