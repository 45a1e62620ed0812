//! Runs outside programs, each in a process group that can be ended as a whole.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions};

use super::execution::Status;
use super::redirect::{Sink, Streams};
use crate::input::read_limited;

/// The processes that one test has started.
#[derive(Default)]
pub struct Processes(Mutex<Started>);

#[derive(Default)]
struct Started {
    /// Unreaped until the test ends, so that no stranger can come to own their group ids.
    leaders: VecDeque<Child>,
    is_stopped: bool,
}

/// A script of very many commands must not use up the system's process ids.
const MAX_UNREAPED: usize = 256;

/// Every test that has started a process.
static RUNNING: Mutex<Vec<Weak<Processes>>> = Mutex::new(Vec::new());
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the processes of all tests and halts every shell, for a caller about to exit.
pub fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::SeqCst);
    let running = lock(&RUNNING).clone();
    running.iter().filter_map(Weak::upgrade).for_each(|test| test.stop());
}

/// Waits for the exit, so that what an interrupt broke is never reported as a result.
pub fn halt_if_interrupted() {
    while IS_INTERRUPTED.load(Ordering::SeqCst) {
        thread::park();
    }
}

impl Processes {
    /// Ends the test's processes with their descendants, and lets no more start.
    pub fn stop(&self) {
        let mut started = lock(&self.0);
        started.is_stopped = true;
        started.leaders.iter().map(Pid::from_child).for_each(kill_group);
    }

    pub fn is_stopped(&self) -> bool {
        lock(&self.0).is_stopped
    }

    fn spawn(self: &Arc<Self>, mut command: process::Command) -> Result<Pid> {
        let mut started = lock(&self.0);
        if started.leaders.is_empty() {
            let mut running = lock(&RUNNING);
            running.retain(|test| test.strong_count() > 0);
            running.push(Arc::downgrade(self));
        }
        ensure!(
            !started.is_stopped && !IS_INTERRUPTED.load(Ordering::SeqCst),
            "the test was stopped"
        );
        let child = command.process_group(0).spawn()?;
        let pid = Pid::from_child(&child);
        started.leaders.push_back(child);
        if started.leaders.len() > MAX_UNREAPED {
            started.leaders.pop_front().map(|mut oldest| oldest.wait()).transpose()?;
        }
        Ok(pid)
    }

    /// Runs `command` to its end, and returns what it wrote to the pipe and the transcript.
    pub fn run(
        self: &Arc<Self>,
        mut command: process::Command,
        piped_in: &Bytes,
        streams: &Streams,
    ) -> Result<(Status, Vec<u8>, Vec<u8>)> {
        let (stdin, feed) = io::pipe()?;
        let (piped, shown) = (io::pipe()?, io::pipe()?);
        let connect = |sink: &Sink| -> io::Result<Stdio> {
            Ok(match sink {
                Sink::Stdout => piped.1.try_clone()?.into(),
                Sink::Stderr => shown.1.try_clone()?.into(),
                Sink::File(file, _) => file.try_clone()?.into(),
            })
        };
        command.stdin(stdin);
        if let Some(path) = &streams.stdin {
            let file = File::open(path);
            command.stdin(file.with_context(|| format!("cannot read {}", path.display()))?);
        }
        command.stdout(connect(&streams.stdout)?);
        command.stderr(connect(&streams.stderr)?);
        drop((piped.1, shown.1));

        let pid = self.spawn(command)?;
        let (stdout, stderr) = exchange(pid, (feed, piped_in), piped.0, shown.0);
        Ok((wait_unreaped(pid)?, stdout?, stderr?))
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.stop();
        for leader in &mut lock(&self.0).leaders {
            let _ = leader.wait();
        }
    }
}

/// Feeds and drains a process at once, so that no full pipe can block it.
fn exchange(
    pid: Pid,
    (mut feed, input): (PipeWriter, &[u8]),
    stdout: PipeReader,
    stderr: PipeReader,
) -> (io::Result<Vec<u8>>, io::Result<Vec<u8>>) {
    let drain = |pipe| read_limited(pipe, 0).inspect_err(|_| kill_group(pid));
    thread::scope(|scope| {
        if input.is_empty() {
            drop(feed);
        } else {
            // A program need not read all its input.
            scope.spawn(move || feed.write_all(input).ok());
        }
        let stderr = scope.spawn(move || drain(stderr));
        (drain(stdout), stderr.join().expect("reading does not panic"))
    })
}

fn wait_unreaped(pid: Pid) -> Result<Status> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    let ending = rustix::io::retry_on_intr(|| rustix::process::waitid(WaitId::Pid(pid), options))?;
    let ending = ending.context("the process vanished")?;
    Ok(match ending.terminating_signal() {
        Some(signal) => Status::Signalled(signal),
        None => Status::Exited(ending.exit_status().unwrap_or(1)),
    })
}

fn kill_group(leader: Pid) {
    // This fails only if the group has ended already.
    let _ = rustix::process::kill_process_group(leader, Signal::KILL);
}
