//! Gives every fragment its offset, and every tail its bytes.

use std::borrow::Cow;

use gimli::leb128::write::Leb128;

use super::{Contents, Fragment, Object, Pattern, Tail};
use crate::program::limits;
use crate::syntax::{Definition, Error, Layout, Loc, Place, Relocatable, Symbols, Value};

const NO_OP: Pattern = Pattern { value: 0xbf80_0000, size: 4 };

/// The branch offset, in dwords, that gfx10.1 does not carry out correctly.
const FAULTY_BRANCH_OFFSET: i64 = 0x3f;

/// How many fragments may be visited before the layout is taken not to settle.
const MAX_VISITS: usize = 20_000_000;

impl Layout for Object {
    fn distance(&self, from: Place, to: Place) -> Option<i64> {
        let is_known =
            from.section == to.section && (self.is_laid_out || from.fragment == to.fragment);
        is_known.then(|| self.offset(to).wrapping_sub(self.offset(from)) as i64)
    }
}

impl Object {
    /// From the start of its section.
    pub(super) fn offset(&self, place: Place) -> u64 {
        let fragment = &self.sections[place.section as usize].fragments[place.fragment as usize];
        fragment.offset.wrapping_add(place.offset)
    }

    /// The offset in `section` that `value` stands for. A constant is an offset as it is.
    pub(super) fn offset_in(
        &self,
        section: u32,
        value: Relocatable,
        symbols: &Symbols,
    ) -> Option<i64> {
        let base = match value.added.map(|id| symbols[id].definition) {
            _ if value.subtracted.is_some() => return None,
            None => 0,
            Some(Definition::Label(place)) if place.section == section => self.offset(place),
            Some(_) => return None,
        };
        Some(value.constant.wrapping_add(base as i64))
    }

    /// Evaluates the tails with the offsets as they are, and moves the fragments, until no tail
    /// changes. Only what is wrong then is an error.
    pub fn lay_out(&mut self, symbols: &Symbols) -> Vec<Error> {
        self.is_laid_out = true;
        for _ in 0..(MAX_VISITS / (self.tails + self.sections.len())).min(10_000) {
            (0..self.sections.len()).for_each(|section| self.place_fragments(section, symbols));
            let (mut errors, mut changes) = (Vec::new(), Vec::new());
            for (section, contents) in self.sections.iter().enumerate() {
                for (index, fragment) in contents.fragments.iter().enumerate() {
                    let Some((tail, loc)) = fragment.tail else {
                        continue;
                    };
                    match self.evaluate_tail(tail, fragment, section as u32, symbols) {
                        Ok(value) if value != fragment.tail_value => {
                            changes.push((section, index, value))
                        }
                        Ok(_) => errors
                            .extend(fragment.tail_problem(tail).map(|why| Error::new(loc, why))),
                        Err(why) => errors.push(Error::new(loc, why.into_owned())),
                    }
                }
            }
            if changes.is_empty() {
                self.sections.iter_mut().for_each(Contents::take_preferred_alignment);
                errors.extend(self.size_problem());
                return errors;
            }
            for (section, index, value) in changes {
                self.sections[section].fragments[index].tail_value = value;
            }
        }
        vec![Error::new(
            Loc::UNKNOWN,
            "the sizes of fills and paddings depend on each other and do not settle",
        )]
    }

    fn place_fragments(&mut self, section: usize, symbols: &Symbols) {
        let order: Vec<_> =
            self.sections[section].subsections.values().flatten().copied().collect();
        let mut offset = 0;
        for index in order.into_iter().map(|index| index as usize) {
            self.sections[section].fragments[index].offset = offset;
            let fragment = &self.sections[section].fragments[index];
            // These mostly look back, as in `. = . + 4`, so that a chain of them settles at once.
            let value = match fragment.tail {
                Some((tail @ (Tail::Origin { .. } | Tail::Fill { .. }), _)) => {
                    self.evaluate_tail(tail, fragment, section as u32, symbols).ok()
                }
                _ => None,
            };
            let fragment = &mut self.sections[section].fragments[index];
            fragment.tail_value = value.unwrap_or(fragment.tail_value);
            fragment.tail_size = fragment.tail.map_or(0, |(tail, _)| fragment.size_of(tail));
            offset = fragment.end().saturating_add(fragment.tail_size);
        }
        self.sections[section].size = offset;
    }

    fn evaluate_tail(
        &self,
        tail: Tail,
        fragment: &Fragment,
        section: u32,
        symbols: &Symbols,
    ) -> Result<i64, Cow<'static, str>> {
        let evaluate = |value: Value| symbols.evaluate(value, Some(self)).ok();
        let absolute = |value| evaluate(value)?.absolute();
        let offset = |value| self.offset_in(section, evaluate(value)?, symbols);
        let value = match tail {
            Tail::Align { .. } => Ok(0),
            Tail::PreferredAlign { most, end, .. } => match symbols[end].definition {
                Definition::Label(place) if place.section == section => {
                    let start = fragment.end().saturating_add(fragment.tail_size);
                    let size = self.offset(place).saturating_sub(start).min(most);
                    Ok(size.next_power_of_two().ilog2().into())
                }
                _ => {
                    let name = symbols[end].display_name();
                    let why =
                        format!(".prefalign end symbol '{name}' must be in the current section");
                    return Err(why.into());
                }
            },
            Tail::Fill { count, .. } => {
                absolute(count).ok_or("expected assembly-time absolute expression")
            }
            Tail::Origin { offset: value, .. } => {
                offset(value).ok_or("expected assembly-time absolute expression")
            }
            Tail::Leb128 { value, is_signed: true } => {
                absolute(value).ok_or(".sleb128 expression is not absolute")
            }
            Tail::Leb128 { value, .. } => {
                absolute(value).ok_or(".uleb128 expression is not absolute")
            }
            // Padding is never taken back, so that the layout settles. A target that only the
            // linker knows may be at the faulty offset.
            Tail::BranchPadding { target } => {
                let is_faulty = |offset: i64| {
                    offset.wrapping_sub(fragment.end() as i64) / 4 == FAULTY_BRANCH_OFFSET
                };
                let is_local = evaluate(target)
                    .and_then(|it| it.added)
                    .is_some_and(|id| self.symbols.is_local(id));
                Ok((fragment.tail_value != 0 || !is_local || offset(target).is_none_or(is_faulty))
                    .into())
            }
        };
        value.map_err(Cow::Borrowed)
    }

    fn size_problem(&self) -> Option<Error> {
        let stored = self.sections.iter().filter(|contents| !contents.is_virtual);
        let size =
            stored.fold(0u64, |sum, it| sum.saturating_add(it.size).saturating_add(it.alignment));
        let is_too_large = size > limits::OUTPUT_BYTES as u64
            || self.sections.iter().any(|it| it.size == u64::MAX);
        is_too_large
            .then(|| Error::new(Loc::UNKNOWN, limits::exceeded("the object", limits::OUTPUT_BYTES)))
    }
}

impl Contents {
    fn take_preferred_alignment(&mut self) {
        for fragment in &self.fragments {
            if let Some((Tail::PreferredAlign { .. }, _)) = fragment.tail {
                self.alignment = self.alignment.max(1 << fragment.tail_value);
            }
        }
    }

    /// Takes the section's bytes out of its fragments, which keep their offsets.
    pub(super) fn take_bytes(&mut self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(if self.is_virtual { 0 } else { self.size as usize });
        for &index in self.subsections.values().flatten().filter(|_| !self.is_virtual) {
            let fragment = &mut self.fragments[index as usize];
            bytes.extend_from_slice(&std::mem::take(&mut fragment.bytes));
            fragment.write_tail(&mut bytes);
        }
        bytes
    }
}

impl Fragment {
    /// Where the tail starts.
    fn end(&self) -> u64 {
        self.offset.saturating_add(self.size)
    }

    fn leb128(&self, is_signed: bool) -> Leb128 {
        if is_signed {
            Leb128::signed(self.tail_value)
        } else {
            Leb128::unsigned(self.tail_value as u64)
        }
    }

    fn size_of(&self, tail: Tail) -> u64 {
        let value = self.tail_value.max(0) as u64;
        match tail {
            Tail::Align { alignment, max_padding, .. } => {
                let padding = self.end().wrapping_neg() % alignment;
                if max_padding.is_some_and(|max_padding| padding > max_padding) {
                    0
                } else {
                    padding
                }
            }
            Tail::PreferredAlign { .. } => self.end().wrapping_neg() % (1 << value),
            Tail::Fill { pattern, .. } => value.saturating_mul(pattern.size.into()),
            Tail::Origin { .. } => value.saturating_sub(self.end()),
            Tail::Leb128 { is_signed, .. } => {
                self.tail_size.max(self.leb128(is_signed).len() as u64)
            }
            Tail::BranchPadding { .. } => value * u64::from(NO_OP.size),
        }
    }

    fn tail_problem(&self, tail: Tail) -> Option<String> {
        let (value, end) = (self.tail_value, self.end());
        match tail {
            Tail::Align { fill: Some(Pattern { size, .. }), .. }
                if !self.tail_size.is_multiple_of(size.into()) =>
            {
                let padding = self.tail_size;
                Some(format!(
                    "undefined .align directive, value size '{size}' is not a divisor of padding size '{padding}'"
                ))
            }
            Tail::Fill { .. } if value < 0 => Some("invalid number of bytes".to_owned()),
            Tail::Origin { .. } if value < end as i64 => {
                Some(format!("invalid .org offset '{value}' (at offset '{end}')"))
            }
            _ => None,
        }
    }

    fn write_tail(&self, out: &mut Vec<u8>) {
        let length = self.tail_size as usize;
        match self.tail.map(|(tail, _)| tail) {
            None => {}
            Some(
                Tail::Align { fill: Some(pattern), .. }
                | Tail::PreferredAlign { fill: Some(pattern), .. }
                | Tail::Fill { pattern, .. },
            ) => pattern.repeat(length, out),
            Some(Tail::Align { .. } | Tail::PreferredAlign { .. } | Tail::BranchPadding { .. }) => {
                let odd = length % usize::from(NO_OP.size);
                out.resize(out.len() + odd, 0);
                NO_OP.repeat(length - odd, out);
            }
            Some(Tail::Origin { byte, .. }) => out.resize(out.len() + length, byte),
            Some(Tail::Leb128 { is_signed, .. }) => {
                // A number that has shrunk keeps its length, with digits that add nothing.
                let sign = if is_signed && self.tail_value < 0 { 0x7f } else { 0 };
                let digits = self.leb128(is_signed);
                let digits = digits.bytes().iter().copied().chain(std::iter::repeat(sign));
                out.extend(
                    (1..=length)
                        .zip(digits)
                        .map(|(count, digit)| digit | u8::from(count < length) << 7),
                );
            }
        }
    }
}
