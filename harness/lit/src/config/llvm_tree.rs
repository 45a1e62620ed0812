//! What LLVM's sources say about their tests, as far as it can be read without a build.

use std::fs;
use std::path::Path;

/// How the names of LLVM's tests end, for a tree whose own list cannot be read.
pub const SUFFIXES: [&str; 8] = [".c", ".ll", ".mir", ".s", ".spv", ".test", ".txt", ".yaml"];

/// The major version of the LLVM sources whose top is `folder`.
pub fn release_at(folder: &Path) -> Option<u32> {
    let text = fs::read_to_string(folder.join("cmake/Modules/LLVMVersion.cmake")).ok()?;
    text.lines().find_map(|line| {
        let value = line.trim().strip_prefix("set(LLVM_VERSION_MAJOR")?;
        value.split(')').next()?.trim().parse().ok()
    })
}

/// The major version of the LLVM sources that hold `folder`.
pub fn release_around(folder: &Path) -> Option<u32> {
    folder.ancestors().find_map(release_at)
}

/// What a folder's lit files make of it.
pub enum LitFiles {
    /// A suite that lit can load.
    Suite,
    /// A source tree whose configuration works only after a build.
    Unbuilt { name: Option<String>, suffixes: Option<Vec<String>> },
}

impl LitFiles {
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let find = |names: [&str; 2]| {
            names.map(|name| folder.join(name)).into_iter().find(|path| path.exists())
        };
        if find(["lit.site.cfg.py", "lit.site.cfg"]).is_some() {
            return Some(Self::Suite);
        }
        let main = find(["lit.cfg.py", "lit.cfg"])?;
        if find(["lit.site.cfg.py.in", "lit.site.cfg.in"]).is_none() {
            return Some(Self::Suite);
        }
        let text = format!("\n{}", fs::read_to_string(main).unwrap_or_default());
        let name = assigned_strings(&text, "name", '\n').and_then(|all| all.into_iter().next());
        let llvms = || (name.as_deref() == Some("LLVM")).then(|| SUFFIXES.map(String::from).into());
        Some(Self::Unbuilt {
            suffixes: assigned_strings(&text, "suffixes", ']').or_else(llvms),
            name,
        })
    }
}

/// The Python string literals between `config.KEY = ` and `end`, if there are any.
fn assigned_strings(text: &str, key: &str, end: char) -> Option<Vec<String>> {
    let value = text.split_once(&format!("\nconfig.{key} = "))?.1.split(end).next()?;
    let strings: Vec<_> = value.split(['"', '\'']).skip(1).step_by(2).map(String::from).collect();
    (!strings.is_empty()).then_some(strings)
}
