//! Decides between the built-ins and the programs of the same names that the user supplies.
//!
//! A program that `--path` or a configuration provides is what the user means to test, so it runs.
//! LLVM's own helpers are the exception: the built-ins do the same, and need no process.

use std::collections::BTreeMap;
use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use memchr::memmem;

use super::programs::{find_entry, is_runnable};
use super::{Config, find_program};
use crate::builtins::ON_PATH_IN_LIT;
use crate::syntax::tool_name;

/// The folders that `path` has beside those of `inherited`, as a search path. If it does not
/// hold `inherited` whole and in order, then all of it is the user's choice.
pub fn added_folders(path: &str, inherited: &str) -> String {
    fn folders(path: &str) -> Vec<&Path> {
        path.split(':').filter(|folder| !folder.is_empty()).map(Path::new).collect()
    }
    let (mut all, inherited) = (folders(path), folders(inherited));
    if let Some(start) = (0..all.len()).rfind(|&start| all[start..].starts_with(&inherited)) {
        all.drain(start..start + inherited.len());
    }
    all.iter().map(|folder| folder.to_string_lossy()).collect::<Vec<_>>().join(":")
}

impl Config {
    /// `tested` is the helper whose own tests these are, if any.
    pub(super) fn adopt_supplied_programs(&mut self, tested: Option<&str>) {
        let added = added_folders(self.search_path(), &env::var("PATH").unwrap_or_default());
        let toolbox = self.toolbox.clone();
        for name in toolbox.link_names().iter().copied().chain(ON_PATH_IN_LIT) {
            let may_replace = toolbox.helpers().contains(&name) && tested != Some(name);
            let tools_dir = self.lit.tools_dir.clone();
            let is_replaced =
                |program: &Path| may_replace && is_llvms(program, tools_dir.as_deref());
            let program = self.supplied_program(name, &added).filter(|it| !is_replaced(it));
            // A substitution that leads to LLVM's helper must lead to the built-in too.
            if program.is_none() {
                self.redirect_substitutions(name, |program| is_replaced(program.as_ref()));
            }
            self.supplied.extend(program.map(|program| (name.to_owned(), program)));
        }
        for name in self.tools.clone().keys() {
            self.redirect_substitutions(name, |_| true);
        }
    }

    /// The program that a substitution, the `added` part of PATH or the build has for `name`.
    fn supplied_program(&self, name: &str, added: &str) -> Option<PathBuf> {
        let find = |program: &str, path: &str| find_program(program, path, Path::new(""));
        let mut substitutions = self.substitutions.iter().filter(|it| !it.pattern().contains('%'));
        let substituted = substitutions.find_map(|substitution| {
            let program = substitution.program_for(name)?;
            find(program, "").filter(|_| tool_name(program) == name)
        });
        // A tool that has lost its mode on the way to the CI machine is still the one to test.
        let in_folders = |path: &str| {
            if self.toolbox.is_in_toolchain(name) {
                find_entry(name, path)
            } else {
                find(name, path)
            }
        };
        let on_path = || {
            let entry = in_folders(added)?;
            find(name, self.search_path()).filter(|_| is_runnable(&entry)).or(Some(entry))
        };
        let in_build = || in_folders(self.lit.tools_dir.as_ref()?.to_str()?);
        let is_llvm_tool = self.toolbox.link_names().contains(&name);
        substituted.or_else(on_path).or_else(|| in_build().filter(|_| is_llvm_tool))
    }

    /// Has the substitutions for the tool `name` say just that, in place of a program that is `unwanted`.
    fn redirect_substitutions(&mut self, name: &str, unwanted: impl Fn(&str) -> bool) {
        for substitution in &mut self.substitutions {
            if substitution.program_for(name).is_some_and(&unwanted) {
                substitution.call_by_name(name);
            }
        }
    }
}

/// Whether a helper is LLVM's own: a part of the build, or a compiled program that stands beside
/// a FileCheck that says it is LLVM's. Most helpers have no `--version` of their own.
fn is_llvms(program: &Path, tools_dir: Option<&Path>) -> bool {
    static FOLDERS: Mutex<BTreeMap<PathBuf, bool>> = Mutex::new(BTreeMap::new());
    let is_in_llvm_folder = || {
        let checker = program.canonicalize().ok()?.with_file_name("FileCheck");
        let mut folders = FOLDERS.lock().unwrap_or_else(PoisonError::into_inner);
        Some(*folders.entry(checker).or_insert_with_key(|checker| says_it_is_llvms(checker)))
    };
    program.parent() == tools_dir || is_compiled(program) && is_in_llvm_folder() == Some(true)
}

fn says_it_is_llvms(program: &Path) -> bool {
    let version = || Command::new(program).arg("--version").stdin(Stdio::null()).output();
    is_compiled(program)
        && version().is_ok_and(|output| memmem::find(&output.stdout, b"LLVM version").is_some())
}

fn is_compiled(program: &Path) -> bool {
    let mut start = [0; 2];
    File::open(program).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start != *b"#!"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn added_folders_are_those_around_the_inherited_ones() {
        assert_eq!(added_folders("/a:/usr/bin/:/bin:/z", "/usr/bin:/bin"), "/a:/z");
        assert_eq!(added_folders("/bin:/usr/bin:/bin", "/usr/bin:/bin"), "/bin");
        assert_eq!(added_folders("/bin:/usr/bin", "/usr/bin:/bin"), "/bin:/usr/bin");
        assert_eq!(added_folders("/a:", ""), "/a");
    }
}
