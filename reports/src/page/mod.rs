//! The frame that all HTML pages share. A page is one file: its script draws everything from
//! embedded data, with the parts in `parts.js`.

use std::io::{self, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use serde::Serialize;

use crate::file::pack;

const STYLE: &str = include_str!("style.css");
const PARTS: &str = include_str!("parts.js");
/// More data than this is packed. Less stays readable in the page's source.
const MAX_PLAIN_SIZE: usize = 1 << 20;

/// The fixed text of one kind of page.
pub struct Page {
    pub title: &'static str,
    pub body: &'static str,
    /// It defines `main(data)`.
    pub script: &'static str,
}

impl Page {
    pub fn write(&self, data: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
        let Self { title, body, script } = self;
        write!(
            out,
            r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<p id="status">Loading. This page needs JavaScript, and a browser of 2024 or later.</p>
{body}"#
        )?;
        write_data(data, out)?;
        write!(out, "<script>\n{PARTS}\n{script}\nwithData(main);\n</script>\n</body>\n</html>\n")
    }
}

fn write_data(data: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut plain = io::Cursor::new(vec![0; MAX_PLAIN_SIZE].into_boxed_slice());
    if serde_json::to_writer(&mut plain, data).is_ok() {
        let json = String::from_utf8_lossy(&plain.get_ref()[..plain.position() as usize]);
        // Without a `<`, no text can end the script element or open a comment in it.
        let json = json.replace('<', "\\u003c");
        write!(out, r#"<script id="data" type="application/json">{json}"#)?;
    } else {
        write!(out, r#"<script id="data" type="application/gzip">"#)?;
        let mut encoder = EncoderWriter::new(&mut *out, &STANDARD);
        pack(&mut encoder, |out| Ok(serde_json::to_writer(out, data)?))?;
        encoder.finish()?;
    }
    writeln!(out, "</script>")
}

#[cfg(test)]
mod tests {
    use base64::Engine;
    use flate2::read::GzDecoder;

    use super::*;

    /// The type and the contents of the element that holds `text`.
    fn embedded(text: &str) -> (String, String) {
        let mut out = Vec::new();
        write_data(&text, &mut out).unwrap();
        let element = String::from_utf8(out).unwrap();
        let (tag, contents) = element.strip_suffix("</script>\n").unwrap().split_once('>').unwrap();
        (tag.into(), contents.into())
    }

    #[test]
    fn no_text_ends_the_element() {
        let text = "</script><!--";
        let (_, json) = embedded(text);
        assert!(!json.contains('<'));
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
    }

    #[test]
    fn much_data_is_packed() {
        let text = "é<".repeat(MAX_PLAIN_SIZE);
        let (tag, digits) = embedded(&text);
        assert!(tag.contains("application/gzip") && digits.len() < text.len() / 100);
        let packed = STANDARD.decode(digits).unwrap();
        let unpacked: String = serde_json::from_reader(GzDecoder::new(&packed[..])).unwrap();
        assert!(unpacked == text);
    }
}
