//! Keeps many mismatches small. A large run has millions of fields, but only thousands that differ.

use std::fmt;
use std::hash::Hash;
use std::sync::Arc;

use foldhash::HashSet;
use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};

use crate::{Diagnosis, FieldPair, Mismatch};

/// One copy of each field and cause that it has seen.
#[derive(Default)]
pub struct Pool {
    fields: HashSet<Arc<FieldPair>>,
    causes: HashSet<Arc<Diagnosis>>,
}

impl Pool {
    /// Makes `mismatch` use the pool's copies, and frees its spare room.
    pub fn compact(&mut self, mismatch: &mut Mismatch) {
        let Mismatch { fields, cause, statement, expected, actual, .. } = mismatch;
        fields.iter_mut().for_each(|field| share(&mut self.fields, field));
        cause.iter_mut().for_each(|cause| share(&mut self.causes, cause));
        fields.shrink_to_fit();
        [statement, expected, actual].into_iter().for_each(String::shrink_to_fit);
    }
}

fn share<T: Eq + Hash>(copies: &mut HashSet<Arc<T>>, value: &mut Arc<T>) {
    if let Some(copy) = copies.get(value) {
        *value = Arc::clone(copy);
    } else {
        copies.insert(Arc::clone(value));
    }
}

/// Reads a list of mismatches, and compacts each before it reads the next.
pub(crate) fn read_shared<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Mismatch>, D::Error> {
    list.deserialize_seq(Pool::default())
}

impl<'de> Visitor<'de> for Pool {
    type Value = Vec<Mismatch>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of mismatches")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut mismatches = Vec::new();
        while let Some(mut mismatch) = list.next_element()? {
            self.compact(&mut mismatch);
            mismatches.push(mismatch);
        }
        mismatches.shrink_to_fit();
        Ok(mismatches)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_mismatches_share_equal_fields_only() {
        let mismatch = |actual| {
            let field = r#""name": "op", "high": 7, "low": 0, "expected": "1""#;
            format!(r#"{{"fields": [{{{field}, "actual": "{actual}"}}]}}"#)
        };
        let json = format!("[{}]", [2, 2, 3].map(mismatch).join(","));
        let read = read_shared(&mut serde_json::Deserializer::from_str(&json)).unwrap();
        assert!(Arc::ptr_eq(&read[0].fields[0], &read[1].fields[0]));
        assert_eq!(read[2].fields[0].actual, "3");
    }
}
