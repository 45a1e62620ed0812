//! Coverage as one self-contained page.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::{Census, Counts};
use crate::html::STYLE;
use crate::text::counted;

pub fn write(census: &Census, out: &mut dyn Write) -> io::Result<()> {
    let (percent, rule) = (census.total.percent(), census.rule());
    write!(
        out,
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>amdlit coverage</title>
<style>
{STYLE}td.heat {{ padding: 2px 6px; }}
</style>
<h1>amdlit coverage <span>{percent}%</span></h1>
<p class="aside">{rule}</p>
<div class="scroll"><table>
<tr><th>GPU<th>all"#
    )?;
    for family in census.families.keys() {
        write!(out, r##"<th><a href="#{family}">{family}</a>"##)?;
    }
    for gpu in &census.gpus {
        write!(out, "\n<tr><th>{}{}", gpu.name, cell(&gpu.total))?;
        for family in census.families.keys() {
            out.write_all(gpu.families.get(family).map_or("<td>".into(), cell).as_bytes())?;
        }
    }
    writeln!(out, "\n</table></div>")?;
    for lacks in census.lacks() {
        let (family, count) = (lacks[0].0.family, counted(lacks.len(), "form"));
        writeln!(
            out,
            r#"<details class="mismatch" id="{family}"><summary>{family} lacks checks of {count}</summary>"#
        )?;
        for (form, lack) in lacks {
            writeln!(
                out,
                r#"<p><code>{}</code> <span class="aside">{lack}</span>"#,
                escape(&form.form)
            )?;
        }
        writeln!(out, "</details>")?;
    }
    Ok(())
}

fn cell(counts: &Counts) -> String {
    let Counts { assembled, disassembled, .. } = counts;
    format!(
        r#"<td class="heat" style="--heat: {:.2}" title="{} of {} forms assembled, {} of {} disassembled">{}%"#,
        1.0 - counts.percent() / 100.0,
        assembled.checked,
        assembled.total,
        disassembled.checked,
        disassembled.total,
        counts.percent().floor(),
    )
}
