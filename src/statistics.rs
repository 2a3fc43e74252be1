//! Robust summaries of a few numbers.

/// The value that `share` of the others do not exceed; 0 if there are none.
pub fn quantile(values: &mut [f32], share: f32) -> f32 {
    if values.is_empty() {
        return 0.0;
    }
    let rank = ((values.len() as f32 * share) as usize).min(values.len() - 1);
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// The value that `rank` others do not exceed.
pub fn ranked<const N: usize>(mut values: [f32; N], rank: usize) -> f32 {
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub fn median_of(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(&mut values.into_iter().collect::<Vec<_>>(), 0.5)
}

/// The value with half of the weight on either side; 0 if there are none.
pub fn weighted_median(mut values: Vec<(f32, f32)>) -> f32 {
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut left = values.iter().map(|value| value.1).sum::<f32>() / 2.0;
    let middle = values.iter().find(|value| {
        left -= value.1;
        left <= 0.0
    });
    middle.map_or(0.0, |value| value.0)
}

/// The rounded mean of a 2x2 block. Taken as 16-bit words, the pairs vectorise.
#[inline]
pub fn mean_of_four(upper: [u8; 2], lower: [u8; 2]) -> u16 {
    let sum = |pair: [u8; 2]| (u16::from_le_bytes(pair) & 255) + (u16::from_le_bytes(pair) >> 8);
    (sum(upper) + sum(lower) + 2) >> 2
}

/// The index of the largest value, and that value.
pub fn largest(values: &[f32]) -> (usize, f32) {
    values.iter().copied().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// The value that parts two groups whose means lie at least `apart` standard deviations from each other.
/// One group, however it is spread, seldom gets beyond 4.
pub fn divide(mut values: Vec<f32>, apart: f32) -> Option<Division> {
    values.sort_by(f32::total_cmp);
    let mean = |group: &[f32]| group.iter().sum::<f32>() / group.len() as f32;
    let scatter = |group: &[f32], mean: f32| group.iter().map(|value| (value - mean).powi(2)).sum::<f32>();
    let divisions = (1..values.len()).map(|at| {
        let (low, high) = values.split_at(at);
        let (below, above) = (mean(low), mean(high));
        let deviation = ((scatter(low, below) + scatter(high, above)) / values.len() as f32).sqrt();
        (deviation, Division { at: (below + above) / 2.0, distance: above - below })
    });
    let (deviation, best) = divisions.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (best.distance > apart * deviation).then_some(best)
}

pub struct Division {
    pub at: f32,
    /// Between the means of the groups.
    pub distance: f32,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_groups_are_divided_and_a_slope_is_not() {
        let division = divide(vec![3.0, 1.0, 0.8, 3.2, 1.2, 2.8], 5.0).unwrap();
        assert!((division.at - 2.0).abs() < 1e-5 && (division.distance - 2.0).abs() < 1e-5);
        assert!(divide((0..30).map(|step| step as f32).collect(), 5.0).is_none());
        assert!(divide(vec![1.0; 5], 5.0).is_none() && divide(Vec::new(), 5.0).is_none());
    }
}
