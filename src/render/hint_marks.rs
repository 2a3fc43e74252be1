//! The marks for hints and nudges.

use super::overlay::Placed;
use super::palette::{HINTS, PENCIL, REASON};
use super::signs::{CENTRE, Drawing, Sign, Slot, part};
use crate::geometry::point;
use crate::options::Mode;
use crate::puzzle::{Cell, ValueSet, ones};
use crate::report::{Hint, Shown};
use std::collections::BTreeMap;

impl Placed<'_> {
    /// The hints that are marked, with their places from 0. Without a caption to number them, only the latest is.
    fn marked_hints(&self, captioned: bool) -> impl Iterator<Item = (usize, &Hint)> + Clone {
        let hints = self.puzzle.hints.as_deref().filter(|_| self.puzzle.presentation.mode != Mode::Hint(usize::MAX));
        // A nudge is about what comes after them.
        let hints = hints.filter(|_| self.puzzle.nudge.is_none()).unwrap_or_default();
        hints.iter().map(|hint| (hint.number - 1, hint)).skip(if captioned { 0 } else { hints.len().saturating_sub(1) })
    }

    fn numbers_hints(&self, captioned: bool) -> bool {
        captioned && matches!(self.puzzle.presentation.mode, Mode::Hint(2..))
    }

    /// What lies under the answers: washes, underlines and candidates. Those of many hints would only confuse.
    /// Returns the cells that got candidates.
    pub(super) fn draw_reasoning(&self, drawing: &mut Drawing, captioned: bool) -> Vec<Cell> {
        let is_numbered = self.numbers_hints(captioned);
        let is_few = !captioned || self.marked_hints(captioned).all(|hint| hint.0 < HINTS.len());
        let hints = self.marked_hints(captioned).filter(|_| is_few);
        let mut pencilled = BTreeMap::<Cell, (ValueSet, ValueSet)>::new();
        for (_, hint) in hints.clone() {
            for &(cell, candidates) in &hint.candidates {
                pencilled.entry(cell).or_insert((candidates, 0));
            }
            for removal in hint.steps.iter().flat_map(|step| &step.removed) {
                pencilled.entry(removal.cell).or_default().1 |= 1 << (removal.value - 1);
            }
        }
        pencilled.retain(|&cell, (_, removed)| match self.shown(cell) {
            Shown::Answer(_) => *removed != 0,
            shown => shown == Shown::Blank,
        });
        pencilled.keys().for_each(|&cell| self.veil(drawing, cell, 0.92));
        let nudged = self.puzzle.nudge.iter().flat_map(|nudge| &nudge.house);
        let mut washed: Vec<Cell> = hints.clone().flat_map(|hint| &hint.1.house).chain(nudged).copied().collect();
        washed.sort_unstable();
        washed.dedup();
        for cell in washed {
            drawing.add(Sign::House, self.quad(cell));
        }
        for (place, hint) in hints {
            for &cell in hint.reasons.iter().filter(|cell| !pencilled.contains_key(cell)) {
                // A cell may be a reason for several hints, so each has its own height.
                let (lift, colour) =
                    if is_numbered { (0.07 - 0.07 * place as f32, HINTS[place]) } else { (0.0, REASON) };
                drawing.add_in(Sign::Reason, part(self.quad(cell), point(0.0, lift), 1.0), colour);
            }
        }
        for (&cell, &(candidates, removed)) in &pencilled {
            self.draw_candidates(drawing, cell, candidates, removed);
        }
        pencilled.into_keys().collect()
    }

    /// Each in its usual place. A cell that a hint fills keeps only those that are crossed out, along its foot.
    fn draw_candidates(&self, drawing: &mut Drawing, cell: Cell, candidates: ValueSet, removed: ValueSet) {
        let across = (self.puzzle.size as f32).sqrt().ceil() as usize;
        let is_filled = self.shown(cell) != Shown::Blank;
        let shown = if is_filled { removed } else { candidates | removed };
        let pencil = if self.print.is_dark() { self.print.answer } else { PENCIL };
        for (at, bit) in ones(shown).enumerate() {
            let (columns, rows) = (across as f32, self.puzzle.size.div_ceil(across) as f32);
            let (centre, side) = if is_filled {
                let (count, side) = (shown.count_ones() as f32, (0.8 / shown.count_ones() as f32).min(0.26));
                (point((at as f32 + 0.5) / count * 0.8 - 0.4, 0.4 - side / 2.0), side)
            } else {
                let place = point(((bit % across) as f32 + 0.5) / columns, ((bit / across) as f32 + 0.5) / rows);
                ((place - point(0.5, 0.5)) * 0.88, (0.92 / columns).min(0.36))
            };
            let space = part(self.room(cell), centre, side);
            let slot = if removed >> bit & 1 == 0 {
                drawing.add_in(Sign::Candidate, space, pencil)
            } else {
                drawing.add(Sign::CrossedOut, space)
            };
            slot.into_iter().for_each(|slot| {
                self.symbol(&mut drawing.marks, space, bit as u8 + 1, Slot { colour: pencil, ..slot })
            });
        }
    }

    /// A frame round each hinted cell, with its number where there are several.
    pub(super) fn draw_targets(&self, drawing: &mut Drawing, captioned: bool) {
        let is_numbered = self.numbers_hints(captioned);
        for (place, hint) in self.marked_hints(captioned) {
            let colour = HINTS[if is_numbered { place % HINTS.len() } else { 0 }];
            drawing.add_in(Sign::Target, self.frame(hint.cell), colour);
            if is_numbered {
                let space = part(self.quad(hint.cell), point(0.35, -0.35), 0.4);
                drawing.marks.badge(space, &(place + 1).to_string(), CENTRE, 0.46, colour);
            }
        }
    }
}
