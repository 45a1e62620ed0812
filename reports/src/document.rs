//! What a subcommand prints, either for people or as JSON.

use std::io::{self, Write};

use clap::Args;

use crate::{ColorArgs, Console, Error, Palette};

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
        self.print_on(Console::Stdout, document)
    }

    pub fn print_on(&self, console: Console, document: &impl Document) -> Result<(), Error> {
        console.print(|out| {
            if self.json {
                document.write_json(out)
            } else {
                document.write_text(self.color.palette(), out)
            }
        })
    }
}
