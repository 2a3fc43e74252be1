//! Finds deductions, as data: wording and drawing come later.

use super::notes::Notes;
use super::technique::Technique;
use crate::puzzle::{House, HouseKind, ValueSet, ones};

#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    /// Indices into the shape's houses. For a fish, the lines that confine the value come first.
    pub houses: Vec<usize>,
    /// The cells that form the pattern. For a single, its cell; for a wing, the pivot first.
    pub cells: Vec<usize>,
    pub values: ValueSet,
    /// Candidates that it rules out.
    pub removes: Vec<(usize, ValueSet)>,
    /// Candidates that must already be ruled out for it to hold.
    pub relies_on: Vec<(usize, ValueSet)>,
}

impl Deduction {
    fn new(technique: Technique, houses: Vec<usize>, cells: Vec<usize>, values: ValueSet) -> Self {
        Self { technique, houses, cells, values, removes: Vec::new(), relies_on: Vec::new() }
    }

    pub fn reveal(cell: usize, value: u8) -> Self {
        Self::new(Technique::Reveal, Vec::new(), vec![cell], 1 << (value - 1))
    }

    /// Relies on the values having no other place in the first `count` houses.
    fn confined(mut self, notes: &Notes, count: usize) -> Self {
        let others = self.houses[..count].iter().flat_map(|&house| notes.empty_cells(&notes.board.houses[house]));
        self.relies_on = others.filter(|cell| !self.cells.contains(cell)).map(|cell| (cell, self.values)).collect();
        self
    }

    /// Relies on the cells having no other candidates.
    fn limited(mut self, notes: &Notes) -> Self {
        self.relies_on = self.cells.iter().map(|&cell| (cell, !notes.candidates[cell])).collect();
        self
    }

    /// `None` if none of the cells has any of the values left.
    fn removing(mut self, notes: &Notes, cells: impl Iterator<Item = usize>, values: ValueSet) -> Option<Self> {
        self.removes =
            cells.map(|cell| (cell, notes.candidates[cell] & values)).filter(|removal| removal.1 != 0).collect();
        (!self.removes.is_empty()).then_some(self)
    }
}

fn cells_at(house: &House, positions: u16) -> Vec<usize> {
    ones(positions).map(|at| house.cells[at]).collect()
}

/// The houses with their indices, in the order that people look through them.
fn easiest_first<'a>(notes: &'a Notes) -> impl Iterator<Item = (usize, &'a House)> {
    notes.easiest_houses.iter().map(|&index| (index, &notes.board.houses[index]))
}

/// The easiest placement that needs no further elimination.
pub fn single(notes: &Notes) -> Option<Deduction> {
    let houses = || easiest_first(notes);
    let last = houses().find_map(|(index, house)| {
        let mut empty = notes.empty_cells(house);
        let cell = empty.next().filter(|&cell| empty.next().is_none() && notes.candidates[cell] != 0)?;
        Some(Deduction::new(Technique::LastEmptyCell, vec![index], vec![cell], notes.candidates[cell]))
    });
    let hidden = || {
        houses().find_map(|(index, house)| {
            let tally = |(once, twice): (ValueSet, ValueSet), &cell: &usize| {
                (once | notes.candidates[cell], twice | (once & notes.candidates[cell]))
            };
            let (once, twice) = house.cells.iter().fold((0, 0), tally);
            let bit = ones(once & !twice).next()?;
            let technique = if house.kind == HouseKind::Region {
                Technique::HiddenSingleInBox
            } else {
                Technique::HiddenSingleInLine
            };
            Some(
                Deduction::new(technique, vec![index], cells_at(house, notes.positions(house, bit)), 1 << bit)
                    .confined(notes, 1),
            )
        })
    };
    let naked = || {
        let cell = notes.candidates.iter().position(|candidates| candidates.count_ones() == 1)?;
        Some(Deduction::new(Technique::NakedSingle, Vec::new(), vec![cell], notes.candidates[cell]).limited(notes))
    };
    last.or_else(hidden).or_else(naked)
}

/// The easiest deduction that rules out a candidate.
pub fn elimination(notes: &Notes) -> Option<Deduction> {
    locked_candidates(notes)
        .or_else(|| (2..=4).find_map(|size| naked_subset(notes, size).or_else(|| hidden_subset(notes, size))))
        .or_else(|| (2..=4).find_map(|size| fish(notes, size)))
        .or_else(|| xy_wing(notes))
}

fn locked_candidates(notes: &Notes) -> Option<Deduction> {
    easiest_first(notes).find_map(|(index, house)| {
        (0..notes.board.size).find_map(|bit| {
            let cells = cells_at(house, notes.positions(house, bit));
            let holds_all = |other: &(usize, &House)| {
                cells.len() > 1 && other.0 != index && cells.iter().all(|&cell| other.1.has(cell))
            };
            easiest_first(notes).filter(holds_all).find_map(|(cover, other)| {
                let rest = other.cells.iter().copied().filter(|cell| !cells.contains(cell));
                let deduction =
                    Deduction::new(Technique::LockedCandidates, vec![index, cover], cells.clone(), 1 << bit);
                Some(deduction.removing(notes, rest, 1 << bit)?.confined(notes, 1))
            })
        })
    })
}

/// Offers `found` each choice of `size` masks whose union has `size` bits, as (choice, union), until it takes one.
fn tight_sets<T>(masks: &[u16], size: usize, found: &impl Fn(u16, u16) -> Option<T>) -> Option<T> {
    fn extend<T>(
        masks: &[u16],
        size: u32,
        from: usize,
        (chosen, union): (u16, u16),
        found: &impl Fn(u16, u16) -> Option<T>,
    ) -> Option<T> {
        if chosen.count_ones() == size {
            return (union.count_ones() == size).then(|| found(chosen, union)).flatten();
        }
        let fitting =
            (from..masks.len()).filter(|&next| masks[next] != 0 && (union | masks[next]).count_ones() <= size);
        fitting
            .into_iter()
            .find_map(|next| extend(masks, size, next + 1, (chosen | 1 << next, union | masks[next]), found))
    }
    extend(masks, size as u32, 0, (0, 0), found)
}

fn naked_subset(notes: &Notes, size: usize) -> Option<Deduction> {
    easiest_first(notes).find_map(|(index, house)| {
        let masks: Vec<u16> = house.cells.iter().map(|&cell| notes.candidates[cell]).collect();
        tight_sets(&masks, size, &|positions, values| {
            let rest = (0..house.cells.len()).filter(|at| positions >> at & 1 == 0).map(|at| house.cells[at]);
            let deduction = Deduction::new(
                Technique::Subset { size, hidden: false },
                vec![index],
                cells_at(house, positions),
                values,
            );
            Some(deduction.removing(notes, rest, values)?.limited(notes))
        })
    })
}

fn hidden_subset(notes: &Notes, size: usize) -> Option<Deduction> {
    easiest_first(notes).find_map(|(index, house)| {
        let masks: Vec<u16> = (0..notes.board.size).map(|bit| notes.positions(house, bit)).collect();
        tight_sets(&masks, size, &|values, positions| {
            let deduction = Deduction::new(
                Technique::Subset { size, hidden: true },
                vec![index],
                cells_at(house, positions),
                values,
            );
            Some(deduction.removing(notes, cells_at(house, positions).into_iter(), !values)?.confined(notes, 1))
        })
    })
}

fn fish(notes: &Notes, size: usize) -> Option<Deduction> {
    let (n, houses) = (notes.board.size, &notes.board.houses);
    let lines_of = |grid: usize| [HouseKind::Row, HouseKind::Column].map(|kind| notes.board.houses_of(kind, grid));
    let grids: Vec<[Vec<usize>; 2]> = (0..notes.board.grids.len()).map(lines_of).collect();
    let searches = grids
        .iter()
        .flat_map(|[rows, columns]| (0..n).flat_map(move |bit| [(bit, rows, columns), (bit, columns, rows)]));
    searches.into_iter().find_map(|(bit, base, cover)| {
        let masks: Vec<u16> = base.iter().map(|&line| notes.positions(&houses[line], bit)).collect();
        tight_sets(&masks, size, &|lines, crossing| {
            let cells: Vec<usize> = ones(lines).flat_map(|line| cells_at(&houses[base[line]], masks[line])).collect();
            let rest = ones(crossing)
                .flat_map(|line| houses[cover[line]].cells.iter().copied())
                .filter(|cell| !cells.contains(cell));
            let involved = ones(lines).map(|line| base[line]).chain(ones(crossing).map(|line| cover[line])).collect();
            Some(
                Deduction::new(Technique::Fish { size }, involved, cells.clone(), 1 << bit)
                    .removing(notes, rest, 1 << bit)?
                    .confined(notes, size),
            )
        })
    })
}

fn xy_wing(notes: &Notes) -> Option<Deduction> {
    let (board, candidates) = (notes.board, &notes.candidates);
    let is_pair = |cell: &usize| candidates[*cell].count_ones() == 2;
    (0..board.cell_count()).filter(is_pair).find_map(|pivot| {
        let overlapping = |wing: &usize| (candidates[*wing] & candidates[pivot]).count_ones() == 1;
        board.peers(pivot).filter(is_pair).filter(overlapping).find_map(|first| {
            board.peers(pivot).filter(|&second| candidates[second] == candidates[pivot] ^ candidates[first]).find_map(
                |second| {
                    let shared = candidates[first] & candidates[second];
                    let seeing_both = board.peers(first).filter(|&cell| board.sees(second, cell));
                    let deduction = Deduction::new(Technique::XyWing, Vec::new(), vec![pivot, first, second], shared);
                    Some(deduction.removing(notes, seeing_both, shared)?.limited(notes))
                },
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Board, Givens, Ruleset};
    use crate::solver::{Budget, Outcome, solve};
    use pagegen::{dice::Dice, puzzle::Puzzle};
    use std::collections::BTreeSet;

    #[test]
    fn no_deduction_removes_a_digit_of_the_solution() {
        let mut met = BTreeSet::new();
        for seed in 0..240 {
            let dice = &mut Dice::new(seed);
            let puzzle = match seed % 8 {
                0 => Puzzle::jigsaw(6, 0.5, dice),
                1 => Puzzle::diagonal(9, 0.5, dice),
                2 => Puzzle::random(8, (2, 4), 0.5, dice),
                _ => Puzzle::random(9, (3, 3), 0.5, dice),
            };
            let board = Board::jigsaw(
                puzzle.size,
                puzzle.regions.iter().map(|&region| region as u8).collect(),
                puzzle.diagonal,
            );
            let mut givens = Givens(puzzle.givens.clone());
            for cell in dice.shuffled(board.cell_count()) {
                let kept = std::mem::take(&mut givens.0[cell]);
                if !matches!(solve(&Ruleset::plain(board.clone()), &givens, &mut Budget(500)), Outcome::One(_)) {
                    givens.0[cell] = kept;
                }
            }
            let mut notes = Notes::new(&board, &givens.0);
            loop {
                // Every technique is tried on every position, also where an easier one would come first.
                let sized = (2..=4)
                    .flat_map(|size| [naked_subset(&notes, size), hidden_subset(&notes, size), fish(&notes, size)]);
                for deduction in sized.chain([locked_candidates(&notes), xy_wing(&notes)]).flatten() {
                    met.insert(deduction.technique);
                    assert!(
                        deduction.removes.iter().all(|&(cell, values)| values >> (puzzle.solution[cell] - 1) & 1 == 0),
                        "{deduction:?}"
                    );
                }
                if let Some(found) = single(&notes) {
                    let cell = found.cells[0];
                    assert_eq!(found.values, 1 << (puzzle.solution[cell] - 1), "seed {seed}");
                    notes.place(cell, puzzle.solution[cell]);
                } else if let Some(found) = elimination(&notes) {
                    found.removes.iter().for_each(|&(cell, values)| notes.candidates[cell] &= !values);
                } else {
                    break;
                }
            }
        }
        assert_eq!(met.len(), 11, "{met:?}");
    }
}
