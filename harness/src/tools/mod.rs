//! The built-in tools. Each is one function of arguments, input and output buffers.

mod call;
mod diff;
mod filecheck;
mod files;
pub mod mc;
mod sed;
mod split_file;
pub mod standalone;
mod text;

pub use call::{Call, Output, TestContext};

pub const ASSEMBLER: &str = "llvm-mc";
pub const FILECHECK: &str = "FileCheck";

/// The names under which the binary acts as that tool.
pub const LINK_NAMES: [&str; 5] = [ASSEMBLER, FILECHECK, "count", "not", "split-file"];

/// The built-ins that lit refuses in a pipeline or under `env`.
pub const UNPIPEABLE: [&str; 3] = [":", "mkdir", "rm"];

/// Returns the tool's exit code, or an error if it cannot do what was asked, which
/// `not` must not mistake for the failure that it expects.
pub type Builtin = fn(&Call<'_>, &mut Output) -> anyhow::Result<u8>;

/// The built-in that stands for the program `name`, if it can take these arguments.
pub fn find(name: &str, args: &[&str]) -> Option<Builtin> {
    Some(match name {
        ASSEMBLER => mc::run,
        FILECHECK => filecheck::run,
        ":" | "true" => |_, _| Ok(0),
        "false" => |_, _| Ok(1),
        "cat" => text::cat,
        "count" => text::count,
        "diff" => diff::run,
        "echo" => text::echo,
        "env" => text::env,
        "mkdir" => files::mkdir,
        "rm" => files::rm,
        "sed" if sed::understands(args) => sed::run,
        "split-file" => split_file::run,
        _ => return None,
    })
}

/// Whether `name` is one of LLVM's programs. A misspelt name must not count, or its
/// test would be skipped where it should fail.
pub fn is_llvm_tool(name: &str) -> bool {
    const PREFIXED: &str = "addr2line ar as bcanalyzer cat config cov cxxfilt \
        debuginfo-analyzer diff dis dwarfdump dwarfutil dwp exegesis extract gsymutil ifs jitlink \
        lib link lto lto2 mc mca ml modextract nm objcopy objdump offload-binary otool pdbutil \
        profdata ranlib readelf readobj reduce rtdyld size split strings strip symbolizer tblgen";
    const OTHERS: &str = "FileCheck clang clang++ clang-offload-bundler dsymutil ld.lld llc lld \
        lli obj2yaml opt yaml2obj";
    let (list, name) = name.strip_prefix("llvm-").map_or((OTHERS, name), |rest| (PREFIXED, rest));
    list.split(' ').any(|known| known == name)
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

/// Reads a Unix tool's arguments with its clap definition.
fn parse_args<T: clap::Parser>(name: &str, args: &[&str]) -> anyhow::Result<T> {
    T::try_parse_from([name].iter().chain(args)).map_err(|error| {
        let message = error.to_string();
        let first = message.lines().next().unwrap_or_default();
        anyhow::anyhow!("{}", first.trim_start_matches("error: "))
    })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Runs a tool in a test that is given up once the tool has asked `patience` times.
    fn run_until(patience: usize, words: &[&str], stdin: &str) -> Option<u8> {
        let (folder, asked) = (tempfile::tempdir().unwrap(), Cell::new(0));
        std::fs::write(folder.path().join("checks"), "CHECK-COUNT-20000: a").unwrap();
        let test = TestContext {
            directory: folder.path(),
            environment: &Default::default(),
            stdin: stdin.as_bytes(),
            source: None,
            is_in_pipeline: false,
            merges_output: false,
            is_cancelled: &|| asked.replace(asked.get() + 1) >= patience,
        };
        let (call, tool) =
            (Call { args: &words[1..], test: Some(test) }, find(words[0], &words[1..]));
        tool.unwrap()(&call, &mut Output::default()).ok()
    }

    #[test]
    fn a_builtin_stops_in_the_midst_of_its_work_when_its_test_is_given_up() {
        for (words, stdin) in [
            (&["llvm-mc", "-triple=amdgcn"][..], "s_nop 0\n".repeat(20_000)),
            (&["FileCheck", "checks"], "a\n".repeat(20_000)),
            (&["sed", "s/a/b/"], "a\n".repeat(20_000)),
            (&["split-file", "-", "parts"], "#--- a\n#--- b\n".into()),
            (&["cat", "-", "-", "-"], "a".into()),
            (&["mkdir", "a", "b", "c"], String::new()),
        ] {
            assert_eq!(run_until(usize::MAX, words, &stdin), Some(0), "{words:?}");
            assert_ne!(run_until(2, words, &stdin), Some(0), "{words:?}");
        }
    }
}
