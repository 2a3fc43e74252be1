//! Finds contours that could be cells. A lattice is grown from each in turn.

use super::spots::Spot;
use crate::geometry::{Point, Quad, bounds, point};
use crate::statistics::sort_falling;
use image::GrayImage;
use imageproc::contours::{BorderType, find_contours};
use std::ops::Range;

/// Which holes are tried as cells.
struct Seeding {
    /// No digit can be read in a cell of fewer pixels.
    least_side: f32,
    /// Graph paper has thousands of cells, and one is as good as another.
    most_seeds: usize,
    /// Lone shapes are mostly holes in letters.
    most_lone_seeds: usize,
    /// A neighbour in the same grid has this share of a cell's area, under perspective and lines of two weights...
    like_area: Range<f32>,
    /// ...and lies within two cells or so: the square of its distance is this many times that area.
    near: Range<f32>,
    /// The long side over the short one. Boxes of 2x4 cells, and cells seen at a slant, stay below it.
    most_oblong: f32,
    /// How far opposite sides may differ, as a share of the short one. Perspective hardly shows within one cell.
    most_twist: f32,
    /// The sine of the sharpest corner.
    least_squareness: f32,
    /// The hole's area over its quad's. A glyph that touches a line takes some away, and a disc has 1.57.
    fill: Range<f32>,
    /// Smaller rings, in pixels, are mostly letters.
    least_tile_side: f32,
    /// How far a tile reaches from its centre, over the root of its area: 0.56 for a disc, 0.71 for a square, and more at a slant.
    most_tile_reach: f32,
    /// Both edges of each cell of a sheet of six.
    most_tiles: usize,
    /// A box that stands alone holds at least two cells to a side.
    least_frame_side: f32,
}

const SEEDING: Seeding = Seeding {
    least_side: 8.0,
    most_seeds: 2500,
    most_lone_seeds: 24,
    like_area: 0.7..1.4,
    near: 0.5..7.0,
    most_oblong: 2.4,
    most_twist: 0.35,
    least_squareness: 0.7,
    fill: 0.7..1.3,
    least_tile_side: 13.0,
    most_tile_reach: 0.92,
    most_tiles: 1000,
    least_frame_side: 36.0,
};

/// What the outlines in a mask could be.
pub struct Shapes {
    /// Four-sided holes in the ink, those with the most like neighbours first.
    pub seeds: Vec<Quad>,
    /// Round or square outlines, largest first.
    pub tiles: Vec<Spot>,
    /// Four-sided outlines that are large enough for boxes.
    pub frames: Vec<Quad>,
}

/// `scale` enlarges the mask.
pub fn shapes(mask: &GrayImage, scale: f32) -> Shapes {
    let (mut holes, mut tiles, mut frames) = (Vec::new(), Vec::new(), Vec::new());
    for (border, outline) in outlines(mask) {
        if (outline.len() as f32) < 3.0 * SEEDING.least_side {
            continue;
        }
        let outline = &outline;
        let area = enclosed_area(outline);
        tiles.extend(as_tile(outline, area).map(|tile| Spot { centre: tile.centre * scale, size: tile.size * scale }));
        if border == BorderType::Hole {
            holes.extend(fit_quad(outline, area).map(|quad| Quad(quad.0.map(|p| p * scale))));
        } else if area > SEEDING.least_frame_side.powi(2) {
            frames
                .extend(fit_quad(outline, area).map(|quad| Quad(with_sharp_corners(quad, area).0.map(|p| p * scale))));
        }
    }
    sort_falling(&mut tiles, |tile| tile.size);
    tiles.truncate(SEEDING.most_tiles);
    frames.truncate(SEEDING.most_tiles);
    Shapes { seeds: best_seeds(holes), tiles, frames }
}

/// Around each blot and each hole, the centres of the inked pixels.
pub fn outlines(mask: &GrayImage) -> impl Iterator<Item = (BorderType, Vec<Point>)> {
    // Paper all around, or imageproc takes the outline of ink that touches the left edge for a hole.
    let mut padded = GrayImage::new(mask.width() + 2, mask.height() + 2);
    let width = mask.width() as usize;
    for (to, row) in padded.chunks_exact_mut(width + 2).skip(1).zip(mask.chunks_exact(width)) {
        to[1..=width].copy_from_slice(row);
    }
    find_contours::<u32>(&padded).into_iter().map(|contour| {
        (contour.border_type, contour.points.into_iter().map(|p| point(p.x as f32 - 0.5, p.y as f32 - 0.5)).collect())
    })
}

fn enclosed_area(outline: &[Point]) -> f32 {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    sides.map(|(&a, &b)| (a - outline[0]).cross(b - outline[0])).sum::<f32>().abs() / 2.0
}

fn as_tile(outline: &[Point], area: f32) -> Option<Spot> {
    let size = Some(area.sqrt()).filter(|&size| size >= SEEDING.least_tile_side)?;
    let (low, high) = bounds(outline.iter().copied());
    let centre = low.toward(high, 0.5);
    let is_near = |p: &Point| (*p - centre).length() < SEEDING.most_tile_reach * size;
    outline.iter().all(is_near).then_some(Spot { centre, size })
}

/// A quad that is fitted to rounded corners lies inside the sides, and so holds less than their `area`.
fn with_sharp_corners(quad: Quad, area: f32) -> Quad {
    Quad(quad.0.map(|corner| quad.at(0.5, 0.5).toward(corner, (area / quad.area()).sqrt())))
}

fn best_seeds(mut quads: Vec<Quad>) -> Vec<Quad> {
    sort_falling(&mut quads, |quad| quad.area());
    quads.truncate(SEEDING.most_seeds);
    let spots: Vec<(Point, f32)> = quads.iter().map(|quad| (quad.at(0.5, 0.5), quad.area())).collect();
    let like_neighbours = |quad: &Quad| {
        let (centre, area) = (quad.at(0.5, 0.5), quad.area());
        let near = |other: Point| SEEDING.near.contains(&((other - centre).dot(other - centre) / area));
        spots.iter().filter(|&&(other, size)| SEEDING.like_area.contains(&(size / area)) && near(other)).count()
    };
    let mut ranked: Vec<(usize, Quad)> = quads.into_iter().map(|quad| (like_neighbours(&quad), quad)).collect();
    ranked.sort_by_key(|seed| std::cmp::Reverse(seed.0));
    let paired = ranked.partition_point(|seed| seed.0 > 0);
    ranked.into_iter().take(paired + SEEDING.most_lone_seeds).map(|seed| seed.1).collect()
}

/// The last of the points with the highest score.
fn farthest(outline: &[Point], score: impl Fn(Point) -> f32) -> Option<Point> {
    let most = outline.iter().fold(f32::MIN, |most, &p| if score(p) > most { score(p) } else { most });
    outline.iter().copied().rfind(|&p| score(p) == most)
}

fn fit_quad(outline: &[Point], area: f32) -> Option<Quad> {
    // No plausible quad holds less, and noise has very many such holes.
    if area < SEEDING.fill.start * SEEDING.least_squareness * SEEDING.least_side.powi(2) {
        return None;
    }
    let centre = outline.iter().fold(Point::default(), |sum, &p| sum + p) * (1.0 / outline.len() as f32);
    let first = farthest(outline, |p| (p - centre).dot(p - centre))?;
    let third = farthest(outline, |p| (p - first).dot(p - first))?;
    let second = farthest(outline, |p| (p - first).cross(third - first))?;
    let fourth = farthest(outline, |p| (third - first).cross(p - first))?;
    let mut corners = [first, second, third, fourth];
    let rightwards = |i: &usize| {
        let side = corners[(i + 1) % 4] - corners[*i];
        (side.x / side.length() * 1e4) as i32
    };
    let top = (0..4).max_by_key(rightwards)?;
    corners.rotate_left(top);

    let quad = Quad(corners);
    let (across, down) = quad.axes();
    let (short, long) = (across.length().min(down.length()), across.length().max(down.length()));
    let twist = (corners[0] - corners[1] + corners[2] - corners[3]).length();
    let plausible = short >= SEEDING.least_side
        && long < SEEDING.most_oblong * short
        && twist < SEEDING.most_twist * short
        && quad.area() > SEEDING.least_squareness * short * long
        && SEEDING.fill.contains(&(area / quad.area()));
    plausible.then_some(quad)
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::Luma;

    #[test]
    fn a_square_is_a_seed_and_a_ring_is_only_a_tile() {
        let mask = GrayImage::from_fn(120, 60, |x, y| {
            let square = (x as i32 - 30).abs().max((y as i32 - 30).abs()) == 15;
            let ring = (18.0..20.0).contains(&(x as f32 - 90.0).hypot(y as f32 - 30.0));
            Luma([255 * u8::from(square || ring)])
        });
        let found = shapes(&mask, 1.0);
        assert_eq!((found.tiles.len(), found.frames.len()), (4, 0));
        let found = found.seeds;
        assert_eq!(found.len(), 1);
        assert!((found[0].0[0] - point(15.5, 15.5)).length() <= 1.0);
    }

    #[test]
    fn a_frame_along_the_edges_has_one_hole_and_one_outside() {
        let found = shapes(&GrayImage::from_fn(50, 50, |x, y| Luma([u8::from(x % 49 == 0 || y % 49 == 0)])), 1.0);
        assert_eq!((found.seeds.len(), found.frames.len()), (1, 1));
        assert_eq!(found.frames[0].0[0], point(0.5, 0.5));
    }
}
