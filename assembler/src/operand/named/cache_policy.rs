//! How a memory access treats the caches: `glc slc dlc`, `sc0 nt sc1`, or from gfx12 `th:` and
//! `scope:`. All of a policy's words make one operand.

use super::Syntax;
use crate::diagnostic::{Expected, OperandError};
use crate::isa::{Family, Field, Named, Slot, Trait};
use crate::model::{Access, CachePolicy, Code, Instruction, Operand};
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result};
use crate::target::{Feature, Target};

pub(crate) static CPOL: PolicySyntax = PolicySyntax { may_return: true };
pub(crate) static CPOL_NO_RETURN: PolicySyntax = PolicySyntax { may_return: false };

pub(crate) struct PolicySyntax {
    /// Whether `glc` fits.
    may_return: bool,
}

impl Access {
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
            (Self::Atomic, b"RT_RETURN") => Some(CachePolicy::GLC),
            (Self::Load | Self::Store, b"BYPASS") => Some(CachePolicy::BYPASS),
            _ => Some(self.hints().iter().position(is_named)? as u8),
        }
    }
}

const SCOPES: [&str; 4] = ["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];
const FILL_SIZES: [&str; 4] = ["CFS_256B", "CFS_128B", "CFS_64B", "CFS_32B"];

/// The names of the bits before gfx12, from the lowest up. gfx942 renames them for vector memory.
pub(crate) fn cache_flag_names(family: Family, target: &Target) -> [&'static str; 4] {
    if target.has(Feature::ScopedCacheFlags) && family != Family::Smem {
        ["sc0", "nt", "", "sc1"]
    } else {
        ["glc", "slc", "dlc", "scc"]
    }
}

impl PolicySyntax {
    fn allows(&self, policy: CachePolicy) -> bool {
        self.may_return || !policy.has(CachePolicy::GLC)
    }
}

impl Syntax for PolicySyntax {
    type Value = CachePolicy;

    fn parse(&self, parser: &mut Parser) -> Result<Option<CachePolicy>> {
        let start = parser.loc();
        let policy = if parser.target.has(Feature::TemporalHints) {
            parse_hint_and_scope(parser)?
        } else {
            parse_flags(parser)?
        };
        Ok((parser.loc() != start).then_some(policy))
    }

    fn print(&self, policy: CachePolicy, printer: &mut Printer) {
        if printer.target.has(Feature::TemporalHints) {
            return print_hint_and_scope(policy, printer);
        }
        let names = cache_flag_names(printer.instruction().family(), printer.target);
        // Older GPUs ignore the bit of `scc`.
        let known = 3 + usize::from(printer.target.has(Feature::SystemLevelCoherence));
        for (index, name) in names[..known].iter().enumerate() {
            if policy.has(1 << index) {
                printer.modifier(name);
            }
        }
    }

    fn accepts(&self, _own: Named, operand: &Operand) -> bool {
        operand.get().is_some_and(|policy| self.allows(policy))
    }

    fn decode(&self, code: u32, _slot: &Slot, target: &Target) -> Option<CachePolicy> {
        let mut policy = CachePolicy::from_code(code);
        if !target.has(Feature::CacheFillSize) {
            policy.fill_size = 0;
        }
        self.allows(policy).then_some(policy)
    }

    fn after_match(&self, instruction: &mut Instruction) {
        if has_no_scc_bit(instruction) {
            drop_scc(instruction);
        }
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        let policy: CachePolicy = instruction.value(Field::Cpol);
        if instruction.is(Trait::Unpacked) {
            drop_scc(instruction);
        }
        // Prefetches and probes have no bit for `scale_offset`.
        if instruction.shape.position(Field::Count).is_some() {
            let bits = policy.bits & !CachePolicy::SCALE_OFFSET;
            instruction.set(Field::Cpol, CachePolicy { bits, ..policy });
        }
        let other_form =
            if policy.has(CachePolicy::GLC) { Trait::NoReturn } else { Trait::Returns };
        !(instruction.is(other_form) || policy.has(CachePolicy::SCC) && has_no_scc_bit(instruction))
    }
}

fn drop_scc(instruction: &mut Instruction) {
    let policy = CachePolicy { drops_scc: true, ..instruction.value(Field::Cpol) };
    instruction.set(Field::Cpol, policy);
}

fn has_no_scc_bit(instruction: &Instruction) -> bool {
    instruction.is(Trait::NoScc) && instruction.target.has(Feature::SccIsPartial)
}

fn parse_flags(parser: &mut Parser) -> Result<CachePolicy> {
    let target = parser.target;
    let names = cache_flag_names(parser.family().unwrap_or(Family::Mubuf), target);
    let (mut policy, mut seen) = (CachePolicy::default(), 0);
    loop {
        let loc = parser.loc();
        let mut bits = (0..names.len()).filter(|&index| !names[index].is_empty());
        let Some((bit, on)) =
            bits.find_map(|index| Some((1_u8 << index, parser.flag(names[index])?)))
        else {
            return Ok(policy);
        };
        let exists = match bit {
            CachePolicy::DLC => target.has(Feature::DeviceLevelCoherence),
            CachePolicy::SCC => target.has(Feature::SystemLevelCoherence),
            _ => true,
        };
        if !exists {
            return Err(Error::new(
                loc,
                OperandError::UnsupportedModifier(names[bit.ilog2() as usize]),
            ));
        }
        if seen & bit != 0 {
            return Err(Error::new(loc, OperandError::DuplicateCachePolicy));
        }
        seen |= bit;
        policy.bits |= if on { bit } else { 0 };
        if bit == CachePolicy::GLC {
            policy.glc_or_nv_loc = loc;
        }
    }
}

/// The five parts may come in any order, each once.
fn parse_hint_and_scope(parser: &mut Parser) -> Result<CachePolicy> {
    let mut policy = CachePolicy::default();
    let (mut has_hint, mut scope, mut nv, mut scale_offset) = (false, None, None, None);
    let mut fill_size = None;
    loop {
        let (before, loc) = (parser.mark(), parser.loc());
        if !has_hint && parser.eat_prefix("th") {
            parse_hint(parser, &mut policy)?;
            has_hint = true;
        } else if nv.is_none()
            && let Some(on) = parser.flag("nv")
        {
            (nv, policy.glc_or_nv_loc) = (Some(on), loc);
        } else if scale_offset.is_none()
            && let Some(on) = parser.flag("scale_offset")
        {
            scale_offset = Some(on);
        } else if fill_size.is_none()
            && parser.target.has(Feature::CachePolicyHasFillSize)
            && let Some(size) = parser.choice("cfs", &FILL_SIZES)?
        {
            fill_size = Some(size);
        } else if scope.is_none() {
            scope = parser.choice("scope", &SCOPES)?;
        }
        if parser.mark() == before {
            break;
        }
    }
    policy.fill_size = fill_size.unwrap_or(0) as u8;
    policy.bits |= (scope.unwrap_or(0) as u8) << 3;
    policy.bits |= u8::from(nv == Some(true)) * CachePolicy::NV;
    policy.bits |= u8::from(scale_offset == Some(true)) * CachePolicy::SCALE_OFFSET;
    Ok(policy)
}

fn parse_hint(parser: &mut Parser, policy: &mut CachePolicy) -> Result {
    let loc = parser.loc();
    let name = parser.identifier(Expected::Identifier)?;
    if name == b"TH_DEFAULT" {
        return Ok(());
    }
    let hint = Access::ALL.into_iter().find_map(|access| {
        let rest = name.strip_prefix(access.prefix().as_bytes())?;
        Some((access, access.hint_named(rest)?))
    });
    let (access, hint) = hint.ok_or_else(|| Error::new(loc, OperandError::InvalidChoice("th")))?;
    policy.bits |= hint;
    policy.hinted_access = Some(access);
    policy.says_bypass = name.ends_with(b"BYPASS");
    Ok(())
}

fn print_hint_and_scope(policy: CachePolicy, printer: &mut Printer) {
    if policy.has(CachePolicy::SCALE_OFFSET) {
        printer.modifier("scale_offset");
    }
    if policy.hint() != 0 {
        print_hint(policy, printer.prefix("th"));
    }
    if policy.scope() != 0 {
        printer.prefix("scope").text(SCOPES[usize::from(policy.scope())]);
    }
    if policy.has(CachePolicy::NV) {
        printer.modifier("nv");
    }
    if policy.fill_size != 0 && printer.target.has(Feature::CacheFillSize) {
        printer.prefix("cfs").text(FILL_SIZES[usize::from(policy.fill_size)]);
    }
}

fn print_hint(policy: CachePolicy, printer: &mut Printer) {
    let (access, hint, scope) = (printer.instruction().access(), policy.hint(), policy.scope());
    let name = |hint: u8| access.hints()[usize::from(hint)];
    let prefix = access.prefix();
    match access {
        Access::Atomic if policy.has(CachePolicy::CASCADE) => {
            if scope >= CachePolicy::DEVICE_SCOPE {
                printer.text(prefix).text(name(hint & !CachePolicy::GLC))
            } else {
                printer.text(prefix).hex(hint.into())
            }
        }
        Access::Load | Access::Store
            if hint == CachePolicy::BYPASS && scope == CachePolicy::SYSTEM_SCOPE =>
        {
            printer.text(prefix).text("BYPASS")
        }
        _ if name(hint).is_empty() => printer.hex(hint.into()),
        _ => printer.text(prefix).text(name(hint)),
    };
}
