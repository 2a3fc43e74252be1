//! What a first look at a grid's clues decides: whether it has any, and which way up they are.

use super::limits::LIMITS;
use super::trails::Trails;
use super::{cages, shading, signs};
use crate::geometry::turn_square;
use crate::measure::Orientation;
use crate::model::ClueMap;

pub struct Sighting {
    /// The clockwise quarter turns that make its labels or letters upright.
    turns: Option<u8>,
    pub has_labels: bool,
    /// For each cell.
    pub has_digit: Vec<bool>,
}

impl Sighting {
    /// `None` where nothing may be a clue.
    pub fn of(map: &ClueMap) -> Option<Self> {
        let total = |corner: usize| cages::labels_in(map, corner).iter().sum::<f32>();
        let corner = (0..4).max_by(|&a, &b| total(a).total_cmp(&total(b)))?;
        // The label reader may yet find the labels that were missed here.
        let has_labels = cages::walls_around(map, cages::labels_in(map, corner)).is_some() || cages::are_outlined(map);
        let is_labelled = has_labels && total(corner) >= LIMITS.least_marks as f32;
        let has_clues = has_labels
            || signs::Signs::find(map).is_some()
            || signs::are_unknown(map)
            || Trails::find(map, false).is_some()
            || shading::cells_with_figures(map).contains(&true)
            || shading::shaded_cells(map).contains(&true);
        has_clues.then(|| Self {
            turns: if is_labelled { Some((4 - corner as u8) % 4) } else { signs::turns_by_letters(map) },
            has_labels,
            has_digit: map.cells.iter().map(|cell| cell.content[0] < 0.5).collect(),
        })
    }

    /// For the same grid as it lay before it was turned by these quarters, to be looked at.
    pub fn before_turns(self, size: usize, quarters: u8) -> Self {
        let has_digit = turn_square(&self.has_digit, size, (4 - quarters) % 4);
        Self { turns: self.turns.map(|turns| (turns + quarters) % 4), has_digit, ..self }
    }

    /// Whether cages were seen with their labels, however illegible those may be.
    pub fn has_labelled_cages(&self) -> bool {
        self.has_labels && self.turns.is_some()
    }

    /// Labels are surer than the few digits of such a grid. With neither, any way up gives the same picture.
    pub fn turns(&self, by_digits: &Orientation, as_held: u8) -> u8 {
        self.turns.unwrap_or(if by_digits.odds < LIMITS.least_uprightness { as_held } else { by_digits.turns })
    }
}
