//! The candidates that a person would pencil in.

use crate::sudoku::{House, Shape};

/// A set of values: bit 0 is the value 1.
pub type Values = u16;

#[derive(Clone)]
pub struct Notes<'a> {
    pub shape: &'a Shape,
    /// 0 where empty.
    pub filled: Vec<u8>,
    /// None for a filled cell.
    pub candidates: Vec<Values>,
}

impl<'a> Notes<'a> {
    pub fn new(shape: &'a Shape, values: &[u8]) -> Self {
        let all = Values::MAX >> (16 - shape.size);
        let mut notes = Self { shape, filled: vec![0; values.len()], candidates: vec![all; values.len()] };
        values.iter().enumerate().filter(|cell| *cell.1 != 0).for_each(|(cell, &value)| notes.place(cell, value));
        notes
    }

    pub fn place(&mut self, cell: usize, value: u8) {
        (self.filled[cell], self.candidates[cell]) = (value, 0);
        self.shape.peers(cell).for_each(|peer| self.candidates[peer] &= !(1 << (value - 1)));
    }

    /// Which of the house's cells, by position in it, may hold the value with this bit.
    pub fn positions(&self, house: &House, bit: usize) -> u16 {
        house.cells.iter().enumerate().fold(0, |mask, (at, &cell)| mask | (self.candidates[cell] >> bit & 1) << at)
    }

    pub fn empty_cells(&self, house: &'a House) -> impl Iterator<Item = usize> {
        house.cells.iter().copied().filter(|&cell| self.filled[cell] == 0)
    }
}
