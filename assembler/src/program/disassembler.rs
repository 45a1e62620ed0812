//! Disassembles bytes that are written out as text.

use super::reporter::NO_BREAK_SPACE;
use super::streamer::print_instruction;
use super::{FileType, Host, Settings, Source, Transcript, limits};
use crate::diagnostic::{Departure, ErrorKind};
use crate::instruction::{Decoder, departure_in};
use crate::syntax::{Error, Loc, Severity, Sources, Symbols, parse_unsigned};

/// How many instructions or faults pass between two looks at the clock.
const STEPS_BETWEEN_CHECKS: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteSyntax {
    /// `0x00,0x00,0x80,0xbf`, in any radix.
    Numbers,
    /// `000080bf`
    HexPairs,
}

struct Disassembler<'a> {
    text: &'a [u8],
    syntax: ByteSyntax,
    settings: &'a Settings,
    host: &'a dyn Host,
    transcript: &'a mut Transcript,
    sources: Sources<'a>,
    /// The run of bytes since the last bracket or fault.
    bytes: Vec<u8>,
    /// The number in the run of some byte, and where it is written.
    landmark: (usize, usize),
    /// Whether the run is inside `[ ]`, where it must decode as a whole.
    is_in_group: bool,
    steps: u32,
    decoder: Decoder<'a>,
    /// Always empty: a decoded instruction names no symbol.
    symbols: Symbols,
}

/// The run has passed a limit, and has said so.
struct Stopped;

/// Disassembles the bytes that `source` lists. A `#` starts a comment.
pub fn disassemble(
    source: Source,
    syntax: ByteSyntax,
    settings: &Settings,
    host: &dyn Host,
    transcript: &mut Transcript,
) {
    let text = match source.plain_text() {
        Ok(text) if text.len() <= limits::SOURCE_BYTES => text,
        Ok(_) => {
            return transcript.fail(format_args!(
                "error: {}",
                limits::exceeded("the input", limits::SOURCE_BYTES)
            ));
        }
        Err(why) => return transcript.fail(format_args!("error: {why}")),
    };
    let mut sources = Sources::default();
    sources.add(source.name, text, None);
    let mut disassembler = Disassembler {
        text,
        syntax,
        settings,
        host,
        transcript,
        sources,
        bytes: Vec::new(),
        landmark: (0, 0),
        is_in_group: false,
        steps: 0,
        decoder: Decoder::new(&settings.target),
        symbols: Symbols::default(),
    };
    _ = disassembler.run();
}

#[inline]
fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b',')
}

#[inline]
fn ends_number(byte: u8) -> bool {
    is_separator(byte) || matches!(byte, b'#' | b'[' | b']')
}

#[inline]
fn hex_pair(high: u8, low: u8) -> Option<u8> {
    static VALUES: [u8; 256] = {
        let mut values = [u8::MAX; 256];
        let mut byte = 0u8;
        while byte < 128 {
            if let Some(value) = (byte as char).to_digit(16) {
                values[byte as usize] = value as u8;
            }
            byte += 1;
        }
        values
    };
    let (high, low) = (VALUES[usize::from(high)], VALUES[usize::from(low)]);
    (high | low < 16).then_some(high << 4 | low)
}

/// Reads `0x00,0x00,0x80,0xbf` and the separator after it.
#[inline(always)]
fn plain_dword(text: &[u8; 20]) -> Option<[u8; 4]> {
    let mut dword = [0; 4];
    for (byte, text) in dword.iter_mut().zip(text.as_chunks::<5>().0) {
        let &[b'0', b'x', high, low, end] = text else { return None };
        *byte = hex_pair(high, low).filter(|_| end == b',' || is_separator(end))?;
    }
    Some(dword)
}

impl<'a> Disassembler<'a> {
    fn run(&mut self) -> Result<(), Stopped> {
        let mut index = self.next_word(0);
        while let Some(&first) = self.text.get(index) {
            if self.bytes.is_empty() {
                self.landmark = (0, index);
            }
            let end = match (first, self.take_plain_dwords(index)) {
                (_, end) if end > index => end,
                (b'[' | b']', _) => self.bracket(index).map(|()| index + 1)?,
                _ => match self.byte(index) {
                    Ok((byte, end)) => {
                        self.bytes.push(byte);
                        end
                    }
                    Err(why) => self.fault(index, why)?,
                },
            };
            index = self.next_word(end);
        }
        self.decode_run()?;
        if self.is_in_group {
            self.misplaced_bracket(self.text.len(), "unclosed atomic block")?;
        }
        Ok(())
    }

    #[inline]
    fn line_end(&self, index: usize) -> usize {
        memchr::memchr(b'\n', &self.text[index..])
            .map_or(self.text.len(), |length| index + length + 1)
    }

    /// Passes over separators and comments.
    #[inline]
    fn next_word(&self, mut index: usize) -> usize {
        loop {
            index = match self.text.get(index) {
                Some(b'#') => self.line_end(index),
                Some(&byte) if is_separator(byte) => index + 1,
                _ => return index,
            }
        }
    }

    /// Takes as many dwords of the usual form as are at `index`, and gives where they end.
    #[inline]
    fn take_plain_dwords(&mut self, index: usize) -> usize {
        let mut rest = &self.text[index..];
        while self.syntax == ByteSyntax::Numbers
            && let Some((text, after)) = rest.split_first_chunk()
            && let Some(dword) = plain_dword(text)
        {
            self.bytes.extend_from_slice(&dword);
            rest = after;
        }
        self.text.len() - rest.len()
    }

    /// Where a byte of the run is written. Few are asked for, and those in order.
    fn position(&mut self, wanted: usize) -> usize {
        let (known, mut index) = self.landmark;
        for _ in known..wanted {
            index = self.next_word(index + self.word(index).len());
        }
        self.landmark = (wanted, index);
        index
    }

    /// The byte that is written at `index`, and where it ends.
    #[inline]
    fn byte(&self, index: usize) -> Result<(u8, usize), &'static str> {
        let word = self.word(index);
        let byte = match (self.syntax, word) {
            (ByteSyntax::HexPairs, &[high, low])
            | (ByteSyntax::Numbers, &[b'0', b'x', high, low]) => hex_pair(high, low),
            (ByteSyntax::HexPairs, _) => return Err("expected two hex digits"),
            (ByteSyntax::Numbers, _) => {
                parse_unsigned(word).and_then(|number| number.try_into().ok())
            }
        };
        Ok((byte.ok_or("invalid input token")?, index + word.len()))
    }

    /// The text at `index` that should be one byte.
    fn word(&self, index: usize) -> &'a [u8] {
        let most = if self.syntax == ByteSyntax::HexPairs { 2 } else { usize::MAX };
        let rest = &self.text[index..];
        &rest[..rest.iter().take(most).take_while(|&&byte| !ends_number(byte)).count()]
    }

    /// Reports text that is no byte, and gives where to go on.
    fn fault(&mut self, index: usize, why: &'static str) -> Result<usize, Stopped> {
        let word = self.word(index);
        self.render(Severity::Error, index, why)?;
        if let Some(offset) = memchr::memchr(0xa0, word) {
            self.render(Severity::Note, index + offset, NO_BREAK_SPACE)?;
        }
        if self.syntax == ByteSyntax::HexPairs {
            self.transcript.failed = true;
            return self.decode_run().map(|()| index + word.len());
        }
        // llvm-mc drops the bytes before it and the rest of the line, and does not fail for that.
        self.bytes.clear();
        Ok(self.line_end(index))
    }

    fn bracket(&mut self, index: usize) -> Result<(), Stopped> {
        self.decode_run()?;
        let opens = self.text[index] == b'[';
        match (std::mem::replace(&mut self.is_in_group, opens), opens) {
            (true, true) => self.misplaced_bracket(index, "nested atomic blocks make no sense"),
            (false, false) => {
                self.misplaced_bracket(index, "attempt to close atomic block without opening")
            }
            _ => Ok(()),
        }
    }

    fn warn(&mut self, offset: usize, message: &'static str) -> Result<(), Stopped> {
        let position = self.position(offset);
        self.render(Severity::Warning, position, message)
    }

    #[cold]
    fn depart(&mut self, offset: usize, departure: Departure) -> Result<(), Stopped> {
        let position = self.position(offset);
        let (file, line) = self.sources.file_and_line(Loc(position as u32));
        self.host.departed(departure, file, line);
        if !self.settings.show_departures {
            return Ok(());
        }
        self.render(Severity::Note, position, ErrorKind::Departure(departure))
    }

    fn misplaced_bracket(&mut self, index: usize, message: &'static str) -> Result<(), Stopped> {
        self.transcript.failed = true;
        self.render(Severity::Error, index, message)
    }

    fn decode_run(&mut self) -> Result<(), Stopped> {
        const DWORD: usize = 4;
        let settings = self.settings;
        let mut offset = 0;
        while offset < self.bytes.len() {
            self.step(self.landmark.1)?;
            let Some(decoded) = self.decoder.decode(&self.bytes[offset..]) else {
                self.warn(offset, "invalid instruction encoding")?;
                if let Some(departure) = departure_in(&settings.target, &self.bytes[offset..]) {
                    self.depart(offset, departure)?;
                }
                if self.is_in_group {
                    self.transcript.failed = true;
                    break;
                }
                offset += DWORD;
                continue;
            };
            if let Some(departure) = decoded.departure {
                self.depart(offset, departure)?;
            }
            if decoded.is_suspect {
                self.warn(offset, "potentially undefined instruction encoding")?;
            }
            if settings.file_type == FileType::Text {
                print_instruction(
                    |out| self.decoder.list(out),
                    &self.symbols,
                    &mut Vec::new(),
                    settings,
                    &mut self.transcript.output,
                );
            }
            offset += decoded.size;
        }
        self.bytes.clear();
        Ok(())
    }

    fn render(
        &mut self,
        severity: Severity,
        index: usize,
        message: impl Into<ErrorKind>,
    ) -> Result<(), Stopped> {
        self.sources.render(
            severity,
            &Error::new(Loc(index as u32), message),
            self.transcript.message(),
        );
        match self.transcript.messages.len() {
            ..=limits::OUTPUT_BYTES => self.step(index),
            _ => {
                self.stop(index, limits::exceeded("the text of the messages", limits::OUTPUT_BYTES))
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, index: usize) -> Result<(), Stopped> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) { self.check(index) } else { Ok(()) }
    }

    #[inline(never)]
    fn check(&mut self, index: usize) -> Result<(), Stopped> {
        self.transcript.offer_output(self.host);
        limits::reason_to_stop(self.transcript, self.host)
            .map_or(Ok(()), |why| self.stop(index, why))
    }

    fn stop(&mut self, index: usize, why: String) -> Result<(), Stopped> {
        self.transcript.failed = true;
        self.sources.render(
            Severity::Error,
            &Error::new(Loc(index as u32), why),
            self.transcript.message(),
        );
        Err(Stopped)
    }
}
