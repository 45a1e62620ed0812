//! Coverage in the terminal.

use std::io::{self, Write};

use super::{Counts, Coverage, Ratio};
use crate::text::{counted, some_of};
use crate::{Palette, Style};

/// How many of a family's instructions are named as lacking, unless all forms are asked for.
const MAX_NAMED: usize = 4;

pub fn write(coverage: &Coverage, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
    let census = coverage.census;
    table("GPU", census.gpus.iter().map(|gpu| (&gpu.name, &gpu.total)), palette, out)?;
    table("Family", census.families.iter(), palette, out)?;
    for gaps in census.gaps() {
        let (family, count) = (gaps[0].0.family, counted(gaps.len(), "form"));
        let heading = palette.paint(Style::Warning, &format!("{family} lacks checks of {count}:"));
        if coverage.is_verbose {
            writeln!(out, "{heading}")?;
            gaps.iter().try_for_each(|(form, gap)| writeln!(out, "  {}: {gap}", form.form))?;
        } else {
            let mut names: Vec<_> = gaps.iter().map(|(form, _)| form.mnemonic).collect();
            names.dedup();
            writeln!(out, "{heading} {}", some_of(&names, MAX_NAMED))?;
        }
    }
    let (percent, gpus) = (census.total.percent(), counted(census.gpus.len(), "GPU"));
    writeln!(out, "{}", palette.paint(Style::Aside, census.rule()))?;
    writeln!(out, "{}", palette.paint(Style::Heading, &format!("Coverage: {percent}% on {gpus}")))
}

fn table<'a>(
    title: &str,
    rows: impl Iterator<Item = (&'a &'a str, &'a Counts)>,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    let line = |[name, instructions, assembled, disassembled, percent]: [&str; 5]| {
        format!("{name:16}{instructions:>14}{assembled:>17}{disassembled:>20}{percent:>9}")
    };
    let cell = |Ratio { checked, total }| match total {
        0 => "-".into(),
        _ => format!("{checked}/{total}"),
    };
    let heading = line([title, "Instructions", "Forms assembled", "Forms disassembled", "Covered"]);
    writeln!(out, "{}", palette.paint(Style::Heading, &heading))?;
    for (name, counts) in rows {
        let [instructions, assembled, disassembled] =
            [counts.instructions, counts.assembled, counts.disassembled].map(cell);
        let percent = format!("{}%", counts.percent());
        let row = line([name, &instructions, &assembled, &disassembled, &percent]);
        let style = if counts.percent() < 100.0 { Style::Plain } else { Style::Good };
        writeln!(out, "{}", palette.paint(style, &row))?;
    }
    writeln!(out)
}
