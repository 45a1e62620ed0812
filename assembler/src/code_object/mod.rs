//! What a reader of object files needs from the assembler's tables: machine code, kernel
//! descriptors and metadata, as text. The crate `amdlit-objects` builds its readers on this.

mod descriptor;
mod instruction;
mod metadata;
mod vgpr_banks;

pub use descriptor::{
    DESCRIPTOR_SIZE, DESCRIPTOR_SUFFIX, DescriptorError, ObjectSettings, asks_for_wave64,
    descriptor_text,
};
pub use instruction::MachineInstruction;
pub use metadata::metadata_text;
pub use vgpr_banks::VgprBanks;
