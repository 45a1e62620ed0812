//! How a code object names the GPU and mode that it is for.

use std::fmt;

use crate::program::{Os, Settings, Triple};
use crate::target::{Feature, Version};

/// What a target ID says of XNACK or of SRAM ECC, with its value in the ELF header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Unsupported = 0,
    Any = 1,
    Off = 2,
    On = 3,
}

impl Setting {
    fn new(is_supported: bool, asked: Option<bool>) -> Self {
        match asked {
            _ if !is_supported => Self::Unsupported,
            None => Self::Any,
            Some(false) => Self::Off,
            Some(true) => Self::On,
        }
    }

    pub fn may_be_on(self) -> bool {
        matches!(self, Self::Any | Self::On)
    }
}

pub struct TargetId {
    triple: Triple,
    processor: String,
    pub xnack: Setting,
    pub sramecc: Setting,
}

impl TargetId {
    pub fn new(settings: &Settings) -> Self {
        let target = &settings.target;
        // The placeholders `generic` and `generic-hsa` go by their versions.
        let processor = if target.gpu().elf_machine == 0 {
            let Version { major, minor, stepping } = settings.isa_version();
            format!("gfx{major}{minor}{stepping}")
        } else {
            target.gpu().name.to_owned()
        };
        Self {
            triple: settings.triple.clone(),
            processor,
            xnack: Setting::new(target.has(Feature::XnackSupport), settings.xnack),
            sramecc: Setting::new(target.has(Feature::SrameccSupport), settings.sramecc),
        }
    }
}

impl fmt::Display for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.triple, self.processor)?;
        for (name, setting) in [("sramecc", self.sramecc), ("xnack", self.xnack)] {
            if self.triple.os() == Os::Hsa && matches!(setting, Setting::On | Setting::Off) {
                write!(f, ":{name}{}", if setting == Setting::On { '+' } else { '-' })?;
            }
        }
        Ok(())
    }
}
