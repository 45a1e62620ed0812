//! Writes cases as ordinary lit tests, which say the release that they were made for.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use amdlit_assembler::{Error, Release};
use anyhow::{Context, Result, ensure};

use super::{Case, Direction, Kind, Mode, listed};

/// It ends the first line of each file, and only a file that has it is ever replaced.
const SIGNATURE: &str = "Written by amdlit.";

/// A folder of tests for one release.
pub struct Folder(PathBuf);

pub struct TestFile<'a> {
    pub title: String,
    pub mode: &'a Mode,
    pub direction: Direction,
    /// Either all are legal, or none is.
    pub cases: Vec<&'a Case>,
    /// Whether the checks also pin what an assembler prints beside its bytes, and its messages.
    pub is_exact: bool,
}

impl Folder {
    /// The tests get a subfolder, so that their `amdlit.toml` says nothing about others.
    pub fn create(parent: &Path, release: Release) -> Result<Self> {
        let folder = Self(parent.join(format!("llvm-{release}")));
        let config = format!("# The release of these tests. {SIGNATURE}\nllvm = {release}\n");
        folder.save("amdlit.toml", &config)?;
        Ok(folder)
    }

    /// `name` has no extension.
    pub fn write(&self, name: &str, test: &TestFile) -> Result<()> {
        let extension = if test.direction == Direction::Assemble { "s" } else { "txt" };
        self.save(&format!("{name}.{extension}"), &test.text())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    fn save(&self, name: &str, text: &str) -> Result<()> {
        let path = self.0.join(name);
        let parent = path.parent().unwrap_or(&self.0);
        fs::create_dir_all(parent).with_context(|| format!("cannot make {}", parent.display()))?;
        let is_own = |old: String| old.lines().next().is_some_and(|it| it.ends_with(SIGNATURE));
        ensure!(
            !path.exists() || fs::read_to_string(&path).is_ok_and(is_own),
            "will not replace {}, which amdlit did not write",
            path.display()
        );
        Ok(amdlit_reports::save(&path, |out| out.write_all(text.as_bytes()))?)
    }
}

impl TestFile<'_> {
    fn text(&self) -> String {
        let assembles = self.direction == Direction::Assemble;
        let comment = if assembles { "//" } else { "#" };
        let tool = format!("llvm-mc {} -show-encoding", self.mode.options().join(" "));
        let run = match self.cases[0].kind {
            Kind::IllegalText => format!("not {tool} %s 2>&1 >/dev/null"),
            Kind::InvalidBytes => format!("not {tool} -disassemble %s 2>&1 >/dev/null"),
            _ if assembles => format!("{tool} %s"),
            _ => format!("{tool} -disassemble %s"),
        };
        // A title may quote a tool, and must not read as a directive.
        let title = self.title.replace(':', " -").replace(char::is_control, " ");
        let mut text = format!("{comment} {title}. {SIGNATURE}\n\n");
        if !assembles && !self.mode.llvm_disassembles() {
            text += "# llvm-mc has no disassembler for this GPU.\n# REQUIRES: gfx6-disassembler\n";
        }
        _ = writeln!(text, "{comment} RUN: {run} | FileCheck %s");
        for case in &self.cases {
            let input = match case.kind {
                _ if assembles => case.text.clone(),
                Kind::InvalidBytes => format!("[{}]", listed(&case.bytes)),
                _ => listed(&case.bytes),
            };
            _ = writeln!(text, "\n{input}\n{comment} CHECK: {}", self.check(case));
        }
        text
    }

    fn check(&self, case: &Case) -> String {
        let target = &self.mode.target;
        let encoding = format!("encoding: [{}]", listed(&case.bytes));
        match (self.direction, case.kind) {
            (_, Kind::InvalidBytes) => ":[[@LINE-1]]:{{[0-9]+}}: warning:".into(),
            (Direction::Assemble, _) => match target.assemble(&case.text) {
                Ok(found) if self.is_exact => format!("{found} ; {encoding}"),
                Ok(_) => encoding,
                Err(Error::InvalidText { column, message }) if self.is_exact => {
                    format!(":[[@LINE-1]]:{column}: error: {message}")
                }
                Err(_) => ":[[@LINE-1]]:{{.*}}error".into(),
            },
            (Direction::Disassemble, kind) => {
                let text = target.decode(&case.bytes).map(|it| it.to_string()).unwrap_or_default();
                // llvm-mc encodes anew what it lists.
                if kind == Kind::IrregularBytes {
                    format!("{text} ;")
                } else {
                    format!("{text} ; {encoding}")
                }
            }
        }
    }
}
