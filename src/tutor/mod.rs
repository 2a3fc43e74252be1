//! Marks answers and explains the next step.

mod deduce;
mod explain;
mod marking;
mod notes;
mod steps;
mod technique;

pub use explain::explain;
pub use marking::mark;
pub use steps::{Step, grade, steps};
pub use technique::Difficulty;
