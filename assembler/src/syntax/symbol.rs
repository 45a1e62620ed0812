//! The symbol table.

use std::borrow::Cow;
use std::cell::Cell;
use std::rc::Rc;

use hashbrown::HashMap;

use super::expression::Nodes;
use super::{Loc, RegisterModel, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SymbolId(u32);

impl SymbolId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a label stands: so many bytes into a run of a section whose sizes are all fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub section: u32,
    pub fragment: u32,
    pub offset: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    Undefined,
    Label(Place),
    Variable { value: Value, redefinable: bool },
}

#[derive(Debug)]
pub struct Symbol {
    pub name: Rc<[u8]>,
    pub definition: Definition,
    /// Whether an expression holds on to this symbol.
    pub referenced: bool,
}

impl Symbol {
    pub fn is_defined(&self) -> bool {
        self.definition != Definition::Undefined
    }

    /// Whether the symbol has no definition yet, or one that may be replaced.
    pub fn can_be_defined(&self) -> bool {
        matches!(
            self.definition,
            Definition::Undefined | Definition::Variable { redefinable: true, .. }
        )
    }

    /// The name as a message quotes it.
    pub fn display_name(&self) -> String {
        String::from_utf8_lossy(&self.name).into_owned()
    }

    /// Whether the symbol is private to the assembler, and left out of an object file.
    pub fn is_temporary(&self) -> bool {
        self.name.starts_with(b".L")
    }
}

/// The definitions of one numeric label that `Nb` and `Nf` mean at present.
#[derive(Debug, Default)]
struct NumericLabel {
    last: Option<SymbolId>,
    next: Option<SymbolId>,
}

/// All symbols of a program, and the expressions built from them.
#[derive(Debug, Default)]
pub struct Symbols {
    symbols: Vec<Symbol>,
    by_name: HashMap<Rc<[u8]>, SymbolId>,
    numeric_labels: HashMap<i64, NumericLabel>,
    temporaries: u32,
    pub(super) nodes: Nodes,
    pub(super) indirect_steps: Cell<u32>,
    pub(crate) register_model: RegisterModel,
    /// Labels made for `.` that the program has yet to place.
    pub(crate) unplaced: Vec<SymbolId>,
    /// Each use of `Nf`, which must be defined by the end.
    pub(crate) forward_references: Vec<(SymbolId, Loc)>,
}

impl Symbols {
    pub fn lookup(&self, name: &[u8]) -> Option<SymbolId> {
        self.by_name.get(&*unescaped(name)).copied()
    }

    /// The symbol of this name, made if there is none.
    pub fn intern(&mut self, name: &[u8]) -> SymbolId {
        self.lookup(name).unwrap_or_else(|| self.fresh(unescaped(name).into()))
    }

    /// A new symbol that takes over the name. Expressions that hold the old one keep it.
    pub fn fresh(&mut self, name: Rc<[u8]>) -> SymbolId {
        let id = self.unlisted(Rc::clone(&name));
        self.by_name.insert(name, id);
        id
    }

    /// A new symbol that cannot be found by its name.
    pub fn unlisted(&mut self, name: Rc<[u8]>) -> SymbolId {
        self.symbols.push(Symbol { name, definition: Definition::Undefined, referenced: false });
        SymbolId(self.symbols.len() as u32 - 1)
    }

    /// A new `.LtmpN`.
    pub fn temporary(&mut self) -> SymbolId {
        loop {
            let name = format!(".Ltmp{}", self.temporaries);
            self.temporaries += 1;
            if self.lookup(name.as_bytes()).is_none() {
                return self.unlisted(name.as_bytes().into());
            }
        }
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = SymbolId> + use<> {
        (0..self.symbols.len() as u32).map(SymbolId)
    }

    /// How many symbols and expression nodes there are.
    pub(crate) fn population(&self) -> usize {
        self.symbols.len() + self.nodes.len()
    }

    /// Assigns a constant to a name that the assembler defines.
    pub(crate) fn predefine(&mut self, name: &str, value: i64, redefinable: bool) -> SymbolId {
        let id = self.intern(name.as_bytes());
        let value = Value::Constant(value);
        self[id].definition = Definition::Variable { value, redefinable };
        id
    }

    /// An expression that is just this symbol.
    pub fn reference(&mut self, id: SymbolId) -> Value {
        self.specified(id, None)
    }

    /// The symbol that `Nb` means.
    pub(crate) fn last_numeric_label(&self, number: i64) -> Option<SymbolId> {
        self.numeric_labels.get(&number)?.last
    }

    /// The symbol that `Nf` means.
    pub(crate) fn next_numeric_label(&mut self, number: i64) -> SymbolId {
        let known = self.numeric_labels.get(&number).and_then(|it| it.next);
        let id = known.unwrap_or_else(|| self.temporary());
        self.numeric_labels.entry(number).or_default().next = Some(id);
        id
    }

    /// The symbol that `N:` defines.
    pub(crate) fn advance_numeric_label(&mut self, number: i64) -> SymbolId {
        let id = self.next_numeric_label(number);
        let (last, next) = (Some(id), None);
        self.numeric_labels.insert(number, NumericLabel { last, next });
        id
    }
}

/// A name as written in quotes may hold `\"` and `\\`.
fn unescaped(name: &[u8]) -> Cow<'_, [u8]> {
    if !name.contains(&b'\\') {
        return name.into();
    }
    let mut plain = Vec::with_capacity(name.len());
    let mut bytes = name.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        let escaped = bytes.next_if(|next| byte == b'\\' && matches!(next, b'"' | b'\\'));
        plain.push(escaped.unwrap_or(byte));
    }
    plain.into()
}

impl std::ops::Index<SymbolId> for Symbols {
    type Output = Symbol;

    fn index(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id.index()]
    }
}

impl std::ops::IndexMut<SymbolId> for Symbols {
    fn index_mut(&mut self, id: SymbolId) -> &mut Symbol {
        &mut self.symbols[id.index()]
    }
}
