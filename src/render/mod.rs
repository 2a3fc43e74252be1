//! A report to a list of marks, and marks to a picture; and a report as text for a terminal.

mod brush;
mod clean;
mod deflate;
mod marks;
mod overlay;
mod palette;
mod picture;
mod png;
mod rules;
pub mod stages;
mod text;
mod text_masks;

pub use clean::clean_grids;
pub use overlay::{Placed, overlay};
pub use palette::Print;
pub use picture::{Picture, turned};
