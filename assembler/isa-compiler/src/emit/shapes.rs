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
    let leaves =
        tree.leaf_forms.iter().map(|&it| format!("[{it}, {}]", table.forms.keys()[it].shape));
    out.array("DECODE_LEAVES", "[u16; 2]", leaves);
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
    let (mut fields, mut names) = (Pool::default(), IndexSet::new());
    let layouts = layouts.iter().map(|layout| {
        let own = layout.fields.iter();
        let own = own.map(|(name, field)| {
            let name = names.insert_full(format!("{name:?}")).0;
            format!("({name}, {})", pieces.span(field.pieces.iter().map(piece)))
        });
        format!("Layout {{ fields: {} }}", fields.span(own))
    });
    out.array("LAYOUTS", "Layout", layouts.collect::<Vec<_>>());
    out.array("LAYOUT_FIELDS", "(u16, Span)", fields.items);
    out.array("LAYOUT_FIELD_NAMES", "&str", names);
}

fn write_shapes(out: &mut Writer, description: &Description, table: &Table, pieces: &mut Pool) {
    let slots: IndexSet<&Slot> = table.shapes.iter().flat_map(|shape| &shape.slots).collect();
    let fields: IndexSet<&str> = slots.iter().filter_map(|slot| slot.name.as_deref()).collect();
    let suffixes: IndexSet<&str> = table.shapes.iter().map(|shape| shape.suffix.as_str()).collect();
    out.enumeration("Field", &fields.iter().copied().collect::<Vec<_>>());
    let padded = suffixes.iter().map(|suffix| format!("(*b\"{suffix:8}\", {})", suffix.len()));
    out.array("SUFFIXES", "([u8; 8], u8)", padded);
    out.array(
        "SLOTS",
        "Slot",
        slots.iter().zip(0..).map(|(it, id)| slot(it, id, description, pieces)),
    );
    let longest = table.shapes.iter().map(|shape| shape.slots.len()).max().unwrap_or(0);
    out.line(format_args!("pub(crate) const MAX_OPERANDS: usize = {longest};"));

    let [mut slot_lists, mut hooks] = std::array::from_fn(|_| Pool::default());
    let mut all_positions = IndexSet::new();
    let shapes = table.shapes.iter().map(|shape| {
        let position =
            |field: &&str| shape.slots.iter().position(|slot| slot.name.as_deref() == Some(field));
        let positions: String = fields
            .iter()
            .map(|field| format!("\\x{:02x}", position(field).unwrap_or(0xff)))
            .collect();
        let layout = &table.layouts.all[shape.layout];
        let kinds = shape.slots.iter().filter_map(|slot| named(slot, description));
        let with_hooks = kinds.filter(|(_, named)| named.hooks);
        format!(
            "Shape {{ layout: {}, family: Family::{}, size: {}, suffix: {}, traits: {:#x}, \
             mask: {:#x}, slots: {}, hooks: {}, separators: {:?}, positions: {} }}",
            shape.layout,
            variant(&layout.family),
            layout.size,
            suffixes.get_index_of(shape.suffix.as_str()).unwrap_or_default(),
            shape.traits,
            shape.mask,
            slot_lists.span(shape.slots.iter().filter_map(|slot| slots.get_index_of(slot))),
            hooks.span(with_hooks.map(|(name, _)| format!("Named::{}", variant(name)))),
            separators(&shape.slots, description),
            all_positions.insert_full(format!("*b\"{positions}\"")).0,
        )
    });
    out.array("SHAPES", "Shape", shapes.collect::<Vec<_>>());
    out.array("SLOT_POSITIONS", "[u8; Field::ALL.len()]", all_positions);
    out.array("HOOKS", "Named", hooks.items);
    out.array("SLOT_LISTS", "u16", slot_lists.items);
}

/// The name and the declaration of the slot's kind, if it is a named one.
fn named<'d>(slot: &Slot, description: &'d Description) -> Option<(&'d str, NamedOperand)> {
    let Kind::Named(kind) = slot.kind else { return None };
    Some((description.named.keys()[kind], description.named[kind]))
}

/// Two bits for each slot: how much of the end of `, ` is printed before its operand.
fn separators(slots: &[Slot], description: &Description) -> u64 {
    let (mut all, mut next) = (0, 1);
    for (index, slot) in slots.iter().enumerate() {
        let named = named(slot, description);
        // A modifier prints its own space, since it may print nothing.
        if !named.is_some_and(|(_, named)| named.modifier) {
            all |= next << (2 * index);
            next = 2;
        }
        if let Some(separator) = named.and_then(|(_, named)| named.separator_after) {
            next = separator.len() as u64;
        }
    }
    all
}

fn slot(slot: &Slot, id: u16, description: &Description, pieces: &mut Pool) -> String {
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
    let mask = slot.pieces.iter().try_fold(0u128, |all, piece| {
        Some(all | ((1u128 << piece.width) - 1).checked_shl(piece.at)?)
    });
    let mask = mask.map(|mask| [mask as u64, (mask >> 64) as u64]);
    format!(
        "Slot {{ id: {id}, mask: {mask:?}, field: {field}, kind: {kind}, optional: {}, modifier: {}, pieces: {}, stored: {stored:#x}, inverted: {} }}",
        slot.is_optional(description),
        named.modifier,
        pieces.span(slot.pieces.iter().map(piece)),
        slot.inverted
    )
}
