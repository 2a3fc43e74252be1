//! The map between two views of a plane.

use crate::geometry::{Point, point};

/// Keeps the equations' terms near 1.
const UNIT: f64 = 1000.0;

#[derive(Clone, Copy)]
pub struct Homography([[f64; 3]; 3]);

impl Homography {
    /// The one that takes each pair's first point closest to its second. It needs four or more, not in a line.
    pub fn fit(pairs: &[(Point, Point)]) -> Self {
        let mut normal = [[0.0; 9]; 8];
        for (from, to) in pairs {
            let [x, y, u, v] = [from.x, from.y, to.x, to.y].map(|at| f64::from(at) / UNIT);
            for row in [[x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u], [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v]] {
                for (sums, factor) in normal.iter_mut().zip(row) {
                    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += factor * term);
                }
            }
        }
        // The matrix is positive definite, so elimination needs no pivoting.
        for pivot in 0..8 {
            let lead = normal[pivot].map(|term| term / normal[pivot][pivot]);
            for (index, row) in normal.iter_mut().enumerate() {
                *row = if index == pivot { lead } else { std::array::from_fn(|at| row[at] - row[pivot] * lead[at]) };
            }
        }
        let [a, b, c, d, e, f, g, h] = normal.map(|row| row[8]);
        Self([[a, b, c], [d, e, f], [g, h, 1.0]])
    }

    pub fn inverse(&self) -> Self {
        let m = self.0;
        let cofactor = |row: usize, column: usize| {
            let ([r, s], [c, d]) = ([1, 2].map(|k| (row + k) % 3), [1, 2].map(|k| (column + k) % 3));
            m[r][c] * m[s][d] - m[r][d] * m[s][c]
        };
        let determinant: f64 = (0..3).map(|column| m[0][column] * cofactor(0, column)).sum();
        Self(std::array::from_fn(|row| std::array::from_fn(|column| cofactor(column, row) / determinant)))
    }

    /// Where the point goes, and a depth whose sign changes at the horizon.
    pub fn apply(&self, p: Point) -> (Point, f64) {
        let [x, y, depth] = self.0.map(|[a, b, c]| (a * f64::from(p.x) + b * f64::from(p.y)) / UNIT + c);
        (point((x / depth * UNIT) as f32, (y / depth * UNIT) as f32), depth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_corners_map_exactly_and_back() {
        let from = [(0.0, 0.0), (900.0, 0.0), (900.0, 900.0), (0.0, 900.0)].map(|(x, y)| point(x, y));
        let to = [(130.0, 80.0), (1010.0, 150.0), (1200.0, 1100.0), (20.0, 950.0)].map(|(x, y)| point(x, y));
        let map = Homography::fit(&from.into_iter().zip(to).collect::<Vec<_>>());
        for (from, to) in from.into_iter().zip(to) {
            assert!((map.apply(from).0 - to).length() < 0.01 && (map.inverse().apply(to).0 - from).length() < 0.01);
        }
    }
}
