//! Output with LLVM's colour codes.

/// Every message quotes its line, so a long line with many messages could fill the memory.
const MAX_OUTPUT: usize = 128 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Color {
    Reset,
    Bold,
    Black,
    BrightBlack,
    Red,
    Green,
    Blue,
    Magenta,
    Cyan,
    OnCyan,
}

pub(crate) struct Painter<'a> {
    output: &'a mut Vec<u8>,
    pub has_color: bool,
}

impl<'a> Painter<'a> {
    pub fn new(output: &'a mut Vec<u8>, has_color: bool) -> Self {
        Self { output, has_color }
    }

    pub fn is_full(&self) -> bool {
        self.output.len() > MAX_OUTPUT
    }

    pub fn write(&mut self, text: impl AsRef<[u8]>) {
        if self.is_full() {
            return;
        }
        self.output.extend_from_slice(text.as_ref());
        if self.is_full() {
            self.output
                .extend_from_slice(b"\nnote: the report ends here, at its limit of 128 MiB\n");
        }
    }

    pub fn switch(&mut self, color: Color) {
        if self.has_color {
            self.write(match color {
                Color::Reset => "\x1b[0m",
                Color::Bold => "\x1b[1m",
                Color::Black => "\x1b[0;1;30m",
                Color::BrightBlack => "\x1b[0;1;90m",
                Color::Red => "\x1b[0;1;31m",
                Color::Green => "\x1b[0;1;32m",
                Color::Blue => "\x1b[0;1;34m",
                Color::Magenta => "\x1b[0;1;35m",
                Color::Cyan => "\x1b[0;1;36m",
                Color::OnCyan => "\x1b[0;1;46m",
            });
        }
    }

    pub fn paint(&mut self, color: Color, text: impl AsRef<[u8]>) {
        self.switch(color);
        self.write(text);
        self.switch(Color::Reset);
    }
}
