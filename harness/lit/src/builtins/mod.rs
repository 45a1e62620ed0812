//! The commands that run in this process. Each is one function of arguments, input and output
//! buffers.

mod call;
mod diff;
mod files;
mod sed;
mod text;
mod toolbox;

pub use call::{Call, Environment, Output, TestContext};
pub use toolbox::{NoTools, Target, Toolbox, Writes};

/// The built-ins that lit refuses in a pipeline or under `env`.
pub(crate) const UNPIPEABLE: [&str; 3] = [":", "mkdir", "rm"];

/// The built-ins for which lit would run whichever program is on PATH.
pub(crate) const ON_PATH_IN_LIT: [&str; 3] = ["false", "sed", "true"];

/// Returns the tool's exit code, or an error if it cannot do what was asked, which
/// `not` must not mistake for the failure that it expects.
pub type Builtin = fn(&Call<'_>, &mut Output) -> anyhow::Result<u8>;

/// The command of lit's own that stands for the program `name`, if it can take these arguments.
pub fn find(name: &str, args: &[&str]) -> Option<Builtin> {
    Some(match name {
        ":" | "true" => |_, _| Ok(0),
        "false" => |_, _| Ok(1),
        "cat" => text::cat,
        "diff" => diff::run,
        "echo" => text::echo,
        "env" => text::env,
        "mkdir" => files::mkdir,
        "rm" => files::rm,
        "sed" if sed::understands(args) => sed::run,
        _ => return None,
    })
}

/// The value of the last `-NAME VALUE` or `-NAME=VALUE`, with one dash or two.
pub fn option_value<'a>(args: &[&'a str], name: &str) -> Option<&'a str> {
    args.iter().enumerate().rev().find_map(|(index, arg)| {
        let option = arg.strip_prefix("--").or(arg.strip_prefix('-'))?;
        match option.strip_prefix(name)? {
            "" => args.get(index + 1).copied(),
            rest => rest.strip_prefix('='),
        }
    })
}
