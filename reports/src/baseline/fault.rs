//! What is wrong in a test, in words that do not depend on where it stands.
//!
//! Stored baselines hold these words, so a change to them is a change of format.

use std::fmt;

use crate::text::{clipped, printable, squeezed};
use crate::{Kind, Mismatch, RunResult};

/// The label of a diagnostic that points at the wrong place.
const COLUMN: &str = "column";
/// The label of a command that failed its RUN line.
const COMMAND: &str = "command";
const MAX_PART: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// The GPU and mode, as [`target_of`] spells them.
    pub target: String,
    /// A label, the statement or check, and what the tool made of it.
    pub summary: String,
}

impl Fault {
    /// One fault for each way in which `mismatch` is wrong. Bytes and text are apart, as are a
    /// message and its column, so that neither can hide the other and either can be fixed alone.
    pub fn of_mismatch(run: &RunResult, mismatch: &Mismatch) -> Vec<Self> {
        let Mismatch { kind, statement, expected, actual, .. } = mismatch;
        let subject = if statement.is_empty() { &portable(expected) } else { statement };
        let fault = |label, outcome: &str| Self::new(run, label, subject, Some(&portable(outcome)));
        match kind {
            Kind::Encoding => {
                let (wanted, found) = (mismatch.expected_listing(), mismatch.actual_listing());
                let bytes = format!("[{}]", found.encoding.unwrap_or_default());
                let has_wrong_text = !squeezed(found.text).ends_with(&squeezed(wanted.text));
                let text = has_wrong_text.then(|| fault(Kind::Text.name(), found.text));
                [fault(kind.name(), &bytes)].into_iter().chain(text).collect()
            }
            Kind::Text => vec![fault(kind.name(), mismatch.actual_listing().text)],
            Kind::Diagnostic if mismatch.expected_column != mismatch.actual_column => {
                // The column is counted from the mnemonic, so that indenting changes nothing.
                let indent = statement.len() - statement.trim_start().len();
                let column = mismatch.actual_column.unwrap_or(0).saturating_sub(indent);
                let has_wrong_words = !actual.contains(expected);
                let words =
                    has_wrong_words.then(|| fault(kind.name(), mismatch.actual_listing().text));
                [fault(COLUMN, &column.to_string())].into_iter().chain(words).collect()
            }
            Kind::Diagnostic | Kind::UnexpectedError => {
                vec![fault(kind.name(), mismatch.actual_listing().text)]
            }
            // What the others print tends to hold line numbers and addresses.
            _ => vec![Self::new(run, kind.name(), subject, None)],
        }
    }

    /// The fault of each command that failed `run`.
    pub fn of_commands(run: &RunResult) -> impl Iterator<Item = Self> {
        run.failed_commands.iter().map(|end| Self::new(run, COMMAND, &portable(end), None))
    }

    /// The one fault that format 1 records for `mismatch`.
    pub fn in_format_1(run: &RunResult, mismatch: &Mismatch) -> Self {
        let Mismatch { kind, statement, expected, .. } = mismatch;
        let subject = if statement.is_empty() { expected } else { statement };
        let outcome = match kind {
            Kind::Encoding => {
                Some(format!("[{}]", mismatch.actual_listing().encoding.unwrap_or_default()))
            }
            Kind::Text => Some(mismatch.actual_listing().text.into()),
            Kind::Diagnostic | Kind::UnexpectedError => Some(mismatch.actual_listing().text.into()),
            _ => None,
        };
        Self::new(run, kind.name(), subject, outcome.as_deref())
    }

    fn new(run: &RunResult, label: &str, subject: &str, outcome: Option<&str>) -> Self {
        let outcome = outcome.map(|outcome| format!("=> {outcome}")).unwrap_or_default();
        let (subject, outcome) = (clipped(subject.trim(), MAX_PART), clipped(&outcome, MAX_PART));
        let summary = squeezed(&printable(&format!("{label}: {subject} {outcome}")));
        Self { target: target_of(run), summary }
    }

    pub fn is_label(word: &str) -> bool {
        [COLUMN, COMMAND].contains(&word) || Kind::ALL.iter().any(|kind| kind.name() == word)
    }

    pub fn is_of_command(&self) -> bool {
        self.summary.starts_with(COMMAND)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.target, self.summary)
    }
}

/// One word for a RUN line's GPU and mode.
pub fn target_of(run: &RunResult) -> String {
    match printable(&run.target()).split_whitespace().collect::<Vec<_>>().join(",") {
        target if target.is_empty() => "-".into(),
        target => target,
    }
}

/// `text` with only the file's name in place of each absolute path and the line number after it.
fn portable(text: &str) -> String {
    let shorten = |word: &str| {
        let (before, path) = word.split_at(word.find('/')?);
        let is_absolute = before.is_empty() || before.ends_with(['\'', '"', '`', '=', '(']);
        let (_, name) = path[1..].rsplit_once('/').filter(|_| is_absolute)?;
        let is_number =
            |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let parts: Vec<_> = name.split(':').filter(|part| !is_number(part)).collect();
        Some(format!("{before}…/{}", parts.join(":")))
    };
    let words = text.split(' ').map(|word| shorten(word).unwrap_or_else(|| word.into()));
    words.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summaries(mismatch: &Mismatch) -> Vec<String> {
        let faults = Fault::of_mismatch(&RunResult::default(), mismatch);
        faults.into_iter().map(|fault| fault.summary).collect()
    }

    #[test]
    fn wrong_text_is_recorded_beside_wrong_bytes() {
        let spans = |line: &str| {
            let (text_end, end) = (line.find(" ;")? as u32, line.len() as u32 - 1);
            Some(crate::Spans { text: 0..text_end, encoding: Some(end - 4..end) })
        };
        let expected = "s_nop 1 ; encoding: [0x01]";
        let encoding = |actual: &str| Mismatch {
            kind: Kind::Encoding,
            statement: "s_nop 1".into(),
            expected: expected.into(),
            actual: actual.into(),
            spans: [spans(expected), spans(actual)],
            ..Mismatch::default()
        };
        let bytes = "encoding: s_nop 1 => [0x02]";
        assert_eq!(summaries(&encoding("s_nop 1 ; encoding: [0x02]")), [bytes]);
        assert_eq!(
            summaries(&encoding("s_nop 12 ; encoding: [0x02]")),
            [bytes, "text: s_nop 1 => s_nop 12"]
        );
    }

    #[test]
    fn a_column_does_not_count_the_indentation() {
        let mismatch = Mismatch {
            kind: Kind::Diagnostic,
            statement: "  s_nop x".into(),
            expected: "error: no".into(),
            actual: "error: no".into(),
            expected_column: Some(3),
            actual_column: Some(9),
            ..Mismatch::default()
        };
        assert_eq!(summaries(&mismatch), ["column: s_nop x => 7"]);
    }

    #[test]
    fn paths_lose_their_folders_and_lines() {
        assert_eq!(portable("no '/tmp/a/b.s' at /x/y.s:3:4: 8/4/2"), "no '…/b.s' at …/y.s: 8/4/2");
    }
}
