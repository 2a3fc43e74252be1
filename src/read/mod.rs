//! Hypotheses on what a lattice shows, and the one judge of them. All policy on doubt is here, and no pixels.

mod answers;
mod arrangement;
mod beliefs;
mod checksum;
mod choices;
mod clues;
pub mod copy;
mod corrections;
mod corroboration;
mod diagnosis;
mod digits;
mod facts;
pub mod frames;
mod grid;
mod habits;
mod joint;
mod judge;
mod keys;
mod layout;
pub mod pencil_marks;
mod print_style;
mod reading;
#[cfg(feature = "unstable-training")]
mod record;
mod remnant;
mod search;
mod selection;
mod specimens;
mod splits;
mod symbols;
pub mod triage;
mod tried;
mod trust;
mod typed;
mod verdict;

pub use arrangement::{PageRotation, arranged};
pub use grid::Grid;
pub use joint::JointBoard;
pub use judge::{judge, judge_board};
pub use selection::Selection;
pub use typed::judge_typed;
pub use verdict::{Cause, Side, Status, Verdict};

#[cfg(test)]
mod tests;
