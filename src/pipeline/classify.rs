//! Classifies the cells of an upright grid, spending the classifier's time where it counts.

use super::Engine;
use crate::classifier::{Crop, Prediction};
use crate::error::Error;
use crate::imaging::retake::Retakes;
use crate::imaging::slice::is_bare;
use crate::statistics::largest;

/// Bare cells are half of a fresh puzzle. If the classifier finds a few of them empty, the others take its word.
pub fn classify_all(engine: &Engine, crops: &[Crop], strengths: &[f32]) -> Result<Vec<Prediction>, Error> {
    const WITNESSES: usize = 4;
    let classify = |cells: &[usize]| {
        engine
            .classifier()?
            .classify(&cells.iter().map(|&cell| &crops[cell]).collect::<Vec<_>>(), engine.thread_count())
    };
    let (mut bare, mut cells): (Vec<usize>, Vec<usize>) =
        (0..crops.len()).partition(|&cell| is_bare(&crops[cell], strengths[cell]));
    bare.sort_by(|&a, &b| strengths[b].total_cmp(&strengths[a]));
    let others = bare.split_off(WITNESSES.min(bare.len()));
    cells.extend(&bare);
    let mut predictions = classify(&cells)?;
    let witnesses = &predictions[cells.len() - bare.len()..];
    let is_empty = |cell: &Prediction| cell.kinds.blank > 0.95 && cell.caged < 0.0;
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
pub fn look_again(
    engine: &Engine,
    predictions: &mut [Prediction],
    retakes: impl Fn(usize) -> Retakes,
) -> Result<(), Error> {
    let is_unsure =
        |cell: &Prediction| cell.kinds.hand > 0.1 && (cell.kinds.hand < 0.7 || largest(&cell.symbols).1 < 0.999);
    let unsure: Vec<usize> = (0..predictions.len()).filter(|&cell| is_unsure(&predictions[cell])).collect();
    let crops: Vec<Retakes> = unsure.iter().map(|&cell| retakes(cell)).collect();
    let Some(each) = crops.first().map(|crops| crops.len()) else { return Ok(()) };
    let readings = engine.classifier()?.classify(&crops.iter().flatten().collect::<Vec<_>>(), engine.thread_count())?;
    unsure.iter().zip(readings.chunks(each)).for_each(|(&cell, others)| pool(&mut predictions[cell], others));
    Ok(())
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
