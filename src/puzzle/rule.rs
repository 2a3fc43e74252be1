//! One extra rule, in the form that is typed and in JSON.

use super::{Cell, Operation, RuleKind};
use crate::messages::{Phrase, syntax};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt;

/// An extra rule, such as a killer's cage. It prints as it is typed: `cage r1c1 r1c2 15`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub(crate) kind: RuleKind,
    pub(crate) cells: Vec<Cell>,
}

impl RuleKind {
    /// The fewest and the most cells that it can have.
    fn cell_counts(self) -> (usize, usize) {
        match self {
            Self::AntiKnight | Self::AntiKing | Self::NonConsecutive => (0, 0),
            Self::Even | Self::Odd => (1, 256),
            Self::Cage(_) | Self::BareCage => (1, 16),
            Self::Arithmetic(..) => (1, 32),
            Self::Greater | Self::Consecutive | Self::Double | Self::Sum(_) => (2, 2),
            Self::House | Self::Thermo | Self::Arrow | Self::Sandwich(_) | Self::Skyscraper(_) => (2, 16),
        }
    }

    pub(crate) fn allows_cells(self, count: usize) -> bool {
        let (fewest, most) = self.cell_counts();
        (fewest..=most).contains(&count)
    }

    /// With the number that follows its cells, if it takes one.
    fn completed(self, ending: &str) -> Option<Self> {
        let number = |text: &str| text.trim().parse().ok();
        match self {
            Self::Cage(_) if ending.is_empty() => Some(Self::BareCage),
            Self::Cage(_) => number(ending).map(Self::Cage),
            Self::Sum(_) => number(ending).map(Self::Sum),
            Self::Sandwich(_) => number(ending).map(Self::Sandwich),
            Self::Skyscraper(_) => number(ending).map(Self::Skyscraper),
            Self::Arithmetic(..) => match ending.chars().last().and_then(Operation::of_sign) {
                Some(operation) => {
                    let digits = ending.strip_suffix(|_: char| true)?;
                    Some(Self::Arithmetic(operation, number(digits)?))
                }
                None => Some(Self::Arithmetic(Operation::Add, number(ending)?)),
            },
            _ => ending.is_empty().then_some(self),
        }
    }

    fn example(self) -> String {
        let rest = match self {
            _ if self.is_worded() => "",
            Self::Cage(_) | Self::Sum(_) => " r1c1 r1c2 10",
            Self::Arithmetic(..) => " r1c1 r1c2 6*",
            Self::Sandwich(_) => " r3c1 r3c2 ... 15",
            Self::Skyscraper(_) => " r3c9 r3c8 ... 4",
            _ => " r1c1 r1c2",
        };
        format!("{}{rest}", self.name())
    }
}

impl Rule {
    /// What it asks of its cells, with its number.
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// The cells that it speaks of; none where it holds everywhere.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// `words` follow the rule's name. The error says how to write the rule.
    pub(super) fn typed(kind: RuleKind, words: &[&str]) -> Result<Self, Phrase> {
        let is_ellipsis = |word: &&str| kind.is_outside() && word.chars().all(|c| matches!(c, '.' | '…'));
        let is_shortened = words.iter().any(is_ellipsis);
        let words: Vec<&str> = words.iter().copied().filter(|word| !is_ellipsis(word)).collect();
        let mut cells: Vec<Cell> = words.iter().map_while(|word| Cell::parse(word)).collect();
        let ending = words[cells.len()..].join(" ");
        let (name, (fewest, most)) = (kind.name(), kind.cell_counts());
        let advice = syntax::EXAMPLE.with("example", kind.example());
        let fault = |phrase: Phrase| phrase.with("name", name).with("advice", advice.clone());
        if let Some(twice) = (0..cells.len().min(most + 1)).find(|&at| cells[..at].contains(&cells[at])) {
            return Err(fault(syntax::CELL_TWICE.with("cell", cells[twice].to_string())));
        }
        let kind = kind.completed(&ending).ok_or_else(|| match ending.chars().take(20).collect::<String>() {
            text if text.is_empty() => fault(syntax::NO_NUMBER.into()),
            text => fault(syntax::STRAY_WORD.with("text", format!("{text:?}"))),
        })?;
        if !kind.allows_cells(cells.len()) {
            let wanted = if fewest == most {
                syntax::CELL_COUNT.with("wanted", most)
            } else {
                syntax::CELL_COUNT_RANGE.with("fewest", fewest).with("most", most)
            };
            return Err(fault(wanted.with("count", cells.len())));
        }
        if matches!(kind, RuleKind::Arithmetic(..)) && cells.len() > 1 && ending.parse::<u32>().is_ok() {
            return Err(fault(syntax::NO_SIGN.into()));
        }
        if kind.is_outside() {
            cells = straight(cells, is_shortened).ok_or_else(|| fault(syntax::NOT_A_LINE.into()))?;
        }
        Ok(Self { kind, cells })
    }

    /// A line that is given by its first two cells runs on to the edge of the grid.
    pub(super) fn run_on(&mut self, size: usize) {
        if let (true, &[first, second]) = (self.kind.is_outside(), &self.cells[..]) {
            self.cells = ray(first, second).take_while(|cell| cell.index(size).is_some()).collect();
        }
    }
}

/// The cells from `first` on, one step at a time toward `toward`.
fn ray(first: Cell, toward: Cell) -> impl Iterator<Item = Cell> {
    let (down, across) = (toward.row.cmp(&first.row) as isize, toward.column.cmp(&first.column) as isize);
    std::iter::successors(Some(first), move |cell| {
        Some(Cell::new(cell.row.checked_add_signed(down)?, cell.column.checked_add_signed(across)?))
    })
}

/// The cells, if they follow each other along a row or a column. Of a shortened list, two are enough.
fn straight(cells: Vec<Cell>, is_shortened: bool) -> Option<Vec<Cell>> {
    let (first, second) = (cells[0], cells[1]);
    let mut line = ray(first, second).take(if is_shortened { 16 } else { cells.len() });
    let is_straight = (first.row == second.row || first.column == second.column)
        && cells.iter().all(|&cell| line.any(|on| on == cell));
    is_straight.then(|| if is_shortened { ray(first, second).take(2).collect() } else { cells })
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use RuleKind::*;
        f.write_str(self.kind.name())?;
        self.cells.iter().try_for_each(|cell| write!(f, " {cell}"))?;
        match self.kind {
            Cage(number) | Sum(number) | Sandwich(number) | Skyscraper(number) => write!(f, " {number}"),
            Arithmetic(operation, result) => write!(f, " {result}{}", operation.sign()),
            _ => Ok(()),
        }
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", self.kind.name())?;
        map.serialize_entry("cells", &self.cells)?;
        match self.kind {
            RuleKind::Cage(sum) | RuleKind::Sum(sum) | RuleKind::Sandwich(sum) => map.serialize_entry("sum", &sum)?,
            RuleKind::Skyscraper(count) => map.serialize_entry("count", &count)?,
            RuleKind::Arithmetic(operation, result) => {
                map.serialize_entry("op", &operation.sign())?;
                map.serialize_entry("result", &result)?;
            }
            _ => {}
        }
        map.end()
    }
}
