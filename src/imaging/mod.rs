//! From pixels to lattices, cell crops and measurements of the ruling.

mod affine;
pub mod aside;
pub mod borders;
mod constellation;
mod contours;
mod extent;
pub mod finder;
pub mod look;
mod mesh;
pub mod plane;
mod probe;
pub mod retake;
pub mod slice;
mod threshold;
pub mod twins;
pub mod warp;
pub mod window;
