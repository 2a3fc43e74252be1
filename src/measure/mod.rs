//! From a lattice to evidence: warp, slice and classify. Nothing here decides what the evidence means.

mod appearance;
mod borders;
mod classify;
mod evidence;
mod extent;
mod off_centre;
mod orientation;
mod retake;
mod site;
pub mod slice;
mod twins;
pub mod warp;

pub use classify::{Effort, Reader};
pub use evidence::*;
pub use orientation::Orientation;
pub use site::{Measured, Site};
