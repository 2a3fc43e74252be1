//! The candidates that a person would pencil in.

use crate::puzzle::{Board, House, ValueSet};

#[derive(Clone)]
pub struct Notes<'a> {
    pub board: &'a Board,
    /// Indices of the houses: boxes, then rows, columns and the rest.
    pub easiest_houses: Vec<usize>,
    /// 0 where empty.
    pub filled: Vec<u8>,
    /// None for a filled cell.
    pub candidates: Vec<ValueSet>,
}

impl<'a> Notes<'a> {
    pub fn new(board: &'a Board, values: &[u8]) -> Self {
        let all = ValueSet::MAX >> (16 - board.size);
        let mut easiest_houses: Vec<usize> = (0..board.houses.len()).collect();
        easiest_houses
            .sort_by_key(|&house| (board.houses[house].kind, board.houses[house].grid, board.houses[house].index));
        let mut notes =
            Self { board, easiest_houses, filled: vec![0; values.len()], candidates: vec![all; values.len()] };
        values.iter().enumerate().filter(|cell| *cell.1 != 0).for_each(|(cell, &value)| notes.place(cell, value));
        notes
    }

    pub fn place(&mut self, cell: usize, value: u8) {
        (self.filled[cell], self.candidates[cell]) = (value, 0);
        self.board.peers(cell).for_each(|peer| self.candidates[peer] &= !(1 << (value - 1)));
    }

    /// Which of the house's cells, by position in it, may hold the value with this bit.
    pub fn positions(&self, house: &House, bit: usize) -> u16 {
        house.cells.iter().enumerate().fold(0, |mask, (at, &cell)| mask | (self.candidates[cell] >> bit & 1) << at)
    }

    pub fn empty_cells(&self, house: &'a House) -> impl Iterator<Item = usize> {
        house.cells.iter().copied().filter(|&cell| self.filled[cell] == 0)
    }
}
