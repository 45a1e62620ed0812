//! What every operand's printer works with.

use crate::model::{File, Half, Instruction, Register};
use crate::syntax::Symbols;
use crate::target::Target;

/// An instruction's text in the making.
pub(crate) struct Printer<'p> {
    pub out: &'p mut Vec<u8>,
    instruction: &'p Instruction<'p>,
    has_read_instruction: bool,
    pub target: &'p Target,
    pub symbols: &'p Symbols,
}

/// Appends the start of a block. Copying all of it takes no call and no branch on the length.
#[inline]
pub(crate) fn append_part<const N: usize>(block: &[u8; N], length: usize, out: &mut Vec<u8>) {
    let end = out.len() + length;
    out.extend_from_slice(block);
    out.truncate(end);
}

/// The digits of the numbers that registers and most fields have, with their count in the last byte.
static SMALL_NUMBERS: [[u8; 4]; 512] = {
    let mut table = [[0; 4]; 512];
    let mut number = 0;
    while number < table.len() {
        let digits = 1 + (number >= 10) as usize + (number >= 100) as usize;
        let (mut place, mut rest) = (digits, number);
        while place > 0 {
            place -= 1;
            table[number][place] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        table[number][3] = digits as u8;
        number += 1;
    }
    table
};

#[inline]
pub(super) fn append_decimal(number: i64, out: &mut Vec<u8>) {
    match SMALL_NUMBERS.get(number as usize) {
        Some(digits) => append_part(digits, digits[3].into(), out),
        None => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}

impl<'p> Printer<'p> {
    #[inline]
    pub fn new(instruction: &'p Instruction, symbols: &'p Symbols, out: &'p mut Vec<u8>) -> Self {
        Self { out, instruction, has_read_instruction: false, target: instruction.target, symbols }
    }

    /// For an operand whose text depends on more than its own value and the target.
    #[inline]
    pub fn instruction(&mut self) -> &'p Instruction<'p> {
        self.has_read_instruction = true;
        self.instruction
    }

    /// Whether the text so far holds for this instruction only.
    pub fn has_read_instruction(&self) -> bool {
        self.has_read_instruction
    }

    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.out.extend_from_slice(text.as_bytes());
        self
    }

    #[inline]
    pub fn decimal(&mut self, number: i64) -> &mut Self {
        append_decimal(number, self.out);
        self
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

    pub fn signed_hex(&mut self, number: i64) -> &mut Self {
        self.text(if number < 0 { "-" } else { "" }).hex(number.unsigned_abs())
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
            self.out.push(if index == 0 { b'[' } else { b',' });
            self.decimal(number);
        }
        self.text("]")
    }
}

impl Register {
    #[cold]
    fn print_with_vcc(self, out: &mut Vec<u8>) {
        let names = (u32::from(self.index)..self.end()).map(|index| {
            match index.checked_sub(self.file.size()) {
                None => format!("s{index}"),
                Some(0) => "vcc_lo".into(),
                Some(_) => "vcc_hi".into(),
            }
        });
        out.extend(format!("[{}]", names.collect::<Vec<_>>().join(",")).bytes());
    }

    /// Most registers are single VGPRs, and for those a call would cost more than the work.
    #[inline(always)]
    pub fn print(self, out: &mut Vec<u8>) {
        if self.file == File::Vgpr && self.dwords == 1 && self.half.is_none() {
            out.push(b'v');
            append_decimal(self.index.into(), out);
        } else {
            self.print_any(out);
        }
    }

    fn print_any(self, out: &mut Vec<u8>) {
        match self.file {
            File::Vgpr => out.push(b'v'),
            File::Sgpr if self.reaches_vcc() => return self.print_with_vcc(out),
            File::Sgpr => out.push(b's'),
            File::Agpr => out.push(b'a'),
            File::Ttmp => out.extend_from_slice(b"ttmp"),
            File::Special(special) => {
                out.extend_from_slice(special.name().as_bytes());
                if special.is_pair() && (self.dwords == 1 || special.is_halves_only()) {
                    out.extend_from_slice(if self.index == 0 { b"_lo" } else { b"_hi" });
                }
                return;
            }
        }
        if self.dwords == 1 {
            append_decimal(self.index.into(), out);
        } else {
            out.push(b'[');
            append_decimal(self.index.into(), out);
            out.push(b':');
            append_decimal((self.end() - 1).into(), out);
            out.push(b']');
        }
        match self.half {
            Some(Half::Low) => out.extend_from_slice(b".l"),
            Some(Half::High) => out.extend_from_slice(b".h"),
            None => {}
        }
    }
}
