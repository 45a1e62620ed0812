//! Lays out the tables that have a column for each generation, and adds a column to them.

use crate::description::{NO_OPCODE, is_row};
use crate::machine::Machine;
use crate::names;
use crate::source::{self, Line, Result, SourceFile, Statement};

/// A row's last words move to a line of their own if they would reach past this column.
const WIDTH: usize = 120;
const INDENT: &str = "    ";

/// A generation to add after the last.
pub struct NewGeneration<'a> {
    pub name: &'a str,
    /// The feature that marks its GPUs.
    pub feature: &'a str,
    /// The generation whose cells it starts with. Without one, it starts with no instructions.
    pub like: Option<&'a str>,
}

/// Gives the files with their tables aligned, and with a column for `new`.
pub fn rewrite(files: &[SourceFile], new: Option<&NewGeneration>) -> Result<Vec<SourceFile>> {
    let machine = Machine::read(&mut source::statements(files)?)?;
    let generations: Vec<_> = machine.generations.keys().copied().collect();
    let mut formatter = Formatter { generations, new, copied_column: None };
    if let Some(like) = new.and_then(|new| new.like) {
        let unknown = || source::Error::new(format!("no generation is named `{like}`"));
        formatter.copied_column = Some(machine.generations.get_index_of(like).ok_or_else(unknown)?);
    }
    let rewritten = files.iter().map(|file| formatter.file(file)).collect::<Result<Vec<_>>>()?;
    Machine::read(&mut source::statements(&rewritten)?)?;
    Ok(rewritten)
}

struct Formatter<'a> {
    generations: Vec<&'a str>,
    new: Option<&'a NewGeneration<'a>>,
    copied_column: Option<usize>,
}

/// What a line of a file becomes.
enum Item<'a> {
    Text(String),
    Row(Row<'a>),
    /// A heading, which is written afresh, or a line that has joined its row.
    Dropped,
}

struct Row<'a> {
    /// A row of names stands under its statement, and has only one line.
    is_indented: bool,
    /// The name, an instruction's signature, and then a cell for each generation.
    columns: Vec<&'a str>,
    words: Vec<&'a str>,
    comments: Vec<&'a str>,
}

impl<'a> Formatter<'a> {
    fn file(&self, file: &'a SourceFile) -> Result<SourceFile> {
        let keep = |line: &str| {
            if self.is_heading(line) { Item::Dropped } else { Item::Text(line.trim_end().into()) }
        };
        let mut items: Vec<_> = file.lines().map(keep).collect();
        for statement in source::statements(std::slice::from_ref(file))? {
            self.statement(&statement, &mut items)?;
        }
        items.retain(|item| !matches!(item, Item::Dropped));

        // A table goes on over comments, and ends at any other text.
        let in_table = |item: &Item| !matches!(item, Item::Text(text) if !text.starts_with('#'));
        let mut text = String::new();
        for run in items.chunk_by(|a, b| in_table(a) && in_table(b)) {
            self.write(run, &mut text);
        }
        Ok(SourceFile { name: file.name.clone(), text })
    }

    fn statement(&self, statement: &Statement<'a>, items: &mut [Item<'a>]) -> Result {
        let index = |line: &Line| line.place.line() - 1;
        let keyword = statement.keyword();
        if names::KEYWORDS.contains(&keyword) {
            for line in &statement.body {
                let row = self.row(line, 1, keyword == "numbers")?;
                items[index(line)] = Item::Row(Row { is_indented: true, ..row });
            }
        } else if is_row(statement) {
            let mut row = self.row(&statement.head, 2, false)?;
            for line in &statement.body {
                row.words.extend(&line.words);
                row.comments.extend(line.comment);
                items[index(line)] = Item::Dropped;
            }
            items[index(&statement.head)] = Item::Row(row);
        } else if keyword == "generation"
            && Some(&statement.name()?) == self.generations.last()
            && let (Some(new), Item::Text(text)) = (self.new, &mut items[index(&statement.head)])
        {
            *text += &format!("\ngeneration {:7} {}", new.name, new.feature);
        }
        Ok(())
    }

    /// Reads a line that has `leading` words before its cells.
    fn row(&self, line: &Line<'a>, leading: usize, needs_value: bool) -> Result<Row<'a>> {
        let count = self.generations.len();
        let has_cells = |columns: &[&str]| columns[leading..].iter().all(|it| names::is_cell(it));
        let split = line.words.split_at_checked(leading + count);
        let Some((columns, words)) = split.filter(|(columns, _)| has_cells(columns)) else {
            return Err(line
                .place
                .error(format!("the row needs {count} cells, one for each generation")));
        };
        let mut columns = columns.to_vec();
        if self.new.is_some() {
            let copied = self.copied_column.or(count.checked_sub(1).filter(|_| needs_value));
            columns.push(copied.map_or(NO_OPCODE, |column| columns[leading + column]));
        }
        let comments = line.comment.into_iter().collect();
        Ok(Row { is_indented: false, columns, words: words.to_vec(), comments })
    }

    /// The first generation's name, and the numbers of the others.
    fn labels(&self) -> Vec<&'a str> {
        let names = self.generations.iter().copied().chain(self.new.map(|new| new.name));
        let label = |(at, name): (_, &'a str)| if at == 0 { name } else { number(name) };
        names.enumerate().map(label).collect()
    }

    fn is_heading(&self, line: &str) -> bool {
        let words: Vec<_> = line.strip_prefix('#').unwrap_or_default().split_whitespace().collect();
        words.len() > 1 && self.labels().starts_with(&words)
    }

    fn write(&self, run: &[Item], out: &mut String) {
        let rows = run.iter().filter_map(|item| match item {
            Item::Row(row) => Some(row),
            _ => None,
        });
        let mut heading = rows.clone().next().map(|first| {
            let mut columns = vec![""; first.columns.len() - self.labels().len()];
            columns.extend(self.labels());
            Row { columns, words: Vec::new(), comments: Vec::new(), ..*first }
        });
        let mut widths = Vec::new();
        for row in rows.chain(&heading) {
            widths.resize(widths.len().max(row.columns.len()), 0);
            for (width, column) in widths.iter_mut().zip(&row.columns) {
                *width = column.chars().count().max(*width);
            }
        }
        for item in run {
            match item {
                Item::Text(text) => *out += &format!("{text}\n"),
                Item::Row(row) => {
                    if let Some(heading) = heading.take() {
                        *out += &format!("#{}", &heading.text(&widths)[1..]);
                    }
                    *out += &row.text(&widths);
                }
                Item::Dropped => {}
            }
        }
    }
}

fn number(generation: &str) -> &str {
    generation.strip_prefix("gfx").unwrap_or(generation)
}

impl Row<'_> {
    fn text(&self, widths: &[usize]) -> String {
        let mut line = String::from(if self.is_indented { INDENT } else { "" });
        for (column, width) in self.columns.iter().zip(widths) {
            line += &format!("{column:width$} ");
        }
        let mut text = String::new();
        for word in &self.words {
            if !self.is_indented && line.len() + 1 + word.len() > WIDTH {
                text += &format!("{}\n", line.trim_end());
                line = format!("{INDENT}{word}");
            } else {
                line += &format!(" {word}");
            }
        }
        text += line.trim_end();
        if !self.comments.is_empty() {
            text += &format!("  # {}", self.comments.join(" "));
        }
        text + "\n"
    }
}
