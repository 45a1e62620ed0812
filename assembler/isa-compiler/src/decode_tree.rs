//! A decision tree from an encoding's first eight bytes to the few forms that it can be.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::table::Table;

/// A branch goes on at `start + bits(shift, width)`. A leaf, whose width is 0, lists `count` forms.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub shift: u32,
    pub width: u32,
    pub start: usize,
    pub count: usize,
}

/// Node `n` is the root for generation `n`.
pub struct DecodeTree {
    pub nodes: Vec<Node>,
    pub leaf_forms: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Pattern {
    form: usize,
    mask: u64,
    bits: u64,
}

impl DecodeTree {
    const MAX_WIDTH: u32 = 8;
    const SMALL_LEAF: usize = 1;

    pub fn build(table: &Table, generations: usize) -> Self {
        let mut tree = Self { nodes: vec![Node::default(); generations], leaf_forms: Vec::new() };
        let mut forms: Vec<_> = table
            .forms
            .iter()
            .enumerate()
            .filter(|(_, (form, _))| table.is_decoded(form))
            .collect();
        forms.sort_by_key(|(_, (form, _))| Reverse(table.priority(form)));
        for generation in 0..generations {
            let present =
                forms.iter().filter(|(_, (_, generations))| *generations >> generation & 1 == 1);
            let patterns: Vec<_> = present
                .map(|&(index, (form, _))| Pattern {
                    form: index,
                    mask: table.shapes[form.shape].mask as u64,
                    bits: form.bits as u64,
                })
                .collect();
            tree.nodes[generation] = tree.node(&patterns);
        }
        tree
    }

    fn node(&mut self, patterns: &[Pattern]) -> Node {
        let Some((shift, width)) =
            best_split(patterns).filter(|_| patterns.len() > Self::SMALL_LEAF)
        else {
            let start = self.leaf_forms.len();
            self.leaf_forms.extend(patterns.iter().map(|pattern| pattern.form));
            return Node { start, count: patterns.len(), ..Node::default() };
        };
        let start = self.nodes.len();
        self.nodes.resize(start + (1 << width), Node::default());
        for value in 0..1 << width {
            let chosen = patterns.iter().filter(|pattern| pattern.field(shift, width) == value);
            self.nodes[start + value] = self.node(&chosen.copied().collect::<Vec<_>>());
        }
        Node { shift, width, start, count: 0 }
    }
}

impl Pattern {
    fn field(self, shift: u32, width: u32) -> usize {
        (self.bits >> shift) as usize & ((1 << width) - 1)
    }
}

/// The run of bits, fixed in every pattern, that tells most of them apart.
fn best_split(patterns: &[Pattern]) -> Option<(u32, u32)> {
    let first = patterns.first()?;
    let fixed = patterns.iter().fold(u64::MAX, |all, pattern| all & pattern.mask);
    let differing =
        patterns.iter().fold(0, |any, pattern| any | (pattern.bits ^ first.bits)) & fixed;
    let runs = (0..64).filter(|shift| differing >> shift & 1 == 1);
    let runs =
        runs.map(|shift| (shift, (differing >> shift).trailing_ones().min(DecodeTree::MAX_WIDTH)));
    runs.max_by_key(|&(shift, width)| {
        patterns.iter().map(|pattern| pattern.field(shift, width)).collect::<HashSet<_>>().len()
    })
}
