//! JUnit XML, with lit's names for suites, classes and cases.

use std::collections::BTreeMap;
use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use crate::finding::Finding;
use crate::terminal::describe;
use crate::text::{counted, first_line, printable};
use crate::{Palette, Results, TestResult};

/// CI systems refuse or truncate very long failure texts.
const MAX_FINDINGS: usize = 50;

type Xml<'a> = Writer<&'a mut dyn Write>;

pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let mut suites: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for test in &results.tests {
        let (suite, path) = test.name.split_once(" :: ").unwrap_or(("amdlit", &test.name));
        suites.entry(suite.replace('.', "-")).or_default().push((path, test));
    }
    let mut xml = Writer::new_with_indent(out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites")
        .with_attribute(("time", seconds(results.elapsed).as_str()))
        .write_inner_content(|xml| {
            suites.iter().try_for_each(|(name, tests)| write_suite(xml, name, tests, results))
        })?;
    writeln!(xml.into_inner())
}

fn write_suite(
    xml: &mut Xml,
    suite: &str,
    tests: &[(&str, &TestResult)],
    results: &Results,
) -> io::Result<()> {
    let count = |wanted: fn(&TestResult) -> bool| {
        tests.iter().filter(|(_, test)| wanted(test)).count().to_string()
    };
    xml.create_element("testsuite")
        .with_attributes([
            ("name", &*printable(suite)),
            ("tests", &count(|_| true)),
            ("failures", &count(|test| test.code.is_failure())),
            ("skipped", &count(|test| !test.code.has_run())),
            ("time", &seconds(tests.iter().map(|(_, test)| test.elapsed).sum())),
        ])
        .write_inner_content(|xml| {
            tests.iter().try_for_each(|(path, test)| write_case(xml, suite, path, test, results))
        })?;
    Ok(())
}

fn write_case(
    xml: &mut Xml,
    suite: &str,
    path: &str,
    test: &TestResult,
    results: &Results,
) -> io::Result<()> {
    let (folder, name) = path.rsplit_once('/').unwrap_or((suite, path));
    let class = format!("{suite}.{}", folder.replace('.', "_"));
    let case = xml.create_element("testcase").with_attributes([
        ("classname", &*printable(&class)),
        ("name", &printable(name)),
        ("time", &seconds(test.elapsed)),
    ]);
    if test.code.is_failure() {
        let message = match test.mismatches().count() {
            0 => test.code.label().into(),
            count => counted(count, "mismatch"),
        };
        case.write_inner_content(|xml| {
            xml.create_element("failure")
                .with_attributes([("type", test.code.name()), ("message", &message)])
                .write_text_content(BytesText::new(&failure_text(test, results)))
                .map(drop)
        })?;
    } else if test.code.has_run() {
        case.write_empty()?;
    } else {
        let reason = match first_line(&test.output) {
            "" => test.code.label(),
            reason => reason,
        };
        case.write_inner_content(|xml| {
            let skipped = xml.create_element("skipped");
            skipped.with_attribute(("message", &*printable(reason))).write_empty().map(drop)
        })?;
    }
    Ok(())
}

fn failure_text(test: &TestResult, results: &Results) -> String {
    let mut lines = Vec::new();
    let mut findings = Finding::of(test);
    for finding in findings.by_ref().take(MAX_FINDINGS) {
        lines.extend(describe(&finding, Palette::PLAIN));
    }
    match findings.count() {
        0 => {}
        more => lines.push(format!("... and {more} more")),
    }
    let rerun = Finding { test, site: None }.rerun_command(results);
    lines.push(format!("rerun: {rerun}\n\n{}", test.output));
    printable(&lines.join("\n")).into_owned()
}

fn seconds(elapsed: f64) -> String {
    format!("{elapsed:.3}")
}
