//! FileCheck's options, and the rules on which values are valid.

mod parse;

use foldhash::HashSet;

use crate::cursor::is_word_byte;
use crate::error::Error;
use crate::release::Release;

pub(crate) use parse::help;

/// When the annotated input is printed. Of several requests, the greatest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DumpInput {
    Never,
    Fail,
    Always,
    /// Explain the dump and do nothing else.
    Help,
}

/// Which input lines the dump shows. Of several requests, the greatest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DumpFilter {
    Error,
    Annotation,
    AnnotationFull,
    All,
}

/// FileCheck's options, under the names of its flags.
#[derive(Clone, Debug)]
pub struct Options {
    /// The release to behave as, from `--llvm`. This is the one option that LLVM does not have.
    pub llvm: Release,
    pub check_file: Option<String>,
    pub input_file: Option<String>,
    /// `CHECK` unless the arguments name others.
    pub check_prefixes: Vec<String>,
    /// Whether no argument named a check prefix. Only then may a file have no checks but those of
    /// `--implicit-check-not`.
    pub has_default_prefix: bool,
    pub comment_prefixes: Vec<String>,
    pub implicit_check_not: Vec<String>,
    /// What follows each `-D`.
    pub defines: Vec<String>,
    pub strict_whitespace: bool,
    pub match_full_lines: bool,
    pub ignore_case: bool,
    pub enable_var_scope: bool,
    pub allow_empty: bool,
    pub allow_unused_prefixes: bool,
    pub allow_deprecated_dag_overlap: bool,
    /// 1 for `-v`, and 2 for `-vv`.
    pub verbosity: u8,
    pub color: Option<bool>,
    pub dump_input: DumpInput,
    pub dump_filter: Option<DumpFilter>,
    pub dump_context: Option<usize>,
    /// The least width of the dump's first column.
    pub dump_label_width: usize,
    pub help: bool,
    pub version: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            llvm: Release::default(),
            check_file: None,
            input_file: None,
            check_prefixes: vec!["CHECK".into()],
            has_default_prefix: true,
            comment_prefixes: vec!["COM".into(), "RUN".into()],
            implicit_check_not: Vec::new(),
            defines: Vec::new(),
            strict_whitespace: false,
            match_full_lines: false,
            ignore_case: false,
            enable_var_scope: false,
            allow_empty: false,
            allow_unused_prefixes: false,
            allow_deprecated_dag_overlap: false,
            verbosity: 0,
            color: None,
            dump_input: DumpInput::Fail,
            dump_filter: None,
            dump_context: None,
            dump_label_width: 0,
            help: false,
            version: false,
        }
    }
}

impl Options {
    pub(crate) fn prefixes(&self) -> impl Iterator<Item = &str> {
        self.check_prefixes.iter().chain(&self.comment_prefixes).map(String::as_str)
    }

    pub(crate) fn has_color(&self) -> bool {
        self.color == Some(true)
    }

    pub(crate) fn has_capital_prefixes(&self) -> bool {
        self.prefixes().all(|prefix| prefix.bytes().any(|byte| byte.is_ascii_uppercase()))
    }

    /// Whether the blanks around a pattern are part of it.
    pub(crate) fn keeps_pattern_margins(&self) -> bool {
        self.strict_whitespace && self.match_full_lines
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        Error::any_of(self.defines.iter().filter_map(|define| {
            let missing = match define.find('=') {
                None => "equal sign",
                Some(0) => "variable name",
                Some(_) => return None,
            };
            Some(Error::new(format!("Missing {missing} in command-line definition '-D{define}'")))
        }))?;

        let mut lists = [("check", &self.check_prefixes), ("comment", &self.comment_prefixes)];
        // A clash with a default is blamed on the prefix that was supplied.
        if self.comment_prefixes == Self::default().comment_prefixes {
            lists.reverse();
        }
        let mut seen = HashSet::default();
        for (sort, prefixes) in lists {
            for prefix in prefixes {
                let rule = if prefix.is_empty() {
                    "not be the empty string".into()
                } else if !prefix.bytes().all(is_word_byte) {
                    format!(
                        "start with a letter and contain only alphanumeric characters, hyphens, and underscores: '{prefix}'"
                    )
                } else if !seen.insert(prefix) {
                    format!("be unique among check and comment prefixes: '{prefix}'")
                } else {
                    continue;
                };
                return Err(Error::new(format!("error: supplied {sort} prefix must {rule}")));
            }
        }
        Ok(())
    }
}
