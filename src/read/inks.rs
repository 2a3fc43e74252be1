//! Tells givens from answers that the classifier takes for the same kind, by their ink.

use crate::measure::{Appearance, Evidence};
use crate::statistics::{divide, median_of};

/// Two axes of hue and one of darkness.
type Ink = [f32; 3];

/// On paper, light varies and ink is known only against the paper beside it.
fn against_paper(appearance: &Appearance, by_strength: bool) -> Ink {
    [
        appearance.tint()[0],
        appearance.tint()[1],
        if by_strength { appearance.strength.max(0.01).ln() * 0.6 } else { 0.0 },
    ]
}

/// Light ink outshines its ground, so that its own hue is what a photo shows.
fn glowing(appearance: &Appearance) -> Ink {
    let [red, green, blue] = appearance.ink.map(|level| (level + 10.0).ln());
    [red - green, blue - green, 0.0]
}

/// In a screenshot, ink is the same on any highlight.
fn on_screen(appearance: &Appearance, polarity: f32) -> Ink {
    let [red, green, blue] = appearance.ink.map(|level| level / 160.0);
    [red - green, blue - green, -polarity * (red + green + blue) / 5.0]
}

fn is_screenshot(evidence: &Evidence) -> bool {
    let papers = || evidence.cells.iter().map(|cell| cell.appearance.paper[1]);
    papers().any(|paper| papers().filter(|other| (other - paper).abs() < 0.4).count() * 4 > evidence.cells.len())
}

/// Where the print comes in distinct inks, the cells in all but the plainest: a player's entries in an app, or
/// pencil on a puzzle copied in pen. `by_strength` lets darkness tell them apart, as well as hue.
/// Then the cells in reverse, which show no ink of their own.
pub fn second_ink(evidence: &Evidence, printed: &[usize], by_strength: bool) -> Option<(Vec<usize>, Vec<usize>)> {
    let appearance = |cell: usize| &evidence.cells[cell].appearance;
    let depth =
        |cell: usize| (appearance(cell).paper.iter().sum::<f32>() - appearance(cell).ink.iter().sum::<f32>()).signum();
    let polarity = median_of(printed.iter().map(|&cell| depth(cell)));
    let is_screenshot = is_screenshot(evidence);
    let ink = |cell: usize| match (is_screenshot, polarity < 0.0) {
        (true, _) => on_screen(appearance(cell), polarity),
        (false, true) => glowing(appearance(cell)),
        (false, false) => against_paper(appearance(cell), by_strength),
    };
    let (plain, reversed): (Vec<usize>, Vec<usize>) = printed.iter().partition(|&&cell| depth(cell) == polarity);
    Some((beyond_the_plainest(plain.into_iter().map(|cell| (cell, ink(cell))).collect())?, reversed))
}

/// The cells that a clear gap parts from the plainest, darkest ink.
fn beyond_the_plainest(mut inks: Vec<(usize, Ink)>) -> Option<Vec<usize>> {
    const LEAST_GAP: f32 = 0.2;
    let showiness = |[red, blue, darkness]: Ink| red.hypot(blue) - darkness;
    inks.sort_by(|a, b| showiness(a.1).total_cmp(&showiness(b.1)));
    let fewest = inks.len().div_ceil(4);
    let plain = [0, 1, 2].map(|axis| median_of(inks[..fewest].iter().map(|ink| ink.1[axis])));
    let distance = |ink: Ink| (0..3).map(|axis| (ink[axis] - plain[axis]).powi(2)).sum::<f32>().sqrt();
    inks.sort_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    let is_gap = |&at: &usize| {
        let (near, far) = (distance(inks[at - 1].1), distance(inks[at].1));
        // Print in all the colours of the rainbow has no plainest ink.
        far - near > LEAST_GAP && far > 1.7 * near && near < 0.5
    };
    let gap = (fewest..inks.len()).find(is_gap);
    // In a photo, a few stragglers may fill the gap between two crowds, and leave only that to a third ink.
    let beyond_gap = gap.map_or(0, |gap| inks.len() - gap);
    let between_crowds = || {
        let division = divide(inks.iter().map(|ink| distance(ink.1).min(2.0 * LEAST_GAP)).collect(), 6.0)?;
        let first = inks.partition_point(|ink| distance(ink.1) < division.at);
        (division.distance > LEAST_GAP && first >= fewest && inks.len() - first > 2 * beyond_gap).then_some(first)
    };
    let others = &inks[between_crowds().or(gap)?..];
    // A thin 1 can come out paler than its neighbours, so darkness alone needs company.
    let differs_in_hue = others.iter().any(|ink| distance([ink.1[0], ink.1[1], plain[2]]) > LEAST_GAP);
    (differs_in_hue || others.len() >= 4).then(|| others.iter().map(|ink| ink.0).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blue_and_red_entries_are_both_answers_and_fading_print_is_none() {
        let inks = [[0.0, 0.02, 0.0], [-0.5, 0.6, 0.0], [0.03, 0.0, 0.0], [0.9, 0.0, 0.0], [0.0; 3]];
        assert_eq!(beyond_the_plainest(inks.into_iter().enumerate().collect()), Some(vec![1, 3]));
        assert_eq!(beyond_the_plainest((0..9).map(|cell| (cell, [0.0, 0.0, -0.1 * cell as f32])).collect()), None);
        assert_eq!(beyond_the_plainest(Vec::new()), None);
    }

    #[test]
    fn one_pale_given_is_no_second_ink() {
        let pale_from =
            |first: usize| (0..9).map(|cell| (cell, [0.0, 0.0, if cell < first { 0.0 } else { -0.4 }])).collect();
        assert_eq!(beyond_the_plainest(pale_from(8)), None);
        assert_eq!(beyond_the_plainest(pale_from(5)), Some(vec![5, 6, 7, 8]));
    }
}
