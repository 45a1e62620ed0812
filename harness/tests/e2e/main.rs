//! Tests of the binary.

mod baselines;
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
mod reports;
mod run_lines;
mod scripts;
mod selection;
mod standalone;
mod support;
mod triage;
mod update;
mod worsening;
