//! The tests that a command line names.

mod discovery;
mod scratch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

pub use scratch::{Scratch, WorkDir};

use crate::cli::SuiteArgs;
use crate::config::{Config, Overrides, resolve_tool};
use crate::shell::STACK_SIZE;

#[derive(Clone, Debug)]
pub struct Test {
    /// lit's name for it: `suite :: folder/file.s`.
    pub name: String,
    /// As the user would type it.
    pub path: PathBuf,
    pub absolute_path: PathBuf,
    pub size: u64,
    pub config: Arc<Config>,
    /// Why it cannot be read, if the search already showed that.
    pub problem: Option<String>,
}

impl Test {
    /// Whether `name` is the test's full name, its path in its suite or its path.
    pub fn is_called(&self, name: &str) -> bool {
        let in_suite = self.name.split_once(" :: ").map(|(_, path)| path);
        self.name == name || in_suite == Some(name) || self.path == Path::new(name)
    }
}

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
        let mut results: Vec<_> = self.tests.iter().map(|_| None).collect();
        let mut jobs: Vec<_> = self.tests.iter().zip(&mut results).collect();
        jobs.sort_by_key(|(test, _)| std::cmp::Reverse(test.size));
        rayon::in_place_scope(|scope| {
            for (test, result) in jobs {
                scope.spawn(|_| *result = Some(work(test)));
            }
        });
        results.into_iter().flatten().collect()
    }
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
