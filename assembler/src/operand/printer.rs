//! What every operand's printer works with.

use crate::instruction::Instruction;
use crate::syntax::Symbols;
use crate::target::Target;

/// An instruction's text in the making.
pub(crate) struct Printer<'p> {
    pub out: &'p mut Vec<u8>,
    pub instruction: &'p Instruction<'p>,
    pub target: &'p Target,
    pub symbols: &'p Symbols,
}

impl Printer<'_> {
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.out.extend_from_slice(text.as_bytes());
        self
    }

    #[inline]
    pub fn decimal(&mut self, number: i64) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    /// Writes `0x` and the digits.
    #[inline]
    pub fn hex(&mut self, number: u64) -> &mut Self {
        let digits = (number | 1).ilog2() / 4 + 1;
        self.text("0x");
        self.out.extend(
            (0..digits)
                .rev()
                .map(|digit| b"0123456789abcdef"[(number >> (digit * 4)) as usize & 0xf]),
        );
        self
    }

    /// Starts a modifier: a space and its name.
    #[inline]
    pub fn modifier(&mut self, name: &str) -> &mut Self {
        self.text(" ").text(name)
    }

    /// Starts a modifier with a value: a space, its name and a colon.
    #[inline]
    pub fn prefix(&mut self, name: &str) -> &mut Self {
        self.modifier(name).text(":")
    }

    /// Writes `[1,2,3]`.
    pub fn list(&mut self, numbers: impl IntoIterator<Item = i64>) -> &mut Self {
        for (index, number) in numbers.into_iter().enumerate() {
            self.text(if index == 0 { "[" } else { "," })
                .decimal(number);
        }
        self.text("]")
    }
}
