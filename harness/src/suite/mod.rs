//! The tests that a command line names.

mod discovery;
mod scratch;
mod test;

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

pub use scratch::{Scratch, WorkDir};
pub use test::Test;

use crate::commands::cli::SuiteArgs;
use crate::config::{Overrides, resolve_tool};
use crate::shell::STACK_SIZE;

pub struct Suite {
    /// Those that the filters let through, in the order of their names.
    pub tests: Vec<Test>,
    pub filtered_out: Vec<Test>,
    pub scratch: Arc<Scratch>,
}

impl Suite {
    /// Finds the tests, and readies the process for running them: rayon's global pool
    /// gets `-j` workers, and Ctrl-C cleans up.
    pub fn open(args: &SuiteArgs) -> Result<Self> {
        let scratch = Scratch::new(args.keep_temp)?;
        scratch.clean_up_on_signal()?;
        let found = discovery::discover(args, &overrides(args, &scratch)?)?;
        ensure!(
            !found.is_empty(),
            "found no tests (by default, files that end in .s, .txt or .test)"
        );
        let total = found.len();
        let (tests, filtered_out): (Vec<_>, _) = found.into_iter().partition(|test| {
            args.filter.as_ref().is_none_or(|filter| filter.is_match(&test.name))
                && !args.filter_out.as_ref().is_some_and(|filter| filter.is_match(&test.name))
        });
        if tests.is_empty() && !args.allow_empty_runs {
            bail!("the filters match none of the {total} tests (--allow-empty-runs accepts that)");
        }
        let workers = args.workers.map_or(0, |count| count.get().into());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(workers).stack_size(STACK_SIZE);
        pool.build_global().context("cannot start the workers")?;
        Ok(Self { tests, filtered_out, scratch })
    }

    /// Works through the tests in parallel, biggest first, and returns the results in their order.
    pub fn map_tests<T: Send>(&self, work: impl Fn(&Test) -> T + Sync) -> Vec<T> {
        let mut jobs: Vec<_> = self.tests.iter().enumerate().collect();
        jobs.sort_by_key(|(_, test)| Reverse(test.size));
        let mut results = start_in_order(&jobs, |&(index, test)| (index, work(test)));
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// Maps `jobs` on all workers, which take them up one by one from the front.
///
/// Jobs from outside the pool wait in one queue, behind the RUN lines of tests that have begun.
/// So only about one test for each worker is in memory.
pub fn start_in_order<J: Sync, T: Send>(jobs: &[J], work: impl Fn(&J) -> T + Sync) -> Vec<T> {
    let mut results: Vec<_> = jobs.iter().map(|_| None).collect();
    rayon::in_place_scope(|scope| {
        for (job, result) in jobs.iter().zip(&mut results) {
            scope.spawn(|_| *result = Some(work(job)));
        }
    });
    results.into_iter().flatten().collect()
}

impl Drop for Suite {
    fn drop(&mut self) {
        self.scratch.remove();
    }
}

fn overrides(args: &SuiteArgs, scratch: &Scratch) -> Result<Overrides> {
    let tool = |(name, program): &(String, String)| {
        Ok((name.clone(), resolve_tool(name, program, Path::new(""))?))
    };
    Ok(Overrides {
        tools: args.tools.iter().map(tool).collect::<Result<_>>()?,
        path: args.search_path.iter().map(std::path::absolute).collect::<Result<_, _>>()?,
        retries: args.max_retries_per_test,
        temporary: scratch.path().to_owned(),
    })
}
