//! The parts of lit's command line that clap's definition does not cover.

use std::ffi::OsString;
use std::{env, fs};

use anyhow::{Context, Result, bail};

/// lit's options that amdlit does not have, with the reason or with what to do instead.
const REFUSED: [(&str, &str); 11] = [
    ("--config-prefix", "configurations must be called lit.cfg.py and the like"),
    ("--debug --diagnostic-level", "they are about lit's own messages"),
    (
        "--filter-failed -i --incremental",
        "nothing is kept between runs; --watch remembers failures",
    ),
    ("--gtest-sharding --no-gtest-sharding", "GoogleTest suites are not run"),
    ("--per-test-coverage", "set LLVM_PROFILE_FILE with %p instead"),
    (
        "--print-result-after --show-fixed",
        "the report comes at the end; see --show-pass and the like",
    ),
    (
        "--progress-bar --min-output-interval",
        "a terminal gets a progress bar unless --no-progress-bar",
    ),
    ("-r --relative-paths", "reports name tests by the paths that you typed"),
    ("--resultdb-output --time-trace-output", "-o writes every test's result and time as JSON"),
    ("--terse-summary --no-terse-summary", "-q prints only failures and counts"),
    ("--vg --vg-leak --vg-arg", "give --tool a script that starts valgrind"),
];

/// `args` with those of `LIT_OPTS` last, so that they win, and with the lines of each `@FILE`.
pub fn complete(mut args: Vec<OsString>) -> Result<Vec<OsString>> {
    let paths = args.split_off(args.iter().position(|arg| arg == "--").unwrap_or(args.len()));
    if let Ok(options) = env::var("LIT_OPTS") {
        let options = shlex::split(&options).context("LIT_OPTS has an unclosed quote")?;
        args.extend(options.into_iter().map(OsString::from));
    }
    let mut complete = Vec::new();
    for arg in args {
        match arg.to_str().and_then(|arg| arg.strip_prefix('@')) {
            Some(file) if fs::symlink_metadata(&arg).is_err() => {
                let text = fs::read_to_string(file)
                    .with_context(|| format!("cannot read the arguments in {file}"))?;
                let lines =
                    text.trim_start_matches('\u{feff}').lines().filter(|line| !line.is_empty());
                complete.extend(lines.map(OsString::from));
            }
            _ => complete.push(arg),
        }
    }
    for name in complete.iter().filter_map(|arg| arg.to_str()?.split('=').next()) {
        if let Some((_, reason)) =
            REFUSED.iter().find(|(names, _)| names.split(' ').any(|it| it == name))
        {
            bail!("lit's option {name} is not supported: {reason}");
        }
    }
    Ok([complete, paths].concat())
}
