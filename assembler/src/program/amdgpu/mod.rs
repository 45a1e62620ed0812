//! The directives and symbols that AMDGPU adds to the language.

mod descriptor;
mod document;
mod kernel_code;
mod metadata;
mod pal;
mod record;
mod register_counts;
mod schema;
mod simplify;
mod target_id;
mod yaml_reader;
mod yaml_writer;

use object::elf::{SymbolSection, SymbolType};

use self::pal::PalMetadata;
use self::register_counts::RegisterCounters;
use super::assembler::Assembler;
use super::directives::{Directive, Mention};
use super::object::{Attribute, Common};
use super::{Architecture, Os, Settings};
use crate::operand::named::{MICROCODE_FLAGS, MICROCODE_VERSIONS};
use crate::syntax::{Error, RegisterModel, Result, Token, TokenKind, Value};
use crate::target::{Feature, Version};

const SHN_AMDGPU_LDS: SymbolSection = SymbolSection(0xff00);
const STT_AMDGPU_HSA_KERNEL: SymbolType = SymbolType(10);

pub(super) struct Amdgpu {
    version: Version,
    is_hsa: bool,
    code_object_version: u32,
    counters: RegisterCounters,
    pal: PalMetadata,
}

impl Amdgpu {
    pub fn new(settings: &Settings) -> Self {
        let unknown = Version { major: 0, minor: 0, stepping: 0 };
        Self {
            version: if settings.is_gpu_named { settings.target.gpu().version } else { unknown },
            is_hsa: settings.triple.os() == Os::Hsa,
            code_object_version: settings.code_object_version,
            counters: RegisterCounters::default(),
            pal: PalMetadata::default(),
        }
    }
}

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".amdgcn_target" => |it, _| it.check_target_id(),
        b".amdgpu_lds" => |it, _| it.local_data(),
        b".amdgpu_pal_metadata" => |it, _| it.pal_document(),
        b".amd_amdgpu_pal_metadata" => |it, _| it.pal_registers(),
        b".amdhsa_kernel" => |it, at| it.if_hsa(true, at)?.kernel_descriptor(at),
        b".amdhsa_code_object_version" => |it, at| it.if_hsa(true, at)?.code_object_version(),
        b".amdgpu_metadata" => |it, at| it.if_hsa(true, at)?.hsa_metadata(),
        b".amd_kernel_code_t" => |it, at| it.if_hsa(false, at)?.kernel_code(),
        b".amdgpu_hsa_kernel" => |it, at| it.if_hsa(false, at)?.kernel_symbol(),
        b".amd_amdgpu_isa" => |it, at| it.if_hsa(false, at)?.isa_note(),
        b".amd_amdgpu_hsa_metadata" => |it, at| {
            let cursor = &it.if_hsa(false, at)?.cursor;
            Err(cursor.error(format!("{at} directive is not available on non-amdhsa OSes")))
        },
        _ => return None,
    })
}

impl<'a> Assembler<'a> {
    pub(super) fn start_amdgpu(&mut self) {
        let Version { major, minor, stepping } = self.amdgpu.version;
        self.cursor.symbols.register_model = RegisterModel {
            major,
            architected_flat_scratch: self.has(Feature::ArchitectedFlatScratch),
            unified_vector_file: self.has(Feature::Gfx90aInsts),
        };
        let names = match self.has_hsa_symbols() {
            true => [
                ".amdgcn.gfx_generation_number",
                ".amdgcn.gfx_generation_minor",
                ".amdgcn.gfx_generation_stepping",
            ],
            false => [
                ".option.machine_version_major",
                ".option.machine_version_minor",
                ".option.machine_version_stepping",
            ],
        };
        let version = names.into_iter().zip([major, minor, stepping].map(i64::from));
        for (name, value) in version.chain(MICROCODE_VERSIONS).chain(MICROCODE_FLAGS) {
            self.cursor.symbols.predefine(name, value, false);
        }
        self.reset_register_counts();
        for (name, value) in &self.settings.definitions {
            let id = self.cursor.symbols.intern(name.as_bytes());
            self.assign(id, Value::Constant(*value), false);
        }
        if self.amdgpu.is_hsa && self.is_amdgcn() {
            self.write(&[&"\t.amdgcn_target \"", &self.target_id(), &"\"\n"]);
        }
    }

    fn has(&self, feature: Feature) -> bool {
        self.settings.target.has(feature)
    }

    fn is_amdgcn(&self) -> bool {
        self.settings.triple.architecture == Architecture::Amdgcn
    }

    fn has_hsa_symbols(&self) -> bool {
        self.amdgpu.is_hsa && self.amdgpu.version.major >= 6
    }

    /// Some directives exist only for HSA, and others only without it.
    fn if_hsa(&mut self, wanted: bool, at: Mention) -> Result<&mut Self> {
        if self.amdgpu.is_hsa == wanted { Ok(self) } else { Err(at.error("unknown directive")) }
    }

    fn require_amdgcn(&self) -> Result {
        let why = "directive only supported for amdgcn architecture";
        if self.is_amdgcn() { Ok(()) } else { Err(self.cursor.error(why)) }
    }

    /// Takes the identifier that starts a field of a block, on this line or a later one.
    fn field_name(&mut self, missing: &'static str) -> Result<Token<'a>> {
        while self.cursor.at_end()
            && self.end_statement().is_ok()
            && self.next_statement_of_buffer()
        {}
        self.cursor.expect(TokenKind::Identifier, missing)
    }

    fn code_object_version(&mut self) -> Result {
        self.amdgpu.code_object_version = self.absolute_expression()? as u32;
        self.write(&[
            &"\t.amdhsa_code_object_version ",
            &{ self.amdgpu.code_object_version },
            &"\n",
        ]);
        Ok(())
    }

    fn kernel_symbol(&mut self) -> Result {
        let name = self.cursor.expect(TokenKind::Identifier, "expected symbol name")?.text;
        self.write(&[&"\t.amdgpu_hsa_kernel ", &name, &"\n"]);
        let id = self.cursor.symbols.intern(name);
        self.describe(id, Attribute::TargetType(STT_AMDGPU_HSA_KERNEL));
        self.reset_register_counts();
        Ok(())
    }

    /// `.amdgpu_lds name, size, alignment`
    fn local_data(&mut self) -> Result {
        let loc = self.cursor.loc();
        let id = self.symbol_or("expected identifier in directive")?;
        self.comma()?;
        let size = match (self.cursor.loc(), self.absolute_expression()?) {
            (loc, ..0) => return Err(Error::new(loc, "size must be non-negative")),
            (loc, size) if size > self.local_memory_size() => {
                return Err(Error::new(loc, "size is too large"));
            }
            (_, size) => size as u64,
        };
        let alignment = match self.further_operand()? {
            None => 4,
            Some((loc, bytes)) if bytes < 0 || bytes.count_ones() != 1 => {
                return Err(Error::new(loc, "alignment must be a power of two"));
            }
            Some((loc, 0x8000_0000..)) => return Err(Error::new(loc, "alignment is too large")),
            Some((_, bytes)) => bytes as u64,
        };
        self.end_statement()?;
        self.undefine_or(id, Error::new(loc, "invalid symbol redefinition"))?;
        let name = self.cursor.symbols[id].name.clone();
        self.write(&[&"\t.amdgpu_lds ", &&*name, &", ", &size, &", ", &alignment, &"\n"]);
        self.allocate_common(id, Common { size, alignment, section: SHN_AMDGPU_LDS }, loc)
    }

    /// A workgroup processor is two compute units, and has the memory of both.
    fn local_memory_size(&self) -> i64 {
        let sizes = [
            (Feature::Addressablelocalmemorysize32768, 32768),
            (Feature::Addressablelocalmemorysize65536, 65536),
            (Feature::Addressablelocalmemorysize163840, 163_840),
            (Feature::Addressablelocalmemorysize327680, 327_680),
        ];
        let size =
            sizes.iter().find(|(feature, _)| self.has(*feature)).map_or(32768, |&(_, size)| size);
        if self.has(Feature::Gfx10Insts) && !self.has(Feature::Cumode) { 2 * size } else { size }
    }
}
