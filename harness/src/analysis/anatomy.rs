//! Takes an instruction's encoding apart for the reports.

use amdlit_assembler::EncodedInstruction;
use amdlit_reports::{Anatomy, Bits, Field};

/// The instruction in the terms of the reports, where each piece of a split field stands alone.
pub fn anatomy(instruction: &EncodedInstruction) -> Anatomy {
    let mut fields = Vec::new();
    for field in instruction.fields() {
        // Assembly spells a modifier with underscores, as in `wait_exp:1`.
        let name = field.name.replace('-', "_");
        let name = if field.is_unread { format!("unread {name}") } else { name };
        fields.extend(field.bits.iter().map(|range| Field {
            name: name.clone(),
            bits: Bits { high: *range.end(), low: *range.start() },
            meaning: field.text.clone(),
        }));
    }
    fields.sort_by_key(|field| field.bits.low);
    Anatomy {
        text: instruction.to_string(),
        family: instruction.form().family.name().to_uppercase(),
        bytes: instruction.bytes().to_vec(),
        fields,
    }
}
