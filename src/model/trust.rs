//! The fitted model that turns named facts of a reading into probabilities. models/README.md states its form.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Numbers that bear on a question, by name.
pub type Facts = Vec<(&'static str, f32)>;

/// What the model can be asked. Each gives the probability that...
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// ...a lattice is a whole grid, from its outline alone.
    Outline,
    /// ...the lattice lies on a puzzle, if only on part of it.
    Puzzle,
    /// ...it is the whole grid of a puzzle or of an answer key...
    Lattice,
    /// ...and the same, where it is read with clues.
    LatticeOfClues,
    /// ...such a grid is an answer key.
    Key,
    /// ...it holds digits, and lies the way that it was read.
    Digits,
    /// ...it has clues beside its digits, and lies that way.
    Clues,
    /// ...it holds pictures, colours or letters.
    Symbols,
    /// ...all that being so, its solution is the one that was found.
    Solved,
    /// ...it has several solutions.
    Several,
    /// ...it has none.
    Impossible,
    /// ...an answer that reads as a wrong value is a wrong answer.
    Mistake,
    /// ...an answer is written back to front.
    Mirrored,
}

/// Log odds: the bias, plus a broken line for each fact that counts.
#[derive(Deserialize)]
struct Curves {
    bias: f32,
    /// The (value, log odds) at which each line bends, in rising order. It is level beyond the first and the last.
    facts: BTreeMap<String, Vec<(f32, f32)>>,
}

static MODEL: LazyLock<BTreeMap<Question, Curves>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../models/trust.json")).expect("a test parses the embedded model")
});

fn along(line: &[(f32, f32)], value: f32) -> f32 {
    match line.partition_point(|bend| bend.0 < value) {
        0 => line[0].1,
        next if next == line.len() => line[next - 1].1,
        next => {
            let (from, to) = (line[next - 1], line[next]);
            from.1 + (to.1 - from.1) * (value - from.0) / (to.0 - from.0)
        }
    }
}

impl Question {
    /// A fact that is not among `facts` counts as 0.
    pub fn probability(self, facts: &Facts) -> f32 {
        let Curves { bias, facts: lines } = &MODEL[&self];
        let value = |name: &str| facts.iter().find(|fact| fact.0 == name).map_or(0.0, |fact| fact.1);
        let log_odds = bias + lines.iter().map(|(name, line)| along(line, value(name))).sum::<f32>();
        1.0 / (1.0 + (-log_odds).exp())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_straight_between_its_bends_and_level_beyond_them() {
        let line = [(0.0, 1.0), (2.0, 3.0), (4.0, 0.0)];
        assert_eq!([-9.0, 1.0, 2.0, 3.0, 9.0].map(|value| along(&line, value)), [1.0, 2.0, 3.0, 1.5, 0.0]);
    }

    #[test]
    fn the_embedded_model_answers_every_question() {
        assert_eq!(MODEL.len(), Question::Mirrored as usize + 1);
        let mut lines = MODEL.values().flat_map(|curves| curves.facts.values());
        assert!(lines.all(|line| line.len() > 1 && line.is_sorted_by(|a, b| a.0 < b.0)));
    }
}
