//! Coverage in the terminal.

use std::fmt::Write;

use amdlit_reports::text::{counted, some_of};
use amdlit_reports::{Palette, Style};

use super::census::{Census, Counts, Ratio};

/// How many of a family's instructions are named as lacking, unless all forms are asked for.
const MAX_NAMED: usize = 4;

pub fn render(census: &Census, is_verbose: bool, palette: Palette) -> String {
    let mut text = String::new();
    table(&mut text, palette, "GPU", census.gpus.iter().map(|gpu| (gpu.name, &gpu.total)));
    table(
        &mut text,
        palette,
        "Family",
        census.families.iter().map(|(name, counts)| (*name, counts)),
    );

    for lacks in census.lacks() {
        let heading =
            format!("{} lacks checks of {}:", lacks[0].0.family, counted(lacks.len(), "form"));
        text += &palette.paint(Style::Warning, &heading);
        if is_verbose {
            text.extend(lacks.iter().map(|(form, lack)| format!("\n  {}: {lack}", form.form)));
        } else {
            let mut names: Vec<_> = lacks.iter().map(|(form, _)| form.mnemonic).collect();
            names.dedup();
            text += &format!(" {}", some_of(&names, MAX_NAMED));
        }
        text.push('\n');
    }
    let total =
        format!("Coverage: {}% on {}", census.total.percent(), counted(census.gpus.len(), "GPU"));
    let _ = writeln!(
        text,
        "{}\n{}",
        palette.paint(Style::Aside, census.rule()),
        palette.paint(Style::Heading, &total)
    );
    text
}

fn table<'a>(
    text: &mut String,
    palette: Palette,
    title: &str,
    rows: impl Iterator<Item = (&'a str, &'a Counts)>,
) {
    let line = |[name, instructions, assembled, disassembled, percent]: [&str; 5]| {
        format!("{name:16}{instructions:>14}{assembled:>17}{disassembled:>20}{percent:>9}")
    };
    let heading = line([title, "Instructions", "Forms assembled", "Forms disassembled", "Covered"]);
    let _ = writeln!(text, "{}", palette.paint(Style::Heading, &heading));
    for (name, counts) in rows {
        let [instructions, assembled, disassembled] =
            [counts.instructions, counts.assembled, counts.disassembled].map(
                |Ratio { checked, total }| match total {
                    0 => "-".into(),
                    _ => format!("{checked}/{total}"),
                },
            );
        let row = line([
            name,
            &instructions,
            &assembled,
            &disassembled,
            &format!("{}%", counts.percent()),
        ]);
        let style = if counts.percent() < 100.0 { Style::Plain } else { Style::Good };
        let _ = writeln!(text, "{}", palette.paint(style, &row));
    }
    text.push('\n');
}
