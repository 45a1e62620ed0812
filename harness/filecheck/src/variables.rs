//! Variables: their names while checks are parsed, and their values while checks are matched.

use foldhash::HashMap;
use num_bigint::BigInt;

use crate::cursor::Cursor;
use crate::error::{Diagnostic, Parsed, show};
use crate::number_format::Format;

/// One appearance of a variable in a pattern. All appearances of a name share a slot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variable<'a> {
    pub name: &'a [u8],
    pub slot: usize,
}

impl<'a> Variable<'a> {
    pub fn undefined(self) -> Diagnostic<'a> {
        Diagnostic::new(self.name, format!("undefined variable: {}", show(self.name)))
    }
}

/// Takes a name such as `reg`, `$global` or `@LINE`.
pub(crate) fn parse_name<'a>(cursor: &mut Cursor<'a>) -> Parsed<'a, &'a [u8]> {
    let mut after = *cursor;
    let sort = match after.peek() {
        Some(b'@') => "pseudo ",
        Some(b'$') => "global ",
        _ => "",
    };
    after.take(usize::from(!sort.is_empty()));
    match after.peek() {
        None => return after.fail(format!("empty {sort}variable name")),
        Some(first) if first == b'_' || first.is_ascii_alphabetic() => {}
        Some(_) => return cursor.fail("invalid variable name"),
    }
    after.take_while(|byte| byte == b'_' || byte.is_ascii_alphanumeric());
    Ok(after.since(std::mem::replace(cursor, after)))
}

pub(crate) fn is_pseudo(name: &[u8]) -> bool {
    name.starts_with(b"@")
}

#[derive(Clone, Copy)]
enum Type {
    /// The variable has been used as a string, but not yet defined.
    Unknown,
    String,
    /// A numeric variable, with the line of its definition if that was its first appearance.
    Number(Format, Option<usize>),
}

/// Gives each name a slot, and keeps one name from having two types.
#[derive(Default)]
pub(crate) struct Variables {
    slots: HashMap<Box<[u8]>, usize>,
    types: Vec<Type>,
}

impl Variables {
    pub fn named<'a>(&mut self, name: &'a [u8]) -> Variable<'a> {
        let slot = self.slots.get(name).copied().unwrap_or_else(|| {
            self.slots.insert(name.into(), self.types.len());
            self.types.push(Type::Unknown);
            self.types.len() - 1
        });
        Variable { name, slot }
    }

    pub fn define_string<'a>(&mut self, name: &'a [u8]) -> Parsed<'a, Variable<'a>> {
        let variable = self.named(name);
        if let Type::Number(..) = self.types[variable.slot] {
            return Err(already_exists("numeric", name));
        }
        self.types[variable.slot] = Type::String;
        Ok(variable)
    }

    /// Defines the variable that `text`, the part of a numeric block before its colon, names.
    pub fn define_number<'a>(
        &mut self,
        text: &'a [u8],
        format: Format,
        line: Option<usize>,
    ) -> Parsed<'a, Variable<'a>> {
        let mut cursor = Cursor::new(text);
        let name = parse_name(cursor.skip_blanks())?;
        if is_pseudo(name) {
            return Err(Diagnostic::new(name, "definition of pseudo numeric variable unsupported"));
        }
        let variable = self.named(name);
        let is_alone = cursor.skip_blanks().is_empty();
        match self.types[variable.slot] {
            Type::String => return Err(already_exists("string", name)),
            _ if !is_alone => {
                return cursor.fail("unexpected characters after numeric variable name");
            }
            Type::Number(earlier, _) if earlier != format => {
                return cursor.fail("format different from previous variable definition");
            }
            Type::Number(..) => {}
            Type::Unknown => self.types[variable.slot] = Type::Number(format, line),
        }
        Ok(variable)
    }

    pub fn use_number<'a>(
        &mut self,
        name: &'a [u8],
        line: Option<usize>,
    ) -> Parsed<'a, (Variable<'a>, Format)> {
        let variable = self.named(name);
        match self.types[variable.slot] {
            Type::Number(_, Some(defined)) if Some(defined) == line => {
                let shown = show(name);
                let message = format!(
                    "numeric variable '{shown}' defined earlier in the same CHECK directive"
                );
                return Err(Diagnostic::new(name, message));
            }
            Type::Number(format, _) => return Ok((variable, format)),
            Type::Unknown => self.types[variable.slot] = Type::Number(Format::default(), None),
            Type::String => {}
        }
        Ok((variable, Format::default()))
    }
}

fn already_exists<'a>(sort: &str, name: &'a [u8]) -> Diagnostic<'a> {
    Diagnostic::new(name, format!("{sort} variable with name '{}' already exists", show(name)))
}

#[derive(Clone)]
pub(crate) enum Value {
    String(Vec<u8>),
    Number(BigInt),
}

#[derive(Clone, Default)]
pub(crate) struct Values {
    by_slot: Vec<Option<Value>>,
    local_slots: Vec<usize>,
}

impl Values {
    pub fn get(&self, variable: Variable<'_>) -> Option<&Value> {
        self.by_slot.get(variable.slot)?.as_ref()
    }

    pub fn set(&mut self, variable: Variable<'_>, value: Value) {
        if self.by_slot.len() <= variable.slot {
            self.by_slot.resize(variable.slot + 1, None);
        }
        let earlier = self.by_slot[variable.slot].replace(value);
        if earlier.is_none() && !variable.name.starts_with(b"$") {
            self.local_slots.push(variable.slot);
        }
    }

    pub fn forget_locals(&mut self) {
        for slot in self.local_slots.drain(..) {
            self.by_slot[slot] = None;
        }
    }
}
