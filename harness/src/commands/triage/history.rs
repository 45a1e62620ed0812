//! Asks git how old a line is.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use amdlit_reports::triage::Commit;

/// The commit that last changed `line`. `None` without git, a repository or such a commit.
pub fn last_commit(path: &Path, line: usize) -> Option<Commit> {
    let git = |args: &[&OsStr]| {
        let mut command = Command::new("git");
        let output = command.current_dir(path.parent()?).args(args).stdin(Stdio::null()).output();
        Some(String::from_utf8_lossy(&output.ok()?.stdout).into_owned())
    };
    let range = format!("-L{line},{line}");
    let options = ["-c", "blame.showRoot=false", "blame", "--porcelain", "-w", &range, "--"];
    let blame = git(&[&options.map(OsStr::new)[..], &[path.file_name()?]].concat())?;
    // A shallow clone blames its oldest commit for all that came before.
    if blame.lines().any(|line| line == "boundary")
        && git(&["rev-parse", "--is-shallow-repository"].map(OsStr::new))?.trim() == "true"
    {
        return None;
    }
    parse(&blame, SystemTime::now())
}

fn parse(blame: &str, now: SystemTime) -> Option<Commit> {
    const DAY: u64 = 24 * 60 * 60;
    // A line that is not committed yet has a hash of zeros.
    let hash = blame.split(' ').next().filter(|hash| hash.contains(|digit| digit != '0'))?;
    let seconds = blame.lines().find_map(|line| line.strip_prefix("author-time ")?.parse().ok())?;
    let written = SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds))?;
    let age = now.duration_since(written).unwrap_or_default();
    Some(Commit { hash: hash.into(), age_days: age.as_secs() / DAY })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_age_of_a_committed_line() {
        let now = SystemTime::UNIX_EPOCH + Duration::from_secs(400_000);
        let commit = parse("0a1b 3 3 1\nauthor A\nauthor-time 100000\n", now).unwrap();
        assert_eq!((commit.hash.as_str(), commit.age_days), ("0a1b", 3));
        assert!(parse("0000 3 3 1\nauthor-time 100000\n", now).is_none());
        assert!(parse("", now).is_none());
    }
}
