//! The findings of a run as columns of numbers, which pack far better than a record for each.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;
use std::{mem, ptr};

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::conform::{self, Conformance};
use crate::finding::Finding;
use crate::report::Report;
use crate::text::printable;
use crate::{FieldPair, Kind, Mismatch, diff};

type IndexSet<T> = indexmap::IndexSet<T, foldhash::fast::RandomState>;

/// Stands before and after each marked word of a diff. [`printable`] text never holds it.
const MARK: &str = "\u{1}";
/// A larger batch makes the page smaller, and takes more memory to write.
const BATCH_STRINGS: usize = 1 << 15;

#[derive(Default, Serialize)]
pub struct Rows<'a> {
    /// Each distinct text once.
    #[serde(serialize_with = "in_order")]
    strings: IndexSet<Cow<'a, str>>,
    /// Each distinct field once.
    #[serde(serialize_with = "in_order")]
    fields: IndexSet<&'a FieldPair>,
    /// The columns whose values are indexes into `strings`.
    texts: BTreeMap<&'static str, Vec<u32>>,
    numbers: BTreeMap<&'static str, Vec<u32>>,
}

/// A report's findings as a list of [`Rows`], of which only one is in memory at a time.
pub struct Findings<'a>(pub &'a Report<'a>);

impl Serialize for Findings<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Report { results, causes, gate, .. } = self.0;
        let new = gate.comparison.iter().flat_map(|comparison| &comparison.new_mismatches);
        let new: HashSet<_> = new.map(|&mismatch| ptr::from_ref(mismatch)).collect();
        let known: HashSet<_> = gate.known_failures.iter().map(|&it| ptr::from_ref(it)).collect();
        let is_new = |finding: &Finding| match finding.mismatch() {
            Some(mismatch) => new.contains(&ptr::from_ref(mismatch)),
            None => !known.contains(&ptr::from_ref(finding.test)),
        };

        let mut batches = out.serialize_seq(None)?;
        let mut rows = Rows::default();
        for cause in causes {
            let rank = cause.findings[0].defect().map(|defect| defect.fault.rank().into());
            let priority = rank.unwrap_or(cause.priority() as usize);
            for group in cause.findings.chunk_by(Finding::shares_rerun) {
                let rerun = group[0].rerun_command(results);
                for finding in group {
                    rows.text("rerun", rerun.clone());
                    rows.text("cause", &cause.title);
                    rows.number("priority", priority);
                    rows.number("isNew", is_new(finding).into());
                    rows.add_finding(finding);
                    if rows.strings.len() >= BATCH_STRINGS {
                        batches.serialize_element(&mem::take(&mut rows))?;
                    }
                }
            }
        }
        batches.serialize_element(&rows)?;
        batches.end()
    }
}

impl<'a> Rows<'a> {
    /// The smallest case of each cause.
    pub fn of_examples(conformance: &'a Conformance) -> Self {
        let mut rows = Self::default();
        for conform::Cause { defect, example, mnemonic, gpu, mode, .. } in &conformance.causes {
            let only = Some((mnemonic.as_str(), defect.direction));
            rows.text("rerun", conformance.rerun_command(gpu, &defect.family, only));
            rows.text("cause", defect.to_string());
            rows.text("gpu", gpu);
            rows.text("mode", mode);
            rows.text("kind", example.kind.name());
            rows.text("explanation", &example.explanation);
            rows.number("line", 0);
            rows.add_mismatch(Some(example));
        }
        rows
    }

    fn add_finding(&mut self, finding: &Finding<'a>) {
        let (test, mismatch) = (finding.test, finding.mismatch());
        self.text("path", &test.path);
        self.text("gpu", finding.gpu().unwrap_or_default());
        self.text("mode", finding.site.map_or("", |(run, _)| &run.mode));
        self.text("kind", mismatch.map_or(test.code.name(), |mismatch| mismatch.kind.name()));
        self.text("explanation", mismatch.map_or(&test.output, |mismatch| &mismatch.explanation));
        self.number("line", finding.line());
        self.add_mismatch(mismatch);
    }

    fn add_mismatch(&mut self, mismatch: Option<&'a Mismatch>) {
        let text = |part: fn(&'a Mismatch) -> &'a str| mismatch.map_or("", part);
        self.text("family", text(|mismatch| mismatch.family.as_deref().unwrap_or_default()));
        self.text("statement", text(|mismatch| &mismatch.statement));
        self.text("instruction", text(decoded_instruction));
        let [expected, actual] = mismatch.map(marked_sides).unwrap_or_default();
        self.text("expected", expected);
        self.text("actual", actual);

        let encoding = mismatch.filter(|mismatch| mismatch.kind == Kind::Encoding);
        self.text("bytes", encoding.and_then(both_encodings).unwrap_or_default());
        let fields = encoding.iter().flat_map(|mismatch| &mismatch.fields);
        let fields: Vec<_> =
            fields.map(|field| index(&mut self.fields, &**field).to_string()).collect();
        self.text("fields", fields.join(" "));

        let number = |part: fn(&Mismatch) -> Option<usize>| mismatch.and_then(part).unwrap_or(0);
        self.number("sourceLine", number(|mismatch| mismatch.source_line));
        self.number("expectedColumn", number(|mismatch| mismatch.expected_column));
        self.number("actualColumn", number(|mismatch| mismatch.actual_column));
    }

    fn text(&mut self, column: &'static str, text: impl Into<Cow<'a, str>>) {
        self.texts.entry(column).or_default().push(index(&mut self.strings, text.into()));
    }

    fn number(&mut self, column: &'static str, number: usize) {
        self.numbers.entry(column).or_default().push(number.try_into().unwrap_or(u32::MAX));
    }
}

fn in_order<S: Serializer>(table: &IndexSet<impl Serialize>, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(table)
}

fn index<T: Eq + Hash>(table: &mut IndexSet<T>, item: T) -> u32 {
    table.insert_full(item).0 as u32
}

/// The instruction that a disassembler's bytes should be, or nothing if the statement is text.
fn decoded_instruction(mismatch: &Mismatch) -> &str {
    let is_bytes =
        mismatch.statement.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '[');
    let sides = match mismatch.kind {
        _ if !is_bytes => return "",
        Kind::Encoding | Kind::Text => {
            [mismatch.expected_listing().text, mismatch.actual_listing().text]
        }
        Kind::UnexpectedError => [mismatch.expected_listing().text, ""],
        Kind::MissingError => [mismatch.actual_listing().text, ""],
        _ => return "",
    };
    sides.into_iter().find(|text| !text.is_empty()).unwrap_or_default()
}

/// What was expected and what came, with the words that differ between [`MARK`]s.
fn marked_sides(mismatch: &Mismatch) -> [String; 2] {
    let (mut expected, mut actual) = (String::new(), String::new());
    for stretch in diff::of(mismatch) {
        let mark = if stretch.marked { MARK } else { "" };
        expected.extend([mark, &printable(stretch.expected), mark]);
        actual.extend([mark, &printable(stretch.actual), mark]);
    }
    expected.shrink_to_fit();
    actual.shrink_to_fit();
    [expected, actual]
}

/// The expected bytes and the actual ones as two words of hexadecimal digits.
fn both_encodings(mismatch: &Mismatch) -> Option<String> {
    let digits = |bytes: Vec<u8>| {
        let nibbles = bytes.into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
        nibbles.filter_map(|nibble| char::from_digit(nibble.into(), 16)).collect::<String>()
    };
    let (expected, actual) =
        (mismatch.expected_listing().bytes()?, mismatch.actual_listing().bytes()?);
    Some(format!("{} {}", digits(expected), digits(actual)))
}
