//! The parts of the terminal report that `amdlit conform` has in place of a run's.

use std::collections::BTreeMap;
use std::io;

use super::{Style, Terminal, detail};
use crate::Code;
use crate::conform::{CaseTally, Cause, Conformance};
use crate::text::{counted, some_of};

/// So many causes get an example, and so many more a line, unless `-v` asks for all.
const MAX_EXAMPLES: usize = 8;
const MAX_FURTHER_CAUSES: usize = 20;
const MAX_MNEMONICS: usize = 4;

impl Terminal<'_> {
    pub(super) fn conformance(&mut self, conformance: &Conformance) -> io::Result<()> {
        let kinds = self.report.kinds;
        let is_wanted = |cause: &&Cause| kinds.is_empty() || kinds.contains(&cause.example.kind);
        let causes: Vec<_> = conformance.causes.iter().filter(is_wanted).collect();
        let shown = if self.args.is_unbounded() { causes.len() } else { MAX_EXAMPLES };
        for (index, cause) in causes.iter().take(shown).enumerate() {
            self.paragraph(Style::Heading, &format!("{}. {}", index + 1, cause.defect))?;
            self.example(conformance, cause)?;
        }
        let brief = |cause: &&Cause| format!("{} ({})", cause.defect, some_of(&cause.mnemonics, 1));
        let further: Vec<_> = causes.iter().skip(shown).map(brief).collect();
        self.list("Further Causes", &further, MAX_FURTHER_CAUSES)?;
        self.lists_on_request()?;
        if !self.args.quiet {
            self.family_table(conformance)?;
        }
        self.rates(conformance)?;
        self.case_counts(conformance.cases)
    }

    /// The lists that `--show-unsupported` and its like ask for. The table shows the failures.
    fn lists_on_request(&mut self) -> io::Result<()> {
        for code in
            Code::ALL.into_iter().filter(|&code| !code.is_failure() && self.args.lists(code))
        {
            let names: Vec<_> =
                self.report.results.with_code(code).map(|test| &test.name).collect();
            self.list(&format!("{} Tests", code.label()), &names, usize::MAX)?;
        }
        Ok(())
    }

    fn example(&mut self, conformance: &Conformance, cause: &Cause) -> io::Result<()> {
        let Cause { defect, example, mnemonic, gpu, mode, .. } = cause;
        let most = if self.args.is_unbounded() { usize::MAX - 1 } else { MAX_MNEMONICS };
        let (cases, gpus) = (counted(cause.cases, "case"), some_of(&cause.gpus, most));
        let mnemonics = some_of(&cause.mnemonics, most);
        self.line(Style::Aside, &format!("   {cases} on {gpus}: {mnemonics}"))?;
        let target = format!("{gpu} {mode}");
        let (verb, target) = (defect.direction.name(), target.trim_end());
        self.line(Style::Plain, &format!("   {verb} on {target}: {}", example.statement))?;
        for line in detail::difference(example, self.palette) {
            writeln!(self.out, "   {line}")?;
        }
        let rerun =
            conformance.rerun_command(gpu, &defect.family, Some((mnemonic, defect.direction)));
        self.line(Style::Aside, &format!("   rerun: {rerun}"))
    }

    /// The forms of each family, over all GPUs.
    fn family_table(&mut self, conformance: &Conformance) -> io::Result<()> {
        let mut rows: BTreeMap<&str, [usize; 3]> = BTreeMap::new();
        let mut total = [0; 3];
        for tally in &conformance.families {
            for counts in [rows.entry(&tally.family).or_default(), &mut total] {
                let own = [tally.right, tally.wrong, tally.unsupported];
                *counts = std::array::from_fn(|column| counts[column] + own[column]);
            }
        }
        self.paragraph(Style::Heading, "Forms      Right   Wrong  Unsupported")?;
        for (family, [right, wrong, unsupported]) in rows.into_iter().chain([("All", total)]) {
            let style = if wrong > 0 { Style::Bad } else { Style::Plain };
            self.line(style, &format!("{family:8} {right:>7} {wrong:>7} {unsupported:>12}"))?;
        }
        Ok(())
    }

    fn rates(&mut self, conformance: &Conformance) -> io::Result<()> {
        if conformance.inputs.is_empty() {
            return Ok(());
        }
        let heading = "Inputs                    Judged   Wrong  Agreement  Departures";
        self.paragraph(Style::Heading, heading)?;
        for (input, tally) in conformance.inputs.iter().filter(|(_, tally)| tally.judged() > 0) {
            let (label, judged) = (input.label(), tally.judged());
            let CaseTally { right, wrong, departures, .. } = *tally;
            // Rounded down, so that only a faultless run shows 100%.
            let rate = (right as u64 * 1_000_000 / judged as u64) as f64 / 10_000.0;
            let row = format!("{label:22} {judged:>9} {wrong:>7} {rate:>9.4}% {departures:>11}");
            self.line(Style::Plain, &row)?;
        }
        let met = conformance.departures.iter().map(|(name, count)| format!("{name}: {count}"));
        self.list("Departures", &met.collect::<Vec<_>>(), usize::MAX)
    }

    fn case_counts(&mut self, cases: CaseTally) -> io::Result<()> {
        let apart = [
            (cases.unsupported, "unsupported"),
            (cases.departures, "where amdlit departs from LLVM"),
            (cases.skipped, "skipped after repeated crashes or hangs"),
        ];
        let mut text = format!("Cases: {} right, {} wrong", cases.right, cases.wrong);
        for (count, what) in apart.into_iter().filter(|&(count, _)| count > 0) {
            text += &format!(", {count} {what}");
        }
        self.paragraph(Style::Plain, &text)
    }
}
