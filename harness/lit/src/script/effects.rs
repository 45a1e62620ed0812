//! What a RUN line reads and writes, which decides whether it depends on another.

use std::collections::BTreeSet;
use std::ops::Bound;
use std::path::{Component, Path, PathBuf};

use super::programs::writes;
use crate::builtins::{Writes, option_value};
use crate::config::Config;
use crate::syntax::{Command, List, STATE_COMMANDS, rough_words};

/// Where a script is, as far as its text tells.
pub struct Places<'a> {
    /// The test's own temporary folder.
    pub work_dir: &'a str,
    pub source: &'a str,
    /// The working directory, after those that `pushd` has left.
    pub directories: Vec<PathBuf>,
}

impl Places<'_> {
    /// The absolute path that `word` would be.
    fn resolve(&self, word: &str) -> String {
        let mut path = self.directories.last().cloned().unwrap_or_default();
        for component in Path::new(word).components() {
            match component {
                Component::ParentDir => drop(path.pop()),
                Component::CurDir => {}
                other => path.push(other),
            }
        }
        path.to_string_lossy().into_owned()
    }

    fn is_temporary(&self, path: &str) -> bool {
        Path::new(path).starts_with(self.work_dir)
    }

    fn follow(&mut self, command: &Command) {
        let target = command.words.get(1).map(|word| self.resolve(&word.text).into());
        if command.program() == "cd" || command.program() == "popd" && self.directories.len() > 1 {
            self.directories.pop();
        }
        self.directories.extend(target.filter(|_| matches!(command.program(), "cd" | "pushd")));
    }
}

/// Paths are absolute.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// The words that could be files which the line reads before it has written them.
    reads: BTreeSet<String>,
    /// Whether it surely reads a temporary file.
    reads_temporary: bool,
    writes: BTreeSet<String>,
    /// The files that it names to programs which might write them.
    may_write: BTreeSet<String>,
    /// It runs a program that could write anything, or writes outside its own folder.
    is_opaque: bool,
    /// It may be meant to change something outside its own folder.
    can_do_harm: bool,
    /// It runs an outside program of which nothing is known.
    runs_unknown: bool,
    changes_shell: bool,
    spawns: bool,
}

impl Effects {
    pub(super) fn of(list: &List, config: &Config, places: &mut Places<'_>) -> Self {
        let mut effects = Self::default();
        for pipeline in list.pipelines() {
            for (index, command) in pipeline.iter().enumerate() {
                effects.add(command, index + 1 < pipeline.len(), config, places);
                if STATE_COMMANDS.contains(&command.program()) {
                    effects.changes_shell = true;
                    places.follow(command);
                }
            }
        }
        effects
    }

    fn add(&mut self, command: &Command, is_piped: bool, config: &Config, places: &Places<'_>) {
        let args = command.args();
        let is_state_command = STATE_COMMANDS.contains(&command.program());
        let spawns = config.builtin(command).is_none();
        let writes = writes(command, config);
        let is_unknown = writes == Writes::Anything && spawns && !is_state_command;
        self.spawns |= spawns;
        self.is_opaque |= writes == Writes::Anything;
        self.runs_unknown |= is_unknown;
        self.can_do_harm |= writes == Writes::Anything && !is_harmless(command, is_piped, places);

        let output =
            option_value(&args, "o").filter(|&path| writes == Writes::Output && path != "-");
        let (written, read): (Vec<_>, Vec<_>) =
            command.redirects.iter().partition(|r| r.writes_file());
        let appended = written.iter().filter(|redirect| redirect.operator.ends_with(">>"));
        let read = read.iter().filter(|redirect| redirect.operator == "<");
        let inputs = read.chain(appended).map(|redirect| &*redirect.target.text);
        // `sh -c` has its files within one argument.
        let inner = args.iter().filter(|_| is_unknown).flat_map(|arg| rough_words(arg));
        let named =
            args.iter().copied().chain(inner).filter_map(|arg| Some((arg, file_in(arg, places)?)));
        let inputs = inputs.map(|path| (path, path));
        for (arg, word) in named.filter(|&(_, word)| Some(word) != output).chain(inputs) {
            if word == places.source || is_state_command {
                continue;
            }
            let path = places.resolve(word);
            // A compiler has more outputs than `-o`, such as `-pass-remarks-output=`.
            let may_be_output =
                writes == Writes::Output && arg.starts_with('-') && arg.contains('=');
            if writes == Writes::Anything || may_be_output {
                self.may_write.insert(path.clone());
            }
            if !self.writes.contains(&path) {
                self.reads_temporary |= word.starts_with(places.work_dir);
                self.reads.insert(path);
            }
        }
        let outputs = written.iter().map(|redirect| &*redirect.target.text);
        for path in outputs.chain(output).filter(|&path| path != "/dev/null") {
            let path = places.resolve(path);
            self.is_opaque |= !places.is_temporary(&path);
            self.can_do_harm |= !places.is_temporary(&path);
            self.writes.insert(path);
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

    /// What it writes, and what it names to a program that might.
    pub fn possible_writes(&self) -> impl Iterator<Item = &String> {
        self.writes.iter().chain(&self.may_write)
    }

    pub fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    /// Whether it is wrong to run the line after a failure, which may have been meant to stop it.
    pub fn can_do_harm(&self) -> bool {
        self.can_do_harm
    }

    pub fn runs_unknown(&self) -> bool {
        self.runs_unknown
    }

    pub fn changes_shell(&self) -> bool {
        self.changes_shell
    }
}

/// Whether a program that could write anything is unlikely to change what outlasts the test.
fn is_harmless(command: &Command, is_piped: bool, places: &Places<'_>) -> bool {
    let is_temporary =
        |arg: &&str| arg.starts_with('-') || places.is_temporary(&places.resolve(arg));
    match command.tool() {
        "cd" | "cp" | "ln" | "mkdir" | "mv" | "rm" | "touch" => {
            command.args().iter().all(is_temporary)
        }
        "split-file" => command.args().last().is_some_and(is_temporary),
        // A program whose output the next one reads is there for that output.
        _ => is_piped,
    }
}

/// The part of an argument that could name a file.
fn file_in<'a>(word: &'a str, places: &Places<'_>) -> Option<&'a str> {
    if let Some(at) = word.find(places.work_dir) {
        return Some(&word[at..]);
    }
    let Some(option) = word.strip_prefix('-') else {
        return Some(word).filter(|word| !word.is_empty());
    };
    let (name, value) = option.split_once('=')?;
    name.ends_with("file").then_some(value)
}

/// Whether `path` is one of `files`, a folder or glob that holds one, or lies in one.
pub fn overlaps(files: &BTreeSet<String>, path: &str) -> bool {
    let has_file_under = |prefix: &str| {
        let next = files.range::<str, _>((Bound::Included(prefix), Bound::Unbounded)).next();
        next.is_some_and(|file| file.starts_with(prefix))
    };
    let mut folders = Path::new(path).ancestors().filter_map(Path::to_str);
    match path.split_once(['*', '?']) {
        Some((stem, _)) => has_file_under(stem),
        None => folders.any(|folder| files.contains(folder)) || has_file_under(&format!("{path}/")),
    }
}

/// What is missing or stale because lines failed or were skipped.
#[derive(Default)]
pub struct Damage {
    files: BTreeSet<String>,
    is_unknown: bool,
    is_total: bool,
}

impl Damage {
    /// Whether a line would read something damaged.
    pub fn affects(&self, line: &Effects) -> bool {
        self.is_total
            || self.is_unknown && line.reads_temporary
            || line.reads.iter().any(|read| overlaps(&self.files, read))
    }

    /// Notes that a line failed or did not run.
    pub fn add(&mut self, line: &Effects) {
        self.files.extend(line.possible_writes().cloned());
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
        let mut places = Places { work_dir: "/w", source: "/s", directories: vec!["/w".into()] };
        Effects::of(&parse(line).unwrap(), &Config::new(Arc::new(NoTools)), &mut places)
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
    fn relative_names_follow_the_working_directory() {
        let line = effects("pushd a && cat ./in > ../out && popd && cat last");
        assert_eq!(Vec::from_iter(line.reads()), ["/w/a/in", "/w/last"]);
        assert_eq!(Vec::from_iter(line.writes()), ["/w/out"]);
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
