//! All that a solution must obey.

use super::{Board, Rule, RuleKind, RuleList};
use std::sync::Arc;

/// A board and the extra rules on it.
#[derive(Clone, Debug)]
pub struct Ruleset {
    /// Its houses and peers include those that the rules make.
    pub board: Arc<Board>,
    pub rules: Vec<Rule>,
    /// Neighbours without a mark have none of the marked relations.
    pub all_marked: bool,
}

impl Ruleset {
    #[cfg(test)]
    pub fn plain(board: Arc<Board>) -> Self {
        Self { board, rules: Vec::new(), all_marked: false }
    }

    /// Every cell of the rules must be on the board.
    pub fn new(board: &Arc<Board>, list: RuleList) -> Self {
        let mut ruleset = Self { board: board.clone(), rules: list.rules, all_marked: list.all_marked };
        let distinct = ruleset.rules.iter().filter(|rule| matches!(rule.kind, RuleKind::House | RuleKind::Cage(_)));
        let groups: Vec<Vec<usize>> = distinct.map(|rule| ruleset.cells_of(rule)).collect();
        if !groups.is_empty() {
            ruleset.board = Arc::new(board.with_groups(groups));
        }
        ruleset
    }

    /// As the board numbers them, in the rule's order.
    pub fn cells_of(&self, rule: &Rule) -> Vec<usize> {
        rule.cells.iter().filter_map(|&position| self.board.cell_at(position)).collect()
    }
}

impl RuleKind {
    /// Each relation that a bar, a dot, an X or a V marks anywhere. X and V count as one kind.
    pub fn marked_by(rules: &[Rule]) -> Vec<Self> {
        let mut kinds = Vec::new();
        for rule in rules {
            let marked = match rule.kind {
                Self::Sum(5 | 10) => &[Self::Sum(5), Self::Sum(10)][..],
                Self::Consecutive | Self::Double | Self::Sum(_) => std::slice::from_ref(&rule.kind),
                _ => &[],
            };
            if marked.iter().any(|kind| !kinds.contains(kind)) {
                kinds.extend(marked);
            }
        }
        kinds
    }
}
