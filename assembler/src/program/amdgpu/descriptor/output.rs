//! A kernel descriptor as text, and in an object.

use super::fields::{ENTRY_OFFSET, FIELDS, Field};
use super::{ACCUM_OFFSET, Descriptor, NAMED_BARRIERS};
use crate::program::amdgpu::record::Record;
use crate::program::amdgpu::simplify::simplified;
use crate::program::amdgpu::target_id::Setting;
use crate::program::assembler::Assembler;
use crate::program::object::Attribute;
use crate::syntax::BinaryOp::{Add, Multiply, Subtract};
use crate::syntax::Value::Constant;
use crate::syntax::{Loc, Specifier, Value};

const SIZE: usize = 64;

impl Assembler<'_> {
    pub(super) fn print_descriptor(&mut self, name: &[u8], descriptor: &Descriptor) {
        self.write(&[&"\t.amdhsa_kernel ", &name, &"\n"]);
        for field in FIELDS {
            if let Some(value) = self.printed_value(field, descriptor) {
                let value = simplified(value, &mut self.cursor.symbols);
                self.write(&[&"\t\t.amdhsa_", &field.name, &" ", &value, &"\n"]);
            }
        }
        self.write(&[&"\t.end_amdhsa_kernel\n"]);
    }

    /// What the record says of a field, if this GPU and code object version show it.
    fn printed_value(&mut self, field: &Field, descriptor: &Descriptor) -> Option<Value> {
        let (version, xnack) = (self.amdgpu.code_object_version, self.xnack());
        let bits = match field.name {
            _ if self.lack(field.needs).is_some() => return None,
            "uses_dynamic_stack" if version < 5 => return None,
            "reserve_xnack_mask" => {
                let is_shown = (4..=5).contains(&version) && xnack != Setting::Unsupported;
                return is_shown.then_some(Constant(xnack.may_be_on().into()));
            }
            "user_sgpr_count" => self.user_sgpr_bits(),
            "named_barrier_count" => NAMED_BARRIERS,
            "accum_offset" => {
                let symbols = &mut self.cursor.symbols;
                let stored = descriptor.get(ACCUM_OFFSET, symbols);
                let quads = symbols.binary(stored, Add, Constant(1));
                return Some(symbols.binary(quads, Multiply, Constant(4)));
            }
            name => match self.bits_of(field) {
                Some(bits) => bits,
                None => return Some(descriptor.value_or(name, 1)),
            },
        };
        Some(descriptor.get(bits, &mut self.cursor.symbols))
    }

    pub(super) fn lay_down_descriptor(&mut self, name: &[u8], mut record: Record, loc: Loc) {
        let symbols = &mut self.cursor.symbols;
        let (kernel, descriptor) = (symbols.intern(name), symbols.intern(&[name, b".kd"].concat()));
        let (entry, here) =
            (symbols.specified(kernel, Some(Specifier::Rel64)), symbols.reference(descriptor));
        record.set(ENTRY_OFFSET, symbols.binary(entry, Subtract, here));
        if let Some(object) = &mut self.object {
            object.symbols.link_descriptor(descriptor, kernel, symbols[kernel].is_defined());
        }
        self.describe(descriptor, Attribute::Size(Constant(SIZE as i64)));
        self.define_label(descriptor, loc);
        self.lay_down(&record, SIZE, loc);
    }
}
