//! Evidence and rules to a verdict. All policy on doubt and repair is here; nothing here knows pixels.

mod beliefs;
mod corrections;
mod diagnosis;
mod doubt;
mod entries;
mod face;
mod inks;
mod kinds;
mod layout;
mod photo;
mod plausibility;
mod search;
mod specimens;
mod typed;
mod verdict;

pub use layout::has_regions;
pub use photo::judge;
pub use plausibility::{is_sudoku, may_be_sudoku};
pub use typed::judge_typed;
pub use verdict::{Cause, Side, Status, Verdict};

#[cfg(test)]
mod tests;
