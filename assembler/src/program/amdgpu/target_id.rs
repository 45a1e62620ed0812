//! How a code object names the GPU and mode that it is for.

use crate::program::Os;
use crate::program::assembler::Assembler;
use crate::program::object::Header;
use crate::syntax::{Error, Result, TokenKind};
use crate::target::{Feature, Version};

const NT_AMD_HSA_ISA_NAME: u32 = 11;

/// What a target ID says of XNACK or of SRAM ECC, with its value in the ELF header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Unsupported = 0,
    Any = 1,
    Off = 2,
    On = 3,
}

impl Setting {
    pub fn may_be_on(self) -> bool {
        matches!(self, Self::Any | Self::On)
    }
}

impl Assembler<'_> {
    fn setting(&self, support: Feature, asked: Option<bool>) -> Setting {
        match asked {
            _ if !self.has(support) => Setting::Unsupported,
            None => Setting::Any,
            Some(false) => Setting::Off,
            Some(true) => Setting::On,
        }
    }

    pub(super) fn xnack(&self) -> Setting {
        self.setting(Feature::XnackSupport, self.settings.xnack)
    }

    fn sramecc(&self) -> Setting {
        self.setting(Feature::SrameccSupport, self.settings.sramecc)
    }

    pub(super) fn target_id(&self) -> String {
        let mut id = match (&self.settings.triple, self.amdgpu.version) {
            (triple, Version { major: 9.., .. }) => {
                format!("{triple}-{}", self.settings.target.gpu().name)
            }
            (triple, Version { major, minor, stepping }) => {
                format!("{triple}-gfx{major}{minor}{stepping}")
            }
        };
        for (name, setting) in [("sramecc", self.sramecc()), ("xnack", self.xnack())] {
            if self.amdgpu.is_hsa && matches!(setting, Setting::On | Setting::Off) {
                id += &format!(":{name}{}", if setting == Setting::On { '+' } else { '-' });
            }
        }
        id
    }

    /// `.amdgcn_target "id"`
    pub(super) fn check_target_id(&mut self) -> Result {
        self.require_amdgcn()?;
        let start = self.cursor.loc();
        let (written, id) = (self.cursor.parse_string()?, self.target_id());
        if written == id.as_bytes() {
            return Ok(());
        }
        let written = String::from_utf8_lossy(&written);
        let why = format!(
            ".amdgcn_target directive's target id {written} does not match the specified target id {id}"
        );
        Err(Error::new(start, why))
    }

    /// `.amd_amdgpu_isa "id"`
    pub(super) fn isa_note(&mut self) -> Result {
        if !self.is_amdgcn() {
            return Err(self
                .cursor
                .error(".amd_amdgpu_isa directive is not available on non-amdgcn architectures"));
        }
        let id = self.target_id();
        if !self.cursor.at(TokenKind::String) || self.cursor.token().unquoted() != id.as_bytes() {
            return Err(self.cursor.error("target id must match options"));
        }
        self.cursor.bump();
        self.write(&[&"\t.amd_amdgpu_isa \"", &id, &"\"\n"]);
        self.object_note(b"AMD", NT_AMD_HSA_ISA_NAME, id.as_bytes());
        Ok(())
    }

    pub(in crate::program) fn elf_header(&self) -> Result<Header, String> {
        let (xnack, sramecc, gpu) = (self.xnack(), self.sramecc(), self.settings.target.gpu());
        let os = self.settings.triple.os();
        let (abi_version, modes) = match (os, self.amdgpu.code_object_version) {
            (Os::Hsa, version @ 4..=6) => {
                let generic_version = u32::from(version == 6 && self.has(Feature::RequiresCov6));
                (
                    version as u8 - 2,
                    (xnack as u32) << 8 | (sramecc as u32) << 10 | generic_version << 24,
                )
            }
            (Os::Hsa, version) => {
                return Err(format!("Unsupported AMDHSA Code Object Version {version}"));
            }
            _ => (0, u32::from(xnack.may_be_on()) << 8 | u32::from(sramecc.may_be_on()) << 9),
        };
        Ok(Header {
            is_64_bit: self.is_amdgcn(),
            has_addends: os == Os::Hsa,
            os_abi: match os {
                Os::Other => 0,
                Os::Hsa => 64,
                Os::Pal => 65,
                Os::Mesa3d => 66,
            },
            abi_version,
            flags: gpu.elf_machine | modes,
        })
    }
}
