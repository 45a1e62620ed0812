//! Finds the statements of a test, which are whatever its lines hold besides comments.

use std::ops::{Deref, Range};

use bstr::ByteSlice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Or the use of a macro, which looks the same.
    Instruction,
    /// Input for the disassembler.
    Bytes,
    /// A directive, label or assignment, or a line in the body of a macro or of metadata.
    Directive,
}

impl Role {
    /// The role of a line that is not in a block.
    pub fn of(code: &[u8]) -> Self {
        let (code, name) = skip_labels(code);
        match code.first() {
            Some(b'0'..=b'9' | b'[') => Self::Bytes,
            Some(first)
                if first.is_ascii_alphabetic()
                    && !code[name..].trim_ascii_start().starts_with(b"=") =>
            {
                Self::Instruction
            }
            _ => Self::Directive,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Statement<'a> {
    /// Counted from 1.
    pub line: usize,
    /// The line up to its comment, indentation included.
    pub text: &'a [u8],
    pub role: Role,
}

/// A test's statements, in order. There is at most one to a line.
#[derive(Debug, Default)]
pub struct Statements<'a> {
    statements: Vec<Statement<'a>>,
    /// At index `n`, what the first `n` lines hold.
    counts: Vec<Counts>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    statements: u32,
    blank_lines: u32,
}

impl<'a> Deref for Statements<'a> {
    type Target = [Statement<'a>];

    fn deref(&self) -> &Self::Target {
        &self.statements
    }
}

impl<'a> Statements<'a> {
    pub fn parse(source: &'a [u8]) -> Self {
        let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source);
        let mut found = Self::default();
        let mut blocks = Blocks::default();
        let (mut in_comment, mut blank_lines) = (false, 0);
        found.counts.push(Counts::default());
        for (text, line) in source.lines().zip(1..) {
            let code = text.trim_ascii_start();
            if in_comment || code.starts_with(b"/*") {
                in_comment = !code.contains_str("*/");
            } else if code.is_empty() {
                blank_lines += 1;
            } else if !matches!(code, [b';' | b'#', ..] | [b'/', b'/', ..]) {
                let text = without_comment(text);
                found.statements.push(Statement { line, text, role: blocks.role(text) });
            }
            found.counts.push(Counts { statements: found.statements.len() as u32, blank_lines });
        }
        found
    }

    pub fn at_line(&self, line: usize) -> Option<usize> {
        self.count_through(line).checked_sub(1).filter(|&last| self[last].line == line)
    }

    /// How many statements stand on `line` or before it.
    pub fn count_through(&self, line: usize) -> usize {
        self.counts_through(line).statements as usize
    }

    fn counts_through(&self, line: usize) -> Counts {
        self.counts.get(line).or(self.counts.last()).copied().unwrap_or_default()
    }

    /// The statements from `index` to the end of its `.amdhsa_kernel` block, if it is in one.
    pub fn rest_of_descriptor(&self, index: usize) -> Range<usize> {
        let is_field = |it: &&Statement| first_word(it.text).starts_with(b".amdhsa_");
        let end = index + self[index..].iter().take_while(is_field).count();
        let is_closed =
            self.get(end).is_some_and(|it| first_word(it.text) == b".end_amdhsa_kernel");
        index..end + usize::from(is_closed)
    }

    pub fn has_blank_between(&self, first: usize, last: usize) -> bool {
        let before = |line: usize| self.counts_through(line.saturating_sub(1)).blank_lines;
        before(first) < before(last)
    }
}

/// Follows the blocks whose lines look like instructions, but print none where they stand.
#[derive(Default)]
pub struct Blocks {
    depth: usize,
}

impl Blocks {
    /// The role of the next line.
    pub fn role(&mut self, line: &[u8]) -> Role {
        let code = line.trim_ascii_start();
        if code.starts_with(b".") {
            match first_word(code) {
                b".macro"
                | b".amdgpu_metadata"
                | b".amdgpu_pal_metadata"
                | b".amd_kernel_code_t" => self.depth += 1,
                b".endm"
                | b".endmacro"
                | b".end_amdgpu_metadata"
                | b".end_amdgpu_pal_metadata"
                | b".end_amd_kernel_code_t" => {
                    self.depth = self.depth.saturating_sub(1);
                }
                _ => {}
            }
        }
        if self.depth > 0 { Role::Directive } else { Role::of(code) }
    }
}

pub fn first_word(text: &[u8]) -> &[u8] {
    text.trim_ascii_start().split(u8::is_ascii_whitespace).next().unwrap_or_default()
}

pub fn without_labels(code: &[u8]) -> &[u8] {
    skip_labels(code).0
}

/// What follows the labels, and the length of the name that it starts with.
fn skip_labels(mut code: &[u8]) -> (&[u8], usize) {
    loop {
        code = code.trim_ascii_start();
        let name = code.iter().take_while(|&&byte| is_name_byte(byte)).count();
        match code[name..].strip_prefix(b":") {
            Some(rest) if name > 0 => code = rest,
            _ => return (code, name),
        }
    }
}

/// The words of `code`: its mnemonic, symbols, registers and numbers.
pub fn names(code: &[u8]) -> impl Iterator<Item = &[u8]> {
    code.split(|&byte| !is_name_byte(byte)).filter(|name| !name.is_empty())
}

/// The numbers on a line of a disassembler's input.
pub fn byte_values(text: &[u8]) -> impl Iterator<Item = u8> {
    let numbers =
        text.split(|byte| !byte.is_ascii_alphanumeric()).filter(|token| !token.is_empty());
    numbers.map(|token| {
        let (digits, radix) = token.strip_prefix(b"0x").map_or((token, 10), |digits| (digits, 16));
        let values = digits.iter().filter_map(|&digit| char::from(digit).to_digit(radix));
        values.fold(0, |value: u32, digit| value.wrapping_mul(radix).wrapping_add(digit)) as u8
    })
}

fn is_name_byte(byte: u8) -> bool {
    // One test without branches: names mix letters, digits and underscores at random.
    byte.is_ascii_alphanumeric() | matches!(byte, b'_' | b'.' | b'$')
}

fn without_comment(line: &[u8]) -> &[u8] {
    let starts_comment = |&at: &usize| {
        let is_quoted = || line[..at].iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        (line[at] != b'/' || line.get(at + 1) == Some(&b'/')) && !is_quoted()
    };
    let end = memchr::memchr3_iter(b';', b'#', b'/', line).take(64).find(starts_comment);
    line[..end.unwrap_or(line.len())].trim_ascii_end()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_statements_from_comments() {
        let source = "\u{feff}// a\r\n  v_a 4/2 ; b\r\n/* c\nv_b */\nx = 1\n.ascii \"d;\"\nl: 0x00 # e\nl: v_c";
        let found: Vec<_> = Statements::parse(source.as_bytes())
            .iter()
            .map(|s| (s.line, s.text.to_str().unwrap(), s.role))
            .collect();
        assert_eq!(
            found,
            [
                (2, "  v_a 4/2", Role::Instruction),
                (5, "x = 1", Role::Directive),
                (6, ".ascii \"d;\"", Role::Directive),
                (7, "l: 0x00", Role::Bytes),
                (8, "l: v_c", Role::Instruction),
            ]
        );
    }
}
