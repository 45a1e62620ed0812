//! Description files, cut into statements, lines and words.

use std::path::Path;
use std::{fmt, fs, io};

pub struct SourceFile {
    pub name: String,
    pub text: String,
}

impl SourceFile {
    /// Reads the `.isa` files of a folder, in the order of their names.
    pub fn read_folder(folder: &Path) -> io::Result<Vec<Self>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|suffix| suffix == "isa") {
                files.push(Self {
                    text: fs::read_to_string(&path)?,
                    name: path.display().to_string(),
                });
            }
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(files)
    }
}

/// A fault in the description, with its file and line.
#[derive(Debug)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    file: &'a str,
    line: usize,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl Place<'_> {
    pub fn error(self, message: impl fmt::Display) -> Error {
        Error(format!("{self}: {message}"))
    }

    /// Reads a decimal, `0x` or `0b` number.
    pub fn number(self, text: &str) -> Result<u32> {
        let (digits, radix) = match text.split_at_checked(2) {
            Some(("0x", digits)) => (digits, 16),
            Some(("0b", digits)) => (digits, 2),
            _ => (text, 10),
        };
        u32::from_str_radix(digits, radix)
            .map_err(|_| self.error(format!("`{text}` is not a number")))
    }
}

#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub place: Place<'a>,
    pub words: Vec<&'a str>,
}

/// A line that starts at the margin, and the indented lines under it.
#[derive(Debug)]
pub struct Statement<'a> {
    pub head: Line<'a>,
    pub body: Vec<Line<'a>>,
}

impl<'a> Statement<'a> {
    pub fn place(&self) -> Place<'a> {
        self.head.place
    }

    pub fn keyword(&self) -> &'a str {
        self.head.words[0]
    }

    /// The word after the keyword.
    pub fn name(&self) -> Result<&'a str> {
        let name = self.head.words.get(1).copied();
        name.ok_or_else(|| self.place().error(format!("`{}` needs a name", self.keyword())))
    }

    /// The words after the first `skip`, those of the indented lines included.
    pub fn words(&self, skip: usize) -> impl Iterator<Item = &'a str> {
        let lines = std::iter::once(&self.head).chain(&self.body);
        lines.flat_map(|line| line.words.iter().copied()).skip(skip)
    }
}

pub fn statements(files: &[SourceFile]) -> Result<Vec<Statement<'_>>> {
    let mut all = Vec::new();
    for file in files {
        let mut statements: Vec<Statement> = Vec::new();
        for (index, text) in file.text.lines().enumerate() {
            let code = text.split_once('#').map_or(text, |(code, _)| code);
            let line = Line {
                place: Place { file: &file.name, line: index + 1 },
                words: code.split_whitespace().collect(),
            };
            if line.words.is_empty() {
                continue;
            }
            match statements.last_mut() {
                _ if !code.starts_with(char::is_whitespace) => {
                    statements.push(Statement { head: line, body: Vec::new() })
                }
                Some(statement) => statement.body.push(line),
                None => return Err(line.place.error("an indented line belongs to no statement")),
            }
        }
        all.append(&mut statements);
    }
    Ok(all)
}

/// Splits `name(a,b)` into the name and its arguments.
pub fn call(word: &str) -> (&str, Vec<&str>) {
    match word.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
        Some((name, arguments)) => (name, arguments.split(',').collect()),
        None => (word, Vec::new()),
    }
}
