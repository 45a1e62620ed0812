//! Tables with a column for each generation that are not opcodes: `names`, `registers` and
//! `numbers`.

use crate::machine::{Machine, Needs};
use crate::source::{Line, Place, Result, Statement};

/// The statements whose indented lines are such a table.
pub const KEYWORDS: [&str; 3] = ["names", "registers", "numbers"];

/// What a register's row can say of it with `+MARK`.
pub const MARKS: [&str; 4] = ["pair", "halves-only", "inline", "aperture"];

#[derive(Default)]
pub struct NameTables<'a> {
    /// Each `names` statement, with its name.
    pub names: Vec<(&'a str, Vec<Row<'a>>)>,
    pub registers: Vec<Row<'a>>,
    /// Each has a value in every generation.
    pub numbers: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub name: &'a str,
    /// One for each generation.
    pub cells: Vec<Option<Cell>>,
    /// How many names with an index the row stands for, or 0 for one name without.
    pub count: u32,
    pub needs: Needs,
    pub other_names: Vec<&'a str>,
    pub marks: Vec<&'a str>,
    place: Place<'a>,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub value: u32,
    pub is_parsed: bool,
    pub is_printed: bool,
}

impl<'a> NameTables<'a> {
    /// Takes the statements that describe such tables out of `statements`, and reads them.
    pub fn read(statements: &mut Vec<Statement<'a>>, machine: &Machine) -> Result<Self> {
        let mut tables = Self::default();
        for statement in statements.extract_if(.., |it| KEYWORDS.contains(&it.keyword())) {
            let rows = |options: &[&str]| -> Result<Vec<_>> {
                statement.body.iter().map(|line| Row::read(line, options, machine)).collect()
            };
            match statement.keyword() {
                "names" => tables.names.push((statement.name()?, rows(&["needs", "count"])?)),
                "registers" => tables.registers.extend(rows(&["needs", "also", "+"])?),
                _ => tables.numbers.extend(rows(&[])?),
            }
        }
        for rows in tables.names.iter().map(|(_, rows)| rows).chain([&tables.registers]) {
            check_distinct(rows, machine)?;
        }
        match tables.numbers.iter().find(|row| row.cells.iter().any(Option::is_none)) {
            Some(row) => Err(row.place.error("a number needs a value in every generation")),
            None => Ok(tables),
        }
    }
}

impl<'a> Row<'a> {
    /// Reads `NAME CELL... OPTION...`, with only the options that `allowed` names.
    fn read(line: &Line<'a>, allowed: &[&str], machine: &Machine) -> Result<Self> {
        let (place, columns) = (line.place, machine.generations.len());
        let given = line.words[1..].iter().take_while(|word| is_cell(word)).count();
        if given != columns {
            return Err(place.error(format!("the row has {given} columns, not {columns}")));
        }
        let cells = line.words[1..=columns].iter().map(|word| Cell::read(word, place));
        let mut row = Self {
            name: line.words[0],
            cells: cells.collect::<Result<_>>()?,
            count: 0,
            needs: Needs::default(),
            other_names: Vec::new(),
            marks: Vec::new(),
            place,
        };
        for word in &line.words[1 + columns..] {
            let option = word.strip_prefix('+').map(|mark| ("+", mark)).or(word.split_once('='));
            match option.filter(|(key, _)| allowed.contains(key)) {
                Some(("needs", needs)) => machine.add_needs(&mut row.needs, needs, place)?,
                Some(("count", count)) => row.count = place.number(count)?,
                Some(("also", names)) => row.other_names.extend(names.split(',')),
                Some(("+", mark)) if MARKS.contains(&mark) => row.marks.push(mark),
                _ => return Err(place.error(format!("`{word}` means nothing in this table"))),
            }
        }
        Ok(row)
    }
}

/// Tells a table's cells from the options after them.
pub fn is_cell(word: &str) -> bool {
    !word.contains(['=', '+', '@', ':'])
}

impl Cell {
    /// Reads `-`, `N`, `(N)` or `[N]`.
    fn read(word: &str, place: Place) -> Result<Option<Self>> {
        if word == "-" {
            return Ok(None);
        }
        let inside = |open, close| word.strip_prefix(open)?.strip_suffix(close);
        let (only_parsed, only_printed) = (inside('(', ')'), inside('[', ']'));
        Ok(Some(Self {
            value: place.number(only_parsed.or(only_printed).unwrap_or(word))?,
            is_parsed: only_printed.is_none(),
            is_printed: only_parsed.is_none(),
        }))
    }
}

/// Fails if some GPU would have one name twice, or print one number in two ways.
fn check_distinct(rows: &[Row], machine: &Machine) -> Result {
    for (index, row) in rows.iter().enumerate() {
        for other in &rows[..index] {
            for (generation, cells) in row.cells.iter().zip(&other.cells).enumerate() {
                let (Some(a), Some(b)) = cells else { continue };
                let clashes =
                    row.name == other.name || a.value == b.value && a.is_printed && b.is_printed;
                if clashes
                    && let Some(gpu) = machine.gpu_meeting(generation, &row.needs, &other.needs)
                {
                    let (name, other, place) = (row.name, other.name, other.place);
                    return Err(row
                        .place
                        .error(format!("on {gpu}, `{name}` clashes with `{other}` ({place})")));
                }
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{self, SourceFile};

    const MACHINE: &str = "release r 1\nfeatures a b\ngeneration old a\ngeneration new b\n\
                           gpu first version=1.0.0 a\ngpu second version=2.0.0 b\n";

    fn error(table: &str) -> Option<String> {
        let files = [SourceFile { name: "t".into(), text: format!("{table}\n{MACHINE}") }];
        let mut statements = source::statements(&files).unwrap();
        let machine = Machine::read(&mut statements).unwrap();
        NameTables::read(&mut statements, &machine).err().map(|error| error.to_string())
    }

    #[test]
    fn a_number_has_one_printed_name_on_each_gpu() {
        assert_eq!(error("names n\n A 1 2\n B 2 (2)"), None);
        let clash = error("names n\n A 1 2\n B - 2").unwrap();
        assert_eq!(clash, "t:3: on second, `B` clashes with `A` (t:2)");
    }

    #[test]
    fn a_malformed_row_is_refused_with_its_line() {
        assert_eq!(error("names n\n A 1").unwrap(), "t:2: the row has 1 columns, not 2");
        assert_eq!(
            error("names n\n A 1 1 +pair").unwrap(),
            "t:2: `+pair` means nothing in this table"
        );
        assert_eq!(
            error("numbers\n a 1 -").unwrap(),
            "t:2: a number needs a value in every generation"
        );
    }
}
