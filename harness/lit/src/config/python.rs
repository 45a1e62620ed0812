//! Gets the tests and settings of suites with a Python configuration from the user's lit.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::json;

use super::{Config, LitSettings, Overrides, ParallelismGroup, Substitution};
use crate::builtins::Environment;

/// What lit has found.
#[derive(Deserialize)]
pub struct Answer {
    configs: Vec<Settings>,
    group_sizes: BTreeMap<String, usize>,
    pub tests: Vec<FoundTest>,
    /// The files that are no tests only because of their suffix.
    pub other_files: Vec<PathBuf>,
    /// The folders that were asked for and hold no test.
    pub empty_folders: Vec<PathBuf>,
}

#[derive(Deserialize)]
pub struct FoundTest {
    pub name: String,
    pub path: PathBuf,
    /// Its path under the folder that holds its configuration.
    pub configured_path: PathBuf,
    pub directory: PathBuf,
    /// An index into [`Answer::configs`].
    pub config: usize,
}

#[derive(Deserialize)]
struct Settings {
    features: BTreeSet<String>,
    substitutions: Vec<Substitution>,
    environment: Environment,
    tools_dir: Option<PathBuf>,
    retries: u32,
    unsupported: Option<String>,
    refusal: Option<String>,
    pipefail: bool,
    recursion_limit: Option<usize>,
    uses_bash: bool,
    preamble: Vec<String>,
    timeout: u32,
    limit_to_features: BTreeSet<String>,
    parallelism_group: Option<String>,
}

/// Asks for the tests under `inputs`, which are absolute. `params` are those of `-D`.
pub fn ask(
    inputs: &[PathBuf],
    params: &[String],
    base: &Config,
    overrides: &Overrides,
) -> Result<Answer> {
    let params = params.iter().map(|param| param.split_once('=').unwrap_or((param, "")));
    let request = json!({
        "inputs": serde_json::to_value(inputs)?,
        "path": serde_json::to_value(&overrides.path)?,
        "params": params.collect::<BTreeMap<_, _>>(),
        "build_dir": serde_json::to_value(&base.build_dir)?,
    });
    // With -c, Python would import modules from the working directory first.
    let script = overrides.temporary.join("lit_settings.py");
    fs::write(&script, include_str!("lit_settings.py"))?;
    // An argument could not hold the paths of a whole suite.
    let request_file = script.with_extension("json");
    fs::write(&request_file, request.to_string())?;
    let mut python = Command::new("python3");
    python.arg("-B").arg(script).arg(request_file).stdin(Stdio::null());
    let output = python.output().context("cannot run python3")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(serde_json::from_slice(&output.stdout)?)
}

impl Answer {
    /// Each of lit's configurations, with what `amdlit.toml` files add to `defaults` in `base`.
    pub fn configs(&mut self, base: &Config, defaults: &Config) -> Vec<Config> {
        let group = |(name, &size)| (name, Arc::new(ParallelismGroup::new(size)));
        let groups: BTreeMap<&String, _> = self.group_sizes.iter().map(group).collect();
        let features = &base.features - &defaults.features;
        let mut variables = Environment::clone(&base.environment);
        variables.retain(|name, value| defaults.environment.get(name) != Some(value));
        let config = |settings: Settings| Config {
            features: &settings.features | &features,
            substitutions: [settings.substitutions, base.substitutions.clone()].concat(),
            environment: Arc::new(
                settings.environment.into_iter().chain(variables.clone()).collect(),
            ),
            retries: settings.retries,
            lit: LitSettings {
                unsupported: settings.unsupported,
                refusal: settings.refusal,
                ignores_pipe_failures: !settings.pipefail,
                recursion_limit: settings.recursion_limit,
                uses_bash: settings.uses_bash,
                preamble: settings.preamble,
                timeout: (settings.timeout > 0)
                    .then(|| Duration::from_secs(settings.timeout.into())),
                limit_to_features: settings.limit_to_features,
                parallelism_group: settings
                    .parallelism_group
                    .and_then(|name| groups.get(&name).cloned()),
                tools_dir: settings.tools_dir,
            },
            ..base.clone()
        };
        self.configs.drain(..).map(config).collect()
    }
}
