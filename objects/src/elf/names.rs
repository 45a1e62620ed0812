//! The names of the numbers in an ELF file.

use object::elf::{DynamicTag, ProgramType, SectionType};

/// Runs of consecutive numbers: the first of each, and their names. A `-` stands for a gap.
type Runs = [(u64, &'static str)];

fn look_up(runs: &Runs, number: u64) -> Option<&'static str> {
    let name_in = |&(first, names): &(u64, &'static str)| {
        names.split(' ').nth(number.checked_sub(first)?.try_into().ok()?)
    };
    runs.iter().filter_map(name_in).find(|&name| name != "-")
}

/// The name after `SHT_`.
pub(crate) fn section_type(kind: SectionType) -> Option<&'static str> {
    const RUNS: &Runs = &[
        (0, "NULL PROGBITS SYMTAB STRTAB RELA HASH DYNAMIC NOTE NOBITS REL SHLIB DYNSYM"),
        (14, "INIT_ARRAY FINI_ARRAY PREINIT_ARRAY GROUP SYMTAB_SHNDX RELR"),
        (0x4000_0014, "CREL"),
        (0x6000_0001, "ANDROID_REL ANDROID_RELA"),
        (
            0x6fff_4c00,
            "LLVM_ODRTAB LLVM_LINKER_OPTIONS - LLVM_ADDRSIG LLVM_DEPENDENT_LIBRARIES LLVM_SYMPART \
             LLVM_PART_EHDR LLVM_PART_PHDR - LLVM_CALL_GRAPH_PROFILE LLVM_BB_ADDR_MAP \
             LLVM_OFFLOADING LLVM_LTO LLVM_JT_SIZES LLVM_CFI_JUMP_TABLE LLVM_CALL_GRAPH",
        ),
        (0x6fff_fff4, "GNU_SFRAME GNU_ATTRIBUTES GNU_HASH"),
        (0x6fff_fffd, "GNU_verdef GNU_verneed GNU_versym"),
    ];
    look_up(RUNS, kind.0.into())
}

/// Each section flag, its name after `SHF_`, and its letter in llvm-readelf.
pub(crate) const SECTION_FLAGS: [(u64, &str, char); 13] = [
    (0x1, "WRITE", 'W'),
    (0x2, "ALLOC", 'A'),
    (0x4, "EXECINSTR", 'X'),
    (0x10, "MERGE", 'M'),
    (0x20, "STRINGS", 'S'),
    (0x40, "INFO_LINK", 'I'),
    (0x80, "LINK_ORDER", 'L'),
    (0x100, "OS_NONCONFORMING", 'O'),
    (0x200, "GROUP", 'G'),
    (0x400, "TLS", 'T'),
    (0x800, "COMPRESSED", 'C'),
    (0x8000_0000, "EXCLUDE", 'E'),
    (0x20_0000, "GNU_RETAIN", 'R'),
];

/// The name after `PT_`.
pub(crate) fn segment_type(kind: ProgramType) -> Option<&'static str> {
    const RUNS: &Runs = &[
        (0, "NULL LOAD DYNAMIC INTERP NOTE SHLIB PHDR TLS"),
        (0x6474_e550, "GNU_EH_FRAME GNU_STACK GNU_RELRO GNU_PROPERTY GNU_SFRAME"),
    ];
    look_up(RUNS, kind.0.into())
}

pub(crate) fn relocation_type(kind: u32) -> String {
    const RUNS: &Runs = &[(
        0,
        "NONE ABS32_LO ABS32_HI ABS64 REL32 REL64 ABS32 GOTPCREL GOTPCREL32_LO GOTPCREL32_HI \
         REL32_LO REL32_HI - RELATIVE64 REL16",
    )];
    look_up(RUNS, kind.into()).map_or("Unknown".into(), |name| format!("R_AMDGPU_{name}"))
}

/// The name after `DT_`.
pub(crate) fn dynamic_tag(tag: DynamicTag) -> String {
    const RUNS: &Runs = &[
        (
            0,
            "NULL NEEDED PLTRELSZ PLTGOT HASH STRTAB SYMTAB RELA RELASZ RELAENT STRSZ SYMENT INIT \
             FINI SONAME RPATH SYMBOLIC REL RELSZ RELENT PLTREL DEBUG TEXTREL JMPREL BIND_NOW \
             INIT_ARRAY FINI_ARRAY INIT_ARRAYSZ FINI_ARRAYSZ RUNPATH FLAGS - PREINIT_ARRAY \
             PREINIT_ARRAYSZ SYMTAB_SHNDX RELRSZ RELR RELRENT",
        ),
        (0x6fff_fef5, "GNU_HASH"),
        (0x6fff_fff0, "VERSYM"),
        (0x6fff_fff9, "RELACOUNT RELCOUNT FLAGS_1 VERDEF VERDEFNUM VERNEED VERNEEDNUM"),
        (0x7fff_fffd, "AUXILIARY USED FILTER"),
    ];
    look_up(RUNS, tag.0 as u64).map_or_else(|| format!("<unknown:>{:#x}", tag.0), String::from)
}

/// The names of the bits of `DT_FLAGS`, from the lowest.
pub(crate) const DYNAMIC_FLAGS: &str = "ORIGIN SYMBOLIC TEXTREL BIND_NOW STATIC_TLS";

/// The names of the bits of `DT_FLAGS_1`, from the lowest.
pub(crate) const DYNAMIC_FLAGS_1: &str = "NOW GLOBAL GROUP NODELETE LOADFLTR INITFIRST NOOPEN \
    ORIGIN DIRECT TRANS INTERPOSE NODEFLIB NODUMP CONFALT ENDFILTEE DISPRELDNE DISPRELPND NODIRECT \
    IGNMULDEF NOKSYMS NOHDR EDITED NORELOC SYMINTPOSE GLOBAUDIT SINGLETON STUB PIE";

/// A number with its names in llvm-readobj and in llvm-readelf.
pub(crate) type TwoNames = (u16, &'static str, &'static str);

pub(crate) const FILE_TYPES: &[TwoNames] = &[
    (0, "None", "NONE (none)"),
    (1, "Relocatable", "REL (Relocatable file)"),
    (2, "Executable", "EXEC (Executable file)"),
    (3, "SharedObject", "DYN (Shared object file)"),
    (4, "Core", "CORE (Core file)"),
];

pub(crate) const OPERATING_SYSTEMS: &[TwoNames] = &[
    (0, "SystemV", "UNIX - System V"),
    (3, "GNU/Linux", "UNIX - GNU"),
    (64, "AMDGPU_HSA", "AMDGPU - HSA"),
    (65, "AMDGPU_PAL", "AMDGPU - PAL"),
    (66, "AMDGPU_MESA3D", "AMDGPU - MESA3D"),
];

pub(crate) const SYMBOL_TYPES: &[TwoNames] = &[
    (0, "None", "NOTYPE"),
    (1, "Object", "OBJECT"),
    (2, "Function", "FUNC"),
    (3, "Section", "SECTION"),
    (4, "File", "FILE"),
    (5, "Common", "COMMON"),
    (6, "TLS", "TLS"),
    (10, "AMDGPU_HSA_KERNEL", "AMDGPU_HSA_KERNEL"),
];

pub(crate) const BINDINGS: &[TwoNames] = &[
    (0, "Local", "LOCAL"),
    (1, "Global", "GLOBAL"),
    (2, "Weak", "WEAK"),
    (10, "Unique", "UNIQUE"),
];

/// The visibilities, by the two low bits of `st_other`.
pub(crate) const VISIBILITIES: [&str; 4] = ["DEFAULT", "INTERNAL", "HIDDEN", "PROTECTED"];

pub(crate) fn find(names: &[TwoNames], number: u16) -> Option<TwoNames> {
    names.iter().copied().find(|(known, ..)| *known == number)
}
