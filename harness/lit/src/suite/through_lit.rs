//! Has lit find the tests of suites with a Python configuration.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::root::Root;
use super::scope::tested_helper;
use super::{Found, Search};
use crate::Test;
use crate::config::{Config, Overrides, llvm_tree, python};

/// Adds the tests under `inputs` to `found`. Their settings are lit's, laid over `base`.
pub fn find(
    inputs: &[PathBuf],
    base: &Config,
    search: &Search,
    roots: &[Root<'_>],
    found: &mut Found,
) -> Result<()> {
    let mut answer = python::ask(inputs, &search.params, base, &search.overrides).with_context(|| {
        format!(
            "cannot load the lit configuration of {} (--no-lit-config runs its tests without it)",
            inputs[0].display()
        )
    })?;
    let configs = answer.configs(base, &search.defaults);
    // lit has put --path in PATH already.
    let overrides = Overrides { path: Vec::new(), ..search.overrides.clone() };
    let roots: HashMap<_, _> = roots.iter().map(|root| (root.absolute.as_path(), root)).collect();
    let spell = |path: &Path| path.ancestors().find_map(|top| roots.get(top)?.spell(path));
    let (mut releases, mut finished) = (HashMap::new(), HashMap::new());
    for test in answer.tests {
        let folder = test.path.parent().unwrap_or(&test.path);
        let tree_release =
            *releases.entry(folder.to_owned()).or_insert_with(|| llvm_tree::release_around(folder));
        let tested = tested_helper(folder, &*base.toolbox);
        let config = finished.entry((test.config, tree_release, tested)).or_insert_with(|| {
            let mut config = configs[test.config].clone();
            config.tree_release = tree_release;
            Arc::new(config.finished(&overrides, tested))
        });
        let build_path = (test.configured_path != test.path)
            .then(|| spell(&test.configured_path).unwrap_or(test.configured_path));
        found.tests.push(Test {
            name: test.name,
            path: spell(&test.path).unwrap_or_else(|| test.path.clone()),
            size: fs::metadata(&test.path).map_or(0, |metadata| metadata.len()),
            absolute_path: test.path,
            build_path,
            directory: Some(test.directory),
            config: Arc::clone(config),
            problem: None,
        });
    }
    found.other_files.extend(answer.other_files);
    found.empty_folders.extend(answer.empty_folders.into_iter().map(|it| spell(&it).unwrap_or(it)));
    Ok(())
}
