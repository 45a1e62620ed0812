//! An instruction's text, cut into words that can be changed one at a time.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub mnemonic: String,
    pub operands: Vec<Operand>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operand {
    pub text: String,
    /// A comma comes before it or after it. Without one it is a modifier, or the only operand.
    pub is_listed: bool,
    has_comma: bool,
}

impl Operand {
    pub fn modifier(text: String) -> Self {
        Self { text, is_listed: false, has_comma: false }
    }

    /// An operand for the middle of the list.
    pub fn listed(text: String) -> Self {
        Self { text, is_listed: true, has_comma: true }
    }
}

impl Statement {
    pub fn parse(text: &str) -> Self {
        let mut depth = 0;
        let words = text.split(|c: char| {
            depth += i32::from("[(".contains(c)) - i32::from("])".contains(c));
            depth <= 0 && c.is_whitespace()
        });
        let mut words = words.filter(|word| !word.is_empty());
        let mnemonic = words.next().unwrap_or_default().into();
        let mut follows_comma = true;
        let operand = |word: &str| {
            let has_comma = word.ends_with(',');
            let is_listed = std::mem::replace(&mut follows_comma, has_comma) || has_comma;
            Operand { text: word.trim_end_matches(',').into(), is_listed, has_comma }
        };
        Self { mnemonic, operands: words.map(operand).collect() }
    }

    /// Takes an operand out, and with it the comma that is then left over.
    pub fn remove(&mut self, index: usize) {
        let removed = self.operands.remove(index);
        if let Some(before) = index.checked_sub(1).filter(|_| removed.is_listed) {
            self.operands[before].has_comma &= removed.has_comma;
        }
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.mnemonic)?;
        for Operand { text, has_comma, .. } in &self.operands {
            write!(f, " {text}{}", if *has_comma { "," } else { "" })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_keep_an_operand_whole() {
        let text = "image_load v0, [v1, v2], s[0:7] dmask:0x1 offset:swizzle(SWAP, 1)";
        let mut statement = Statement::parse(text);
        assert_eq!(statement.to_string(), text);
        let listed: Vec<_> = statement.operands.iter().map(|it| it.is_listed).collect();
        assert_eq!(listed, [true, true, true, false, false]);
        statement.remove(4);
        statement.remove(2);
        assert_eq!(statement.to_string(), "image_load v0, [v1, v2] dmask:0x1");
    }
}
