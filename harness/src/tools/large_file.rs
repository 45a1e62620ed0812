//! Reads a large file into huge pages. With small ones, the page faults take five times as long
//! as the reading.

use std::fs::{self, File};
use std::io::Read;

use amdlit_lit::input::check_size;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

pub struct LargeFile {
    memory: MmapMut,
    size: usize,
}

impl LargeFile {
    /// `None` leaves the file to the usual reader, which also reports what is wrong with it.
    pub fn read(path: &str) -> Option<Self> {
        let size = fs::metadata(path).ok()?.len().try_into().ok()?;
        if size < HUGE_PAGE || check_size(size).is_err() {
            return None;
        }
        let mut memory = MmapMut::map_anon(size.next_multiple_of(HUGE_PAGE)).ok()?;
        // A kernel that has no huge pages refuses, and small ones serve too.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        let mut file = File::open(path).ok()?;
        file.read_exact(&mut memory[..size]).ok()?;
        (file.read(&mut [0]).ok()? == 0).then_some(Self { memory, size })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.memory[..self.size]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_large_file_is_read_and_that_whole() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (text, is_large) in [(b"abc".repeat(HUGE_PAGE), true), (b"abc".to_vec(), false)] {
            fs::write(&file, &text).unwrap();
            let read = LargeFile::read(file.path().to_str().unwrap());
            assert_eq!(read.map(|it| it.bytes() == text), is_large.then_some(true));
        }
    }
}
