//! The built-in object readers, and when an outside one runs instead.

use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::{BINARY, Run, Sandbox, assert_contains};

const ASSEMBLE: &str =
    "// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s -o %t\n";

/// A test of one instruction, whose other RUN line is `command`.
fn test_with(command: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[(
        "t/a.s",
        &format!("{ASSEMBLE}// RUN: {command}\ns_endpgm\n// CHECK: s_endpgm\n"),
    )]);
    sandbox.write_program("bin/llvm-objdump", "echo LLVM version 19.1.7");
    sandbox
}

/// The verdict and its reason, with the folder `path` of the sandbox as all of PATH.
fn outcome(sandbox: &Sandbox, path: &str, flags: &[&str]) -> (String, String) {
    let command = || {
        let mut command = sandbox.command(&[&["t", "--show-unsupported"], flags].concat());
        command.env("PATH", sandbox.path(path));
        command
    };
    (sandbox.verdicts_of(&mut command()), Run::of(&mut command()).stdout)
}

#[test]
fn the_built_in_runs_whatever_is_on_path() {
    let sandbox = test_with("llvm-objdump -d %t | FileCheck %s");
    assert_eq!(outcome(&sandbox, "empty", &[]).0, "PASS");
    assert_eq!(outcome(&sandbox, "bin", &[]).0, "PASS");
}

#[test]
fn a_reader_that_the_user_supplies_runs_instead() {
    let sandbox = test_with("llvm-objdump -d %t | FileCheck %s");
    assert_eq!(outcome(&sandbox, "empty", &["--path=bin"]).0, "FAIL");
    assert_eq!(outcome(&sandbox, "empty", &["--tool=llvm-objdump=bin/llvm-objdump"]).0, "FAIL");
}

#[test]
fn an_option_that_we_lack_needs_the_program_on_path() {
    let sandbox = test_with("llvm-objdump -d --line-numbers %t");
    let (verdict, report) = outcome(&sandbox, "empty", &[]);
    assert_eq!(verdict, "UNSUPPORTED");
    assert_contains(&report, "the built-in llvm-objdump does not support --line-numbers");
    let (verdict, report) = outcome(&sandbox, "bin", &[]);
    assert_eq!(verdict, "PASS");
    assert_contains(&report, "llvm-objdump is from LLVM 19, but the tests follow LLVM 22");
    assert_eq!(outcome(&sandbox, "bin", &["--tool=llvm-objdump=built-in"]).0, "UNSUPPORTED");
}

#[test]
fn another_architecture_needs_the_program_on_path() {
    for command in [
        "llc -mtriple=x86_64 -filetype=obj | llvm-objdump -d -",
        "yaml2obj %s | llvm-objdump -d -",
        &format!("llvm-objdump -d {BINARY}"),
    ] {
        let sandbox = test_with(command);
        ["llc", "yaml2obj"]
            .iter()
            .for_each(|tool| sandbox.write_program(&format!("bin/{tool}"), ""));
        assert_eq!(outcome(&sandbox, "bin", &[]).0, "PASS", "{command}");
    }
}

#[test]
fn giving_up_is_not_the_failure_that_not_expects() {
    let sandbox = test_with(&format!("not llvm-objdump -d - < {BINARY}"));
    let (verdict, report) = outcome(&sandbox, "empty", &[]);
    assert_ne!(verdict, "PASS");
    assert_contains(&report, "only 64-bit AMDGPU ELF files are supported");
    assert_eq!(outcome(&test_with("not llvm-objdump -d - < %s"), "empty", &[]).0, "PASS");
}

#[test]
fn a_reader_follows_the_release_of_its_test() {
    let sandbox =
        test_with("llvm-objdump -d %t | FileCheck %s --implicit-check-not=.amdgcn_target");
    assert_eq!(outcome(&sandbox, "empty", &[]).0, "PASS");
    assert_eq!(outcome(&sandbox, "empty", &["--llvm=23"]).0, "FAIL");
}

#[test]
fn the_readers_are_subcommands_and_links() {
    let sandbox = Sandbox::with(&[("k.s", "s_endpgm\n")]);
    sandbox.run(&["mc", "-triple=amdgcn", "-mcpu=gfx900", "-filetype=obj", "k.s", "-o", "k.o"]);
    assert_contains(&sandbox.run(&["objdump", "-d", "k.o"]).stdout, "\ts_endpgm   ");
    assert_contains(&sandbox.run(&["readelf", "-h", "k.o"]).stdout, ", gfx900");
    assert_contains(&sandbox.run(&["readobj", "k.o"]).stdout, "Arch: amdgpu");
    symlink(BINARY, sandbox.path("llvm-readobj-22")).unwrap();
    let run = Run::of(Command::new(sandbox.path("llvm-readobj-22")).arg(sandbox.path("k.o")));
    assert_contains(&run.stdout, "Arch: amdgcn");
    for reader in ["objdump", "readelf", "readobj"] {
        assert_contains(&sandbox.run(&[reader, "--help"]).stdout, &format!("USAGE: llvm-{reader}"));
        assert_contains(&sandbox.run(&[reader, "--version"]).stdout, "LLVM version 23");
    }
}

#[test]
fn a_file_that_is_no_test_points_to_the_command_for_it() {
    let sandbox = Sandbox::with(&[("k.s", "s_endpgm\n")]);
    sandbox.run(&["mc", "-triple=amdgcn", "-mcpu=gfx900", "-filetype=obj", "k.s", "-o", "k.hsaco"]);
    assert_contains(&sandbox.run(&["k.s"]).stdout, "use `amdlit mc");
    assert_contains(&sandbox.run(&["k.hsaco"]).stdout, "use `amdlit objdump -d`");
}
