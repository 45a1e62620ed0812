#![no_main]

use amdlit_assembler::Release;
use amdlit_fuzz::{Memory, chosen};
use amdlit_objects::{CodeObject, Reader};

const OBJDUMP: [&str; 8] = [
    "-D",
    "-x",
    "-sT",
    "-R",
    "--symbolize-operands",
    "--start-address=6",
    "--mcpu=gfx1250",
    "--llvm=22",
];
const READOBJ: [&str; 8] = ["-a", "-nl", "--sd", "--sr", "--st", "--dyn-relocations", "-x2", "-p1"];

// A byte of options, and an object file.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_first() else { return };
    let host = Memory { stdin: file, file };
    for reader in Reader::ALL {
        let (first, options) =
            if reader == Reader::Objdump { ("-d", &OBJDUMP) } else { ("-S", &READOBJ) };
        let args: Vec<_> = chosen(choice, options).chain([first, "file"]).collect();
        reader.run(&args, &host, &mut Vec::new(), &mut Vec::new());
    }
    if let Ok(object) = CodeObject::parse(file, Release::Llvm24) {
        for function in object.functions() {
            object.instructions(&function).for_each(drop);
        }
    }
});
