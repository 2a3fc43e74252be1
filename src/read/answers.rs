//! Adds the written answers to a verdict, as they look. The solution never turns a digit into a tick.

use super::beliefs::Belief;
use super::{Status, Verdict};
use crate::statistics::largest;

struct Legibility {
    /// A mark that is an answer with more than this probability is never called empty...
    possible: f32,
    /// ...with this one, it is read...
    likely: f32,
    /// ...and with this one, it may be called wrong.
    certain: f32,
    /// A value that is less sure than this is not reported...
    guessable: f32,
    /// ...and less sure than this, it is doubtful.
    legible: f32,
    /// Most answers are right, so one is called wrong only if the right value has less probability than this.
    surely_not: f32,
    /// Where there are several solutions, any value may be the right one, so the one that is read must be this sure.
    beyond_mistaking: f32,
}

const LEGIBILITY: Legibility = Legibility {
    possible: 0.12,
    likely: 0.5,
    certain: 0.9,
    guessable: 0.4,
    legible: 0.6,
    surely_not: 0.003,
    beyond_mistaking: 0.97,
};

/// As they are often written, these look the same in a mirror.
const OWN_MIRROR_IMAGES: &str = "018AHIMOilmo";

pub fn with_handwriting(mut verdict: Verdict, beliefs: &[Belief]) -> Verdict {
    for (cell, belief) in beliefs.iter().enumerate() {
        if verdict.givens.0[cell] != 0 || belief.hidden || belief.handwritten < LEGIBILITY.possible {
            continue;
        }
        let (index, probability) = largest(&belief.values);
        let is_read = belief.handwritten > LEGIBILITY.likely && probability >= LEGIBILITY.guessable;
        if is_read {
            verdict.written.0[cell] = index as u8 + 1;
            let has_a_front = !verdict.alphabet[index].chars().all(|c| OWN_MIRROR_IMAGES.contains(c));
            verdict.mirrored.extend((belief.mirrored && has_a_front).then_some(cell));
        }
        let Some(solution) = &verdict.solution else { continue };
        let (right, is_unsure) = (usize::from(solution[cell]) - 1, belief.handwritten < LEGIBILITY.certain);
        // Doubt only keeps an unsure reading from being an accusation.
        let may_be_unfair = match verdict.status {
            Status::Solved => index != right && (is_unsure || belief.values[right] > LEGIBILITY.surely_not),
            _ => is_unsure || probability < LEGIBILITY.beyond_mistaking,
        };
        if !is_read || probability < LEGIBILITY.legible || may_be_unfair {
            verdict.doubtful.push(cell);
        }
    }
    verdict.doubtful.sort_unstable();
    verdict.doubtful.dedup();
    verdict
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Board, Givens, Notation, Ruleset};
    use crate::solver::Outcome;

    /// What is read in a cell whose right value is 1, and whether that is doubtful.
    fn read(handwritten: f32, values: [f32; 4]) -> (u8, bool) {
        let solution = Outcome::One(vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]);
        let ruleset = Ruleset::plain(Board::boxed((2, 2), false));
        let verdict = Verdict::of(ruleset, Notation::Numbers.alphabet(4), Givens(vec![0; 16]), solution);
        let verdict =
            with_handwriting(verdict, &[Belief { handwritten, values: values.to_vec(), ..Belief::default() }]);
        (verdict.written.0[0], verdict.doubtful == [0])
    }

    #[test]
    fn ink_that_may_be_an_answer_is_doubtful_and_not_empty() {
        assert_eq!(
            [0.01, 0.3, 0.8].map(|answer| read(answer, [1.0, 0.0, 0.0, 0.0])),
            [(0, false), (0, true), (1, false)]
        );
    }

    #[test]
    fn a_symbol_that_is_its_own_mirror_image_is_never_called_mirrored() {
        let ruleset = Ruleset::plain(Board::boxed((2, 2), false));
        let verdict = Verdict::of(ruleset, Notation::Numbers.alphabet(4), Givens(vec![0; 16]), Outcome::None);
        let mirrored =
            |values: [f32; 4]| Belief { handwritten: 1.0, mirrored: true, values: values.into(), ..Belief::default() };
        let one_and_three = [mirrored([1.0, 0.0, 0.0, 0.0]), mirrored([0.0, 0.0, 1.0, 0.0])];
        assert_eq!(with_handwriting(verdict, &one_and_three).mirrored, [1]);
    }

    #[test]
    fn the_solution_makes_a_reading_doubtful_but_never_right() {
        assert_eq!(read(1.0, [0.3, 0.7, 0.0, 0.0]), (2, true));
        assert_eq!(read(1.0, [0.0, 0.7, 0.3, 0.0]), (2, false));
        assert_eq!(read(1.0, [0.5, 0.3, 0.2, 0.0]), (1, true));
        assert_eq!(read(1.0, [0.35, 0.3, 0.2, 0.15]), (0, true));
    }
}
