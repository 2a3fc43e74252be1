//! Follows the outlines of ink and of its holes, by the method of Suzuki and Abe (1985).
//!
//! imageproc has this too. It adds a tenth to a run, and its dependencies a minute to the first build.

use crate::geometry::{Point, point};
use image::GrayImage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Around {
    Ink,
    Hole,
}

#[derive(Clone, Copy, PartialEq)]
enum Pixel {
    Paper,
    Ink,
    Followed,
    /// The outline that passes its right side has been followed.
    Closed,
}

/// Clockwise from the left.
const STEPS: [(isize, isize); 8] = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];
const LEFT: usize = 0;
const RIGHT: usize = 4;

/// Hands `take` each outline, from the top down, as the centres of the inked pixels along it.
pub fn each_outline(mask: &GrayImage, mut take: impl FnMut(Around, &[Point])) {
    // Paper all around spares every test for the edge.
    let (width, stride) = (mask.width() as usize, mask.width() as usize + 2);
    let mut pixels = vec![Pixel::Paper; stride * (mask.height() as usize + 2)];
    for (row, levels) in pixels.chunks_exact_mut(stride).skip(1).zip(mask.chunks_exact(width)) {
        row[1..]
            .iter_mut()
            .zip(levels)
            .for_each(|(to, &level)| *to = if level == 0 { Pixel::Paper } else { Pixel::Ink });
    }
    let mut outline = Vec::new();
    for at in stride..pixels.len() - stride {
        let (around, paper) = match pixels[at] {
            Pixel::Ink if pixels[at - 1] == Pixel::Paper => (Around::Ink, LEFT),
            Pixel::Ink | Pixel::Followed if pixels[at + 1] == Pixel::Paper => (Around::Hole, RIGHT),
            _ => continue,
        };
        outline.clear();
        follow(&mut pixels, stride, (at, paper), &mut outline);
        take(around, &outline);
    }
}

/// From a pixel that has paper in this direction.
fn follow(pixels: &mut [Pixel], stride: usize, (start, paper): (usize, usize), outline: &mut Vec<Point>) {
    let offsets = STEPS.map(|(x, y)| y * stride as isize + x);
    let beside = |at: usize, direction: usize| at.wrapping_add_signed(offsets[direction % 8]);
    let mut place = point((start % stride) as f32 - 0.5, (start / stride) as f32 - 0.5);
    let Some(mut back) = (paper..paper + 8).find(|&direction| pixels[beside(start, direction)] != Pixel::Paper) else {
        pixels[start] = Pixel::Closed;
        return outline.push(place);
    };
    let (last, mut at) = (beside(start, back), start);
    loop {
        outline.push(place);
        let (mut onward, mut passed_right) = ((back + 7) % 8, false);
        while pixels[beside(at, onward)] == Pixel::Paper {
            passed_right |= onward == RIGHT;
            onward = (onward + 7) % 8;
        }
        if passed_right {
            pixels[at] = Pixel::Closed;
        } else if pixels[at] == Pixel::Ink {
            pixels[at] = Pixel::Followed;
        }
        if at == last && beside(at, onward) == start {
            return;
        }
        place = place + point(STEPS[onward].0 as f32, STEPS[onward].1 as f32);
        (at, back) = (beside(at, onward), onward + 4);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::Luma;
    use pagegen::dice::Dice;

    #[test]
    fn a_frame_at_the_edge_has_one_outline_outside_and_one_inside() {
        let mut found = Vec::new();
        let mask = GrayImage::from_fn(5, 5, |x, y| Luma([u8::from(x % 4 == 0 || y % 4 == 0 || (x, y) == (2, 2))]));
        each_outline(&mask, |around, outline| found.push((around, outline.len(), outline[0])));
        let (frame, hole) = ((Around::Ink, 16, point(0.5, 0.5)), (Around::Hole, 12, point(0.5, 1.5)));
        assert_eq!(found, [frame, hole, (Around::Ink, 1, point(2.5, 2.5))]);
    }

    #[test]
    fn outlines_pass_just_the_ink_that_borders_on_paper() {
        let dice = &mut Dice::new(1);
        for share in [0.2, 0.5, 0.7, 0.9] {
            let mask = GrayImage::from_fn(41, 29, |_, _| Luma([u8::from(dice.chance(share))]));
            let mut passed = GrayImage::new(41, 29);
            each_outline(&mask, |_, outline| outline.iter().for_each(|p| passed[(p.x as u32, p.y as u32)][0] = 1));
            let is_paper = |x: u32, y: u32| mask.get_pixel_checked(x, y).is_none_or(|pixel| pixel[0] == 0);
            let is_border = |x: u32, y: u32| {
                let near = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
                !is_paper(x, y) && near.iter().any(|&(x, y)| is_paper(x, y))
            };
            assert_eq!(passed, GrayImage::from_fn(41, 29, |x, y| Luma([u8::from(is_border(x, y))])));
        }
    }
}
