//! A baseline as text:
//!
//! ```text
//! amdlit baseline 1
//! PASS smem.s
//! FAIL sop1.s
//!   gfx900 encoding: s_mov_b32 s1, s2 => [0x02,0x00,0x81,0xbe]
//! end
//! ```

use std::fmt;
use std::str::FromStr;

use super::{Baseline, Entry, Known};
use crate::text::{clipped, printable, squeezed};
use crate::{Code, Damage, Kind};

const HEADER: &str = "amdlit baseline";
const VERSION: &str = "1";
/// Shows that the file was not cut short.
const FOOTER: &str = "end";

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER} {VERSION}")?;
        for (path, Entry { code, mismatches }) in &self.tests {
            writeln!(f, "{code} {path}")?;
            for Known { target, summary } in mismatches {
                writeln!(f, "  {target} {summary}")?;
            }
        }
        writeln!(f, "{FOOTER}")
    }
}

impl FromStr for Baseline {
    type Err = Damage;

    fn from_str(text: &str) -> Result<Self, Damage> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let numbered = text.lines().map(str::trim).zip(1..);
        let mut lines = numbered.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let (header, mut number) = lines.next().unwrap_or(("", 1));
        let damage = |line, problem| Err(Damage { line, problem });
        match squeezed(header).strip_prefix(HEADER).map(str::trim) {
            Some(VERSION) => {}
            Some(version) => {
                return damage(
                    number,
                    format!(
                        "this amdlit cannot read baseline format `{}`",
                        printable(&clipped(version, 20))
                    ),
                );
            }
            None => {
                return damage(
                    number,
                    format!("not a baseline: it does not begin with `{HEADER} {VERSION}`"),
                );
            }
        }

        let mut baseline = Self::default();
        let mut test = None;
        while let Some(next) = lines.next() {
            number = next.1;
            if next.0 != FOOTER {
                baseline
                    .add_line(next.0, &mut test)
                    .map_err(|problem| Damage { line: number, problem })?;
            } else if let Some((_, extra)) = lines.next() {
                return damage(extra, format!("the baseline goes on after `{FOOTER}`"));
            } else {
                baseline.tests.values_mut().for_each(|entry| entry.mismatches.sort());
                return Ok(baseline);
            }
        }
        damage(number, format!("the baseline is cut short: its last line must be `{FOOTER}`"))
    }
}

impl Baseline {
    /// Adds a test, or a mismatch of `test`, which is the path on the last line that had one.
    fn add_line<'a>(&mut self, line: &'a str, test: &mut Option<&'a str>) -> Result<(), String> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim_start();
        let code = Code::ALL.into_iter().find(|code| code.name() == first && code.was_selected());
        if let Some(code) = code.filter(|_| !rest.is_empty()) {
            *test = Some(rest);
            return match self.tests.insert(rest.into(), Entry { code, mismatches: Vec::new() }) {
                None => Ok(()),
                Some(_) => Err(format!("`{}` is listed twice", printable(rest))),
            };
        }
        let kind = rest.split_once(':').map(|(kind, _)| kind);
        if !Kind::ALL.iter().any(|known| Some(known.name()) == kind) {
            return Err(if line.starts_with("<<<<<<<") {
                "the baseline has an unresolved merge conflict".into()
            } else {
                format!("expected a test or a mismatch, found `{}`", printable(&clipped(line, 60)))
            });
        }
        let entry =
            test.and_then(|path| self.tests.get_mut(path)).filter(|entry| entry.code.is_failure());
        let entry = entry.ok_or("a mismatch must follow a failed test")?;
        entry.mismatches.push(Known { target: first.into(), summary: squeezed(rest) });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str =
        "amdlit baseline 1\nPASS a b/é.s\nFAIL c.s\n  gfx900 text: s_nop 0 => s_nop 1\nend\n";

    #[test]
    fn prints_what_it_read() {
        assert_eq!(CLEAN.parse::<Baseline>().unwrap().to_string(), CLEAN);
    }

    #[test]
    fn an_editor_changes_nothing() {
        for saved in [
            CLEAN.replace('\n', "\r\n"),
            CLEAN.replace('\n', "\r"),
            CLEAN.replace('\n', " \t\n\n# note\n"),
            CLEAN.replace("  ", "\t").replace("FAIL ", "FAIL\t"),
            CLEAN.trim_end().into(),
        ] {
            assert_eq!(saved.parse::<Baseline>(), CLEAN.parse(), "{saved:?}");
        }
    }

    #[test]
    fn damage_is_named_with_its_line() {
        for (from, to, line, words) in [
            (CLEAN, "", 1, "not a baseline"),
            ("baseline 1", "baseline 2", 1, "format `2`"),
            ("end\n", "", 4, "cut short"),
            ("end\n", "end\nPASS d.s\n", 6, "goes on"),
            ("PASS a b/é.s", "PASS c.s", 3, "twice"),
            ("PASS", "PAS", 2, "expected a test"),
            ("FAIL", "PASS", 4, "failed test"),
            ("FAIL", "<<<<<<< HEAD\nFAIL", 3, "merge conflict"),
        ] {
            let damage = CLEAN.replace(from, to).parse::<Baseline>().unwrap_err();
            assert!(damage.line == line && damage.problem.contains(words), "{damage:?}");
        }
    }

    #[test]
    fn no_truncation_goes_unnoticed() {
        for (end, _) in CLEAN.trim_end().char_indices() {
            assert!(CLEAN[..end].parse::<Baseline>().is_err(), "{end}");
        }
    }
}
