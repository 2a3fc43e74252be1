//! All the clues of an upright grid, as the sets of rules that they may stand for.

use super::cages::{self, Cages};
use super::clue::{ClueSet, combined};
use super::signs::{self, Signs};
use super::trails::{self, Trails};
use super::{boxes, outside, shading};
use crate::measure::{ClueEvidence, Evidence};
use crate::options::{Options, Variant};
use crate::puzzle::{Board, box_shapes};
use crate::read::layout;
use std::sync::Arc;

#[derive(Default)]
pub struct Survey {
    /// Where no regions are marked, a Latin square comes first, and then each shape of box.
    pub boards: Vec<Arc<Board>>,
    /// Of the clues that are never decoration. Empty if there are none.
    pub certain: Vec<ClueSet>,
    /// What shading, figures and numbers outside the grid may mean, if they mean anything.
    pub proposals: Vec<ClueSet>,
    /// In place of the cages as they are usually meant, should those have no solution.
    pub hidden_operators: Vec<ClueSet>,
    /// The cages show no operators, so on a board with boxes they are a killer's.
    pub has_only_sums: bool,
    pub may_all_be_marked: bool,
    pub may_repeat_in_cages: bool,
    /// The cells near marks that belong to no known rule, unless a proposal solves the puzzle.
    pub unexplained: Vec<usize>,
}

impl Survey {
    pub fn is_empty(&self) -> bool {
        self.certain.is_empty() && self.proposals.is_empty() && self.unexplained.is_empty()
    }

    pub fn of(evidence: &Evidence, clues: &ClueEvidence, options: &Options) -> Self {
        let (map, n) = (&clues.map, clues.map.size);
        let (shaded, mut figured) = (shading::shaded_cells(map), shading::cells_with_figures(map));
        let shades_diagonals = shading::follows(&shaded, |cell| shading::is_on_a_diagonal(cell, n));
        let is_diagonal =
            [shades_diagonals, shading::do_figures_mark_diagonals(map), trails::are_diagonals_ruled(map, &shaded)];
        let diagonal = match options.variant {
            Some(Variant::Diagonal) => true,
            _ => is_diagonal.contains(&true) || layout::has_diagonals(evidence),
        };
        let (cages, signs, trails) = (Cages::find(clues), Signs::find(map), Trails::find(map, diagonal));
        let numbers = outside::numbers(&clues.margin, n);
        let boards = boards(clues, cages.as_ref(), !numbers.is_empty(), diagonal, options);

        let has_boxes = boards[0].box_shape.is_some() || boards[0].regions.is_some();
        // Outlines within a grid that could have boxes are a killer's, even if its boxes are too faint to see.
        let is_killer = |cages: &Cages| has_boxes || (!cages.are_bold && boards.len() > 1);
        let has_sums = cages.as_ref().is_some_and(is_killer);
        let (mut sets, hidden_operators) = cages.as_ref().map_or_else(Default::default, |cages| cages.sets(has_sums));
        let windows = shading::windows(&shaded);
        let is_shade_explained = windows.is_some() || is_diagonal[0];
        let lines = trails.as_ref().filter(|trails| !trails.starts.is_empty()).map(Trails::set);
        for set in [signs.as_ref().map(|signs| signs.set(map)), lines, windows] {
            sets = combined(sets, set.into_iter().collect());
        }

        if is_diagonal[1] || trails.is_some() {
            figured.fill(false);
        }
        let figures = figured.iter().filter(|&&has_figure| has_figure).count();
        let (proposals, marked) = match figures {
            _ if 2 * figures >= n => (vec![shading::parity_of_figures(map)], figured),
            _ if is_shade_explained => (Vec::new(), shaded),
            _ => (shading::meanings_of_shade(map, &shaded, &boards[0]), shaded),
        };
        // Some pages set just their givens, or just their blanks, on tiles.
        let blanks = || (0..n * n).filter(|&cell| map.cells[cell].content[1] < 0.5);
        let marked_blanks = blanks().filter(|&cell| marked[cell]).count();
        let are_alike = |of: fn(&crate::model::CellClues) -> f32| blanks().all(|cell| of(&map.cells[cell]) < 0.5);
        let is_uniform = are_alike(|cell| cell.circle) || are_alike(|cell| cell.square);
        let is_patterned = 2 * marked_blanks >= n && !(is_uniform && 10 * marked_blanks > 9 * blanks().count());

        let mut unexplained = trails.map_or_else(Vec::new, |trails| trails.strays.concat());
        if signs::are_unknown(map) || (cages.is_none() && cages::are_outlined(map)) {
            unexplained.extend(0..n * n);
        }
        unexplained.extend(numbers.iter().flat_map(|number| number.cells.clone()));
        Self {
            boards,
            hidden_operators,
            has_only_sums: cages.is_some_and(|cages| !cages.have_operators()),
            may_repeat_in_cages: has_sums,
            certain: sets,
            proposals: [outside::meanings(&numbers, n), if is_patterned { proposals } else { Vec::new() }].concat(),
            may_all_be_marked: signs.is_some_and(|signs| signs.may_all_be_marked()),
            unexplained,
        }
    }
}

fn boards(
    clues: &ClueEvidence,
    cages: Option<&Cages>,
    has_numbers: bool,
    diagonal: bool,
    options: &Options,
) -> Vec<Arc<Board>> {
    let (map, latin) = (&clues.map, Board::latin(clues.map.size, diagonal));
    let requested = layout::requested_box(options, map.size).map(|shape| Board::boxed(shape, diagonal));
    let marked = || boxes::marked_board(map, cages.is_some_and(|cages| cages.are_bold), diagonal);
    if let Some(board) = requested.or_else(marked) {
        return vec![board];
    }
    // Skyscrapers have no boxes, and assuming some would make up for a number that was missed.
    let shapes = if has_numbers || boxes::are_cells_apart(map) || cages.is_some_and(Cages::have_operators) {
        &[][..]
    } else {
        box_shapes(map.size)
    };
    std::iter::once(latin).chain(shapes.iter().map(|&shape| Board::boxed(shape, diagonal))).collect()
}
