//! What the build cannot check of the description in `isa/`.

use std::fs;
use std::path::Path;

use amdlit_isa_compiler::{SourceFile, format};

fn description() -> Vec<SourceFile> {
    SourceFile::read_folder(Path::new("isa")).unwrap()
}

/// The text of all files below a folder.
fn text_below(path: &Path) -> String {
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| text_below(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

#[test]
fn the_tables_are_formatted() {
    let files = description();
    for (file, formatted) in files.iter().zip(format(&files).unwrap()) {
        assert!(
            file.text.lines().eq(formatted.text.lines()),
            "{}: run `cargo isa format`",
            file.name
        );
    }
}

#[test]
fn the_code_tests_every_trait() {
    let code = text_below(Path::new("src"));
    let names = code.split("Trait::").skip(1);
    let mut tested: Vec<_> =
        names.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next()).collect();
    // The compiler asks for these when it orders the decoder's candidates.
    tested.extend(["Spelling", "Fallback"]);
    for file in description() {
        for line in file.text.lines().map(|line| line.trim_start_matches("quirk ")) {
            if let ["trait", name, ..] = line.split_whitespace().collect::<Vec<_>>()[..] {
                let variant = name.replace(['-', '_'], "");
                let is_tested = tested.iter().any(|it| it.eq_ignore_ascii_case(&variant));
                assert!(is_tested, "{}: no code tests `{name}`, so make it a `tag`", file.name);
            }
        }
    }
}
