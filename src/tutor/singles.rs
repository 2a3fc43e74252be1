//! Placements that need no further elimination.

use super::deduction::{CellValue, Deduction};
use super::notes::Notes;
use super::technique::Technique;
use crate::puzzle::{HouseKind, ValueSet, ones};

pub fn last_empty_cell(notes: &Notes) -> Option<Deduction> {
    notes.houses().find_map(|(index, house)| {
        let mut empty = notes.empty_cells(house);
        let cell = empty.next().filter(|_| empty.next().is_none())?;
        let bit = ones(notes.candidates[cell]).next()?;
        Some(Deduction::placing(Technique::LastEmptyCell, vec![index], CellValue { cell, bit }))
    })
}

pub fn hidden_single(notes: &Notes) -> Option<Deduction> {
    notes.houses().find_map(|(index, house)| {
        let tally = |(once, twice): (ValueSet, ValueSet), &cell: &usize| {
            (once | notes.candidates[cell], twice | (once & notes.candidates[cell]))
        };
        let (once, twice) = house.cells.iter().fold((0, 0), tally);
        let bit = ones(once & !twice).next()?;
        let technique =
            if house.kind == HouseKind::Region { Technique::HiddenSingleInBox } else { Technique::HiddenSingleInLine };
        let placed = CellValue { cell: notes.places(house, bit)[0], bit };
        Some(Deduction::placing(technique, vec![index], placed).confined(notes))
    })
}

pub fn naked_single(notes: &Notes) -> Option<Deduction> {
    let cell = notes.candidates.iter().position(|candidates| candidates.is_power_of_two())?;
    let placed = CellValue { cell, bit: notes.candidates[cell].trailing_zeros() as usize };
    Some(Deduction::placing(Technique::NakedSingle, Vec::new(), placed).limited(notes))
}
