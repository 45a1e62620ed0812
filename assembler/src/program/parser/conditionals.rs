//! The stack of open `.if` directives.

#[derive(Clone, Copy)]
pub struct Branch {
    /// Whether this branch or an earlier one of its `.if` was chosen.
    pub is_decided: bool,
    pub is_skipped: bool,
    pub is_else: bool,
}

/// The branches that the current statement is inside, outermost first.
#[derive(Default)]
pub struct Conditionals(Vec<Branch>);

impl Conditionals {
    #[inline]
    pub fn is_skipping(&self) -> bool {
        self.0.last().is_some_and(|branch| branch.is_skipped)
    }

    /// Whether the innermost branch is an `.if` or `.elseif` whose chain has been decided.
    pub fn is_in_decided_if(&self) -> bool {
        self.0.last().is_some_and(|branch| branch.is_decided && !branch.is_else)
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn open(&mut self, branch: Branch) {
        self.0.push(branch);
    }

    pub fn close(&mut self) -> Option<Branch> {
        self.0.pop()
    }

    /// Closes the innermost branch for an `.else` or `.elseif`, if one may follow it.
    pub fn close_unless_else(&mut self) -> Option<Branch> {
        self.0.pop_if(|branch| !branch.is_else)
    }

    pub fn unwind_to(&mut self, depth: usize) {
        self.0.truncate(depth);
    }
}
