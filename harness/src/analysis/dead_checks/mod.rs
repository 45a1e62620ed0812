//! Finds the check lines that no RUN line enables. Every run does this, so it reads only the
//! index that FileCheck has made anyway.

pub mod prose;

use std::collections::HashSet;

use amdlit_filecheck::{Options, PossibleDirective, Prefixes};
use amdlit_lit::script::Script;
use amdlit_lit::script::directives::Keyword;
use memchr::{memchr_iter, memmem};

use crate::tools::{self, FILECHECK};
use prose::{comment, is_parked, is_pattern, split_suffix};

/// No check starts further right. Not looking there keeps the time linear.
const MAX_COLUMN: usize = 1024;

/// What a test's RUN lines could enable, on any machine.
pub struct Enabled {
    /// The options of each FileCheck call. The last has every prefix that the script names.
    pub calls: Vec<Options>,
}

impl Enabled {
    pub fn new(script: &Script) -> Self {
        let calls = script.commands().filter(|command| command.tool() == FILECHECK);
        let mut calls: Vec<_> =
            calls.filter_map(|command| Options::parse(&command.args(), None).ok()).collect();

        // The text also shows calls in a `%if` branch not taken, or in another shell.
        let mut prefixes: Vec<_> =
            calls.iter().flat_map(|call| call.check_prefixes.clone()).collect();
        for directive in &script.directives {
            for call in directive
                .text
                .split(FILECHECK)
                .skip(1)
                .filter(|_| directive.keyword == Keyword::Run)
            {
                prefixes.extend((!call.contains("check-prefix")).then(|| "CHECK".to_owned()));
            }
            for option in directive.text.split("-check-prefix").skip(1) {
                let list =
                    option.trim_start_matches("es").trim_start_matches(['=', ' ', '"', '\'']);
                let list = list.split([' ', '"', '\'', '%']).next().unwrap_or_default();
                prefixes.extend(list.split(',').filter(|name| !name.is_empty()).map(String::from));
            }
        }
        prefixes.sort_unstable();
        prefixes.dedup();
        let first = calls.first().cloned().unwrap_or_default();
        calls.push(Options { check_prefixes: prefixes, ..first });
        Self { calls }
    }

    pub fn prefixes(&self) -> &[String] {
        self.calls.last().map_or(&[], |all| &all.check_prefixes)
    }
}

/// The word of a head: `GFX9-NEXT` for `GFX9-NEXT{LITERAL}:`.
pub fn word(head: &str) -> &str {
    head.split([':', '{']).next().unwrap_or_default()
}

pub fn dead_checks<'a>(script: &'a Script, enabled: &Enabled) -> Vec<PossibleDirective<'a>> {
    let prefixes: Vec<_> = enabled.calls.iter().map(Prefixes::new).collect();
    let is_suspect = |head: &str| {
        let is_lit_keyword =
            script.directives.iter().any(|directive| head.ends_with(directive.keyword.spelling()));
        head.starts_with(|c: char| c.is_ascii_uppercase())
            && !head.contains(|c: char| c.is_ascii_lowercase())
            && !is_lit_keyword
            && !is_parked(word(head))
            && !prefixes.iter().any(|prefixes| prefixes.recognize(head))
    };
    let mut suspects = tools::check_file(&script.source).mentions(&enabled.calls[0], is_suspect);
    let is_assembly = script.lines.iter().any(|line| tools::assemblers(line).next().is_some());
    let is_label =
        |suspect: &PossibleDirective| is_assembly && suspect.before.trim_ascii().is_empty();
    suspects.retain(|suspect| suspect.before.len() <= MAX_COLUMN);
    suspects.retain(|suspect| comment(suspect.before).is_empty() && !is_label(suspect));

    // One line that is surely a check shows that its prefix is one.
    let prefix = |suspect: &PossibleDirective<'a>| split_suffix(word(suspect.head)).0;
    let is_sure = |suspect: &&PossibleDirective<'a>| {
        prefix(suspect) != word(suspect.head)
            || suspect.head.starts_with("CHECK")
            || is_pattern(suspect.after)
    };
    let sure: HashSet<_> = suspects.iter().filter(is_sure).map(prefix).collect();
    suspects.retain(|suspect| sure.contains(prefix(suspect)));
    suspects
}

/// How many of a test's check lines no RUN line enables.
pub fn count(script: &Script) -> usize {
    let dead = dead_checks(script, &Enabled::new(script));
    let excused =
        if dead.is_empty() { HashSet::new() } else { excused_lines(script.source.bytes()) };
    dead.iter().filter(|check| !excused.contains(&check.line)).count()
}

/// The lines that say `NOLINT`, and those after one that says `NOLINTNEXTLINE`.
pub fn excused_lines(text: &[u8]) -> HashSet<usize> {
    let (mut line, mut counted) = (1, 0);
    let excused = memmem::find_iter(text, "NOLINT").map(|at| {
        line += memchr_iter(b'\n', &text[std::mem::replace(&mut counted, at)..at]).count();
        line + usize::from(text[at..].starts_with(b"NOLINTNEXTLINE"))
    });
    excused.collect()
}
