//! The script's `--unique` and `--sort`, which work on the paragraphs between blank lines.

use amdlit_lit::script::directives::Keyword;
use bstr::ByteSlice;
use foldhash::HashSet;

use super::{Header, Line, Role};

/// `listing` gives the text that a statement is sorted by, if that is not its own.
pub(super) fn arrange<'a>(
    lines: Vec<Line<'a>>,
    header: &Header,
    listing: impl Fn(usize) -> Option<&'a [u8]>,
) -> Vec<Line<'a>> {
    if !header.unique && !header.sort {
        return lines;
    }
    let mut paragraphs = split(lines);
    if header.unique {
        let mut seen = HashSet::default();
        paragraphs.retain(|paragraph| {
            let mut statements = statements(paragraph).peekable();
            // The script looks only at the first statement, and so may lose the others.
            let mut is_needed = statements.peek().is_none() || has_run_line(paragraph);
            statements.for_each(|(_, line)| is_needed |= seen.insert(line.text.clone()));
            is_needed
        });
    }
    if header.sort && !paragraphs.is_empty() {
        // The first paragraph has the note, and RUN lines keep their order.
        paragraphs[1..].sort_by_cached_key(|paragraph| {
            (!has_run_line(paragraph)).then(|| match statements(paragraph).next() {
                Some((index, line)) => listing(index).map_or(line.text.clone(), Into::into),
                None => paragraph[0].text.clone(),
            })
        });
    }
    let blank = || Line { text: Default::default(), role: Role::Other };
    let lines = paragraphs.into_iter().flat_map(|lines| [blank()].into_iter().chain(lines));
    lines.skip(1).collect()
}

/// One blank line parts two paragraphs. A further one begins the next paragraph.
fn split(lines: Vec<Line>) -> Vec<Vec<Line>> {
    let (mut paragraphs, mut current) = (Vec::new(), Vec::new());
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        if line.text.is_empty() && !current.is_empty() && lines.peek().is_some() {
            paragraphs.push(std::mem::take(&mut current));
        } else {
            current.push(line);
        }
    }
    paragraphs.extend((!current.is_empty()).then_some(current));
    paragraphs
}

fn statements<'p, 'a>(paragraph: &'p [Line<'a>]) -> impl Iterator<Item = (usize, &'p Line<'a>)> {
    paragraph.iter().filter_map(|line| match line.role {
        Role::Statement(index) => Some((index, line)),
        _ => None,
    })
}

fn has_run_line(paragraph: &[Line]) -> bool {
    let mut comments = paragraph.iter().filter(|line| line.role == Role::Other);
    comments.any(|line| line.text.contains_str(Keyword::Run.spelling()))
}
