//! Parses LLVM's dialect of POSIX extended regexes. Errors carry LLVM's wording.

use regex_automata::util::look::Look;

use super::bracket::parse_members;
use super::byte_set::ByteSet;
use crate::cursor::Cursor;
use crate::release::{Change, Release};

const MAX_COUNT: u32 = 255;
const MAX_DEPTH: usize = 100;

const TOO_DEEP: &str = "groups nest deeper than the limit of 100";
const UNBALANCED: &str = "parentheses not balanced";
const BAD_OPERAND: &str = "repetition-operator operand invalid";
const BAD_BACKREFERENCE: &str = "invalid backreference number";
const BAD_COUNT: &str = "invalid repetition count(s)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub min: usize,
    pub max: usize,
}

impl Repeat {
    pub const ONCE: Self = Self { min: 1, max: 1 };
    pub const UNBOUNDED: usize = usize::MAX;
}

/// The options that decide what a regex means.
#[derive(Clone, Copy, Default)]
pub(crate) struct Dialect {
    pub release: Release,
    pub ignore_case: bool,
}

impl Dialect {
    /// How many groups, from the first, a backreference can name.
    pub fn referable_groups(self) -> usize {
        if self.release.has(Change::TwentyBackreferences) { 20 } else { 9 }
    }
}

pub(crate) enum Atom {
    Byte(ByteSet),
    Anchor(Look),
    /// Groups are numbered from 0, in the order of their opening parentheses.
    Group(usize, Vec<Branch>),
    Backreference(usize),
}

pub(crate) type Branch = Vec<(Atom, Repeat)>;

/// Returns the regex's alternatives and the number of its groups.
pub(super) fn parse(text: &[u8], dialect: Dialect) -> Result<(Vec<Branch>, usize), &'static str> {
    let mut parser =
        Parser { cursor: Cursor::new(text), dialect, group_count: 0, open_groups: Vec::new() };
    Ok((parser.alternatives()?, parser.group_count))
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    dialect: Dialect,
    group_count: usize,
    open_groups: Vec<usize>,
}

impl Parser<'_> {
    fn alternatives(&mut self) -> Result<Vec<Branch>, &'static str> {
        let mut branches = vec![self.branch()?];
        while self.cursor.eat("|") {
            branches.push(self.branch()?);
        }
        Ok(branches)
    }

    fn branch(&mut self) -> Result<Branch, &'static str> {
        let mut branch = Branch::new();
        while let Some(next) = self.cursor.peek() {
            if next == b'|' || next == b')' && !self.open_groups.is_empty() {
                break;
            }
            let atom = self.atom(next)?;
            if next == b'^' && self.sees_repeat() {
                return Err(BAD_OPERAND);
            }
            let repeat = self.repeat()?;
            if repeat.max > 0 {
                branch.push((atom, repeat));
            }
        }
        if branch.is_empty() { Err("empty (sub)expression") } else { Ok(branch) }
    }

    fn atom(&mut self, first: u8) -> Result<Atom, &'static str> {
        if self.sees_repeat() {
            return Err(BAD_OPERAND);
        }
        self.cursor.next();
        let newline = ByteSet::of(b'\n');
        Ok(match first {
            b'(' => self.group()?,
            b')' => return Err(UNBALANCED),
            b'^' => Atom::Anchor(Look::StartLF),
            b'$' => Atom::Anchor(Look::EndLF),
            b'.' => Atom::Byte(!newline),
            b'[' if self.cursor.eat("[:<:]]") => Atom::Anchor(Look::WordStartAscii),
            b'[' if self.cursor.eat("[:>:]]") => Atom::Anchor(Look::WordEndAscii),
            b'[' => {
                let is_negated = self.cursor.eat("^");
                let members = parse_members(&mut self.cursor)?;
                let members = self.with_case(members);
                Atom::Byte(if is_negated { !(members | newline) } else { members })
            }
            b'\\' => match self.cursor.next().ok_or("trailing backslash (\\)")? {
                digit @ b'1'..=b'9' => self.backreference(usize::from(digit - b'1'))?,
                b'g' if self.dialect.release.has(Change::TwentyBackreferences) => {
                    self.braced_backreference()?
                }
                byte => Atom::Byte(self.with_case(ByteSet::of(byte))),
            },
            byte => Atom::Byte(self.with_case(ByteSet::of(byte))),
        })
    }

    fn with_case(&self, set: ByteSet) -> ByteSet {
        if self.dialect.ignore_case { set.in_both_cases() } else { set }
    }

    fn group(&mut self) -> Result<Atom, &'static str> {
        if self.open_groups.len() == MAX_DEPTH {
            return Err(TOO_DEEP);
        }
        let number = self.group_count;
        self.group_count += 1;
        self.open_groups.push(number);
        let branches = match self.cursor.peek().ok_or(UNBALANCED)? {
            b')' => vec![Branch::new()],
            _ => self.alternatives()?,
        };
        self.open_groups.pop();
        self.cursor.eat(")").then_some(Atom::Group(number, branches)).ok_or(UNBALANCED)
    }

    /// Parses the `{N}` after `\g`.
    fn braced_backreference(&mut self) -> Result<Atom, &'static str> {
        if !self.cursor.eat("{") {
            return Err(BAD_OPERAND);
        }
        let digits = self.cursor.take_while(|byte| byte.is_ascii_digit());
        if !self.cursor.eat("}") {
            return Err(BAD_OPERAND);
        }
        let group =
            Cursor::new(digits).number().and_then(|number| (number as usize).checked_sub(1));
        self.backreference(
            group
                .filter(|&group| group < self.dialect.referable_groups())
                .ok_or(BAD_BACKREFERENCE)?,
        )
    }

    fn backreference(&self, group: usize) -> Result<Atom, &'static str> {
        if group >= self.group_count || self.open_groups.contains(&group) {
            return Err(BAD_BACKREFERENCE);
        }
        Ok(Atom::Backreference(group))
    }

    fn sees_repeat(&self) -> bool {
        matches!(self.cursor.rest, [b'*' | b'+' | b'?', ..] | [b'{', b'0'..=b'9', ..])
    }

    fn repeat(&mut self) -> Result<Repeat, &'static str> {
        let (min, max) = match self.sees_repeat().then(|| self.cursor.next()).flatten() {
            None => (1, 1),
            Some(b'*') => (0, Repeat::UNBOUNDED),
            Some(b'+') => (1, Repeat::UNBOUNDED),
            Some(b'?') => (0, 1),
            Some(_) => self.bounds()?,
        };
        Ok(Repeat { min, max })
    }

    fn bounds(&mut self) -> Result<(usize, usize), &'static str> {
        let min = self.count()?;
        let max = match (self.cursor.eat(","), self.cursor.peek()) {
            (true, Some(b'0'..=b'9')) => self.count()?,
            (true, _) => Repeat::UNBOUNDED,
            (false, _) => min,
        };
        if min <= max && self.cursor.eat("}") {
            Ok((min, max))
        } else if min > max || self.cursor.rest.contains(&b'}') {
            Err(BAD_COUNT)
        } else {
            Err("braces not balanced")
        }
    }

    fn count(&mut self) -> Result<usize, &'static str> {
        let count = self.cursor.number().filter(|&count| count <= MAX_COUNT);
        count.map(|count| count as usize).ok_or(BAD_COUNT)
    }
}
