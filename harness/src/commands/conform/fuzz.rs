//! Puts random cases to the tool, round by round, until a budget is spent.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::Result;
use fastrand::Rng;

use super::args::Args;
use super::outcome::Outcome;
use super::session::Session;
use crate::analysis::cases::{self, Case};
use crate::commands::case_args::CaseArgs;

/// Against the clock, the first round is small, in case the tool is slow.
const ROUND: RangeInclusive<usize> = 100..=20_000;

#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    Cases(usize),
}

impl Budget {
    pub fn of_each_mode(args: &Args, modes: usize) -> Option<Self> {
        let modes = modes.max(1);
        // Modes that run side by side spend the same seconds.
        let share = rayon::current_num_threads().min(modes) as f64 / modes as f64;
        let time = args.fuzz.map(|time| Self::Time(time.mul_f64(share)));
        time.or(args.fuzz_cases.map(|count| Self::Cases(count.div_ceil(modes))))
    }

    /// The size of the next round, if there is one.
    fn round(self, done: usize, elapsed: Duration) -> Option<usize> {
        match self {
            Self::Time(time) => {
                let fitting = done as f64 * time.checked_sub(elapsed)?.div_duration_f64(elapsed);
                Some((fitting as usize).clamp(*ROUND.start(), *ROUND.end()))
            }
            Self::Cases(count) => (done < count).then(|| (count - done).min(*ROUND.end())),
        }
    }
}

pub fn run(
    session: &Session,
    outcome: &mut Outcome,
    originals: &[Case],
    args: &CaseArgs,
    budget: Budget,
) -> Result<()> {
    let (mode, selection) = (outcome.mode, args.selection());
    let mix = |seed: u64, byte| seed.wrapping_mul(31) ^ u64::from(byte);
    let mut rng = Rng::with_seed(mode.options().concat().bytes().fold(args.seed, mix));
    let (start, mut done) = (Instant::now(), 0);
    while let Some(count) = budget.round(done, start.elapsed()) {
        let mut fuzzed = cases::fuzz(&mode.target, originals, count, &mut rng);
        let mut seen = HashSet::new();
        fuzzed.retain(|case| {
            selection.takes(&case.form) && seen.insert((case.text.clone(), case.bytes.clone()))
        });
        outcome.add_fuzzed(session.run(mode, &fuzzed)?);
        done += count;
    }
    Ok(())
}
