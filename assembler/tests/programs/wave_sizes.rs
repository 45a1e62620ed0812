//! A run that says that it holds for any wave size stands in for the others, so it must be right.

use amdlit_assembler::mc::{self, Options};
use amdlit_assembler::target::{Release, Target};

use crate::support::{Memory, calls, cases};

const SIZES: [&str; 3] =
    ["+wavefrontsize32", "+wavefrontsize64", "+wavefrontsize32,+wavefrontsize64"];

/// Whether one run of `source` may serve for all sizes. If so, they all must give the same.
fn is_shared(source: &str, call: &str) -> bool {
    let runs = SIZES.map(|size| {
        let args = format!("{call} -mattr={size}");
        let options = Options::parse(&Vec::from_iter(args.split_whitespace())).unwrap();
        let run = mc::run_apart(&options, &Memory::new(source));
        (run.holds_for_any_wave_size, (run.printed, run.output, run.messages, run.failed))
    });
    let is_shared = runs.iter().any(|run| run.0);
    assert!(!is_shared || runs.iter().all(|run| *run == runs[0]), "{call}: {source}");
    is_shared
}

#[test]
fn a_statement_that_is_shared_is_the_same_in_each_size() {
    for gpu in ["gfx1030", "gfx1200"] {
        let call = format!("-triple=amdgcn -mcpu={gpu} -show-encoding");
        let mut counts = [0, 0];
        for size in &SIZES[..2] {
            let target = Target::for_release(Release::Llvm22, gpu, size).unwrap();
            for text in target.forms().into_iter().filter_map(|form| target.sample(&form, 1)) {
                let encoded = target.assemble(&text).unwrap();
                let bytes = String::from_iter(encoded.bytes().iter().map(|it| format!("{it} ")));
                for is_shared in [
                    is_shared(&text, &call),
                    is_shared(&format!("{text}, v0"), &call),
                    is_shared(&bytes, &format!("{call} -disassemble")),
                ] {
                    counts[usize::from(is_shared)] += 1;
                }
            }
        }
        assert!(counts.iter().all(|&count| count > 1000), "{gpu}: {counts:?}");
    }
}

#[test]
fn a_program_that_is_shared_is_the_same_in_each_size() {
    let mut shared = 0;
    for (_, source) in cases() {
        let has_both_sizes = |call: &&str| ["gfx10", "gfx11"].iter().any(|it| call.contains(it));
        for call in calls(&source).filter(has_both_sizes) {
            shared += usize::from(is_shared(&source, call));
        }
    }
    assert!(shared > 0);
}
