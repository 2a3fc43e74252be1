//! What a first look at a grid's clues decides: whether it may have any, and which way up they are.

use super::limits::LIMITS;
use super::survey::Survey;
use super::trails::{self, Trails};
use super::{boxes, cages, shading, signs};
use crate::error::Error;
use crate::geometry::turn_square;
use crate::measure::{ClueEvidence, Measured, Observation, Orientation, margin::way_up};
use crate::model::{ClueMap, EdgeSign, Facts};
use crate::options::Options;
use crate::puzzle::Board;
use crate::read::layout;

/// How much a grid shows that a reading without clues leaves unexplained.
pub fn marks_in(map: &ClueMap) -> Facts {
    let sure = |probabilities: Vec<f32>| probabilities.iter().filter(|&&p| p > LIMITS.sure).count() as f32;
    let of_edges = map.edges.iter().flat_map(|edge| [edge.wall, 1.0 - edge.sign(EdgeSign::Nothing)]);
    let of_cells = map.cells.iter().flat_map(|cell| cell.label.into_iter().chain([cell.circle + cell.square]));
    let marks = sure(of_edges.chain(of_cells).chain(map.links.iter().map(|link| link.probability)).collect());
    let board = boxes::marked_board(map, false, false).unwrap_or_else(|| Board::latin(map.size, false));
    let has_regions = !shading::regions(map, &shading::shaded_cells(map), &board).is_empty();
    [("clue_marks", marks.ln_1p())].into_iter().chain(has_regions.then_some(("extra_regions", 1.0))).collect()
}

/// The upright cells with their clues; `None` where the clue model shows nothing new.
pub fn propose(observation: &Observation) -> Result<Option<Measured>, Error> {
    let as_held = observation.turns_as_held();
    let ClueEvidence { map, margin, .. } = observation.clues(as_held)?;
    let has_numbers = margin.iter().filter(|mark| !mark.glyphs.is_empty()).count() > LIMITS.least_marks;
    let total = |corner: usize| cages::labels_in(map, corner).iter().sum::<f32>();
    let corner = (0..4).max_by(|&a, &b| total(a).total_cmp(&total(b))).unwrap_or_default();
    // The label reader may yet find the labels that were missed here.
    let has_labels = cages::walls_around(map, cages::labels_in(map, corner)).is_some() || cages::are_outlined(map);
    let has_diagonals = trails::are_only_diagonals_traced(map);
    let has_clues = has_labels
        || has_diagonals
        || has_numbers
        || signs::Signs::find(map).is_some()
        || signs::are_unknown(map)
        || Trails::find(map, false).is_some()
        || shading::cells_with_figures(map).contains(&true)
        || shading::shaded_cells(map).contains(&true);
    if !has_clues {
        return Ok(None);
    }
    // Labels and letters are surer than the few digits of such a grid. With neither, any way up gives the same picture.
    let is_labelled = has_labels && total(corner) >= LIMITS.least_marks as f32;
    let by_clues = if is_labelled { Some((4 - corner as u8) % 4) } else { signs::turns_by_letters(map) };
    let by_numbers = Some(way_up(margin)).filter(|up| has_numbers && up.1 > 3.0 * LIMITS.least_uprightness);
    let has_digit: Vec<bool> = map.cells.iter().map(|cell| cell.content[0] < 0.5).collect();
    let by_digits = observation.orientation_among(&turn_square(&has_digit, map.size, (4 - as_held) % 4))?;
    let up = match by_clues.or(by_numbers.filter(|_| !by_digits.is_plain()).map(|up| up.0)) {
        Some(turns) => Orientation::certain((turns + as_held) % 4),
        None if by_digits.odds < LIMITS.least_uprightness => {
            Orientation { turns: as_held, is_caged: true, ..by_digits }
        }
        None => Orientation { is_caged: true, ..by_digits },
    };
    let mut cells = observation.cells_with_clues(&up, has_labels)?;
    let survey = cells.evidence.clues.as_ref().map(|clues| Survey::of(&cells.evidence, clues, &Options::default()));
    let has_rules = survey.as_ref().is_some_and(|survey| !survey.certain.is_empty() || !survey.proposals.is_empty());
    // Diagonals alone leave it a grid of digits, which is a new hypothesis if its ruling did not show them.
    if has_diagonals && !has_rules && !layout::has_diagonals(&cells.evidence) {
        (cells.evidence.clues, cells.evidence.ruling.has_drawn_diagonals) = (None, true);
        return Ok(Some(cells));
    }
    Ok(survey.is_some_and(|survey| !survey.is_empty()).then_some(cells))
}
