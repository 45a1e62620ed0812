//! Runs outside programs, each in a process group that can be ended as a whole.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{self, Child};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;

use anyhow::{Context, Result};
use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource, Signal, WaitId, WaitIdOptions};

use super::execution::Status;
use super::redirect::{Sink, Streams};
use crate::input::check_size;

/// How many tests can run at once without using up the process's file descriptors.
pub fn most_workers() -> usize {
    /// Both ends of three pipes, or the files that take their place, and a little room.
    const PER_WORKER: u64 = 8;
    const RESERVED: u64 = 16;

    let limit = rustix::process::getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    usize::try_from(limit.saturating_sub(RESERVED) / PER_WORKER).unwrap_or(usize::MAX).max(1)
}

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

    /// Starts `command` as the leader of a new process group.
    pub fn spawn(self: &Arc<Self>, mut command: process::Command) -> io::Result<Pid> {
        let mut started = lock(&self.0);
        if started.leaders.is_empty() {
            let mut running = lock(&RUNNING);
            running.retain(|test| test.strong_count() > 0);
            running.push(Arc::downgrade(self));
        }
        if started.is_stopped || IS_INTERRUPTED.load(Ordering::SeqCst) {
            return Err(io::Error::other("the test was stopped"));
        }
        let child = command.process_group(0).spawn()?;
        let pid = Pid::from_child(&child);
        started.leaders.push_back(child);
        if started.leaders.len() > MAX_UNREAPED {
            started.leaders.pop_front().map(|mut oldest| oldest.wait()).transpose()?;
        }
        Ok(pid)
    }

    /// How a process that [`spawn`](Self::spawn) started has ended, or `None` if it still runs.
    pub fn status(&self, pid: Pid) -> Result<Option<Status>> {
        status_unreaped(pid, WaitIdOptions::NOHANG)
    }

    /// Connects `command` to its streams. The inner error says that it could not be started.
    pub(super) fn start<'a>(
        self: &Arc<Self>,
        mut command: process::Command,
        input: &'a [u8],
        streams: &Streams,
    ) -> Result<io::Result<Running<'a>>> {
        let mut feed = None;
        if let Some(path) = &streams.stdin {
            let file = File::open(path);
            command.stdin(file.with_context(|| format!("cannot read {}", path.display()))?);
        } else {
            let (reader, writer) = io::pipe()?;
            command.stdin(reader);
            if !input.is_empty() {
                rustix::io::ioctl_fionbio(&writer, true)?;
                feed = Some(writer);
            }
        }
        let mut drains = [None, None];
        let mut connect = |sink: &Sink| -> io::Result<OwnedFd> {
            let index = match sink {
                Sink::Stdout => 0,
                Sink::Stderr => 1,
                Sink::File(file, _) => return Ok(file.try_clone()?.into()),
            };
            let (reader, writer) = io::pipe()?;
            drains[index] = Some(reader);
            Ok(writer.into())
        };
        let stdout = connect(&streams.stdout)?;
        command.stderr(if streams.are_merged() {
            stdout.try_clone()?
        } else {
            connect(&streams.stderr)?
        });
        command.stdout(stdout);
        Ok(self.spawn(command).map(|pid| Running { pid, input, feed, drains }))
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

/// What a pipe holds before its writer must wait.
const PIPE_SIZE: usize = 64 << 10;

/// A process with the pipes to it that are still open.
pub struct Running<'a> {
    pid: Pid,
    /// What has yet to go into `feed`.
    input: &'a [u8],
    feed: Option<PipeWriter>,
    /// What goes down the pipeline, and what goes to the transcript.
    drains: [Option<PipeReader>; 2],
}

impl Running<'_> {
    /// Waits for the end, and returns what the process wrote to each of the `drains`.
    pub fn finish(mut self) -> Result<(Status, Vec<u8>, Vec<u8>)> {
        let outputs = self.exchange().inspect_err(|_| kill_group(self.pid));
        let status = wait_unreaped(self.pid)?;
        let [stdout, stderr] = outputs?;
        Ok((status, stdout, stderr))
    }

    /// Feeds and drains the process at once, so that no full pipe can block it.
    fn exchange(&mut self) -> io::Result<[Vec<u8>; 2]> {
        let mut outputs = [Vec::new(), Vec::new()];
        loop {
            let mut pipes: Vec<_> =
                self.drains.iter().flatten().map(|it| PollFd::new(it, PollFlags::IN)).collect();
            pipes.extend(self.feed.iter().map(|feed| PollFd::new(feed, PollFlags::OUT)));
            if pipes.is_empty() {
                outputs.iter_mut().filter(|it| it.len() < PIPE_SIZE).for_each(Vec::shrink_to_fit);
                return Ok(outputs);
            }
            rustix::io::retry_on_intr(|| poll(&mut pipes, None))?;
            let ready: Vec<_> = pipes.iter().map(|pipe| !pipe.revents().is_empty()).collect();
            let mut ready = ready.into_iter();
            let mut is_trickling = false;
            for (drain, output) in self.drains.iter_mut().zip(&mut outputs) {
                if let Some(pipe) = drain
                    && ready.next() == Some(true)
                {
                    output.reserve(PIPE_SIZE);
                    let length = rustix::io::read(pipe, spare_capacity(output))?;
                    is_trickling |= (1..PIPE_SIZE / 2).contains(&length);
                    drain.take_if(|_| length == 0);
                    check_size(output.len())?;
                }
            }
            if let Some(feed) = &mut self.feed
                && ready.next() == Some(true)
            {
                self.input = match feed.write(self.input) {
                    Ok(length) => &self.input[length..],
                    Err(error) if error.kind() == io::ErrorKind::WouldBlock => self.input,
                    // A program need not read all its input.
                    Err(_) => &[],
                };
                self.feed.take_if(|_| self.input.is_empty());
            }
            if is_trickling && self.drains.iter().any(Option::is_some) {
                self.let_output_gather()?;
            }
        }
    }

    /// Waits a moment, or until a pipe is closed. LLVM's tools write their messages a few bytes
    /// at a time, and waking up for each write would cost a tenth of the time of a run.
    fn let_output_gather(&self) -> io::Result<()> {
        const MOMENT: Timespec = Timespec { tv_sec: 0, tv_nsec: 2_000_000 };

        let drains = self.drains.iter().flatten();
        let mut pipes: Vec<_> = drains.map(|pipe| PollFd::new(pipe, PollFlags::empty())).collect();
        rustix::io::retry_on_intr(|| poll(&mut pipes, Some(&MOMENT)))?;
        Ok(())
    }
}

fn wait_unreaped(pid: Pid) -> Result<Status> {
    status_unreaped(pid, WaitIdOptions::empty())?.context("the process vanished")
}

fn status_unreaped(pid: Pid, options: WaitIdOptions) -> Result<Option<Status>> {
    let options = options | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    let ending = rustix::io::retry_on_intr(|| rustix::process::waitid(WaitId::Pid(pid), options))?;
    Ok(ending.map(|ending| match ending.terminating_signal() {
        Some(signal) => Status::Signalled(signal),
        None => Status::Exited(ending.exit_status().unwrap_or(1)),
    }))
}

fn kill_group(leader: Pid) {
    // This fails only if the group has ended already.
    let _ = rustix::process::kill_process_group(leader, Signal::KILL);
}
