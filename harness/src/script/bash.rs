//! Scripts of a suite whose lit configuration asks for bash.

use crate::shell::{self, Command, List};
use crate::tools::is_llvm_tool;

/// Whether a line might mean something else to the internal shell. Most do not, and
/// keep its speed and its reports.
pub fn is_needed(line: &str) -> bool {
    let is_plain = |command: &Command| {
        let mut operators = command.redirects.iter().map(|redirect| &*redirect.operator);
        (is_llvm_tool(command.tool()) || ["count", "grep", "sed"].contains(&command.tool()))
            && operators.all(|operator| ["<", ">", ">>", "2>", "2>>", "2>&"].contains(&operator))
    };
    line.contains(['$', '`', '(', '{', ';', '#', '\\', '~'])
        || !shell::parse(line).is_ok_and(|list| list.commands().all(is_plain))
}

/// The whole script as one command, since its lines share bash's variables.
pub fn script<'a>(lines: impl Iterator<Item = &'a str>) -> List {
    let lines = lines.map(str::trim).filter(|line| !line.is_empty());
    let groups: Vec<_> = lines.map(|line| format!("{{ {}\n}}", shell::unshield(line))).collect();
    Command::new(["bash", "-o", "pipefail", "-c", &groups.join(" && ")]).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_pipelines_of_llvm_tools_do_without_bash() {
        assert!(!is_needed("not llvm-mc a.s 2>&1 | FileCheck a.s"));
        for line in ["llvm-mc $A", "A=1 llvm-mc", "llvm-mc >&2", "cat -n a", "llvm-mc |& grep a"] {
            assert!(is_needed(line), "{line}");
        }
    }
}
