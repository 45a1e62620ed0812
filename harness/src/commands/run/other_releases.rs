//! Finds the LLVM releases under which a failed test would pass. No verdict depends on this.

use std::sync::Arc;

use amdlit_assembler::Release;
use amdlit_lit::Test;
use amdlit_lit::config::Config;
use amdlit_lit::run::{Run, Verdict};
use amdlit_lit::scratch::Scratch;
use amdlit_lit::script::{RunLine, Script};

use crate::tools;

/// The other releases under which all lines of `run` pass. `failed` is the number of a line that
/// did not, which is tried first because it mostly fails again.
pub fn that_pass(run: &Run<'_>, failed: usize, scratch: &Arc<Scratch>) -> Vec<u32> {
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
        passes(&|line| line.line == failed) && passes(run.selects)
    };
    let others = Release::ALL.into_iter().filter(|&release| release != tools::release(run.script));
    others.map(Release::number).filter(passes).collect()
}
