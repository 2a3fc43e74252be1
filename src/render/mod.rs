//! Reports as pictures and as text.

mod brush;
mod clean;
mod deflate;
mod glyphs;
mod overlay;
mod palette;
mod picture;
mod png;
pub mod stages;
mod text;

pub use clean::clean_grids;
pub use overlay::{Placed, overlay};
pub use palette::Print;
pub use picture::{Picture, turned};
