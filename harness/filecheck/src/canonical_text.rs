//! A canonical text that is read in pieces.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

use crate::whitespace::{SLACK, append_canonical};

/// A text that grows past this length moves to huge pages. With small ones, the page faults for a
/// large file take longer than all the matching.
const LARGE: usize = 256 << 10;
/// How much address space a large text reserves. It takes memory only as it fills.
const RESERVED: usize = 64 << 20;

type Memory = Box<dyn DerefMut<Target = [u8]>>;

pub(crate) struct CanonicalText {
    memory: Memory,
    length: usize,
    is_strict: bool,
}

impl CanonicalText {
    pub fn new(is_strict: bool) -> Self {
        Self { memory: Box::new(Vec::new()), length: 0, is_strict }
    }

    pub fn push(&mut self, piece: &[u8]) {
        let needed = self.length + piece.len() + SLACK;
        if needed > self.memory.len() {
            let size = needed.max(2 * self.memory.len());
            let large = (self.length > LARGE).then(|| huge_pages(size)).flatten();
            let mut memory = large.unwrap_or_else(|| Box::new(vec![0; size]));
            memory[..self.length].copy_from_slice(self);
            self.memory = memory;
        }
        self.length = append_canonical(piece, self.is_strict, &mut self.memory, self.length);
    }
}

impl Deref for CanonicalText {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.memory[..self.length]
    }
}

fn huge_pages(size: usize) -> Option<Memory> {
    let map = MmapMut::map_anon(size.next_multiple_of(RESERVED)).ok()?;
    // A kernel that has no huge pages refuses, and small ones serve too.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Some(Box::new(map))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &[u8], is_strict: bool, piece_length: usize) -> Vec<u8> {
        let mut canonical = CanonicalText::new(is_strict);
        text.chunks(piece_length).for_each(|piece| canonical.push(piece));
        canonical.to_vec()
    }

    #[test]
    fn a_text_may_be_cut_anywhere() {
        let text = b"a \t b\r\n\tc\r\r\n\r \n\0".repeat(10);
        for length in 1..text.len() {
            assert_eq!(read(&text, false, length), b"a b\n c\r\n\r \n\0".repeat(10));
            assert_eq!(read(&text, true, length), b"a \t b\n\tc\r\n\r \n\0".repeat(10));
        }
    }

    #[test]
    fn a_large_text_survives_its_move() {
        assert!(read(&b"ab \t\r\n ".repeat(LARGE), false, 5000) == b"ab \n ".repeat(LARGE));
    }
}
