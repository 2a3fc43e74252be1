//! Robust summaries of a few numbers.

/// The value that `share` of the others do not exceed; 0 if there are none.
pub fn quantile(values: &mut [f32], share: f32) -> f32 {
    if values.is_empty() {
        return 0.0;
    }
    let rank = ((values.len() as f32 * share) as usize).min(values.len() - 1);
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub fn median(values: &mut [f32]) -> f32 {
    quantile(values, 0.5)
}

pub fn median_of(values: impl IntoIterator<Item = f32>) -> f32 {
    median(&mut values.into_iter().collect::<Vec<_>>())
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
