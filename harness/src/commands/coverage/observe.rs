//! Finds the forms that a test's checks pin down.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, PoisonError};

use amdlit_assembler::target::Gpu;
use amdlit_assembler::{Form, Release, Target, mc};
use amdlit_lit::Test;
use amdlit_lit::script::LoadError;
use amdlit_lit::suite::Suite;
use anyhow::Result;
use bstr::ByteSlice;
use rayon::prelude::*;

use crate::analysis::listing;
use crate::analysis::recording::{AlignedCall, CheckCall, Recording};
use crate::analysis::statements::Statements;
use crate::tools;

/// For each GPU's name, release and whether it disassembles, the forms checked.
pub type Forms = HashMap<(&'static str, Release, bool), HashSet<Form>>;

#[derive(Default)]
pub struct Checked(Mutex<Forms>);

impl Checked {
    pub fn observe(&self, test: &Test, suite: &Suite) -> Result<()> {
        let Recording { script, calls, .. } = match Recording::run(test, suite) {
            Err(LoadError::Unsupported(_)) => return Ok(()),
            loaded => loaded?,
        };
        let statements = Statements::parse(script.source.bytes());
        calls.par_iter().try_for_each(|call| {
            if let Some((target, disassembles)) = setting(call) {
                let forms =
                    pinned_forms(&call.align(&script.source, &statements)?, &target, disassembles);
                let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
                let key = (target.gpu().name, target.release(), disassembles);
                all.entry(key).or_default().extend(forms);
            }
            Ok(())
        })
    }

    pub fn finish(self) -> Forms {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The target of the command that printed the call's input, and whether it disassembles.
fn setting(call: &CheckCall) -> Option<(Target, bool)> {
    let args = call.round_trip.as_ref().unwrap_or(&call.assembler.as_ref()?.command).args();
    let (gpu, attributes) = tools::mc::target(&args);
    let options = mc::Options::parse(&args).ok()?;
    let gpu = Gpu::named(&gpu?).filter(|gpu| options.release().knows(gpu))?;
    let target = Target::configure(options.release(), gpu, attributes.split(','), |_| ());
    Some((target, options.disassemble))
}

/// A check counts if it holds and spells out the whole result: the bytes of what is assembled,
/// or the text of what is disassembled.
fn pinned_forms(aligned: &AlignedCall, target: &Target, disassembles: bool) -> HashSet<Form> {
    let output = &aligned.pairing.output;
    let checks = aligned.alignment.expectations.iter().zip(&aligned.alignment.matches);
    let pinned = checks.filter_map(|(expectation, found)| {
        let line = &output.text[output.line_at(found.as_ref()?.start)];
        let (check, line) = (expectation.listing()?, listing::parse(line.to_str().ok()?));
        let is_pinned = if disassembles {
            check.text == line.text
                || check.text.split_ascii_whitespace().eq(line.text.split_ascii_whitespace())
        } else {
            check.encoding.is_some() && check.encoding == line.encoding
        };
        is_pinned.then_some(line)
    });
    let (mut forms, mut last) = (HashSet::new(), None);
    for line in pinned {
        let Some(bytes) = line.bytes() else {
            forms.extend(target.form_of(line.text).ok());
            continue;
        };
        // Tests have long rows of one form, and spelling it out is slow.
        if let Some(found) = target.decode(&bytes)
            && last.as_ref().is_none_or(|last| !found.is_decoded_like(last))
        {
            forms.insert(found.form());
            last = Some(found);
        }
    }
    forms
}
