//! A check file that many runs share.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use memchr::memrchr;

use crate::options::Options;
use crate::scan::{Candidate, Scan};
use crate::whitespace::canonicalize;

/// A file's bytes, and its directives, found on first use. Threads can share it.
pub struct CheckFile<'a> {
    bytes: Cow<'a, [u8]>,
    /// One scan for each answer to "is whitespace strict?" and "has every prefix a capital?".
    scans: [[OnceLock<Scanned>; 2]; 2],
}

/// The canonical text, or `None` if the file is canonical already, and its scan.
type Scanned = (Option<Vec<u8>>, Scan);

impl<'a> CheckFile<'a> {
    pub fn new(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { bytes: bytes.into(), scans: Default::default() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The words that look like directives, whether or not `options` enable them.
    ///
    /// `select` is asked once about each distinct head, such as `GFX9-NEXT:`. Words without a
    /// capital letter are left out, unless one of the prefixes has none.
    pub fn mentions(
        &self,
        options: &Options,
        mut select: impl FnMut(&str) -> bool,
    ) -> Vec<PossibleDirective<'_>> {
        let (text, scan) = self.scan(options);
        let as_text = |head: &Range<usize>| str::from_utf8(&text[head.clone()]).ok();
        let heads: Vec<_> =
            (scan.heads.iter().map(as_text)).map(|head| head.filter(|head| select(head))).collect();
        // The number and start of the latest line, so that a long line is searched only once.
        let mut last_line = (1, 0);
        let locate = |&Candidate { ref span, line, head, .. }| {
            let head = heads[head as usize]?;
            if line != last_line.0 {
                last_line = (line, memrchr(b'\n', &text[..span.start]).map_or(0, |end| end + 1));
            }
            let line_start = last_line.1;
            let (before, after) =
                (&text[line_start..span.start], &text[span.start + head.len()..span.end]);
            Some(PossibleDirective { line, before, head, after })
        };
        scan.candidates.iter().filter_map(locate).collect()
    }

    /// The canonical text, and the candidates in it for the prefixes of `options`.
    pub(crate) fn scan(&self, options: &Options) -> (&[u8], &Scan) {
        let strict = options.strict_whitespace;
        let scans = &self.scans[usize::from(strict)];
        let (copy, scan) = scans[usize::from(options.has_capital_prefixes())].get_or_init(|| {
            let text = canonicalize(&self.bytes, strict);
            let scan = Scan::new(&text, options);
            (matches!(text, Cow::Owned(_)).then(|| text.into_owned()), scan)
        });
        (copy.as_deref().unwrap_or(&self.bytes), scan)
    }
}

/// A line cut at something that looks like a directive. Its blanks are squeezed unless
/// whitespace is strict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PossibleDirective<'a> {
    /// The line, counted from 1.
    pub line: usize,
    pub before: &'a [u8],
    /// From the prefix to the colon, as in `GFX9-NEXT:`.
    pub head: &'a str,
    pub after: &'a [u8],
}
