//! Target triples.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Architecture {
    Amdgcn,
    /// Accepted for its directives only.
    R600,
}

/// The runtime, which decides what directives and notes there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    Hsa,
    Pal,
    Mesa3d,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triple {
    pub architecture: Architecture,
    /// The GPU that an architecture of the form `amdgpuM.NN` names.
    pub gpu: Option<String>,
    /// The vendor, operating system and environment.
    parts: [String; 3],
}

impl Default for Triple {
    /// Plain `amdgcn`.
    fn default() -> Self {
        Self { architecture: Architecture::Amdgcn, gpu: None, parts: Default::default() }
    }
}

impl Triple {
    /// `None` if the architecture is not AMD's.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.splitn(4, '-');
        let (architecture, gpu) = match words.next()? {
            "amdgcn" | "amdgpu" => (Architecture::Amdgcn, None),
            "r600" => (Architecture::R600, None),
            other => (Architecture::Amdgcn, Some(versioned_gpu(other)?)),
        };
        let mut words: Vec<&str> = words.collect();
        if words.first().is_some_and(|word| os(word) != Os::Other) {
            words.insert(0, "");
        }
        let parts = [0, 1, 2].map(|index| match words.get(index) {
            Some(&"") => "unknown".to_owned(),
            word => word.copied().unwrap_or_default().to_owned(),
        });
        Some(Self { architecture, gpu, parts })
    }

    pub fn os(&self) -> Os {
        os(&self.parts[1])
    }
}

fn versioned_gpu(architecture: &str) -> Option<String> {
    let (major, rest) = architecture.strip_prefix("amdgpu")?.split_once('.')?;
    let is_version = major.parse::<u8>().is_ok()
        && rest.len() == 2
        && rest.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_version.then(|| format!("gfx{major}{rest}"))
}

fn os(name: &str) -> Os {
    [("amdhsa", Os::Hsa), ("amdpal", Os::Pal), ("mesa3d", Os::Mesa3d)]
        .into_iter()
        .find_map(|(prefix, os)| name.starts_with(prefix).then_some(os))
        .unwrap_or(Os::Other)
}

/// All four parts, as a target ID begins.
impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let architecture = match self.architecture {
            Architecture::Amdgcn => "amdgcn",
            Architecture::R600 => "r600",
        };
        write!(f, "{architecture}-{}", self.parts.join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_parts_are_filled_in() {
        let shown = |text| Triple::parse(text).unwrap().to_string();
        assert_eq!(shown("amdgcn"), "amdgcn---");
        assert_eq!(shown("amdgcn--amdhsa"), "amdgcn-unknown-amdhsa-");
        assert_eq!(shown("amdgcn-amdpal"), "amdgcn-unknown-amdpal-");
    }

    #[test]
    fn a_versioned_architecture_names_a_gpu() {
        let gpu = |text| Triple::parse(text).and_then(|triple| triple.gpu);
        assert_eq!(gpu("amdgpu9.0a").unwrap(), "gfx90a");
        assert_eq!(gpu("amdgpu12.50-amd-amdhsa").unwrap(), "gfx1250");
        assert_eq!(gpu("amdgpu9.x"), None);
    }
}
