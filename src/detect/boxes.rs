//! Lattices from boxes: those whose thin lines are lost, and those that stand apart.

use super::candidate::{Basis, Candidate};
use super::mesh::{Mesh, Node, block};
use super::probe::{Probe, RULED};
use crate::geometry::{Lattice, Point, Quad};
use crate::puzzle::box_shapes;
use std::ops::Range;

struct BoxRules {
    /// Cells of fewer pixels could not be read.
    least_cell_area: f32,
    /// A grid's width over its height. Beyond this, the boxes are part of a larger grid.
    square: Range<f32>,
    /// From one box to the next, in boxes, where they stand apart.
    step: Range<f32>,
    /// How far aside the next one may lie, in boxes.
    most_aside: f32,
    /// The area of the next one over that of this one.
    like_area: Range<f32>,
}

const RULES: BoxRules =
    BoxRules { least_cell_area: 80.0, square: 0.8..1.25, step: 0.95..1.45, most_aside: 0.15, like_area: 0.7..1.4 };

/// Boxes across and down, which are also a box's rows and columns. Most boxes first.
const TABLES: [Node; 6] = [(3, 3), (2, 4), (4, 2), (2, 3), (3, 2), (2, 2)];

/// The grid of which the mesh shows only the boxes: blur and photocopiers wipe out thin lines, and leave the digits.
pub fn from_boxes(mesh: &Mesh) -> Option<Candidate> {
    let is_whole = |&((left, top), (across, down)): &(Node, Node)| {
        let strays = if across * down == 9 { 4 } else { 1 };
        block((left, top), (left + across, top + down)).all(|node| mesh.get(node).is_some())
            && mesh.nodes().count() as i32 <= (across + 1) * (down + 1) + strays
    };
    let mut places =
        TABLES.into_iter().flat_map(|table| block((1 - table.0, 1 - table.1), (0, 0)).map(move |at| (at, table)));
    let ((left, top), table) = places.find(is_whole)?;
    let boxes: Vec<Quad> =
        block((left, top), (left + table.0 - 1, top + table.1 - 1)).filter_map(|at| mesh.cell(at)).collect();
    let lattice = divided(&boxes, (table.0 as usize, table.1 as usize));
    let (across, down) = lattice.outline().axes();
    let is_part = table != (3, 3) && !RULES.square.contains(&(across.length() / down.length()));
    let is_legible = lattice.cells().all(|cell| cell.area() > RULES.least_cell_area);
    (is_legible && !is_part).then(|| Candidate::whole(lattice, Basis::Boxes))
}

/// Grids whose boxes are separate outlines with ruled cells inside. `probe` is given the side of a cell.
pub fn from_separate_boxes<'a>(outlines: &[Quad], probe: impl Fn(f32) -> Probe<'a>) -> Vec<Candidate> {
    let next = |from: Quad, (x, y): (f32, f32)| {
        let (across, down) = from.axes();
        let step = across * x + down * y;
        outlines.iter().copied().find(|other| {
            let offset = (other.at(0.5, 0.5) - from.at(0.5, 0.5)) * (1.0 / step.dot(step));
            RULES.step.contains(&offset.dot(step))
                && offset.cross(step).abs() < RULES.most_aside
                && RULES.like_area.contains(&(other.area() / from.area()))
        })
    };
    let line =
        |first: Quad, step: (f32, f32)| std::iter::successors(Some(first), move |&from| next(from, step)).take(5);
    let table = |&first: &Quad| {
        let rows: Vec<Vec<Quad>> = line(first, (0.0, 1.0)).map(|start| line(start, (1.0, 0.0)).collect()).collect();
        let shape = (rows[0].len(), rows.len());
        let is_table = box_shapes(shape.0 * shape.1).contains(&shape) && rows.iter().all(|row| row.len() == shape.0);
        let boxes = is_table.then(|| rows.concat())?;
        let lattice = divided(&boxes, shape);
        let ruled = ruled_share(&boxes, shape, probe(lattice.pitch()));
        Some(Candidate { ruled, ..Candidate::whole(lattice, Basis::Lines) })
    };
    let is_first = |first: &&Quad| next(**first, (-1.0, 0.0)).or(next(**first, (0.0, -1.0))).is_none();
    outlines.iter().filter(is_first).filter_map(table).collect()
}

/// Of the lines inside the boxes.
fn ruled_share(boxes: &[Quad], (rows, columns): (usize, usize), probe: Probe) -> f32 {
    let mut supports = Vec::new();
    for (quad, cell) in boxes.iter().flat_map(|quad| (0..rows * columns).map(move |cell| (quad, cell))) {
        let (x, y) = (cell % columns, cell / columns);
        let at = |x: usize, y: usize| quad.at(x as f32 / columns as f32, y as f32 / rows as f32);
        let (corner, right, below) = (at(x, y), at(x + 1, y), at(x, y + 1));
        supports.extend((x > 0).then(|| probe.support(corner, below, right - corner)));
        supports.extend((y > 0).then(|| probe.support(corner, right, below - corner)));
    }
    supports.iter().filter(|&&support| support > RULED).count() as f32 / supports.len() as f32
}

/// The lattice that divides each box evenly. Between boxes that stand apart, it runs through the middle of the gap.
fn divided(boxes: &[Quad], (rows, columns): (usize, usize)) -> Lattice {
    Lattice::from_fn(rows * columns, |column, row| {
        let share = |line: usize, first: usize, cells: usize| {
            (first..=first + cells).contains(&line).then(|| (line - first) as f32 / cells as f32)
        };
        let in_box = |(index, quad): (usize, &Quad)| {
            Some(quad.at(share(column, index % rows * columns, columns)?, share(row, index / rows * rows, rows)?))
        };
        let places: Vec<Point> = boxes.iter().enumerate().filter_map(in_box).collect();
        places.iter().fold(Point::default(), |sum, &place| sum + place) * (1.0 / places.len() as f32)
    })
}
