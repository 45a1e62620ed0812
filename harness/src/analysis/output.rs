//! Reads what an assembler printed: its instruction lines and its diagnostics.

use std::ops::Range;

use bstr::ByteSlice;

use super::message::{Severity, Topic};
use super::statements::{Blocks, Role, Statements, first_word};

#[derive(Clone, Debug)]
pub struct Diagnostic<'a> {
    pub severity: Severity,
    pub topic: Topic,
    /// `error: message`
    pub text: &'a [u8],
    /// Where it points. For one in a macro, that is where the macro is used.
    pub line: Option<usize>,
    pub column: Option<usize>,
    /// The source line that it quotes.
    quote: Option<&'a [u8]>,
    /// Its lines in the output's text, or `None` if it went to another stream.
    pub span: Option<Range<usize>>,
}

pub struct Output<'a> {
    pub text: &'a [u8],
    /// Where each line ends. Searching for that anew would cost each check the length of its line.
    line_ends: Vec<usize>,
    /// The lines of `text` that list an instruction, without their ends.
    pub instructions: Vec<Range<usize>>,
    /// The starts of those `instructions` that are only the rest of a line that a diagnostic cut.
    pub cut_lines: Vec<usize>,
    /// Those of `text` in order, and then the others.
    pub diagnostics: Vec<Diagnostic<'a>>,
}

impl<'a> Output<'a> {
    /// Reads `text`, which may have diagnostics mixed in, and the diagnostics of `stderr`.
    pub fn parse(text: &'a [u8], stderr: &'a [u8]) -> Self {
        let mut diagnostics = find_diagnostics(text);
        let (mut instructions, mut cut_lines) = (Vec::new(), Vec::new());
        let mut blocks = Blocks::default();
        let (mut start, mut is_cut) = (0, false);
        let spans = diagnostics.iter().filter_map(|diagnostic| diagnostic.span.clone());
        for skipped in spans.chain(std::iter::once(text.len()..text.len())) {
            let mut lines = lines_in(text, start.min(skipped.start)..skipped.start);
            if is_cut && let Some(rest) = lines.next() {
                cut_lines.push(rest.start);
                instructions.push(rest);
                is_cut = false;
            }
            instructions
                .extend(lines.filter(|line| blocks.role(&text[line.clone()]) == Role::Instruction));
            // The listing is buffered, so in a shared stream a diagnostic may start in mid-line.
            is_cut |= matches!(text[skipped.clone()], [b'\t', next, ..] if next != b'.');
            start = skipped.end + 1;
        }
        let unseen = find_diagnostics(stderr).into_iter();
        diagnostics.extend(unseen.map(|diagnostic| Diagnostic { span: None, ..diagnostic }));
        let line_ends = memchr::memchr_iter(b'\n', text).chain([text.len()]).collect();
        Self { text, line_ends, instructions, cut_lines, diagnostics }
    }

    /// Forgets the instructions and diagnostics that seemed to be in `span`.
    pub fn ignore(&mut self, span: Range<usize>) {
        self.instructions.retain(|line| !span.contains(&line.start));
        let is_inside = |lines: &Range<usize>| span.contains(&lines.start);
        self.diagnostics.retain(|diagnostic| !diagnostic.span.as_ref().is_some_and(is_inside));
    }

    /// The whole lines that `range` touches.
    pub fn lines(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let end = if range.is_empty() { 0 } else { self.line_index(range.end - 1) + 1 };
        (self.line_index(range.start)..end).map(|index| self.line(index))
    }

    pub fn line_at(&self, offset: usize) -> Range<usize> {
        self.line(self.line_index(offset))
    }

    fn line_index(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset)
    }

    fn line(&self, index: usize) -> Range<usize> {
        index.checked_sub(1).map_or(0, |before| self.line_ends[before] + 1)..self.line_ends[index]
    }

    /// The index of the diagnostic whose lines hold `offset`.
    pub fn diagnostic_at(&self, offset: usize) -> Option<usize> {
        let index = self.first_diagnostic_from(offset);
        self.diagnostics.get(index)?.span.as_ref()?.contains(&offset).then_some(index)
    }

    /// The index of the first diagnostic that does not end before `offset`.
    pub fn first_diagnostic_from(&self, offset: usize) -> usize {
        self.diagnostics.partition_point(|diagnostic| diagnostic.ends_before(offset))
    }
}

impl Diagnostic<'_> {
    /// One on another stream comes after the whole text.
    pub fn ends_before(&self, offset: usize) -> bool {
        self.span.as_ref().is_some_and(|span| span.end <= offset)
    }

    /// Whether a disassembler gave up the bytes that it points at. It only warns of that, and
    /// does so in words of its own if it is not LLVM's.
    pub fn refuses_bytes(&self) -> bool {
        self.severity != Severity::Note && self.topic != Topic::SuspectEncoding
    }

    /// The statement on its line, unless the quote shows that it is about another file, or that
    /// the tool miscounts lines by one.
    pub fn subject(&self, statements: &Statements) -> Option<usize> {
        let line = self.line?;
        let Some(quote) = self.quote else {
            return statements.at_line(line);
        };
        let nearby = [line, line.saturating_add(1), line.saturating_sub(1)].into_iter();
        let is_quoted = |&index: &usize| quote.starts_with(statements[index].text);
        let begins_alike =
            |&index: &usize| first_word(quote).starts_with(first_word(statements[index].text));
        let quoted = nearby.filter_map(|line| statements.at_line(line)).find(is_quoted);
        quoted.or_else(|| statements.at_line(line).filter(begins_alike))
    }
}

fn find_diagnostics(text: &[u8]) -> Vec<Diagnostic<'_>> {
    let mut found: Vec<Diagnostic> = Vec::new();
    let mut end = 0;
    for colon in memchr::memchr_iter(b':', text).filter(|&at| text.get(at + 1) == Some(&b' ')) {
        let Some(diagnostic) = (colon >= end).then(|| diagnostic_at(text, colon)).flatten() else {
            continue;
        };
        end = diagnostic.span.as_ref().map_or(end, |span| span.end);
        match found.last_mut() {
            Some(last) if diagnostic.topic == Topic::MacroUse => {
                let span = last.span.as_ref().map(|span| span.start..end);
                *last = Diagnostic {
                    severity: last.severity,
                    topic: last.topic,
                    text: last.text,
                    column: None,
                    span,
                    ..diagnostic
                };
            }
            _ => found.push(diagnostic),
        }
    }
    found
}

/// Reads `file:line:column: severity: message`, given the colon after the severity.
fn diagnostic_at(text: &[u8], colon: usize) -> Option<Diagnostic<'_>> {
    let severity = Severity::ending(&text[..colon])?;
    let name = severity.name();
    let before = &text[..colon - name.len()];
    let is_first_word = before.last().is_none_or(|&byte| byte == b'\n');
    let before = if is_first_word { before } else { before.strip_suffix(b": ")? };
    let start = before.rfind_byte(b'\n').map_or(0, |at| at + 1);
    let header = start..text[colon..].find_byte(b'\n').map_or(text.len(), |at| colon + at);
    let place = &before[start..];
    let mut numbers =
        place.rsplit_str(":").map_while(|part| part.to_str().ok()?.parse::<usize>().ok());
    let (line, column) = match (numbers.next(), numbers.next()) {
        (column, Some(line)) => (Some(line), column),
        (line, None) => (line, None),
    };

    let file = &place[..place.find_byte(b':').map_or(0, |at| at + 1)];
    let mut following = lines_in(text, (header.end + 1).min(text.len())..text.len());
    let is_caret =
        |line: &[u8]| line.contains(&b'^') && line.iter().all(|byte| b" \t^~\r".contains(byte));
    let is_uncounted = |line: &[u8]| !line.is_ascii() && !line.starts_with(file);
    let quoted = following.next().and_then(|quote| match following.next() {
        Some(caret) if is_caret(&text[caret.clone()]) => Some((quote, caret.end)),
        // LLVM draws no caret under a line whose columns it cannot count.
        _ if column.is_some() && is_uncounted(&text[quote.clone()]) => {
            Some((quote.clone(), quote.end))
        }
        _ => None,
    });
    let end = quoted.as_ref().map_or(header.end, |&(_, end)| end);
    Some(Diagnostic {
        severity,
        topic: Topic::of(&text[colon + 2..header.end]),
        text: text[colon - name.len()..header.end].trim_ascii_end(),
        line,
        column,
        quote: quoted.map(|(quote, _)| &text[quote]),
        span: Some(header.start..end),
    })
}

pub fn lines_in(text: &[u8], range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = range.start;
    text[range].lines_with_terminator().map(move |line| {
        let this = start..start + line.len() - usize::from(line.ends_with(b"\n"));
        start += line.len();
        this
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn separates_diagnostics_from_instructions() {
        let text =
            "a:b.s:3:7: error: bad: very\nv_a error: x\n      ^\n\tv_b\n\t.long 1\nerror: late\n";
        let output = Output::parse(text.as_bytes(), b"");
        let diagnostics: Vec<_> = output
            .diagnostics
            .iter()
            .map(|d| (d.line, d.column, d.text.to_str().unwrap()))
            .collect();
        assert_eq!(
            diagnostics,
            [(Some(3), Some(7), "error: bad: very"), (None, None, "error: late")]
        );
        assert_eq!(
            output.instructions.iter().map(|line| &text[line.clone()]).collect::<Vec<_>>(),
            ["\tv_b"]
        );
    }

    #[test]
    fn an_error_in_a_macro_belongs_to_its_use() {
        let text = "<instantiation>:1:1: error: bad\nv_a\n^\nt.s:9:1: note: while in macro instantiation\nm\n^\n";
        let output = Output::parse(b"", text.as_bytes());
        let [diagnostic] = &output.diagnostics[..] else { panic!("{:?}", output.diagnostics) };
        assert_eq!((diagnostic.line, diagnostic.text), (Some(9), &b"error: bad"[..]));
    }
}
