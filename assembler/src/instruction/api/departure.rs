//! Whether text or bytes meet a fault of LLVM that the assembler does not copy.

use crate::diagnostic::{Departure, ErrorKind};
use crate::instruction::departure_in;
use crate::syntax::Cursor;
use crate::target::Target;

impl Target {
    /// Why [`Target::assemble`] and llvm-mc disagree about `text`, if they do so on purpose.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Target};
    /// let target = Target::named("gfx900", "")?;
    /// let departure = target.departure_in_text("s_nop 0x12345").unwrap();
    /// assert_eq!(departure.name(), "value-loses-bits");
    /// assert_eq!(target.departure_in_text("s_nop 1<<2"), None);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn departure_in_text(&self, text: &str) -> Option<Departure> {
        let mut cursor = Cursor::new(text.as_bytes());
        _ = self.parse_only_statement(&mut cursor);
        declared(&cursor)
    }

    /// The same for the instruction that `bytes` start with, and [`Target::decode`].
    pub fn departure_in_bytes(&self, bytes: &[u8]) -> Option<Departure> {
        departure_in(self, bytes)
    }
}

/// The first departure that the parser has noted.
pub(super) fn declared(cursor: &Cursor) -> Option<Departure> {
    cursor.diagnostics.iter().find_map(|(_, note)| match note.kind {
        ErrorKind::Departure(departure) => Some(departure),
        _ => None,
    })
}
