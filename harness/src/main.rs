use std::process::ExitCode;

// The system's allocator stays: on LLVM's suite, mimalloc and jemalloc are no faster,
// and use more memory.
fn main() -> ExitCode {
    amdlit::main(std::env::args_os().collect())
}
