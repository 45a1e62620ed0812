//! What a subcommand prints, either for people or as JSON.

use std::io::{self, Write};

use clap::Args;

use crate::{ColorArgs, Error, Palette, print};

pub trait Document {
    fn write_text(&self, palette: Palette, out: &mut dyn Write) -> io::Result<()>;

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()>;
}

#[derive(Args, Clone, Debug)]
#[group(skip)]
pub struct FormatArgs {
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    color: ColorArgs,
}

impl FormatArgs {
    pub fn print(&self, document: &impl Document) -> Result<(), Error> {
        print(|out| match self.json {
            true => document.write_json(out),
            false => document.write_text(self.color.palette(), out),
        })
    }
}
