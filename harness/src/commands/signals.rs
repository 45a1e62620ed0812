//! Cleans up when the user or the system ends a command.

use std::sync::Weak;
use std::{fs, thread};

use amdlit_lit::scratch::Scratch;
use amdlit_lit::shell;
use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

/// Has a signal first end the tests' processes, and remove any drafts and the `scratch` folder.
pub fn clean_up_on_signal(scratch: Weak<Scratch>) -> Result<()> {
    let hang_up = (!ignores_hang_up()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    thread::Builder::new().spawn(move || {
        let signal = signals.forever().next().unwrap_or(SIGTERM);
        shell::interrupt();
        amdlit_reports::discard_drafts();
        scratch.upgrade().inspect(|scratch| scratch.remove());
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    })?;
    Ok(())
}

/// Whether the process was started to outlive its terminal, as by `nohup`. A handler would undo that.
fn ignores_hang_up() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask & 1 << (SIGHUP - 1) != 0)
}
