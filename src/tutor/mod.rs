//! Marks answers and finds the next step, as data.

mod deduce;
mod marking;
mod notes;
mod steps;
mod technique;

pub use deduce::Deduction;
pub use marking::mark;
pub use steps::{Step, grade, steps};
pub use technique::{Difficulty, Technique};
