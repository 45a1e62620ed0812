//! Bit layouts: where each field of a format lies in one generation.

use indexmap::IndexMap;

use crate::description::Description;
use crate::scope::{Scope, Tags};
use crate::source::{Place, Result, Statement};

/// A run of bits in the encoding that holds the bits of a value from `shift` up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub at: u32,
    pub width: u32,
    pub shift: u32,
}

/// The encoding's bits that hold `value`. Bits past the 128th are never fixed, so they are left out.
pub fn spread(pieces: &[Piece], value: u32) -> u128 {
    let place = |piece: &Piece| {
        let bits = u128::from(value) >> piece.shift & ((1 << piece.width) - 1);
        bits.checked_shl(piece.at).unwrap_or(0)
    };
    pieces.iter().map(place).fold(0, |all, bits| all | bits)
}

/// What a field holds in a form that gives it no operand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filler {
    pub value: u32,
    /// The decoder accepts any value.
    pub loose: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub pieces: Vec<Piece>,
    pub filler: Filler,
}

impl Field {
    /// Reads `BITS[,BITS...][/VALUE|~VALUE]`, the value's lowest bits first; `_` skips one of them.
    fn read(text: &str, size: u32, place: Place) -> Result<Self> {
        let (list, filler) = match text.split_once(['/', '~']) {
            Some((list, value)) => {
                (list, Filler { value: place.number(value)?, loose: text.contains('~') })
            }
            None => (text, Filler::default()),
        };
        let (mut pieces, mut shift) = (Vec::new(), 0);
        for bits in list.split(',') {
            if bits == "_" {
                shift += 1;
                continue;
            }
            let (high, low) = bits.split_once(':').unwrap_or((bits, bits));
            let (high, at) = (place.number(high)?, place.number(low)?);
            if high < at || high / 8 >= size || (high - at).saturating_add(shift) >= 32 {
                return Err(place.error(format!("bits `{bits}` do not fit this layout")));
            }
            if high / 64 != at / 64 {
                return Err(place
                    .error(format!("bits `{bits}` cross a 64-bit word; split them with a comma")));
            }
            let width = high - at + 1;
            pieces.push(Piece { at, width, shift });
            shift += width;
        }
        Ok(Self { pieces, filler })
    }

    pub fn mask(&self) -> u128 {
        spread(&self.pieces, u32::MAX)
    }

    pub fn fits(&self, value: u32) -> bool {
        spread(&self.pieces, value).count_ones() == value.count_ones()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub name: String,
    pub family: String,
    /// In bytes, without a literal.
    pub size: u32,
    pub fields: IndexMap<String, Field>,
}

/// The distinct layouts, and which of them a name means in each generation.
#[derive(Default)]
pub struct Layouts {
    pub all: Vec<Layout>,
    by_name: IndexMap<(String, usize), usize>,
}

impl Layouts {
    /// Reads each `layout NAME GENERATIONS [like=LAYOUT] family=F size=N FIELD=BITS...`.
    pub fn read<'a>(description: &'a Description<'a>) -> Result<Self> {
        let machine = &description.machine;
        let mut layouts = Self::default();
        for statement in &description.layouts {
            let range = statement.words(2).next().unwrap_or_default();
            let generations = machine.generations_in(range, statement.place())?;
            for generation in (0..machine.generations.len()).filter(|g| generations >> g & 1 == 1) {
                let layout = layouts.read_one(
                    statement,
                    description,
                    &Scope::new(description, generation),
                )?;
                let key = (layout.name.clone(), generation);
                let index =
                    layouts.all.iter().position(|other| *other == layout).unwrap_or_else(|| {
                        layouts.all.push(layout);
                        layouts.all.len() - 1
                    });
                if layouts.by_name.insert(key, index).is_some() {
                    return Err(statement
                        .place()
                        .error("this layout is defined twice for a generation"));
                }
            }
        }
        Ok(layouts)
    }

    fn read_one<'a>(
        &self,
        statement: &Statement,
        description: &'a Description<'a>,
        scope: &Scope<'a>,
    ) -> Result<Layout> {
        let mut layout = Layout::default();
        let words: Vec<_> = statement.words(3).collect();
        self.apply(&words, &mut layout, description, scope, statement.place())?;
        if layout.family.is_empty() {
            return Err(statement.place().error("a layout needs `family=NAME`"));
        }
        if layout.size % 4 != 0 || !(4..=24).contains(&layout.size) {
            return Err(statement.place().error("a layout needs `size=BYTES`: 1 to 6 dwords"));
        }
        layout.name = statement.name()?.into();
        Ok(layout)
    }

    fn apply<'a>(
        &self,
        words: &[&str],
        layout: &mut Layout,
        description: &'a Description<'a>,
        scope: &Scope<'a>,
        place: Place,
    ) -> Result {
        for word in words {
            let Some(word) = scope.resolve(word, &Tags::new(), place)?.ok() else {
                continue;
            };
            match (word.strip_prefix('@'), word.split_once('=')) {
                (Some(name), _) => {
                    let list = description.template("list", name, place)?;
                    let (words, scope): (Vec<_>, _) =
                        (list.statement.words(2).collect(), scope.enter(list, &[], place)?);
                    self.apply(&words, layout, description, &scope, list.statement.place())?;
                }
                (_, Some(("like", other))) => {
                    *layout = self.all[self.find(other, scope.generation, place)?].clone()
                }
                (_, Some(("family", family))) => layout.family = family.into(),
                (_, Some(("size", size))) => layout.size = place.number(size)?,
                (_, Some((name, ""))) => _ = layout.fields.shift_remove(name),
                (_, Some((name, bits))) => {
                    _ = layout.fields.insert(name.into(), Field::read(bits, layout.size, place)?)
                }
                (_, None) => {
                    return Err(place.error(format!("expected `FIELD=BITS`, found `{word}`")));
                }
            }
        }
        Ok(())
    }

    pub fn find(&self, name: &str, generation: usize, place: Place) -> Result<usize> {
        let index = self.by_name.get(&(name.to_string(), generation)).copied();
        index.ok_or_else(|| place.error(format!("this generation has no layout `{name}`")))
    }
}
