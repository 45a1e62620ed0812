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

    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.trim_start_matches('\u{feff}').lines()
    }
}

/// A fault in the description, with its file and line.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    /// A fault that lies in no line.
    pub(crate) fn new(message: String) -> Self {
        Self(message)
    }
}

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

impl<'a> Place<'a> {
    pub fn line(self) -> usize {
        self.line
    }

    pub fn without_folder(self) -> Self {
        Self { file: self.file.rsplit(['/', '\\']).next().unwrap_or(self.file), ..self }
    }

    /// The name by which other files import this one.
    pub fn stem(self) -> &'a str {
        self.without_folder().file.trim_end_matches(".isa")
    }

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
    pub comment: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// The words after the first `skip`, each with this line's place.
    pub fn placed_words(&self, skip: usize) -> impl Iterator<Item = (&'a str, Place<'a>)> {
        self.words.iter().skip(skip).map(|word| (*word, self.place))
    }
}

/// A line that starts at the margin, and the indented lines under it.
#[derive(Debug)]
pub struct Statement<'a> {
    pub head: Line<'a>,
    pub body: Vec<Line<'a>>,
    /// It only mimics a habit of LLVM. The word `quirk` that says so is not part of the head.
    pub is_quirk: bool,
    /// The lines of comment directly above it.
    comments: Vec<&'a str>,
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
        self.placed_words(skip).map(|(word, _)| word)
    }

    /// Like [`Self::words`], with the line of each.
    pub fn placed_words(&self, skip: usize) -> impl Iterator<Item = (&'a str, Place<'a>)> {
        let lines = std::iter::once(&self.head).chain(&self.body);
        lines.flat_map(|line| line.placed_words(0)).skip(skip)
    }

    /// The comment on its first line, or else the one directly above.
    pub fn sentence(&self) -> Result<String> {
        let sentence = self.head.comment.map_or_else(|| self.comments.join(" "), String::from);
        if sentence.is_empty() {
            let name = self.name()?;
            return Err(self.place().error(format!("`{name}` needs a comment that explains it")));
        }
        Ok(sentence)
    }

    fn new(mut head: Line<'a>, comments: Vec<&'a str>) -> Result<Self> {
        let is_quirk = head.words.len() > 1 && head.words[0] == "quirk";
        if is_quirk {
            head.words.remove(0);
        }
        let statement = Self { head, body: Vec::new(), is_quirk, comments };
        if is_quirk {
            if !QUIRK_KEYWORDS.contains(&statement.keyword()) {
                let keywords = QUIRK_KEYWORDS.join(", ");
                return Err(statement.place().error(format!("a quirk is one of: {keywords}")));
            }
            statement.sentence()?;
        }
        Ok(statement)
    }
}

/// The statements that may be marked `quirk`.
const QUIRK_KEYWORDS: [&str; 7] =
    ["tag", "trait", "predicate", "class", "list", "signature", "property"];

pub fn statements(files: &[SourceFile]) -> Result<Vec<Statement<'_>>> {
    let mut all = Vec::new();
    for file in files {
        let mut statements: Vec<Statement> = Vec::new();
        let mut comments = Vec::new();
        for (index, text) in file.lines().enumerate() {
            let (code, comment) = match text.split_once('#') {
                Some((code, comment)) => (code, Some(comment.trim())),
                None => (text, None),
            };
            let place = Place { file: &file.name, line: index + 1 };
            let line = Line { place, words: code.split_whitespace().collect(), comment };
            if let (true, Some(comment)) = (line.words.is_empty(), comment) {
                comments.push(comment);
                continue;
            }
            let above = std::mem::take(&mut comments);
            match statements.last_mut() {
                _ if line.words.is_empty() => {}
                _ if !code.starts_with(char::is_whitespace) => {
                    statements.push(Statement::new(line, above)?)
                }
                Some(statement) => statement.body.push(line),
                None => return Err(place.error("an indented line belongs to no statement")),
            }
        }
        all.append(&mut statements);
    }
    Ok(all)
}

/// Splits the text after a `$` into the parameter's name and the rest.
pub fn split_parameter(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len()))
}

/// Splits `name(a,b)` into the name and its arguments.
pub fn call(word: &str) -> (&str, Vec<&str>) {
    match word.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
        Some((name, arguments)) => (name, arguments.split(',').collect()),
        None => (word, Vec::new()),
    }
}
