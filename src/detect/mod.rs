//! From pixels to lattices: threshold, contours and meshes. It needs no model and no solver.

mod affine;
mod boxes;
mod candidate;
mod comb;
mod contours;
mod finder;
mod fit;
mod follow;
mod frame;
mod glyph_lattice;
mod ladder;
mod mesh;
mod overlap;
mod probe;
mod ruled_cells;
mod spots;
mod threshold;
mod tiles;
mod votes;
mod window;

pub use candidate::{Basis, Candidate, Overlap};
pub use finder::{Finder, Findings, LADDER, RUNGS_FOR_BOLD_LINES, RUNGS_FOR_FAINT_LINES};
pub use ladder::Ladder;
