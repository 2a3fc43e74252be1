//! Sums that follow from the cages, since whole houses have a known total. They spare a killer most of its guesses.

use super::constraint::{Constraint, Origin};
use crate::puzzle::{Bits, Board, HouseKind, Operation, RuleKind, Ruleset};

/// A sum over more cells than this, which need not differ, seldom rules anything out.
const MOST_CELLS: u32 = 5;

type Area = Bits<6>;

/// Whole houses, set against their cages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HouseSum {
    /// One house twice, or the first and the last of a run of rows or columns.
    ends: (usize, usize),
    pub total: i64,
    /// Of the cages that lie inside the houses, or else of those that cover them and stick out.
    pub caged: i64,
    pub sticks_out: bool,
}

impl HouseSum {
    pub fn is_of_one_house(self) -> bool {
        self.ends.0 == self.ends.1
    }

    pub fn houses(self, board: &Board) -> Vec<usize> {
        let (first, last) = (&board.houses[self.ends.0], &board.houses[self.ends.1]);
        let is_within = |&house: &usize| (first.index..=last.index).contains(&board.houses[house].index);
        board.houses_of(first.kind, first.grid).into_iter().filter(is_within).collect()
    }
}

pub fn implied_sums(ruleset: &Ruleset) -> Vec<Constraint> {
    let (board, cages) = (&*ruleset.board, disjoint_cages(ruleset));
    if cages.is_empty() {
        return Vec::new();
    }
    let mut areas: Vec<(Area, (usize, usize))> =
        board.houses.iter().enumerate().map(|(index, house)| (house.bits, (index, index))).collect();
    for (grid, kind) in
        (0..board.grids.len()).flat_map(|grid| [HouseKind::Row, HouseKind::Column].map(|kind| (grid, kind)))
    {
        let lines = board.houses_of(kind, grid);
        let runs = (2..=lines.len()).flat_map(|length| lines.windows(length));
        let area_of = |run: &[usize]| run.iter().fold(Bits::NONE, |area, &line| area | board.houses[line].bits);
        areas.extend(runs.map(|run| (area_of(run), (run[0], run[run.len() - 1]))));
    }
    let (mut sums, mut origins) = (Vec::<(Area, i64)>::new(), Vec::new());
    for (area, ends) in areas {
        let total = i64::from(area.len()) * (board.size as i64 + 1) / 2;
        let joined = |wanted: &dyn Fn(Area) -> bool| {
            let chosen = cages.iter().filter(|cage| wanted(cage.0));
            chosen.fold((Bits::NONE, 0), |(cells, sum), cage| (cells | cage.0, sum + cage.1))
        };
        let (inside, inside_sum) = joined(&|cage| (cage & !area).is_empty());
        let (touching, touching_sum) = joined(&|cage| !(cage & area).is_empty());
        let is_house = area.len() as usize == board.size;
        let left_over = (area & !inside, total - inside_sum);
        let sticking_out = (area & !touching).is_empty().then_some((touching & !area, touching_sum - total));
        let is_useful =
            |sum: &(Area, i64)| sum.0.len() <= MOST_CELLS || (is_house && *sum == left_over && sum.0 != area);
        for sum in [left_over].into_iter().chain(sticking_out).filter(is_useful) {
            let sticks_out = sum != left_over;
            let caged = if sticks_out { touching_sum } else { inside_sum };
            // No cells cannot make up a difference; asking that of one cell shows the contradiction at once.
            let sum = if sum.0.is_empty() && sum.1 != 0 { (Bits::only(0), 0) } else { sum };
            if !sum.0.is_empty() && !sums.contains(&sum) {
                sums.push(sum);
                origins.push(Origin::Houses(HouseSum { ends, total, caged, sticks_out }));
            }
        }
    }
    let constraint = |((cells, sum), origin): ((Area, i64), Origin)| {
        Constraint::cage(board, origin, cells.collect(), Operation::Add, sum.try_into().unwrap_or(0))
    };
    sums.into_iter().zip(origins).map(constraint).collect()
}

/// The cells and the sum of each cage that overlaps no earlier one.
fn disjoint_cages(ruleset: &Ruleset) -> Vec<(Area, i64)> {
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
