//! Metadata as a tree of values, between its YAML text and its MessagePack bytes.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use rmp::encode::{self, ByteBuf};

use crate::syntax::{parse_signed, parse_unsigned};

/// The order of the variants is that of a map's keys.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scalar {
    Signed(i64),
    Unsigned(u64),
    Nil,
    Boolean(bool),
    Float(Real),
    Text(String),
}

/// A floating-point number that can be a map's key.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Real(pub f64);

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Real {}

pub(crate) type Map = BTreeMap<Scalar, Document>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Document {
    Scalar(Scalar),
    Array(Vec<Document>),
    Map(Map),
}

impl Scalar {
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// The value that YAML text stands for. Quotes make no difference: only a tag does.
    pub fn read(text: &str, tag: Option<&str>) -> Option<Self> {
        let integer = || {
            let unsigned = parse_unsigned(text.as_bytes()).and_then(|it| it.try_into().ok());
            unsigned.map(Self::Unsigned).or_else(|| parse_signed(text.as_bytes()).map(Self::Signed))
        };
        let boolean = || text.parse().ok().map(Self::Boolean);
        let float =
            || text.parse().ok().or(text.is_empty().then_some(0.0)).map(|it| Self::Float(Real(it)));
        match tag {
            None => integer().or_else(boolean).or_else(float).or_else(|| Some(Self::text(text))),
            Some("int") => integer(),
            Some("bool") => boolean(),
            Some("float") => float(),
            Some("nil") => Some(Self::Nil),
            Some(_) => Some(Self::text(text)),
        }
    }

    fn pack(&self, out: &mut ByteBuf) {
        match *self {
            Self::Signed(value) => _ = encode::write_sint(out, value),
            Self::Unsigned(value) => _ = encode::write_uint(out, value),
            Self::Nil => _ = encode::write_nil(out),
            Self::Boolean(value) => _ = encode::write_bool(out, value),
            Self::Float(Real(value)) if (value as f32).is_normal() => {
                _ = encode::write_f32(out, value as f32)
            }
            Self::Float(Real(value)) => _ = encode::write_f64(out, value),
            Self::Text(ref text) => _ = encode::write_str(out, text),
        }
    }
}

impl Document {
    pub fn to_message_pack(&self) -> Vec<u8> {
        let mut out = ByteBuf::new();
        self.pack(&mut out);
        out.into_vec()
    }

    /// Writing to memory cannot fail.
    fn pack(&self, out: &mut ByteBuf) {
        match self {
            Self::Scalar(scalar) => scalar.pack(out),
            Self::Array(items) => {
                _ = encode::write_array_len(out, items.len() as u32);
                items.iter().for_each(|item| item.pack(out));
            }
            Self::Map(map) => {
                _ = encode::write_map_len(out, map.len() as u32);
                for (key, value) in map {
                    key.pack(out);
                    value.pack(out);
                }
            }
        }
    }
}
