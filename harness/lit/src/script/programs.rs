//! Which files a program may write, as far as its name and arguments tell.

use crate::builtins::Writes;
use crate::config::Config;
use crate::syntax::Command;

/// Programs that write nothing but their output streams.
const FILTERS: &str = ": base64 basename cat cmp comm cut diff dirname echo egrep env expr false fgrep fold \
    grep head hexdump ls md5sum nl od paste printf pwd rev seq sha1sum sha256sum strings tac tail \
    test tr true wc";

pub fn writes(command: &Command, config: &Config) -> Writes {
    let (tool, args) = (command.tool(), || command.words[1..].iter().map(|word| &*word.text));
    let only_reads = match config.toolbox.writes(tool) {
        Writes::Anything => match tool {
            "sort" => return Writes::Output,
            "awk" | "gawk" | "mawk" => args().all(is_reading_awk_argument),
            "sed" => config.builtin(command).is_some() || args().all(is_reading_sed_argument),
            // A second operand would be the output.
            "uniq" | "xxd" => args().filter(|arg| !arg.starts_with('-') || *arg == "-").count() < 2,
            _ => FILTERS.split(' ').any(|filter| filter == tool),
        },
        known => return known,
    };
    if only_reads { Writes::Nothing } else { Writes::Anything }
}

/// awk writes a file or runs a command only through `>`, `|` and `system`, or code from elsewhere.
fn is_reading_awk_argument(arg: &str) -> bool {
    let is_plain_option = !arg.starts_with('-') || arg.starts_with("-F") || arg.starts_with("-v");
    let after_print = arg.split_once("print").map_or("", |(_, rest)| rest);
    is_plain_option
        && !after_print.contains('>')
        && !arg.replace("||", "").contains(['|', '@'])
        && !arg.contains("system")
}

/// sed writes with `-i` and `w`, and runs commands with `e`.
fn is_reading_sed_argument(arg: &str) -> bool {
    if arg.starts_with('-') {
        return ["-n", "-e", "-E", "-r", "-ne", "-nE"].contains(&arg);
    }
    let is_one_substitution = arg.strip_prefix("s/").is_some_and(|rest| {
        let unescaped = rest.replace(r"\\", "").replace(r"\/", "");
        let parts: Vec<_> = unescaped.split('/').collect();
        matches!(parts[..], [_, _, flags] if flags.chars().all(|flag| "gip".contains(flag)))
    });
    is_one_substitution || !arg.contains(['w', 'W', 'e'])
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::builtins::NoTools;
    use crate::syntax::parse;

    fn only_reads(line: &str) -> bool {
        let list = parse(line).unwrap();
        writes(list.commands().next().unwrap(), &Config::new(Arc::new(NoTools))) == Writes::Nothing
    }

    #[test]
    fn awk_and_sed_only_read_unless_their_scripts_say_more() {
        for line in ["awk -F: 'NR > 1 || $2 { print $1 }'", r"sed -E 's/(we)\//\1/g'", "uniq -c a"]
        {
            assert!(only_reads(line), "{line}");
        }
        for line in [
            "awk '{ print > \"a\" }'",
            "awk '{ system(\"a\") }'",
            "awk -f script",
            "sed -i s/a/b/ a",
            "sed 's/a/b/w a'",
            "sed 1e",
            "uniq a b",
        ] {
            assert!(!only_reads(line), "{line}");
        }
    }
}
