//! Writes the tables as Rust. `assembler/src/isa` defines the types and constructors that they use.
//! They refer to each other by index, so that the loader has next to nothing to relocate.

mod descriptor;
mod listing;
mod machine;
mod mnemonics;
mod names;
mod shapes;

use std::fmt::Display;

use heck::ToUpperCamelCase;

pub use listing::listing;

use crate::description::Description;
use crate::table::Table;

pub fn rust(description: &Description, table: &Table) -> String {
    let mut out = Writer::default();
    machine::write(&mut out, &description.machine);
    names::write(&mut out, &description.names, &description.machine);
    descriptor::write(&mut out, &description.descriptor);
    shapes::write(&mut out, description, table);
    let needs = std::mem::take(&mut out.needs.items);
    out.array("NEEDS", "(Feature, bool)", needs);
    out.text
}

/// Lists stored end to end in one array.
#[derive(Default)]
struct Pool {
    items: Vec<String>,
    spans: std::collections::HashMap<Vec<String>, usize>,
}

impl Pool {
    fn span(&mut self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let count = items.len();
        let start = self.spans.entry(items).or_insert_with_key(|items| {
            self.items.extend_from_slice(items);
            self.items.len() - count
        });
        format!("Span({start}, {count})")
    }
}

#[derive(Default)]
struct Writer {
    text: String,
    /// The conditions of the requirements, which several tables have.
    needs: Pool,
}

impl Writer {
    fn line(&mut self, text: impl Display) {
        self.text += &format!("{text}\n");
    }

    fn array(&mut self, name: &str, element: &str, items: impl IntoIterator<Item = impl Display>) {
        let items: Vec<_> = items.into_iter().map(|item| format!("{item},\n")).collect();
        self.line(format_args!(
            "pub(crate) static {name}: [{element}; {}] = [\n{}];",
            items.len(),
            items.concat()
        ));
    }

    /// An enum with a variant for each name, and the way back to the names.
    fn enumeration(&mut self, name: &str, names: &[&str]) {
        let variants: Vec<_> = names.iter().map(|name| variant(name)).collect();
        let all: Vec<_> = variants.iter().map(|variant| format!("Self::{variant}")).collect();
        let (count, variants, all) = (names.len(), variants.join(", "), all.join(", "));
        // In an array of strings, the loader would have to relocate each one at every start.
        let (mut joined, mut ends) = (String::new(), vec![0]);
        for name in names {
            joined += name;
            ends.push(joined.len());
        }
        self.line(format_args!(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            pub enum {name} {{ {variants} }}
            impl {name} {{
                pub const ALL: [Self; {count}] = [{all}];
                pub fn name(self) -> &'static str {{
                    static ENDS: [u16; {count} + 1] = {ends:?};
                    &{joined:?}[ENDS[self as usize].into()..ENDS[self as usize + 1].into()]
                }}
            }}"
        ));
    }
}

/// The name of an enum's variant. A leading number gets the prefix `Has`.
fn variant(name: &str) -> String {
    let prefix = if name.starts_with(|c: char| c.is_ascii_digit()) { "Has" } else { "" };
    format!("{prefix}{}", name.to_upper_camel_case())
}

fn bit_set(bits: impl IntoIterator<Item = usize>) -> u128 {
    bits.into_iter().map(|bit| 1 << bit).sum()
}
