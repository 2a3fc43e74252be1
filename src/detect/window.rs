//! Chooses which square of a mesh is the grid.

use super::mesh::{Mesh, Node, block};
use super::probe::RULED;
use crate::geometry::{Lattice, Point, point};
use crate::puzzle::SIZES;
use std::ops::Range;

/// How windows are ranked. A cell scores from -1 to 1.
struct Windowing {
    /// A mesh of fewer crossings is a table's corner or a letter.
    least_crossings: usize,
    /// A cell scores 0 at this much less support than a line needs...
    leeway: f32,
    /// ...and 1 at this much more than that.
    ramp: f32,
    /// The score of a cell outside the picture: a cut grid is likelier than an unruled one, and less so than a whole one.
    unseen: f32,
    /// A window's mean score, which leaves room for glare or a hand over a third of it.
    least_score: f32,
    /// Windows with this share of the best score are offered too: only the digits can tell a keypad from a row.
    nearly: f32,
    most_windows: usize,
    /// The ruling goes on if this share of the cells along one side is ruled.
    continuing: f32,
    /// Cells of fewer pixels, put between the lines of boxes, could not be read.
    least_inferred_area: f32,
    /// The width over the height of four boxes that make a 4x4. Oblong ones are part of a 6x6 or an 8x8.
    square: Range<f32>,
    /// A crossing this far from where its neighbours put it, as a share of a cell, is located again.
    stray: f32,
    /// A cell with less than this share of the mean area means that the lattice has folded.
    least_cell_share: f32,
}

const WINDOWING: Windowing = Windowing {
    least_crossings: 8,
    leeway: 0.04,
    ramp: 0.15,
    unseen: -0.2,
    least_score: 0.35,
    nearly: 0.9,
    most_windows: 4,
    continuing: 0.7,
    least_inferred_area: 80.0,
    square: 0.8..1.25,
    stray: 0.07,
    least_cell_share: 0.15,
};

/// A square lattice that lines support.
#[derive(Clone)]
pub struct Candidate {
    pub lattice: Lattice,
    /// The share of its visible cells that are ruled.
    pub ruled: f32,
    /// The ruling goes on past a side, as on graph paper or in part of a larger grid.
    pub continues: bool,
    /// Its lines were not seen, but put between the boxes' or between the glyphs.
    pub inferred: bool,
}

impl Candidate {
    pub fn inferred(lattice: Lattice) -> Self {
        Self { lattice, ruled: 1.0, continues: false, inferred: true }
    }
}

/// How well each cell of a mesh is ruled, from -1 to 1; `None` outside the picture.
struct RuledCells {
    low: Node,
    high: Node,
    cells: Vec<Option<f32>>,
    /// The cells that the edge of the picture cuts.
    clipped: Vec<bool>,
}

impl RuledCells {
    fn measure(mesh: &Mesh, low: Node, high: Node) -> Self {
        let width = (high.0 - low.0 + 1) as usize;
        let line = |node: Node, step: Node| {
            let (from, to) = (mesh.get(node)?, mesh.get((node.0 + step.0, node.1 + step.1))?);
            let along = to - from;
            mesh.probe.sees(from.toward(to, 0.5)).then(|| mesh.probe.support(from, to, point(-along.y, along.x)))
        };
        let [level, upright] = [(1, 0), (0, 1)]
            .map(|step| block(low, high).map(|node| line(node, step).unwrap_or(0.0)).collect::<Vec<f32>>());
        let cells = block(low, high).enumerate().map(|(i, node)| {
            let Some(cell) = mesh.cell(node).filter(|_| node.0 < high.0 && node.1 < high.1) else { return Some(-1.0) };
            // One line each way is enough, so a missing border costs nothing.
            let support = level[i].max(level[i + width]).min(upright[i].max(upright[i + 1]));
            mesh.probe
                .sees(cell.at(0.5, 0.5))
                .then(|| ((support - RULED + WINDOWING.leeway) / WINDOWING.ramp).clamp(-1.0, 1.0))
        });
        let is_clipped = |node: Node| mesh.cell(node).is_some_and(|cell| !cell.0.iter().all(|&p| mesh.probe.sees(p)));
        Self { low, high, cells: cells.collect(), clipped: block(low, high).map(is_clipped).collect() }
    }

    /// Cells beyond the measured block are unruled, unless the picture ends before them.
    fn at(&self, (column, row): Node) -> Option<f32> {
        let nearest = (column.clamp(self.low.0, self.high.0 - 1), row.clamp(self.low.1, self.high.1 - 1));
        let index = ((nearest.1 - self.low.1) * (self.high.0 - self.low.0 + 1) + nearest.0 - self.low.0) as usize;
        if nearest == (column, row) { self.cells[index] } else { (!self.clipped[index]).then_some(-1.0) }
    }

    fn score(&self, corner: Node, size: i32) -> f32 {
        block(corner, (corner.0 + size - 1, corner.1 + size - 1))
            .map(|cell| self.at(cell).unwrap_or(WINDOWING.unseen))
            .sum()
    }

    fn ruled_share(&self, low: Node, high: Node) -> f32 {
        let seen: Vec<f32> = block(low, high).filter_map(|cell| self.at(cell)).collect();
        seen.iter().filter(|&&value| value > 0.0).count() as f32 / seen.len().max(2) as f32
    }
}

/// The likeliest windows, best first.
pub fn windows(mesh: &Mesh) -> Vec<Candidate> {
    let (low, high) = mesh.nodes().fold(((0, 0), (0, 0)), |(low, high): (Node, Node), (column, row)| {
        ((low.0.min(column), low.1.min(row)), (high.0.max(column), high.1.max(row)))
    });
    if mesh.nodes().count() < WINDOWING.least_crossings {
        return Vec::new();
    }
    let (low, high) = ((low.0 - 1, low.1 - 1), (high.0 + 1, high.1 + 1));
    let mut whole = mesh.clone();
    whole.complete(low, high);
    let ruling = RuledCells::measure(&whole, low, high);

    let mut ranked: Vec<(f32, Node, i32)> = Vec::new();
    for size in SIZES.map(|size| size as i32) {
        let overhang = size / 3;
        let corners = block((low.0 - overhang, low.1 - overhang), (high.0 - size + overhang, high.1 - size + overhang));
        ranked.extend(corners.map(|corner| (ruling.score(corner, size), corner, size)));
    }
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let Some(&(best, ..)) = ranked.first() else { return Vec::new() };
    let close = ranked.into_iter().take(WINDOWING.most_windows).filter(|&(score, _, size)| {
        score >= best * WINDOWING.nearly && score > WINDOWING.least_score * (size * size) as f32
    });
    close
        .filter_map(|(_, (left, top), size)| {
            let (right, bottom) = (left + size - 1, top + size - 1);
            let beyond = [
                ((left, top - 1), (right, top - 1)),
                ((left, bottom + 1), (right, bottom + 1)),
                ((left - 1, top), (left - 1, bottom)),
                ((right + 1, top), (right + 1, bottom)),
            ];
            Some(Candidate {
                lattice: fit(mesh, (left, top), size)?,
                ruled: ruling.ruled_share((left, top), (right, bottom)),
                continues: beyond.into_iter().any(|(low, high)| ruling.ruled_share(low, high) > WINDOWING.continuing),
                inferred: false,
            })
        })
        .collect()
}

/// A 9x9 grid if the mesh is three by three, and a 4x4 if it is two by two: blur can wipe out thin lines and leave
/// the boxes and the digits.
pub fn from_boxes(mesh: &Mesh) -> Option<Candidate> {
    let is_whole = |&((left, top), side): &(Node, i32)| {
        block((left, top), (left + side, top + side)).all(|node| mesh.get(node).is_some())
            && mesh.nodes().count() as i32 <= (side + 1).pow(2) + if side == 3 { 4 } else { 1 }
    };
    let mut squares = [3, 2].into_iter().flat_map(|side| block((1 - side, 1 - side), (0, 0)).map(move |at| (at, side)));
    let ((left, top), side) = squares.find(is_whole)?;
    let crossing = |(column, row): Node| {
        let (across, down) = ((column / side).min(side - 1), (row / side).min(side - 1));
        let share = |line: i32, first: i32| line as f32 / side as f32 - first as f32;
        Some(mesh.cell((left + across, top + down))?.at(share(column, across), share(row, down)))
    };
    let size = side * side;
    let points = block((0, 0), (size, size)).map(crossing).collect::<Option<_>>()?;
    let lattice = Lattice { size: size as usize, points };
    let is_legible = lattice.cells().all(|cell| cell.area() > WINDOWING.least_inferred_area);
    let (across, down) = lattice.outline().axes();
    let is_part = side == 2 && !WINDOWING.square.contains(&(across.length() / down.length()));
    (is_legible && !is_part).then(|| Candidate::inferred(lattice))
}

/// The window's crossings, free of what the mesh caught outside it and of crossings that strayed.
fn fit(grown: &Mesh, low: Node, size: i32) -> Option<Lattice> {
    let high = (low.0 + size, low.1 + size);
    let mut mesh = grown.clone();
    let inside = |node: &Node| (low.0..=high.0).contains(&node.0) && (low.1..=high.1).contains(&node.1);
    grown.nodes().filter(|node| !inside(node)).for_each(|node| mesh.set(node, None));
    mesh.complete(low, high);
    for _ in 0..2 {
        let stray = |node: Node| {
            let frame = mesh.predict(node)?;
            Some(((mesh.get(node)? - frame.origin).length() / frame.pitch(), node))
                .filter(|found| found.0 > WINDOWING.stray)
        };
        let mut strays: Vec<(f32, Node)> = block(low, high).filter_map(stray).collect();
        strays.sort_by(|a, b| b.0.total_cmp(&a.0));
        strays.into_iter().for_each(|(_, node)| mesh.settle(node));
    }
    for (first, along, inward) in
        [(low, (1, 0), (0, 1)), (low, (0, 1), (1, 0)), (high, (-1, 0), (0, -1)), (high, (0, -1), (-1, 0))]
    {
        infer_missing_border(
            &mut mesh,
            (0..=size).map(|k| (first.0 + k * along.0, first.1 + k * along.1)).collect(),
            inward,
        )?;
    }
    let points: Option<Vec<Point>> = block(low, high).map(|node| mesh.get(node)).collect();
    let lattice = Lattice { size: size as usize, points: points? };
    let least_area = WINDOWING.least_cell_share * lattice.pitch().powi(2);
    let unfolded = lattice.cells().all(|cell| cell.area() > least_area);
    unfolded.then_some(lattice)
}

/// Where no border is printed, its crossings have caught on the digits; the two lines inside it know better.
fn infer_missing_border(mesh: &mut Mesh, border: Vec<Node>, inward: Node) -> Option<()> {
    let inside = |node: Node, steps: i32| mesh.get((node.0 + steps * inward.0, node.1 + steps * inward.1));
    let lines: Vec<[Point; 3]> = border
        .iter()
        .map(|&node| Some([inside(node, 0)?, inside(node, 1)?, inside(node, 2)?]))
        .collect::<Option<_>>()?;
    let is_ruled = |pair: &&[[Point; 3]]| mesh.probe.support(pair[0][0], pair[1][0], pair[0][1] - pair[0][2]) > RULED;
    if lines.windows(2).filter(is_ruled).count() * 3 < lines.len() {
        border
            .into_iter()
            .zip(lines)
            .for_each(|(node, [_, first, second])| mesh.set(node, Some(second.toward(first, 2.0))));
    }
    Some(())
}
