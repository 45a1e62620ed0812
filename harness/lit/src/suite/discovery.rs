//! Finds the tests under the command line's paths, and the settings of each.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::Search;
use crate::Test;
use crate::config::python::{self, LitFiles};
use crate::config::{Config, FILE_NAME};
use crate::input::reason;

/// Folders that never hold tests.
const SKIPPED_FOLDERS: [&str; 3] = [".git", ".svn", "Output"];

/// The tests in the order of their names, and any warnings.
pub fn discover(search: &Search) -> Result<(Vec<Test>, Vec<String>)> {
    let mut warnings = Vec::new();
    let mut finder = Finder { search, tests: Vec::new(), for_lit: Vec::new() };
    let roots = search.paths.iter().map(|path| Root::new(path)).collect::<Result<Vec<_>>>()?;
    for root in &roots {
        let before = finder.tests.len() + finder.for_lit.len();
        finder.search(root)?;
        if roots.len() > 1 && before == finder.tests.len() + finder.for_lit.len() {
            warnings.push(format!("'{}' holds no test", root.typed.display()));
        }
    }
    let Finder { mut tests, for_lit, .. } = finder;
    if !for_lit.is_empty() {
        for found in
            python::find_tests(&for_lit, &search.params, &search.defaults, &search.overrides)?
        {
            let typed = roots.iter().find_map(|root| root.spell(&found.path));
            tests.push(Test {
                name: found.name,
                path: typed.unwrap_or_else(|| found.path.clone()),
                size: fs::metadata(&found.path).map_or(0, |metadata| metadata.len()),
                absolute_path: found.path,
                config: found.config,
                problem: None,
            });
        }
    }
    tests.sort_by(|a, b| a.absolute_path.as_os_str().cmp(b.absolute_path.as_os_str()));
    tests.dedup_by(|a, b| a.absolute_path == b.absolute_path);
    tests.sort_by(|a, b| a.name.cmp(&b.name));
    Ok((tests, warnings))
}

/// A path from the command line.
struct Root<'a> {
    typed: &'a Path,
    /// With the links in its folders resolved. It need not exist: lit maps the paths
    /// of a build tree to those of its sources.
    absolute: PathBuf,
}

impl<'a> Root<'a> {
    fn new(typed: &'a Path) -> Result<Self> {
        let resolve = || -> io::Result<PathBuf> {
            let path = std::path::absolute(typed)?;
            let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&path);
            let rest = path.strip_prefix(folder).unwrap_or(&path);
            Ok(folder.canonicalize()?.components().chain(rest.components()).collect())
        };
        let absolute = resolve().with_context(|| format!("cannot read '{}'", typed.display()))?;
        Ok(Self { typed, absolute })
    }

    /// `path` as it continues what the user typed, if it is under this root.
    fn spell(&self, path: &Path) -> Option<PathBuf> {
        let rest = path.strip_prefix(&self.absolute).ok()?;
        Some(if rest.as_os_str().is_empty() { self.typed.into() } else { self.typed.join(rest) })
    }
}

/// The settings of one folder.
#[derive(Clone)]
struct Scope {
    /// Before the command line's overrides, for a subfolder to refine.
    inherited: Arc<Config>,
    config: Arc<Config>,
    /// Whether a Python configuration here or below is passed over.
    ignores_lit: bool,
}

struct Finder<'a> {
    search: &'a Search,
    tests: Vec<Test>,
    /// The paths whose tests lit must find.
    for_lit: Vec<PathBuf>,
}

impl Finder<'_> {
    fn scope(&self, inherited: Config, ignores_lit: bool) -> Scope {
        Scope {
            config: Arc::new(inherited.clone().overridden(&self.search.overrides)),
            inherited: Arc::new(inherited),
            ignores_lit,
        }
    }

    /// The settings inside `folder`, or `None` if they are lit's to give.
    fn enter(&self, folder: &Path, outer: &Scope) -> Result<Option<Scope>> {
        if has_config_file(folder) {
            return Ok(Some(self.scope(outer.inherited.refined(folder)?, true)));
        }
        let is_lit_suite =
            !outer.ignores_lit && matches!(LitFiles::in_folder(folder), Some(LitFiles::Suite));
        Ok((!is_lit_suite).then(|| outer.clone()))
    }

    fn search(&mut self, root: &Root<'_>) -> Result<()> {
        let start = root.absolute.as_path();
        let folder = if start.is_dir() { start } else { start.parent().unwrap_or(start) };
        let configured: Vec<_> =
            folder.ancestors().filter(|folder| has_config_file(folder)).collect();
        let lit =
            folder.ancestors().find_map(|folder| Some((folder, LitFiles::in_folder(folder)?)));
        let mut config = self.search.defaults.clone();
        let top = match (configured.last(), lit) {
            (Some(top), _) => top,
            (None, Some((_, LitFiles::Suite))) if self.search.uses_lit_config => {
                self.for_lit.push(start.to_owned());
                return Ok(());
            }
            (None, Some((top, LitFiles::Unbuilt(name)))) => {
                config.name = name;
                top
            }
            (None, _) => folder,
        };
        for folder in configured.iter().rev() {
            config = config.refined(folder)?;
        }
        let found = fs::metadata(start).map_err(|error| anyhow::anyhow!(reason(&error)));
        let is_link = start.is_symlink();
        if !is_link {
            found.with_context(|| format!("cannot read '{}'", root.typed.display()))?;
        }
        let folder_name = top.file_name().unwrap_or_default().to_string_lossy();
        let suite = config.name.clone().unwrap_or(folder_name.into_owned());
        let scope = self.scope(config, !self.search.uses_lit_config || !configured.is_empty());
        self.walk(root, scope, |path| {
            let in_suite = path.strip_prefix(top).unwrap_or(path);
            format!("{suite} :: {}", in_suite.display())
        })
    }

    fn walk(
        &mut self,
        root: &Root<'_>,
        scope: Scope,
        name: impl Fn(&Path) -> String,
    ) -> Result<()> {
        // The settings that apply to the entries at each depth.
        let mut scopes = vec![scope.clone(), scope];
        let mut entries = WalkDir::new(&root.absolute).follow_links(true).into_iter();
        while let Some(entry) = entries.next() {
            let (path, depth) = match &entry {
                Ok(entry) => (entry.path(), entry.depth()),
                Err(error) => (error.path().unwrap_or(&root.absolute), error.depth()),
            };
            let scope = scopes[depth.min(scopes.len() - 1)].clone();
            let file_name = path.file_name().unwrap_or_default();
            let is_excluded =
                scope.config.excludes.iter().any(|name| file_name == OsStr::new(name));
            let (size, problem) = match &entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    if depth > 0 {
                        scopes.truncate(depth + 1);
                        if is_excluded || SKIPPED_FOLDERS.iter().any(|&name| file_name == name) {
                            entries.skip_current_dir();
                        } else if let Some(inner) = self.enter(path, &scope)? {
                            scopes.push(inner);
                        } else {
                            self.for_lit.push(path.to_owned());
                            entries.skip_current_dir();
                        }
                    }
                    continue;
                }
                _ if is_excluded || file_name.as_encoded_bytes().starts_with(b".") => continue,
                Ok(_) if !has_suffix(file_name, &scope.config) => continue,
                Ok(entry) if entry.file_type().is_file() => {
                    (entry.metadata().map_or(0, |it| it.len()), None)
                }
                Ok(_) => (0, Some("it is not a regular file".to_owned())),
                // A broken link without a suffix may have led to a folder of tests.
                Err(_)
                    if path.extension().is_some()
                        && !path.is_dir()
                        && !has_suffix(file_name, &scope.config) =>
                {
                    continue;
                }
                Err(error) => (0, Some(explain(error, path))),
            };
            let typed = root.spell(path).unwrap_or_else(|| path.to_owned());
            self.tests.push(Test {
                name: name(path),
                problem: problem
                    .map(|problem| format!("cannot read {}: {problem}", typed.display())),
                path: typed,
                absolute_path: path.to_owned(),
                size,
                config: scope.config,
            });
        }
        Ok(())
    }
}

fn has_config_file(folder: &Path) -> bool {
    folder.join(FILE_NAME).symlink_metadata().is_ok()
}

fn has_suffix(file_name: &OsStr, config: &Config) -> bool {
    config.suffixes.iter().any(|suffix| file_name.as_encoded_bytes().ends_with(suffix.as_bytes()))
}

fn explain(error: &walkdir::Error, path: &Path) -> String {
    match error.io_error() {
        None => "it is a link to a folder that contains it".to_owned(),
        Some(error) if error.kind() == io::ErrorKind::NotFound && path.is_symlink() => {
            "it is a broken link".to_owned()
        }
        Some(error) => reason(error),
    }
}
