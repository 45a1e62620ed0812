//! The types of operands, such as `f32`, `b128` or `b32x2-5`.

/// The types of constants, with their sizes in bits.
const ELEMENTS: [(&str, u32); 13] = [
    ("b16", 16),
    ("f16", 16),
    ("bf16", 16),
    ("b32", 32),
    ("f32", 32),
    ("v2b16", 32),
    ("v2f16", 32),
    ("v2bf16", 32),
    ("splat", 32),
    ("b64", 64),
    ("f64", 64),
    ("v2b32", 64),
    ("v2f32", 64),
];

/// Whether a type is of some kind.
type IsOfKind = fn(Type) -> bool;

/// What a condition such as `$a:float` can ask of a type.
const KINDS: [(&str, IsOfKind); 6] = [
    ("float", |it| it.element.contains('f') || it.element == "splat"),
    ("packed", |it| it.element.starts_with("v2") || it.element == "splat"),
    ("wide", |it| it.bits() > 32),
    ("16-bit", |it| it.bits() == 16),
    ("32-bit", |it| it.bits() == 32),
    ("64-bit", |it| it.bits() == 64),
];

/// The test that a word such as `float` stands for.
pub fn kind(name: &str) -> Option<IsOfKind> {
    KINDS.iter().find(|(known, _)| *known == name).map(|(_, test)| *test)
}

#[derive(Clone, Copy)]
pub struct Type {
    /// The type of a constant in this operand.
    pub element: &'static str,
    element_bits: u32,
    /// Bit `n - 1` is set if a register of `n` dwords fits.
    pub widths: u32,
}

impl Type {
    /// Reads `f32`, a tuple `f32x4` or `b128`, or a choice of lengths such as `b32x2-5/8`.
    pub fn read(text: &str) -> Option<Self> {
        let (element, counts) = text.split_once('x').unwrap_or((text, "1"));
        let width = |bits: u32| (1..=1024).contains(&bits).then(|| 1u32 << (bits.div_ceil(32) - 1));
        let Some(&(element, element_bits)) = ELEMENTS.iter().find(|(name, _)| *name == element)
        else {
            let widths = width(text.strip_prefix('b')?.parse().ok()?)?;
            return Some(Self { element: "b32", element_bits: 32, widths });
        };
        let mut widths = 0;
        for range in counts.split('/') {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let read = |count: &str| width(element_bits.checked_mul(count.parse().ok()?)?);
            let (first, last) = (read(first)?, read(last)?);
            widths |= last.checked_sub(first)? | last;
        }
        Some(Self { element, element_bits, widths })
    }

    /// The last type among words joined by dots.
    pub fn find(text: &str) -> Option<Self> {
        text.rsplit('.').find_map(Self::read)
    }

    /// The size of the smallest operand that fits.
    fn bits(self) -> u32 {
        if self.widths == 1 { self.element_bits } else { 32 * (self.widths.trailing_zeros() + 1) }
    }
}

#[cfg(test)]
mod tests {
    use super::{KINDS, Type};

    #[test]
    fn types_give_register_widths() {
        let read = |text| Type::read(text).map(|it| (it.element, it.widths));
        assert_eq!(read("f16"), Some(("f16", 0b1)));
        assert_eq!(read("f16x8"), Some(("f16", 0b1000)));
        assert_eq!(read("b96"), Some(("b32", 0b100)));
        assert_eq!(read("b32x2-4/8"), Some(("b32", 0b1000_1110)));
        assert_eq!(read("vgpr"), None);
        assert_eq!(read("b2048"), None);
    }

    #[test]
    fn types_are_of_kinds() {
        let kinds = |text| {
            let holding = KINDS.iter().filter(|(_, test)| Type::find(text).is_some_and(test));
            holding.map(|(name, _)| *name).collect::<Vec<_>>()
        };
        assert_eq!(kinds("b16.plain"), ["16-bit"]);
        assert_eq!(kinds("v2f32"), ["float", "packed", "wide", "64-bit"]);
        assert_eq!(kinds("splat"), ["float", "packed", "32-bit"]);
    }
}
