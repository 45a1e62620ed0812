//! One self-contained HTML page. Its script draws everything from data, a screenful at a time.

mod data;

use std::io::{self, Write};

use crate::report::Report;

/// The style sheet of every page that amdlit writes.
pub const STYLE: &str = include_str!("style.css");
const BODY: &str = include_str!("body.html");
const SCRIPT: &str = include_str!("page.js");

pub(crate) fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    // Without a `<`, no text can end the script element or open a comment in it.
    let data = serde_json::to_string(&data::Page::new(report))?.replace('<', "\\u003c");
    write!(
        out,
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>amdlit report</title>
<style>
{STYLE}</style>
</head>
<body>
{BODY}<script id="data" type="application/json">{data}</script>
<script>
{SCRIPT}</script>
</body>
</html>
"#
    )
}
