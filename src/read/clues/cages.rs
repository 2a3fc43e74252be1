//! Killer and KenKen cages: which walls are theirs, and what their labels may say.

use super::clue::{ClueSet, choice, rule};
use super::limits::{LIMITS, cost};
use super::partition::{Cage, Layout, Walls};
use crate::measure::ClueEvidence;
use crate::model::{ClueMap, LabelTexts};
use crate::puzzle::{Operation, RuleKind};

pub struct Cages<'a> {
    clues: &'a ClueEvidence,
    layouts: Vec<Layout>,
    /// The heavy lines are their walls, and so mark no boxes.
    pub are_bold: bool,
}

/// The probability of a label in each cell's corner, counted clockwise from the top left.
pub fn labels_in(map: &ClueMap, corner: usize) -> Vec<f32> {
    map.cells.iter().map(|cell| cell.label[corner]).collect()
}

/// The walls that agree with the labels, and whether they are the heavy lines.
pub fn walls_around(map: &ClueMap, labels: Vec<f32>) -> Option<(Walls, bool)> {
    let walls = |bold: bool| Walls {
        edges: map.edges.iter().map(|edge| (edge.cells, if bold { edge.line[2] } else { edge.wall })).collect(),
        labels: labels.clone(),
        caged: map.cells.iter().map(|cell| if bold { 1.0 } else { cell.caged }).collect(),
        is_printed: map.cells.iter().map(|cell| cell.content[1] > 0.5).collect(),
    };
    let misfit = |walls: &Walls| walls.edges.iter().map(|edge| edge.1.min(1.0 - edge.1)).sum::<f32>();
    let fitting = [false, true].map(|bold| (walls(bold), bold)).into_iter().filter(|pair| pair.0.enclose_labels());
    fitting.min_by(|a, b| misfit(&a.0).total_cmp(&misfit(&b.0)))
}

/// Whether most cells lie within outlines, whatever their labels.
pub fn are_outlined(map: &ClueMap) -> bool {
    let walls = map.edges.iter().filter(|edge| edge.wall > LIMITS.sure).count();
    3 * walls > map.edges.len()
        && 2 * map.cells.iter().filter(|cell| cell.caged > LIMITS.sure).count() > map.cells.len()
}

/// A number, and the operator after it.
fn parsed(text: &str) -> Option<(u32, Option<Operation>)> {
    let operation = text.chars().last().and_then(Operation::of_sign);
    let digits = &text[..text.len() - usize::from(operation.is_some())];
    let is_number = !digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit());
    Some((digits.parse().ok().filter(|_| is_number)?, operation))
}

fn has_factors(product: u32, count: u32, largest: u32) -> bool {
    let by = |factor: u32| product.is_multiple_of(factor) && has_factors(product / factor, count - 1, factor);
    product == 1 || (count > 0 && (2..=largest).any(by))
}

/// Whether some values up to `size`, in so many cells, could meet the rule.
fn is_feasible(kind: RuleKind, count: u32, size: u32) -> bool {
    let least_sum = count * (count + 1) / 2;
    match kind {
        _ if !kind.allows_cells(count as usize) => false,
        RuleKind::Cage(sum) => count <= size && (least_sum..=count * (size + 1) - least_sum).contains(&sum),
        // Two neighbours never hold the same value.
        RuleKind::Arithmetic(Operation::Add, sum) => (count + count / 2..=count * size - count / 2).contains(&sum),
        RuleKind::Arithmetic(Operation::Multiply, product) => has_factors(product, count, size),
        RuleKind::Arithmetic(Operation::Subtract, difference) => count > 1 && difference < size,
        RuleKind::Arithmetic(Operation::Divide, quotient) => {
            count > 1 && (if count == 2 { 2 } else { 1 }..=size).contains(&quotient)
        }
        RuleKind::Arithmetic(Operation::Hidden, result) => {
            let usual = [Operation::Add, Operation::Multiply, Operation::Subtract, Operation::Divide];
            usual.into_iter().any(|operation| is_feasible(RuleKind::Arithmetic(operation, result), count, size))
        }
        _ => false,
    }
}

impl<'a> Cages<'a> {
    pub fn find(clues: &'a ClueEvidence) -> Option<Self> {
        if clues.labels.is_empty() {
            return None;
        }
        // Both models see whether there is a label, and are not independent, so their log odds are averaged.
        let both = |(seen, texts): (f32, &LabelTexts)| {
            let none = texts.share(str::is_empty);
            let [yes, no] = [(seen, 1.0 - none), (1.0 - seen, none)].map(|(a, b)| (a.max(1e-6) * b.max(1e-6)).sqrt());
            yes / (yes + no)
        };
        let labels = labels_in(&clues.map, 0).into_iter().zip(&clues.labels).map(both).collect();
        let (walls, are_bold) = walls_around(&clues.map, labels)?;
        Some(Self { clues, layouts: walls.layouts(), are_bold })
    }

    /// Whether most cages of several cells show an operator, as a KenKen's do.
    pub fn have_operators(&self) -> bool {
        let labelled =
            self.layouts[0].cages.iter().filter(|cage| cage.cells.len() > 1).filter_map(|cage| cage.labelled);
        let lean = |cell: usize| self.clues.labels[cell].share(|text| text.ends_with(['+', '-', '*', '/'])) - 0.5;
        labelled.map(lean).sum::<f32>() > 0.0
    }

    /// Bare numbers are a killer's sums where the grid has boxes, and otherwise those of a KenKen that only adds.
    /// Such a KenKen may hide its operators instead: that is the second list, or the first if no sum could be meant.
    pub fn sets(&self, has_boxes: bool) -> (Vec<ClueSet>, Vec<ClueSet>) {
        let usual = self.sets_with(has_boxes, Operation::Add);
        let may_be_hidden = !has_boxes && !self.have_operators();
        match may_be_hidden.then(|| self.sets_with(has_boxes, Operation::Hidden)) {
            Some(hidden) if hidden[0].illegible.len() < usual[0].illegible.len() => (hidden, Vec::new()),
            hidden => (usual, hidden.unwrap_or_default()),
        }
    }

    fn sets_with(&self, has_boxes: bool, unwritten: Operation) -> Vec<ClueSet> {
        let (size, have_operators) = (self.clues.map.size, self.have_operators());
        let kind = |text: &str, count: usize| match parsed(text)? {
            (number, None) if has_boxes && !have_operators => Some(RuleKind::Cage(number)),
            (number, None) if count == 1 => Some(RuleKind::Arithmetic(Operation::Add, number)),
            (number, None) if !have_operators => Some(RuleKind::Arithmetic(unwritten, number)),
            (number, operation) => Some(RuleKind::Arithmetic(operation.filter(|_| have_operators)?, number)),
        };
        let read = |Cage { cells, labelled }: &Cage| {
            let Some(labelled) = labelled else {
                let kind = if cells.len() == size { RuleKind::House } else { RuleKind::BareCage };
                let is_meant = cells.len() == size || (has_boxes && cells.len() < size);
                return is_meant.then(|| choice(None, [(vec![rule(kind, cells, size)], 0.0)]));
            };
            let texts = self.clues.labels[*labelled].0.iter();
            let kinds = texts.filter_map(|(text, p)| Some((kind(text, cells.len())?, *p)));
            let fitting: Vec<_> = kinds.filter(|text| is_feasible(text.0, cells.len() as u32, size as u32)).collect();
            let is_legible = fitting.iter().map(|text| text.1).sum::<f32>() > LIMITS.least_fitting;
            is_legible.then(|| choice(None, fitting.iter().map(|&(kind, p)| (vec![rule(kind, cells, size)], cost(p)))))
        };
        let set = |layout: &Layout| {
            let mut set = ClueSet { cost: layout.cost, ..ClueSet::default() };
            for cage in &layout.cages {
                match read(cage) {
                    Some(choice) => set.choices.push(choice),
                    None => set.illegible.push(cage.cells.clone()),
                }
            }
            set
        };
        self.layouts.iter().map(set).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_a_number_and_at_most_one_operator() {
        assert_eq!(parsed("240*"), Some((240, Some(Operation::Multiply))));
        assert_eq!(parsed("7"), Some((7, None)));
        assert_eq!(["", "+", "+3", "07", "3+-", "99999999999"].map(parsed), [None; 6]);
    }

    #[test]
    fn a_label_must_suit_its_cage() {
        assert_eq!([2, 3, 17, 18].map(|sum| is_feasible(RuleKind::Cage(sum), 2, 9)), [false, true, true, false]);
        let product = |product| is_feasible(RuleKind::Arithmetic(Operation::Multiply, product), 3, 6);
        assert_eq!([14, 120, 240].map(product), [false, true, false]);
    }

    #[test]
    fn no_label_suits_more_cells_than_the_solver_takes() {
        for operation in [Operation::Add, Operation::Multiply, Operation::Hidden] {
            assert_eq!(
                [32, 33].map(|count| is_feasible(RuleKind::Arithmetic(operation, 120), count, 9)),
                [true, false]
            );
        }
    }
}
