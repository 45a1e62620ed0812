//! Tests of the binary.

mod configuration;
mod files;
mod gates;
mod limits;
mod reports;
mod run_lines;
mod scripts;
mod selection;
mod standalone;
mod support;
mod triage;
