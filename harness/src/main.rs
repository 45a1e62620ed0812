use std::process::ExitCode;

fn main() -> ExitCode {
    amdlit::main(std::env::args_os().collect())
}
