//! Where a page's one grid lies.

use super::{Outline, Page, TrueGrid};
use crate::canvas::Canvas;
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::odd_grids::Placement;
use crate::page::Exercise;

pub fn single(canvas: Canvas, class: &'static str, outline: Outline, kind: &str, exercise: &Exercise) -> Page {
    Page { canvas, class, grids: vec![TrueGrid::new(outline, kind, exercise)], target: outline }
}

/// With paper of any width around it.
pub fn laid_out(exercise: &Exercise, answer: fn(String) -> Mark, notes: Option<Mark>, dice: &mut Dice) -> Grid {
    let size = exercise.puzzle.size as f32;
    let cell = dice.scale(0.8, 1.3) * (50.0 + 220.0 / size).min(900.0 / size) * 0.8;
    let margin = cell * dice.scale(0.12, 1.6);
    let mut grid = exercise.grid((margin, margin), cell * size, answer, dice);
    let share = if dice.chance(0.35) { dice.range(0.05, 1.0) } else { 0.0 };
    for mark in grid.marks.iter_mut().filter(|mark| **mark == Mark::Empty) {
        *mark = notes.clone().filter(|_| dice.chance(share)).unwrap_or(Mark::Empty);
    }
    grid
}

pub fn outline_of(place: Placement) -> Outline {
    let side = place.centre(place.size * place.size - 1).0 + place.cell / 2.0 - place.origin.0;
    Outline::square(place.origin, side, place.size)
}
