//! Runs the binary in a folder of its own.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_amdlit");

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Run {
    /// -1 after a signal.
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self::new();
        for (path, text) in files {
            sandbox.write(path, text);
        }
        sandbox
    }

    /// Adds a named pipe, `fifo`.
    pub fn with_fifo(self) -> Self {
        assert!(Command::new("mkfifo").arg(self.path("fifo")).status().unwrap().success());
        self
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Writes a shell script that can be run.
    pub fn write_program(&self, path: &str, script: &str) {
        // Another test's fork could inherit a file that this process has open for
        // writing, and running the file would then fail as "text file busy".
        self.write(format!("{path}.sh"), format!("#!/bin/sh\n{script}\n"));
        let mut install = Command::new("install");
        install.args([&format!("{path}.sh"), path]).current_dir(self.path(""));
        assert!(install.status().unwrap().success());
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// The binary, with nothing in its environment but the system's own programs.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(self.path(""));
        command.env_clear().env("PATH", "/usr/bin:/bin");
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    /// Runs tests, and returns their entries in the result file by their paths.
    pub fn results(&self, args: &[&str]) -> BTreeMap<String, serde_json::Value> {
        self.results_of(&mut self.command(args))
    }

    pub fn results_of(&self, command: &mut Command) -> BTreeMap<String, serde_json::Value> {
        let run = Run::of(command.args(["-o", "results.json"]));
        assert!(matches!(run.code, 0 | 1), "{run:#?}");
        let results: serde_json::Value = serde_json::from_str(&self.read("results.json")).unwrap();
        let tests =
            ["tests", "not_run"].map(|list| results[list].as_array().unwrap().clone()).concat();
        let path = |test: &serde_json::Value| test["path"].as_str().unwrap().to_owned();
        tests.into_iter().map(|test| (path(&test), test)).collect()
    }

    /// Runs tests, and returns their verdicts in the order of their paths: `PASS FAIL ...`.
    pub fn verdicts(&self, args: &[&str]) -> String {
        self.verdicts_of(&mut self.command(args))
    }

    pub fn verdicts_of(&self, command: &mut Command) -> String {
        let results = self.results_of(command);
        let codes: Vec<_> = results.values().map(|test| test["code"].as_str().unwrap()).collect();
        codes.join(" ")
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

/// Runs the binary with the words of `args`, and expects `code` and, on either stream, `words`.
#[track_caller]
pub fn assert_run(sandbox: &Sandbox, args: &str, code: i32, words: &str) -> Run {
    let run = sandbox.run(&args.split(' ').collect::<Vec<_>>());
    assert_eq!(run.code, code, "amdlit {args}\n{}{}", run.stdout, run.stderr);
    assert_contains(&format!("{}{}", run.stdout, run.stderr), words);
    run
}
