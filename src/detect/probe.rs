//! Looks for ruled lines near where they are expected.

use crate::geometry::Point;
use crate::plane::Plane;
use crate::statistics::ranked;

/// Profiles across a line are sampled this many times for each cell.
const STEPS_PER_CELL: f32 = 32.0;
/// A line is compared with the paper this many steps to each side.
const FLANK: usize = 4;
/// How far a crossing may lie from its prediction, in steps.
const REACH: usize = 9;
const WIDE: usize = 2 * REACH + 1;

/// The least [`Probe::support`] that counts as a line.
pub const RULED: f32 = 0.42;

/// What counts as a line, in grey levels.
struct Sight {
    /// A cell is probed at one to two times this many pixels, so that a profile's steps skip no line.
    probing_pitch: f32,
    /// A stroke counts in full; its two measures add up to about twice its contrast.
    stroke_weight: f32,
    /// A gap between tiles counts less, since the paper beside a line looks like one...
    gap_weight: f32,
    /// ...and a change of colour least, since a shadow has one.
    edge_weight: f32,
    /// Less contrast than this, and this share of the brightness, is sensor noise.
    noise: (f32, f32),
    /// Being there at all counts most, by this weight...
    presence_weight: f32,
    /// ...and beyond that print outranks a crease, by this one...
    boldness_weight: f32,
    /// ...which is half earned at this many times the noise.
    bold: f32,
    /// A line this many steps from where it was expected counts half.
    half_trust: f32,
    /// A crossing moves only onto a line that is this sure.
    seen: f32,
    /// A line must stand out from the roughness beside it by this factor.
    clutter_weight: f32,
}

const SIGHT: Sight = Sight {
    probing_pitch: 22.0,
    stroke_weight: 0.6,
    gap_weight: 0.35,
    edge_weight: 0.25,
    noise: (0.7, 0.008),
    presence_weight: 0.85,
    boldness_weight: 0.5,
    bold: 20.0,
    half_trust: 7.0,
    seen: 0.42,
    clutter_weight: 1.6,
};

/// Where an arm of a crossing is sampled, in cells from it. Digits fill the middle of a cell, so the stretch near the
/// crossing must agree with the others.
const ARM: [(f32, f32); 3] = [(0.08, 0.22), (0.22, 0.38), (0.38, 0.62)];

/// Where a crossing was expected, and the steps to its neighbours.
#[derive(Clone, Copy)]
pub struct LocalAxes {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

impl LocalAxes {
    pub fn pitch(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }
}

#[derive(Clone, Copy)]
pub struct Probe<'a> {
    plane: &'a Plane,
    scale: f32,
    /// 1 where lines are dark, -1 where they are light.
    polarity: f32,
}

impl<'a> Probe<'a> {
    /// A probe on the level of the pyramid where a cell of `pitch` is about as wide as a profile.
    pub fn new(pyramid: &'a [Plane], pitch: f32, light_lines: bool) -> Self {
        let level = ((pitch / SIGHT.probing_pitch).log2().max(0.0) as usize).min(pyramid.len() - 1);
        Self {
            plane: &pyramid[level],
            scale: 0.5f32.powi(level as i32),
            polarity: if light_lines { -1.0 } else { 1.0 },
        }
    }

    pub fn sees(&self, p: Point) -> bool {
        self.plane.contains(p * self.scale)
    }

    /// Levels across the stretch `from`-`to`, at three places along it.
    fn profiles<const N: usize>(&self, from: Point, to: Point, sideways: Point) -> [[f32; N]; 3] {
        let step = sideways * (self.scale / STEPS_PER_CELL);
        [1.0 / 6.0, 0.5, 5.0 / 6.0].map(|share| {
            let start = from.toward(to, share) * self.scale - step * (N / 2) as f32;
            let mut levels = [0.0; N];
            self.plane.sample_along(start, step, N, |k, level| levels[k] = level);
            levels
        })
    }

    /// The contrast of a line at each of the middle `M` steps of the profiles, and the least that is visible.
    fn contrasts<const N: usize, const M: usize>(&self, [a, b, c]: &[[f32; N]; 3]) -> ([f32; M], f32) {
        let profile: [f32; N] = std::array::from_fn(|k| (a[k] + b[k] + c[k]) / 3.0);
        let mut contrasts = [0.0; M];
        for (contrast, levels) in contrasts.iter_mut().zip(profile.windows(2 * FLANK + 1)) {
            let rise = |offset: usize| (levels[offset] - levels[FLANK]) * self.polarity;
            let flanks = |width: usize| (rise(FLANK - width), rise(FLANK + width));
            let (near, far) = (flanks(FLANK / 2), flanks(FLANK));
            let ridge = near.0.min(near.1).max(0.0) + far.0.min(far.1).max(0.0);
            // Apps also part cells by a gap or by a change of colour.
            let gap = -near.0.max(near.1);
            let unevenness = (rise(0) - rise(FLANK - 2)).abs() + (rise(FLANK + 2) - rise(2 * FLANK)).abs();
            let edge = (rise(FLANK - 1) - rise(FLANK + 1)).abs() - unevenness;
            *contrast = (SIGHT.stroke_weight * ridge).max(SIGHT.gap_weight * gap).max(SIGHT.edge_weight * edge);
        }
        (contrasts, SIGHT.noise.0 + SIGHT.noise.1 * profile[0].max(profile[N - 1]))
    }

    /// The sideways shift, in cells, of the line that runs along `along`, and how sure it is.
    fn line_shift(&self, origin: Point, along: Point, sideways: Point) -> (f32, f32) {
        let mut scores = [0.0; WIDE];
        for direction in [along, along * -1.0] {
            if !self.sees(origin + direction * 0.2) {
                continue;
            }
            let parts = ARM.map(|(near, far)| {
                let profiles = self.profiles::<{ WIDE + 2 * FLANK }>(
                    origin + direction * near,
                    origin + direction * far,
                    sideways,
                );
                let (contrasts, visible): ([f32; WIDE], f32) = self.contrasts(&profiles);
                contrasts.map(|contrast| {
                    SIGHT.presence_weight * contrast / (contrast + visible)
                        + SIGHT.boldness_weight * contrast / (contrast + SIGHT.bold * visible)
                })
            });
            for (k, score) in scores.iter_mut().enumerate() {
                let (a, b, c) = (parts[0][k], parts[1][k], parts[2][k]);
                *score += (a.min(b).min(c) + (a + b + c) / 3.0).powi(2) / 4.0;
            }
        }
        let weighted = |k: usize| {
            let smooth = scores[k] + 0.5 * (scores[k.saturating_sub(1)] + scores[(k + 1).min(WIDE - 1)]);
            smooth / (1.0 + ((k as f32 - REACH as f32) / SIGHT.half_trust).powi(2))
        };
        let best = (0..WIDE).max_by(|&a, &b| weighted(a).total_cmp(&weighted(b))).unwrap_or(REACH);
        let near = best.saturating_sub(2)..(best + 3).min(WIDE);
        let (moment, mass) = near.fold((0.0, 1e-6), |(moment, mass), k| {
            (moment + scores[k].powi(2) * (k as f32 - best as f32), mass + scores[k].powi(2))
        });
        ((best as f32 + moment / mass - REACH as f32) / STEPS_PER_CELL, scores[best].sqrt())
    }

    /// Moves a predicted crossing onto whichever of its two lines can be seen; true if both can.
    pub fn snap(&self, frame: LocalAxes) -> (Point, bool) {
        let (drop, level_line) = self.line_shift(frame.origin, frame.across, frame.down);
        let origin = frame.origin + frame.down * if level_line > SIGHT.seen { drop } else { 0.0 };
        let (slide, upright_line) = self.line_shift(origin, frame.down, frame.across);
        (
            origin + frame.across * if upright_line > SIGHT.seen { slide } else { 0.0 },
            level_line.min(upright_line) > SIGHT.seen,
        )
    }

    /// How well a line runs all the way between two crossings, from 0 to 1.
    pub fn support(&self, from: Point, to: Point, sideways: Point) -> f32 {
        const SLACK: usize = 7;
        let stretches: [[[f32; SLACK + 2 * FLANK]; 3]; 6] = std::array::from_fn(|part| {
            let [near, far] = [part, part + 1].map(|i| from.toward(to, 0.08 + 0.14 * i as f32));
            self.profiles(near, far, sideways)
        });
        let measured: [([f32; SLACK], f32); 6] = std::array::from_fn(|part| self.contrasts(&stretches[part]));
        // The second lowest: one stretch may be a gap between dashes or lie under a pen stroke.
        let steady = |k: usize| (ranked(measured.map(|part| part.0[k]), 1), k);
        let (contrast, step) = (0..SLACK).map(steady).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        // Text and cloth are full of strokes; a rule has even paper on both sides.
        let rows = stretches.as_flattened();
        let roughness = |k: usize| ranked::<16>(std::array::from_fn(|i| (rows[i + 2][k] - rows[i][k]).abs()), 8);
        let clutter = roughness(step + 1).max(roughness(step + 2 * FLANK - 1));
        contrast / (contrast + measured[2].1.max(SIGHT.clutter_weight * clutter))
    }
}
