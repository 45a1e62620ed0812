//! Holds the pages on LLVM's releases and faults to the files that name them.

use std::fs;
use std::path::{Path, PathBuf};

use amdlit_assembler::Release;
use regex::Regex;

const TABLE_HEAD: &str = "| Change | Releases | |\n|---|---|---|\n";

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// The name, releases and sentence of each `change` or `departure`.
fn declared(keyword: &str) -> Vec<[String; 3]> {
    let line = Regex::new(&format!(r"(?m)^{keyword} +(\S+) +(\S+) +# (.*)$")).unwrap();
    let text = read("assembler/isa/releases.isa");
    let found: Vec<_> =
        line.captures_iter(&text).map(|it| it.extract().1.map(Into::into)).collect();
    assert_eq!(found.len(), text.lines().filter(|line| line.starts_with(keyword)).count());
    found
}

fn filecheck_changes() -> Vec<[String; 3]> {
    let text = read("harness/filecheck/src/release.rs");
    let variant = Regex::new(r"(?m)^    /// (.*)\n    (\w+),$").unwrap();
    let change = |[sentence, name]: [&str; 2]| {
        let arm = Regex::new(&format!("Self::{name} => (.*),")).unwrap();
        [name, &arm.captures(&text).unwrap()[1], sentence].map(Into::into)
    };
    let found: Vec<_> = variant.captures_iter(&text).map(|it| change(it.extract().1)).collect();
    assert_eq!(found.len(), Regex::new(r"Self::\w+ => ").unwrap().find_iter(&text).count());
    found
}

/// `range` is such as `llvm23..`, `..llvm23`, `llvm23` or `Llvm22..=Llvm23`.
fn row([name, range, sentence]: &[String; 3]) -> String {
    let number = |end: &str| end.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    let (first, last) = range.split_once("..").unwrap_or((range, range));
    let range = number(first).unwrap_or(0)..=number(last).unwrap_or(u32::MAX);
    let releases = Release::ALL.iter().filter(|release| range.contains(&release.number()));
    let releases: Vec<_> = releases.map(Release::to_string).collect();
    format!("| `{name}` | {} | {} |\n", releases.join(", "), sentence.replace('|', "\\|"))
}

#[test]
fn the_page_on_releases_lists_every_change() {
    let page = read("docs/releases.md");
    let mut tables = [declared("change"), filecheck_changes()].into_iter();
    let old_table = Regex::new(&format!(r"{}(?:\|.*\n)*", regex::escape(TABLE_HEAD))).unwrap();
    let current = old_table.replace_all(&page, |_: &regex::Captures| {
        TABLE_HEAD.to_owned() + &tables.next().unwrap().iter().map(row).collect::<String>()
    });
    assert!(tables.next().is_none());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path("docs/releases.md"), &*current).unwrap();
    } else {
        assert!(current == page, "docs/releases.md is out of date: run this with UPDATE_DOCS=1");
    }
}

#[test]
fn the_page_on_differences_names_every_departure() {
    let page = read("docs/differences-from-llvm.md");
    let mut missing = declared("departure");
    missing.retain(|[name, ..]| !page.contains(&format!("`{name}`")));
    assert!(missing.is_empty(), "{missing:#?}");
}
