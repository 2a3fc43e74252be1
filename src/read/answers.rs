//! Adds the written answers to a verdict, as they look. The solution never turns a digit into a tick.

use super::beliefs::Belief;
use super::verdict::{Status, Verdict};
use crate::model::{Facts, Question};
use crate::statistics::{largest, log_odds, logit, median_of};

struct Legibility {
    /// A mark that is an answer, or covers one, with more than this probability is never called empty.
    possible: f32,
    /// A value that is less sure than this is not reported, since a guess could make a wrong answer look right.
    legible: f32,
    /// An answer is ringed, or said to be back to front, only if that is this likely.
    claim: f32,
}

const LEGIBILITY: Legibility = Legibility { possible: 0.12, legible: 0.6, claim: 0.9 };

/// As they are often written, these look the same in a mirror.
const OWN_MIRROR_IMAGES: &str = "018AHIMOilmo";

/// What the trust model is told of the answer in a cell, beside the page's other answers.
pub fn facts_of_answer(verdict: &Verdict, beliefs: &[Belief], cell: usize) -> Facts {
    let is_answer = |&other: &usize| verdict.givens.0[other] == 0 && beliefs[other].handwritten > 0.5;
    let others: Vec<usize> = (0..beliefs.len()).filter(is_answer).filter(|&other| other != cell).collect();
    let (own, look) = (&beliefs[cell], beliefs[cell].look);
    let usual = |of: fn(&Belief) -> f32| {
        if others.is_empty() { of(own) } else { median_of(others.iter().map(|&other| of(&beliefs[other]))) }
    };
    let mean =
        |of: &dyn Fn(usize) -> f32| others.iter().map(|&other| of(other)).sum::<f32>() / (others.len() + 1) as f32;
    let solution = verdict.solution.as_ref().filter(|_| verdict.status == Status::Solved);
    let value_doubt = |cell: usize| 1.0 - largest(&beliefs[cell].values).1;
    // Where there are several solutions, any other value may be the right one.
    let right =
        |cell: usize| solution.map_or(value_doubt(cell), |values| beliefs[cell].values[usize::from(values[cell]) - 1]);
    let lead_in_mirror =
        |cell: usize| beliefs[cell].look.upright_in_mirror.map_or(0.0, |up| up - beliefs[cell].look.upright);
    vec![
        ("answer", logit(own.handwritten)),
        ("glyph", logit(look.glyph)),
        ("known", logit(look.known)),
        ("value_doubt", log_odds(value_doubt(cell))),
        ("right_value", log_odds(right(cell))),
        ("strength", look.strength),
        ("fainter", ((look.strength + 0.05) / (usual(|belief| belief.look.strength) + 0.05)).ln()),
        ("smaller", ((look.height + 0.05) / (usual(|belief| belief.look.height) + 0.05)).ln()),
        ("height", look.height),
        ("answers", (others.len() as f32).ln_1p()),
        ("others_doubt", log_odds(mean(&value_doubt))),
        // A picture that harms the print harms pencil more.
        ("print_doubt", log_odds(beliefs.iter().map(|belief| 1.0 - belief.likeliest().1).sum())),
        ("damaged_print", beliefs.iter().filter(|belief| belief.distrusted.is_some()).count() as f32),
        ("others_wrong", if solution.is_some() { mean(&|other| 1.0 - right(other)) } else { 0.0 }),
        ("upright", look.upright),
        ("upright_in_mirror", look.upright_in_mirror.unwrap_or(-10.0)),
        // In a mirror, each of these is much like the other.
        ("two_or_five", matches!(verdict.alphabet[largest(&own.values).0].as_str(), "2" | "5").into()),
        ("others_mirrored", mean(&|other| f32::from(lead_in_mirror(other) > 5.0))),
    ]
}

pub fn with_handwriting(mut verdict: Verdict, beliefs: &[Belief]) -> Verdict {
    for (cell, belief) in beliefs.iter().enumerate() {
        if verdict.givens.0[cell] != 0 || belief.hidden || belief.handwritten + belief.covered < LEGIBILITY.possible {
            continue;
        }
        let (index, probability) = largest(&belief.values);
        let is_read = belief.handwritten > 0.5 && probability >= LEGIBILITY.legible;
        verdict.written.0[cell] = if is_read { index as u8 + 1 } else { 0 };
        let Some(solution) = &verdict.solution else { continue };
        let is_likely =
            |question: Question| question.probability(&facts_of_answer(&verdict, beliefs, cell)) >= LEGIBILITY.claim;
        let is_right = verdict.status == Status::Solved && solution[cell] == index as u8 + 1;
        // Doubt only keeps an unsure reading from being an accusation.
        let is_fair = is_right
            || belief.is_answer_confirmed
            || (belief.handwritten >= LEGIBILITY.claim && is_likely(Question::Mistake));
        let has_a_front = !verdict.alphabet[index].chars().all(|c| OWN_MIRROR_IMAGES.contains(c));
        if !is_read || !is_fair {
            verdict.doubtful.push(cell);
        } else if has_a_front && belief.look.upright_in_mirror.is_some() && is_likely(Question::Mirrored) {
            verdict.mirrored.push(cell);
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
    use crate::read::beliefs::Look;
    use crate::solver::Outcome;

    const PLAIN: Look =
        Look { strength: 0.8, height: 0.5, glyph: 1.0, known: 1.0, upright: 6.0, upright_in_mirror: None };

    /// On a page whose first cell should be 1, and whose second 2.
    fn marked(beliefs: &[Belief]) -> Verdict {
        let solution = Outcome::One(vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]);
        let ruleset = Ruleset::plain(Board::boxed((2, 2), false));
        with_handwriting(Verdict::of(ruleset, Notation::Numbers.alphabet(4), Givens(vec![0; 16]), solution), beliefs)
    }

    /// What is read in the first cell, and whether that is doubtful.
    fn read(handwritten: f32, values: [f32; 4]) -> (u8, bool) {
        let verdict = marked(&[Belief { handwritten, values: values.to_vec(), look: PLAIN, ..Belief::default() }]);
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
        let look = Look { upright: -8.0, upright_in_mirror: Some(8.0), ..PLAIN };
        let mirrored = |values: [f32; 4]| Belief { handwritten: 1.0, look, values: values.into(), ..Belief::default() };
        assert_eq!(marked(&[mirrored([1.0, 0.0, 0.0, 0.0]), mirrored([0.0, 1.0, 0.0, 0.0])]).mirrored, [1]);
    }

    #[test]
    fn the_solution_makes_a_reading_doubtful_but_never_right() {
        assert_eq!(read(1.0, [0.3, 0.7, 0.0, 0.0]), (2, true));
        assert_eq!(read(1.0, [0.0, 0.99, 0.01, 0.0]), (2, false));
        assert_eq!(read(1.0, [0.5, 0.3, 0.2, 0.0]), (0, true));
    }
}
