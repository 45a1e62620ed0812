//! Holds the code to the crates and layers that `docs/architecture.md` shows.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn manifest(folder: &str) -> toml::Table {
    fs::read_to_string(workspace().join(folder).join("Cargo.toml")).unwrap().parse().unwrap()
}

fn crate_folders() -> Vec<String> {
    let members = manifest(".")["workspace"]["members"].as_array().unwrap().clone();
    members.iter().map(|member| member.as_str().unwrap().into()).collect()
}

/// For each row of the page's table with this heading, the code spans in each cell.
fn table(heading: &str) -> Vec<Vec<Vec<String>>> {
    let page = fs::read_to_string(workspace().join("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |")));
    let spans = |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect();
    let rows = rows.skip(2).take_while(|line| line.starts_with('|'));
    rows.map(|row| row.split('|').skip(1).map(spans).collect()).collect()
}

#[test]
fn a_module_imports_only_the_layers_below_it() {
    let mut faults = Vec::new();
    for folder in crate_folders() {
        let rows = table(&format!("Layers of `{folder}/src`"));
        let layer = |module: &String| rows.iter().position(|row| row[0].contains(module));
        let imports = imports::of_crate(&workspace().join(&folder).join("src"));
        for (module, imported) in &imports {
            let Some(own) = layer(module) else {
                faults.push(format!(
                    "{folder}: `{module}`, which imports {imported:?}, is in no layer"
                ));
                continue;
            };
            let upward = imported.iter().filter(|other| layer(other).is_none_or(|it| it <= own));
            faults.extend(upward.map(|other| format!("{folder}: `{module}` imports `{other}`")));
        }
        let gone = rows.iter().flat_map(|row| &row[0]).filter(|it| !imports.contains_key(*it));
        faults.extend(gone.map(|module| format!("{folder}: there is no module `{module}`")));
    }
    assert!(faults.is_empty(), "against docs/architecture.md:\n{}", faults.join("\n"));
}

#[test]
fn a_crate_uses_only_the_crates_that_the_page_names() {
    let used_by = |folder: &str| -> BTreeSet<String> {
        let manifest = manifest(folder);
        let tables = ["dependencies", "build-dependencies"].map(|key| manifest.get(key));
        let names = tables.into_iter().flatten().flat_map(|it| it.as_table().unwrap().keys());
        names.cloned().collect()
    };
    let ours = |folder: String| {
        let used = used_by(&folder).into_iter().filter(|name| name.starts_with("amdlit"));
        (format!("{folder}/"), used.collect::<BTreeSet<_>>())
    };
    let shown = |row: Vec<Vec<String>>| (row[0][0].clone(), row[3].iter().cloned().collect());
    assert_eq!(
        BTreeMap::from_iter(crate_folders().into_iter().map(ours)),
        BTreeMap::from_iter(table("Folder").into_iter().map(shown))
    );
    assert!(!used_by("harness/lit").contains("clap"));
}

/// Generations are not a line, so Rust asks for the feature that it means.
#[test]
fn the_assembler_hardly_names_a_generation() {
    let generation = Regex::new(r"Gfx[0-9]").unwrap();
    let mut lines = Vec::new();
    for path in imports::files(&workspace().join("assembler/src")) {
        let code = imports::product_code(&path);
        let naming = code.lines().filter(|line| generation.is_match(line));
        lines.extend(naming.map(|line| format!("{}: {}", path.display(), line.trim())));
    }
    assert!(lines.len() <= 20, "{}", lines.join("\n"));
}
