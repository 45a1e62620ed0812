//! Which GPUs a RUN line is about.

use amdlit_assembler::target::Gpu;
use amdlit_lit::builtins::{Target, option_value};
use amdlit_lit::syntax::{Command, List};

use super::{ASSEMBLER, mc};

/// The targets of a line, the chief one first: an assembler's, a compiler's, that of a file
/// which the line reads, and last a disassembler's, which need not repeat the features.
pub fn of_line(commands: &List, inherited: Vec<Target>) -> Vec<Target> {
    let of = |tools: &'static [&str]| {
        commands.commands().filter(|command| tools.contains(&command.tool())).map(of_command)
    };
    // These two may leave the GPU to the next tool, or take it from their input.
    let has_gpu = |target: &Target| target.processor.is_some();
    let mut targets: Vec<_> = (of(&[ASSEMBLER]).chain(of(&["llc", "clang", "clang++"])))
        .chain(of(&["opt"]).filter(has_gpu))
        .chain(inherited)
        .chain(of(&["llvm-objdump"]).filter(has_gpu))
        .collect();
    targets.sort_by_key(|target| !has_gpu(target));
    targets
}

fn of_command(command: &Command) -> Target {
    let args = command.args();
    let first = |names: &[&str]| names.iter().find_map(|name| option_value(&args, name));
    let triple = first(&["triple", "mtriple", "target", "arch", "march"]).unwrap_or_default();
    let (processor, mode) = if command.tool() == ASSEMBLER {
        mc::target(&args)
    } else {
        // clang's target IDs have features after the GPU, as in `gfx90a:xnack+`.
        let cpu = first(&["mcpu", "target-cpu", "offload-arch", "cuda-gpu-arch", "march"]);
        let cpu = cpu.filter(|&cpu| cpu != triple || Gpu::named(cpu).is_some()).unwrap_or_default();
        let (cpu, mode) = (cpu.split(':').next().unwrap_or_default(), first(&["mattr"]));
        mc::target(&["-triple", triple, "-mcpu", cpu, "-mattr", mode.unwrap_or_default()])
    };
    // Tests name GPUs that do not exist on purpose, and r600 has names of its own.
    let is_amds = ["amdgcn", "amdgpu", "r600"].iter().any(|name| triple.starts_with(name));
    let is_gpu = |name: &String| is_amds || name.starts_with("gfx") || Gpu::named(name).is_some();
    Target { processor: processor.filter(is_gpu), mode }
}

#[cfg(test)]
mod tests {
    use amdlit_lit::syntax::parse;

    use super::*;

    fn gpu(line: &str) -> Option<String> {
        of_line(&parse(line).unwrap(), Vec::new()).into_iter().next()?.processor
    }

    #[test]
    fn compilers_and_disassemblers_name_gpus_too() {
        for line in [
            "llc -march=amdgcn -mcpu=gfx803",
            "opt -passes=x | llc -mtriple amdgcn -mcpu=fiji",
            "opt -mtriple=amdgcn -mcpu=gfx803 | llc",
            "clang-22 --offload-arch=gfx803:xnack-",
            "clang -cc1 -triple amdgcn -target-cpu gfx803",
            "llvm-objdump -d --mcpu=gfx803 a.o",
        ] {
            assert_eq!(gpu(line).as_deref(), Some("gfx803"), "{line}");
        }
    }

    #[test]
    fn other_processors_are_no_gpus() {
        for line in
            ["llvm-mc -triple=x86_64 -mcpu=skx", "llc -mcpu=pentiumpro", "llc -march=amdgcn"]
        {
            assert_eq!(gpu(line), None, "{line}");
        }
    }
}
