//! The model that sees a whole grid, and says whose each mark is. models/README.md states its contract.

pub const FEATURES: usize = 112;
pub const LINKS: usize = 10;

/// What the model is shown of a grid.
pub struct GridFeatures {
    /// For each cell. The first feature is 1, which tells cells from padding.
    pub cells: Vec<[f32; FEATURES]>,
    /// For each kind of link, each cell and each other cell, from 0 to 1.
    pub links: Vec<f32>,
}
