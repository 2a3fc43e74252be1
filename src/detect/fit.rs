//! Cuts a square out of a mesh, and tidies its crossings.

use super::mesh::{Mesh, Node, block};
use super::probe::RULED;
use crate::geometry::{Lattice, Point};
use crate::statistics::sort_falling;

struct Tidying {
    /// A crossing this far from where its neighbours put it, as a share of a cell, is located again.
    stray: f32,
    /// A cell with less than this share of the mean area means that the lattice has folded.
    least_cell_share: f32,
}

const TIDYING: Tidying = Tidying { stray: 0.07, least_cell_share: 0.15 };

/// The window's crossings, free of what the mesh caught outside it and of crossings that strayed.
pub fn fit(grown: &Mesh, low: Node, size: i32) -> Option<Lattice> {
    let high = (low.0 + size, low.1 + size);
    let mut mesh = grown.clone();
    let inside = |node: &Node| (low.0..=high.0).contains(&node.0) && (low.1..=high.1).contains(&node.1);
    grown.nodes().filter(|node| !inside(node)).for_each(|node| mesh.set(node, None));
    mesh.complete(low, high);
    for _ in 0..2 {
        let stray = |node: Node| {
            let frame = mesh.predict(node)?;
            Some(((mesh.get(node)? - frame.origin).length() / frame.pitch(), node))
                .filter(|found| found.0 > TIDYING.stray)
        };
        let mut strays: Vec<(f32, Node)> = block(low, high).filter_map(stray).collect();
        sort_falling(&mut strays, |stray| stray.0);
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
    let least_area = TIDYING.least_cell_share * lattice.pitch().powi(2);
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
