//! How a memory access treats the caches: `glc slc dlc`, `sc0 nt sc1`, or from gfx12 `th:` and
//! `scope:`. All of a policy's words make one operand.

use super::Syntax;
use crate::instruction::{Family, Instruction};
use crate::isa::{Field, Named, Slot, Trait};
use crate::operand::{Operand, Parser, Printer, Value};
use crate::syntax::{Error, Loc, Result};
use crate::target::{Feature, Generation, Target};

pub(crate) static CPOL: CachePolicy = CachePolicy { may_return: true };
pub(crate) static CPOL_NO_RETURN: CachePolicy = CachePolicy { may_return: false };

pub(crate) struct CachePolicy {
    /// Whether `glc` fits.
    may_return: bool,
}

/// A policy's bits, and what the rules need to know of how it was written.
#[derive(Clone, Copy, Default)]
pub(crate) struct Policy {
    pub bits: u8,
    /// What the name of the temporal hint says it is for.
    pub hinted_access: Option<Access>,
    /// The hint was written as `BYPASS`, which shares its number with another.
    pub says_bypass: bool,
    /// The bit of `scc` is left out of the encoding.
    drops_scc: bool,
    /// How far into the operand `glc` or `nv` stands.
    flag_column: u16,
    scale_offset_column: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Load,
    Store,
    Atomic,
}

impl Access {
    const ALL: [Self; 3] = [Self::Load, Self::Store, Self::Atomic];

    pub fn of(instruction: &Instruction) -> Self {
        match () {
            () if instruction.is(Trait::Atomic) => Self::Atomic,
            () if instruction.is(Trait::Store) => Self::Store,
            () => Self::Load,
        }
    }

    fn prefix(self) -> &'static str {
        match self {
            Self::Load => "TH_LOAD_",
            Self::Store => "TH_STORE_",
            Self::Atomic => "TH_ATOMIC_",
        }
    }

    /// The names of the hints, by number.
    fn hints(self) -> &'static [&'static str; 8] {
        match self {
            Self::Load => &["RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT", ""],
            Self::Store => &["RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB"],
            Self::Atomic => {
                &["RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "", "CASCADE_NT", ""]
            }
        }
    }

    fn hint_named(self, name: &[u8]) -> Option<u8> {
        let is_named = |hint: &&str| !hint.is_empty() && hint.as_bytes() == name;
        match (self, name) {
            (Self::Atomic, b"RT_RETURN") => Some(Policy::GLC),
            (Self::Load | Self::Store, b"BYPASS") => Some(Policy::BYPASS),
            _ => Some(self.hints().iter().position(is_named)? as u8),
        }
    }
}

const SCOPES: [&str; 4] = ["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];

impl Policy {
    /// On every GPU, this is also the bit that makes an atomic return.
    pub const GLC: u8 = 1;
    pub const DLC: u8 = 4;
    pub const SCC: u8 = 8;

    pub const NV: u8 = 0x20;
    pub const SCALE_OFFSET: u8 = 0x40;

    /// The hint that bypasses the caches, if its scope is the system.
    pub const BYPASS: u8 = 3;
    /// The bit of an atomic's hint that defers it, if its scope is the device or wider.
    const CASCADE: u8 = 4;
    const DEVICE: u8 = 2;
    pub const SYSTEM: u8 = 3;

    pub fn of(instruction: &Instruction) -> Self {
        Self::unpack(instruction.number(Field::Cpol))
    }

    pub fn has(self, bit: u8) -> bool {
        self.bits & bit != 0
    }

    pub fn hint(self) -> u8 {
        self.bits & 7
    }

    pub fn scope(self) -> u8 {
        self.bits >> 3 & 3
    }

    /// Where `glc`, `nv` or `scale_offset` was written, in a policy that starts at `start`.
    pub fn loc_of(self, bit: u8, start: Loc) -> Loc {
        start.after(usize::from(match bit {
            Self::SCALE_OFFSET => self.scale_offset_column,
            _ => self.flag_column,
        }))
    }

    fn pack(self) -> i64 {
        i64::from(self.bits)
            | self.hinted_access.map_or(0, |access| access as i64 + 1) << 8
            | i64::from(self.says_bypass) << 10
            | i64::from(self.drops_scc) << 11
            | i64::from(self.flag_column) << 16
            | i64::from(self.scale_offset_column) << 32
    }

    fn unpack(value: i64) -> Self {
        let access = (value as usize >> 8 & 3).checked_sub(1);
        Self {
            bits: value as u8,
            hinted_access: access.map(|index| Access::ALL[index]),
            says_bypass: value >> 10 & 1 == 1,
            drops_scc: value >> 11 & 1 == 1,
            flag_column: (value >> 16) as u16,
            scale_offset_column: (value >> 32) as u16,
        }
    }
}

/// The names of the bits before gfx12, from the lowest up. gfx942 renames them for vector memory.
pub(crate) fn cache_flag_names(family: Family, target: &Target) -> [&'static str; 4] {
    match target.has(Feature::Gfx940Insts) && family != Family::Smem {
        true => ["sc0", "nt", "", "sc1"],
        false => ["glc", "slc", "dlc", "scc"],
    }
}

impl Syntax for CachePolicy {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let start = parser.loc();
        let policy = match parser.target.since(Generation::Gfx12) {
            true => parse_hint_and_scope(parser, start)?,
            false => parse_flags(parser, start)?,
        };
        Ok((parser.loc() != start).then(|| policy.pack()))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let policy = Policy::unpack(value);
        if printer.target.since(Generation::Gfx12) {
            return print_hint_and_scope(policy, printer);
        }
        let names = cache_flag_names(printer.instruction.family(), printer.target);
        // Older GPUs ignore the bit of `scc`.
        let known = 3 + usize::from(printer.target.has(Feature::Gfx90aInsts));
        for (index, name) in names[..known].iter().enumerate() {
            if policy.has(1 << index) {
                printer.modifier(name);
            }
        }
    }

    fn accepts(&self, _own: Named, operand: &Operand, _target: &Target) -> bool {
        (operand.is(Named::Cpol) || operand.is(Named::CpolNoReturn))
            && (self.may_return || !Policy::unpack(operand.number().unwrap_or(0)).has(Policy::GLC))
    }

    fn encode(&self, value: i64, _target: &Target) -> u32 {
        let policy = Policy::unpack(value);
        (policy.bits & !if policy.drops_scc { Policy::SCC } else { 0 }).into()
    }

    fn decode(&self, code: u32, _slot: &Slot, _target: &Target) -> Option<i64> {
        (self.may_return || code as u8 & Policy::GLC == 0).then_some(code.into())
    }

    fn after_match(&self, _value: i64, instruction: &mut Instruction) {
        if lacks_scc(instruction) {
            drop_scc(instruction);
        }
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        let policy = Policy::of(instruction);
        if instruction.is(Trait::Unpacked) {
            drop_scc(instruction);
        }
        let other_form = if policy.has(Policy::GLC) { Trait::NoReturn } else { Trait::Returns };
        !(instruction.is(other_form) || policy.has(Policy::SCC) && lacks_scc(instruction))
    }
}

fn drop_scc(instruction: &mut Instruction) {
    let policy = Policy { drops_scc: true, ..Policy::of(instruction) };
    if let Some(operand) = instruction.operand_mut(Field::Cpol) {
        operand.value = Value::Named(Named::Cpol, policy.pack());
    }
}

fn lacks_scc(instruction: &Instruction) -> bool {
    let target = instruction.target;
    instruction.is(Trait::NoScc)
        && target.has(Feature::Gfx90aInsts)
        && !target.has(Feature::Gfx940Insts)
}

/// How far the parser is past `start`. On a line too long to say, errors point at the start.
fn column(parser: &Parser, start: Loc) -> u16 {
    u16::try_from(parser.loc().0 - start.0).unwrap_or(0)
}

fn parse_flags(parser: &mut Parser, start: Loc) -> Result<Policy> {
    let target = parser.target;
    let names = cache_flag_names(parser.mnemonic.family(), target);
    let (mut policy, mut seen) = (Policy::default(), 0);
    loop {
        let (loc, column) = (parser.loc(), column(parser, start));
        let mut bits = (0..names.len()).filter(|&index| !names[index].is_empty());
        let Some((bit, on)) = bits.find_map(|index| Some((1 << index, parser.flag(names[index])?)))
        else {
            return Ok(policy);
        };
        let fault = match bit {
            Policy::DLC if !target.since(Generation::Gfx10) => {
                "dlc modifier is not supported on this GPU"
            }
            Policy::SCC if !target.has(Feature::Gfx90aInsts) => {
                "scc modifier is not supported on this GPU"
            }
            _ if seen & bit != 0 => "duplicate cache policy modifier",
            _ => "",
        };
        if !fault.is_empty() {
            return Err(Error::new(loc, fault));
        }
        seen |= bit;
        policy.bits |= if on { bit } else { 0 };
        if bit == Policy::GLC {
            policy.flag_column = column;
        }
    }
}

/// The four parts may come in any order, each once.
fn parse_hint_and_scope(parser: &mut Parser, start: Loc) -> Result<Policy> {
    let mut policy = Policy::default();
    let (mut has_hint, mut scope, mut nv, mut scale_offset) = (false, None, None, None);
    loop {
        let (before, column) = (parser.mark(), column(parser, start));
        if !has_hint && parser.eat_prefix("th") {
            parse_hint(parser, &mut policy)?;
            has_hint = true;
        } else if nv.is_none()
            && let Some(on) = parser.flag("nv")
        {
            (nv, policy.flag_column) = (Some(on), column);
        } else if scale_offset.is_none()
            && let Some(on) = parser.flag("scale_offset")
        {
            (scale_offset, policy.scale_offset_column) = (Some(on), column);
        } else if scope.is_none() {
            scope = parser.choice("scope", &SCOPES)?;
        }
        if parser.mark() == before {
            break;
        }
    }
    policy.bits |= (scope.unwrap_or(0) as u8) << 3;
    policy.bits |= u8::from(nv == Some(true)) * Policy::NV;
    policy.bits |= u8::from(scale_offset == Some(true)) * Policy::SCALE_OFFSET;
    Ok(policy)
}

fn parse_hint(parser: &mut Parser, policy: &mut Policy) -> Result {
    let loc = parser.loc();
    let name = parser.identifier("expected an identifier")?;
    if name == b"TH_DEFAULT" {
        return Ok(());
    }
    let hint = Access::ALL.into_iter().find_map(|access| {
        let rest = name.strip_prefix(access.prefix().as_bytes())?;
        Some((access, access.hint_named(rest)?))
    });
    let (access, hint) = hint.ok_or_else(|| Error::new(loc, "invalid th value"))?;
    policy.bits |= hint;
    policy.hinted_access = Some(access);
    policy.says_bypass = name.ends_with(b"BYPASS");
    Ok(())
}

fn print_hint_and_scope(policy: Policy, printer: &mut Printer) {
    if policy.has(Policy::SCALE_OFFSET) {
        printer.modifier("scale_offset");
    }
    if policy.hint() != 0 {
        print_hint(policy, printer.prefix("th"));
    }
    if policy.scope() != 0 {
        printer.prefix("scope").text(SCOPES[usize::from(policy.scope())]);
    }
    if policy.has(Policy::NV) {
        printer.modifier("nv");
    }
}

fn print_hint(policy: Policy, printer: &mut Printer) {
    let (access, hint, scope) = (Access::of(printer.instruction), policy.hint(), policy.scope());
    let name = |hint: u8| access.hints()[usize::from(hint)];
    let prefix = access.prefix();
    match access {
        Access::Atomic if policy.has(Policy::CASCADE) => match scope >= Policy::DEVICE {
            true => printer.text(prefix).text(name(hint & !Policy::GLC)),
            false => printer.text(prefix).hex(hint.into()),
        },
        Access::Load | Access::Store if hint == Policy::BYPASS && scope == Policy::SYSTEM => {
            printer.text(prefix).text("BYPASS")
        }
        _ if name(hint).is_empty() => printer.hex(hint.into()),
        _ => printer.text(prefix).text(name(hint)),
    };
}
