//! Alternations and repeated groups, as lazy DFAs that report every end of a match.

use regex_automata::MatchKind;
use regex_automata::hybrid::dfa::DFA;
use regex_automata::nfa::thompson::{self, WhichCaptures};
use regex_syntax::hir::{self, Class, ClassBytes, ClassBytesRange, Hir, Repetition};

use super::FlattenError;
use super::byte_set::ByteSet;
use super::syntax::{Atom, Branch, Repeat};

const MAX_SIZE: usize = 10 << 20;
const TOO_BIG: FlattenError = FlattenError::Invalid("its automaton is over the limit of 10 MiB");

pub(crate) struct Automaton {
    pub dfa: DFA,
    /// Every byte that a match can hold.
    pub alphabet: ByteSet,
    /// Every byte that can be next where a match starts.
    pub first_bytes: ByteSet,
}

impl Automaton {
    pub(super) fn new(branches: &[Branch], repeat: Repeat) -> Result<Self, FlattenError> {
        let mut alphabet = ByteSet::default();
        let hir = repeated(translate(branches, &mut alphabet)?, repeat);
        let config = (thompson::Config::new().utf8(false))
            .which_captures(WhichCaptures::None)
            .nfa_size_limit(Some(MAX_SIZE));
        let nfa = thompson::Compiler::new()
            .configure(config)
            .build_from_hir(&hir)
            .map_err(|_| TOO_BIG)?;
        let config = DFA::config().match_kind(MatchKind::All).skip_cache_capacity_check(true);
        let dfa = DFA::builder().configure(config).build_from_nfa(nfa).map_err(|_| TOO_BIG)?;
        let first_bytes = if repeat.min == 0 { ByteSet::ALL } else { first_bytes(branches) };
        Ok(Self { dfa, alphabet, first_bytes })
    }
}

fn translate(branches: &[Branch], alphabet: &mut ByteSet) -> Result<Hir, FlattenError> {
    let mut translate_term = |(atom, repeat): &(Atom, Repeat)| {
        let atom = match atom {
            Atom::Byte(set) => {
                *alphabet = *alphabet | *set;
                let ranges = set.iter().map(|byte| ClassBytesRange::new(byte, byte));
                Hir::class(Class::Bytes(ClassBytes::new(ranges)))
            }
            Atom::Anchor(look) => Hir::look(
                hir::Look::from_repr(look.as_repr()).expect("both crates number anchors alike"),
            ),
            Atom::Group(_, branches) => translate(branches, alphabet)?,
            Atom::Backreference(_) => return Err(FlattenError::NestedBackreference),
        };
        Ok(repeated(atom, *repeat))
    };
    let branches = branches.iter().map(|branch| {
        branch.iter().map(&mut translate_term).collect::<Result<_, _>>().map(Hir::concat)
    });
    branches.collect::<Result<_, _>>().map(Hir::alternation)
}

fn repeated(hir: Hir, Repeat { min, max }: Repeat) -> Hir {
    let max = (max != Repeat::UNBOUNDED).then_some(max as u32);
    Hir::repetition(Repetition { min: min as u32, max, greedy: true, sub: Box::new(hir) })
}

fn first_bytes(branches: &[Branch]) -> ByteSet {
    let of_branch = |branch: &Branch| match branch.first() {
        Some((Atom::Byte(set), repeat)) if repeat.min > 0 => *set,
        Some((Atom::Group(_, branches), repeat)) if repeat.min > 0 => first_bytes(branches),
        _ => ByteSet::ALL,
    };
    branches.iter().fold(ByteSet::default(), |all, branch| all | of_branch(branch))
}
