//! The colours of terminal output, by what they mean.

use std::env;
use std::io::{self, IsTerminal};

use clap::{Args, ColorChoice};
use colored::Colorize;

use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Heading,
    Aside,
    Good,
    Bad,
    Warning,
    /// The words of a diff that only the check has.
    Expected,
    /// The words of a diff that only the output has.
    Unexpected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    colored: bool,
}

#[derive(Args, Clone, Debug, Default)]
#[group(skip)]
pub struct ColorArgs {
    /// When to use colour; `auto` means on a terminal or with CLICOLOR_FORCE, unless NO_COLOR is set
    #[arg(long, value_name = "WHEN", default_value_t)]
    color: ColorChoice,
}

impl ColorArgs {
    /// The palette for standard output.
    pub fn palette(&self) -> Palette {
        let colored = match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
                let is_forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
                let is_capable = io::stdout().is_terminal()
                    && variable("TERM").is_none_or(|name| name != "dumb");
                variable("NO_COLOR").is_none() && (is_forced || is_capable)
            }
        };
        if colored {
            // Otherwise the library decides again, by rules of its own.
            colored::control::set_override(true);
        }
        Palette { colored }
    }
}

impl Palette {
    pub const PLAIN: Self = Self { colored: false };

    /// `text` in `style`, with any control characters of its own made harmless.
    pub(crate) fn paint(self, style: Style, text: &str) -> String {
        let text = printable(text);
        if !self.colored || text.is_empty() {
            return text.into_owned();
        }
        let painted = match style {
            Style::Plain => text.normal(),
            Style::Heading => text.bold(),
            Style::Aside => text.dimmed(),
            Style::Good => text.green(),
            Style::Bad => text.red(),
            Style::Warning => text.yellow(),
            Style::Expected => text.green().bold().underline(),
            Style::Unexpected => text.red().bold().underline(),
        };
        painted.to_string()
    }
}
