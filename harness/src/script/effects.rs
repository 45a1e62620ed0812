//! What a RUN line reads and writes, which decides whether it depends on another.

use std::collections::BTreeSet;
use std::path::Path;

use crate::config::Config;
use crate::shell::{Command, List, STATE_COMMANDS};
use crate::tools::option_value;

/// Programs that write nothing but their output streams.
const FILTERS: [&str; 22] = [
    ":",
    "FileCheck",
    "cat",
    "cmp",
    "count",
    "cut",
    "diff",
    "echo",
    "env",
    "false",
    "grep",
    "head",
    "llvm-dwarfdump",
    "llvm-nm",
    "llvm-objdump",
    "llvm-readelf",
    "llvm-readobj",
    "od",
    "tail",
    "tr",
    "true",
    "wc",
];

/// Programs that also write the file after `-o`, and no other.
const WRITERS: [&str; 5] = ["llc", "llvm-mc", "obj2yaml", "sort", "yaml2obj"];

#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// The temporary files that the line reads before it has written them.
    reads: BTreeSet<String>,
    writes: BTreeSet<String>,
    /// It runs a program that could write anything, or writes outside its own folder.
    is_opaque: bool,
    changes_shell: bool,
    spawns: bool,
}

impl Effects {
    pub fn of(list: &List, config: &Config, work_dir: &Path) -> Self {
        let mut effects = Self::default();
        let work_dir = work_dir.to_string_lossy();
        for command in list.commands() {
            effects.add(command, config, &work_dir);
        }
        effects
    }

    fn add(&mut self, command: &Command, config: &Config, work_dir: &str) {
        let (tool, args) = (command.tool(), command.args());
        let is_builtin = config.builtin(command).is_some();
        let is_writer = WRITERS.contains(&tool);
        self.spawns |= !is_builtin;
        self.changes_shell |= STATE_COMMANDS.contains(&tool);
        self.is_opaque |= !(is_writer || FILTERS.contains(&tool) || tool == "sed" && is_builtin);

        let output = option_value(&args, "o").filter(|&path| is_writer && path != "-");
        let (written, read): (Vec<_>, Vec<_>) =
            command.redirects.iter().partition(|r| r.writes_file());
        let appended = written.iter().filter(|redirect| redirect.operator.ends_with(">>"));
        let inputs = read.iter().chain(appended).map(|redirect| &*redirect.target.text);
        for word in args.iter().copied().chain(inputs) {
            let path = word.find(work_dir).map(|at| &word[at..]);
            let path = path.filter(|&path| Some(path) != output && !self.writes.contains(path));
            self.reads.extend(path.map(str::to_owned));
        }
        let outputs = written.iter().map(|redirect| &*redirect.target.text);
        for path in outputs.chain(output).filter(|&path| path != "/dev/null") {
            self.is_opaque |= !path.starts_with(work_dir) || path.contains("..");
            self.writes.insert(path.to_owned());
        }
    }

    /// Whether the line is built-ins that only read, so that it can run beside any such line.
    pub fn is_self_contained(&self) -> bool {
        !self.spawns && !self.is_opaque && self.writes.is_empty()
    }

    pub fn reads(&self) -> impl Iterator<Item = &String> {
        self.reads.iter()
    }

    pub fn writes(&self) -> impl Iterator<Item = &String> {
        self.writes.iter()
    }

    pub fn is_opaque(&self) -> bool {
        self.is_opaque
    }
}

/// What is missing or stale because lines failed or were left out.
#[derive(Default)]
pub struct Damage {
    files: BTreeSet<String>,
    is_unknown: bool,
    is_total: bool,
}

impl Damage {
    /// Whether a line would read something damaged.
    pub fn affects(&self, line: &Effects) -> bool {
        // A line that names a folder or a glob may read the files under it.
        let has_file_under = |prefix: &str| {
            let next = self.files.range(prefix.to_owned()..).next();
            next.is_some_and(|file| file.starts_with(prefix))
        };
        let is_damaged = |read: &String| match read.split_once(['*', '?']) {
            _ if self.is_unknown => true,
            Some((stem, _)) => has_file_under(stem),
            None => self.files.contains(read) || has_file_under(&format!("{read}/")),
        };
        self.is_total || line.reads.iter().any(is_damaged)
    }

    /// Notes that a line failed or did not run.
    pub fn add(&mut self, line: &Effects) {
        self.files.extend(line.writes.iter().cloned());
        self.is_unknown |= line.is_opaque;
        self.is_total |= line.changes_shell;
    }

    /// Notes that a line passed, and so wrote its files anew.
    pub fn repair(&mut self, line: &Effects) {
        for file in &line.writes {
            self.files.remove(file);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::parse;

    fn effects(line: &str) -> Effects {
        Effects::of(&parse(line).unwrap(), &Config::default(), Path::new("/w"))
    }

    #[test]
    fn only_reading_builtins_are_self_contained() {
        assert!(effects("not llvm-mc /s -o /dev/null 2>&1 | FileCheck /s").is_self_contained());
        for line in ["llvm-mc -o=/w/t", "llvm-mc > /w/t", "llvm-mc | grep x", "cd /", "rm /s"] {
            assert!(!effects(line).is_self_contained(), "{line}");
        }
    }

    #[test]
    fn damage_lasts_until_the_file_is_written_again() {
        let (writer, reader) =
            (effects("llvm-mc /s -o /w/t"), effects("FileCheck --input-file=/w/t /s"));
        let mut damage = Damage::default();
        damage.add(&writer);
        assert!(damage.affects(&reader) && damage.affects(&effects("cat /w/*")));
        assert!(!damage.affects(&writer) && !damage.affects(&effects("cat /w/t2")));
        assert!(!damage.affects(&effects("llvm-mc /s > /w/t && cat /w/t")));
        damage.repair(&writer);
        assert!(!damage.affects(&reader));
    }
}
