//! Keeps an endless built-in from taking the run with it.

use std::cell::Cell;
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use super::{Execution, Outcome, Shell};
use crate::syntax::List;

/// The stack of every thread that runs built-ins: that of a main thread, twice over.
pub const STACK_SIZE: usize = 16 << 20;

thread_local! {
    static HELPER: Cell<Option<mpsc::Sender<Job>>> = const { Cell::new(None) };
}

impl Shell {
    /// Like [`Shell::run`], but gives up at `deadline`.
    ///
    /// Outside programs are then killed. A thread cannot be, so a built-in is asked to
    /// stop and left behind: its output is dropped, and no command runs after it.
    pub fn run_until(&mut self, list: &List, deadline: Option<Instant>) -> Execution {
        let Some(deadline) = deadline else {
            return self.run(list);
        };
        let (mut shell, list) = (self.clone(), list.clone());
        let run = move || (shell.run(&list), shell.state.clone());
        match finish_by(deadline, run) {
            Ok((execution, state)) => {
                self.state = state;
                execution
            }
            Err(outcome) => {
                self.processes.stop();
                Execution { outcome, ..Execution::default() }
            }
        }
    }
}

type Job = Box<dyn FnOnce() + Send>;

/// Runs `work` on this thread's helper, which is replaced if it overruns. Starting a
/// thread for each line would cost a quarter of a run's time.
fn finish_by<T: Send + 'static>(
    deadline: Instant,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Outcome> {
    let helper = HELPER.take().map_or_else(start_helper, Ok)?;
    let (sender, receiver) = mpsc::channel();
    // A send fails only if the other side has given up.
    let _ = helper.send(Box::new(move || drop(sender.send(work()))));
    match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        Ok(result) => {
            HELPER.set(Some(helper));
            Ok(result)
        }
        Err(mpsc::RecvTimeoutError::Timeout) => Err(Outcome::TimedOut),
        Err(mpsc::RecvTimeoutError::Disconnected) => Err(Outcome::Panicked("shell".into())),
    }
}

fn start_helper() -> Result<mpsc::Sender<Job>, Outcome> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let thread = thread::Builder::new().stack_size(STACK_SIZE);
    match thread.spawn(move || jobs.into_iter().for_each(|job| job())) {
        Ok(_) => Ok(sender),
        Err(error) => Err(Outcome::CannotStart(format!("cannot start a thread: {error}"))),
    }
}
