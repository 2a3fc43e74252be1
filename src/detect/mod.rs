//! From pixels to lattices: threshold, contours and meshes. It needs no model and no solver.

mod affine;
mod contours;
mod finder;
mod glyph_lattice;
mod mesh;
mod probe;
mod threshold;
mod window;

pub use finder::{Finder, Findings, LADDER, RUNGS_FOR_FAINT_LINES};
pub use window::Candidate;
