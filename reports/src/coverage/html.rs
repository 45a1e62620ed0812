//! Coverage as one self-contained page.

use std::io::{self, Write};

use serde::Serialize;

use super::Census;
use crate::page::Page;

const PAGE: Page = Page {
    title: "amdlit coverage",
    body: include_str!("body.html"),
    script: include_str!("coverage.js"),
};

#[derive(Serialize)]
struct Data<'a> {
    census: &'a Census,
    rule: &'a str,
}

pub fn write(census: &Census, out: &mut dyn Write) -> io::Result<()> {
    PAGE.write(&Data { census, rule: census.rule() }, out)
}
