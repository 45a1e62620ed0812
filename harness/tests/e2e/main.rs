//! Tests of the binary.

mod baselines;
mod causes;
mod chosen_tools;
mod configuration;
mod coverage;
mod export;
mod files;
mod formats;
mod gates;
mod interruptions;
mod limits;
mod lint;
mod outputs;
mod readers;
mod release_choice;
mod reports;
mod run_lines;
mod scripts;
mod selection;
mod standalone;
mod support;
mod triage;
mod update;
mod watch;
mod what_runs;
mod worsening;
