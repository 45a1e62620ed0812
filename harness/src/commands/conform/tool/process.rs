//! Talks to a program through pipes, without ever waiting past a deadline.

use std::ffi::OsString;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use amdlit_lit::shell::{Processes, Status, halt_if_interrupted};
use anyhow::{Context, Result};
use bstr::ByteSlice;
use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::Pid;

use super::Failure;
use crate::commands::run::{VERSION_TIMEOUT, version_in};
use crate::tools::ASSEMBLER;

/// More than this on either stream is taken for a program that will never stop.
const MAX_OUTPUT: usize = 64 << 20;
/// What a pipe usually holds.
const PIPE_BYTES: usize = 1 << 16;
/// llvm-mc writes in small pieces. Waking up for each would cost more than reading them.
const GATHERING: Duration = Duration::from_micros(600);
const TRANSCRIPT_LINES: usize = 8;

pub struct Program {
    pub path: PathBuf,
    pub args: Vec<OsString>,
    /// How long it may be silent while it owes an answer.
    pub timeout: Duration,
}

pub struct Process {
    /// Dropping it ends the program with its descendants.
    group: Arc<Processes>,
    pid: Pid,
    stdin: Option<PipeWriter>,
    pub stdout: Stream,
    pub stderr: Stream,
}

pub struct Stream {
    /// `None` once the program has closed it.
    pipe: Option<PipeReader>,
    pub text: Vec<u8>,
}

/// Why an exchange did not come to its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Ended(Status),
    TimedOut,
    Overflowed,
}

impl Program {
    /// The program for a report's header. Only one like llvm-mc can be asked for its version.
    pub fn describe(&self, is_like_llvm_mc: bool) -> Result<amdlit_reports::Tool> {
        let mut version = None;
        if is_like_llvm_mc {
            let mut process = self.start(&["--version".into()])?;
            if process.finish(&[], VERSION_TIMEOUT)?.is_success() {
                version = version_in(&process.stdout.text);
            }
        }
        let args = self.args.iter().map(|arg| format!(" {}", arg.display()));
        let path = format!("{}{}", self.path.display(), args.collect::<String>());
        let name = if is_like_llvm_mc { ASSEMBLER } else { amdlit_reports::conform::COMMAND };
        Ok(amdlit_reports::Tool { name: name.into(), path, version })
    }

    pub fn start(&self, options: &[String]) -> Result<Process> {
        let ((stdin, feed), stdout, stderr) = (io::pipe()?, io::pipe()?, io::pipe()?);
        rustix::io::ioctl_fionbio(&feed, true)?;
        let mut command = Command::new(&self.path);
        command.args(&self.args).args(options).stdin(stdin).stdout(stdout.1).stderr(stderr.1);
        // LLVM would otherwise take a second to symbolise the stack of each crash.
        command.env("LLVM_DISABLE_SYMBOLIZATION", "1");
        let group = Arc::new(Processes::default());
        let pid = group.spawn(command).inspect_err(|_| halt_if_interrupted());
        let pid = pid.with_context(|| format!("cannot run {}", self.path.display()))?;
        let [stdout, stderr] =
            [stdout.0, stderr.0].map(|pipe| Stream { pipe: Some(pipe), text: Vec::new() });
        Ok(Process { group, pid, stdin: Some(feed), stdout, stderr })
    }
}

impl Process {
    /// Sends `input`, and reads until a whole line has come or the program will give none.
    pub fn ask(&mut self, input: &[u8], timeout: Duration) -> Result<Option<Ending>> {
        self.exchange(input, false, Instant::now() + timeout)
    }

    /// Sends `input` and an end of file, and reads until the program ends.
    pub fn finish(&mut self, input: &[u8], timeout: Duration) -> Result<Ending> {
        Ok(self.exchange(input, true, Instant::now() + timeout)?.unwrap_or(Ending::TimedOut))
    }

    fn exchange(
        &mut self,
        mut input: &[u8],
        is_last: bool,
        deadline: Instant,
    ) -> Result<Option<Ending>> {
        loop {
            self.feed(&mut input, is_last);
            if !is_last && self.stdout.text.contains(&b'\n') {
                return Ok(None);
            }
            if self.stdout.pipe.is_none() && self.stderr.pipe.is_none() {
                return self.wait(deadline).map(Some);
            }
            if self.stdout.text.len().max(self.stderr.text.len()) > MAX_OUTPUT {
                return Ok(Some(Ending::Overflowed));
            }
            let Some(left) = deadline.checked_duration_since(Instant::now()) else {
                return self.wait(deadline).map(Some);
            };
            let count = self.read_ready(!input.is_empty(), left)?;
            if is_last && (1..PIPE_BYTES / 2).contains(&count) {
                std::thread::sleep(GATHERING);
            }
        }
    }

    /// Writes as much as the pipe takes. A program need not read all its input.
    fn feed(&mut self, input: &mut &[u8], closes: bool) {
        if let Some(pipe) = self.stdin.as_mut().filter(|_| !input.is_empty()) {
            match pipe.write(input) {
                Ok(count) => *input = &input[count..],
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                Err(_) => *input = &[],
            }
        }
        if closes && input.is_empty() {
            self.stdin = None;
        }
    }

    /// Waits until some pipe is ready, and takes what the program has written. Returns its size.
    fn read_ready(&mut self, has_input: bool, timeout: Duration) -> Result<usize> {
        let readers = [&self.stdout.pipe, &self.stderr.pipe].into_iter().flatten();
        let mut pipes: Vec<_> = readers.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        let writer = self.stdin.as_ref().filter(|_| has_input);
        pipes.extend(writer.map(|pipe| PollFd::new(pipe, PollFlags::OUT)));
        let timeout = Timespec::try_from(timeout)?;
        rustix::io::retry_on_intr(|| poll(&mut pipes, Some(&timeout)))?;
        let ready: Vec<_> = pipes.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        let open = [&mut self.stdout, &mut self.stderr].into_iter().filter(|it| it.pipe.is_some());
        let ready = open.zip(ready).filter(|(_, is_ready)| *is_ready);
        Ok(ready.map(|(stream, _)| stream.read()).sum::<io::Result<_>>()?)
    }

    fn wait(&self, deadline: Instant) -> Result<Ending> {
        let mut pause = Duration::from_micros(100);
        loop {
            let status = self.group.status(self.pid)?;
            halt_if_interrupted();
            match status {
                Some(status) => return Ok(Ending::Ended(status)),
                None if Instant::now() >= deadline => return Ok(Ending::TimedOut),
                None => std::thread::sleep(pause),
            }
            pause = (pause * 2).min(Duration::from_millis(50));
        }
    }
}

impl Stream {
    fn read(&mut self) -> io::Result<usize> {
        let Some(pipe) = &self.pipe else { return Ok(0) };
        self.text.reserve(PIPE_BYTES);
        let count = rustix::io::read(pipe, spare_capacity(&mut self.text))?;
        if count == 0 {
            self.pipe = None;
        }
        Ok(count)
    }
}

impl Ending {
    /// Whether the program did not merely exit with an error. Rust exits with 101 after a panic,
    /// and a shell with 128 plus the number of the signal that killed its command.
    pub fn is_crash(self) -> bool {
        !matches!(self, Self::Ended(Status::Exited(code)) if !matches!(code, 101 | 129..=159))
    }

    pub fn is_success(self) -> bool {
        self == Self::Ended(Status::Exited(0))
    }

    pub fn failure(self, stderr: &[u8]) -> Failure {
        let how = match self {
            Self::Ended(status) => status.to_string(),
            Self::TimedOut => "gave no answer in time".into(),
            Self::Overflowed => "wrote without end".into(),
        };
        Failure { how, transcript: excerpt(stderr), is_hang: !matches!(self, Self::Ended(_)) }
    }
}

/// The first and last lines of a program's standard error, one of which tends to say why it died.
pub fn excerpt(stderr: &[u8]) -> String {
    let lines = || stderr.trim_ascii().lines();
    let mut kept: Vec<_> = lines().take(TRANSCRIPT_LINES + 1).collect();
    if kept.len() > TRANSCRIPT_LINES {
        let last: Vec<_> =
            stderr.trim_ascii().rsplit(|&it| it == b'\n').take(TRANSCRIPT_LINES / 2).collect();
        kept.truncate(TRANSCRIPT_LINES / 2 - 1);
        kept.push(b"...");
        kept.extend(last.into_iter().rev());
    }
    let clipped = kept.iter().map(|line| line[..line.len().min(400)].to_str_lossy());
    clipped.collect::<Vec<_>>().join("\n")
}
