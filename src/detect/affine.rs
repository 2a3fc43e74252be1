//! Predicts a place on a lattice from the known ones around it.

use super::probe::LocalAxes;
use crate::geometry::Point;

/// The weight of the expected axes. A single anchor outweighs it.
const STIFFNESS: f32 = 0.01;
/// A cell of fewer pixels means that the anchors lie in one line, or fold over.
const LEAST_AREA: f32 = 4.0;

/// A known place, its offset in cells from the one that is wanted, and how much it counts.
pub struct Anchor {
    pub offset: Point,
    pub place: Point,
    pub weight: f32,
}

/// A weighted affine fit, held to `axes` where the anchors are too few.
pub fn fit(anchors: &[Anchor], axes: (Point, Point)) -> Option<LocalAxes> {
    let total: f32 = anchors.iter().map(|anchor| anchor.weight).sum();
    let mean = |of: fn(&Anchor) -> Point| {
        anchors.iter().fold(Point::default(), |sum, anchor| sum + of(anchor) * (anchor.weight / total))
    };
    let (mean_offset, mean_place) = (mean(|anchor| anchor.offset), mean(|anchor| anchor.place));
    let (mut xx, mut xy, mut yy) = (STIFFNESS, 0.0, STIFFNESS);
    let (mut by_x, mut by_y) = (axes.0 * STIFFNESS, axes.1 * STIFFNESS);
    for &Anchor { offset, place, weight } in anchors {
        let (d, moved) = (offset - mean_offset, (place - mean_place) * weight);
        (xx, xy, yy) = (xx + weight * d.x * d.x, xy + weight * d.x * d.y, yy + weight * d.y * d.y);
        (by_x, by_y) = (by_x + moved * d.x, by_y + moved * d.y);
    }
    let inverse = 1.0 / (xx * yy - xy * xy);
    let (across, down) = ((by_x * yy - by_y * xy) * inverse, (by_y * xx - by_x * xy) * inverse);
    let origin = mean_place - across * mean_offset.x - down * mean_offset.y;
    (!anchors.is_empty() && across.cross(down) > LEAST_AREA).then_some(LocalAxes { origin, across, down })
}
