//! Turns what only LLVM's laxer reader takes for YAML into YAML.
//!
//! LLVM looks at no indentation inside brackets or quotes, passes over spare commas there, and
//! takes a tab for indentation unless a plain scalar comes before it. Lines keep their numbers.

use std::iter::Peekable;
use std::str::Chars;

pub(super) fn repaired(text: &str) -> String {
    let mut repair = Repair {
        rest: text.chars().peekable(),
        out: String::new(),
        depth: 0,
        owed_lines: 0,
        indent: 0,
        last: '\n',
        is_in_plain: false,
        follows_plain: false,
    };
    repair.indentation();
    while let Some(next) = repair.rest.next() {
        repair.take(next);
    }
    repair.out
}

struct Repair<'a> {
    rest: Peekable<Chars<'a>>,
    out: String,
    /// How many brackets are open.
    depth: usize,
    /// How many lines have been joined to the current one.
    owed_lines: usize,
    /// That of the current line.
    indent: usize,
    /// The last character of a token.
    last: char,
    /// Whether a plain scalar is open, in which quotes and opening brackets are text.
    is_in_plain: bool,
    /// Whether the last token was a plain scalar.
    follows_plain: bool,
}

impl Repair<'_> {
    fn take(&mut self, next: char) {
        let is_in_flow = self.depth > 0;
        let is_before_blank = self.rest.peek().is_none_or(char::is_ascii_whitespace);
        match next {
            '\n' if is_in_flow => return self.join_line(),
            '\n' => return self.end_line(),
            ' ' | '\t' | '\r' => return self.out.push(next),
            '#' if !self.is_in_plain || self.out.ends_with([' ', '\t']) => {
                while self.rest.next_if(|&it| it != '\n').is_some() {}
                return;
            }
            ',' if is_in_flow && matches!(self.last, ',' | '[' | '{') => return,
            _ => self.out.push(next),
        }
        let is_indicator = match next {
            ':' => is_before_blank || (is_in_flow && !self.is_in_plain),
            ',' | ']' | '}' => is_in_flow,
            '-' | '?' => is_before_blank && !self.is_in_plain,
            '[' | '{' | '"' | '\'' | '!' | '&' | '|' | '>' => !self.is_in_plain,
            _ => false,
        };
        (self.last, self.is_in_plain, self.follows_plain) = (next, !is_indicator, !is_indicator);
        match next {
            _ if !is_indicator => {}
            '[' | '{' => self.depth += 1,
            ']' | '}' => self.depth -= 1,
            '"' | '\'' => self.quoted(next),
            '!' | '&' => self.copy_while(|it| !it.is_ascii_whitespace()),
            '|' | '>' => self.block_scalar(),
            _ => {}
        }
    }

    fn copy_while(&mut self, wanted: impl Fn(char) -> bool) {
        self.out.extend(std::iter::from_fn(|| self.rest.next_if(|&it| wanted(it))));
    }

    fn join_line(&mut self) {
        self.out.truncate(self.out.trim_end_matches([' ', '\t', '\r']).len());
        self.out.push(' ');
        while self.rest.next_if(|&it| matches!(it, ' ' | '\t')).is_some() {}
        self.owed_lines += 1;
    }

    fn end_line(&mut self) {
        self.out.extend(std::iter::repeat_n('\n', 1 + std::mem::take(&mut self.owed_lines)));
        self.is_in_plain = false;
        self.indentation();
    }

    fn indentation(&mut self) {
        self.indent = 0;
        while let Some(blank) = self.rest.next_if(|&it| matches!(it, ' ' | '\t')) {
            self.out.push(if self.follows_plain { blank } else { ' ' });
            self.indent += 1;
        }
    }

    /// Copies a scalar up to its closing quote. Two single quotes count as two scalars, to the same end.
    fn quoted(&mut self, quote: char) {
        while let Some(next) = self.rest.next() {
            // An empty line stands for a line break, which a space would lose.
            if next == '\n' && !self.out.ends_with('\n') && self.rest.peek() != Some(&'\n') {
                self.join_line();
                continue;
            }
            self.out.push(next);
            if next == quote {
                return;
            } else if next == '\\' && quote == '"' {
                self.out.extend(self.rest.next());
            }
        }
    }

    /// Copies the rest of the line, and the lines that are indented further.
    fn block_scalar(&mut self) {
        loop {
            self.copy_while(|it| it != '\n');
            let mut line = self.rest.clone().skip(1).take_while(|&it| it != '\n');
            let is_outside =
                line.position(|it| it != ' ').is_some_and(|indent| indent <= self.indent);
            if is_outside || self.rest.next().is_none() {
                return;
            }
            self.out.push('\n');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_become_one_line_and_later_lines_keep_their_numbers() {
        assert_eq!(
            repaired("a: [\n1,, # one\n{b: 2}\n]\nc: 3\n"),
            "a: [ 1, {b: 2} ]\n\n\n\nc: 3\n"
        );
    }

    #[test]
    fn brackets_in_scalars_are_text() {
        for text in ["a: it's [\nb: 2\n", "a: '[' \nb: \"\\\"[\"\n", "a: |\n  [\n  #\nb: 2\n"] {
            assert_eq!(repaired(text), text);
        }
    }
}
