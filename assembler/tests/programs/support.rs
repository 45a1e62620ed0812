use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;

use amdlit_assembler::mc;

pub const GFX900: &str = "-triple=amdgcn-amd-amdhsa -mcpu=gfx900";

/// Standard input and files, all in memory.
#[derive(Default)]
pub struct Memory {
    pub stdin: Vec<u8>,
    pub files: RefCell<HashMap<String, Vec<u8>>>,
    pub is_cancelled: Cell<bool>,
    /// The output that was offered while the run went on, if that is wanted.
    pub taken: Option<RefCell<Vec<u8>>>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub code: u8,
    pub output: Vec<u8>,
    pub messages: String,
}

impl Outcome {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.output)
    }
}

impl Memory {
    pub fn new(stdin: impl Into<Vec<u8>>) -> Self {
        Self { stdin: stdin.into(), ..Self::default() }
    }

    pub fn with_file(self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.borrow_mut().insert(path.to_owned(), bytes.into());
        self
    }

    pub fn run(&self, options: &str) -> Outcome {
        let args: Vec<_> = options.split_whitespace().collect();
        let (mut output, mut messages) = (Vec::new(), Vec::new());
        let code = mc::run(&args, self, &mut output, &mut messages);
        Outcome { code, output, messages: String::from_utf8_lossy(&messages).into_owned() }
    }
}

impl mc::Host for Memory {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        let bytes = self.files.borrow().get(path).cloned();
        bytes.map(Cow::Owned).ok_or(io::Error::other("No such file or directory"))
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        Ok(self.stdin.as_slice().into())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.borrow_mut().insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, path: &str) {
        self.files.borrow_mut().remove(path);
    }

    fn take_text(&self, text: &[u8]) -> bool {
        self.taken.as_ref().map(|taken| taken.borrow_mut().extend_from_slice(text)).is_some()
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.get()
    }
}

/// The name and text of each program in `cases/`.
pub fn cases() -> Vec<(std::path::PathBuf, String)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/cases");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it != "expected"));
    paths.sort();
    assert!(!paths.is_empty());
    paths.into_iter().map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// The options of each `llvm-mc` comment of a case.
pub fn calls(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| line.get(1..)?.strip_prefix(" llvm-mc "))
}
