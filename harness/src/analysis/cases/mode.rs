//! A GPU with the features that change how its instructions are written.

use amdlit_assembler::target::{Feature, Gpu};
use amdlit_assembler::{Error, Release, Target};

#[derive(Clone, Debug)]
pub struct Mode {
    pub target: Target,
    /// As `-mattr` takes them. The GPU's default mode has none.
    pub features: Vec<String>,
}

impl Mode {
    pub fn new(release: Release, gpu: &str, attributes: &str) -> Result<Self, Error> {
        let features = attributes.split(',').filter(|it| !it.is_empty()).map(String::from);
        Ok(Self {
            target: Target::for_release(release, gpu, attributes)?,
            features: features.collect(),
        })
    }

    /// Each wave size that the GPU has, with and without `v0.l`. The default mode comes first.
    pub fn all(release: Release, gpu: &'static Gpu) -> Vec<Self> {
        let default = Target::configure(release, gpu, [], |_| ());
        let has_both_waves =
            default.has(Feature::SupportsWave32) && default.has(Feature::SupportsWave64);
        let other_halves =
            if default.has(Feature::RealTrue16) { "-real-true16" } else { "+real-true16" };
        let waves = [None, has_both_waves.then_some("+wavefrontsize64")];
        let halves = [None, default.has(Feature::True16).then_some(other_halves)];
        let mut modes: Vec<Self> = Vec::new();
        for switched in halves.iter().flat_map(|&half| waves.map(|wave| [wave, half])) {
            let switched = switched.into_iter().flatten();
            let features: Vec<_> = switched.clone().map(String::from).collect();
            if modes.iter().all(|mode| mode.features != features) {
                let target = Target::configure(release, gpu, switched, |_| ());
                modes.push(Self { target, features });
            }
        }
        modes
    }

    pub fn gpu(&self) -> &'static str {
        self.target.gpu().name
    }

    pub fn attributes(&self) -> String {
        self.features.join(",")
    }

    /// The options that put llvm-mc in this mode.
    pub fn options(&self) -> Vec<String> {
        let mut options = vec!["-triple=amdgcn".into(), format!("-mcpu={}", self.gpu())];
        options
            .extend((!self.features.is_empty()).then(|| format!("-mattr={}", self.attributes())));
        options
    }

    /// llvm-mc has no disassembler for gfx6 and gfx7, although the library has.
    pub fn llvm_disassembles(&self) -> bool {
        self.target.has(Feature::Disassembler)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gpu_has_only_the_modes_that_it_supports() {
        let modes = |gpu| {
            let all = Mode::all(Release::Llvm22, Gpu::named(gpu).unwrap());
            all.iter().map(Mode::attributes).collect::<Vec<_>>()
        };
        assert_eq!(modes("gfx90a"), [""]);
        assert_eq!(modes("gfx1030"), ["", "+wavefrontsize64"]);
        assert_eq!(modes("gfx1250"), ["", "+real-true16"]);
        assert_eq!(modes("gfx1100")[3], "+wavefrontsize64,-real-true16");
    }
}
