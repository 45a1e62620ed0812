//! The language of RUN lines: lit's subset of the shell's.

mod lexer;
mod parser;

use std::borrow::Cow;
use std::fmt;

pub use lexer::{shield, unshield};
pub use parser::parse;
pub(crate) use parser::take_env_changes;

/// The commands that change the shell's own directory, environment or limits.
pub(crate) const STATE_COMMANDS: [&str; 6] = ["cd", "pushd", "popd", "export", "umask", "ulimit"];

/// A program's name without its folder and version: `llvm-mc` for `/usr/bin/llvm-mc-22`.
pub fn tool_name(program: &str) -> &str {
    let name = program.rsplit('/').next().unwrap_or_default();
    let unversioned = name.trim_end_matches(|c: char| c.is_ascii_digit());
    unversioned.strip_suffix('-').filter(|_| unversioned.len() < name.len()).unwrap_or(name)
}

/// The pieces of `text` that some shell could take for words, whatever the quoting.
pub fn rough_words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || "|&;<>(){}'\"`=".contains(c);
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Pipelines joined by `&&`, `||` and `;`, which all bind equally, from the left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List(pub Vec<(Connector, Vec<Command>)>);

impl List {
    pub fn pipelines(&self) -> impl Iterator<Item = &[Command]> + Clone {
        self.0.iter().map(|(_, pipeline)| pipeline.as_slice())
    }

    pub fn commands(&self) -> impl Iterator<Item = &Command> + Clone {
        self.pipelines().flatten()
    }

    pub fn commands_mut(&mut self) -> impl Iterator<Item = &mut Command> {
        self.0.iter_mut().flat_map(|(_, pipeline)| pipeline)
    }
}

impl From<Command> for List {
    fn from(command: Command) -> Self {
        Self(vec![(Connector::Always, vec![command])])
    }
}

/// What decides whether a pipeline runs. A list's first pipeline has `Always`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connector {
    Always,
    IfPassed,
    IfFailed,
}

/// One program with its arguments. Leading `env` and `not` words are taken apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Command {
    /// `None` without an `env` prefix.
    pub environment: Option<Vec<EnvChange>>,
    /// Outermost first.
    pub negations: Vec<Negation>,
    /// The program, then its arguments. Never empty.
    pub words: Vec<Word>,
    pub redirects: Vec<Redirect>,
    /// What this call needs that the built-in of its name does not support.
    pub beyond_builtin: Option<String>,
}

impl Command {
    /// A command that runs `words` as they stand.
    pub fn new(words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { words: words.into_iter().map(Word::plain).collect(), ..Self::default() }
    }

    pub fn program(&self) -> &str {
        &self.words[0].text
    }

    /// The tool that the program is: see [`tool_name`].
    pub fn tool(&self) -> &str {
        tool_name(self.program())
    }

    /// The arguments, with globs unexpanded.
    pub fn args(&self) -> Vec<&str> {
        self.words[1..].iter().map(|word| &*word.text).collect()
    }

    /// The [`rough_words`] of the arguments, among which are the programs that `sh -c` would run.
    pub fn inner_words(&self) -> impl Iterator<Item = &str> {
        self.words[1..].iter().flat_map(|word| rough_words(&word.text))
    }

    /// Whether the program is expected to fail.
    pub fn is_negated(&self) -> bool {
        self.negations.len() % 2 == 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EnvChange {
    Set(String, String),
    Unset(String),
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Negation {
    Not,
    NotCrash,
    Bang,
}

impl Negation {
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::Not => &["not"],
            Self::NotCrash => &["not", "--crash"],
            Self::Bang => &["!"],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// Without its quotes and escapes.
    pub text: String,
    /// The pattern, if the word has an unquoted `*` or `?`.
    pub glob: Option<String>,
}

impl Word {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), glob: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Redirect {
    /// As written, with its descriptor: `<`, `2>>`, `2>&`, ...
    pub operator: String,
    pub target: Word,
}

impl Redirect {
    pub fn writes_file(&self) -> bool {
        matches!(&*self.operator, ">" | ">>" | "2>" | "2>>" | "&>" | ">&")
    }
}

/// `text` as one word of a command that a person can read and paste.
fn quote(text: &str) -> Cow<'_, str> {
    let is_plain = |c: char| c.is_alphanumeric() || "_-+=/.,:@%".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''")).into()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.glob {
            Some(_) => f.write_str(&self.text.replace(' ', r"\ ")),
            None => f.write_str(&quote(&self.text)),
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(changes) = self.environment.as_ref().filter(|all| !all.is_empty()) {
            f.write_str("env ")?;
            for change in changes {
                match change {
                    EnvChange::Set(name, value) => write!(f, "{}={} ", quote(name), quote(value))?,
                    EnvChange::Unset(name) => write!(f, "-u {} ", quote(name))?,
                    EnvChange::Clear => f.write_str("-i ")?,
                }
            }
        }
        for word in self.negations.iter().flat_map(|negation| negation.words()) {
            write!(f, "{word} ")?;
        }
        write!(f, "{}", self.words[0])?;
        for word in &self.words[1..] {
            write!(f, " {word}")?;
        }
        for Redirect { operator, target } in &self.redirects {
            let gap = if operator == "2>&" { "" } else { " " };
            write!(f, " {operator}{gap}{target}")?;
        }
        Ok(())
    }
}

impl fmt::Display for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (connector, pipeline)) in self.0.iter().enumerate() {
            let mut separator = match connector {
                _ if index == 0 => "",
                Connector::Always => "; ",
                Connector::IfPassed => " && ",
                Connector::IfFailed => " || ",
            };
            for command in pipeline {
                write!(f, "{separator}{command}")?;
                separator = " | ";
            }
        }
        Ok(())
    }
}
