//! `--watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::support::{Sandbox, assert_contains};

struct Watch(Child, Receiver<String>);

impl Watch {
    fn start(sandbox: &Sandbox, args: &[&str]) -> Self {
        let mut child =
            sandbox.command(args).arg("--watch").stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self(child, receiver)
    }

    /// What is printed up to the end of the next run.
    fn round(&self) -> String {
        let mut text = String::new();
        while !text.contains("-- Watching") {
            // The limit only keeps a broken build from hanging the tests.
            text += &self.1.recv_timeout(Duration::from_secs(120)).expect(&text);
            text.push('\n');
        }
        text
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn saved_tests_rerun_and_a_rebuilt_tool_reruns_all_with_failures_first() {
    let sandbox = Sandbox::with(&[("t/a.s", "RUN: llvm-mc a"), ("t/deep/b.s", "RUN: llvm-mc b")]);
    let log = sandbox.path("log");
    let build = |verdict| {
        sandbox.write_program(
            "mc",
            &format!("[ $1 = --version ] || echo $1 >> {}; {verdict}", log.display()),
        )
    };
    build("true");
    let watch = Watch::start(&sandbox, &["t", "--tool=llvm-mc=./mc", "-j1", "--order=lexical"]);
    assert_contains(&watch.round(), "Watching 2 tests, 0 failing");

    sandbox.write("t/deep/b.s", "RUN: not llvm-mc b");
    assert_contains(&watch.round(), "Watching 2 tests, 1 failing");
    sandbox.write("t/deep/c.s", "RUN: llvm-mc c");
    assert_contains(&watch.round(), "Rerunning 1 test (saved)");
    build("[ $1 != b ]");
    assert_contains(&watch.round(), "Watching 3 tests, 0 failing");
    assert_eq!(sandbox.read("log").replace('\n', ""), "abbcbac");
}
