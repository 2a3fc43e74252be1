//! One extra rule, in the form that is typed and in JSON.

use super::Cell;
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt;

/// An extra rule, such as a killer's cage. It prints as it is typed: `cage r1c1 r1c2 15`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub(crate) kind: RuleKind,
    pub(crate) cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    /// No value twice.
    House,
    /// No value twice, and this sum.
    Cage(u32),
    /// A KenKen cage, whose values may repeat. A difference or a quotient starts from the largest.
    Arithmetic(Operation, u32),
    Even,
    Odd,
    /// The first cell is the larger.
    Greater,
    Consecutive,
    /// One is twice the other.
    Double,
    /// Of two cells.
    Sum(u32),
    /// Rising from the first cell.
    Thermo,
    /// The first cell is the sum of the rest.
    Arrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operation {
    pub fn printed_sign(self) -> char {
        ['+', '-', '×', '÷'][self as usize]
    }

    pub fn sign(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    pub fn of_sign(sign: char) -> Option<Self> {
        match sign {
            '+' => Some(Self::Add),
            '-' | '−' | '–' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' => Some(Self::Multiply),
            '/' | '÷' | ':' => Some(Self::Divide),
            _ => None,
        }
    }
}

impl RuleKind {
    /// One of each, with 0 for its number.
    const ALL: [Self; 11] = [
        Self::House,
        Self::Cage(0),
        Self::Arithmetic(Operation::Add, 0),
        Self::Even,
        Self::Odd,
        Self::Greater,
        Self::Consecutive,
        Self::Double,
        Self::Sum(0),
        Self::Thermo,
        Self::Arrow,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::Cage(_) => "cage",
            Self::Arithmetic(..) => "arithmetic",
            Self::Even => "even",
            Self::Odd => "odd",
            Self::Greater => "greater",
            Self::Consecutive => "consecutive",
            Self::Double => "double",
            Self::Sum(_) => "sum",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn is_cage(self) -> bool {
        matches!(self, Self::Cage(_) | Self::Arithmetic(..))
    }

    pub fn is_parity(self) -> bool {
        matches!(self, Self::Even | Self::Odd)
    }

    /// The fewest and the most cells that it can have.
    fn cell_counts(self) -> (usize, usize) {
        match self {
            Self::Even | Self::Odd => (1, 256),
            Self::Cage(_) => (1, 16),
            Self::Arithmetic(..) => (1, 32),
            Self::Greater | Self::Consecutive | Self::Double | Self::Sum(_) => (2, 2),
            Self::House | Self::Thermo | Self::Arrow => (2, 16),
        }
    }

    /// With the number that follows its cells, if it takes one.
    fn completed(self, ending: &str) -> Option<Self> {
        let number = |text: &str| text.trim().parse().ok();
        match self {
            Self::Cage(_) => number(ending).map(Self::Cage),
            Self::Sum(_) => number(ending).map(Self::Sum),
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
}

impl Rule {
    /// The cells that it speaks of.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// `ending` is what was typed after the cells. The error says how to write the rule.
    pub(super) fn typed(kind: RuleKind, cells: Vec<Cell>, ending: &str) -> Result<Self, String> {
        let (name, (fewest, most)) = (kind.name(), kind.cell_counts());
        if let Some(twice) = (0..cells.len().min(most + 1)).find(|&at| cells[..at].contains(&cells[at])) {
            return Err(format!("this {name} rule names {} twice", cells[twice]));
        }
        let example = match kind {
            RuleKind::Cage(_) | RuleKind::Sum(_) => " 10",
            RuleKind::Arithmetic(..) => " 6*",
            _ => "",
        };
        let form = format!("write it as in `{name} r1c1 r1c2{example}`");
        let kind = kind.completed(ending).ok_or_else(|| match ending {
            "" => format!("this {name} rule lacks its number: {form}"),
            _ => {
                format!("{:?} does not belong in this {name} rule: {form}", ending.chars().take(20).collect::<String>())
            }
        })?;
        if !(fewest..=most).contains(&cells.len()) {
            let counts = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
            return Err(format!("the {name} rule takes {counts} cells, not {}: {form}", cells.len()));
        }
        if matches!(kind, RuleKind::Arithmetic(..)) && cells.len() > 1 && ending.parse::<u32>().is_ok() {
            return Err(format!("this {name} rule lacks its sign, one of + - * /: {form}"));
        }
        Ok(Self { kind, cells })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.name())?;
        self.cells.iter().try_for_each(|cell| write!(f, " {cell}"))?;
        match self.kind {
            RuleKind::Cage(sum) | RuleKind::Sum(sum) => write!(f, " {sum}"),
            RuleKind::Arithmetic(operation, result) => write!(f, " {result}{}", operation.sign()),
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
            RuleKind::Cage(sum) | RuleKind::Sum(sum) => map.serialize_entry("sum", &sum)?,
            RuleKind::Arithmetic(operation, result) => {
                map.serialize_entry("op", &operation.sign())?;
                map.serialize_entry("result", &result)?;
            }
            _ => {}
        }
        map.end()
    }
}
