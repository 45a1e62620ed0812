//! Tests of the binary.

mod configuration;
mod coverage;
mod export;
mod files;
mod gates;
mod interruptions;
mod limits;
mod lint;
mod reports;
mod run_lines;
mod scripts;
mod selection;
mod standalone;
mod support;
mod triage;
mod update;
