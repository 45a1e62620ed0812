//! What the ELF header says about the GPU and its modes.

use amdlit_assembler::code_object::ObjectSettings;
use amdlit_assembler::target::{Feature, Gpu};
use object::LittleEndian;

use super::Elf;
use crate::error::{Error, Result};

const MACHINE_MASK: u32 = 0xff;
const GENERIC_VERSION_SHIFT: u32 = 24;

const OS_HSA: u8 = 64;
const OS_PAL: u8 = 65;
const OS_MESA: u8 = 66;

/// The ABI version of code object version 4, from which a mode has two bits instead of one.
const ABI_V4: u8 = 2;
/// The ABI version of code object version 6, which added generic targets.
const ABI_V6: u8 = 4;

/// Each mode's name, its bit before code object version 4, and its first bit since.
const MODES: [(&str, u32, u32); 2] = [("xnack", 8, 8), ("sramecc", 9, 10)];
/// The names of a mode's values from 1 on, for llvm-readobj and for a target ID.
const SETTINGS: [(&str, &str); 3] = [("ANY", ""), ("OFF", "-"), ("ON", "+")];

const SETTING_OFF: u32 = 2;

/// A part of `e_flags`, with its names in the two output styles.
pub(crate) struct Flag {
    pub value: u32,
    pub llvm_name: String,
    pub gnu_name: String,
}

impl Elf<'_> {
    pub fn flags(&self) -> u32 {
        self.header.e_flags.get(LittleEndian).0
    }

    pub fn gpu(&self) -> Result<&'static Gpu> {
        let machine = self.flags() & MACHINE_MASK;
        let gpu = self.release.gpus().find(|gpu| gpu.elf_machine == machine && machine != 0);
        gpu.ok_or(Error::UnknownGpu { machine, release: self.release.number() })
    }

    pub fn architecture(&self) -> &'static str {
        match self.gpu() {
            Err(_) => "unknown",
            Ok(_) if self.release.has(Feature::ReadersSayAmdgpu) => "amdgpu",
            Ok(_) => "amdgcn",
        }
    }

    /// The four parts of the triple that the header stands for.
    pub fn triple(&self) -> String {
        let os = match self.header.e_ident.os_abi.0 {
            OS_HSA => "amdhsa",
            OS_PAL => "amdpal",
            OS_MESA => "mesa3d",
            // The assembler marks an object as GNU's if it has one of GNU's kinds of symbols.
            3 => "linux",
            2 => "netbsd",
            6 => "solaris",
            7 => "aix",
            9 => "freebsd",
            12 => "openbsd",
            _ => "unknown",
        };
        format!("{}-amd-{os}-unknown", self.architecture())
    }

    /// The end of a target ID, such as `:sramecc-:xnack+`. LLVM reads the flags as those of code
    /// object version 4 here, whatever the version is.
    pub fn target_id_modes(&self) -> String {
        let modes = MODES.iter().rev().filter_map(|&(name, _, shift)| {
            let (_, (_, sign)) = self.setting(shift)?;
            (!sign.is_empty()).then(|| format!(":{name}{sign}"))
        });
        modes.collect()
    }

    /// What the header says that bears on the text of a kernel descriptor.
    pub fn object_settings(&self) -> ObjectSettings {
        let (abi, (_, _, xnack_shift)) = (self.header.e_ident.abi_version, MODES[0]);
        ObjectSettings {
            predates_dynamic_stack: abi == ABI_V4,
            allows_xnack: self.setting(xnack_shift).map(|(value, _)| value != SETTING_OFF),
        }
    }

    fn setting(&self, shift: u32) -> Option<(u32, (&'static str, &'static str))> {
        let value = self.flags() >> shift & 3;
        Some((value, SETTINGS[value.checked_sub(1)? as usize]))
    }

    pub fn named_flags(&self) -> Vec<Flag> {
        let mut flags = Vec::new();
        let mut add = |value, llvm_name: String, gnu_name| {
            let llvm_name = format!("EF_AMDGPU_{}", llvm_name.to_uppercase().replace('-', "_"));
            flags.push(Flag { value, llvm_name, gnu_name });
        };
        let abi = self.header.e_ident.abi_version;
        if abi > ABI_V6 {
            return flags;
        }
        if let Ok(gpu) = self.gpu() {
            add(gpu.elf_machine, format!("MACH_AMDGCN_{}", gpu.name), gpu.name.into());
        }
        for (name, old_bit, shift) in MODES {
            if abi < ABI_V4 && self.flags() >> old_bit & 1 == 1 {
                add(1 << old_bit, format!("FEATURE_{name}_V3"), name.into());
            } else if abi >= ABI_V4
                && let Some((value, (word, sign))) = self.setting(shift)
            {
                add(value << shift, format!("FEATURE_{name}_{word}_V4"), format!("{name}{sign}"));
            }
        }
        let version = self.flags() >> GENERIC_VERSION_SHIFT;
        if abi == ABI_V6 && version > 0 {
            add(
                version << GENERIC_VERSION_SHIFT,
                format!("GENERIC_VERSION_V{version}"),
                format!("generic_v{version}"),
            );
        }
        flags
    }
}
