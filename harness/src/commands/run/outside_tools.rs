//! Keeps track of the outside LLVM tools that ran, for the report's header.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use amdlit_lit::config::Config;
use amdlit_lit::scratch::Scratch;
use amdlit_lit::script::Script;
use amdlit_lit::shell::Shell;
use amdlit_lit::syntax::{Command, List};
use amdlit_reports::Tool;
use rayon::prelude::*;

use crate::tools::{default_config, is_llvm_tool};

/// How long a program may take to tell its version. A user's own may never do so.
const VERSION_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct OutsideTools(Mutex<BTreeSet<(String, PathBuf)>>);

impl OutsideTools {
    pub fn note(&self, script: &Script, config: &Config) {
        for command in script.commands() {
            let is_notable =
                is_llvm_tool(command.tool()) || config.tools.contains_key(command.program());
            if is_notable && config.builtin(command).is_none() {
                let tool =
                    config.locate(command.program()).map(|path| (command.tool().to_owned(), path));
                self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(tool);
            }
        }
    }

    pub fn describe(self, scratch: &Arc<Scratch>) -> Vec<Tool> {
        let tools = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        let describe = |(name, path): (String, PathBuf)| Tool {
            version: version(&name, &path, scratch),
            path: path.display().to_string(),
            name,
        };
        tools.into_par_iter().map(describe).collect()
    }
}

fn version(name: &str, path: &Path, scratch: &Arc<Scratch>) -> Option<String> {
    let mut config = default_config();
    config.tools.insert(name.to_owned(), path.to_owned());
    let mut shell = Shell::without_test(Arc::new(config), Arc::new(scratch.work_dir()));
    let command = List::from(Command::new([name, "--version"]));
    let execution = shell.run_until(&command, Some(Instant::now() + VERSION_TIMEOUT));
    let text = String::from_utf8_lossy(execution.output());
    let line = text.lines().find(|line| line.contains(|c: char| c.is_ascii_digit()));
    line.filter(|_| execution.passed()).map(|line| line.trim().chars().take(100).collect())
}
