//! From the command line to the assembler's settings.

use std::io::Write;

use super::Options;
use crate::program::{Mode, Settings, Triple};
use crate::syntax::parse_signed;
use crate::target::{Feature, Gpu, Objection, Target};

impl Options {
    /// The GPU in the mode that `-mattr` asks for. Names that mean nothing are passed over.
    pub fn target(&self) -> Target {
        self.target_or_warn(&mut Vec::new()).0
    }

    /// The same call without its attributes for the wave size, unless they have another effect too.
    pub fn without_wave_size(&self) -> Self {
        let is_size = |attribute: &str| {
            let name = attribute.trim_start_matches(['+', '-']);
            [Feature::Wavefrontsize32, Feature::Wavefrontsize64]
                .iter()
                .any(|size| size.name().eq_ignore_ascii_case(name))
        };
        let others = self.attributes.split(',').filter(|it| !it.is_empty() && !is_size(it));
        let (mut plain, others) = (self.clone(), Vec::from_iter(others).join(","));
        if others != self.attributes {
            let (release, gpu) = self.release_and_gpu();
            if Target::differ_in_wave_size_at_most(release, gpu, [&self.attributes, &others]) {
                plain.attributes = others;
            }
        }
        plain
    }

    /// The target, and whether the command line names its GPU.
    fn target_or_warn(&self, warnings: &mut Vec<u8>) -> (Target, bool) {
        let name = self.gpu_name();
        let release = self.release();
        let gpu = name.as_deref().and_then(Gpu::named).filter(|gpu| release.knows(gpu));
        let mut unknown = |name: &str, what| {
            _ = writeln!(
                warnings,
                "'{name}' is not a recognized {what} for this target (ignoring {what})"
            );
        };
        let unknown_gpu = name.iter().filter(|_| gpu.is_none());
        // llvm-mc looks the processor up before the features, and once more after them.
        unknown_gpu.clone().for_each(|name| unknown(name, "processor"));
        let attributes = self.attributes.split(',').filter(|it| !matches!(*it, "help" | "+help"));
        let target =
            Target::configure(release, gpu.unwrap_or(&Gpu::all()[0]), attributes, |objection| {
                // `Options::unsupported` names one that is refused.
                let Objection::Unknown(name) = objection else { return };
                let sign = if name.starts_with(['+', '-']) { "" } else { "+" };
                unknown(&format!("{sign}{}", name.to_lowercase()), "feature");
            })
            .called(name.as_deref().unwrap_or_default());
        unknown_gpu.for_each(|name| unknown(name, "processor"));
        (target, gpu.is_some())
    }

    pub(super) fn settings(
        &self,
        triple: Triple,
        warnings: &mut Vec<u8>,
    ) -> Result<Settings, String> {
        let (target, is_gpu_named) = self.target_or_warn(warnings);
        let modes = Mode::ALL.map(|mode| {
            let is_on = self.switched(mode.name()).filter(|_| !self.disassemble)?;
            if mode.can_be_chosen(&target) {
                return Some(is_on);
            }
            if !target.has(Feature::ModesBelongToTheGpu) {
                let (name, state) = (mode.name(), if is_on { "On" } else { "Off" });
                _ = writeln!(
                    warnings,
                    "warning: {name} '{state}' was requested for a processor that does not support it!"
                );
            }
            None
        });
        let defaults = Settings::new(target);
        Ok(Settings {
            triple,
            is_gpu_named,
            modes,
            file_type: self.file_type,
            show_encoding: self.show_encoding,
            comment_column: self
                .comment_column
                .map_or(defaults.comment_column, |it| it.min(4096) as usize),
            preserve_comments: self.preserve_comments,
            no_warnings: self.no_warnings,
            fatal_warnings: self.fatal_warnings,
            show_departures: self.show_departures,
            no_executable_stack: self.no_executable_stack,
            code_object_version: self.code_object_version.unwrap_or(defaults.code_object_version),
            macro_depth: self.macro_depth.map_or(defaults.macro_depth, |it| it as usize),
            include_directories: self.include_directories.clone(),
            definitions: self
                .definitions
                .iter()
                .map(|it| definition(it))
                .collect::<Result<_, _>>()?,
            ..defaults
        })
    }

    /// Whether `-mattr` last turned this feature on or off, if it did either.
    fn switched(&self, feature: &str) -> Option<bool> {
        let mut attributes = self.attributes.rsplit(',');
        let last =
            attributes.find(|it| it.trim_start_matches(['+', '-']).eq_ignore_ascii_case(feature));
        last.map(|attribute| !attribute.starts_with('-'))
    }

    pub(super) fn unknown_target(&self) -> String {
        match (&self.architecture, self.triple.as_deref().unwrap_or_default()) {
            (Some(name), _) => format!("llvm-mc: error: invalid target '{name}'."),
            (None, name) => format!(
                "llvm-mc: error: unable to get target for '{name}', see --version and --triple."
            ),
        }
    }
}

/// Reads the `name=value` of `-defsym`.
fn definition(text: &str) -> Result<(String, i64), String> {
    let parts = text.split_once('=').filter(|(name, value)| !name.is_empty() && !value.is_empty());
    let (name, value) =
        parts.ok_or_else(|| format!("error: defsym must be of the form: sym=value: {text}\n"))?;
    let number = parse_signed(value.as_bytes())
        .ok_or_else(|| format!("error: value is not an integer: {value}\n"))?;
    Ok((name.to_owned(), number))
}
