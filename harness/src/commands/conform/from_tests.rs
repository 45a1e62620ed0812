//! Takes cases from the statements of tests. Their checks play no part.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use amdlit_assembler::{Form, Target, mc};
use amdlit_lit::Test;
use amdlit_lit::script::{LoadError, Script};
use amdlit_lit::suite::Suite;
use amdlit_reports::Reporter;
use anyhow::{Context, Result};
use bstr::ByteSlice;
use rayon::prelude::*;

use super::Args;
use crate::analysis::cases::{Case, Kind, Mode};
use crate::analysis::statements::{Role, Statements, byte_values};
use crate::commands::suite::SuiteArgs;
use crate::tools;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Input {
    Text(String),
    Bytes(Vec<u8>),
}

/// By the GPU and the features that RUN lines name.
type Inputs = BTreeMap<(String, String), BTreeSet<Input>>;

/// Each mode that the tests run in, and its cases.
pub fn cases(args: &Args, reporter: &Reporter) -> Result<(Vec<Mode>, Vec<Vec<Case>>)> {
    let gpus = args.cases.gpus.resolve(Some(args.cases.release))?;
    let (paths, workers) = (args.paths.clone(), args.workers);
    let suite = SuiteArgs { paths, workers, ..SuiteArgs::default() }.open()?;
    reporter.spare(suite.tests.iter().map(|test| test.path.as_path()), "a test")?;
    let mut inputs = Inputs::new();
    for (test, found) in suite.tests.iter().zip(suite.map_tests(|test| read(test, &suite))) {
        for (key, more) in found.with_context(|| test.path.display().to_string())? {
            inputs.entry(key).or_default().extend(more);
        }
    }
    let mut modes = Vec::new();
    for ((gpu, features), inputs) in inputs {
        let is_wanted = gpus.iter().any(|it| it.name == gpu)
            && args.cases.mattr.as_ref().is_none_or(|wanted| *wanted == features);
        match is_wanted.then(|| Mode::new(args.cases.release, &gpu, &features)) {
            Some(Ok(mode)) => modes.push((mode, inputs)),
            Some(Err(error)) => {
                crate::warn(format_args!("warning: left out {gpu} {features}: {error}"))
            }
            None => {}
        }
    }
    let selection = args.cases.selection();
    let with_cases = |(mode, inputs): (Mode, BTreeSet<Input>)| {
        let mut cases = to_cases(&mode.target, inputs);
        cases.retain(|case| selection.takes(&case.form));
        cases.sort_by(|a, b| a.form.cmp(&b.form));
        (mode, cases)
    };
    Ok(modes.into_par_iter().map(with_cases).unzip())
}

fn read(test: &Test, suite: &Suite) -> Result<Inputs> {
    let script = match Script::load(test, &suite.scratch) {
        Err(LoadError::Unsupported(_)) => return Ok(Inputs::new()),
        loaded => loaded?,
    };
    let statements = Statements::parse(script.source.bytes());
    let mut inputs = Inputs::new();
    for command in script.lines.iter().flat_map(tools::assemblers) {
        let args = command.args();
        let (Some(gpu), features) = tools::mc::target(&args) else { continue };
        let disassembles = mc::Options::parse(&args).is_ok_and(|options| options.disassemble);
        let found = statements.iter().filter_map(|statement| match statement.role {
            Role::Instruction => {
                Some(Input::Text(statement.text.trim_ascii().to_str().ok()?.into()))
            }
            Role::Bytes if disassembles => {
                Some(Input::Bytes(byte_values(statement.text).collect()))
            }
            _ => None,
        });
        inputs.entry((gpu, features)).or_default().extend(found);
    }
    Ok(inputs)
}

/// Each valid instruction is tried in both directions, whichever one its test has.
fn to_cases(target: &Target, inputs: BTreeSet<Input>) -> Vec<Case> {
    let (mut cases, mut seen) = (Vec::new(), HashSet::new());
    for input in inputs {
        let (written, bytes) = match input {
            Input::Bytes(bytes) => (None, bytes),
            Input::Text(text) => {
                let written = origin(target, &text).and_then(|it| Case::of_text(target, &it, text));
                let bytes = written.as_ref().map(|case| case.bytes.clone()).unwrap_or_default();
                (written, bytes)
            }
        };
        let encodings = target.disassemble(&bytes).map_while(Result::ok);
        let encodings =
            encodings.map(|it| Case::of_bytes(target, &Arc::new(it.form()), it.bytes()));
        let encodings: Vec<_> = encodings.filter(|case| case.kind != Kind::InvalidBytes).collect();
        let is_example = |text: &str| encodings.iter().any(|it| it.is_legal() && it.text == text);
        cases.extend(written.filter(|written| !is_example(&written.text)));
        cases.extend(encodings.into_iter().filter(|case| seen.insert(case.bytes.clone())));
    }
    cases
}

/// A form to count a statement under if it is refused. `None` if no GPU has its mnemonic.
fn origin(target: &Target, text: &str) -> Option<Arc<Form>> {
    let written = text.split_whitespace().next()?.to_ascii_lowercase();
    let (family, mnemonic) = (target.family_of(&written)?, target.mnemonic(&written));
    Some(Arc::new(Form { family, mnemonic: mnemonic.unwrap_or_default(), syntax: written }))
}
