//! The progress bar, which only a long run on a terminal shows.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::TestResult;

/// A run that ends sooner than this never draws.
const PATIENCE: Duration = Duration::from_secs(1);

/// Clears itself from the terminal when dropped.
pub struct Progress {
    bar: ProgressBar,
    wanted: bool,
    failures: AtomicUsize,
}

impl Progress {
    pub(crate) fn new(tests: usize, wanted: bool) -> Self {
        let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len} tests, {elapsed}{msg}")
            .expect("the template is valid");
        let bar = ProgressBar::with_draw_target(Some(tests as u64), ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, wanted, failures: AtomicUsize::new(0) }
    }

    /// Counts a finished test. Any thread may call it.
    pub fn advance(&self, test: &TestResult) {
        if !self.wanted {
            return;
        }
        if test.code.is_failure() {
            let failures = self.failures.fetch_add(1, Ordering::Relaxed) + 1;
            self.bar.set_message(format!(", {failures} failed"));
        }
        if self.bar.is_hidden() && self.bar.elapsed() > PATIENCE {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(1);
    }
}
