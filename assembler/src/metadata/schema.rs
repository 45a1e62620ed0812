//! What HSA metadata must hold. Keys that are not listed may hold anything.

use Shape::{Array, Boolean, Integer, Integers, Map, OneOf, Text};

use super::document::{Document, Scalar};

#[derive(Clone, Copy)]
enum Shape {
    Integer,
    Boolean,
    Text,
    OneOf(&'static [&'static str]),
    Array(&'static Shape),
    /// So many integers.
    Integers(usize),
    /// The required keys, and the optional ones.
    Map(Keys, Keys),
}

type Keys = &'static [(&'static str, Shape)];

const ACCESS: Shape = OneOf(&["read_only", "write_only", "read_write"]);

const VALUE_KIND: Shape = OneOf(&[
    "by_value",
    "global_buffer",
    "dynamic_shared_pointer",
    "sampler",
    "image",
    "pipe",
    "queue",
    "hidden_block_count_x",
    "hidden_block_count_y",
    "hidden_block_count_z",
    "hidden_group_size_x",
    "hidden_group_size_y",
    "hidden_group_size_z",
    "hidden_remainder_x",
    "hidden_remainder_y",
    "hidden_remainder_z",
    "hidden_global_offset_x",
    "hidden_global_offset_y",
    "hidden_global_offset_z",
    "hidden_grid_dims",
    "hidden_none",
    "hidden_printf_buffer",
    "hidden_hostcall_buffer",
    "hidden_heap_v1",
    "hidden_default_queue",
    "hidden_completion_action",
    "hidden_multigrid_sync_arg",
    "hidden_dynamic_lds_size",
    "hidden_private_base",
    "hidden_shared_base",
    "hidden_queue_ptr",
]);

const ARGUMENT: Shape = Map(
    &[(".size", Integer), (".offset", Integer), (".value_kind", VALUE_KIND)],
    &[
        (".name", Text),
        (".type_name", Text),
        (".pointee_align", Integer),
        (".address_space", OneOf(&["private", "global", "constant", "local", "generic", "region"])),
        (".access", ACCESS),
        (".actual_access", ACCESS),
        (".is_const", Boolean),
        (".is_restrict", Boolean),
        (".is_volatile", Boolean),
        (".is_pipe", Boolean),
    ],
);

const KERNEL: Shape = Map(
    &[
        (".name", Text),
        (".symbol", Text),
        (".kernarg_segment_size", Integer),
        (".group_segment_fixed_size", Integer),
        (".private_segment_fixed_size", Integer),
        (".kernarg_segment_align", Integer),
        (".wavefront_size", Integer),
        (".sgpr_count", Integer),
        (".vgpr_count", Integer),
        (".max_flat_workgroup_size", Integer),
    ],
    &[
        (".language", OneOf(&["OpenCL C", "OpenCL C++", "HCC", "HIP", "OpenMP", "Assembler"])),
        (".language_version", Integers(2)),
        (".args", Array(&ARGUMENT)),
        (".reqd_workgroup_size", Integers(3)),
        (".workgroup_size_hint", Integers(3)),
        (".cluster_dims", Integers(3)),
        (".vec_type_hint", Text),
        (".device_enqueue_symbol", Text),
        (".uses_dynamic_stack", Boolean),
        (".workgroup_processor_mode", Integer),
        (".sgpr_spill_count", Integer),
        (".vgpr_spill_count", Integer),
        (".uniform_work_group_size", Integer),
    ],
);

const ROOT: Shape = Map(
    &[("amdhsa.version", Integers(2)), ("amdhsa.kernels", Array(&KERNEL))],
    &[("amdhsa.printf", Array(&Text))],
);

/// Whether the document is valid. Text that stands for a number or a truth value becomes one.
pub(crate) fn verify_hsa(document: &mut Document) -> bool {
    ROOT.admits(document)
}

impl Shape {
    fn admits(self, document: &mut Document) -> bool {
        if let (Integer | Boolean, Document::Scalar(Scalar::Text(text))) = (self, &*document) {
            *document = Document::Scalar(Scalar::read(text, None).unwrap_or(Scalar::Nil));
        }
        match (self, document) {
            (Integer, Document::Scalar(Scalar::Signed(_) | Scalar::Unsigned(_)))
            | (Boolean, Document::Scalar(Scalar::Boolean(_)))
            | (Text, Document::Scalar(Scalar::Text(_))) => true,
            (OneOf(words), Document::Scalar(Scalar::Text(text))) => words.contains(&text.as_str()),
            (Array(item), Document::Array(items)) => items.iter_mut().all(|it| item.admits(it)),
            (Integers(count), Document::Array(items)) => {
                items.len() == count && items.iter_mut().all(|it| Integer.admits(it))
            }
            (Map(required, optional), Document::Map(map)) => {
                let mut admitted = |&(key, shape): &(&str, Shape)| {
                    map.get_mut(&Scalar::text(key)).map(|it| shape.admits(it))
                };
                required.iter().all(|key| admitted(key) == Some(true))
                    && optional.iter().all(|key| admitted(key) != Some(false))
            }
            _ => false,
        }
    }
}
