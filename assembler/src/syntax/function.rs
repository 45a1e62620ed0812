//! The functions that AMDGPU adds to expressions, for sizing a kernel's resources.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Max,
    Or,
    ExtraSgprs,
    TotalNumVgprs,
    AlignTo,
    Occupancy,
    Min,
    InstPrefSize,
}

/// What the functions need to know of the GPU.
#[derive(Clone, Copy, Debug, Default)]
pub struct RegisterModel {
    /// Whether `flat_scratch` takes SGPRs of the kernel's allocation.
    pub reserves_flat_scratch: bool,
    /// Whether `xnack_mask` does. It lies between `vcc` and `flat_scratch`.
    pub reserves_xnack_mask: bool,
    pub architected_flat_scratch: bool,
    /// Whether AGPRs are allocated after the VGPRs, in one file.
    pub unified_vector_file: bool,
    /// The release has the change `functions-check-arguments`.
    pub checks_arguments: bool,
    /// In bytes.
    pub instruction_cache_line: u64,
    pub max_prefetched_lines: i64,
}

impl RegisterModel {
    /// The SGPRs reserved above a kernel's own for the special registers that it uses.
    pub fn extra_sgprs(self, vcc: bool, flat_scratch: bool, xnack: bool) -> i64 {
        if self.reserves_xnack_mask && (flat_scratch || self.architected_flat_scratch) {
            6
        } else if (self.reserves_xnack_mask && xnack)
            || (self.reserves_flat_scratch && flat_scratch)
        {
            4
        } else {
            2 * i64::from(vcc)
        }
    }
}

impl Function {
    const NAMES: [(Function, &str); 8] = [
        (Self::Max, "max"),
        (Self::Or, "or"),
        (Self::ExtraSgprs, "extrasgprs"),
        (Self::TotalNumVgprs, "totalnumvgprs"),
        (Self::AlignTo, "alignto"),
        (Self::Occupancy, "occupancy"),
        (Self::Min, "min"),
        (Self::InstPrefSize, "instprefsize"),
    ];

    pub fn named(name: &[u8], model: RegisterModel) -> Option<Self> {
        let found = Self::NAMES.iter().find(|(_, it)| it.as_bytes() == name);
        let exists =
            |it: &Self| model.checks_arguments || !matches!(it, Self::Min | Self::InstPrefSize);
        found.map(|&(function, _)| function).filter(exists)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// How many arguments the parser requires, if it looks at their number.
    pub(super) fn required_arguments(self, model: RegisterModel) -> Option<usize> {
        match self {
            _ if !model.checks_arguments => None,
            Self::Max | Self::Min | Self::Or => None,
            Self::InstPrefSize => Some(1),
            Self::TotalNumVgprs | Self::AlignTo => Some(2),
            Self::ExtraSgprs => Some(3),
            Self::Occupancy => Some(9),
        }
    }

    /// The result, or `None` if the function does not take these arguments. Spare ones are ignored.
    pub(crate) fn apply(self, arguments: &[i64], model: RegisterModel) -> Option<i64> {
        match (self, arguments) {
            (Self::Max, _) => arguments.iter().copied().max(),
            (Self::Min, _) => arguments.iter().copied().min(),
            (Self::InstPrefSize, &[bytes]) => {
                let lines = (bytes as u64).div_ceil(model.instruction_cache_line.max(1));
                Some(lines.min(model.max_prefetched_lines as u64) as i64)
            }
            (Self::Or, _) => arguments.iter().copied().reduce(|all, one| all | one),
            (Self::ExtraSgprs, &[vcc, flat_scratch, xnack, ..]) => {
                Some(model.extra_sgprs(vcc != 0, flat_scratch != 0, xnack != 0))
            }
            (Self::TotalNumVgprs, &[agprs, vgprs, ..])
                if model.unified_vector_file && agprs != 0 =>
            {
                Some(align_to(vgprs, 4)?.wrapping_add(agprs))
            }
            (Self::TotalNumVgprs, &[agprs, vgprs, ..]) => {
                Some((agprs as u64).max(vgprs as u64) as i64)
            }
            (Self::AlignTo, &[value, alignment, ..]) => align_to(value, alignment),
            (Self::Occupancy, &[most, granule, file, generation, initial, sgprs, vgprs, ..])
                if !model.checks_arguments =>
            {
                let by_sgprs =
                    if sgprs == 0 { initial } else { waves_by_sgprs(sgprs, most, generation) };
                limit_by_vgprs(initial.min(by_sgprs), vgprs, [most, granule, file])
            }
            (
                Self::Occupancy,
                &[most, granule, file, initial, sgpr_file, sgpr_granule, for_traps, sgprs, vgprs],
            ) => {
                let by_sgprs = if sgprs == 0 {
                    initial
                } else {
                    let per_wave = align_to(sgprs, sgpr_granule)?.wrapping_add(for_traps);
                    sgpr_file.checked_div(per_wave).map_or(most, |waves| waves.max(1).min(most))
                };
                limit_by_vgprs(initial.min(by_sgprs), vgprs, [most, granule, file])
            }
            _ => None,
        }
    }
}

fn align_to(value: i64, alignment: i64) -> Option<i64> {
    let (value, alignment) = (value as u64, alignment as u64);
    (alignment != 0).then(|| value.div_ceil(alignment).wrapping_mul(alignment) as i64)
}

/// Lowers `waves` to what a file of VGPRs has room for.
fn limit_by_vgprs(waves: i64, vgprs: i64, [most, granule, file]: [i64; 3]) -> Option<i64> {
    Some(match vgprs {
        0 => waves,
        _ if vgprs < granule => waves.min(most),
        _ => waves.min(file.checked_div(align_to(vgprs, granule)?)?.max(1)).min(most),
    })
}

/// How many waves the SGPR file has room for. `generation` is in the compiler's numbering.
fn waves_by_sgprs(sgprs: i64, most: i64, generation: i64) -> i64 {
    const GFX8: i64 = 7;
    const GFX10: i64 = 9;
    let steps: &[i64] = match generation {
        GFX10.. => return most,
        GFX8.. => &[80, 88, 100],
        _ => &[48, 56, 64, 72, 80],
    };
    10 - steps.iter().filter(|&&step| sgprs > step).count() as i64
}
