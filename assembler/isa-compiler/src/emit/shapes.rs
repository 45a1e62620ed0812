//! The tables of operand kinds, layouts and shapes.

use heck::ToShoutySnakeCase;
use indexmap::IndexSet;

use super::{Pool, Writer, bit_set, variant};
use crate::decode_tree::DecodeTree;
use crate::description::{Description, NamedOperand};
use crate::expand::VARIANTS;
use crate::form::Slot;
use crate::layout::Piece;
use crate::operand::{Kind, MEMBERS};
use crate::table::Table;

pub fn write(out: &mut Writer, description: &Description, table: &Table) {
    out.enumeration("Variant", &VARIANTS);
    out.enumeration("Member", MEMBERS);
    out.enumeration("Trait", &description.traits.iter().copied().collect::<Vec<_>>());
    out.enumeration("Named", &description.named.keys().copied().collect::<Vec<_>>());
    write_dispatch(out, description);

    let mut pieces = Pool::default();
    write_layouts(out, table, &mut pieces);
    write_shapes(out, description, table, &mut pieces);
    out.array("PIECES", "Piece", pieces.items);
    super::mnemonics::write(out, description, table);

    let tree = DecodeTree::build(table, description.machine.generations.len());
    let nodes = tree
        .nodes
        .iter()
        .map(|n| format!("Node({}, {}, Span({}, {}))", n.shift, n.width, n.start, n.count));
    out.array("DECODE_TREE", "Node", nodes);
    out.array("DECODE_LEAVES", "u16", tree.leaf_forms);
}

/// A macro that evaluates an expression with a named operand's static bound to a variable. Unlike a
/// table of trait objects, it lets each kind's methods be inlined with their constants.
fn write_dispatch(out: &mut Writer, description: &Description) {
    out.line(
        "macro_rules! with_syntax { ($kind:expr, |$syntax:ident| $body:expr) => { match $kind {",
    );
    for name in description.named.keys() {
        let (kind, item) = (variant(name), name.to_shouty_snake_case());
        out.line(format_args!(
            "Named::{kind} => {{ let $syntax = &crate::operand::named::{item}; $body }}"
        ));
    }
    out.line("} } }\npub(crate) use with_syntax;");
}

fn piece(piece: &Piece) -> String {
    format!("Piece {{ at: {}, width: {}, shift: {} }}", piece.at, piece.width, piece.shift)
}

fn write_layouts(out: &mut Writer, table: &Table, pieces: &mut Pool) {
    let layouts = &table.layouts.all;
    let families: IndexSet<_> = layouts.iter().map(|layout| layout.family.as_str()).collect();
    out.enumeration("Family", &families.into_iter().collect::<Vec<_>>());
    let mut fields = Pool::default();
    let layouts = layouts.iter().map(|layout| {
        let own = layout.fields.iter();
        let own = own.map(|(name, field)| {
            format!("({name:?}, {})", pieces.span(field.pieces.iter().map(piece)))
        });
        format!("Layout {{ fields: {} }}", fields.span(own))
    });
    out.array("LAYOUTS", "Layout", layouts.collect::<Vec<_>>());
    out.array("LAYOUT_FIELDS", "(&str, Span)", fields.items);
}

fn write_shapes(out: &mut Writer, description: &Description, table: &Table, pieces: &mut Pool) {
    let slots: IndexSet<&Slot> = table.shapes.iter().flat_map(|shape| &shape.slots).collect();
    let fields: IndexSet<&str> = slots.iter().filter_map(|slot| slot.name.as_deref()).collect();
    let suffixes: IndexSet<&str> = table.shapes.iter().map(|shape| shape.suffix.as_str()).collect();
    out.enumeration("Field", &fields.iter().copied().collect::<Vec<_>>());
    out.array("SUFFIXES", "&str", suffixes.iter().map(|suffix| format!("{suffix:?}")));
    out.array("SLOTS", "Slot", slots.iter().map(|each| slot(each, description, pieces)));
    let longest = table.shapes.iter().map(|shape| shape.slots.len()).max().unwrap_or(0);
    out.line(format_args!("pub(crate) const MAX_OPERANDS: usize = {longest};"));

    let (mut slot_lists, mut all_positions) = (Pool::default(), IndexSet::new());
    let shapes = table.shapes.iter().map(|shape| {
        let position =
            |field: &&str| shape.slots.iter().position(|slot| slot.name.as_deref() == Some(field));
        let positions: String = fields
            .iter()
            .map(|field| format!("\\x{:02x}", position(field).unwrap_or(0xff)))
            .collect();
        let layout = &table.layouts.all[shape.layout];
        format!(
            "Shape {{ layout: {}, family: Family::{}, size: {}, suffix: {}, traits: {:#x}, \
             mask: {:#x}, slots: {}, positions: {} }}",
            shape.layout,
            variant(&layout.family),
            layout.size,
            suffixes.get_index_of(shape.suffix.as_str()).unwrap_or_default(),
            shape.traits,
            shape.mask,
            slot_lists.span(shape.slots.iter().filter_map(|slot| slots.get_index_of(slot))),
            all_positions.insert_full(format!("*b\"{positions}\"")).0,
        )
    });
    out.array("SHAPES", "Shape", shapes.collect::<Vec<_>>());
    out.array("SLOT_POSITIONS", "[u8; Field::ALL.len()]", all_positions);
    out.array("SLOT_LISTS", "u16", slot_lists.items);
}

fn slot(slot: &Slot, description: &Description, pieces: &mut Pool) -> String {
    let (kind, named) = match &slot.kind {
        Kind::Named(index) => {
            let name = variant(description.named.keys()[*index]);
            (format!("Kind::Named(Named::{name})"), description.named[*index])
        }
        Kind::Class(class) => {
            let members = bit_set((0..MEMBERS.len()).filter(|&bit| class.has(MEMBERS[bit])));
            let (constant_type, widths) = (variant(class.constant_type), class.widths);
            let class = format!(
                "Class {{ members: {members:#x}, widths: {widths:#x}, constant: Type::{constant_type} }}"
            );
            (format!("Kind::Class({class})"), NamedOperand::default())
        }
    };
    let field =
        slot.name.as_ref().map_or("None".into(), |name| format!("Some(Field::{})", variant(name)));
    let stored =
        slot.pieces.iter().fold(0u64, |all, piece| all | ((1 << piece.width) - 1) << piece.shift);
    format!(
        "Slot {{ field: {field}, kind: {kind}, optional: {}, modifier: {}, pieces: {}, stored: {stored:#x}, inverted: {} }}",
        slot.is_optional(description),
        named.modifier,
        pieces.span(slot.pieces.iter().map(piece)),
        slot.inverted
    )
}
