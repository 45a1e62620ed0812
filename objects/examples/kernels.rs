//! Lists the kernels of a code object, with their instructions and the targets of their branches.

use amdlit_assembler::Release;
use amdlit_objects::CodeObject;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args().nth(1).ok_or("usage: kernels FILE")?)?;
    let object = CodeObject::parse(&bytes, Release::Llvm23)?;
    for kernel in object.kernels() {
        println!("{} for {}:", kernel.name, object.target().gpu().name);
        for instruction in object.instructions(&kernel) {
            let target = instruction.branch_target.map(|target| format!(" -> {target:x}"));
            println!("{:8x}  {instruction}{}", instruction.address, target.unwrap_or_default());
        }
    }
    Ok(())
}
