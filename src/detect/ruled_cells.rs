//! Which cells of a mesh have lines around them.

use super::mesh::{Mesh, Node, block, span};
use super::probe::RULED;
use crate::geometry::point;

/// A cell scores from -1 to 1.
struct Scoring {
    /// A mesh of fewer crossings is a table's corner or a letter.
    least_crossings: usize,
    /// A cell scores 0 at this much less support than a line needs...
    leeway: f32,
    /// ...and 1 at this much more than that.
    ramp: f32,
    /// The score of a cell outside the picture: a cut grid is likelier than an unruled one, and less so than a whole one.
    unseen: f32,
    /// A row or column with less than this share of the ruled cells of the fullest one is text or a neighbour.
    least_line_share: f32,
    /// Squared paper rules more cells than this, which no grid or board of grids does.
    most_in_a_puzzle: usize,
}

const SCORING: Scoring = Scoring {
    least_crossings: 8,
    leeway: 0.04,
    ramp: 0.15,
    unseen: -0.2,
    least_line_share: 0.34,
    most_in_a_puzzle: 420,
};

/// How well each cell of a mesh is ruled; `None` outside the picture.
pub struct RuledCells {
    /// The first and the last crossing, one ring beyond those of the mesh.
    pub low: Node,
    pub high: Node,
    cells: Vec<Option<f32>>,
    /// The cells that the edge of the picture cuts.
    clipped: Vec<bool>,
}

impl RuledCells {
    /// `None` if the mesh is too small to be a grid.
    pub fn of(mesh: &Mesh) -> Option<Self> {
        if mesh.nodes().count() < SCORING.least_crossings {
            return None;
        }
        let (low, high) = span(mesh.nodes());
        let (low, high) = ((low.0 - 1, low.1 - 1), (high.0 + 1, high.1 + 1));
        let mut whole = mesh.clone();
        whole.complete(low, high);
        Some(Self::measure(&whole, low, high))
    }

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
                .then(|| ((support - RULED + SCORING.leeway) / SCORING.ramp).clamp(-1.0, 1.0))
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

    pub fn score(&self, corner: Node, size: i32) -> f32 {
        block(corner, (corner.0 + size - 1, corner.1 + size - 1))
            .map(|cell| self.at(cell).unwrap_or(SCORING.unseen))
            .sum()
    }

    /// Whether part of the square lies outside the picture.
    pub fn is_cut(&self, corner: Node, size: i32) -> bool {
        block(corner, (corner.0 + size - 1, corner.1 + size - 1)).any(|cell| self.at(cell).is_none())
    }

    /// Of the visible cells from `low` to `high`.
    pub fn ruled_share(&self, low: Node, high: Node) -> f32 {
        let seen: Vec<f32> = block(low, high).filter_map(|cell| self.at(cell)).collect();
        seen.iter().filter(|&&value| value > 0.0).count() as f32 / seen.len().max(2) as f32
    }

    /// The ruled cells from `low` to `high`.
    pub fn count(&self, low: Node, high: Node) -> usize {
        block(low, high).filter(|&cell| self.is_ruled(cell)).count()
    }

    pub fn is_squared_paper(&self) -> bool {
        self.count(self.low, self.high) > SCORING.most_in_a_puzzle
    }

    pub fn is_ruled(&self, cell: Node) -> bool {
        self.at(cell).is_some_and(|score| score > 0.0)
    }

    /// The first and the last cell of the block that is ruled.
    pub fn extent(&self) -> Option<(Node, Node)> {
        let (low, high) = (self.low, self.high);
        let span = |first: i32, counts: Vec<usize>| {
            let least = (SCORING.least_line_share * *counts.iter().max()? as f32).max(1.0);
            let is_kept = |&count: &usize| count as f32 > least;
            Some((first + counts.iter().position(is_kept)? as i32, first + counts.iter().rposition(is_kept)? as i32))
        };
        let (left, right) = span(low.0, (low.0..high.0).map(|x| self.count((x, low.1), (x, high.1))).collect())?;
        let (top, bottom) = span(low.1, (low.1..high.1).map(|y| self.count((low.0, y), (high.0, y))).collect())?;
        Some(((left, top), (right, bottom)))
    }
}
