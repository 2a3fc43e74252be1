//! The ways of reasoning, in order of ease.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    LastEmptyCell,
    HiddenSingleInBox,
    HiddenSingleInLine,
    NakedSingle,
    LockedCandidates,
    /// Of two, three or four cells; at each size the naked kind is the easier.
    Subset {
        size: usize,
        hidden: bool,
    },
    Fish {
        size: usize,
    },
    XyWing,
    /// No reason was found, and none is invented.
    Reveal,
}

/// A grade, from the hardest technique that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// Last empty cells and hidden singles.
    Easy,
    /// Naked singles or locked candidates.
    Medium,
    /// Pairs, triples or quads.
    Hard,
    /// Fish or XY-wings.
    Expert,
    /// More than the hints can explain.
    Extreme,
}

impl Technique {
    pub fn name(self) -> &'static str {
        match self {
            Self::LastEmptyCell => "last empty cell",
            Self::HiddenSingleInBox | Self::HiddenSingleInLine => "hidden single",
            Self::NakedSingle => "naked single",
            Self::LockedCandidates => "locked candidates",
            Self::Subset { size, hidden: false } => ["naked pair", "naked triple", "naked quad"][size - 2],
            Self::Subset { size, hidden: true } => ["hidden pair", "hidden triple", "hidden quad"][size - 2],
            Self::Fish { size } => ["x-wing", "swordfish", "jellyfish"][size - 2],
            Self::XyWing => "xy-wing",
            Self::Reveal => "reveal",
        }
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::LastEmptyCell | Self::HiddenSingleInBox | Self::HiddenSingleInLine => Difficulty::Easy,
            Self::NakedSingle | Self::LockedCandidates => Difficulty::Medium,
            Self::Subset { .. } => Difficulty::Hard,
            Self::Fish { .. } | Self::XyWing => Difficulty::Expert,
            Self::Reveal => Difficulty::Extreme,
        }
    }
}
