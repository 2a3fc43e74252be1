//! Puts the tutor's deductions into words for a ten-year-old.

mod chains;
mod nudges;
mod patterns;
mod rules;

use super::hint::{Removal, Step};
use super::messages::{Message, hints};
use super::names::Names;
use crate::options::Language;
use crate::puzzle::{ValueSet, ones};
use crate::tutor::{Deduction, Detail, Placement, Tutor};
use std::fmt::Display;

/// In one step, counted in English.
const MOST_WORDS: usize = 60;
/// In one sentence that crosses out, on one grid and on several, where a cell's name is longer.
const MOST_CELLS: [usize; 2] = [8, 5];

#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    pub names: Names<'a>,
    pub tutor: &'a Tutor<'a>,
}

struct Sentence {
    text: String,
    removed: Vec<(usize, ValueSet)>,
}

/// A deduction, or a link of one. It is one step unless it is too long for that.
struct Passage {
    cells: Vec<usize>,
    sentences: Vec<Sentence>,
}

impl Explainer<'_> {
    pub fn steps(&self, placement: &Placement) -> Vec<Step> {
        let (names, mut steps) = (&self.names, Vec::<Step>::new());
        let in_english = Self { names: Names { language: Language::English, ..*names }, ..*self };
        for deduction in placement.deductions() {
            let technique = deduction.technique.name();
            let passages = self.passages(deduction, placement);
            // Steps break at the same places in every language.
            let english = (names.language != Language::English).then(|| in_english.passages(deduction, placement));
            for (passage, english) in passages.iter().zip(english.as_ref().unwrap_or(&passages)) {
                let mut words = MOST_WORDS;
                for (sentence, english) in passage.sentences.iter().zip(&english.sentences) {
                    let (count, text) = (english.text.split(' ').count(), sentence.text.clone());
                    let each = |&(cell, values): &(usize, ValueSet)| {
                        ones(values)
                            .filter_map(move |bit| Some(Removal { cell: names.local(cell)?, value: bit as u8 + 1 }))
                    };
                    let removed = sentence.removed.iter().flat_map(each);
                    match steps.last_mut().filter(|_| words + count <= MOST_WORDS) {
                        Some(step) => {
                            step.text = names.language.sentences([std::mem::take(&mut step.text), text]);
                            step.removed.extend(removed);
                            words += count;
                        }
                        None => {
                            let (name, cells) =
                                (names.language.technique(technique), names.locals(passage.cells.clone()));
                            steps.push(Step { technique, name, text, cells, removed: removed.collect() });
                            words = count;
                        }
                    }
                }
            }
        }
        steps
    }

    fn passages(&self, deduction: &Deduction, placement: &Placement) -> Vec<Passage> {
        let sentences = match &deduction.detail {
            Detail::Alternating(links) => return self.alternating_chain(deduction, links),
            Detail::Forcing { assumed, links, dead_end } => {
                return self.forcing_chain(deduction, *assumed, links, *dead_end);
            }
            Detail::Rule { constraint, insight, .. } => {
                self.by_rule(deduction, *constraint, insight, &placement.filled)
            }
            _ if deduction.places.is_some() => vec![self.single(placement)],
            _ => self.pattern(deduction),
        };
        vec![Passage { cells: deduction.cells.clone(), sentences }]
    }

    fn say(&self, message: Message, values: &[(&str, &dyn Display)]) -> Sentence {
        Sentence { text: self.names.language.say(message, values), removed: Vec::new() }
    }

    /// A sentence for each few cells that lose the same values: `first`, and then `further` ones.
    fn about_losses(&self, losses: &[(usize, ValueSet)], [first, further]: [Message; 2]) -> Vec<Sentence> {
        let mut losses = losses.to_vec();
        losses.sort_by_key(|&(cell, values)| (values, cell));
        let most_cells = MOST_CELLS[usize::from(self.names.board.grids.len() > 1)];
        let groups = losses.chunk_by(|a, b| a.1 == b.1).flat_map(|group| group.chunks(most_cells));
        let sentence = |(at, group): (usize, &[(usize, ValueSet)])| {
            let cells = self.names.cells(&group.iter().map(|loss| loss.0).collect::<Vec<_>>());
            let message = if at == 0 { first } else { further };
            Sentence {
                removed: group.to_vec(),
                ..self.say(message, &[("values", &self.names.all(group[0].1)), ("cells", &cells)])
            }
        };
        groups.enumerate().map(sentence).collect()
    }

    /// The `reasons`, and then what the deduction crosses out, beginning with `first`.
    fn crossing_out(&self, mut reasons: Vec<Sentence>, first: Message, deduction: &Deduction) -> Vec<Sentence> {
        reasons.extend(self.about_losses(&deduction.removes, [first, hints::ALSO_CROSS_OUT]));
        reasons
    }
}

#[cfg(test)]
mod tests;
