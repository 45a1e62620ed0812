//! How a code object names the GPU and mode that it is for.

use std::borrow::Cow;
use std::fmt;

use crate::program::{Architecture, Os, Settings, Triple};
use crate::target::{Feature, Gpu, Release, Target};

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

    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Off | Self::On)
    }
}

/// A mode that a target ID can turn on or off.
#[derive(Clone, Copy)]
pub enum Mode {
    Xnack,
    Sramecc,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Xnack, Self::Sramecc];

    pub fn name(self) -> &'static str {
        ["xnack", "sramecc"][self as usize]
    }

    /// Whether the target's ELF header speaks of the mode.
    fn is_supported(self, target: &Target) -> bool {
        if target.has(Feature::ModesBelongToTheGpu) {
            let switch = [Feature::XnackOnOffModes, Feature::SrameccOnOffModes][self as usize];
            return target.has(switch)
                && target.gpu().default_features(target.release()).has(switch);
        }
        target.has([Feature::XnackSupport, Feature::SrameccSupport][self as usize])
    }

    /// Whether `-mattr` can choose the mode.
    pub fn can_be_chosen(self, target: &Target) -> bool {
        let is_fixed = matches!(self, Self::Xnack)
            && target.has(Feature::XnackNeedsOnOffModes)
            && !target.has(Feature::XnackOnOffModes);
        self.is_supported(target) && !is_fixed
    }
}

pub struct TargetId {
    release: Release,
    pub triple: Triple,
    pub gpu: Option<&'static Gpu>,
    /// By [`Mode`].
    pub settings: [Setting; 2],
}

impl TargetId {
    /// The ID that the command line chooses.
    pub fn new(settings: &Settings) -> Self {
        let (target, release) = (&settings.target, settings.target.release());
        let setting =
            |mode: Mode| Setting::new(mode.is_supported(target), settings.modes[mode as usize]);
        Self {
            release,
            triple: settings.triple.clone(),
            gpu: settings.is_gpu_named.then(|| resolve_placeholder(target.gpu(), release)),
            settings: Mode::ALL.map(setting),
        }
    }

    /// Reads `TRIPLE-GPU:sramecc-:xnack+`, whose triple has four parts. `None` if it is malformed.
    pub fn parse(text: &str, release: Release) -> Option<Self> {
        let is_strict = release.has(Feature::TargetIdIsStrict);
        let (dash, _) = text.match_indices('-').nth(3)?;
        let triple =
            Triple::parse(&text[..dash]).filter(|it| it.architecture == Architecture::Amdgcn)?;
        let mut words = text[dash + 1..].split(':');
        let gpu = match words.next()? {
            "" => triple.gpu(release),
            "generic" if is_strict => triple.gpu(release),
            name => match Gpu::named(name).filter(|gpu| release.knows(gpu)) {
                gpu if !is_strict => gpu.map(|gpu| resolve_placeholder(gpu, release)),
                gpu => Some(gpu.filter(|gpu| triple.covers(gpu, release))?),
            },
        };
        if is_strict && triple.name != "amdgcn" && triple.gpu(release).is_none() {
            return None;
        }
        let target = gpu.map(|gpu| Target::configure(release, gpu, [], |_| {}));
        let is_supported = |mode: Mode| target.as_ref().is_some_and(|it| mode.is_supported(it));
        let mut settings = Mode::ALL.map(|mode| Setting::new(is_supported(mode), None));
        if target.is_some_and(|target| target.has(Feature::TargetIdLacksSramecc)) {
            settings[Mode::Sramecc as usize] = Setting::Unsupported;
        }
        for word in words {
            let found =
                Mode::ALL.into_iter().find_map(|it| Some((it, word.strip_prefix(it.name())?)));
            match found {
                Some((mode, "+" | "-")) if settings[mode as usize] == Setting::Any => {}
                _ if is_strict => return None,
                _ => {}
            }
            if let Some((mode, sign)) = found {
                settings[mode as usize] = Setting::new(true, Some(!sign.ends_with('-')));
            }
        }
        Some(Self { release, triple, gpu, settings })
    }

    pub fn setting(&self, mode: Mode) -> Setting {
        self.settings[mode as usize]
    }

    pub fn processor(&self) -> Cow<'static, str> {
        match self.gpu {
            Some(gpu) if gpu.elf_machine != 0 || self.release.has(Feature::TargetIdIsParsed) => {
                gpu.name.into()
            }
            Some(Gpu { version, .. }) => format!("gfx{}00", version.major).into(),
            None if self.release.has(Feature::TargetIdIsParsed) => "".into(),
            None => "gfx000".into(),
        }
    }
}

/// The GPU that `generic` or `generic-hsa` stands for, in a release where they stand for one.
fn resolve_placeholder(gpu: &'static Gpu, release: Release) -> &'static Gpu {
    let is_placeholder = gpu.elf_machine == 0 && release.has(Feature::PlaceholderIsAGpu);
    let mut others = release.gpus().filter(|_| is_placeholder);
    others.find(|it| it.version == gpu.version && it.elf_machine != 0).unwrap_or(gpu)
}

impl fmt::Display for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.triple.text(self.release), self.processor())?;
        for mode in [Mode::Sramecc, Mode::Xnack] {
            let setting = self.setting(mode);
            if self.triple.os() == Os::Hsa && setting.is_chosen() {
                write!(f, ":{}{}", mode.name(), if setting == Setting::On { '+' } else { '-' })?;
            }
        }
        Ok(())
    }
}
