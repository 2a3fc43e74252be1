//! A photographed page as a scanner would give it: straightened, cropped to the paper and evenly lit.

mod light;
mod paper;
mod plane;

use super::Picture;
use super::marks::Colour;
use crate::geometry::{Lattice, Point, Quad, bounds, point};
use crate::input::{Photo, VIEW_SIDE};
use crate::measure::warp::{blended_colour_at, colour_at};
use image::{Rgb, RgbImage, imageops};
use plane::PagePlane;

/// A smaller page is enlarged to this, so that its marks are drawn finely enough to print.
const LEAST_SIDE: f32 = 1200.0;
/// Between points this many pixels apart, the page is taken to be flat.
const MESH: u32 = 16;
/// A row has ink if a pixel in its middle is this much darker or lighter than the paper.
const INK: u8 = 70;
/// The head is at most this tall, as a share of the page's width.
const TALLEST_HEAD: f32 = 0.4;
/// An enlarged cell shows this much of its neighbours, on a side of this many pixels.
const ENLARGED: (f32, u32) = (0.45, 240);

pub struct FlatPage {
    pub pixels: RgbImage,
    plane: PagePlane,
    /// On the page, of the first pixel.
    origin: Point,
    /// Pixels for each unit of the page.
    scale: f32,
    /// The row at which the grids begin.
    top_of_grids: f32,
}

impl FlatPage {
    /// `grids` lie in the photo's view, and the first is upright. It is cropped short of `others`, which are another
    /// pupil's.
    pub fn of(photo: &Photo, grids: &[&Lattice], others: &[&Lattice], full_size: bool) -> Self {
        let plane = PagePlane::fit(grids);
        let on_page = |grid: &&Lattice| bounds(grid.outline().0.map(|p| plane.on_page(p)));
        let own = bounds(grids.iter().map(on_page).flat_map(|(low, high)| [low, high]));
        let (origin, end) = paper::extent(&photo.view, &plane, own, &others.iter().map(on_page).collect::<Vec<_>>());
        let size = end - origin;
        let (long, finer) = (size.x.max(size.y), photo.full_size.0 as f32 / photo.view.width() as f32);
        let most = if full_size { photo.full_size.0.max(photo.full_size.1).max(VIEW_SIDE) } else { VIEW_SIDE };
        let scale = (long * finer).clamp(LEAST_SIDE, most as f32) / long;
        let source = if scale > 1.3 { photo.full() } else { &photo.view };
        let in_source = |x: u32, y: u32| {
            let p = plane.in_photo(origin + point(x as f32, y as f32) * (1.0 / scale));
            p.map_or(point(f32::NAN, f32::NAN), |p| photo.rescale(p, source.dimensions()))
        };
        let (mut pixels, is_outside) =
            resampled(source, [size.x, size.y].map(|side| ((side * scale) as u32).max(2)), in_source);
        let pitch = (own.1.x - own.0.x).min(grids[0].pitch()) * scale;
        let paper = light::even_out(&mut pixels, pitch, plane.is_square_on);
        pixels.pixels_mut().zip(is_outside).filter(|pixel| pixel.1).for_each(|pixel| pixel.0.0 = paper);
        Self { pixels, plane, origin, scale, top_of_grids: (own.0.y - origin.y) * scale }
    }

    /// Where a point of the photo's view shows.
    pub fn shown(&self, p: Point) -> Point {
        (self.plane.on_page(p) - self.origin) * self.scale
    }

    /// The colour of a cell's paper.
    pub fn paper_in(&self, cell: Quad) -> Colour {
        let corners = [(0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85), (0.5, 0.12)];
        let mut colours = corners.map(|(u, v)| colour_at(&self.pixels, cell.at(u, v)).map(|level| level as u8));
        colours.sort_by_key(|colour| colour[1]);
        colours[3]
    }

    /// What is above the grids, where a name is written.
    pub fn head(&self) -> Picture {
        let (width, height) = self.pixels.dimensions();
        let has_ink = |&y: &u32| {
            let mut levels: Vec<u8> = (width / 20..width - width / 20).map(|x| self.pixels[(x, y)][1]).collect();
            levels.sort_unstable();
            let paper = levels[levels.len() / 2];
            paper - levels[0] > INK || levels[levels.len() - 1] - paper > INK
        };
        let (foot, margin) = (self.top_of_grids.clamp(0.0, height as f32) as u32, width / 50);
        let (first_ink, tallest) =
            ((0..foot.saturating_sub(margin)).find(has_ink), 1 + (TALLEST_HEAD * width as f32) as u32);
        // Where nothing is above the grids, their start at least shows which page it is.
        let top = first_ink.unwrap_or(foot).saturating_sub(margin);
        let rows = first_ink.map_or(tallest / 2 + 1, |_| (foot + margin - top).min(tallest));
        Picture::plain(imageops::crop_imm(&self.pixels, 0, top.min(height - 1), width, rows).to_image())
    }
}

/// And which of its pixels the source lacks. Those have the colour of its nearest edge.
fn resampled(
    source: &RgbImage,
    [width, height]: [u32; 2],
    in_source: impl Fn(u32, u32) -> Point,
) -> (RgbImage, Vec<bool>) {
    let columns = width / MESH + 2;
    let nodes = (0..columns * (height / MESH + 2)).map(|node| in_source(node % columns * MESH, node / columns * MESH));
    let (nodes, mut is_outside): (Vec<Point>, _) = (nodes.collect(), Vec::new());
    let pixels = RgbImage::from_fn(width, height, |x, y| {
        let (first, below) = ((y / MESH * columns + x / MESH) as usize, columns as usize);
        let quad = Quad([first, first + 1, first + below + 1, first + below].map(|node| nodes[node]));
        let within = |at: u32| ((at % MESH) as f32 + 0.5) / MESH as f32;
        let p = quad.at(within(x), within(y));
        is_outside.push(!paper::is_in(source, p));
        Rgb(blended_colour_at(source, p).map(|level| (level + 0.5) as u8))
    });
    (pixels, is_outside)
}

/// A cell, straightened and upright, in the middle of its neighbours' edges.
pub fn enlarged(photo: &RgbImage, cell: Quad) -> Picture {
    let (margin, side) = ENLARGED;
    let share = |at: u32| at as f32 / side as f32 * (1.0 + 2.0 * margin) - margin;
    let (mut pixels, _) = resampled(photo, [side; 2], |x, y| cell.at(share(x), share(y)));
    light::even_out(&mut pixels, side as f32, false);
    Picture::plain(pixels)
}

/// The inside of a cell in 8 by 8 greys, which is coarse enough to forgive a lattice that is a little off.
pub fn thumbnail(photo: &RgbImage, cell: Quad) -> Vec<u8> {
    let share = |block: usize, sample: usize| 0.12 + 0.76 * ((4 * block + sample) as f32 + 0.5) / 32.0;
    let grey = |block: usize| {
        let samples = (0..16).map(|at| cell.at(share(block % 8, at % 4), share(block / 8, at / 4)));
        (samples.flat_map(|p| blended_colour_at(photo, p)).sum::<f32>() / 48.0) as u8
    };
    (0..64).map(grey).collect()
}
