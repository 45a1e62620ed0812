//! What the commands that read tests share: their flags, and opening the suite that those name.

use std::collections::BTreeSet;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use amdlit_assembler::Release;
use amdlit_assembler::target::Gpu;
use amdlit_lit::config::{Choice, Config, Overrides};
use amdlit_lit::scratch::Scratch;
use amdlit_lit::shell::{STACK_SIZE, most_workers};
use amdlit_lit::suite::{Found, Search, Suite};
use amdlit_reports::text::counted;
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueHint};
use fancy_regex::Regex;

use crate::commands::signals::clean_up_on_signal;
use crate::commands::tool_names;
use crate::tools::{self, ASSEMBLER};

pub const SELECTION: &str = "Selection";

/// What every command that reads tests takes.
#[derive(Args, Clone, Debug, Default)]
pub struct SuiteArgs {
    /// Test files, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Run N tests at once [default: one for each core]
    #[arg(short = 'j', long, alias = "threads", value_name = "N", env = "LIT_MAX_WORKERS")]
    pub workers: Option<NonZeroU16>,
    /// Follow this LLVM release [default: that of the sources, or the oldest that knows the GPUs]
    #[arg(long, value_name = "RELEASE")]
    pub llvm: Option<Release>,
    /// Run LLVM's sources under the configuration and tools of this build
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub build_dir: Option<PathBuf>,
    /// Run the program at PATH wherever a RUN line names the tool NAME; 'built-in' is ours
    #[arg(long = "tool", value_name = "NAME=PATH", value_parser = tool)]
    pub tools: Vec<(String, String)>,
    /// Look for programs in this folder before the built-ins and the rest of PATH
    #[arg(long = "path", value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub search_path: Vec<PathBuf>,
    /// Pass a parameter to a Python lit configuration
    #[arg(short = 'D', long = "param", value_name = "NAME[=VALUE]")]
    pub params: Vec<String>,
    /// Pass over lit.cfg.py and lit.site.cfg.py, and use the defaults
    #[arg(long)]
    pub no_lit_config: bool,
    /// Run a failed test up to N more times, unless it or its configuration says otherwise
    #[arg(long, value_name = "N")]
    pub max_retries_per_test: Option<u32>,
    /// Leave the tests' temporary files in place
    #[arg(long, env = "LIT_PRESERVES_TMP", value_parser = clap::builder::FalseyValueParser::new())]
    pub keep_temp: bool,
    /// Take only the tests whose names match, in any case
    #[arg(long, value_name = "REGEX", value_parser = filter, env = "LIT_FILTER", help_heading = SELECTION)]
    pub filter: Option<Regex>,
    /// Leave out the tests whose names match, in any case
    #[arg(long, value_name = "REGEX", value_parser = filter, env = "LIT_FILTER_OUT", help_heading = SELECTION)]
    pub filter_out: Option<Regex>,
    /// Succeed even if no test runs
    #[arg(long, help_heading = SELECTION)]
    pub allow_empty_runs: bool,
}

#[derive(Args, Clone, Debug, Default)]
#[group(skip)]
pub struct GpuArgs {
    /// Take only these GPUs, such as gfx90a,gfx11*
    #[arg(long = "gpu", value_name = "GPUS", value_delimiter = ',')]
    patterns: Vec<glob::Pattern>,
}

impl GpuArgs {
    pub fn selects_all(&self) -> bool {
        self.patterns.is_empty()
    }

    /// ` on gfx90a,gfx11*`, or nothing if all GPUs are selected.
    pub fn describe(&self) -> String {
        let patterns: Vec<_> = self.patterns.iter().map(glob::Pattern::as_str).collect();
        if patterns.is_empty() { String::new() } else { format!(" on {}", patterns.join(",")) }
    }

    /// The selected GPUs of a release, or of all releases. A pattern that selects none is an error.
    pub fn resolve(&self, release: Option<Release>) -> Result<Vec<&'static Gpu>> {
        // `generic` and `generic-hsa` stand for no GPU, and are taken only by name.
        let is_real = |gpu: &Gpu| {
            gpu.name.starts_with("gfx") || self.patterns.iter().any(|it| it.as_str() == gpu.name)
        };
        let is_known = |gpu: &Gpu| release.is_none_or(|release| release.knows(gpu));
        for pattern in &self.patterns {
            let alone = Self { patterns: vec![pattern.clone()] };
            let mut found = Gpu::all().iter().filter(|gpu| is_real(gpu) && alone.selects(gpu.name));
            let first =
                found.clone().next().with_context(|| format!("no GPU is named `{pattern}`"))?;
            let (name, needed) = (first.name, first.first_release());
            ensure!(found.any(is_known), "{name} needs a later LLVM release: add --llvm {needed}");
        }
        let is_taken = |gpu: &&Gpu| is_real(gpu) && is_known(gpu) && self.selects(gpu.name);
        Ok(Gpu::all().iter().filter(is_taken).collect())
    }

    /// Refuses a pattern that matches no GPU, be it one that we know or one of those `tested`.
    pub fn refuse_typos<'a>(&self, tested: impl Iterator<Item = &'a str> + Clone) -> Result<()> {
        for pattern in &self.patterns {
            let alone = Self { patterns: vec![pattern.clone()] };
            let mut names = Gpu::all().iter().map(|gpu| gpu.name).chain(tested.clone());
            ensure!(names.any(|gpu| alone.selects(gpu)), "--gpu {pattern} matches no GPU");
        }
        Ok(())
    }

    /// A GPU is selected under any of its names.
    pub fn selects(&self, gpu: &str) -> bool {
        let is_named = |name: &&str| self.patterns.iter().any(|pattern| pattern.matches(name));
        let has_old_name = |gpu: &Gpu| gpu.old_names.iter().any(is_named);
        self.selects_all() || is_named(&gpu) || Gpu::named(gpu).is_some_and(has_old_name)
    }
}

/// Gives rayon's global pool `-j` workers.
pub fn start_workers(count: Option<NonZeroU16>) -> Result<()> {
    // glibc gives free memory back to the kernel, unless it has seen a block of half that size
    // freed. Each test would fault in its buffers anew. This block is never touched.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let workers = count.map_or_else(cores, |count| count.get().into()).min(most_workers());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(workers).stack_size(STACK_SIZE);
    pool.build_global().context("cannot start the workers")
}

impl SuiteArgs {
    /// Finds the tests, and tells the user what is worth knowing about the search.
    pub fn open(&self) -> Result<Suite> {
        let suite = self.open_quietly()?;
        suite.notes.iter().for_each(|note| crate::warn(format_args!("note: {note}")));
        Ok(suite)
    }

    /// Finds the tests, and readies the process for running them: rayon's global pool
    /// gets `-j` workers, and Ctrl-C cleans up.
    pub fn open_quietly(&self) -> Result<Suite> {
        let scratch = Scratch::new(self.keep_temp)?;
        clean_up_on_signal(Arc::downgrade(&scratch))?;
        let mut suite =
            Suite { tests: Vec::new(), filtered_out: Vec::new(), notes: Vec::new(), scratch };
        self.find_tests(&mut suite)?;
        start_workers(self.workers)?;
        Ok(suite)
    }

    /// Gives `suite` the tests that there are now.
    pub fn find_tests(&self, suite: &mut Suite) -> Result<()> {
        let search = self.search(&suite.scratch)?;
        let found = search.find()?;
        let (total, passed_over) = (found.tests.len(), passed_over_note(&found));
        let hint = passed_over.as_ref().map(|note| format!("\n{note}")).unwrap_or_default();
        ensure!(
            total > 0,
            "found no tests (by default, files that end in .s, .txt or .test){hint}"
        );
        for folder in &found.empty_folders {
            crate::warn(format_args!("warning: '{}' holds no test", folder.display()));
        }
        tool_names::check(&found, &search)?;
        suite.notes = release_notes(&found).chain(build_note(&found)).chain(passed_over).collect();
        (suite.tests, suite.filtered_out) = (Vec::new(), Vec::new());
        for test in found.tests {
            let matches = |filter: &Option<Regex>| {
                filter.as_ref().map(|it| it.is_match(&test.name).map_err(Box::new)).transpose()
            };
            let is_taken =
                matches(&self.filter)? != Some(false) && matches(&self.filter_out)? != Some(true);
            if is_taken { &mut suite.tests } else { &mut suite.filtered_out }.push(test);
        }
        if suite.tests.is_empty() && !self.allow_empty_runs {
            bail!("the filters match none of the {total} tests (--allow-empty-runs accepts that)");
        }
        Ok(())
    }

    fn search(&self, scratch: &Scratch) -> Result<Search> {
        let defaults = tools::default_config();
        let tool = |(name, program): &(String, String)| {
            Ok((name.clone(), Choice::new(name, program, Path::new(""), &*defaults.toolbox)?))
        };
        let folder = |folder: &PathBuf| {
            // A mistyped folder would leave the built-ins to be tested.
            ensure!(folder.is_dir(), "--path {} is not a folder", folder.display());
            Ok(std::path::absolute(folder)?)
        };
        Ok(Search {
            paths: self.paths.clone(),
            overrides: Overrides {
                tools: self.tools.iter().map(tool).collect::<Result<_>>()?,
                path: self.search_path.iter().map(folder).collect::<Result<_>>()?,
                retries: self.max_retries_per_test,
                llvm: self.llvm.map(Release::number),
                build_dir: self.build_dir.clone(),
                temporary: scratch.path().to_owned(),
            },
            defaults,
            params: self.params.clone(),
            uses_lit_config: !self.no_lit_config,
        })
    }

    /// The flags that another command needs to run a test as this one does.
    pub fn rerun_options(&self) -> Vec<String> {
        let tools = self.tools.iter().map(|(name, program)| format!("--tool={name}={program}"));
        let path = self.search_path.iter().map(|folder| format!("--path={}", folder.display()));
        let params = self.params.iter().map(|param| format!("-D{param}"));
        let single = [
            self.no_lit_config.then(|| "--no-lit-config".to_owned()),
            self.llvm.map(|release| format!("--llvm={release}")),
            self.build_dir.as_ref().map(|build| format!("--build-dir={}", build.display())),
            self.max_retries_per_test.map(|count| format!("--max-retries-per-test={count}")),
        ];
        tools.chain(path).chain(params).chain(single.into_iter().flatten()).collect()
    }
}

fn passed_over_note(found: &Found) -> Option<String> {
    let files = found.passed_over();
    let first = files.first()?.file_name()?.display();
    Some(format!(
        "passed over {} with RUN lines and another suffix, such as {first}; the configuration's suffixes say what a test is",
        counted(files.len(), "file")
    ))
}

/// Says where a build lacks the assembler, since its owner may believe that one is being tested.
fn build_note(found: &Found) -> Option<String> {
    let mut configs = found.tests.iter().map(|test| &test.config);
    let lacks_assembler = |config: &&Arc<Config>| {
        config.lit.tools_dir.is_some()
            && config.stand_in(ASSEMBLER).is_none()
            && !config.tools.contains_key(ASSEMBLER)
    };
    let folder = configs.find(lacks_assembler)?.lit.tools_dir.as_ref()?;
    Some(format!("the build has no {ASSEMBLER} in {}", folder.display()))
}

/// Says where the sources that hold tests are of a release that cannot be followed.
fn release_notes(found: &Found) -> impl Iterator<Item = String> {
    let configs =
        found.tests.iter().map(|test| &test.config).filter(|config| config.llvm.is_none());
    let trees: BTreeSet<_> = configs.filter_map(|config| config.tree_release).collect();
    let nearest = trees.into_iter().map(|tree| (tree, Release::nearest(tree)));
    nearest.filter(|(tree, nearest)| nearest.number() != *tree).map(|(tree, nearest)| {
        format!(
            "the sources are LLVM {tree}; the nearest release that amdlit follows is LLVM {nearest}"
        )
    })
}

fn tool(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=') {
        Some((name, program)) if !program.is_empty() => Ok((name.into(), program.into())),
        _ => Err("expected a name and a program, as in llvm-mc=/usr/bin/llvm-mc-22"),
    }
}

fn filter(pattern: &str) -> Result<Regex, Box<fancy_regex::Error>> {
    Ok(Regex::new(&format!("(?i){pattern}"))?)
}
