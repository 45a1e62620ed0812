//! The binary, on a folder of its own.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::BASE;

const UNTIDY: &str = "\
# Signs.
# gfx1 2
neg unary(b32) 2 -   needs=extra # Negates.
         alias=minus
# Magnitudes.
absolute   unary(b64)    03 003

numbers
  count 104 106
";

const TIDY: &str = "\
# Signs.
#                   gfx1 2
neg      unary(b32) 2    -    needs=extra alias=minus  # Negates.
# Magnitudes.
absolute unary(b64) 03   003

numbers
#         gfx1 2
    count 104  106
";

struct Folder(TempDir);

impl Folder {
    fn with(text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("base.isa"), BASE).unwrap();
        fs::write(folder.path().join("test.isa"), text).unwrap();
        Self(folder)
    }

    /// What the command prints if it succeeds, or else its error.
    fn run(&self, command: &str) -> Result<String, String> {
        let mut binary = Command::new(env!("CARGO_BIN_EXE_amdlit-isa-compiler"));
        let output = binary.arg("--folder").arg(self.0.path()).args(command.split(' ')).output();
        let output = output.unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn text(&self) -> String {
        fs::read_to_string(self.0.path().join("test.isa")).unwrap()
    }
}

#[test]
fn format_aligns_tables_and_keeps_their_meaning() {
    for text in [UNTIDY.into(), format!("\u{feff}{}", UNTIDY.replace('\n', "\r\n").trim_end())] {
        let folder = Folder::with(&text);
        let tables = folder.run("tables").unwrap();
        assert!(folder.run("format").unwrap().ends_with("test.isa\n"));
        assert_eq!(folder.text(), TIDY);
        assert_eq!(folder.run("tables").unwrap(), tables);
        assert_eq!(folder.run("format").unwrap(), "");
    }
}

#[test]
fn format_wraps_a_long_row() {
    let aliases: Vec<_> = (0..12).map(|n| format!("alias=negate{n:02}")).collect();
    let folder = Folder::with(&format!("neg unary(b32) 02 02 {}", aliases.join(" ")));
    folder.run("format").unwrap();
    let rows = format!("02   02  {}\n    {}\n", aliases[..6].join(" "), aliases[6..].join(" "));
    assert!(folder.text().ends_with(&rows), "{}", folder.text());
}

#[test]
fn a_new_generation_is_empty_or_a_copy() {
    let folder = Folder::with(TIDY);
    folder.run("add-generation gfx3 extra").unwrap();
    let text = folder.text();
    assert!(text.contains("gfx1 2   3\n") && text.contains("03   003 -\n"), "{text}");
    assert!(text.contains("count 104  106 106\n"), "{text}");
    assert!(!folder.run("forms").unwrap().contains("gfx3"));

    let folder = Folder::with(TIDY);
    folder.run("add-generation gfx3 extra gfx1").unwrap();
    assert!(folder.run("forms").unwrap().contains("neg\t\tplain\tgfx1,gfx3\t"));
}

#[test]
fn a_refused_command_changes_nothing() {
    let folder = Folder::with(UNTIDY);
    for (command, error) in [
        ("add-generation gfx2 extra", "generation `gfx2` is defined twice"),
        ("add-generation gfx3 exrta", "no feature is named `exrta`"),
        ("add-generation gfx3 extra gfx0", "no generation is named `gfx0`"),
        ("trace neg gfx2", "no row defines `neg` on gfx2"),
        ("trace neg gfx0", "`gfx0` is no range of generations"),
        ("fromat", "usage:"),
    ] {
        assert!(folder.run(command).unwrap_err().contains(error), "{command}");
        assert_eq!(folder.text(), UNTIDY);
    }
}

#[test]
fn format_refuses_a_row_that_lacks_a_cell() {
    for row in ["neg unary(b32) 02", "neg unary(b32) 02 needs=extra"] {
        let error = Folder::with(row).run("format").unwrap_err();
        assert!(error.ends_with("test.isa:1: the row needs 2 cells, one for each generation\n"));
    }
}

const WITH_QUIRK: &str = "\
neg own 02 02 gfx2?renamed=negate
signature own
    gfx1?form word
    gfx2?form word @source
# LLVM wants a source.
quirk list source  gfx1?dst=1 src:s.b32
";

#[test]
fn a_trace_shows_each_step_and_why_others_are_left_out() {
    let trace = Folder::with(WITH_QUIRK).run("trace negate gfx2").unwrap();
    let steps = trace.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    let expected = [
        "neg on gfx2, opcode 0x02 test.isa:1",
        "renamed=negate",
        "signature own test.isa:2",
        "(no word: gfx1 fails) test.isa:3",
        "form word test.isa:4",
        "list source, a quirk test.isa:6",
        "(no dst=1: gfx1 fails)",
        "src:s.b32",
        "=> negate",
    ];
    assert_eq!(steps.collect::<Vec<_>>(), expected);
}

#[test]
fn quirks_are_listed() {
    let quirks = Folder::with(WITH_QUIRK).run("quirks").unwrap();
    assert_eq!(quirks, "test.isa:6: list source: LLVM wants a source.\n");
}
