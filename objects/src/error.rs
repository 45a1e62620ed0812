//! Why a file cannot be read.

/// Why a file cannot be read, or not to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("The file was not recognized as a valid object file")]
    NotAnObject,
    /// An object file of another format or machine, with a description of it.
    #[error("only 64-bit AMDGPU ELF files are supported, and this is {0}")]
    Foreign(String),
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// A valid file holds something that these readers cannot show.
    #[error("{0} is not supported")]
    Unsupported(String),
    /// The ELF header's number for the GPU is 0, or means nothing to the chosen release.
    #[error("the ELF header names no GPU that LLVM {release} knows ({machine:#x})")]
    UnknownGpu { machine: u32, release: u32 },
    #[error("not a dynamic object")]
    NotDynamic,
    #[error("the {0} are over the limit of 256 MiB")]
    TooLarge(&'static str),
    #[error("the run was cancelled")]
    Cancelled,
}

impl Error {
    /// Whether LLVM's readers stop at this too.
    pub(crate) fn stops_llvm(&self) -> bool {
        matches!(self, Self::NotAnObject | Self::NotDynamic | Self::UnknownGpu { .. })
    }
}

/// The number of bytes past which a reader gives up with [`Error::TooLarge`].
pub(crate) const SIZE_LIMIT: usize = 256 << 20;

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

impl From<object::read::Error> for Error {
    fn from(error: object::read::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
