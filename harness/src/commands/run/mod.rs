//! The main job: choose tests, run them on all workers, and hand the results to `reports`.

mod args;
mod listing;
mod other_releases;
mod outside_tools;
mod update_tests;
mod verdict;
mod watch;

use std::collections::BTreeSet;
use std::env;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use amdlit_lit::Test;
use amdlit_lit::suite::{Suite, order_by_cost, start_in_order};
use amdlit_reports::text::counted;
use amdlit_reports::{Code, ReportArgs, Reporter, Results, Root, Shard, TestResult};
use anyhow::{Result, ensure};

use crate::commands::suite::SuiteArgs;
use args::Order;
pub use args::{RunArgs, seconds};
use outside_tools::OutsideTools;
pub use outside_tools::{VERSION_TIMEOUT, version_in};
use verdict::unrun;

/// `amdlit PATH...`. Returns whether all is as expected.
pub fn command(suite_args: &SuiteArgs, args: &RunArgs, report_args: &ReportArgs) -> Result<bool> {
    ensure!(args.run_shard <= args.num_shards, "--run-shard must be between 1 and --num-shards");
    let reporter = Reporter::new(report_args)?;
    let suite = suite_args.open_quietly()?;
    if let Some(text) = listing::listing(args, &suite.tests) {
        return crate::print(text.as_bytes());
    }
    let session = Session { suite_args, args, reporter };
    if args.watch {
        return watch::watch(&session, suite);
    }
    let (chosen, left_out) = choose(&suite, args);
    let results = session.run(&suite, &chosen, &left_out)?;
    Ok(session.reporter.finish(&results)?)
}

/// What the command line asks of each run. With `--watch` there are many.
struct Session<'a> {
    suite_args: &'a SuiteArgs,
    args: &'a RunArgs,
    reporter: Reporter,
}

impl Session<'_> {
    fn run(&self, suite: &Suite, chosen: &[&Test], left_out: &[&Test]) -> Result<Results> {
        let Self { suite_args, args, reporter } = self;
        reporter.spare(suite.tests.iter().map(|test| test.absolute_path.as_path()), "a test")?;
        let progress = reporter.progress(chosen.len());
        let runner = Runner {
            counts_checks: reporter.needs_counts(),
            examines_xfails: false,
            ..Runner::new(args, reporter.shows_passing_output())
        };
        let mut results = runner.run(suite, chosen, |result| progress.advance(result));
        drop(progress);

        let ran_nothing = results.tests.iter().all(|test| !test.code.has_run());
        let may_be_empty = args.num_shards.is_some() || args.watch || suite_args.allow_empty_runs;
        ensure!(
            !ran_nothing || args.gpus.selects_all() || may_be_empty,
            "--gpu leaves no RUN line to run (--allow-empty-runs accepts that)"
        );
        if !may_be_empty {
            let runs = results.tests.iter().flat_map(|test| &test.runs);
            args.gpus.refuse_typos(runs.filter_map(|run| run.gpu.as_deref()))?;
        }
        results.tests.extend(left_out.iter().map(|test| unrun(test, Code::Excluded, "")));
        results.tests.sort_by(|a, b| (&a.name, &a.path).cmp(&(&b.name, &b.path)));
        results.roots = suite_args.paths.iter().map(Root::new).collect();
        results.directory = env::current_dir().unwrap_or_default().display().to_string();
        results.shards.extend(shard(suite, args));
        results.is_dry_run = args.no_execute;
        results.requires_tests = !suite_args.allow_empty_runs;
        results.notes.extend(suite.notes.iter().cloned());
        results.notes.extend(outside_tools::release_mismatches(&results));
        results.notes.extend(args.no_execute.then(|| "--no-execute let no command run".to_owned()));
        results.rerun_options = suite_args.rerun_options();
        let timeout = args.timeout.map(|timeout| format!("--timeout={}", timeout.as_secs_f64()));
        results.rerun_options.extend(timeout);
        results.rerun_options.extend(args.no_execute.then(|| "--no-execute".to_owned()));
        if suite_args.keep_temp {
            crate::warn(format_args!("temporary files are in {}", suite.scratch.path().display()));
        }
        Ok(results)
    }
}

/// The tests to run, in the order in which to start them, and the rest.
fn choose<'a>(suite: &'a Suite, args: &RunArgs) -> (Vec<&'a Test>, Vec<&'a Test>) {
    let (mut chosen, mut left_out) = (Vec::new(), Vec::from_iter(&suite.filtered_out));
    // Dealing by name gives every machine the same shards, whatever the order.
    let [shards, shard] =
        [args.num_shards, args.run_shard].map(|number| number.map_or(1, usize::from));
    for (index, test) in suite.tests.iter().enumerate() {
        if index % shards + 1 == shard { &mut chosen } else { &mut left_out }.push(test);
    }
    let order = if args.shuffle { Order::Random } else { args.order };
    if order == Order::Random {
        fastrand::shuffle(&mut chosen);
    }
    let count = args.max_tests.map_or(usize::MAX, usize::from).min(chosen.len());
    left_out.extend(chosen.drain(count..));
    if order == Order::Smart {
        order_by_cost(&mut chosen, |test| test.size);
    }
    (chosen, left_out)
}

fn shard(suite: &Suite, args: &RunArgs) -> Option<Shard> {
    let (number, count) = (args.run_shard?.get(), args.num_shards?.get());
    let first = suite.tests.first().map_or("none", |test| &test.name);
    let (tests, gpus) = (counted(suite.tests.len(), "test"), args.gpus.describe());
    Some(Shard { number, count, selection: format!("{tests}{gpus}, starting at {first}") })
}

pub struct Runner<'a> {
    args: &'a RunArgs,
    /// Whether tests that pass need a transcript too.
    records_all: bool,
    /// Whether the results get the counts that a baseline needs, which takes time.
    counts_checks: bool,
    /// Whether tests that fail as expected are tried under other releases too.
    examines_xfails: bool,
    outside_tools: OutsideTools,
    dead_checks: AtomicUsize,
    /// What `--update-tests` has done, in sentences.
    updates: Mutex<BTreeSet<String>>,
}

impl<'a> Runner<'a> {
    pub fn new(args: &'a RunArgs, records_all: bool) -> Self {
        Self {
            args,
            records_all,
            counts_checks: false,
            examines_xfails: true,
            outside_tools: OutsideTools::default(),
            dead_checks: AtomicUsize::new(0),
            updates: Mutex::default(),
        }
    }

    /// Starts `tests` in their order, which is also that of the results.
    pub fn run(
        self,
        suite: &Suite,
        tests: &[&Test],
        on_result: impl Fn(&TestResult) + Sync,
    ) -> Results {
        let start = Instant::now();
        let failures = AtomicUsize::new(0);
        let is_over = || {
            self.args.max_failures.is_some_and(|most| failures.load(Relaxed) >= most.get())
                || self.args.max_time.is_some_and(|most| start.elapsed() >= most)
        };
        let results = start_in_order(tests, |test| {
            let result = if is_over() {
                unrun(test, Code::Skipped, "")
            } else {
                self.run_test(test, &suite.scratch)
            };
            if self.args.update_tests && result.code == Code::Fail {
                let update = update_tests::generated_checks(test, suite);
                self.updates.lock().unwrap_or_else(PoisonError::into_inner).extend(update);
            }
            failures.fetch_add(result.code.is_failure().into(), Relaxed);
            on_result(&result);
            result
        });
        Results {
            tools: self.outside_tools.describe(&suite.scratch),
            dead_checks: self.dead_checks.into_inner(),
            elapsed: start.elapsed().as_secs_f64(),
            notes: Vec::from_iter(
                self.updates.into_inner().unwrap_or_else(PoisonError::into_inner),
            ),
            tests: results,
            ..Results::default()
        }
    }
}
