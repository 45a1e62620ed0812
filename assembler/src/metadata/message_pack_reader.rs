//! Reads a document from MessagePack.

use rmpv::ValueRef;
use rmpv::decode::read_value_ref_with_max_depth;

use super::document::{Document, Map, Real, Scalar};

/// The decoder's limit on nesting, in which each array or map counts twice.
const MAX_DEPTH: usize = 256;

impl Document {
    /// Returns `None` if `bytes` are malformed, or hold what YAML metadata cannot: binary data, a
    /// key that is not a scalar, or the same key twice.
    pub(crate) fn from_message_pack(mut bytes: &[u8]) -> Option<Self> {
        convert(read_value_ref_with_max_depth(&mut bytes, MAX_DEPTH).ok()?)
    }
}

fn convert(value: ValueRef) -> Option<Document> {
    Some(match value {
        ValueRef::Array(items) => {
            Document::Array(items.into_iter().map(convert).collect::<Option<_>>()?)
        }
        ValueRef::Map(entries) => {
            let count = entries.len();
            let entries =
                entries.into_iter().map(|(key, value)| Some((scalar(key)?, convert(value)?)));
            Document::Map(entries.collect::<Option<Map>>().filter(|map| map.len() == count)?)
        }
        other => Document::Scalar(scalar(other)?),
    })
}

fn scalar(value: ValueRef) -> Option<Scalar> {
    Some(match value {
        ValueRef::Nil => Scalar::Nil,
        ValueRef::Boolean(value) => Scalar::Boolean(value),
        ValueRef::Integer(value) => {
            value.as_u64().map(Scalar::Unsigned).or(value.as_i64().map(Scalar::Signed))?
        }
        ValueRef::F32(value) => Scalar::Float(Real(value.into())),
        ValueRef::F64(value) => Scalar::Float(Real(value)),
        ValueRef::String(text) => Scalar::Text(String::from_utf8_lossy(text.as_bytes()).into()),
        _ => return None,
    })
}
