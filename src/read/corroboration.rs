//! What the written answers say of a solution. Most are right, so they speak for the reading of the print that they agree
//! with. Nothing here changes how an answer is read.

use super::beliefs::Belief;

/// The share of answers that are taken to be right.
const ACCURACY: f32 = 0.8;
/// One slip leads a child to others, which agree with each other. So answers count for at most this many nats...
const MOST_FOR: f32 = 9.0;
/// ...and against the print, for this many.
const MOST_AGAINST: f32 = 3.0;
/// Two solutions of one grid differ in at least four cells. One is spared, since the cells that are in doubt are seldom filled.
const DIFFERING_CELLS: i32 = 3;

/// The answers in the cells where a reading has no given, and its solution.
pub struct Corroboration<'a> {
    pub beliefs: &'a [Belief],
    pub givens: &'a [u8],
    pub solution: &'a [u8],
}

impl Corroboration<'_> {
    fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.givens.len()).filter(|&cell| self.givens[cell] == 0)
    }

    /// How much better the cell's look fits `value` than it does the solution's.
    fn ratio(&self, cell: usize, value: u8) -> f32 {
        let Belief { values, handwritten, hidden, .. } = &self.beliefs[cell];
        let is_answer = if *hidden { 0.0 } else { handwritten * values.iter().sum::<f32>().min(1.0) };
        let fit = |value: u8| {
            let if_answer = ACCURACY * values[usize::from(value) - 1] * values.len() as f32 + 1.0 - ACCURACY;
            1.0 - is_answer + is_answer * if_answer
        };
        fit(value) / fit(self.solution[cell])
    }

    /// The factor on the odds of a rival with this solution.
    pub fn of(&self, rival: &[u8]) -> f32 {
        let nats: f32 = self.open_cells().map(|cell| self.ratio(cell, rival[cell]).ln()).sum();
        nats.clamp(-MOST_FOR, MOST_AGAINST).exp()
    }

    /// The same for a rival whose solution is not known.
    pub fn of_any_other(&self) -> f32 {
        let others = |cell: usize| {
            let values = (1..=self.beliefs[cell].values.len() as u8).filter(move |&value| value != self.solution[cell]);
            values.map(move |value| self.ratio(cell, value))
        };
        let ratios: Vec<f32> = self.open_cells().flat_map(others).collect();
        let mean = if ratios.is_empty() { 1.0 } else { ratios.iter().sum::<f32>() / ratios.len() as f32 };
        mean.powi(DIFFERING_CELLS).clamp((-MOST_FOR).exp(), 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLUTION: [u8; 4] = [1, 2, 3, 4];

    /// For a rival that swaps the last two values, and for any other.
    fn factors(written: [u8; 4]) -> [f32; 2] {
        let believe = |written: u8| Belief {
            handwritten: f32::from(written != 0),
            values: (1..=4).map(|value| if written == 0 { 0.25 } else { f32::from(value == written) }).collect(),
            ..Belief::default()
        };
        let answers = Corroboration { beliefs: &written.map(believe), givens: &[1, 0, 0, 0], solution: &SOLUTION };
        [answers.of(&[1, 2, 4, 3]), answers.of_any_other()]
    }

    #[test]
    fn a_blank_page_says_nothing() {
        assert_eq!(factors([0; 4]), [1.0, 1.0]);
    }

    #[test]
    fn only_the_cells_that_differ_tell_two_solutions_apart() {
        assert_eq!(factors([0, 2, 0, 0])[0], 1.0);
        assert!(factors([0, 2, 3, 4]).iter().all(|&factor| factor < 0.01));
    }

    #[test]
    fn answers_that_follow_the_rival_speak_for_it() {
        assert_eq!(factors([0, 2, 4, 3]), [MOST_AGAINST.exp(), 1.0]);
    }
}
