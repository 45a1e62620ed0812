//! The LLVM releases whose FileCheck this crate can be, and how they differ.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A release of LLVM. It displays and parses as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Release {
    #[default]
    Llvm22 = 22,
    Llvm23,
    Llvm24,
}

/// A difference between releases. Code asks [`Release::has`] for one, and never compares numbers.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// `--check-prefix` takes a list, as `--check-prefixes` does.
    PrefixLists,
    /// A pattern can refer back to 20 groups instead of 9, and a regex can do so with `\g{N}`.
    TwentyBackreferences,
    /// The dump encloses a search range in `{ }`, for every error, instead of underlining it.
    BracedSearchRanges,
    /// There is a `--dump-input-label-width` option.
    LabelWidthOption,
    /// A pattern that is not found gets a note on the variables that it would have defined.
    AttemptedCapturesNote,
    /// The dump's line numbers are bright black instead of black, and its input is not bold.
    LighterDumpColors,
    /// The dump marks a variable that captured nothing, as it does any other capture.
    MarkedEmptyCaptures,
    /// Options of one letter can share a dash, as in `-vh`.
    GroupedShortOptions,
}

impl Change {
    fn releases(self) -> RangeInclusive<Release> {
        use Release::*;
        match self {
            Self::PrefixLists => Llvm23..=Release::LATEST,
            Self::TwentyBackreferences => Llvm23..=Release::LATEST,
            Self::BracedSearchRanges => Llvm23..=Release::LATEST,
            Self::LabelWidthOption => Llvm23..=Release::LATEST,
            Self::AttemptedCapturesNote => Llvm23..=Release::LATEST,
            Self::LighterDumpColors => Llvm23..=Release::LATEST,
            Self::MarkedEmptyCaptures => Llvm23..=Release::LATEST,
            Self::GroupedShortOptions => Llvm22..=Llvm23,
        }
    }
}

impl Release {
    /// Every release, oldest first.
    pub const ALL: [Self; 3] = [Self::Llvm22, Self::Llvm23, Self::Llvm24];
    const LATEST: Self = Self::ALL[Self::ALL.len() - 1];

    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|release| release.number() == number)
    }

    pub fn number(self) -> u32 {
        self as u32
    }

    pub(crate) fn has(self, change: Change) -> bool {
        change.releases().contains(&self)
    }
}

impl fmt::Display for Release {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

impl FromStr for Release {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().ok().and_then(Self::from_number).ok_or_else(|| {
            let known = Self::ALL.map(|release| release.to_string()).join(", ");
            format!("'{text}' is not one of the LLVM releases {known}")
        })
    }
}
