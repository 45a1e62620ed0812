//! Cuts a statement into operands, and reduces each to what mismatches with one cause share.

/// The [`shape`] of every operand that has arithmetic in it.
pub const EXPRESSION: &str = "EXPR";

/// The mnemonic, operands and modifiers of `text`. Brackets keep their contents together.
pub fn split(text: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(is_separator);
        let Some(next) = rest.chars().next() else {
            return words;
        };
        let (word, after) = rest.split_at(first(rest).len().max(next.len_utf8()));
        words.push(word);
        rest = after;
    }
}

/// The operand that `text` starts with. It also ends at a bracket that was opened before it.
pub fn first(text: &str) -> &str {
    let mut depth = 0;
    let end = text.find(|c| {
        depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        depth < 0 || depth == 0 && is_separator(c)
    });
    &text[..end.unwrap_or(text.len())]
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// An operand with `N` for each number and no sign, so that `v1.l` and `-|v255.l|` are alike.
pub fn shape(operand: &str) -> String {
    let (operand, comment) =
        operand.split_once("/*").map_or((operand, ""), |(code, _)| (code, "/*…*/"));
    let is_regex = operand.contains("{{");
    if !is_regex && (operand.contains(['&', '+', '*', '~']) || operand.contains("<<")) {
        return EXPRESSION.into();
    }
    let mut shape = String::new();
    for part in operand.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
        let word = part.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            shape.push('N');
        } else if stem != word && matches!(stem, "v" | "s" | "a" | "ttmp" | "attr") {
            shape.extend([stem, "N"]);
        } else {
            shape.push_str(word);
        }
        shape.push_str(&part[word.len()..]);
    }
    match shape.trim_matches(['-', '|']) {
        "" => shape,
        bare => format!("{bare}{comment}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_keep_an_operand_whole() {
        assert_eq!(split("a [v1, v2],hwreg(A, 1) ) b"), ["a", "[v1, v2]", "hwreg(A, 1)", ")", "b"]);
        assert_eq!(first("MODE), s0"), "MODE");
    }
}
