//! Perspective.

use crate::canvas::Point;

/// A matrix on homogeneous points.
#[derive(Clone, Copy)]
pub struct Projection([[f32; 3]; 3]);

impl Projection {
    /// Takes the corners of a page of this size to these, clockwise from the top left.
    pub fn of_page((width, height): Point, [a, b, c, d]: [Point; 4]) -> Self {
        let (twist, right, foot) =
            ((a.0 - b.0 + c.0 - d.0, a.1 - b.1 + c.1 - d.1), (b.0 - c.0, b.1 - c.1), (d.0 - c.0, d.1 - c.1));
        let cross = |p: Point, q: Point| p.0 * q.1 - p.1 * q.0;
        // How far the depth of the top right and of the bottom left corner exceeds the first one's.
        let (across, down) = (cross(twist, foot) / cross(right, foot), cross(right, twist) / cross(right, foot));
        let row = |a: f32, b: f32, d: f32| [(b * (1.0 + across) - a) / width, (d * (1.0 + down) - a) / height, a];
        Self([row(a.0, b.0, d.0), row(a.1, b.1, d.1), row(1.0, 1.0, 1.0)])
    }

    /// The adjugate, since a factor makes no difference.
    pub fn inverse(self) -> Self {
        let at = |row: usize, column: usize| self.0[row % 3][column % 3];
        let cofactor = |row: usize, column: usize| {
            at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1)
        };
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|column| cofactor(column, row))))
    }

    pub fn of(&self, (x, y): Point) -> Point {
        let row = |index: usize| self.0[index][0] * x + self.0[index][1] * y + self.0[index][2];
        (row(0) / row(2), row(1) / row(2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_go_to_their_places_and_back() {
        let seen = [(12.0, 30.0), (410.0, 5.0), (380.0, 520.0), (40.0, 470.0)];
        let projection = Projection::of_page((200.0, 300.0), seen);
        for (corner, place) in [(0.0, 0.0), (200.0, 0.0), (200.0, 300.0), (0.0, 300.0)].into_iter().zip(seen) {
            for (found, wanted) in [(projection.of(corner), place), (projection.inverse().of(place), corner)] {
                assert!((found.0 - wanted.0).hypot(found.1 - wanted.1) < 0.01, "{found:?} {wanted:?}");
            }
        }
    }
}
