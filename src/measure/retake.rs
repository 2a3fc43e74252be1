//! Further crops of one mark, for a second look at handwriting that is large, small, aslant or off-centre.

use super::extent::Extent;
use crate::geometry::{Quad, point};
use crate::model::Crop;

/// The usual size of a handwritten digit, as a share of its cell.
const USUAL_SIZE: f32 = 0.58;

struct Pose {
    /// How far the mark is scaled to the usual size, from 0 to 1.
    fit: f32,
    room: f32,
    slant: f32,
}

const POSES: [Pose; 3] = [
    Pose { fit: 1.0, room: 1.0, slant: 0.0 },
    Pose { fit: 0.65, room: 1.05, slant: 0.15 },
    Pose { fit: 0.65, room: 1.05, slant: -0.15 },
];

pub type Retakes = [Crop; POSES.len()];

/// Each is centred on the mark in `crop`, which shows `cell` as it is. `cut` makes the crop of a frame.
pub fn retakes(cell: Quad, crop: &Crop, cut: impl Fn(Quad) -> Crop) -> Retakes {
    let Extent { centre, size } =
        Extent::of_any(crop).unwrap_or(Extent { centre: point(0.5, 0.5), size: point(USUAL_SIZE, USUAL_SIZE) });
    POSES.map(|pose| {
        let side = (size.x.max(size.y) / USUAL_SIZE).clamp(0.42, 1.4).powf(pose.fit) * pose.room;
        let corner = |(x, y): (f32, f32)| cell.at(centre.x + (x - y * pose.slant) * side, centre.y + y * side);
        cut(Quad([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(corner)))
    })
}
