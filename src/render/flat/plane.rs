//! How a page lies in its photo, known from its grids: on the page they are squares that stand straight.

use crate::geometry::{Lattice, Point, Quad, point};
use crate::homography::Homography;

/// A grid whose corners miss a straight square's by more than this share of its side lies on another sheet.
const ASKEW: f32 = 0.15;
/// In a scan, a grid's sides are parallel and at right angles to within this share of their length.
const SQUARE_ON: f32 = 0.008;
/// Each round places the squares by the map, and then fits the map to them.
const ROUNDS: usize = 200;
/// A bend is felt over about this many cells.
const BEND_REACH: f32 = 1.2;

/// The page's units are about the photo's pixels, from the middle of the first grid.
pub struct PagePlane {
    /// That middle, in the photo.
    centre: Point,
    to_page: Homography,
    to_photo: Homography,
    /// Each crossing's place on the page, and how far a curl has moved it in the photo.
    bends: Vec<(Point, Point)>,
    reach: f32,
    /// It is seen without perspective, as by a scanner.
    pub is_square_on: bool,
}

impl PagePlane {
    pub fn fit(grids: &[&Lattice]) -> Self {
        let first = grids[0].outline();
        let (centre, (across, down), [a, b, c, d]) = (first.at(0.5, 0.5), first.axes(), first.0);
        let side = first.area().abs().sqrt();
        let is_square_on = ((b - a) - (c - d)).length().max(across.dot(down).abs() / side) < SQUARE_ON * side;
        // Only a scan shows that the cells were printed oblong.
        let aspect = if is_square_on { across.length() / down.length() } else { 1.0 };
        let square =
            [(-aspect, -1.0), (aspect, -1.0), (aspect, 1.0), (-aspect, 1.0)].map(|(x, y)| point(x, y) * (side / 2.0));
        let corners = |grid: &Lattice| grid.outline().0.map(|p| p - centre);
        let mut to_page = Homography::fit(&corners(grids[0]).into_iter().zip(square).collect::<Vec<_>>());
        let placed = |to_page: Homography, grid: &Lattice| Quad(corners(grid).map(|p| to_page.apply(p).0));
        let stands_straight = |grid: &&Lattice| {
            let seen = placed(to_page, grid);
            let misses = seen.0.into_iter().zip(straightened(seen, aspect).0).map(|(p, q)| (p - q).length());
            misses.fold(0.0, f32::max) < ASKEW * seen.area().abs().sqrt()
        };
        let grids: Vec<&Lattice> =
            [grids[0]].into_iter().chain(grids[1..].iter().copied().filter(stands_straight)).collect();
        for _ in 0..if grids.len() > 1 { ROUNDS } else { 0 } {
            let pairs = |grid: &&Lattice| corners(grid).into_iter().zip(straightened(placed(to_page, grid), aspect).0);
            to_page = Homography::fit(&grids.iter().flat_map(pairs).collect::<Vec<_>>());
        }
        let (to_photo, mut bends) = (to_page.inverse(), Vec::new());
        for grid in &grids {
            let (outline, size) = (straightened(placed(to_page, grid), aspect), grid.size as f32);
            let ideal = Lattice::from_fn(grid.size, |column, row| outline.at(column as f32 / size, row as f32 / size));
            bends.extend(
                ideal.points.iter().zip(&grid.points).map(|(&at, &seen)| (at, seen - centre - to_photo.apply(at).0)),
            );
        }
        // A scan is flat, and all that would be found is the error of finding the lines.
        bends.retain(|_| !is_square_on);
        Self { centre, to_page, to_photo, bends, reach: BEND_REACH * grids[0].pitch(), is_square_on }
    }

    fn bend(&self, p: Point) -> Point {
        let (mut sum, mut total) = (Point::default(), f32::MIN_POSITIVE);
        for &(at, bend) in &self.bends {
            let weight = (1.0 + (p - at).dot(p - at) / self.reach.powi(2)).powi(-3);
            (sum, total) = (sum + bend * weight, total + weight);
        }
        sum * (1.0 / total)
    }

    /// `None` beyond the horizon.
    pub fn in_photo(&self, p: Point) -> Option<Point> {
        let (seen, depth) = self.to_photo.apply(p);
        (depth > 0.0).then(|| self.centre + seen + self.bend(p))
    }

    pub fn on_page(&self, p: Point) -> Point {
        let unbent = |bend: Point| self.to_page.apply(p - self.centre - bend).0;
        (0..3).fold(unbent(Point::default()), |guess, _| unbent(self.bend(guess)))
    }
}

/// The nearest rectangle of this width over height that stands straight, with its corners in the same order.
fn straightened(seen: Quad, aspect: f32) -> Quad {
    let centre = seen.at(0.5, 0.5);
    let offsets = seen.0.map(|p| p - centre);
    let half = offsets.iter().map(|offset| offset.x.abs() / aspect + offset.y.abs()).sum::<f32>() / 8.0;
    Quad(offsets.map(|offset| centre + point(offset.x.signum() * aspect, offset.y.signum()) * half))
}
