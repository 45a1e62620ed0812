//! The result file: lit's JSON, with each RUN line's mismatches added.
//!
//! A file can be many times larger than the results in memory, so it is written and read as a stream.

use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize, de};

pub use crate::merge::merge;
use crate::{Assembler, Code, Damage, Error, Results, TestResult, file};

/// Goes up when a field changes its meaning. A new field does not change it.
const FORMAT_VERSION: u32 = 1;
/// The lit whose fields these are.
const LIT_VERSION: [u32; 3] = [22, 1, 0];

#[derive(Serialize)]
struct Written<'a> {
    __version__: [u32; 3],
    format_version: u32,
    #[serde(flatten)]
    run: &'a Results,
    tests: Vec<&'a TestResult>,
    /// lit leaves excluded and skipped tests out of `tests`.
    not_run: Vec<&'a TestResult>,
}

#[derive(Deserialize)]
struct Stored {
    #[serde(default, rename = "format_version", deserialize_with = "require_known_version")]
    has_version: bool,
    /// serde keeps a copy of whatever it flattens, so the tests are not part of this.
    #[serde(flatten)]
    run: Results,
    #[serde(default)]
    tests: Vec<TestResult>,
    #[serde(default)]
    not_run: Vec<TestResult>,
}

fn require_known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    match u32::deserialize(deserializer)? {
        FORMAT_VERSION => Ok(true),
        version => Err(de::Error::custom(format!("its format {version} needs a newer amdlit"))),
    }
}

pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    write_tests(results, |_| true, out)
}

/// Writes the tests that failed. Those that were skipped stay, since they too fail every gate.
pub(crate) fn write_failures(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    write_tests(results, |test| test.code.is_failure() || test.code == Code::Skipped, out)
}

fn write_tests(
    results: &Results,
    is_wanted: fn(&&TestResult) -> bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (tests, not_run) =
        results.tests.iter().filter(is_wanted).partition(|test| test.code.was_selected());
    let written = Written {
        __version__: LIT_VERSION,
        format_version: FORMAT_VERSION,
        run: results,
        tests,
        not_run,
    };
    // The many small writes go to a buffer of a known type, which is much quicker.
    let mut out = io::BufWriter::with_capacity(1 << 16, out);
    serde_json::to_writer(&mut out, &written)?;
    writeln!(out)?;
    out.flush()
}

/// Reads a file that `amdlit -o` wrote, packed or not.
pub fn read(path: &Path) -> Result<Results, Error> {
    let damaged =
        |line, problem| Error::Damaged { path: path.into(), damage: Damage { line, problem } };
    let stored: Stored = serde_json::from_reader(file::open(path)?).map_err(|error| {
        if error.is_io() {
            Error::Read { path: path.into(), cause: error.into() }
        } else {
            damaged(error.line(), format!("not a result file: {error}"))
        }
    })?;
    let mut results = Results { tests: stored.tests, ..stored.run };
    results.tests.extend(stored.not_run);
    if !stored.has_version {
        return Err(damaged(
            1,
            "not a result file of `amdlit -o`: it has no format_version".into(),
        ));
    } else if results.tests.is_empty() {
        return Err(damaged(1, "the result file holds no tests".into()));
    }
    imply_assemblers(&mut results);
    Ok(results)
}

/// The files of amdlit 0.1 name the assembler only among the outside tools, for all tests at once.
fn imply_assemblers(results: &mut Results) {
    let is_outside = results.tools.iter().any(|tool| tool.name == "llvm-mc");
    let assembler = if is_outside { Assembler::Outside } else { Assembler::BuiltIn };
    for test in results.tests.iter_mut().filter(|test| test.code.has_run() && !test.runs.is_empty())
    {
        test.assembler.get_or_insert(assembler);
    }
}
