//! The changes to a file, in the form that `patch` reads.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, Hunk, InternedInput, Token};

/// How many unchanged lines stand on each side of a change.
const CONTEXT: u32 = 3;

/// A unified diff of a test's text.
pub fn diff(path: &str, old: &[u8], new: &[u8]) -> String {
    let (old, new) = (String::from_utf8_lossy(old), String::from_utf8_lossy(new));
    let input = InternedInput::new(&*old, &*new);
    // The quadratic time of `similar` shows when thousands of checks change.
    let changes: Vec<_> = Diff::compute(Algorithm::Myers, &input).hunks().collect();
    let mut text =
        if changes.is_empty() { String::new() } else { format!("--- {path}\n+++ {path}\n") };
    for hunk in changes.chunk_by(|one, next| next.before.start - one.before.end <= 2 * CONTEXT) {
        write_hunk(hunk, &input, &mut text);
    }
    text
}

fn write_hunk(changes: &[Hunk], input: &InternedInput<&str>, text: &mut String) {
    let (first, last) = (&changes[0], &changes[changes.len() - 1]);
    let lead = first.before.start.min(CONTEXT);
    let trail = (input.before.len() as u32 - last.before.end).min(CONTEXT);
    let old = first.before.start - lead..last.before.end + trail;
    let new = first.after.start - lead..last.after.end + trail;
    *text += &format!("@@ -{} +{} @@\n", place(&old), place(&new));

    let mut write = |sign: char, side: &[Token], lines: Range<u32>| {
        for &token in &side[lines.start as usize..lines.end as usize] {
            let line = input.interner[token];
            text.push(sign);
            *text += line;
            if !line.ends_with('\n') {
                *text += "\n\\ No newline at end of file\n";
            }
        }
    };
    let mut written = old.start;
    for Hunk { before, after } in changes {
        write(' ', &input.before, written..before.start);
        write('-', &input.before, before.clone());
        write('+', &input.after, after.clone());
        written = before.end;
    }
    write(' ', &input.before, written..old.end);
}

fn place(lines: &Range<u32>) -> String {
    match lines.len() {
        // An empty range is named by the line before it.
        0 => format!("{},0", lines.start),
        1 => lines.end.to_string(),
        count => format!("{},{count}", lines.start + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_what_gnu_diff_writes() {
        let old = b"1\n2\n3\n4\n5\n6\n7\n8\n9";
        let new = b"one\n2\n3\n4\n5\n6\n7\n8\n9\n";
        let expected = "--- t\n+++ t\n@@ -1,4 +1,4 @@\n-1\n+one\n 2\n 3\n 4\n\
            @@ -6,4 +6,4 @@\n 6\n 7\n 8\n-9\n\\ No newline at end of file\n+9\n";
        assert_eq!(diff("t", old, new), expected);
        assert_eq!(diff("t", b"", b"a\r\n"), "--- t\n+++ t\n@@ -0,0 +1 @@\n+a\r\n");
        assert_eq!(diff("t", old, old), "");
    }
}
