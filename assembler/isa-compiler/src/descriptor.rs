//! The table of a kernel descriptor's fields.

use indexmap::IndexMap;

use crate::machine::Machine;
use crate::source::{Line, Place, Result, Statement};

/// The size of a kernel descriptor in bytes.
const SIZE: u32 = 64;

#[derive(Default)]
pub struct Descriptor<'a> {
    words: IndexMap<&'a str, Word>,
    /// The end of each guard's message, by its condition.
    guards: IndexMap<&'a str, String>,
    pub rows: Vec<Row<'a>>,
    /// The steps of a disassembly, each with the conditions under which it is taken.
    pub listing: Vec<(Vec<Condition<'a>>, Step<'a>)>,
}

pub enum Step<'a> {
    Show {
        field: &'a str,
        is_forced: bool,
    },
    /// Bits are counted from the descriptor's start.
    Note {
        low: u32,
        high: u32,
        name: &'a str,
    },
    Zero {
        low: u32,
        high: u32,
        error: String,
    },
}

#[derive(Clone, Copy)]
pub struct Word {
    pub offset: u32,
    pub size: u32,
}

/// A feature, and whether a target must have it or must not.
#[derive(Clone, Copy)]
pub struct Condition<'a>(pub &'a str, pub bool);

impl<'a> Condition<'a> {
    fn read(text: &'a str, machine: &Machine, place: Place) -> Result<Self> {
        let name = text.strip_prefix('!').unwrap_or(text);
        machine.feature(name, place).map(|_| Self(name, name == text))
    }
}

pub enum DefaultValue<'a> {
    Number(u32),
    Whether(Condition<'a>),
}

pub enum ValueKind {
    Plain,
    Known,
    UserSgprs(u32),
    Derived,
}

pub struct Row<'a> {
    pub name: &'a str,
    /// The word, the lowest bit and the width.
    pub bits: Option<(Word, u32, u32)>,
    pub default: DefaultValue<'a>,
    pub kind: ValueKind,
    pub guards: Vec<(Condition<'a>, String)>,
    /// Without this, the next row applies.
    pub on: Option<Condition<'a>>,
}

impl<'a> Descriptor<'a> {
    /// Takes the statements that describe the descriptor out of `statements`, and reads them.
    pub fn read(statements: &mut Vec<Statement<'a>>, machine: &Machine) -> Result<Self> {
        let mut table = Self::default();
        for statement in statements.extract_if(.., |it| it.keyword().starts_with("descriptor-")) {
            let place = statement.place();
            match statement.head.words[..] {
                ["descriptor-word", name, offset, size] => {
                    let word = Word { offset: place.number(offset)?, size: place.number(size)? };
                    table.add_word(name, word, place)?;
                }
                ["descriptor-guard", condition, ref message @ ..] => {
                    table.guards.insert(condition, message.join(" "));
                }
                ["descriptor-fields"] => table.add_rows(&statement.body, machine)?,
                ["descriptor-listing"] => {
                    statement.body.iter().try_for_each(|line| table.add_steps(line, machine))?;
                }
                _ => return Err(place.error("this is no word, guard or list of fields")),
            }
        }
        Ok(table)
    }

    fn add_word(&mut self, name: &'a str, word: Word, place: Place) -> Result {
        let free = self.words.last().map_or(0, |(_, last)| last.offset + last.size);
        if word.offset < free || word.offset.saturating_add(word.size) > SIZE {
            return Err(place.error(format!("`{name}` must lie between bytes {free} and {SIZE}")));
        }
        self.words.insert(name, word);
        Ok(())
    }

    fn add_rows(&mut self, lines: &[Line<'a>], machine: &Machine) -> Result {
        for (index, line) in lines.iter().enumerate() {
            let row = self.row(line, machine)?;
            let name = row.name;
            if self.rows.iter().any(|earlier| earlier.name == name && earlier.on.is_none()) {
                return Err(line.place.error(format!("field `{name}` is defined twice")));
            }
            if row.on.is_some() && lines.get(index + 1).is_none_or(|next| next.words[0] != name) {
                return Err(line.place.error(format!("`{name}` needs a row for other targets")));
            }
            self.rows.push(row);
        }
        Ok(())
    }

    fn row(&self, line: &Line<'a>, machine: &Machine) -> Result<Row<'a>> {
        let place = line.place;
        let condition = |text| Condition::read(text, machine, place);
        let on = line.words.last().and_then(|last| last.strip_prefix("on="));
        let columns = &line.words[..line.words.len() - usize::from(on.is_some())];
        let &[name, word, bit, width, default, kind, guards] = columns else {
            return Err(place.error("a field has seven columns"));
        };
        let guard = |text: &'a str| match self.guards.get(text) {
            Some(message) => Ok((condition(text)?, message.clone())),
            None => Err(place.error(format!("no guard is named `{text}`"))),
        };
        Ok(Row {
            name,
            bits: (word != "-").then(|| self.bits(word, bit, width, place)).transpose()?,
            default: match place.number(default) {
                Ok(number) => DefaultValue::Number(number),
                Err(_) => DefaultValue::Whether(condition(default)?),
            },
            kind: match (kind, kind.strip_prefix("sgprs:")) {
                ("plain", _) => ValueKind::Plain,
                ("known", _) => ValueKind::Known,
                ("derived", _) => ValueKind::Derived,
                (_, Some(count)) => ValueKind::UserSgprs(place.number(count)?),
                _ => return Err(place.error(format!("`{kind}` is no kind of value"))),
            },
            guards: guards.split(',').filter(|&it| it != "-").map(guard).collect::<Result<_>>()?,
            on: on.map(condition).transpose()?,
        })
    }

    fn add_steps(&mut self, line: &Line<'a>, machine: &Machine) -> Result {
        let place = line.place;
        let guard = line.words[0].strip_suffix('?');
        let conditions = guard.iter().flat_map(|guard| guard.split(','));
        let conditions: Vec<_> =
            conditions.map(|it| Condition::read(it, machine, place)).collect::<Result<_>>()?;
        let steps = match line.words[usize::from(guard.is_some())..] {
            [kind @ ("show" | "force"), ref fields @ ..] => {
                if let Some(field) =
                    fields.iter().find(|&&it| self.rows.iter().all(|row| row.name != it))
                {
                    return Err(place.error(format!("no field is named `{field}`")));
                }
                fields
                    .iter()
                    .map(|field| Step::Show { field, is_forced: kind == "force" })
                    .collect()
            }
            ["note", word, bits, name] => {
                let (start, low, high) = self.bit_range(word, bits, place)?;
                vec![Step::Note { low: start + low, high: start + high, name }]
            }
            ["zero", word, bits, ref rest @ ..] => {
                let (start, low, high) = self.bit_range(word, bits, place)?;
                let error = reserved_bits_error(word, low, high, rest);
                vec![Step::Zero { low: start + low, high: start + high, error }]
            }
            _ => return Err(place.error("a step is `show`, `force`, `note` or `zero`")),
        };
        self.listing.extend(steps.into_iter().map(|step| (conditions.clone(), step)));
        Ok(())
    }

    /// Reads `HIGH:LOW` in a word, or in the descriptor for `-`. The first number is where that starts.
    fn bit_range(&self, word: &str, bits: &str, place: Place) -> Result<(u32, u32, u32)> {
        let whole = Word { offset: 0, size: SIZE };
        let found = self.words.get(word).or((word == "-").then_some(&whole));
        let found = found.ok_or_else(|| place.error(format!("no word is named `{word}`")))?;
        let (high, low) = bits.split_once(':').unwrap_or((bits, bits));
        let (high, low) = (place.number(high)?, place.number(low)?);
        if low > high || high >= 8 * found.size {
            return Err(place.error(format!("these bits are not within `{word}`")));
        }
        Ok((8 * found.offset, low, high))
    }

    fn bits(&self, name: &str, bit: &str, width: &str, place: Place) -> Result<(Word, u32, u32)> {
        let Some(&word) = self.words.get(name) else {
            return Err(place.error(format!("no word is named `{name}`")));
        };
        let (bit, width) = (place.number(bit)?, place.number(width)?);
        if width == 0 || bit.saturating_add(width) > 8 * word.size {
            return Err(place.error(format!("these bits are not within `{name}`")));
        }
        Ok((word, bit, width))
    }
}

/// LLVM's words for bits that are set and must not be. `rest` is `[NAME] [: WHEN]`.
fn reserved_bits_error(word: &str, low: u32, high: u32, rest: &[&str]) -> String {
    let mut parts = rest.split(|&it| it == ":");
    let name: String = parts.next().unwrap_or_default().iter().map(|it| format!("_{it}")).collect();
    let when = parts.next().map(|words| words.join(" "));
    let owner = if word == "-" {
        String::new()
    } else {
        format!("COMPUTE_PGM_{}{name} ", word.to_uppercase())
    };
    let bits =
        if low == high { format!("bit ({low})") } else { format!("bits in range ({high}:{low})") };
    match when {
        Some(when) if (low, high) == (0, 31) => format!("{owner}must be all zero {when}"),
        Some(when) => format!("{owner}reserved {bits} set, must be zero {when}"),
        None => format!("{owner}reserved {bits} set"),
    }
}
