//! What llvm-mc says about itself: `--help`, `--version` and `-mcpu=help`.

use std::fmt::Write;

use super::options::OPTIONS;
use crate::target::Release;

pub(super) fn usage() -> String {
    let mut text = String::from(
        "OVERVIEW: an AMDGPU assembler and disassembler that behaves as llvm-mc does\n\n\
         USAGE: llvm-mc [options] [input file]\n\nOPTIONS:\n",
    );
    for (name, value, meaning, _) in OPTIONS {
        let dashes = if name.len() == 1 { "-" } else { "--" };
        _ = writeln!(text, "  {:32} {meaning}", format!("{dashes}{name}{value}"));
    }
    text + "\nAn option takes one dash or two. Without an input file, standard input is read.\n\n\
        EXAMPLE:\n  amdlit mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj k.s -o k.o\n"
}

pub(super) fn version(release: Release) -> String {
    let (own, llvm) = (env!("CARGO_PKG_VERSION"), release.version());
    format!("amdlit llvm-mc {own}, compatible with LLVM version {llvm}\n")
}

/// The names that `-mcpu` and `-mattr` take in a release.
pub fn gpus_and_features(release: Release) -> String {
    let mut gpus: Vec<_> =
        release.gpus().flat_map(|gpu| gpu.old_names.iter().chain([&gpu.name])).collect();
    gpus.sort();
    let width = gpus.iter().map(|name| name.len()).max().unwrap_or(0);
    let mut text = String::from("Available CPUs for this target:\n\n");
    for name in gpus {
        _ = writeln!(text, "  {name:width$} - Select the {name} processor.");
    }
    text += "\nAvailable features for this target:\n\n";
    for name in release.attribute_names() {
        _ = writeln!(text, "  {name}");
    }
    text + "\nUse +feature to enable a feature, or -feature to disable it.\n"
}
