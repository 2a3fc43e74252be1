//! Finds the grids in a picture, by a short ladder of ever more unusual attempts.

use super::mesh::Mesh;
use super::probe::{Probe, RULED};
use super::window::{Candidate, from_boxes, windows};
use super::{contours, glyph_lattice, threshold};
use crate::geometry::{Point, Quad};
use crate::plane::Plane;
use crate::workers::Workers;
use image::{GrayImage, RgbImage};
use std::ops::Range;

struct Scouting {
    /// Contours are traced on the first level of the pyramid whose long side is within this.
    tracing_side: usize,
    /// A level with a shorter side than this holds no grid, and is not halved again.
    least_level_side: usize,
    /// Bounds the work of one attempt on noise and graph paper, in crossings located.
    most_effort: usize,
    /// What it costs to try a seed, in the same unit.
    effort_per_seed: usize,
    /// A mesh may have taken two or four cells for one, so a seed that is smaller by this factor gets its turn inside it.
    merged_cells: Range<f32>,
    /// A box is not divided into cells of fewer pixels...
    least_pitch: f32,
    /// ...nor into cells whose width over their height lies outside this.
    cell_shape: Range<f32>,
}

const SCOUTING: Scouting = Scouting {
    tracing_side: 1100,
    least_level_side: 64,
    most_effort: 9000,
    effort_per_seed: 8,
    merged_cells: 1.9..5.5,
    least_pitch: 10.0,
    cell_shape: 0.62..1.6,
};

/// One way to look for cells.
#[derive(Clone, Copy)]
pub struct Attempt {
    /// Pyramid levels above the usual one: finer finds small grids, coarser finds blurred and dotted ones.
    coarser: isize,
    light_lines: bool,
    cue: Cue,
}

/// What an attempt takes for the sign of a grid.
#[derive(Clone, Copy, PartialEq)]
enum Cue {
    Lines,
    BrokenLines,
    Glyphs,
}

pub const LADDER: [Attempt; 9] = [
    Attempt { coarser: 0, light_lines: false, cue: Cue::Lines },
    Attempt { coarser: 0, light_lines: true, cue: Cue::Lines },
    Attempt { coarser: 1, light_lines: false, cue: Cue::Lines },
    Attempt { coarser: 0, light_lines: false, cue: Cue::BrokenLines },
    Attempt { coarser: 0, light_lines: true, cue: Cue::BrokenLines },
    Attempt { coarser: 1, light_lines: true, cue: Cue::Lines },
    Attempt { coarser: -1, light_lines: false, cue: Cue::Lines },
    Attempt { coarser: 0, light_lines: false, cue: Cue::Glyphs },
    Attempt { coarser: 0, light_lines: true, cue: Cue::Glyphs },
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
        let shrink =
            |plane: &Plane| (plane.width.min(plane.height) >= SCOUTING.least_level_side).then(|| plane.halved());
        Self { pyramid: std::iter::successors(Some(Plane::of(picture, workers)), shrink).collect() }
    }

    /// Looks everywhere but inside `settled`.
    pub fn search(&self, attempt: Attempt, settled: &[Quad]) -> Findings {
        let usual = self.pyramid.iter().position(|plane| plane.width.max(plane.height) <= SCOUTING.tracing_side);
        let level = usual.unwrap_or(self.pyramid.len() - 1).checked_add_signed(attempt.coarser);
        let Some(level) = level.filter(|&level| level < self.pyramid.len()) else { return Findings::default() };
        let contrast = if attempt.cue == Cue::Glyphs { threshold::GLYPHS } else { threshold::LINES };
        let mut mask = threshold::ink_mask(&self.pyramid[level], attempt.light_lines, contrast);
        if attempt.cue == Cue::Glyphs {
            contours::clear_left_edge(&mut mask);
            return Findings {
                grids: glyph_lattice::lattices_from_glyphs(&mask, (1 << level) as f32),
                mask,
                seeds: Vec::new(),
            };
        }
        if attempt.cue == Cue::BrokenLines {
            mask = threshold::bridged(&mask);
        }
        let seeds: Vec<Quad> =
            contours::seeds(&mut mask).into_iter().map(|seed| Quad(seed.0.map(|p| p * (1 << level) as f32))).collect();

        let (mut grids, mut effort) = (Vec::<Vec<Candidate>>::new(), 0);
        let mut explored: Vec<Quad> = Vec::new();
        for &seed in &seeds {
            let centre = seed.at(0.5, 0.5);
            let covers =
                |cell: &Quad| cell.contains(centre) && !SCOUTING.merged_cells.contains(&(cell.area() / seed.area()));
            if settled.iter().any(|grid| grid.contains(centre)) || explored.iter().any(covers) {
                continue;
            }
            effort += SCOUTING.effort_per_seed;
            if effort > SCOUTING.most_effort {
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
        let parts = |at: &dyn Fn(f32, f32) -> Point| {
            let is_ruled = |&parts: &usize| {
                let share = 1.0 / parts as f32;
                let sideways = at(share, 0.5) - at(0.0, 0.5);
                let probe = Probe::new(&self.pyramid, sideways.length(), light_lines);
                let ruled =
                    |u: f32| [0.0, 0.5].iter().all(|&v| probe.support(at(u, v), at(u, v + 0.5), sideways) > RULED);
                sideways.length() >= SCOUTING.least_pitch && (1..parts).all(|line| ruled(line as f32 * share))
            };
            1.0 / [4, 3, 2].into_iter().find(is_ruled).unwrap_or(1) as f32
        };
        let (u, v) = (parts(&|u, v| seed.at(u, v)), parts(&|v, u| seed.at(u, v)));
        let part = Quad([seed.at(0.0, 0.0), seed.at(u, 0.0), seed.at(u, v), seed.at(0.0, v)]);
        let (across, down) = part.axes();
        if SCOUTING.cell_shape.contains(&(across.length() / down.length())) { part } else { seed }
    }
}
