//! What the page's script is given. Text that repeats is stored once, and named by its index.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Serialize;

use crate::finding::Finding;
use crate::report::Report;
use crate::text::printable;
use crate::{FieldPair, Kind, diff, tally};

/// Stands before and after each marked word of a diff. [`printable`] text never holds it.
const MARK: &str = "\u{1}";

#[derive(Serialize)]
pub struct Page<'a> {
    passed: bool,
    verdict: String,
    toolchain: Vec<(&'a str, String)>,
    counts: Vec<(&'static str, usize)>,
    regressions: Vec<String>,
    fixes: Vec<String>,
    /// Each GPU's name, and its passed and failed tests.
    gpus: Vec<(&'a str, usize, usize)>,
    strings: Vec<String>,
    rows: Vec<Row<'a>>,
}

/// A finding, as an array to keep the page small. `page.js` names the elements.
#[derive(Serialize)]
struct Row<'a>([usize; 11], [usize; 4], Option<Picture<'a>>);

/// The expected bytes, the actual ones, and the fields that they share.
type Picture<'a> = (Vec<u8>, Vec<u8>, Vec<(&'a str, u32, u32, &'a str, &'a str)>);

#[derive(Default)]
struct Strings(HashMap<String, usize>);

impl Strings {
    fn index<'t>(&mut self, text: impl Into<Cow<'t, str>>) -> usize {
        let text = text.into();
        let next = self.0.len();
        self.0
            .get(&*text)
            .copied()
            .unwrap_or_else(|| *self.0.entry(text.into_owned()).or_insert(next))
    }

    fn into_vec(self) -> Vec<String> {
        let mut strings = vec![String::new(); self.0.len()];
        for (text, index) in self.0 {
            strings[index] = text;
        }
        strings
    }
}

impl<'a> Page<'a> {
    pub fn new(report: &'a Report) -> Self {
        let Report { results, causes, gate, .. } = report;
        let mut strings = Strings::default();
        let mut rows = Vec::new();
        for cause in causes {
            let title = strings.index(&cause.title);
            for group in cause.findings.chunk_by(Finding::shares_rerun) {
                let rerun = strings.index(group[0].rerun_command(results));
                rows.extend(
                    group.iter().map(|finding| Row::new(finding, title, rerun, &mut strings)),
                );
            }
        }
        let comparison = gate.comparison.as_ref();
        Self {
            passed: gate.passed,
            verdict: gate.verdict(),
            toolchain: results.toolchain(),
            counts: tally::by_code(results)
                .into_iter()
                .map(|(code, count)| (code.label(), count))
                .collect(),
            regressions: comparison
                .iter()
                .flat_map(|it| &it.regressions)
                .map(ToString::to_string)
                .collect(),
            fixes: comparison.iter().flat_map(|it| &it.fixes).map(ToString::to_string).collect(),
            gpus: tally::by_gpu(results)
                .into_iter()
                .map(|(gpu, tally)| (gpu, tally.passed, tally.failed))
                .collect(),
            strings: strings.into_vec(),
            rows,
        }
    }
}

impl<'a> Row<'a> {
    fn new(finding: &Finding<'a>, cause: usize, rerun: usize, strings: &mut Strings) -> Self {
        let test = finding.test;
        let path = strings.index(&test.path);
        let Some((run, mismatch)) = finding.site else {
            let [none, kind, output] =
                ["", test.code.name(), &test.output].map(|text| strings.index(text));
            let texts = [cause, rerun, path, none, none, none, kind, none, none, none, output];
            return Self(texts, [finding.line(), 0, 0, 0], None);
        };
        let (mut expected, mut actual) = (String::new(), String::new());
        for stretch in diff::of(mismatch) {
            let mark = if stretch.marked { MARK } else { "" };
            expected.extend([mark, &printable(stretch.expected), mark]);
            actual.extend([mark, &printable(stretch.actual), mark]);
        }
        let [gpu, mode, family, kind, statement, expected, actual, explanation] = [
            run.gpu.as_deref().unwrap_or_default(),
            &run.mode,
            mismatch.family.as_deref().unwrap_or_default(),
            mismatch.kind.name(),
            &mismatch.statement,
            &expected,
            &actual,
            &mismatch.explanation,
        ]
        .map(|text| strings.index(text));
        let [source_line, expected_column, actual_column] =
            [mismatch.source_line, mismatch.expected_column, mismatch.actual_column]
                .map(Option::unwrap_or_default);
        let field = |field: &'a FieldPair| {
            (&*field.name, field.bits.high, field.bits.low, &*field.expected, &*field.actual)
        };
        let picture = (mismatch.kind == Kind::Encoding).then(|| {
            Some((
                mismatch.expected_listing().bytes()?,
                mismatch.actual_listing().bytes()?,
                mismatch.fields.iter().map(field).collect(),
            ))
        });
        Self(
            [cause, rerun, path, gpu, mode, family, kind, statement, expected, actual, explanation],
            [finding.line(), source_line, expected_column, actual_column],
            picture.flatten(),
        )
    }
}
