//! The hypothesis that grids share boxes. Their cells are the choices of one search over the joint board.

use super::beliefs::{Belief, believed};
use super::choices::Premise;
use super::corrections::{Fixed, resolve};
use super::reading::{Reading, weigh};
use super::splits::{Split, splits};
use super::verdict::{Status, Verdict};
use crate::detect::Overlap;
use crate::error::Error;
use crate::measure::Evidence;
use crate::messages::usage;
use crate::model::Question;
use crate::options::{Correction, Options};
use crate::puzzle::{Alphabet, Board, Cell, Givens, Notation, RuleList, Ruleset, Written};
use std::sync::{Arc, OnceLock};

/// A grid whose solution is this likely by itself is taken as read.
const SURE_ALONE: f32 = 0.98;

pub struct JointBoard {
    board: Arc<Board>,
    alphabet: Alphabet,
    /// For each grid.
    evidence: Vec<Evidence>,
    /// The likeliest split of every grid's marks, and then each other split of one grid's.
    accounts: Vec<Account>,
    uncorrected: OnceLock<Reading>,
}

#[derive(Clone)]
struct Account {
    cost: f32,
    /// For each cell of the board. One that two grids share is taken from the first.
    beliefs: Vec<Belief>,
}

impl JointBoard {
    pub fn board_of(overlap: &Overlap) -> Option<Arc<Board>> {
        Board::overlapping(overlap.box_shape, &overlap.grids.iter().map(|grid| grid.0).collect::<Vec<_>>())
    }

    /// `evidence` is in the board's order.
    pub(super) fn new(board: Arc<Board>, evidence: Vec<Evidence>) -> Self {
        let alphabet = Notation::Numbers.alphabet(board.size);
        let splits: Vec<Vec<Split>> = evidence.iter().map(splits).collect();
        let under = |evidence, split: &Split| believed(evidence, &alphabet, &split.cells, &[]);
        let of_grid =
            |(evidence, splits): (_, &Vec<Split>)| splits.iter().map(|split| under(evidence, split)).collect();
        let believed: Vec<Vec<Vec<Belief>>> = evidence.iter().zip(&splits).map(of_grid).collect();
        let account = |(odd_one, rank): (usize, usize)| {
            let mut beliefs = vec![Belief::default(); board.cell_count()];
            for (grid, cells) in board.grids.iter().enumerate().rev() {
                let own = &believed[grid][if grid == odd_one { rank } else { 0 }];
                cells.iter().zip(own).for_each(|(&cell, belief)| beliefs[cell] = belief.clone());
            }
            Account { cost: splits[odd_one][rank].cost() - splits[odd_one][0].cost(), beliefs }
        };
        let others = (0..splits.len()).flat_map(|grid| (1..splits[grid].len()).map(move |rank| (grid, rank)));
        let accounts = [(0, 0)].into_iter().chain(others).map(account).collect();
        Self { board, alphabet, evidence, accounts, uncorrected: OnceLock::new() }
    }

    /// Of the whole board. Corrections count their rows and columns from the first cell of `grid`, and may lie beyond it.
    pub(super) fn read(&self, grid: usize, options: &Options) -> Result<Reading, Error> {
        if !options.rules.is_empty() {
            return Err(Error::options(usage::RULES_ON_OVERLAP));
        }
        let (origin, mut accounts) = (self.board.positions[self.board.grids[grid][0]], self.accounts.clone());
        for Correction { cell, content } in &options.corrections {
            let place =
                Cell::new(cell.row.saturating_add(origin.row - 1), cell.column.saturating_add(origin.column - 1));
            let known = self.board.cell_at(place).filter(|_| cell.row.min(cell.column) > 0);
            let unknown = || Error::options(usage::NO_SUCH_CELL_IN_GRIDS.with("cell", cell.to_string()));
            let anywhere = Correction { cell: Cell::new(1, 1), content: content.clone() };
            let (cell, fixed) = (known.ok_or_else(unknown)?, resolve(&[anywhere], &self.alphabet)?);
            accounts.iter_mut().for_each(|account| account.beliefs[cell].correct(&fixed[0]));
        }
        let read = || weigh(&Vec::from_iter(accounts.into_iter().map(|account| self.premise(account))).into());
        Ok(if options.corrections.is_empty() { self.uncorrected.get_or_init(read).clone() } else { read() })
    }

    /// Slight doubts in five grids multiply beyond what one search can try. So each grid that is sure alone, or with
    /// the boxes that its neighbours have solved, is taken as read, and the joint search weighs only the rest.
    fn premise(&self, Account { cost, beliefs }: Account) -> Premise {
        let on = |board: &Arc<Board>, beliefs: Vec<Belief>| {
            Premise::new(board, &self.alphabet, &RuleList::default(), &beliefs.into())
        };
        let (mut settled, mut solved) = (beliefs.clone(), beliefs.clone());
        let certain =
            |belief: &mut Belief, given| belief.correct(&Fixed { cell: 0, given: Some(given), written: None });
        let mut waiting: Vec<&Vec<usize>> = self.board.grids.iter().collect();
        let sure_alone = |cells: &[usize], solved: &[Belief]| {
            let own = on(&one_grid(&self.board), cells.iter().map(|&cell| solved[cell].clone()).collect());
            let Reading { verdict, mut facts, is_incomplete, rival_odds, .. } = weigh(&vec![own].into());
            facts.extend(
                super::facts::of_cells(&self.evidence[0]).into_iter().chain([("size", self.board.size as f32)]),
            );
            let is_sure = !is_incomplete && Question::Solved.probability(&facts).min(1.0 - rival_odds) >= SURE_ALONE;
            Some(verdict).filter(|verdict| verdict.status == Status::Solved && is_sure)
        };
        while let Some((next, verdict)) =
            waiting.iter().enumerate().find_map(|(at, cells)| Some((at, sure_alone(cells, &solved)?)))
        {
            let values = verdict.solution.iter().flatten().zip(&verdict.givens.0);
            for (&cell, (&value, &given)) in waiting.remove(next).iter().zip(values) {
                if !solved[cell].is_confirmed {
                    certain(&mut settled[cell], given);
                    certain(&mut solved[cell], value);
                }
            }
        }
        Premise { cost, beliefs: beliefs.into(), ..on(&self.board, settled) }
    }

    /// The grid with the most doubts, which speaks for the board.
    fn weakest(&self, reading: &Reading) -> usize {
        let doubts = |&grid: &usize| self.board.grids[grid].iter().filter(|cell| reading.doubts.contains(cell)).count();
        (0..self.evidence.len()).rev().max_by_key(doubts).unwrap_or_default()
    }

    pub(super) fn evidence_for(&self, reading: &Reading) -> &Evidence {
        &self.evidence[self.weakest(reading)]
    }

    /// As that evidence numbers them.
    pub(super) fn doubts_there(&self, reading: &Reading) -> Vec<usize> {
        let cells = &self.board.grids[self.weakest(reading)];
        (0..cells.len()).filter(|&own| reading.doubts.contains(&cells[own])).collect()
    }
}

/// The board of any one of the grids.
fn one_grid(board: &Arc<Board>) -> Arc<Board> {
    board.box_shape.map_or_else(|| board.clone(), |shape| Board::boxed(shape, false))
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
