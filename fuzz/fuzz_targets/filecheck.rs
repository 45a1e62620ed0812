#![no_main]

use amdlit_fuzz::{Memory, chosen};

const OPTIONS: [&str; 8] = [
    "--strict-whitespace",
    "--match-full-lines",
    "--ignore-case",
    "--enable-var-scope",
    "--implicit-check-not=error:",
    "--check-prefixes=CHECK,A",
    "--dump-input=always",
    "-vv",
];

// A byte of options, the check file, a NUL, and the input.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((&choice, rest)) = data.split_first() {
        let mut parts = rest.splitn(2, |&byte| byte == 0);
        let file = parts.next().unwrap_or_default();
        let stdin = parts.next().unwrap_or(file);
        let args: Vec<_> = chosen(choice, &OPTIONS).chain(["file"]).collect();
        let host = Memory { stdin, file };
        amdlit_filecheck::run(&args, None, &host, &mut Vec::new(), &mut Vec::new());
    }
});
