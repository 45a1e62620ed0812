//! LLVM's tools: those that are built in, and what is known about the others.

mod assemblies;
pub(crate) mod console;
mod contents;
mod count;
mod filecheck;
mod in_memory;
mod large_file;
pub mod mc;
mod readers;
mod release;
pub mod split_file;
pub mod standalone;
mod targets;

use std::sync::Arc;

use amdlit_assembler::Release;
use amdlit_lit::builtins::{Builtin, Target, Toolbox, Writes};
use amdlit_lit::config::Config;
use amdlit_lit::input::encoding_hint;
use amdlit_lit::script::RunLine;
use amdlit_lit::source::{Contents, Source};
use amdlit_lit::syntax::{Command, List};
use amdlit_objects::Reader;

pub use contents::{check_file, source};
pub use in_memory::InMemory;
pub use release::release;

pub const ASSEMBLER: &str = "llvm-mc";
pub const FILECHECK: &str = "FileCheck";
const OBJDUMP: &str = Reader::Objdump.name();
const READELF: &str = Reader::Readelf.name();
const READOBJ: &str = Reader::Readobj.name();

/// The names under which the binary acts as that tool.
pub const LINK_NAMES: [&str; 8] =
    [ASSEMBLER, FILECHECK, OBJDUMP, READELF, READOBJ, "count", "not", "split-file"];

/// The settings of a test that no file configures.
pub fn default_config() -> Config {
    let mut config = Config::new(Arc::new(LlvmTools));
    config.features.insert("amdgpu-registered-target".into());
    config.define("%extract-encodings", "sed -n 's/.*encoding://p'");
    config.define("%ProtectFileCheckOutput", "env -u FILECHECK_OPTS");
    config
}

/// A line's calls of the assembler, built in or not.
pub fn assemblers(line: &RunLine) -> impl Iterator<Item = &Command> {
    line.commands.commands().filter(|command| command.tool() == ASSEMBLER)
}

/// The GPU that a line tests.
pub fn gpu(line: &RunLine) -> Option<&str> {
    line.target.as_ref()?.processor.as_deref()
}

#[derive(Debug)]
struct LlvmTools;

impl Toolbox for LlvmTools {
    fn find(&self, name: &str) -> Option<Builtin> {
        Some(match name {
            ASSEMBLER => mc::run,
            FILECHECK => filecheck::run,
            OBJDUMP => |call, output| readers::run(Reader::Objdump, call, output),
            READELF => |call, output| readers::run(Reader::Readelf, call, output),
            READOBJ => |call, output| readers::run(Reader::Readobj, call, output),
            "count" => count::run,
            "split-file" => split_file::run,
            _ => return None,
        })
    }

    fn link_names(&self) -> &[&'static str] {
        &LINK_NAMES
    }

    fn contents(&self, bytes: Vec<u8>) -> Box<dyn Contents> {
        contents::new(bytes)
    }

    fn expect_call(&self, command: &Command, source: &Source) {
        if command.tool() == ASSEMBLER
            && let Some(request) = assemblies::Request::new(&command.args())
        {
            contents::assemblies(source).expect(request);
        }
    }

    fn is_in_toolchain(&self, tool: &str) -> bool {
        is_llvm_tool(tool)
    }

    /// A path to the assembler or to FileCheck says that this very program is under test.
    fn may_be_absent(&self, tool: &str) -> bool {
        is_llvm_tool(tool) && ![ASSEMBLER, FILECHECK].contains(&tool)
    }

    fn writes(&self, tool: &str) -> Writes {
        match tool {
            FILECHECK | "count" | "llvm-dwarfdump" | "llvm-nm" | OBJDUMP | READELF | READOBJ => {
                Writes::Nothing
            }
            ASSEMBLER | "llc" | "opt" | "obj2yaml" | "yaml2obj" => Writes::Output,
            _ => Writes::Anything,
        }
    }

    fn obstacle(&self, command: &Command) -> Option<String> {
        (command.tool() == ASSEMBLER).then(|| mc::obstacle(&command.args()))?
    }

    fn mark_calls_beyond_builtins(&self, script: &mut [List], source: &[u8]) {
        readers::mark_unsupported(script, source);
    }

    fn advice_without_run_line(&self, source: &Source) -> Option<&'static str> {
        if Reader::takes(source.bytes()) {
            return Some("to disassemble it, use `amdlit objdump -d`");
        }
        let extension = source.path().extension()?.to_ascii_lowercase();
        let is_text = encoding_hint(source.bytes()).is_none();
        (is_text && (extension == "s" || extension == "asm"))
            .then_some("to assemble it, use `amdlit mc -mcpu=GPU`")
    }

    fn targets(&self, commands: &List, inherited: Vec<Target>) -> Vec<Target> {
        targets::of_line(commands, inherited)
    }

    fn helpers(&self) -> &[&'static str] {
        &[FILECHECK, "count", "not", "split-file"]
    }

    fn releases(&self) -> Vec<u32> {
        Release::ALL.iter().map(|release| release.number()).collect()
    }

    fn choose_release(&self, wanted: Option<u32>, script: &[List]) -> Option<u32> {
        Some(wanted.map_or_else(|| release::oldest_for(script), Release::nearest).number())
    }

    fn follow_release(&self, command: &mut Command, number: u32) {
        release::follow(command, Release::nearest(number));
    }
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

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use amdlit_lit::builtins::{Call, Output, TestContext};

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
            exhaustion: &Default::default(),
            is_cancelled: &|| asked.replace(asked.get() + 1) >= patience,
        };
        let call = Call { args: &words[1..], test: Some(test) };
        let tool = default_config().builtin(&Command::new(words.iter().copied()));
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
