//! The flags that choose cases, which `conform` and `generate` share.

use amdlit_assembler::{Family, Release};
use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use regex::Regex;

use crate::analysis::cases::{Direction, Mode, Selection};
use crate::commands::suite::{GpuArgs, SELECTION};

/// The release that the commands without tests follow, unless they are told another.
pub const CURRENT_RELEASE: Release = Release::Llvm23;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = SELECTION, mut_arg("patterns", |arg| arg.required(true)))]
pub struct CaseArgs {
    #[command(flatten)]
    pub gpus: GpuArgs,
    /// Take only the mode with these features, as in +wavefrontsize64; '' is the default mode
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    pub mattr: Option<String>,
    /// Take only these families, such as sop2,vop3
    #[arg(long = "family", value_name = "FAMILIES", value_delimiter = ',', value_parser = family())]
    #[arg(ignore_case = true, hide_possible_values = true)]
    families: Vec<Family>,
    /// Take only the instructions in whose mnemonic this is found
    #[arg(long = "match", value_name = "REGEX")]
    mnemonics: Option<Regex>,
    /// Take only one direction
    #[arg(long, value_enum)]
    direction: Option<Direction>,
    /// Pick other operands; the same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Follow this LLVM release
    #[arg(long = "llvm", value_name = "RELEASE", default_value_t = CURRENT_RELEASE)]
    pub release: Release,
}

impl CaseArgs {
    pub fn modes(&self) -> Result<Vec<Mode>> {
        let mut modes = Vec::new();
        for gpu in self.gpus.resolve(Some(self.release))? {
            match &self.mattr {
                Some(attributes) => modes.push(Mode::new(self.release, gpu.name, attributes)?),
                None => modes.extend(Mode::all(self.release, gpu)),
            }
        }
        Ok(modes)
    }

    pub fn selection(&self) -> Selection<'_> {
        let is_wanted =
            |family: &Family| self.families.is_empty() || self.families.contains(family);
        let families = Family::ALL.into_iter().filter(is_wanted).collect();
        Selection { families, mnemonics: self.mnemonics.as_ref() }
    }

    pub fn directions(&self) -> &[Direction] {
        self.direction.as_ref().map_or(&Direction::ALL, std::slice::from_ref)
    }
}

fn family() -> impl TypedValueParser<Value = Family> {
    PossibleValuesParser::new(Family::ALL.map(Family::name)).try_map(|name| {
        let found = Family::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name));
        found.ok_or("no family has this name")
    })
}
