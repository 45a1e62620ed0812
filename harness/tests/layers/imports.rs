//! Which of a crate's top-level modules name which others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use walkdir::WalkDir;

/// Each top-level module, with the others that it imports.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

/// The Rust files of a folder, without those that hold only tests.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let is_rust = |path: &PathBuf| path.extension().is_some_and(|it| it == "rs");
    paths.filter(|path| is_rust(path) && !path.ends_with("tests.rs")).collect()
}

/// A file's text up to its unit tests, which may use any layer.
pub fn product_code(path: &Path) -> String {
    let mut text = fs::read_to_string(path).unwrap();
    text.truncate(text.find("#[cfg(test)]\nmod tests {").unwrap_or(text.len()));
    text
}

pub fn of_crate(src: &Path) -> Imports {
    let mut imports = Imports::new();
    let mut root = None;
    for path in files(src) {
        let relative = path.strip_prefix(src).unwrap().with_extension("");
        let parts: Vec<_> = relative.iter().map(|part| part.to_str().unwrap()).collect();
        let tokens = product_code(&path).parse().unwrap();
        match parts[..] {
            ["lib"] => root = Some(tokens),
            ["main"] | ["bin", ..] => (),
            [module, ..] => {
                let depth = parts.len() - usize::from(parts.ends_with(&["mod"]));
                collect(tokens, depth, imports.entry(module.into()).or_default());
            }
            [] => unreachable!(),
        }
    }
    // A name that the crate's root re-exports belongs to the module that defines it.
    let homes = reexports(root.expect("a crate has a lib.rs"));
    let home = |name: &String| {
        let module = if imports.contains_key(name) { Some(name) } else { homes.get(name) };
        module.filter(|it| imports.contains_key(*it)).map_or(ROOT.into(), String::clone)
    };
    let others = |module: &String, names: &BTreeSet<String>| {
        names.iter().map(home).filter(|it| it != module).collect()
    };
    imports.iter().map(|(module, names)| (module.clone(), others(module, names))).collect()
}

/// Stands for what `lib.rs` itself defines, which is above every module.
pub const ROOT: &str = "lib";

/// Gathers the first name of each path that starts at the crate's root, from a module `depth` deep.
fn collect(tokens: TokenStream, depth: usize, names: &mut BTreeSet<String>) {
    let is_colon = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ':');
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut climbed = 0;
    for (index, token) in tokens.iter().enumerate() {
        let next = match &tokens[index + 1..] {
            [first, second, next, ..] if is_colon(first) && is_colon(second) => Some(next),
            _ => None,
        };
        match token {
            TokenTree::Group(group) => collect(group.stream(), depth, names),
            TokenTree::Ident(word) if word == "crate" || word == "super" => {
                climbed = if word == "crate" { depth } else { climbed + 1 };
                if let Some(next) = next.filter(|_| climbed == depth) {
                    names.extend(first_names(next));
                }
            }
            TokenTree::Punct(_) if is_colon(token) => (),
            _ => climbed = 0,
        }
    }
}

/// `a` for `a`, and `a` and `c` for `{a::b, c}`.
fn first_names(token: &TokenTree) -> Vec<String> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
            let tokens: Vec<_> = group.stream().into_iter().collect();
            let items = tokens.split(|token| token.to_string() == ",");
            items.filter_map(|item| Some(item.first()?.to_string())).collect()
        }
        _ => vec![token.to_string()],
    }
}

/// Each name in a `use` of the root, with the module that the `use` starts at.
fn reexports(root: TokenStream) -> BTreeMap<String, String> {
    let tokens: Vec<_> = root.into_iter().collect();
    let mut homes = BTreeMap::new();
    for item in tokens.split(|token| token.to_string() == ";") {
        let path = item.iter().skip_while(|token| token.to_string() != "use").skip(1);
        let path: Vec<_> = path.collect();
        if let [module, .., last] = path[..] {
            homes.extend(first_names(last).into_iter().map(|name| (name, module.to_string())));
        }
    }
    homes
}

#[test]
fn every_way_to_name_a_sibling_is_seen() {
    let code = "use crate::{a::x, b}; use super::super::c::y; use super::near; pub(crate) fn f() \
                { crate::d::g(format!(\"crate::text\")); }";
    let mut names = BTreeSet::new();
    collect(code.parse().unwrap(), 2, &mut names);
    assert_eq!(Vec::from_iter(names), ["a", "b", "c", "d"]);
}
