//! Sums that follow from the cages, since whole houses have a known total. They spare a killer most of its guesses.

use super::constraint::Constraint;
use crate::puzzle::{Bits, HouseKind, Operation, RuleKind, Ruleset};

/// A sum over more cells than this, which need not differ, seldom rules anything out.
const MOST_CELLS: u32 = 5;

type Area = Bits<6>;

pub fn implied_sums(ruleset: &Ruleset) -> Vec<Constraint> {
    let (board, cages) = (&*ruleset.board, disjoint_cages(ruleset));
    if cages.is_empty() {
        return Vec::new();
    }
    let mut areas: Vec<Area> = board.houses.iter().map(|house| house.bits).collect();
    for (grid, kind) in
        (0..board.grids.len()).flat_map(|grid| [HouseKind::Row, HouseKind::Column].map(|kind| (grid, kind)))
    {
        let lines = board.houses_of(kind, grid);
        let runs = (2..=lines.len()).flat_map(|length| lines.windows(length));
        areas.extend(runs.map(|run| run.iter().fold(Bits::NONE, |area, &line| area | board.houses[line].bits)));
    }
    let mut sums: Vec<(Area, i64)> = Vec::new();
    for area in areas {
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
            // No cells cannot make up a difference; asking that of one cell shows the contradiction at once.
            let sum = if sum.0.is_empty() && sum.1 != 0 { (Bits::only(0), 0) } else { sum };
            if !sum.0.is_empty() && !sums.contains(&sum) {
                sums.push(sum);
            }
        }
    }
    let constraint = |(cells, sum): (Area, i64)| {
        Constraint::cage(board, cells.collect(), Operation::Add, sum.try_into().unwrap_or(0))
    };
    sums.into_iter().map(constraint).collect()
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
