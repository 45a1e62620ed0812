//! One encoded instruction, field by field.

use std::fmt;

use serde::Serialize;

use crate::{Bits, FieldPair};

const UNUSED: &str = "unused";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Anatomy {
    pub text: String,
    pub family: String,
    pub bytes: Vec<u8>,
    /// From bit 0 up.
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Field {
    pub name: String,
    #[serde(flatten)]
    pub bits: Bits,
    /// What the bits mean, such as `s101`.
    pub meaning: String,
}

impl Anatomy {
    /// This encoding's fields beside those of `actual`, as far as that goes.
    ///
    /// Both values of a field are in one notation: meanings if each has one of its own, and else
    /// numbers.
    pub fn compare(&self, actual: &[u8], actual_fields: &[Field]) -> Vec<FieldPair> {
        let pair = |field: &Field| {
            let (wanted, found) = (field.bits.read(&self.bytes), field.bits.read(actual));
            let twin = actual_fields
                .iter()
                .find(|twin| (&twin.name, twin.bits) == (&field.name, field.bits));
            let (expected, actual) = match twin {
                _ if wanted == found => (field.meaning.clone(), field.meaning.clone()),
                Some(twin)
                    if twin.meaning != field.meaning
                        && field.has_meaning(wanted)
                        && twin.has_meaning(found) =>
                {
                    (field.meaning.clone(), twin.meaning.clone())
                }
                _ => (field.bits.number(wanted), field.bits.number(found)),
            };
            FieldPair { name: field.name.clone(), bits: field.bits, expected, actual }
        };
        let is_shared = |field: &&Field| (field.bits.high as usize) < 8 * actual.len();
        self.all_fields().iter().filter(is_shared).map(pair).collect()
    }

    /// The fields, with one named `unused` for each run of bits that lies in none.
    fn all_fields(&self) -> Vec<Field> {
        let unused = |low, end: u32| {
            let bits = (low < end).then(|| Bits { high: end - 1, low })?;
            Some(Field { name: UNUSED.into(), bits, meaning: bits.number(bits.read(&self.bytes)) })
        };
        let (mut all, mut next) = (Vec::new(), 0);
        for field in &self.fields {
            all.extend(unused(next, field.bits.low));
            all.push(field.clone());
            next = next.max(field.bits.high + 1);
        }
        all.extend(unused(next, 8 * self.bytes.len() as u32));
        all
    }
}

impl Field {
    /// Whether the field's meaning is more than the number `value` that its bits hold.
    fn has_meaning(&self, value: u128) -> bool {
        self.meaning != self.bits.number(value)
    }
}

impl fmt::Display for Anatomy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes: Vec<_> = self.bytes.iter().map(|byte| format!("{byte:#04x}")).collect();
        writeln!(
            f,
            "{}\n{}, {} bytes: [{}]\n",
            self.text,
            self.family,
            bytes.len(),
            bytes.join(",")
        )?;
        let mut rows = vec![["Bits", "Field", "Binary", "Value"].map(String::from)];
        for Field { name, bits, meaning } in self.all_fields() {
            let range = bits.to_string().replace(|c: char| c.is_alphabetic() || c == ' ', "");
            let binary = format!("{:01$b}", bits.read(&self.bytes), bits.width() as usize);
            // Each piece of a split field has the meaning of the whole.
            let is_piece = name != UNUSED && rows.iter().any(|row| row[1] == name);
            rows.push([range, name, binary, if is_piece { "(see above)".into() } else { meaning }]);
        }
        let [ranges, names, digits] =
            [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
        for [range, name, binary, meaning] in rows {
            writeln!(f, "{range:>ranges$}  {name:names$}  {binary:>digits$}  {meaning}")?;
        }
        Ok(())
    }
}

impl Bits {
    fn width(self) -> u32 {
        self.high - self.low + 1
    }

    pub(crate) fn read(self, bytes: &[u8]) -> u128 {
        let bit = |at: u32| bytes.get(at as usize / 8).map_or(0, |byte| byte >> (at % 8) & 1);
        (self.low..=self.high).rev().fold(0, |value, at| value << 1 | u128::from(bit(at)))
    }

    fn number(self, value: u128) -> String {
        if self.width() < 4 { value.to_string() } else { format!("{value:#x}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(name: &str, high: u32, low: u32, meaning: &str) -> Field {
        Field { name: name.into(), bits: Bits { high, low }, meaning: meaning.into() }
    }

    fn wrong(actual: &[u8], actual_fields: &[Field]) -> Vec<String> {
        let expected = Anatomy {
            text: "s_a s101".into(),
            family: "SOP".into(),
            bytes: vec![0x01, 0x65],
            fields: vec![field("op", 3, 0, "s_a"), field("soffset", 15, 8, "s101")],
        };
        let pairs = expected.compare(actual, actual_fields);
        pairs.iter().filter(|pair| pair.differs()).map(ToString::to_string).collect()
    }

    #[test]
    fn names_the_field_that_differs() {
        let fields = [field("op", 3, 0, "s_a"), field("soffset", 15, 8, "s102")];
        assert_eq!(wrong(&[0x01, 0x66], &fields), ["soffset: expected s101, got s102 (bits 15:8)"]);
    }

    #[test]
    fn a_name_is_never_set_against_a_number() {
        let fields = [field("op", 3, 0, "s_a"), field("soffset", 15, 8, "0x66")];
        assert_eq!(wrong(&[0x01, 0x66], &fields), ["soffset: expected 0x65, got 0x66 (bits 15:8)"]);
    }

    #[test]
    fn numbers_stand_in_for_what_has_no_meaning() {
        assert_eq!(
            wrong(&[0x12, 0x65], &[]),
            ["op: expected 0x1, got 0x2 (bits 3:0)", "unused: expected 0x0, got 0x1 (bits 7:4)"]
        );
    }
}
