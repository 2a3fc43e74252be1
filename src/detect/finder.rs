//! Finds the grids in a picture, by a short ladder of ever more unusual attempts.

use super::boxes::{from_boxes, from_separate_boxes};
use super::candidate::{Candidate, Overlap};
use super::mesh::Mesh;
use super::overlap::overlap;
use super::probe::{Probe, RULED};
use super::ruled_cells::RuledCells;
use super::window::windows;
use super::{Basis, comb, contours, frame, glyph_lattice, threshold, tiles};
use crate::geometry::{Point, Quad, point};
use crate::plane::Plane;
use crate::workers::Workers;
use image::{GrayImage, RgbImage};
use imageproc::{distance_transform::Norm, morphology::dilate};
use std::ops::Range;

struct Scouting {
    /// Contours are traced on the first level of the pyramid whose long side is within this.
    tracing_side: usize,
    /// Lines are voted for on the first whose long side is within this.
    voting_side: usize,
    /// A level with a shorter side than this holds no grid, and is not halved again.
    least_level_side: usize,
    /// Bounds the work of one attempt on noise and graph paper, in crossings located.
    most_effort: usize,
    /// What it costs to try a seed, in the same unit.
    effort_per_seed: usize,
    /// A mesh may have taken two or four cells for one, so a seed that is smaller by this factor gets its turn inside it.
    merged_cells: Range<f32>,
    /// Once a mesh has turned out to be squared paper, seeds with this share of the area of its cells are more of it.
    like_paper: Range<f32>,
    /// A box is not divided into cells of fewer pixels...
    least_pitch: f32,
    /// ...nor into cells whose width over their height lies outside this.
    cell_shape: Range<f32>,
    /// Dots and dashes grow by this many pixels to each side, until they join.
    dot_growth: u8,
    /// Tiles within a grid that is ruled this well are its own cells.
    well_ruled: f32,
}

const SCOUTING: Scouting = Scouting {
    tracing_side: 1100,
    voting_side: 640,
    least_level_side: 64,
    most_effort: 9000,
    effort_per_seed: 8,
    merged_cells: 1.9..5.5,
    like_paper: 0.6..1.6,
    least_pitch: 10.0,
    cell_shape: 0.62..1.6,
    dot_growth: 3,
    well_ruled: 0.9,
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
    /// Lines and outlines in dots or dashes.
    Dots,
    /// Only the lines with this share of the contrast of the boldest, which leaves out squared paper.
    BoldLines(f32),
    Glyphs,
    /// Straight lines at even steps, however faint.
    Combs,
    /// A border, and lines within it that run one way.
    Frame,
}

const fn attempt(coarser: isize, light_lines: bool, cue: Cue) -> Attempt {
    Attempt { coarser, light_lines, cue }
}

pub const LADDER: [Attempt; 15] = [
    attempt(0, false, Cue::Lines),
    attempt(0, true, Cue::Lines),
    attempt(1, false, Cue::Lines),
    attempt(0, false, Cue::BrokenLines),
    attempt(1, false, Cue::Frame),
    attempt(0, false, Cue::Combs),
    attempt(1, false, Cue::Combs),
    attempt(0, false, Cue::BoldLines(0.2)),
    attempt(0, false, Cue::BoldLines(0.45)),
    attempt(0, true, Cue::BrokenLines),
    attempt(1, true, Cue::Lines),
    attempt(-1, false, Cue::Lines),
    attempt(0, false, Cue::Dots),
    attempt(0, false, Cue::Glyphs),
    attempt(0, true, Cue::Glyphs),
];

/// The attempts up to the one that bridges gaps in dark lines.
pub const RUNGS_FOR_FAINT_LINES: usize = 4;
/// The attempts up to those that leave out squared paper.
pub const RUNGS_FOR_BOLD_LINES: usize = 9;

#[derive(Default)]
pub struct Findings {
    pub mask: GrayImage,
    pub seeds: Vec<Quad>,
    /// For each grid, the windows that could be it, best first.
    pub grids: Vec<Vec<Candidate>>,
    pub overlaps: Vec<Overlap>,
}

impl Findings {
    fn scaled(mut self, scale: f32) -> Self {
        self.seeds.iter_mut().for_each(|seed| seed.0 = seed.0.map(|p| p * scale));
        let joined = self.overlaps.iter_mut().flat_map(|overlap| &mut overlap.grids).map(|grid| &mut grid.1);
        for candidate in self.grids.iter_mut().flatten().chain(joined) {
            candidate.lattice = candidate.lattice.map(|p| p * scale);
        }
        self
    }
}

pub struct Finder {
    /// The picture in grey, and then at each half of the size before.
    pub pyramid: Vec<Plane>,
    workers: Workers,
}

impl Finder {
    pub fn new(picture: &RgbImage, workers: &Workers) -> Self {
        Self::of(Plane::of(picture, workers), workers)
    }

    fn of(plane: Plane, workers: &Workers) -> Self {
        let shrink =
            |plane: &Plane| (plane.width.min(plane.height) >= SCOUTING.least_level_side).then(|| plane.halved());
        Self { pyramid: std::iter::successors(Some(plane), shrink).collect(), workers: workers.clone() }
    }

    /// Looks everywhere but inside `settled`.
    pub fn search(&self, attempt: Attempt, settled: &[Quad]) -> Findings {
        let side = if attempt.cue == Cue::Combs { SCOUTING.voting_side } else { SCOUTING.tracing_side };
        let usual = self.pyramid.iter().position(|plane| plane.width.max(plane.height) <= side);
        let Some(level) = usual.unwrap_or(self.pyramid.len() - 1).checked_add_signed(attempt.coarser) else {
            return self.doubled().map(|plane| self.search_copy(plane, 0.5, settled)).unwrap_or_default();
        };
        let Some(plane) = self.pyramid.get(level) else { return Findings::default() };
        let ink = |contrast: u16| threshold::ink_mask(plane, attempt.light_lines, contrast, &self.workers);
        let scale = (1 << level) as f32;
        let mask = match attempt.cue {
            Cue::Lines => ink(threshold::LINES),
            Cue::BrokenLines => threshold::bridged(&ink(threshold::LINES)),
            Cue::Dots => dilate(&ink(threshold::GLYPHS), Norm::LInf, SCOUTING.dot_growth),
            Cue::BoldLines(share) => {
                let bold = ink(((share * threshold::boldest(plane)) as u16).max(threshold::LINES));
                let levels = bold.iter().map(|level| !level).collect();
                return self.search_copy(Plane { width: plane.width, height: plane.height, levels }, scale, settled);
            }
            Cue::Combs => {
                let found = comb::lattice_from_combs(plane, scale).map(|grid| vec![grid]);
                return Findings { grids: Vec::from_iter(found), ..Findings::default() };
            }
            Cue::Frame => {
                let frames = contours::shapes(&ink(threshold::LINES), scale).frames.into_iter();
                let is_open = |frame: &Quad| !settled.iter().any(|grid| grid.overlaps(*frame));
                let largest = frames.filter(is_open).max_by(|a, b| a.area().total_cmp(&b.area()));
                let probe = |pitch: f32| Probe::new(&self.pyramid, pitch, false);
                let found = largest.and_then(|border| frame::lattice_in_frame(border, probe)).map(|grid| vec![grid]);
                return Findings { grids: Vec::from_iter(found), ..Findings::default() };
            }
            Cue::Glyphs => {
                let mask = ink(threshold::GLYPHS);
                return Findings {
                    grids: glyph_lattice::lattices_from_glyphs(&mask, scale),
                    mask,
                    ..Findings::default()
                };
            }
        };
        self.trace(mask, scale, attempt.light_lines, settled)
    }

    /// A thumbnail at twice its size, where the lines no longer close up its cells.
    fn doubled(&self) -> Option<Plane> {
        let small = &self.pyramid[0];
        let (width, height) = (2 * small.width, 2 * small.height);
        let level = |at: usize| small.sample(point((at % width) as f32 + 0.5, (at / width) as f32 + 0.5) * 0.5) as u8;
        (width.max(height) <= SCOUTING.tracing_side).then(|| Plane {
            width,
            height,
            levels: (0..width * height).map(level).collect(),
        })
    }

    /// The first attempt, on a picture made from this one. Each of its pixels is `scale` of this one's wide.
    fn search_copy(&self, plane: Plane, scale: f32, settled: &[Quad]) -> Findings {
        let settled: Vec<Quad> = settled.iter().map(|grid| Quad(grid.0.map(|p| p * (1.0 / scale)))).collect();
        Self::of(plane, &self.workers).search(LADDER[0], &settled).scaled(scale)
    }

    fn trace(&self, mask: GrayImage, scale: f32, light_lines: bool, settled: &[Quad]) -> Findings {
        let mut shapes = contours::shapes(&mask, scale);
        let mut findings = Findings { mask, seeds: shapes.seeds, ..Findings::default() };
        self.grow_meshes(&mut findings, light_lines, settled);

        let is_ruled = |grid: &&Candidate| {
            matches!(grid.basis, Basis::Lines | Basis::Oblong)
                && grid.ruled >= SCOUTING.well_ruled
                && grid.lattice.size > 3
        };
        let ruled = findings.grids.iter().flatten().filter(is_ruled).map(|grid| grid.lattice.outline());
        let taken: Vec<Quad> = ruled.chain(settled.iter().copied()).collect();
        shapes.tiles.retain(|tile| !taken.iter().any(|grid| grid.contains(tile.centre)));
        findings.grids.extend(tiles::lattices_from_tiles(&shapes.tiles));
        let separate = from_separate_boxes(&shapes.frames, |pitch| Probe::new(&self.pyramid, pitch, light_lines));
        findings.grids.extend(separate.into_iter().map(|grid| vec![grid]));
        findings
    }

    fn grow_meshes(&self, findings: &mut Findings, light_lines: bool, settled: &[Quad]) {
        let (mut explored, mut effort) = (Vec::<Quad>::new(), 0);
        let mut paper_square: Option<f32> = None;
        for &seed in &findings.seeds {
            let centre = seed.at(0.5, 0.5);
            let covers =
                |cell: &Quad| cell.contains(centre) && !SCOUTING.merged_cells.contains(&(cell.area() / seed.area()));
            let is_paper = paper_square.is_some_and(|area| SCOUTING.like_paper.contains(&(seed.area() / area)));
            if is_paper || settled.iter().any(|grid| grid.contains(centre)) || explored.iter().any(covers) {
                continue;
            }
            effort += SCOUTING.effort_per_seed;
            if effort > SCOUTING.most_effort {
                break;
            }
            let seed = self.first_cell(seed, light_lines);
            let Some(mesh) = Mesh::grow(self.probe(seed, light_lines), seed) else { continue };
            effort += 2 * mesh.nodes().count();
            explored.extend(mesh.nodes().filter_map(|node| mesh.cell(node)));
            let Some(ruled) = RuledCells::of(&mesh) else { continue };
            if ruled.is_squared_paper() {
                paper_square = Some(seed.area());
                continue;
            }
            findings.overlaps.extend(overlap(&mesh, &ruled));
            let found: Vec<Candidate> = from_boxes(&mesh).into_iter().chain(windows(&mesh, &ruled)).collect();
            findings.grids.extend(Some(found).filter(|found| !found.is_empty()));
        }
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
