//! Keeps a panic or an endless built-in from taking the run with it.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Once, mpsc};
use std::thread;
use std::time::Instant;

use super::{Execution, List, Outcome, Shell};

/// The stack of every thread that runs built-ins: that of a main thread, twice over.
pub const STACK_SIZE: usize = 16 << 20;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static MESSAGE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs `work`, and returns a panic's place and message instead of printing them.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if IS_CATCHING.get() {
                MESSAGE.set(info.to_string());
            } else {
                print(info);
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|_| MESSAGE.take())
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
        let (sender, receiver) = mpsc::channel();
        let (mut shell, list) = (self.clone(), list.clone());
        let started = thread::Builder::new()
            .stack_size(STACK_SIZE)
            .spawn(move || {
                let execution = shell.run(&list);
                let state = shell.state.clone();
                drop(shell);
                let _ = sender.send((execution, state));
            });
        let outcome = match started {
            Ok(_) => {
                match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                    Ok((execution, state)) => {
                        self.state = state;
                        return execution;
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => Outcome::TimedOut,
                    Err(mpsc::RecvTimeoutError::Disconnected) => Outcome::Panicked("shell".into()),
                }
            }
            Err(error) => Outcome::Refused(format!("cannot start a thread: {error}")),
        };
        self.processes.stop();
        Execution {
            outcome,
            stages: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_its_place_and_message() {
        let message = catch_panic(|| panic!("lost {}", 1 + 1)).unwrap_err();
        assert!(message.contains("guard.rs") && message.ends_with("lost 2"));
        assert_eq!(catch_panic(|| 7), Ok(7));
    }
}
