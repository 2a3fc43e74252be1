//! Exit codes. The highest of all inputs wins.

use std::process::ExitCode;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Solved = 0,
    NotSolved = 1,
    Usage = 2,
    NoSudoku = 3,
    File = 4,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
