//! Scripts of a suite whose lit configuration asks for bash.

use std::sync::LazyLock;

use regex::Regex;

use crate::builtins::Toolbox;
use crate::syntax::{self, Command, List};

/// Whether a line might mean something else to the internal shell. Most do not, and
/// keep its speed and its reports.
pub fn is_needed(line: &str, toolbox: &dyn Toolbox) -> bool {
    let is_plain = |command: &Command| {
        let mut operators = command.redirects.iter().map(|redirect| &*redirect.operator);
        (toolbox.is_in_toolchain(command.tool())
            || ["count", "grep", "sed"].contains(&command.tool()))
            && operators.all(|operator| ["<", ">", ">>", "2>", "2>>", "2>&"].contains(&operator))
    };
    line.contains(['$', '`', '(', '{', ';', '#', '\\', '~'])
        || !syntax::parse(line).is_ok_and(|list| list.commands().all(is_plain))
}

/// The whole script as one command, since its lines share bash's variables.
pub fn script<'a>(lines: impl Iterator<Item = &'a str>, pipefail: bool) -> List {
    let lines = lines.map(str::trim).filter(|line| !line.is_empty());
    let groups: Vec<_> = lines.map(|line| format!("{{ {}\n}}", for_bash(line))).collect();
    let switch = if pipefail { "-o" } else { "+o" };
    Command::new(["bash", switch, "pipefail", "-c", &groups.join(" && ")]).into()
}

/// `%{readfile:...}` must wait for the lines before it, so bash reads the file.
fn for_bash(line: &str) -> String {
    static READ_FILE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"%\{readfile:([^}]*)\}").expect("it is valid"));

    let mut command = READ_FILE.replace_all(line, "$$(cat '$1')").into_owned();
    for found in READ_FILE.captures_iter(line) {
        command += &format!(" && test -e '{}'", &found[1]);
    }
    syntax::unshield(&command)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtins::NoTools;

    #[test]
    fn only_plain_pipelines_of_known_tools_do_without_bash() {
        assert!(!is_needed("not grep a a.s 2>&1 | count 0", &NoTools));
        for line in ["sed $A", "A=1 sed", "sed >&2", "cat -n a", "sed |& grep a"] {
            assert!(is_needed(line, &NoTools), "{line}");
        }
    }
}
