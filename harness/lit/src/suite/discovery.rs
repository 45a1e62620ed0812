//! Finds the tests under the command line's paths, and the settings of each.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use anyhow::{Result, bail};
use walkdir::WalkDir;

use super::root::{Root, has_config_file};
use super::scope::Scope;
use super::{Found, Search, through_lit};
use crate::Test;
use crate::config::Config;
use crate::config::llvm_tree::{self, LitFiles};
use crate::input::reason;

/// Folders that never hold tests.
const SKIPPED_FOLDERS: [&str; 3] = [".git", ".svn", "Output"];

pub fn discover(search: &Search) -> Result<Found> {
    let mut finder =
        Finder { search, found: Found::default(), for_lit: Vec::new(), last_start: None };
    let roots = search.paths.iter().map(|path| Root::new(path)).collect::<Result<Vec<_>>>()?;
    for root in &roots {
        finder.search(root)?;
    }
    let Finder { mut found, for_lit, .. } = finder;
    for (base, inputs) in &for_lit {
        through_lit::find(inputs, base, search, &roots, &mut found)?;
    }
    let tests = &mut found.tests;
    tests.sort_by(|a, b| a.absolute_path.as_os_str().cmp(b.absolute_path.as_os_str()));
    tests.dedup_by(|a, b| a.absolute_path == b.absolute_path);
    tests.sort_by(|a, b| a.name.cmp(&b.name));
    for paths in [&mut found.other_files, &mut found.tops] {
        paths.sort();
        paths.dedup();
    }
    Ok(found)
}

/// A folder's settings, as subfolders inherit them and as its tests get them.
type Folder = (Scope, Arc<Config>);

/// What holds where a search begins.
struct Start {
    folder: PathBuf,
    /// The suite's folder and name.
    top: PathBuf,
    suite: String,
    scope: Scope,
    /// `None` if the tests are lit's to find.
    config: Option<Arc<Config>>,
}

struct Finder<'a> {
    search: &'a Search,
    found: Found,
    /// The paths whose tests lit must find, by the settings that go with lit's.
    for_lit: Vec<(Config, Vec<PathBuf>)>,
    /// A shell's glob names many files of one folder in a row.
    last_start: Option<Start>,
}

impl Finder<'_> {
    fn search(&mut self, root: &Root<'_>) -> Result<()> {
        let start = match self.last_start.take() {
            Some(start) if start.folder == root.folder() => start,
            _ => self.start(root)?,
        };
        self.found.tops.push(start.top.clone());
        match &start.config {
            Some(config) => self.walk(root, &start, config)?,
            None => self.leave_to_lit(&root.absolute, &start.scope)?,
        }
        self.last_start = Some(start);
        Ok(())
    }

    fn start(&self, root: &Root<'_>) -> Result<Start> {
        let (folder, configured) = (root.folder(), root.configured_folders());
        let mut scope = Scope::new(self.search, folder);
        for folder in configured.iter().rev() {
            scope.refine(folder)?;
        }
        let lit = root.lit_folder();
        let is_lits = lit.as_ref().is_some_and(|(_, files)| scope.meet(files, self.search));
        let (top, name) = match (configured.last(), lit) {
            (_, Some((top, _))) if is_lits => (top, None),
            (Some(&top), _) => (top, scope.inherited.name.clone()),
            (None, Some((top, LitFiles::Unbuilt { name, .. }))) => (top, name),
            (None, _) => (folder, None),
        };
        Ok(Start {
            folder: folder.to_owned(),
            top: top.to_owned(),
            suite: name
                .unwrap_or_else(|| top.file_name().unwrap_or_default().to_string_lossy().into()),
            config: (!is_lits).then(|| scope.finish(self.search, folder)).transpose()?,
            scope,
        })
    }

    fn leave_to_lit(&mut self, path: &Path, scope: &Scope) -> Result<()> {
        let base = scope.with_build(self.search)?;
        match self.for_lit.iter_mut().find(|(known, _)| known.files == base.files) {
            Some((_, inputs)) => inputs.push(path.to_owned()),
            None => self.for_lit.push((base, vec![path.to_owned()])),
        }
        Ok(())
    }

    /// The settings inside `folder`, or `None` if its tests are lit's to find.
    fn enter(&mut self, folder: &Path, outer: &Scope) -> Result<Option<Folder>> {
        let mut scope = outer.clone();
        scope.inherited.tree_release =
            llvm_tree::release_at(folder).or(outer.inherited.tree_release);
        if has_config_file(folder) {
            scope.refine(folder)?;
        }
        if LitFiles::in_folder(folder).is_some_and(|files| scope.meet(&files, self.search)) {
            return self.leave_to_lit(folder, &scope).map(|()| None);
        }
        let config = scope.finish(self.search, folder)?;
        Ok(Some((scope, config)))
    }

    fn walk(&mut self, root: &Root<'_>, start: &Start, config: &Arc<Config>) -> Result<()> {
        if let Err(error) = fs::symlink_metadata(&root.absolute) {
            bail!("cannot read '{}': {}", root.typed.display(), reason(&error));
        }
        let count = |finder: &Self| {
            finder.found.tests.len()
                + finder.for_lit.iter().map(|(_, paths)| paths.len()).sum::<usize>()
        };
        let before = count(self);
        // The settings of the folders between the root and the entry.
        let mut folders: Vec<Folder> = Vec::new();
        let mut entries = WalkDir::new(&root.absolute).follow_links(true).into_iter();
        while let Some(entry) = entries.next() {
            let (path, depth) = match &entry {
                Ok(entry) => (entry.path(), entry.depth()),
                Err(error) => (error.path().unwrap_or(&root.absolute), error.depth()),
            };
            folders.truncate(depth.saturating_sub(1));
            let (scope, config) = folders.last().map_or((&start.scope, config), |(a, b)| (a, b));
            let file_name = path.file_name().unwrap_or_default();
            let is_excluded = config.excludes.iter().any(|name| file_name == OsStr::new(name));
            if entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()) {
                if depth > 0 {
                    let is_skipped =
                        is_excluded || SKIPPED_FOLDERS.iter().any(|&name| file_name == name);
                    match if is_skipped { None } else { self.enter(path, scope)? } {
                        Some(inner) => folders.push(inner),
                        None => entries.skip_current_dir(),
                    }
                }
                continue;
            }
            // A file that the command line names is a test, whatever it is called.
            if depth > 0 {
                // A broken link without a suffix may have led to a folder of tests.
                let may_be_folder = entry.is_err() && (path.extension().is_none() || path.is_dir());
                if is_excluded || file_name.as_encoded_bytes().starts_with(b".") {
                    continue;
                } else if !scope.has_test_suffix(file_name) && !may_be_folder {
                    self.found.other_files.push(path.to_owned());
                    continue;
                }
            }
            let (size, problem) = match &entry {
                Ok(entry) if entry.file_type().is_file() => {
                    (entry.metadata().map_or(0, |it| it.len()), None)
                }
                Ok(_) => (0, Some("it is not a regular file".to_owned())),
                Err(error) => (0, Some(explain(error, path))),
            };
            let typed = root.spell(path).unwrap_or_else(|| path.to_owned());
            let in_suite = path.strip_prefix(&start.top).unwrap_or(path);
            self.found.tests.push(Test {
                name: format!("{} :: {}", start.suite, in_suite.display()),
                problem: problem
                    .map(|problem| format!("cannot read {}: {problem}", typed.display())),
                path: typed,
                absolute_path: path.to_owned(),
                build_path: None,
                directory: None,
                size,
                config: Arc::clone(config),
            });
        }
        if count(self) == before {
            self.found.empty_folders.push(root.typed.to_owned());
        }
        Ok(())
    }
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
