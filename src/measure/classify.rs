//! Classifies the cells of an upright grid, spending the classifier's time where it counts.

use super::retake::Retakes;
use super::slice::is_bare;
use crate::error::Error;
use crate::model::{Classifier, Crop, Kinds, Prediction};
use crate::statistics::{largest, sort_falling};
use crate::workers::Workers;
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

/// Where the classifier's time is saved, and where more of it is spent.
pub struct Effort {
    /// Bare cells are half of a fresh puzzle. If the classifier finds this many of them empty, the others take its word.
    pub witnesses: usize,
    /// How sure it must be of each of those.
    pub surely_empty: f32,
    /// A mark that is handwriting with more than this probability is read again...
    pub possible_hand: f32,
    /// ...unless it is handwriting with this one...
    pub plain_hand: f32,
    /// ...and its symbol is this sure.
    pub plain_symbol: f32,
    /// Handwriting with lower log odds of being upright is also read in a mirror.
    pub plainly_upright: f32,
    /// Once more than this share of the marks tried are no glyphs, no more are tried.
    pub foreign_share: f32,
}

/// The classifier, with the threads and the effort that it may use.
pub struct Reader<'a> {
    classifier: &'a Classifier,
    pub workers: &'a Workers,
    pub(super) effort: &'a Effort,
    /// Finding the way up, and looking again for clues or symbols, come back to the same crops.
    known: Mutex<HashMap<Crop, Prediction>>,
}

impl<'a> Reader<'a> {
    pub fn new(classifier: &'a Classifier, workers: &'a Workers, effort: &'a Effort) -> Self {
        Self { classifier, workers, effort, known: Mutex::default() }
    }

    pub(super) fn classify<'c>(&self, crops: impl Iterator<Item = &'c Crop>) -> Result<Vec<Prediction>, Error> {
        let crops: Vec<&Crop> = crops.collect();
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let new: Vec<&Crop> = crops.iter().copied().filter(|&crop| !known.contains_key(crop)).collect();
        known.extend(new.iter().map(|&crop| crop.clone()).zip(self.classifier.classify(&new, self.workers)?));
        Ok(crops.into_iter().map(|crop| known[crop].clone()).collect())
    }

    pub(super) fn classify_all(&self, crops: &[Crop], strengths: &[f32]) -> Result<Vec<Prediction>, Error> {
        let classify = |cells: &[usize]| self.classify(cells.iter().map(|&cell| &crops[cell]));
        let (mut bare, mut cells): (Vec<usize>, Vec<usize>) =
            (0..crops.len()).partition(|&cell| is_bare(&crops[cell], strengths[cell]));
        sort_falling(&mut bare, |&cell| strengths[cell]);
        let others = bare.split_off(self.effort.witnesses.min(bare.len()));
        cells.extend(&bare);
        let mut predictions = classify(&cells)?;
        let witnesses = &predictions[cells.len() - bare.len()..];
        let is_empty = |cell: &Prediction| cell.kinds.blank > self.effort.surely_empty && cell.caged < 0.0;
        predictions.extend(match witnesses.last().filter(|_| witnesses.iter().all(is_empty)) {
            Some(empty) => vec![empty.clone(); others.len()],
            None => classify(&others)?,
        });
        let mut numbered: Vec<_> = cells.into_iter().chain(others).zip(predictions).collect();
        numbered.sort_by_key(|cell| cell.0);
        Ok(numbered.into_iter().map(|cell| cell.1).collect())
    }

    /// Handwriting that is not plain is read again from other crops, and the readings of its symbol are pooled.
    /// Its kind stays as first read: a mark's size and place are what tell notes and print from an answer.
    pub(super) fn reclassify_handwriting(
        &self,
        predictions: &mut [Prediction],
        retakes: impl Fn(usize) -> Retakes + Sync,
    ) -> Result<(), Error> {
        let Effort { possible_hand, plain_hand, plain_symbol, .. } = *self.effort;
        let is_unsure = |cell: &Prediction| {
            let (Kinds { print, hand, .. }, symbol) = (cell.kinds, largest(&cell.symbols).1);
            // A broad pen passes for print, but for no symbol in particular.
            (hand > possible_hand && (hand < plain_hand || symbol < plain_symbol))
                || (print > 0.5 && symbol < plain_hand)
        };
        let unsure: Vec<usize> = (0..predictions.len()).filter(|&cell| is_unsure(&predictions[cell])).collect();
        let crops: Vec<Retakes> = self.workers.map(unsure.len(), || (), |(), at| retakes(unsure[at]));
        let Some(each) = crops.first().map(|crops| crops.len()) else { return Ok(()) };
        let readings = self.classify(crops.iter().flatten())?;
        unsure.iter().zip(readings.chunks(each)).for_each(|(&cell, others)| pool(&mut predictions[cell], others));
        Ok(())
    }

    /// For each cell, the reading of its mirror image if it may be written back to front.
    pub(super) fn classify_in_mirror(
        &self,
        crops: &[Crop],
        predictions: &[Prediction],
    ) -> Result<Vec<Option<Prediction>>, Error> {
        let is_suspect = |cell: &Prediction| cell.kinds.hand > 0.5 && cell.upright < self.effort.plainly_upright;
        let suspects = crops.iter().zip(predictions).filter(|cell| is_suspect(cell.1));
        let mirrored: Vec<Crop> = suspects.map(|cell| cell.0.mirrored()).collect();
        let mut readings = self.classify(mirrored.iter())?.into_iter();
        Ok(predictions.iter().map(|cell| is_suspect(cell).then(|| readings.next()).flatten()).collect())
    }
}

/// By the geometric mean, so that a symbol must be plausible in every crop.
fn pool(first: &mut Prediction, others: &[Prediction]) {
    for (symbol, probability) in first.symbols.iter_mut().enumerate() {
        let all = others.iter().map(|other| other.symbols[symbol]).chain([*probability]);
        *probability = (all.map(|each| (each + 1e-7).ln()).sum::<f32>() / (others.len() + 1) as f32).exp();
    }
    let total: f32 = first.symbols.iter().sum();
    first.symbols.iter_mut().for_each(|probability| *probability /= total);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_or_seven(one: f32) -> Prediction {
        let mut prediction = Prediction::from_logits(&[0.0; 56]).unwrap();
        prediction.symbols.fill(0.0);
        (prediction.symbols[1], prediction.symbols[7]) = (one, 1.0 - one);
        prediction
    }

    #[test]
    fn readings_that_contradict_each_other_leave_doubt() {
        let mut first = one_or_seven(0.99);
        pool(&mut first, &[one_or_seven(0.01)]);
        assert!((first.symbols[1] - 0.5).abs() < 1e-3 && (first.symbols[7] - 0.5).abs() < 1e-3);
    }

    #[test]
    fn readings_that_agree_are_no_surer_than_one() {
        let mut first = one_or_seven(0.8);
        pool(&mut first, &[one_or_seven(0.8), one_or_seven(0.8)]);
        assert!((first.symbols[1] - 0.8).abs() < 1e-3);
    }
}
