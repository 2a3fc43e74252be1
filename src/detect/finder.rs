//! Finds the grids in a picture, by a short ladder of ever more unusual attempts.

use super::mesh::Mesh;
use super::probe::{Probe, RULED};
use super::window::{Candidate, from_boxes, windows};
use super::{contours, glyph_lattice, threshold};
use crate::geometry::{Point, Quad};
use crate::plane::Plane;
use crate::workers::Workers;
use image::{GrayImage, RgbImage};

/// Contours are traced on the first level of the pyramid whose long side is within this.
const TRACING_SIDE: usize = 1100;
/// Bounds the work of one attempt on noise and graph paper, in crossings located.
const EFFORT: usize = 9000;
const SEED_EFFORT: usize = 8;

/// One way to look for cells.
#[derive(Clone, Copy)]
pub struct Attempt {
    /// Pyramid levels above the usual one: finer finds small grids, coarser finds blurred and dotted ones.
    coarser: isize,
    light_lines: bool,
    sign: Sign,
}

/// What an attempt takes for the sign of a grid.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Lines,
    BrokenLines,
    Glyphs,
}

pub const LADDER: [Attempt; 9] = [
    Attempt { coarser: 0, light_lines: false, sign: Sign::Lines },
    Attempt { coarser: 0, light_lines: true, sign: Sign::Lines },
    Attempt { coarser: 1, light_lines: false, sign: Sign::Lines },
    Attempt { coarser: 0, light_lines: false, sign: Sign::BrokenLines },
    Attempt { coarser: 0, light_lines: true, sign: Sign::BrokenLines },
    Attempt { coarser: 1, light_lines: true, sign: Sign::Lines },
    Attempt { coarser: -1, light_lines: false, sign: Sign::Lines },
    Attempt { coarser: 0, light_lines: false, sign: Sign::Glyphs },
    Attempt { coarser: 0, light_lines: true, sign: Sign::Glyphs },
];

/// The attempts up to the one that bridges gaps in dark lines.
pub const RUNGS_FOR_FAINT_LINES: usize = 4;

#[derive(Default)]
pub struct Findings {
    pub mask: GrayImage,
    pub seeds: Vec<Quad>,
    /// For each grid, the windows that could be it, best first.
    pub grids: Vec<Vec<Candidate>>,
}

pub struct Finder {
    pyramid: Vec<Plane>,
}

impl Finder {
    pub fn new(picture: &RgbImage, workers: &Workers) -> Self {
        let shrink = |plane: &Plane| (plane.width.min(plane.height) >= 64).then(|| plane.halved());
        Self { pyramid: std::iter::successors(Some(Plane::of(picture, workers)), shrink).collect() }
    }

    /// Looks everywhere but inside `settled`.
    pub fn search(&self, attempt: Attempt, settled: &[Quad]) -> Findings {
        let usual = self.pyramid.iter().position(|plane| plane.width.max(plane.height) <= TRACING_SIDE);
        let level = usual.unwrap_or(self.pyramid.len() - 1).checked_add_signed(attempt.coarser);
        let Some(level) = level.filter(|&level| level < self.pyramid.len()) else { return Findings::default() };
        let contrast = if attempt.sign == Sign::Glyphs { threshold::GLYPHS } else { threshold::LINES };
        let mut mask = threshold::ink_mask(&self.pyramid[level], attempt.light_lines, contrast);
        if attempt.sign == Sign::Glyphs {
            contours::clear_frame(&mut mask);
            return Findings {
                grids: glyph_lattice::lattices_from_glyphs(&mask, (1 << level) as f32),
                mask,
                seeds: Vec::new(),
            };
        }
        if attempt.sign == Sign::BrokenLines {
            mask = threshold::bridged(&mask);
        }
        let seeds: Vec<Quad> =
            contours::seeds(&mut mask).into_iter().map(|seed| Quad(seed.0.map(|p| p * (1 << level) as f32))).collect();

        let (mut grids, mut effort) = (Vec::<Vec<Candidate>>::new(), 0);
        let mut explored: Vec<Quad> = Vec::new();
        for &seed in &seeds {
            let centre = seed.at(0.5, 0.5);
            // A mesh may have taken two cells for one, so somewhat smaller seeds inside it get their turn.
            let covers = |cell: &Quad| cell.contains(centre) && !(1.9..5.5).contains(&(cell.area() / seed.area()));
            if settled.iter().any(|grid| grid.contains(centre)) || explored.iter().any(covers) {
                continue;
            }
            effort += SEED_EFFORT;
            if effort > EFFORT {
                break;
            }
            let seed = self.first_cell(seed, attempt.light_lines);
            let Some(mesh) = Mesh::grow(self.probe(seed, attempt.light_lines), seed) else { continue };
            effort += 2 * mesh.nodes().count();
            explored.extend(mesh.nodes().filter_map(|node| mesh.cell(node)));
            let found: Vec<Candidate> = from_boxes(&mesh).into_iter().chain(windows(&mesh)).collect();
            grids.extend(Some(found).filter(|found| !found.is_empty()));
        }
        Findings { mask, seeds, grids }
    }

    fn probe(&self, cell: Quad, light_lines: bool) -> Probe<'_> {
        Probe::new(&self.pyramid, cell.area().sqrt(), light_lines)
    }

    /// A contour may be a whole box whose thin lines the threshold missed; then its first cell is the seed.
    fn first_cell(&self, seed: Quad, light_lines: bool) -> Quad {
        const SMALLEST_PITCH: f32 = 10.0;
        let parts = |at: &dyn Fn(f32, f32) -> Point| {
            let is_ruled = |&parts: &usize| {
                let share = 1.0 / parts as f32;
                let sideways = at(share, 0.5) - at(0.0, 0.5);
                let probe = Probe::new(&self.pyramid, sideways.length(), light_lines);
                let ruled =
                    |u: f32| [0.0, 0.5].iter().all(|&v| probe.support(at(u, v), at(u, v + 0.5), sideways) > RULED);
                sideways.length() >= SMALLEST_PITCH && (1..parts).all(|line| ruled(line as f32 * share))
            };
            1.0 / [4, 3, 2].into_iter().find(is_ruled).unwrap_or(1) as f32
        };
        let (u, v) = (parts(&|u, v| seed.at(u, v)), parts(&|v, u| seed.at(u, v)));
        let part = Quad([seed.at(0.0, 0.0), seed.at(u, 0.0), seed.at(u, v), seed.at(0.0, v)]);
        let (across, down) = part.axes();
        if (0.62..1.6).contains(&(across.length() / down.length())) { part } else { seed }
    }
}
