//! Which LLVM release the built-in tools follow in a test.

use amdlit_assembler::Release;
use amdlit_assembler::mc::Options;
use amdlit_assembler::target::Gpu;
use amdlit_lit::script::Script;
use amdlit_lit::syntax::{Command, List, Word};
use amdlit_objects::Reader;

use super::{ASSEMBLER, FILECHECK};

/// The release that a script's built-ins follow.
pub fn release(script: &Script) -> Release {
    script.release.map_or(Release::ALL[0], Release::nearest)
}

/// The oldest release that knows all the GPUs and triples that `script` names.
pub(super) fn oldest_for(script: &[List]) -> Release {
    let commands = script.iter().flat_map(List::commands);
    commands.filter_map(oldest_for_command).max().unwrap_or(Release::ALL[0])
}

fn oldest_for_command(command: &Command) -> Option<Release> {
    match command.tool() {
        FILECHECK => None,
        // A call that names its own release does not speak for the others.
        ASSEMBLER => Options::parse(&command.args())
            .ok()
            .filter(|it| it.llvm.is_none())
            .map(|it| it.release()),
        // A compiler names its GPU too, and `sh -c` may hold a call of the assembler.
        _ => {
            let words: Vec<_> = command.inner_words().collect();
            let release = |pair: &[&str]| match pair[0].trim_start_matches('-') {
                "mcpu" => Gpu::named(pair[1]).map(Gpu::first_release),
                "triple" | "mtriple" => Some(Options::parse(&["-triple", pair[1]]).ok()?.release()),
                _ => None,
            };
            words.windows(2).filter_map(release).max()
        }
    }
}

/// Adds `--llvm` to a call of a built-in that would otherwise follow another release. It comes
/// first, so that one in the RUN line wins.
pub(super) fn follow(command: &mut Command, release: Release) {
    let by_itself = match command.tool() {
        ASSEMBLER => oldest_for_command(command),
        FILECHECK => Some(Release::ALL[0]),
        tool if Reader::named(tool).is_some() => Some(Reader::DEFAULT_RELEASE),
        _ => None,
    };
    if by_itself.is_some_and(|by_itself| by_itself != release) {
        command.words.insert(1, Word::plain(format!("--llvm={release}")));
    }
}
