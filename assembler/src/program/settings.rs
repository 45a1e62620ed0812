//! What a run is given.

use super::{Os, Triple};
use crate::target::{Feature, Target, Version};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FileType {
    /// The program printed in canonical form.
    #[default]
    Text,
    /// A relocatable ELF file.
    Object,
    /// Nothing but the messages.
    Null,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub target: Target,
    pub triple: Triple,
    /// Whether a GPU was asked for. If none was, the ISA's version is 0.0.0.
    pub is_gpu_named: bool,
    /// The target ID's `xnack` and `sramecc`. `None` leaves the choice to the runtime.
    pub modes: [Option<bool>; 2],
    pub file_type: FileType,
    pub show_encoding: bool,
    pub comment_column: usize,
    pub preserve_comments: bool,
    pub no_warnings: bool,
    pub fatal_warnings: bool,
    /// Whether each departure from LLVM gets a note.
    pub show_departures: bool,
    pub no_executable_stack: bool,
    /// The version until a directive chooses another.
    pub code_object_version: u32,
    /// How deep macros may call macros.
    pub macro_depth: usize,
    pub include_directories: Vec<String>,
    /// Symbols that are defined before the first statement.
    pub definitions: Vec<(String, i64)>,
}

impl Settings {
    /// llvm-mc's defaults, with the triple `amdgcn`.
    pub fn new(target: Target) -> Self {
        Self {
            macro_depth: if target.has(Feature::MacrosNestDeeper) { 100 } else { 20 },
            target,
            triple: Triple::default(),
            is_gpu_named: true,
            modes: [None; 2],
            file_type: FileType::Text,
            show_encoding: false,
            comment_column: 40,
            preserve_comments: false,
            no_warnings: false,
            fatal_warnings: false,
            show_departures: false,
            no_executable_stack: false,
            code_object_version: 6,
            include_directories: Vec::new(),
            definitions: Vec::new(),
        }
    }

    /// The version of the GPU's instruction set, or 0.0.0 if no GPU is named.
    pub(super) fn isa_version(&self) -> Version {
        let unknown = Version { major: 0, minor: 0, stepping: 0 };
        if self.is_gpu_named { self.target.gpu().version } else { unknown }
    }

    /// Whether the predefined symbols have HSA's names, such as `.amdgcn.next_free_vgpr`.
    pub(super) fn has_hsa_symbols(&self) -> bool {
        self.triple.os() == Os::Hsa && self.is_gpu_named
    }
}

/// A file's text, and the name that messages call it by.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub name: &'a str,
    pub text: &'a [u8],
}

/// Binary formats have a zero byte about this early. Further on, one counts as a space.
const SNIFFED_BYTES: usize = 16;

impl<'a> Source<'a> {
    /// The text without a byte order mark, or why it cannot be read.
    pub(super) fn plain_text(self) -> Result<&'a [u8], String> {
        let kind = match self.text {
            [0xef, 0xbb, 0xbf, text @ ..] => return Ok(text),
            [0x7f, b'E', b'L', b'F', ..] => {
                "a binary file, not text; to disassemble it, use `amdlit objdump -d`"
            }
            [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [1..=0x7f, 0, 1..=0x7f, 0, ..]
            | [0, 1..=0x7f, 0, 1..=0x7f, ..] => "UTF-16 text; save it as UTF-8",
            text if text.iter().take(SNIFFED_BYTES).any(|&byte| byte == 0) => {
                "a binary file, not text"
            }
            text => return Ok(text),
        };
        Err(format!("{} is {kind}", self.name))
    }
}
