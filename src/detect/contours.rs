//! Finds contours that could be cells. A lattice is grown from each in turn.

use crate::geometry::{Point, Quad, point};
use image::GrayImage;
use imageproc::contours::{BorderType, find_contours};

const SMALLEST_SIDE: f32 = 8.0;
/// Graph paper has thousands of cells, and one is as good as another.
const MOST_SEEDS: usize = 2500;
/// Lone shapes are mostly holes in letters.
const MOST_LONE_SEEDS: usize = 24;

/// Four-sided holes in the ink, those with the most like neighbours first.
pub fn seeds(mask: &mut GrayImage) -> Vec<Quad> {
    clear_frame(mask);
    let holes = find_contours::<i32>(mask).into_iter().filter(|contour| contour.border_type == BorderType::Hole);
    let mut quads: Vec<Quad> = holes
        .filter(|hole| hole.points.len() as f32 >= 3.0 * SMALLEST_SIDE)
        .filter_map(|hole| {
            fit_quad(&hole.points.iter().map(|p| point(p.x as f32 + 0.5, p.y as f32 + 0.5)).collect::<Vec<_>>())
        })
        .collect();
    quads.sort_by(|a, b| b.area().total_cmp(&a.area()));
    quads.truncate(MOST_SEEDS);
    let spots: Vec<(Point, f32)> = quads.iter().map(|quad| (quad.at(0.5, 0.5), quad.area())).collect();
    let twins = |quad: &Quad| {
        let (centre, area) = (quad.at(0.5, 0.5), quad.area());
        let near = |other: Point| (0.5 * area..7.0 * area).contains(&(other - centre).dot(other - centre));
        spots.iter().filter(|&&(other, size)| (0.7 * area..1.4 * area).contains(&size) && near(other)).count()
    };
    let mut ranked: Vec<(usize, Quad)> = quads.into_iter().map(|quad| (twins(&quad), quad)).collect();
    ranked.sort_by_key(|seed| std::cmp::Reverse(seed.0));
    let paired = ranked.partition_point(|seed| seed.0 > 0);
    ranked.into_iter().take(paired + MOST_LONE_SEEDS).map(|seed| seed.1).collect()
}

/// The contour tracer mistakes ink on the left edge for a hole.
pub fn clear_frame(mask: &mut GrayImage) {
    let width = mask.width() as usize;
    mask.chunks_exact_mut(width).for_each(|row| row[0] = 0);
}

fn fit_quad(outline: &[Point]) -> Option<Quad> {
    let best = |score: &dyn Fn(Point) -> f32| outline.iter().copied().max_by(|a, b| score(*a).total_cmp(&score(*b)));
    let centre = outline.iter().fold(Point::default(), |sum, &p| sum + p) * (1.0 / outline.len() as f32);
    let first = best(&|p| (p - centre).dot(p - centre))?;
    let third = best(&|p| (p - first).dot(p - first))?;
    let second = best(&|p| (p - first).cross(third - first))?;
    let fourth = best(&|p| (third - first).cross(p - first))?;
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
    let area = outline
        .iter()
        .zip(outline.iter().cycle().skip(1))
        .map(|(&a, &b)| (a - centre).cross(b - centre))
        .sum::<f32>()
        .abs()
        / 2.0;
    let plausible = short >= SMALLEST_SIDE
        && long < 2.4 * short
        && twist < 0.35 * short
        && quad.area() > 0.7 * short * long
        && (0.7..1.3).contains(&(area / quad.area()));
    plausible.then_some(quad)
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::Luma;

    #[test]
    fn a_square_is_a_seed_and_a_ring_is_not() {
        let mut mask = GrayImage::from_fn(120, 60, |x, y| {
            let square = (x as i32 - 30).abs().max((y as i32 - 30).abs()) == 15;
            let ring = (18.0..20.0).contains(&(x as f32 - 90.0).hypot(y as f32 - 30.0));
            Luma([255 * u8::from(square || ring)])
        });
        let found = seeds(&mut mask);
        assert_eq!(found.len(), 1);
        assert!((found[0].0[0] - point(15.5, 15.5)).length() <= 1.0);
    }
}
