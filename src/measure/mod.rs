//! From a lattice to evidence: warp, slice and classify. Nothing here decides what the evidence means.

mod appearance;
mod borders;
mod cell_window;
mod classify;
pub mod clue_crops;
mod clues;
mod evidence;
mod extent;
mod features;
mod likeness;
pub mod margin;
pub mod notes;
pub mod notes_crops;
mod observation;
mod off_centre;
mod orientation;
mod retake;
mod sampler;
pub mod slice;
mod surroundings;
mod thumbnail;
mod traits;
mod twins;
pub mod warp;

pub use cell_window::CellWindow;
pub use classify::{Effort, Reader};
pub use clues::ClueEvidence;
pub use evidence::*;
#[cfg(feature = "unstable-training")]
pub use features::features;
pub use likeness::Likeness;
pub use margin::MarginMark;
pub use observation::Observation;
pub use orientation::Orientation;
pub use sampler::{GridSampler, Measured, share_in_frame};
pub use surroundings::{Edge, edges_at_a_glance};
