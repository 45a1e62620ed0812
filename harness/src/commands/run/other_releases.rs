//! Finds the LLVM releases under which a failed test would pass. No verdict depends on this.

use std::sync::Arc;

use amdlit_assembler::Release;
use amdlit_lit::Test;
use amdlit_lit::config::Config;
use amdlit_lit::run::{Run, Verdict};
use amdlit_lit::scratch::Scratch;
use amdlit_lit::script::{RunLine, Script};
use amdlit_reports::RunResult;

use crate::analysis::replay::Alone;
use crate::tools;

/// How many of a line's mismatches are tried alone before the whole line is.
const SAMPLES: usize = 4;

/// The other releases under which all lines of `run` pass. `failed` is a line that did not,
/// which is tried first because it mostly fails again.
pub fn that_pass(run: &Run<'_>, failed: &RunResult, scratch: &Arc<Scratch>) -> Vec<u32> {
    // The user has asked for one run of a script that may change something.
    let is_harmless = |line: &RunLine| !line.effects.can_do_harm() && !line.effects.runs_unknown();
    if !run.script.lines.iter().all(is_harmless) {
        return Vec::new();
    }
    let passes = |&release: &u32| {
        let mut config = Config::clone(&run.test.config);
        config.llvm = Some(release);
        let test = &Test { config: Arc::new(config), ..run.test.clone() };
        let passes = |selects: &(dyn Fn(&RunLine) -> bool + Sync)| {
            Script::load_anywhere(test, scratch).is_ok_and(|script| {
                let trial = Run {
                    test,
                    script: &script,
                    selects,
                    expects_failure: false,
                    timeout: run.timeout,
                };
                script.obstacle(&test.config).is_none()
                    && trial.finish(&|_, _| ()).verdict == Verdict::Pass
            })
        };
        passes(&|line| line.line == failed.line) && passes(run.selects)
    };
    let others = Release::ALL.into_iter().filter(|&release| release != tools::release(run.script));
    let mut others: Vec<_> = others.map(Release::number).collect();
    drop_hopeless(&mut others, failed, run.script);
    others.retain(passes);
    others
}

/// Drops the releases that treat the statements of the first mismatches just as this one does.
fn drop_hopeless(releases: &mut Vec<u32>, failed: &RunResult, script: &Script) {
    let line = script.lines.iter().find(|line| line.line == failed.line);
    // In a round trip, the second assembler has a say too.
    let [assembler] = Vec::from_iter(line.into_iter().flat_map(tools::assemblers))[..] else {
        return;
    };
    let samples = &failed.mismatches[..failed.mismatches.len().min(SAMPLES)];
    let run = |args: &[&str]| {
        Vec::from_iter(samples.iter().map(|it| Alone::run(it, args, &script.source)))
    };
    let (args, results) = (assembler.args(), run(&assembler.args()));
    if !samples.is_empty() && results.iter().zip(samples).all(|(alone, it)| alone.reproduces(it)) {
        releases.retain(|it| run(&[&args[..], &[&format!("--llvm={it}")]].concat()) != results);
    }
}
