//! Climbs the ladder of attempts, searching ahead on threads that would be idle.

use super::finder::{Finder, Findings, LADDER, RUNGS_FOR_BOLD_LINES};
use crate::geometry::Quad;
use crate::workers::Workers;
use std::collections::VecDeque;

pub struct Ladder<'a> {
    finder: &'a Finder,
    workers: &'a Workers,
    /// The findings of the next rungs, which hold as long as no other grid is `settled`.
    ahead: VecDeque<Findings>,
    settled: Vec<Quad>,
}

impl<'a> Ladder<'a> {
    pub fn new(finder: &'a Finder, workers: &'a Workers) -> Self {
        Self { finder, workers, ahead: VecDeque::new(), settled: Vec::new() }
    }

    /// To be called for each rung in turn. The findings do not depend on the number of threads.
    pub fn search(&mut self, rung: usize, settled: Vec<Quad>) -> Findings {
        if self.ahead.is_empty() || settled != self.settled {
            // Most photos need no second rung, and one that gets past the bold lines mostly needs them all.
            let count = match self.workers.count() {
                threads if rung == 0 || threads == 1 => 1,
                threads if rung < RUNGS_FOR_BOLD_LINES => threads.min(LADDER.len() - rung),
                _ => LADDER.len() - rung,
            };
            self.ahead =
                self.workers.map(count, || (), |(), at| self.finder.search(LADDER[rung + at], &settled)).into();
            self.settled = settled;
        }
        self.ahead.pop_front().unwrap_or_default()
    }
}
