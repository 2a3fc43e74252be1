//! Seeded random draws.

pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// Uniform in the logarithm, for sizes and strengths.
    pub fn scale(&mut self, low: f32, high: f32) -> f32 {
        self.range(low.ln(), high.ln()).exp()
    }

    /// Roughly normal, with mean zero.
    pub fn spread(&mut self, deviation: f32) -> f32 {
        let sum: u32 = self.0.u32(..).to_le_bytes().into_iter().map(u32::from).sum();
        (sum as f32 - 510.0) / 147.8 * deviation
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.f32() < probability
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.u32(..bound as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.0.shuffle(&mut order);
        order
    }

    /// A colour whose channels lie within `tint` of one grey level between `low` and `high`.
    pub fn colour(&mut self, low: f32, high: f32, tint: f32) -> [f32; 3] {
        let level = self.range(low, high);
        [(); 3].map(|()| (level + self.range(-tint, tint)).clamp(0.0, 255.0))
    }
}
