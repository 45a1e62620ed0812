//! Tests of the binary.

mod configuration;
mod files;
mod limits;
mod run_lines;
mod scripts;
mod selection;
mod standalone;
mod support;
