//! How a program that embeds this crate brings its own tools.

use std::fmt::Debug;

use super::Builtin;
use crate::source::{Contents, Source};
use crate::syntax::{Command, List};

/// The tools that run in this process beside lit's own commands, and what is known about the
/// programs that tests call.
pub trait Toolbox: Debug + Send + Sync {
    /// The built-in that stands for the program `name`.
    fn find(&self, name: &str) -> Option<Builtin>;

    /// The names under which the running executable acts as that tool, so that `sh -c` finds it.
    fn link_names(&self) -> &[&'static str] {
        &[]
    }

    /// Wraps a test's bytes, for a tool that shares work between the RUN lines.
    fn contents(&self, bytes: Vec<u8>) -> Box<dyn Contents> {
        Box::new(bytes)
    }

    /// Announces a call of a built-in before the script runs, so that an earlier call can leave
    /// work for it in the contents of `source`.
    fn expect_call(&self, _command: &Command, _source: &Source) {}

    /// Whether `tool` belongs to the toolchain under test.
    fn is_in_toolchain(&self, _tool: &str) -> bool {
        false
    }

    /// Whether a test that needs `tool` is unsupported where that is not installed. Any other
    /// missing program is a failure.
    fn may_be_absent(&self, _tool: &str) -> bool {
        false
    }

    /// Which files `tool` may write, be it built in or not.
    fn writes(&self, _tool: &str) -> Writes {
        Writes::Anything
    }

    /// Why the built-in cannot stand in for the real tool in this call.
    fn obstacle(&self, _command: &Command) -> Option<String> {
        None
    }

    /// Sets [`Command::beyond_builtin`] on the calls that are to run the program on `PATH` instead
    /// of a built-in. `source` is the test's text.
    fn mark_calls_beyond_builtins(&self, _script: &mut [List], _source: &[u8]) {}

    /// What someone probably meant to do with a file that has no RUN line.
    fn advice_without_run_line(&self, _source: &Source) -> Option<&'static str> {
        None
    }

    /// What a line's `commands` make or read code for, the chief target first. `inherited` are
    /// the targets of the lines whose files they read.
    fn targets(&self, _commands: &List, inherited: Vec<Target>) -> Vec<Target> {
        inherited
    }

    /// The helpers of LLVM's test suite among the built-ins, such as `count`. They run in place of
    /// LLVM's own copies, except in their own tests.
    fn helpers(&self) -> &[&'static str] {
        &[]
    }

    /// The LLVM releases that the built-ins can follow.
    fn releases(&self) -> Vec<u32> {
        Vec::new()
    }

    /// The release that a script needs, or the nearest to the `wanted` one.
    fn choose_release(&self, _wanted: Option<u32>, _script: &[List]) -> Option<u32> {
        None
    }

    /// Has a call of a built-in follow `release`.
    fn follow_release(&self, _command: &mut Command, _release: u32) {}
}

/// The files that a program may write, beside its output streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writes {
    Nothing,
    /// The file after `-o`.
    Output,
    Anything,
}

/// What a RUN line tests. Lines are chosen by it, and results are grouped by it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    /// `None` if the call leaves the processor to the tool.
    pub processor: Option<String>,
    /// What tells this target from others with the same processor.
    pub mode: String,
}

/// No tools but lit's own commands.
#[derive(Debug)]
pub struct NoTools;

impl Toolbox for NoTools {
    fn find(&self, _name: &str) -> Option<Builtin> {
        None
    }
}
