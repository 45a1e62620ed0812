//! Asks git how old a line is.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use amdlit_reports::triage::Commit;

/// The commit that last changed `line`. `None` without git, a repository or such a commit.
pub fn last_commit(path: &Path, line: usize) -> Option<Commit> {
    let blame = Command::new("git")
        .current_dir(path.parent()?)
        .args(["blame", "--porcelain", "-w", &format!("-L{line},{line}"), "--"])
        .arg(path.file_name()?)
        .stdin(Stdio::null())
        .output()
        .ok()?;
    parse(&String::from_utf8_lossy(&blame.stdout), SystemTime::now())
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
