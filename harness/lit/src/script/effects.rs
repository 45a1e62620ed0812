//! What a RUN line reads and writes, which decides whether it depends on another.

use std::collections::BTreeSet;
use std::path::Path;

use crate::builtins::{Writes, option_value};
use crate::config::Config;
use crate::syntax::{Command, List, STATE_COMMANDS};

/// Which files a command may write.
fn writes(command: &Command, config: &Config) -> Writes {
    match command.tool() {
        ":" | "cat" | "cmp" | "cut" | "diff" | "echo" | "env" | "false" | "grep" | "head"
        | "od" | "tail" | "tr" | "true" | "wc" => Writes::Nothing,
        "sed" if config.builtin(command).is_some() => Writes::Nothing,
        "sort" => Writes::Output,
        tool => config.toolbox.writes(tool),
    }
}

/// Programs that could write any file, but that tests use to make one text of another.
const TEXT_TOOLS: [&str; 14] = [
    "awk",
    "base64",
    "comm",
    "fold",
    "gawk",
    "hexdump",
    "md5sum",
    "nl",
    "paste",
    "printf",
    "rev",
    "sha256sum",
    "tac",
    "test",
];
/// Programs that change only the files that they are given.
const FILE_TOOLS: [&str; 6] = ["cp", "ln", "mkdir", "mv", "rm", "touch"];

#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// The temporary files that the line reads before it has written them.
    reads: BTreeSet<String>,
    writes: BTreeSet<String>,
    /// It runs a program that could write anything, or writes outside its own folder.
    is_opaque: bool,
    /// It may be meant to change something outside its own folder.
    can_do_harm: bool,
    changes_shell: bool,
    spawns: bool,
}

impl Effects {
    pub fn of(list: &List, config: &Config, work_dir: &Path) -> Self {
        let mut effects = Self::default();
        let work_dir = work_dir.to_string_lossy();
        for pipeline in list.pipelines() {
            for (index, command) in pipeline.iter().enumerate() {
                effects.add(command, config, &work_dir);
                // A program whose output the next one reads is there for that output.
                let is_piped = index + 1 < pipeline.len();
                effects.can_do_harm |= writes(command, config) == Writes::Anything
                    && !is_harmless(command, is_piped, &work_dir);
            }
        }
        effects
    }

    fn add(&mut self, command: &Command, config: &Config, work_dir: &str) {
        let (tool, args) = (command.tool(), command.args());
        let is_builtin = config.builtin(command).is_some();
        let writes = writes(command, config);
        let is_writer = writes == Writes::Output;
        self.spawns |= !is_builtin;
        self.changes_shell |= STATE_COMMANDS.contains(&tool);
        self.is_opaque |= writes == Writes::Anything;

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
            self.is_opaque |= !is_inside(path, work_dir);
            self.can_do_harm |= !is_inside(path, work_dir);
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

    /// Whether it is wrong to run the line after a failure, which may have been meant to stop it.
    pub fn can_do_harm(&self) -> bool {
        self.can_do_harm
    }
}

fn is_harmless(command: &Command, is_piped: bool, work_dir: &str) -> bool {
    if FILE_TOOLS.contains(&command.tool()) {
        return command.args().iter().all(|arg| arg.starts_with('-') || is_inside(arg, work_dir));
    }
    is_piped || TEXT_TOOLS.contains(&command.tool())
}

fn is_inside(path: &str, work_dir: &str) -> bool {
    path.starts_with(work_dir) && !path.contains("..")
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
    use std::sync::Arc;

    use super::*;
    use crate::builtins::NoTools;
    use crate::syntax::parse;

    fn effects(line: &str) -> Effects {
        Effects::of(&parse(line).unwrap(), &Config::new(Arc::new(NoTools)), Path::new("/w"))
    }

    #[test]
    fn only_reading_builtins_are_self_contained() {
        assert!(effects("not cat /s > /dev/null 2>&1 | diff - /s").is_self_contained());
        for line in ["cat > /w/t", "cat | grep x", "cd /", "rm /s"] {
            assert!(!effects(line).is_self_contained(), "{line}");
        }
    }

    #[test]
    fn filters_and_temporary_files_do_no_harm() {
        for line in ["cat /s | awk 1", "python3 x.py | grep a", "rm -rf /w/t && mkdir /w/t"] {
            assert!(!effects(line).can_do_harm(), "{line}");
        }
        for line in ["python3 x.py", "rm /s | cat", "cp /w/t /w/../s", "awk 1 > /s", "cd /"] {
            assert!(effects(line).can_do_harm(), "{line}");
        }
    }

    #[test]
    fn damage_lasts_until_the_file_is_written_again() {
        let (writer, reader) = (effects("sort /s -o /w/t"), effects("grep --file=/w/t /s"));
        let mut damage = Damage::default();
        damage.add(&writer);
        assert!(damage.affects(&reader) && damage.affects(&effects("cat /w/*")));
        assert!(!damage.affects(&writer) && !damage.affects(&effects("cat /w/t2")));
        assert!(!damage.affects(&effects("sort /s > /w/t && cat /w/t")));
        damage.repair(&writer);
        assert!(!damage.affects(&reader));
    }
}
