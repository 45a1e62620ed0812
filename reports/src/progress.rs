//! The progress bar, which only a long run on a terminal shows.
//!
//! indicatif would link the system's math library for its estimates, and loading that makes every
//! call of a single tool start 5% slower.

use std::io::Write;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use console::Term;

use crate::TestResult;

/// A run that ends sooner than this never draws.
const PATIENCE: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(50);
const BAR_WIDTH: usize = 40;

/// Clears itself from the terminal when dropped.
pub struct Progress(Option<Mutex<Bar>>);

struct Bar {
    terminal: Term,
    start: Instant,
    /// When it was last drawn, counted from the start.
    drawn: Option<Duration>,
    tests: usize,
    done: usize,
    failures: usize,
}

impl Progress {
    pub(crate) fn new(tests: usize, wanted: bool) -> Self {
        Self((wanted && !console::is_dumb()).then(|| Mutex::new(Bar::new(tests))))
    }

    /// Counts a finished test. Any thread may call it.
    pub fn advance(&self, test: &TestResult) {
        let Some(bar) = &self.0 else { return };
        let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
        bar.done += 1;
        bar.failures += usize::from(test.code.is_failure());
        let elapsed = bar.start.elapsed();
        if elapsed > bar.drawn.map_or(PATIENCE, |drawn| drawn + FRAME) {
            bar.drawn = Some(elapsed);
            let line = bar.line(elapsed, bar.terminal.size().1.into());
            bar.show(&line);
        }
    }
}

impl Bar {
    fn new(tests: usize) -> Self {
        let (terminal, start) = (Term::buffered_stderr(), Instant::now());
        Self { terminal, start, drawn: None, tests, done: 0, failures: 0 }
    }

    /// It is cut short of `columns`, since a line that has wrapped could not be cleared.
    fn line(&self, elapsed: Duration, columns: usize) -> String {
        let Self { tests, done, failures, .. } = *self;
        let filled = "=".repeat(BAR_WIDTH * done / tests.max(done).max(1));
        let mut line =
            format!("[{filled:BAR_WIDTH$}] {done}/{tests} tests, {}s", elapsed.as_secs());
        if failures > 0 {
            line += &format!(", {failures} failed");
        }
        line.truncate(columns.saturating_sub(1));
        line
    }

    /// A terminal that has gone away is no reason to end the run.
    fn show(&self, line: &str) {
        let mut terminal = &self.terminal;
        let _ = terminal.clear_line().and(write!(terminal, "{line}")).and(terminal.flush());
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if self.drawn.is_some() {
            self.show("");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_has_the_counts_and_fits_the_terminal() {
        let mut bar = Bar::new(8);
        (bar.done, bar.failures) = (2, 1);
        let line = |columns| bar.line(Duration::from_millis(3500), columns);
        assert_eq!(line(80), format!("[{:40}] 2/8 tests, 3s, 1 failed", "=".repeat(10)));
        assert_eq!(line(5), "[===");
    }
}
