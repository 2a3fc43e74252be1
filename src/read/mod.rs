//! Evidence to weighted choices, and choices to a verdict. All policy on doubt is here; nothing here knows pixels.

mod answers;
mod arrangement;
mod beliefs;
mod checksum;
mod choices;
mod colours;
pub mod copy;
mod corrections;
mod diagnosis;
mod doubt;
#[cfg(any(test, feature = "unstable-web"))]
pub mod frames;
mod grid;
mod interpretation;
mod joint;
mod keys;
mod layout;
mod photo;
mod plausibility;
mod print_style;
mod remnant;
mod search;
mod shortlist;
mod specimens;
mod splits;
mod symbols;
pub mod triage;
mod tried;
mod typed;
mod variant;
mod verdict;

pub use arrangement::{Righting, arranged};
pub use grid::Grid;
pub use joint::JointBoard;
pub use shortlist::Shortlist;
pub use symbols::{Groups, Symbols};
pub use typed::judge_typed;
pub use variant::{ClueNotes, Sighting};
pub use verdict::{Cause, Side, Status, Verdict};

#[cfg(test)]
mod tests;
