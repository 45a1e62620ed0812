//! What AMDGPU's directives describe: the target ID, kernel descriptors, and register counts.

mod descriptor;
mod function_info;
mod kernel_code;
mod prologue;
mod record;
mod register_counts;
mod simplify;
mod target_id;

pub(super) use descriptor::KernelDescriptor;
pub(super) use function_info::{FunctionInfo, InfoEntry, InfoKind, InfoValue};
pub(super) use kernel_code::{KernelCode, KernelCodeField};
pub(super) use prologue::Prologues;
pub(super) use record::Record;
pub(super) use register_counts::RegisterCounters;
pub(super) use simplify::simplified;
pub(crate) use target_id::Mode;
pub(super) use target_id::{Setting, TargetId};
