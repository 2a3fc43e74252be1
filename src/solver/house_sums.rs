//! Sums that follow from the cages, since whole houses have a known total. They spare a killer most of its guesses.

use super::constraint::Constraint;
use super::origin::{HouseSum, Houses, Origin};
use crate::puzzle::{Bits, Board, CellSet, HouseKind, Operation, RuleKind, Ruleset};
use std::collections::HashSet;

/// A sum over more cells than this, which need not differ, seldom rules anything out in a search.
const MOST_CELLS: u32 = 5;
/// A person also comes back to a longer one, once some of its cells are filled.
const MOST_CELLS_FOR_HINTS: u32 = 8;
/// On both sides of a difference together.
const MOST_CELLS_COMPARED: u32 = 4;

/// For the search: single houses, and runs of rows or columns.
pub fn implied_sums(ruleset: &Ruleset) -> Vec<Constraint> {
    sums(ruleset, false)
}

/// For a person: also neighbouring boxes, and what sticks out against what is left over.
pub fn sums_for_hints(ruleset: &Ruleset) -> Vec<Constraint> {
    sums(ruleset, true)
}

fn sums(ruleset: &Ruleset, for_hints: bool) -> Vec<Constraint> {
    let (board, cages) = (&*ruleset.board, disjoint_cages(ruleset));
    if cages.is_empty() {
        return Vec::new();
    }
    let most = if for_hints { MOST_CELLS_FOR_HINTS } else { MOST_CELLS };
    let (mut sums, mut known) = (Vec::new(), HashSet::from([(Bits::NONE, Bits::NONE, 0)]));
    for houses in lines_and_houses(board).into_iter().chain(if for_hints { box_groups(board) } else { Vec::new() }) {
        let area = houses.fold(Bits::NONE, |area, house| area | board.houses[house].bits);
        let total = i64::from(area.len()) * (board.size as i64 + 1) / 2;
        // Each way to count the cages is a test on a cage's cells inside and outside.
        let counting = |is_counted: fn(CellSet, CellSet) -> bool| {
            let counted = cages.iter().filter(|cage| is_counted(cage.0 & area, cage.0 & !area));
            let (cells, caged) = counted.fold((Bits::NONE, 0), |(cells, sum), cage| (cells | cage.0, sum + cage.1));
            HouseSum { houses, total, caged, inside: area & !cells, outside: cells & !area }
        };
        let left_over = Some(counting(|_, outside| outside.is_empty()))
            .filter(|sum| sum.inside.len() <= most || (houses.len() == 1 && sum.inside != area));
        let sticking_out = Some(counting(|inside, _| !inside.is_empty()))
            .filter(|sum| sum.inside.is_empty() && sum.outside.len() <= most);
        let compared = for_hints.then(|| counting(|inside, outside| inside.len() > outside.len()));
        let compared = compared.filter(|sum| (sum.inside | sum.outside).len() <= MOST_CELLS_COMPARED);
        sums.extend([left_over, sticking_out, compared].into_iter().flatten().filter(|sum| known.insert(sum.sides())));
    }
    sums.into_iter().map(|sum| sum.constraint(board)).collect()
}

impl HouseSum {
    fn constraint(self, board: &Board) -> Constraint {
        let (origin, (more, less, difference)) = (Origin::Houses(self), self.sides());
        match (more.is_empty(), less.is_empty()) {
            // No cells cannot make up a difference; asking that of one cell shows the contradiction at once.
            (true, _) => Constraint::cage(board, origin, vec![0], Operation::Add, 0),
            (false, true) => Constraint::cage(board, origin, more.collect(), Operation::Add, difference),
            (false, false) => {
                Constraint::difference(board, origin, less.chain(more).collect(), less.len() as usize, difference)
            }
        }
    }
}

/// Each house, and each run of rows or of columns.
fn lines_and_houses(board: &Board) -> Vec<Houses> {
    let mut all: Vec<Houses> = (0..board.houses.len()).map(Bits::only).collect();
    for (grid, kind) in
        (0..board.grids.len()).flat_map(|grid| [HouseKind::Row, HouseKind::Column].map(|kind| (grid, kind)))
    {
        let lines = board.houses_of(kind, grid);
        let runs = (2..=lines.len()).flat_map(|length| lines.windows(length));
        all.extend(runs.map(|run| Bits::of(run.iter().copied())));
    }
    all
}

/// Each two or three boxes that hang together.
fn box_groups(board: &Board) -> Vec<Houses> {
    let boxes = board.houses_of(HouseKind::Region, 0);
    let box_of = |cell: usize| Bits::of(boxes.iter().copied().filter(|&house| board.houses[house].has(cell)));
    let mut groups: Vec<Houses> = Vec::new();
    let add = |groups: &mut Vec<Houses>, group: Houses, count: u32| {
        if group.len() == count && !groups.contains(&group) {
            groups.push(group);
        }
    };
    board.neighbours().for_each(|(a, b)| add(&mut groups, box_of(a) | box_of(b), 2));
    let pairs = groups.clone();
    pairs.iter().flat_map(|&a| pairs.iter().map(move |&b| a | b)).for_each(|group| add(&mut groups, group, 3));
    groups
}

/// The cells and the sum of each cage that overlaps no earlier one.
fn disjoint_cages(ruleset: &Ruleset) -> Vec<(CellSet, i64)> {
    let (mut cages, mut caged) = (Vec::new(), Bits::NONE);
    for rule in &ruleset.rules {
        let (RuleKind::Cage(sum) | RuleKind::Arithmetic(Operation::Add, sum)) = rule.kind else { continue };
        let cells = Bits::of(ruleset.cells_of(rule));
        if (cells & caged).is_empty() {
            caged = caged | cells;
            cages.push((cells, sum.into()));
        }
    }
    cages
}
