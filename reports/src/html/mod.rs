//! The page of a run.

mod data;
mod rows;

use std::io::{self, Write};

use crate::page::Page;
use crate::report::Report;

const PAGE: Page = Page {
    title: "amdlit report",
    body: include_str!("body.html"),
    script: concat!(
        include_str!("mismatch.js"),
        include_str!("search.js"),
        include_str!("overview.js"),
        include_str!("report.js")
    ),
};

pub(crate) fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    PAGE.write(&data::Data::new(report), out)
}
