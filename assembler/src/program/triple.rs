//! Target triples.

use crate::isa::SUBARCHS;
use crate::target::{Feature, Gpu, Release, Version};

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

/// How the vendors, operating systems and environments begin that LLVM tells apart. It takes all
/// other words for `unknown`.
const KNOWN_PARTS: [&str; 3] = [
    "amd apple csr fsl ibm img intel mesa meta mti nvidia oe pc scei sie suse",
    "amdhsa amdpal mesa3d aix cuda darwin freebsd fuchsia haiku ios linux macos netbsd nvcl openbsd \
     solaris vulkan wasi windows",
    "android cygnus eabi gnu itanium llvm mlibc msvc musl",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triple {
    pub architecture: Architecture,
    /// The architecture as it is written, such as `amdgcn` or `amdgpu9.0a`.
    pub(crate) name: String,
    /// The vendor, operating system and environment.
    parts: [String; 3],
}

impl Default for Triple {
    /// Plain `amdgcn`.
    fn default() -> Self {
        Self {
            architecture: Architecture::Amdgcn,
            name: "amdgcn".into(),
            parts: Default::default(),
        }
    }
}

impl Triple {
    /// `None` if the architecture is not AMD's in any release.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.splitn(4, '-');
        let name = words.next()?;
        let architecture = match name {
            "r600" => Architecture::R600,
            _ if name == "amdgcn" || name.starts_with("amdgpu") => Architecture::Amdgcn,
            _ => return None,
        };
        let mut words: Vec<&str> = words.collect();
        if words.first().is_some_and(|word| os(word) != Os::Other) {
            words.insert(0, "");
        }
        let parts = [0, 1, 2].map(|index| match words.get(index) {
            Some(&"") => "unknown".to_owned(),
            word => word.copied().unwrap_or_default().to_owned(),
        });
        Some(Self { architecture, name: name.into(), parts })
    }

    pub fn os(&self) -> Os {
        os(&self.parts[1])
    }

    pub fn is_known_to(&self, release: Release) -> bool {
        !self.name.starts_with("amdgpu") || release.has(Feature::AmdgpuTriples)
    }

    /// The GPU that the architecture's name stands for.
    pub fn gpu(&self, release: Release) -> Option<&'static Gpu> {
        let name = self.name.strip_prefix("amdgpu")?;
        let has_version = |gpu: &&Gpu| {
            let Version { major, minor, stepping } = gpu.version;
            name == format!("{major}.{minor}{stepping:x}")
                && gpu.name == format!("gfx{major}{minor}{stepping:x}")
        };
        let gpu = self
            .family()
            .map_or_else(|| Gpu::all().iter().find(has_version), |it| Gpu::named(it[0]));
        gpu.filter(|gpu| release.knows(gpu))
    }

    /// The GPUs that the architecture's name covers, unless it is a single version.
    fn family(&self) -> Option<&'static [&'static str]> {
        let name = self.name.strip_prefix("amdgpu")?;
        SUBARCHS.iter().find(|(known, _)| *known == name).map(|&(_, gpus)| gpus)
    }

    /// Whether a target ID with this triple can name the GPU.
    pub(super) fn covers(&self, gpu: &Gpu, release: Release) -> bool {
        let Some(own) = self.gpu(release) else { return true };
        let is_generic_of_own =
            |(_, gpus): &(&str, &[&str])| gpus[0] == gpu.name && gpus.contains(&own.name);
        own == gpu
            || self.family().is_some_and(|gpus| gpus.contains(&gpu.name))
            || (gpu.default_features(release).has(Feature::RequiresCov6)
                && SUBARCHS.iter().any(is_generic_of_own))
    }

    /// Whether a program that is written for this triple can be assembled for `other`.
    pub(super) fn is_compatible_with(&self, other: &Self, release: Release) -> bool {
        let is_plain = |triple: &Self| matches!(triple.name.as_str(), "amdgcn" | "amdgpu");
        let includes =
            |triple: &Self, gpu: &Gpu| triple.family().is_some_and(|it| it.contains(&gpu.name));
        let architectures_agree = match (self.gpu(release), other.gpu(release)) {
            (None, _) => is_plain(self),
            (_, None) => is_plain(other),
            (Some(own), Some(others)) => {
                own == others || includes(self, others) || includes(other, own)
            }
        };
        architectures_agree && self.known_parts() == other.known_parts()
    }

    fn known_parts(&self) -> [Option<&'static str>; 3] {
        std::array::from_fn(|index| {
            KNOWN_PARTS[index].split(' ').find(|known| self.parts[index].starts_with(known))
        })
    }

    /// All four parts, as a target ID begins.
    pub(super) fn text(&self, release: Release) -> String {
        let missing = if release.has(Feature::AmdgpuTriples) { "unknown" } else { "" };
        let parts = self.parts.each_ref().map(|part| if part.is_empty() { missing } else { part });
        format!("{}-{}", self.name, parts.join("-"))
    }
}

fn os(name: &str) -> Os {
    [("amdhsa", Os::Hsa), ("amdpal", Os::Pal), ("mesa3d", Os::Mesa3d)]
        .into_iter()
        .find_map(|(prefix, os)| name.starts_with(prefix).then_some(os))
        .unwrap_or(Os::Other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_parts_are_filled_in() {
        let shown = |text, release| Triple::parse(text).unwrap().text(release);
        assert_eq!(shown("amdgcn", Release::Llvm22), "amdgcn---");
        assert_eq!(shown("amdgcn--amdhsa", Release::Llvm22), "amdgcn-unknown-amdhsa-");
        assert_eq!(shown("amdgcn-amdpal", Release::Llvm23), "amdgcn-unknown-amdpal-unknown");
    }

    #[test]
    fn a_versioned_architecture_names_a_gpu() {
        let gpu = |text| Some(Triple::parse(text)?.gpu(Release::Llvm23)?.name);
        assert_eq!(gpu("amdgpu9.0a"), Some("gfx90a"));
        assert_eq!(gpu("amdgpu12.50-amd-amdhsa"), Some("gfx1250"));
        assert_eq!(gpu("amdgpu9.5"), Some("gfx9-4-generic"));
        assert_eq!(gpu("amdgpu9.40"), None);
        assert_eq!(gpu("amdgpu12.50s"), None);
    }
}
