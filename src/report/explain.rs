//! Puts a step into words for a ten-year-old.

use super::messages::hints;
use crate::options::Language;
use crate::puzzle::{Board, HouseKind, ones};
use crate::tutor::{Deduction, Step, Technique};

pub fn explain(step: &Step, board: &Board, symbols: &[String], language: Language) -> String {
    let words = Words { board, symbols, language, after_eliminations: !step.eliminations.is_empty() };
    language.sentences(step.eliminations.iter().chain([&step.placement]).map(|deduction| words.deduction(deduction)))
}

struct Words<'a> {
    board: &'a Board,
    symbols: &'a [String],
    language: Language,
    after_eliminations: bool,
}

impl Words<'_> {
    fn deduction(&self, deduction: &Deduction) -> String {
        let Deduction { technique, houses, cells, values, removes, relies_on } = deduction;
        let message = match technique {
            Technique::LastEmptyCell => hints::LAST_EMPTY_CELL,
            Technique::HiddenSingleInBox | Technique::HiddenSingleInLine if self.after_eliminations => {
                hints::NOW_HIDDEN_SINGLE
            }
            Technique::HiddenSingleInBox | Technique::HiddenSingleInLine => hints::HIDDEN_SINGLE,
            Technique::NakedSingle if self.after_eliminations => hints::NOW_NAKED_SINGLE,
            Technique::NakedSingle => hints::NAKED_SINGLE,
            Technique::LockedCandidates => hints::LOCKED_CANDIDATES,
            Technique::Subset { hidden: false, .. } => hints::NAKED_SUBSET,
            Technique::Subset { hidden: true, .. } => hints::HIDDEN_SUBSET,
            Technique::Fish { .. } => hints::FISH,
            Technique::XyWing => hints::XY_WING,
            Technique::Reveal => hints::REVEAL,
        };
        let (first_houses, other_houses) = houses.split_at(houses.len().div_ceil(2));
        let pivot_values = relies_on.first().filter(|_| *technique == Technique::XyWing).map_or(0, |pivot| !pivot.1);
        let names = |houses: &[usize]| self.language.list(houses.iter().map(|&house| self.house(house)));
        let targets: Vec<usize> = removes.iter().map(|removal| removal.0).collect();
        self.language.say(
            message,
            &[
                ("house", &names(first_houses)),
                ("other", &names(other_houses)),
                ("cell", &self.cell(cells[0])),
                ("cells", &self.cells(cells)),
                ("wings", &self.cells(&cells[1..])),
                ("values", &self.values(*values)),
                ("choices", &self.values(pivot_values)),
                ("targets", &self.cells(&targets)),
            ],
        )
    }

    fn values(&self, values: u16) -> String {
        self.language.list(ones(values).map(|bit| self.symbols[bit].clone()))
    }

    fn cell(&self, cell: usize) -> String {
        self.language.cell(self.board.positions[cell])
    }

    fn cells(&self, cells: &[usize]) -> String {
        self.language.cells(cells.iter().map(|&cell| self.board.positions[cell]))
    }

    fn house(&self, index: usize) -> String {
        let house = &self.board.houses[index];
        let message = match (house.kind, self.board.box_shape) {
            (HouseKind::Row, _) => hints::ROW,
            (HouseKind::Column, _) => hints::COLUMN,
            (HouseKind::Diagonal, _) => [hints::FALLING_DIAGONAL, hints::RISING_DIAGONAL][house.index],
            (HouseKind::Region, None) | (HouseKind::Extra, _) => hints::REGION,
            // A box of r rows and c columns repeats r times across and c times down.
            (HouseKind::Region, Some((across, down))) if across <= 3 && down <= 3 => {
                let third = |at: usize, of: usize| at * 2 / (of - 1);
                hints::NAMED_BOXES[third(house.index / across, down) * 3 + third(house.index % across, across)]
            }
            (HouseKind::Region, Some(_)) => hints::BOX,
        };
        self.language.say(message, &[("number", &(house.index + 1)), ("cell", &self.cell(house.cells[0]))])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Notation;

    #[test]
    fn a_hidden_single_is_told_in_both_languages() {
        let (board, known) = (Board::boxed((2, 2), false), [0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
        let step = crate::tutor::steps(&board, &known, &[1; 16]).next().unwrap();
        let told = |language| explain(&step, &board, &Notation::Numbers.alphabet(4), language);
        assert_eq!(
            told(Language::English),
            "In the top-left box, 1 fits only in row 1, column 1: every other empty cell there can already see 1."
        );
        assert_eq!(told(Language::Chinese), "在左上宫里，1 只能填在第1行第1列：其他空格都已经能看到 1 了。");
    }
}
