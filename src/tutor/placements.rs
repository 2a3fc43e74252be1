//! Strings deductions together into placements.

use super::deduction::{CellValue, Deduction, Detail};
use super::forcing::forcing_chain;
use super::ladder::{BEYOND, GRADED};
use super::notes::{Notes, Tutor};
use super::rules::justify;
use super::technique::Technique;
use crate::puzzle::{ValueSet, ones};

/// What one placement may spend on forcing chains, in removals of a candidate: some tenths of a second.
const MOST_WORK: usize = 5_000_000;
/// Nobody would follow more chains and rare patterns than this for one cell.
const MOST_RARE_DEDUCTIONS: usize = 80;
/// The most links that are told before a cell is revealed all the same.
const MOST_LINKS_IN_VAIN: usize = 100;

/// One placement, with just the eliminations that lead to it.
#[derive(Clone, Debug)]
pub struct Placement {
    pub placed: CellValue,
    pub eliminations: Vec<Deduction>,
    pub last: Deduction,
    /// The filled cells whose values the last deduction rests on, each after the empty cell that it blocks.
    pub blockers: Vec<(usize, usize)>,
    /// The values and the candidates before the first deduction.
    pub filled: Vec<u8>,
    pub candidates: Vec<ValueSet>,
}

impl Placement {
    pub fn deductions(&self) -> impl Iterator<Item = &Deduction> {
        self.eliminations.iter().chain([&self.last])
    }

    /// The hardest technique that it uses.
    pub fn technique(&self) -> Technique {
        self.deductions().map(|deduction| deduction.technique).fold(self.last.technique, Technique::max)
    }

    /// The other cells that give the reason.
    pub fn witnesses(&self) -> Vec<usize> {
        let of_patterns = self.deductions().flat_map(|deduction| deduction.cells.iter().copied());
        let mut cells: Vec<usize> = of_patterns.chain(self.blockers.iter().map(|block| block.1)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| cell != self.placed.cell);
        cells
    }
}

impl Tutor<'_> {
    /// The placements that follow from `known`, easiest first. `certain` holds what every solution has, and 0 elsewhere.
    pub fn placements(&self, known: &[u8], certain: Vec<u8>) -> impl Iterator<Item = Placement> + use<'_> {
        let mut notes = Notes::new(self, known);
        std::iter::from_fn(move || {
            let placement = next_placement(&notes, &certain)?;
            notes.place(placement.placed);
            Some(placement)
        })
    }
}

/// Each starts from the filled cells alone, so that its explanation stands by itself.
fn next_placement(start: &Notes, certain: &[u8]) -> Option<Placement> {
    let tightest = |notes: &Notes| {
        let open = (0..certain.len()).filter(|&cell| notes.filled[cell] == 0 && certain[cell] != 0);
        open.min_by_key(|&cell| notes.candidates[cell].count_ones())
    };
    let fallback = tightest(start)?;
    let (mut notes, mut tried, mut work, mut rare) = (start.clone(), Vec::new(), MOST_WORK, 0..MOST_RARE_DEDUCTIONS);
    let (eliminations, last) = loop {
        let found = GRADED.iter().find_map(|rung| rung(&notes)).or_else(|| {
            rare.next()?;
            BEYOND.iter().find_map(|rung| rung(&notes)).or_else(|| forcing_chain(&notes, &mut work))
        });
        match found {
            Some(mut last) if last.places.is_some() => {
                justify(&mut last, start);
                break (needed(tried, &last, start), last);
            }
            Some(found) => {
                notes.remove(&found.removes);
                tried.push(found);
            }
            None => {
                let cell = tightest(&notes).unwrap_or(fallback);
                let revealed = CellValue { cell, bit: usize::from(certain[cell]) - 1 };
                break (found_in_vain(tried, start), Deduction::placing(Technique::Reveal, Vec::new(), revealed));
            }
        }
    };
    let (filled, candidates) = (start.filled.clone(), start.candidates.clone());
    Some(Placement { placed: last.places?, blockers: blockers(start, &last), eliminations, last, filled, candidates })
}

/// The eliminations that the placement rests on, directly or through one another.
fn needed(tried: Vec<Deduction>, last: &Deduction, start: &Notes) -> Vec<Deduction> {
    let (mut wanted, mut kept) = (vec![0; start.filled.len()], Vec::new());
    last.relies_on.iter().for_each(|&(cell, values)| wanted[cell] |= values);
    for mut deduction in tried.into_iter().rev() {
        deduction.removes.iter_mut().for_each(|(cell, values)| *values &= wanted[*cell]);
        deduction.removes.retain(|removal| removal.1 != 0);
        if !deduction.removes.is_empty() {
            justify(&mut deduction, start);
            deduction.relies_on.iter().for_each(|&(cell, values)| wanted[cell] |= values);
            kept.push(deduction);
        }
    }
    kept.reverse();
    joined(kept)
}

/// Values that are locked in the same two houses, or used up by the same cage, are seen together and so told together.
fn joined(mut deductions: Vec<Deduction>) -> Vec<Deduction> {
    deductions.dedup_by(|next, first| {
        let has_same_reason = match (&first.detail, &next.detail) {
            (Detail::Rule { constraint, insight, .. }, Detail::Rule { constraint: other, insight: same, .. }) => {
                (constraint, insight) == (other, same) && first.values != 0 && next.values != 0
            }
            _ => {
                [first.technique, next.technique] == [Technique::LockedCandidates; 2]
                    && (&next.houses, &next.covers) == (&first.houses, &first.covers)
                    && !first.covers.is_empty()
            }
        };
        if has_same_reason {
            first.absorb(next);
        }
        has_same_reason
    });
    deductions
}

fn found_in_vain(mut tried: Vec<Deduction>, start: &Notes) -> Vec<Deduction> {
    let mut links = 0;
    tried.retain(|deduction| {
        links += deduction.links().len();
        links <= MOST_LINKS_IN_VAIN
    });
    tried.iter_mut().for_each(|deduction| justify(deduction, start));
    joined(tried)
}

/// As few filled cells as will do: each is the one that blocks most of what is left.
fn blockers(start: &Notes, last: &Deduction) -> Vec<(usize, usize)> {
    let gone = |&(cell, values): &(usize, ValueSet)| {
        ones(values & !start.candidates[cell]).map(move |bit| CellValue { cell, bit })
    };
    let (mut left, mut blockers): (Vec<CellValue>, _) = (last.relies_on.iter().flat_map(gone).collect(), Vec::new());
    let blocks =
        |peer: usize, gone: &CellValue| start.filled[peer] == gone.value() && start.board.sees(peer, gone.cell);
    while let Some(&first) = left.first() {
        let reach = |&peer: &usize| left.iter().filter(|gone| blocks(peer, gone)).count();
        let Some(best) = start.board.peers(first.cell).filter(|&peer| blocks(peer, &first)).max_by_key(reach) else {
            break;
        };
        blockers.extend(left.extract_if(.., |gone| blocks(best, gone)).map(|gone| (gone.cell, best)));
    }
    blockers
}
