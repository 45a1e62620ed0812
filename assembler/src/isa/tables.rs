//! The tables that the build script compiles from `assembler/isa/`.

#![allow(dead_code, reason = "every enum gets the same helpers")]

use super::form::{candidate, form};
use super::*;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));
