//! The report that a run prints.

mod conform;
mod detail;
mod failures;
mod summary;

use std::io::{self, Write};

pub use detail::describe;

use crate::options::DisplayArgs;
use crate::palette::{Palette, Style};
use crate::report::Report;

pub fn write(
    report: &Report,
    args: &DisplayArgs,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut terminal = Terminal { report, args, palette, out, is_blank: true };
    terminal.header()?;
    if let Some(conformance) = &report.results.conformance {
        terminal.conformance(conformance)?;
        terminal.counts()?;
        return terminal.gate();
    }
    if args.is_unbounded() {
        terminal.transcripts()?;
    }
    terminal.causes()?;
    terminal.test_lists()?;
    if let Some(count) = args.time_tests {
        terminal.slowest_tests(count.get())?;
    }
    if !args.quiet {
        terminal.unsupported_reasons()?;
        terminal.gpu_table()?;
    }
    terminal.counts()?;
    terminal.gate()
}

struct Terminal<'a> {
    report: &'a Report<'a>,
    args: &'a DisplayArgs,
    palette: Palette,
    out: &'a mut dyn Write,
    /// Whether nothing has been printed yet.
    is_blank: bool,
}

impl Terminal<'_> {
    /// Starts a paragraph with a line in `style`.
    fn paragraph(&mut self, style: Style, text: &str) -> io::Result<()> {
        if !std::mem::take(&mut self.is_blank) {
            writeln!(self.out)?;
        }
        self.line(style, text)
    }

    fn line(&mut self, style: Style, text: &str) -> io::Result<()> {
        writeln!(self.out, "{}", self.palette.paint(style, text))
    }

    /// Prints `items` under `title`, if there are any: all with `-v`, and else at most `limit`.
    fn list(&mut self, title: &str, items: &[impl ToString], limit: usize) -> io::Result<()> {
        if items.is_empty() {
            return Ok(());
        }
        self.paragraph(Style::Heading, &format!("{title} ({}):", items.len()))?;
        let limit = if self.args.is_unbounded() { usize::MAX } else { limit };
        for item in items.iter().take(limit) {
            self.line(Style::Plain, &format!("  {}", item.to_string()))?;
        }
        if items.len() > limit {
            self.line(
                Style::Aside,
                &format!("  ... and {} more (-v lists all)", items.len() - limit),
            )?;
        }
        Ok(())
    }
}
