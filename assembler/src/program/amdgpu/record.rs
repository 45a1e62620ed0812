//! A binary structure whose fields may hold expressions.

use std::collections::BTreeMap;

use crate::descriptor::Word;
use crate::syntax::Value;

/// Words that were never set are zero.
#[derive(Clone, Default)]
pub struct Record(BTreeMap<Word, Value>);

impl Record {
    pub fn get(&self, word: Word) -> Value {
        self.0.get(&word).copied().unwrap_or(Value::Constant(0))
    }

    pub fn set(&mut self, word: Word, value: Value) {
        self.0.insert(word, value);
    }

    /// The words that have been set, in the order of their offsets.
    pub fn words(&self) -> impl Iterator<Item = (Word, Value)> {
        self.0.iter().map(|(&word, &value)| (word, value))
    }
}
