//! A live camera: a [`Tracker`] follows a grid at the frame rate, while a [`FramePool`] reads some of the frames.
//!
//! It is there for the web page, and makes no promise of compatibility.

mod pool;
mod thumbnails;
mod tracker;

pub use pool::{FramePool, LiveMarks};
pub use tracker::{Guidance, Tracked, TrackedGrid, Tracker};

#[cfg(test)]
mod tests;
