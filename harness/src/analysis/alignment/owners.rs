//! Decides, from a test's layout alone, which statement each check is about.

use amdlit_filecheck::{Check, Kind};

use crate::analysis::expectation::Expectation;
use crate::analysis::statements::{Role, Statements};

/// The statements on either side of a check, and whether each is in the check's paragraph.
struct Neighbours {
    above: Option<usize>,
    below: Option<usize>,
    touches: (bool, bool),
}

/// For each check, the index of its statement.
///
/// `[[@LINE-n]]` names it. Otherwise it is the neighbour in the check's paragraph. If there are
/// two, the file's habit decides: whether most of its checks come before or after their statements.
pub fn owners(
    statements: &Statements,
    checks: &[Check],
    expectations: &[Expectation],
) -> Vec<Option<usize>> {
    let neighbours: Vec<_> =
        checks.iter().map(|check| neighbours(statements, check.line)).collect();
    // A check that names its statement may stand anywhere, and so says nothing of the layout.
    let unnamed = neighbours.iter().zip(expectations).filter(|(_, it)| it.line().is_none());
    let mut unnamed = unnamed.map(|(around, _)| around);
    let count = |touches| unnamed.clone().filter(|around| around.touches == touches).count();
    let checks_come_first = match (count((true, false)), count((false, true))) {
        (0, 0) => unnamed.next().is_some_and(|first| first.above.is_none()),
        (following, leading) => leading > following,
    };

    let mut owners: Vec<Option<usize>> = Vec::with_capacity(checks.len());
    let mut last_named = None;
    for ((check, expectation), around) in checks.iter().zip(expectations).zip(&neighbours) {
        let beside = around.above.filter(|&above| statements[above].line == check.line);
        let nearest = match around.touches {
            (true, false) => around.above,
            (false, true) => around.below,
            _ if checks_come_first => around.below.or(around.above),
            _ => around.above.or(around.below),
        };
        // The echoed statement and the caret are checked on the lines after a diagnostic.
        let continued = last_named.filter(|&(line, _)| {
            line + 1 == check.line && matches!(check.kind, Kind::Next | Kind::Same)
        });
        let named = expectation
            .line()
            .and_then(|line| statements.at_line(line))
            .or(continued.map(|(_, owner)| owner));
        last_named = named.map(|owner| (check.line, owner));
        owners.push(named.or(beside).or(nearest));
    }
    pair_blocks(statements, checks, expectations, &mut owners);
    owners
}

fn neighbours(statements: &Statements, line: usize) -> Neighbours {
    let next = statements.count_through(line);
    let (above, below) = (next.checked_sub(1), (next < statements.len()).then_some(next));
    let touches = (
        above.is_some_and(|above| !statements.has_blank_between(statements[above].line, line)),
        below.is_some_and(|below| !statements.has_blank_between(line, statements[below].line)),
    );
    Neighbours { above, below, touches }
}

/// Pairs each block of checks, one by one, with a block of as many instructions.
fn pair_blocks(
    statements: &Statements,
    checks: &[Check],
    expectations: &[Expectation],
    owners: &mut [Option<usize>],
) {
    let mut end = 0;
    for block in owners.chunk_by_mut(|a, b| a == b) {
        let own = end..end + block.len();
        end = own.end;
        let lists_instruction = |index: usize| {
            matches!(checks[index].kind, Kind::Plain | Kind::Next)
                && expectations[index].listing().is_some()
        };
        let owner = block[0].filter(|_| own.len() > 1 && own.clone().all(lists_instruction));
        let first = owner.and_then(|owner| block_for(statements, &checks[own], owner));
        if let Some(first) = first {
            for (owner, statement) in block.iter_mut().zip(first..) {
                *owner = Some(statement);
            }
        }
    }
}

/// The first of exactly as many instructions in a row as `checks`, which are beside `owner`.
fn block_for(statements: &Statements, checks: &[Check], owner: usize) -> Option<usize> {
    let first = if checks[0].line < statements[owner].line {
        owner
    } else {
        (owner + 1).checked_sub(checks.len())?
    };
    let end = first + checks.len();
    let follows = |index: usize| {
        let pair = index.checked_sub(1).and_then(|before| statements.get(before..=index));
        pair.is_some_and(|pair| {
            pair[0].line + 1 == pair[1].line && pair.iter().all(|s| s.role != Role::Directive)
        })
    };
    let is_block = (first + 1..end).all(follows) && !follows(first) && !follows(end);
    is_block.then_some(first)
}

#[cfg(test)]
mod tests {
    use amdlit_filecheck::{CheckFile, Checks, Options};

    use super::*;

    /// The line of each check's statement.
    fn owner_lines(source: &str) -> Vec<usize> {
        let (file, options) =
            (CheckFile::new(source.as_bytes()), Options::parse(&["t"], None).unwrap());
        let checks = Checks::parse(&file, &options).unwrap();
        let statements = Statements::parse(source.as_bytes());
        owners(&statements, checks.as_slice(), &Expectation::of_all(&checks))
            .into_iter()
            .map(|owner| statements[owner.unwrap()].line)
            .collect()
    }

    #[test]
    fn checks_follow_or_lead_their_statements() {
        assert_eq!(owner_lines("a\n// CHECK: x\nb\n// CHECK: y\n"), [1, 3]);
        assert_eq!(owner_lines("// CHECK: x\na\n// CHECK: y\nb\n"), [2, 4]);
        assert_eq!(owner_lines("a\n// CHECK: x\n\n// CHECK: y\nb\nc // CHECK: z\n"), [1, 5, 6]);
    }

    #[test]
    fn a_line_expression_decides() {
        assert_eq!(
            owner_lines("a\nb\n// CHECK: :[[@LINE-2]]:1: error\n// CHECK-NEXT: a\n"),
            [1, 1]
        );
    }

    #[test]
    fn blocks_pair_in_order() {
        assert_eq!(owner_lines("a\nb\n// CHECK: x\n// CHECK-NEXT: y\n"), [1, 2]);
    }
}
