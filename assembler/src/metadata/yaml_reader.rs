//! Reads a document from YAML.

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput, Tag};

use super::document::{Document, Map, Scalar};
use super::yaml_repair::repaired;

/// How deep a document may be, so that a recursive walk cannot overflow the stack.
const MAX_DEPTH: usize = 64;

impl Document {
    /// The first document of `text`, or what is wrong with it.
    pub fn from_yaml(text: &[u8]) -> Result<Document, String> {
        let text = str::from_utf8(text).map_err(|_| "the metadata is not UTF-8")?;
        Self::from_strict_yaml(text).or_else(|_| Self::from_strict_yaml(&repaired(text)))
    }

    fn from_strict_yaml(text: &str) -> Result<Document, String> {
        let mut reader = Reader(Parser::new_from_str(text));
        loop {
            match reader.event()? {
                Event::StreamStart | Event::DocumentStart(_) => {}
                Event::StreamEnd => return Ok(Document::Array(Vec::new())),
                // A first key that has lost its colon looks like a scalar until what follows is read.
                first @ Event::Scalar(..) => {
                    let scalar = reader.node(first, 0)?;
                    return reader.event().map(|_| scalar);
                }
                first => return reader.node(first, 0),
            }
        }
    }
}

struct Reader<'a>(Parser<'a, StrInput<'a>>);

impl<'a> Reader<'a> {
    fn event(&mut self) -> Result<Event<'a>, String> {
        match self.0.next() {
            Some(Ok((event, _))) => Ok(event),
            Some(Err(error)) => {
                Err(format!("{} on line {} of the YAML", error.info(), error.marker().line()))
            }
            None => Ok(Event::StreamEnd),
        }
    }

    fn node(&mut self, first: Event<'a>, depth: usize) -> Result<Document, String> {
        match first {
            _ if depth > MAX_DEPTH => Err(format!("the YAML is more than {MAX_DEPTH} levels deep")),
            Event::Scalar(text, ScalarStyle::Plain, _, None) if text.is_empty() => {
                Ok(Document::Array(Vec::new()))
            }
            Event::Scalar(text, _, _, tag) => scalar(&text, tag.as_deref()).map(Document::Scalar),
            Event::SequenceStart(..) => {
                let mut items = Vec::new();
                loop {
                    match self.event()? {
                        Event::SequenceEnd => return Ok(Document::Array(items)),
                        first => items.push(self.node(first, depth + 1)?),
                    }
                }
            }
            Event::MappingStart(..) => self.map(depth).map(Document::Map),
            _ => Err("the YAML holds an alias".to_owned()),
        }
    }

    fn map(&mut self, depth: usize) -> Result<Map, String> {
        let mut map = Map::new();
        loop {
            let key = match self.event()? {
                Event::MappingEnd => return Ok(map),
                Event::Scalar(key, ..) => key,
                _ => return Err("a key of the YAML is not a scalar".to_owned()),
            };
            let first = self.event()?;
            if map.insert(scalar(&key, None)?, self.node(first, depth + 1)?).is_some() {
                return Err(format!("the YAML has the key '{key}' twice"));
            }
        }
    }
}

fn scalar(text: &str, tag: Option<&Tag>) -> Result<Scalar, String> {
    let tag = tag.filter(|tag| tag.handle == "!").map(|tag| tag.suffix.as_str());
    Scalar::read(text, tag).ok_or_else(|| format!("'{text}' is not what its tag says"))
}
