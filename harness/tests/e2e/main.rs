//! Tests of the binary.

mod configuration;
mod coverage;
mod export;
mod files;
mod gates;
mod limits;
mod reports;
mod lint;
mod run_lines;
mod scripts;
mod selection;
mod standalone;
mod support;
mod triage;
mod update;
