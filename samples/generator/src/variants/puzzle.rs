//! Makes puzzles with extra rules that have exactly one solution.

use super::laws::{Demand, Law, Search, total};
use super::outside::{self, Outside};
use super::{Cage, Clues, Figure, Sign, Trail, TrailKind, neighbour_pairs, partition, walk};
use crate::dice::Dice;
use crate::puzzle::{boxes, usual_box};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Killer,
    KenKen,
    Futoshiki,
    Latin,
    Greater,
    /// Circles and squares.
    OddEven,
    /// The even cells are grey.
    ShadedEven,
    Hyper,
    Bars,
    Dots,
    Xv,
    Thermo,
    Arrow,
    /// A KenKen whose labels have no operators.
    HiddenOperators,
    /// A killer in which some cages have no sum.
    BareCages,
    Skyscrapers,
    Sandwich,
}

#[derive(Clone, Debug)]
pub struct VariantPuzzle {
    pub family: Family,
    pub clues: Clues,
    pub givens: Vec<u8>,
    pub solution: Vec<u8>,
    pub outside: Vec<Outside>,
    laws: Vec<Law>,
}

impl VariantPuzzle {
    /// With no more givens than it takes for a short search to prove the solution unique.
    pub fn random(family: Family, size: usize, dice: &mut Dice) -> Self {
        let is_latin = matches!(
            family,
            Family::KenKen | Family::HiddenOperators | Family::Futoshiki | Family::Latin | Family::Skyscrapers
        );
        let regions = if is_latin { vec![0; size * size] } else { boxes(size, usual_box(size)) };
        let clues = Clues { size, regions, apart: family == Family::Futoshiki, ..Clues::default() };
        let mut puzzle = Self {
            family,
            clues,
            givens: vec![0; size * size],
            solution: Vec::new(),
            outside: Vec::new(),
            laws: Vec::new(),
        };
        let cells = |wanted: &dyn Fn(usize) -> bool| (0..size * size).filter(|&cell| wanted(cell)).collect::<Vec<_>>();
        for k in 0..size {
            puzzle.demand(Demand::Differ, cells(&|cell| cell / size == k));
            puzzle.demand(Demand::Differ, cells(&|cell| cell % size == k));
            puzzle.demand(Demand::Differ, cells(&|cell| !is_latin && puzzle.clues.regions[cell] == k));
        }
        for corner in [10, 14, 46, 50].into_iter().filter(|_| family == Family::Hyper) {
            let window: Vec<usize> = (0..9).map(|k| corner + k / 3 * 9 + k % 3).collect();
            puzzle.clues.shaded.extend(&window);
            puzzle.demand(Demand::Differ, window);
        }
        while puzzle.solution.is_empty() {
            puzzle.solution = Search::run(&puzzle.laws, &puzzle.givens, 1, dice).found.pop().unwrap_or_default();
        }
        puzzle.add_clues(dice);
        if family == Family::ShadedEven {
            let witness = *dice.pick(&puzzle.clues.shaded);
            puzzle.givens[witness] = puzzle.solution[witness];
        }
        loop {
            let search = Search::run(&puzzle.laws, &puzzle.givens, 2, dice);
            let other = search.found.iter().find(|found| **found != puzzle.solution);
            if other.is_none() && search.steps_left > 0 {
                return puzzle;
            }
            let differs = |cell: usize| other.is_none_or(|other| other[cell] != puzzle.solution[cell]);
            let cell = *dice.pick(&cells(&|cell| puzzle.givens[cell] == 0 && differs(cell)));
            puzzle.givens[cell] = puzzle.solution[cell];
        }
    }

    /// Whether its clues alone surely leave several solutions. Signs that are missing may say more than its laws do, and
    /// shade has no parity without a given.
    pub fn is_open_without_givens(&self, dice: &mut Dice) -> bool {
        !matches!(self.family, Family::Bars | Family::Dots | Family::Xv | Family::ShadedEven)
            && Search::run(&self.laws, &vec![0; self.givens.len()], 2, dice).found.len() == 2
    }

    fn demand(&mut self, demand: Demand, cells: Vec<usize>) {
        self.laws.push(Law { demand, cells });
    }

    fn add_clues(&mut self, dice: &mut Dice) {
        match self.family {
            Family::Killer | Family::KenKen | Family::HiddenOperators | Family::BareCages => self.add_cages(dice),
            Family::Skyscrapers | Family::Sandwich => self.add_outside(dice),
            Family::Futoshiki | Family::Greater | Family::Bars | Family::Dots | Family::Xv => self.add_signs(dice),
            Family::OddEven | Family::ShadedEven => self.add_parity(dice),
            Family::Thermo | Family::Arrow => self.add_trails(dice),
            Family::Latin | Family::Hyper => {}
        }
    }

    fn add_outside(&mut self, dice: &mut Dice) {
        let (is_sandwich, share) = (self.family == Family::Sandwich, *dice.pick(&[0.7, 1.0]));
        for cells in outside::lines(self.clues.size, !is_sandwich).into_iter().filter(|_| dice.chance(share)) {
            let values: Vec<u32> = cells.iter().map(|&cell| self.solution[cell].into()).collect();
            let number = if is_sandwich { outside::between(&values) } else { outside::seen(&values) };
            self.demand(if is_sandwich { Demand::Between(number) } else { Demand::Seen(number) }, cells.clone());
            self.outside.push((cells, number));
        }
    }

    fn add_cages(&mut self, dice: &mut Dice) {
        let (solution, is_killer) = (self.solution.clone(), matches!(self.family, Family::Killer | Family::BareCages));
        let fits =
            |cage: &[usize], next: usize| !is_killer || cage.iter().all(|&cell| solution[cell] != solution[next]);
        for cells in partition(self.clues.size, &[2, 2, 2, 3, 3], fits, dice) {
            let values: Vec<u32> = cells.iter().map(|&cell| solution[cell].into()).collect();
            let is_plain = is_killer || cells.len() == 1;
            let operators = if is_plain { &['+'][..] } else { &['+', '*', '-', '/', '/'] };
            let totals: Vec<(char, u32)> = operators.iter().filter_map(|&op| Some((op, total(op, &values)?))).collect();
            let (operator, result) = *dice.pick(&totals);
            let (is_hidden, is_bare) =
                (self.family == Family::HiddenOperators, self.family == Family::BareCages && dice.chance(0.25));
            if !is_bare {
                self.demand(
                    if is_hidden { Demand::AnyTotal(result) } else { Demand::Total(operator, result) },
                    cells.clone(),
                );
            }
            if is_killer {
                self.demand(Demand::Differ, cells.clone());
            }
            let label = if is_plain || is_hidden { result.to_string() } else { format!("{result}{operator}") };
            let label = if is_bare { String::new() } else { label };
            self.clues.cages.push(Cage { cells, label });
        }
        if !is_killer {
            self.clues.embolden_cages();
        }
    }

    fn add_signs(&mut self, dice: &mut Dice) {
        for (a, b) in neighbour_pairs(self.clues.size) {
            let (first, second) = (self.solution[a], self.solution[b]);
            let (sign, demand) = match self.family {
                Family::Greater if self.clues.regions[a] != self.clues.regions[b] => continue,
                Family::Futoshiki if dice.chance(0.7) => continue,
                Family::Greater | Family::Futoshiki if first > second => (Sign::FirstGreater, Demand::Rising),
                Family::Greater | Family::Futoshiki => (Sign::SecondGreater, Demand::Rising),
                Family::Bars if first.abs_diff(second) == 1 => (Sign::Bar, Demand::Apart(1)),
                Family::Dots if first.abs_diff(second) == 1 => (Sign::WhiteDot, Demand::Apart(1)),
                Family::Dots if first == 2 * second || second == 2 * first => (Sign::BlackDot, Demand::Total('/', 2)),
                Family::Xv if first + second == 5 => (Sign::Five, Demand::Total('+', 5)),
                Family::Xv if first + second == 10 => (Sign::Ten, Demand::Total('+', 10)),
                _ => continue,
            };
            self.demand(demand, if first < second { vec![a, b] } else { vec![b, a] });
            self.clues.signs.push((a, b, sign));
        }
    }

    fn add_parity(&mut self, dice: &mut Dice) {
        for (cell, remainder) in self.solution.clone().into_iter().map(|value| value % 2).enumerate() {
            match self.family {
                Family::ShadedEven if remainder == 0 => self.clues.shaded.push(cell),
                Family::OddEven if dice.chance(0.6) => {
                    self.clues.figures.push((cell, [Figure::Square, Figure::Circle][usize::from(remainder)]));
                }
                _ => continue,
            }
            self.demand(Demand::Remainder(remainder), vec![cell]);
        }
    }

    fn add_trails(&mut self, dice: &mut Dice) {
        let (solution, size, mut taken) = (self.solution.clone(), self.clues.size, Vec::new());
        let (kind, demand) = match self.family {
            Family::Arrow => (TrailKind::Arrow, Demand::FirstIsSum),
            _ => (TrailKind::Thermometer, Demand::Rising),
        };
        let shaft = |cells: &[usize]| cells[1..].iter().map(|&cell| solution[cell]).sum::<u8>();
        let fits = |cells: &[usize], next: usize| match kind {
            TrailKind::Arrow => shaft(cells) + solution[next] <= solution[cells[0]],
            _ => solution[next] > solution[cells[cells.len() - 1]],
        };
        let directions = *dice.pick(&[4, 8]);
        for _ in 0..40 * size {
            let cells = walk(size, &taken, directions, fits, dice);
            let is_whole = cells.len() > 2 && (kind != TrailKind::Arrow || shaft(&cells) == solution[cells[0]]);
            if is_whole && self.clues.trails.len() < size - 1 {
                taken.extend(&cells);
                self.demand(demand, cells.clone());
                self.clues.trails.push(Trail { kind, cells });
            }
        }
    }
}
