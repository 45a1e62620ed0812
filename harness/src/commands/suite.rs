//! What the commands that read tests share: their flags, and opening the suite that those name.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use amdlit_assembler::target::Gpu;
use amdlit_lit::config::{Overrides, resolve_tool};
use amdlit_lit::scratch::Scratch;
use amdlit_lit::shell::STACK_SIZE;
use amdlit_lit::suite::{Search, Suite};
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueHint};
use regex::{Regex, RegexBuilder};

use crate::commands::signals::clean_up_on_signal;
use crate::tools;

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
    /// Run the program at PATH wherever a RUN line names the tool NAME
    #[arg(long = "tool", value_name = "NAME=PATH", value_parser = tool)]
    pub tools: Vec<(String, String)>,
    /// Look for programs in this folder before the rest of PATH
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
    /// Succeed even if the filters leave no test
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

    /// A GPU is selected under any of its names.
    pub fn selects(&self, gpu: &str) -> bool {
        let is_named = |name: &&str| self.patterns.iter().any(|pattern| pattern.matches(name));
        let has_old_name = |gpu: &Gpu| gpu.old_names.iter().any(is_named);
        self.selects_all() || is_named(&gpu) || Gpu::named(gpu).is_some_and(has_old_name)
    }
}

impl SuiteArgs {
    /// Finds the tests, and readies the process for running them: rayon's global pool
    /// gets `-j` workers, and Ctrl-C cleans up.
    pub fn open(&self) -> Result<Suite> {
        let scratch = Scratch::new(self.keep_temp)?;
        clean_up_on_signal(Arc::downgrade(&scratch))?;
        let mut suite = Suite::find(&self.search(&scratch)?, scratch)?;
        suite.warnings.iter().for_each(|warning| crate::warn(format_args!("warning: {warning}")));
        let total = suite.tests.len();
        ensure!(total > 0, "found no tests (by default, files that end in .s, .txt or .test)");
        suite.retain(|test| {
            self.filter.as_ref().is_none_or(|filter| filter.is_match(&test.name))
                && !self.filter_out.as_ref().is_some_and(|filter| filter.is_match(&test.name))
        });
        if suite.tests.is_empty() && !self.allow_empty_runs {
            bail!("the filters match none of the {total} tests (--allow-empty-runs accepts that)");
        }
        let workers = self.workers.map_or(0, |count| count.get().into());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(workers).stack_size(STACK_SIZE);
        pool.build_global().context("cannot start the workers")?;
        Ok(suite)
    }

    fn search(&self, scratch: &Scratch) -> Result<Search> {
        let tool = |(name, program): &(String, String)| {
            Ok((name.clone(), resolve_tool(name, program, Path::new(""))?))
        };
        Ok(Search {
            paths: self.paths.clone(),
            defaults: tools::default_config(),
            overrides: Overrides {
                tools: self.tools.iter().map(tool).collect::<Result<_>>()?,
                path: self.search_path.iter().map(std::path::absolute).collect::<Result<_, _>>()?,
                retries: self.max_retries_per_test,
                temporary: scratch.path().to_owned(),
            },
            params: self.params.clone(),
            uses_lit_config: !self.no_lit_config,
        })
    }

    /// The flags that another command needs to run a test as this one does.
    pub fn rerun_options(&self) -> Vec<String> {
        let tools = self.tools.iter().map(|(name, program)| format!("--tool={name}={program}"));
        let path = self.search_path.iter().map(|folder| format!("--path={}", folder.display()));
        let params = self.params.iter().map(|param| format!("-D{param}"));
        let no_lit_config = self.no_lit_config.then(|| "--no-lit-config".to_owned());
        tools.chain(path).chain(params).chain(no_lit_config).collect()
    }
}

fn tool(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=') {
        Some((name, program)) if !program.is_empty() => Ok((name.into(), program.into())),
        _ => Err("expected a name and a program, as in llvm-mc=/usr/bin/llvm-mc-22"),
    }
}

fn filter(pattern: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(pattern).case_insensitive(true).build()
}
