//! What can go wrong. An unsolvable puzzle is a verdict, not an error.

/// Why an input could not be read, or a request could not be met.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input has no bytes.
    #[error("the file is empty")]
    Empty,
    /// The bytes are neither a known format nor text.
    #[error("this is not a picture, a PDF or a typed puzzle")]
    UnknownFormat,
    /// A known format that is not read.
    #[error("{format} is not supported: {advice}")]
    #[non_exhaustive]
    Unsupported {
        /// Its name.
        format: &'static str,
        /// What to do instead.
        advice: &'static str,
    },
    /// A cut-off or corrupt file.
    #[error("the {format} file is cut off or damaged ({cause}); copy or download it again")]
    #[non_exhaustive]
    Damaged {
        /// The format that the file claims.
        format: &'static str,
        /// What the decoder met.
        cause: String,
    },
    /// The input is beyond a stated limit.
    #[error("too large: {found} {unit}, and the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// What is counted.
        unit: &'static str,
        /// How many the input has, or at least has.
        found: u64,
        /// How many are allowed.
        limit: u64,
    },
    /// The picture is within the limits, but not within this machine's memory.
    #[error("there is not enough memory to decode this picture")]
    OutOfMemory,
    /// A typed puzzle has a wrong count or symbol.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Text {
        /// From 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A page of a PDF lacks what it needs to be drawn.
    #[error("page {page} cannot be drawn: {cause}")]
    #[non_exhaustive]
    Page {
        /// From 1.
        page: usize,
        /// What it lacks, and what to do.
        cause: String,
    },
    /// The classifier does not load, does not run or breaks its contract.
    #[error("the model cannot be used: {0}")]
    Model(String),
    /// An option does not fit the puzzle, such as a cell outside the grid.
    #[error("{0}")]
    Options(String),
    /// The picture cannot be written in the format asked for.
    #[error("the picture cannot be encoded: {0}")]
    Encode(String),
}

impl Error {
    pub(crate) fn damaged(format: &'static str, cause: impl ToString) -> Self {
        Self::Damaged { format, cause: cause.to_string().split_whitespace().collect::<Vec<_>>().join(" ") }
    }
}
