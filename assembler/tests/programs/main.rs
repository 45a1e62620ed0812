//! Whole programs through the `llvm-mc` tool.

mod files;
mod limits;
mod properties;
mod recorded;
mod support;
mod wave_sizes;
