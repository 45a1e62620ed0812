//! Small descriptions, most with a fault and the error that it must give.

mod commands;
mod layouts;
mod machines;
mod rows;
mod tags;

use amdlit_isa_compiler::{SourceFile, compile, list_forms};

/// A valid description that each test adds a file to.
const BASE: &str = "
release llvm1 1.0
release llvm2 2.0
features old new extra
modes wave32 wave64
generation gfx1 old
generation gfx2 new
gpu first  version=1.0.0 old
gpu second version=2.0.0 new
gpu third  version=2.1.0 like=second extra
class s sgpr
layout word gfx1.. family=alu size=4 encoding=31:30/0b10 op=23:16 dst=15:8 src=7:0
signature unary(type)
    form word dst:s.$type src:s.$type
copy unary(b32) 01 01
";

fn with_base(files: &[(&str, &str)]) -> Vec<SourceFile> {
    let all = [("base.isa", BASE)].into_iter().chain(files.iter().copied());
    all.map(|(name, text)| SourceFile { name: name.into(), text: text.into() }).collect()
}

fn outcome_of(files: &[(&str, &str)]) -> Result<String, String> {
    compile(&with_base(files)).map_err(|error| error.to_string())
}

fn outcome(text: &str) -> Result<String, String> {
    outcome_of(&[("test.isa", text)])
}

fn forms(text: &str) -> String {
    list_forms(&with_base(&[("test.isa", text)])).unwrap()
}

/// `expected` is the line in `text`, a colon and the message.
#[track_caller]
fn refuses(text: &str, expected: &str) {
    assert_eq!(outcome(text).err(), Some(format!("test.isa:{expected}")));
}

#[track_caller]
fn accepts(text: &str) {
    assert_eq!(outcome(text).err(), None);
}

#[test]
fn the_base_compiles_to_tables() {
    assert!(outcome("").unwrap().contains("MNEMONIC_NAMES: &str = \"copy"));
}

#[test]
fn statements_are_well_formed() {
    refuses("# A\n  stray", "2: an indented line belongs to no statement");
    refuses("class", "1: `class` needs a name");
}

#[test]
fn no_damage_to_a_description_panics() {
    let words: Vec<_> = BASE.split_inclusive([' ', '\n', '=', ':', '(', '.']).collect();
    let noises = ["", "0", "4294967295", "$", "?", "é", "(", "..", "@", "op+0xffffffff "];
    let mut refused = 0;
    for (at, noise) in (0..words.len()).flat_map(|at| noises.map(|noise| (at, noise))) {
        let separator = &words[at][words[at].len() - 1..];
        let text = [&words[..at], &[noise, separator], &words[at + 1..]].concat();
        let file = SourceFile { name: "damaged.isa".into(), text: text.concat() };
        if let Err(error) = compile(&[file]) {
            assert!(error.to_string().starts_with("damaged.isa:"), "{error}");
            refused += 1;
        }
    }
    assert!(refused > words.len() * noises.len() / 2);
}
