//! The macros that a program has defined.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use hashbrown::HashMap;

use super::{Parameter, Template};

pub struct Macro<'a> {
    pub name: &'a [u8],
    pub parameters: Vec<Parameter<'a>>,
    body: &'a [u8],
    /// The body in the ordinary and in the alternate syntax.
    templates: [OnceCell<Template<'a>>; 2],
    /// The value of `\+`: how often this macro has been called.
    pub uses: Cell<usize>,
}

impl<'a> Macro<'a> {
    pub fn new(name: &'a [u8], parameters: Vec<Parameter<'a>>, body: &'a [u8]) -> Self {
        Self { name, parameters, body, templates: Default::default(), uses: Cell::new(0) }
    }

    pub fn template(&self, is_alternate: bool) -> &Template<'a> {
        let make = || Template::new(self.body, &self.parameters, is_alternate);
        self.templates[usize::from(is_alternate)].get_or_init(make)
    }

    /// Whether it looks written for an assembler whose macros say `$0` for their first argument.
    pub fn ignores_its_parameters(&self) -> bool {
        let is_positional = |at: usize| matches!(self.body.get(at + 1), Some(b'n' | b'0'..=b'9'));
        !self.parameters.is_empty()
            && memchr::memchr_iter(b'$', self.body).any(is_positional)
            && !self.template(false).uses_arguments()
    }
}

#[derive(Default)]
pub struct Macros<'a> {
    by_name: HashMap<&'a [u8], Rc<Macro<'a>>>,
    /// The value of `\@`: how many macros have been called.
    pub calls: usize,
    /// Whether `.altmacro` is in force.
    pub is_alternate: bool,
}

impl<'a> Macros<'a> {
    /// A call keeps its macro alive, since the body may purge it.
    #[inline]
    pub fn get(&self, name: &[u8]) -> Option<Rc<Macro<'a>>> {
        self.by_name.get(name).cloned()
    }

    pub fn define(&mut self, definition: Macro<'a>) {
        self.by_name.insert(definition.name, Rc::new(definition));
    }

    /// Whether there was such a macro.
    pub fn remove(&mut self, name: &[u8]) -> bool {
        self.by_name.remove(name).is_some()
    }
}
