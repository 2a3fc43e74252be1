//! The verdict on grids that share boxes. Their cells are the choices of one search over the joint board.

use super::answers::with_handwriting;
use super::beliefs::{Belief, as_choices};
use super::choices::Premise;
use super::corrections::{Fixed, resolve};
use super::diagnosis::{diagnose, possible_givens};
use super::doubt::{self, Suspicion};
use super::interpretation::believed;
use super::print_style::PrintStyle;
use super::splits::blended;
use super::{Cause, Status, Verdict};
use crate::detect::Overlap;
use crate::error::Error;
use crate::measure::Evidence;
use crate::options::{Correction, Options};
use crate::puzzle::{Alphabet, Board, Cell, Givens, Notation, RuleList, Ruleset, Written};
use std::sync::Arc;

pub struct JointBoard {
    board: Arc<Board>,
    alphabet: Alphabet,
    /// For each cell of the board. One that two grids share is taken from the first.
    beliefs: Vec<Belief>,
    suspects: Vec<(usize, Suspicion)>,
    /// Cells without a given that could hold one.
    possible_givens: Vec<usize>,
    /// What is wrong with the photo, should a cell be in doubt.
    flaw: Cause,
}

impl JointBoard {
    pub fn board_of(overlap: &Overlap) -> Option<Arc<Board>> {
        Board::overlapping(overlap.box_shape, &overlap.grids.iter().map(|grid| grid.0).collect::<Vec<_>>())
    }

    /// `grids` are in the board's order.
    pub(super) fn of(board: Arc<Board>, grids: &[&Evidence]) -> Self {
        let alphabet = Notation::Numbers.alphabet(board.size);
        let (mut beliefs, mut suspects) = (vec![Belief::default(); board.cell_count()], Vec::new());
        for (evidence, cells) in grids.iter().zip(&board.grids).rev() {
            let roles = blended(evidence);
            cells
                .iter()
                .zip(believed(evidence, &alphabet, &roles, &[]))
                .for_each(|(&cell, belief)| beliefs[cell] = belief);
            let own =
                PrintStyle::of(&evidence.cells, &roles).map_or_else(Vec::new, |style| style.suspects(evidence, &roles));
            suspects.retain(|(cell, _)| !cells.contains(cell));
            suspects.extend(own.into_iter().filter_map(|suspect| renumbered(suspect, |own| Some(cells[own]))));
        }
        let flaws = grids.iter().map(|evidence| diagnose(evidence, &[]));
        let flaw = flaws.max_by_key(|flaw| matches!(flaw, Cause::CutOff(_))).unwrap_or(Cause::Unclear);
        let mut joint = Self { board, alphabet, beliefs, suspects, possible_givens: Vec::new(), flaw };
        let as_read = joint.decide(&[]);
        for (grid, evidence) in grids.iter().enumerate() {
            let cells = possible_givens(evidence, &as_read.part(grid));
            joint.possible_givens.extend(cells.into_iter().map(|cell| joint.board.grids[grid][cell]));
        }
        joint
    }

    /// On the whole board. Corrections count their rows and columns from the first cell of `grid`, and may lie beyond it.
    pub fn judge(&self, grid: usize, options: &Options) -> Result<Verdict, Error> {
        if !options.rules.is_empty() {
            return Err(Error::Options("grids that overlap take no extra rules".into()));
        }
        let origin = self.board.positions[self.board.grids[grid][0]];
        let fix = |Correction { cell, content }: &Correction| {
            let place =
                Cell::new(cell.row.saturating_add(origin.row - 1), cell.column.saturating_add(origin.column - 1));
            let known = self.board.cell_at(place).filter(|_| cell.row.min(cell.column) > 0);
            let on_board = known.ok_or_else(|| Error::Options(format!("these grids have no cell {cell}")))?;
            let anywhere = Correction { cell: Cell::new(1, 1), content: content.clone() };
            Ok(Fixed { cell: on_board, ..resolve(&[anywhere], &self.alphabet)?[0] })
        };
        Ok(self.decide(&options.corrections.iter().map(fix).collect::<Result<Vec<_>, Error>>()?))
    }

    fn decide(&self, fixed: &[Fixed]) -> Verdict {
        let mut beliefs = self.beliefs.clone();
        fixed.iter().for_each(|fix| beliefs[fix.cell].correct(fix));
        let is_open = |cell: usize| fixed.iter().all(|fix| fix.cell != cell || fix.given.is_none());
        let suspects: Vec<_> = self.suspects.iter().copied().filter(|suspect| is_open(suspect.0)).collect();
        let mut verdict = self.weigh(&self.board, &beliefs, &suspects);
        if verdict.status == Status::Unreadable {
            verdict = self.grid_by_grid(beliefs.clone(), suspects);
        }
        let verdict = with_handwriting(verdict, &beliefs);
        let missing: Vec<usize> = self.possible_givens.iter().copied().filter(|&cell| is_open(cell)).collect();
        match verdict.status {
            Status::ManySolutions if !missing.is_empty() => verdict.doubting(missing),
            Status::Unreadable => verdict.refused(Status::Unreadable, self.flaw),
            _ => verdict,
        }
    }

    fn weigh(&self, board: &Arc<Board>, beliefs: &[Belief], suspects: &[(usize, Suspicion)]) -> Verdict {
        let premises = |beliefs: &[Belief]| {
            let (board, alphabet) = (board.clone(), self.alphabet.clone());
            vec![Premise { cost: 0.0, board, alphabet, rules: RuleList::default(), choices: as_choices(beliefs) }]
        };
        doubt::recheck_suspects(doubt::decide(&premises(beliefs), beliefs), beliefs, suspects, premises)
    }

    /// Slight doubts in five grids multiply beyond what one search can try. So each grid that is trusted alone, or with
    /// the boxes that its neighbours have solved, is taken as read, and the joint search weighs only the rest.
    fn grid_by_grid(&self, mut beliefs: Vec<Belief>, mut suspects: Vec<(usize, Suspicion)>) -> Verdict {
        let (mut solved, mut repaired) = (vec![0; beliefs.len()], Vec::new());
        let certain =
            |belief: &mut Belief, given: u8| belief.correct(&Fixed { cell: 0, given: Some(given), written: None });
        let mut waiting: Vec<&Vec<usize>> = self.board.grids.iter().collect();
        loop {
            let weigh_alone = |cells: &[usize]| {
                let mut own: Vec<Belief> = cells.iter().map(|&cell| beliefs[cell].clone()).collect();
                own.iter_mut()
                    .zip(cells)
                    .filter(|(_, cell)| solved[**cell] != 0)
                    .for_each(|(belief, &cell)| certain(belief, solved[cell]));
                let local = |cell: usize| cells.iter().position(|&own| own == cell);
                let suspects: Vec<_> = suspects.iter().filter_map(|&suspect| renumbered(suspect, local)).collect();
                Some(self.weigh(&one_grid(&self.board), &own, &suspects))
                    .filter(|verdict| verdict.status == Status::Solved)
            };
            let Some((next, verdict)) =
                waiting.iter().enumerate().find_map(|(at, cells)| Some((at, weigh_alone(cells)?)))
            else {
                break;
            };
            let cells = waiting.remove(next);
            for (own, (&cell, &value)) in cells.iter().zip(verdict.solution.iter().flatten()).enumerate() {
                if std::mem::replace(&mut solved[cell], value) == 0 {
                    certain(&mut beliefs[cell], verdict.givens.0[own]);
                }
            }
            suspects.retain(|suspect| solved[suspect.0] == 0);
            repaired.extend(verdict.repaired.iter().map(|&(own, read)| (cells[own], read)));
        }
        let mut verdict = self.weigh(&self.board, &beliefs, &suspects);
        verdict.repaired.extend(repaired);
        verdict.repaired.sort_unstable();
        verdict
    }
}

/// The board of any one of the grids.
fn one_grid(board: &Arc<Board>) -> Arc<Board> {
    board.box_shape.map_or_else(|| board.clone(), |shape| Board::boxed(shape, false))
}

fn renumbered(
    (cell, suspicion): (usize, Suspicion),
    to: impl Fn(usize) -> Option<usize>,
) -> Option<(usize, Suspicion)> {
    let suspicion =
        if let Suspicion::Like { cell } = suspicion { Suspicion::Like { cell: to(cell)? } } else { suspicion };
    Some((to(cell)?, suspicion))
}

impl Verdict {
    /// One grid's share of the verdict on a board, as if it stood alone.
    pub fn part(&self, grid: usize) -> Self {
        let cells = &self.board().grids[grid];
        let values = |all: &[u8]| cells.iter().map(|&cell| all[cell]).collect::<Vec<u8>>();
        let local = |cell: usize| cells.iter().position(|&own| own == cell);
        let locals = |all: &[usize]| all.iter().copied().filter_map(local).collect::<Vec<usize>>();
        Self {
            ruleset: Ruleset::new(&one_grid(&self.ruleset.board), RuleList::default()),
            givens: Givens(values(&self.givens.0)),
            written: Written(values(&self.written.0)),
            solution: self.solution.as_deref().map(values),
            doubtful: locals(&self.doubtful),
            hidden: locals(&self.hidden),
            mirrored: locals(&self.mirrored),
            repaired: self.repaired.iter().filter_map(|&(cell, read)| Some((local(cell)?, read))).collect(),
            ..self.clone()
        }
    }
}
