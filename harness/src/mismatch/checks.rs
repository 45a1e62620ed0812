//! Holds one call of FileCheck against the output that it read.

use amdlit_filecheck::{CheckFile, Checks, Kind, Options};
use bstr::ByteSlice;

use super::{
    align::align,
    blame::{Blame, Checked},
    pairing::Pairing,
};

/// Blames every check of `file` that `options` enable and that does not hold.
/// `None` if FileCheck would refuse the file.
pub fn blame_checks(
    blame: &mut Blame,
    pairing: &Pairing,
    file: &CheckFile,
    options: &Options,
) -> Option<()> {
    let parsed = Checks::parse(file, options).ok()?;
    let (checks, text) = (parsed.as_slice(), pairing.output.text);
    let owners = pairing.statements.owners(checks);
    let mut matcher = parsed.matcher();
    let matches = align(checks, &owners, pairing, &mut matcher);
    blame.failed_checks(&Checked {
        checks,
        owners: &owners,
        matches: &matches,
        matcher: &matcher,
    });

    let implicit: String = options
        .implicit_check_not
        .iter()
        .map(|pattern| format!("CHECK-NOT:{pattern}\n"))
        .collect();
    let implicit_file = CheckFile::new(implicit.into_bytes());
    let implicit_options = Options {
        check_prefixes: vec!["CHECK".into()],
        comment_prefixes: vec!["COM".into()],
        implicit_check_not: Vec::new(),
        ..options.clone()
    };
    let implicit = Checks::parse(&implicit_file, &implicit_options).ok();
    let mut implicit = implicit
        .as_ref()
        .map(|checks| (checks.as_slice(), checks.matcher()));

    let (mut first, mut start) = (0, 0);
    let end = text.len()..text.len();
    let matched = matches
        .iter()
        .enumerate()
        .filter_map(|(index, found)| Some((index, found.as_ref()?)));
    for (index, found) in matched.chain([(checks.len(), &end)]) {
        let gap = start..found.start.max(start);
        // Beside a check that failed, the reach of a `-NOT` is unknown.
        if checks[first..index]
            .iter()
            .all(|check| check.kind == Kind::Not)
        {
            for not in first..index {
                if let Some(found) = matcher.find(not, &text[gap.clone()]) {
                    blame.forbidden(
                        gap.start + found.start,
                        checks[not].pattern,
                        Some(checks[not].line),
                    );
                }
            }
        }
        if let Some((patterns, matcher)) = &mut implicit {
            for (not, pattern) in patterns.iter().enumerate() {
                let mut from = gap.start;
                while let Some(found) = text
                    .get(from..gap.end)
                    .and_then(|rest| matcher.find(not, rest))
                {
                    blame.forbidden(from + found.start, pattern.pattern, None);
                    from += found.start
                        + 1
                        + text[from + found.start..]
                            .find_byte(b'\n')
                            .unwrap_or(text.len());
                }
            }
        }
        (first, start) = (index + 1, start.max(found.end));
    }
    Some(())
}
