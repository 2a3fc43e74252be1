//! Works out the houses from the ruling and shading. A variant needs evidence on the page.

use super::beliefs::Belief;
use super::choices::Premise;
use crate::measure::{Border, Evidence};
use crate::options::{Options, Variant};
use crate::puzzle::{Alphabet, Board, RuleList, box_regions, box_shapes};
use crate::statistics::{median_of, quantile, sort_rising};
use std::sync::Arc;

/// The prior cost in nats of a Latin square, where all lines are alike.
const LATIN_SQUARE: f32 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Regions {
    Boxes((usize, usize)),
    Jigsaw(Vec<u8>),
    /// All lines are alike.
    Unmarked,
    /// Heavy lines wander, but do not enclose regions of the right size.
    Unclear,
}

/// What the lines and shades must show. Separations are ratios of the borders between regions to those within.
struct RegionSigns {
    /// Regions of any shape are taken as drawn if the typical borders are separated by this...
    clear: f32,
    /// ...and all but this share of them are in the right order: a glyph may touch a line.
    stray_share: f32,
    /// Boxes are expected, so with this share of the borders left out...
    rough_share: f32,
    /// ...this separation is enough for them.
    rough: f32,
    /// The same among the borders between empty cells, with none left out.
    quiet: f32,
    /// A line is heavy at this many times the weight of a thin one, and this much more, which is the paper's grain.
    heavy: (f32, f32),
    /// The ranks that stand for heavy and for thin. A quarter of a 9x9's inner lines are heavy.
    heavy_rank: f32,
    thin_line_rank: f32,
    /// Lower for single borders, since half of a jigsaw's are heavy.
    thin_border_rank: f32,
    /// A line changes its weight where it steps by this share of the way from thin to heavy.
    step: f32,
    /// Boxes make no such steps, glyphs a few, and a jigsaw's regions more than this many in a hundred borders.
    steps_per_hundred: usize,
    /// Shading differs from its surroundings by this, in log levels, beyond the unevenness of the light...
    least_shade: f32,
    /// ...along all but this share of its rim.
    unshaded_share: f32,
    /// A ruled diagonal has this contrast, and this many times that of the strokes of digits in other cells.
    diagonal: (f32, f32),
    /// The ranks that stand for the diagonal, which digits cover in places, and for those strokes.
    diagonal_ranks: (f32, f32),
}

const SIGNS: RegionSigns = RegionSigns {
    clear: 1.4,
    stray_share: 0.04,
    rough_share: 0.25,
    rough: 1.08,
    quiet: 1.15,
    heavy: (1.7, 0.004),
    heavy_rank: 0.85,
    thin_line_rank: 0.4,
    thin_border_rank: 0.25,
    step: 0.55,
    steps_per_hundred: 17,
    least_shade: 0.012,
    unshaded_share: 0.2,
    diagonal: (0.02, 1.5),
    diagonal_ranks: (0.3, 0.8),
};

fn is_much_heavier(heavy: f32, thin: f32) -> bool {
    heavy > SIGNS.heavy.0 * thin + SIGNS.heavy.1
}

/// A way in which a page can part its regions, and the least of it that means something.
struct Signal {
    of: fn(&Border) -> f32,
    floor: f32,
}

const WEIGHT: Signal = Signal { of: |border| border.weight, floor: 0.001 };
const SHADE: Signal =
    Signal { of: |border| border.shade.iter().map(|step| step.abs()).fold(0.0, f32::max), floor: 0.025 };

impl Signal {
    fn split(&self, borders: &[Border], is_between: impl Fn(&Border) -> bool) -> [Vec<f32>; 2] {
        [true, false]
            .map(|between| borders.iter().filter(|border| is_between(border) == between).map(self.of).collect())
    }

    /// How many times stronger the borders between regions are than those within, leaving out a `slack` share of each.
    fn separation(&self, borders: &[Border], regions: &[u8], slack: f32) -> f32 {
        let [mut between, mut within] =
            self.split(borders, |border| regions[border.cells.0] != regions[border.cells.1]);
        quantile(&mut between, slack) / (quantile(&mut within, 1.0 - slack) + self.floor)
    }

    /// Joins cells across the faintest borders first, never beyond the size of a region.
    fn enclosed_regions(&self, borders: &[Border], size: usize) -> Option<Vec<u8>> {
        let mut order: Vec<&Border> = borders.iter().collect();
        sort_rising(&mut order, |cell| (self.of)(cell));
        let (mut leaders, mut counts): (Vec<usize>, _) = ((0..size * size).collect(), vec![1; size * size]);
        for border in order {
            let (a, b) = (leaders[border.cells.0], leaders[border.cells.1]);
            let (kept, merged) = (a.min(b), a.max(b));
            if kept != merged && counts[kept] + counts[merged] <= size {
                counts[kept] += counts[merged];
                leaders.iter_mut().filter(|leader| **leader == merged).for_each(|leader| *leader = kept);
            }
        }
        let firsts: Vec<usize> = (0..size * size).filter(|&cell| leaders[cell] == cell).collect();
        (firsts.len() == size)
            .then(|| leaders.iter().map(|leader| firsts.partition_point(|first| first < leader) as u8).collect())
    }
}

pub fn regions(evidence: &Evidence) -> Regions {
    let (size, borders) = (evidence.size, &evidence.ruling.borders[..]);
    let enclosed = [WEIGHT, SHADE].map(|signal| {
        signal.enclosed_regions(borders, size).filter(|regions| {
            signal.separation(borders, regions, 0.5) > SIGNS.clear
                && signal.separation(borders, regions, SIGNS.stray_share) > 1.0
        })
    });
    // Boxes that either signal shows come first: a change of shade upsets the weights of lines that are all alike.
    if let Some(&shape) = box_shapes(size).iter().find(|&&shape| enclosed.contains(&Some(box_regions(shape)))) {
        return Regions::Boxes(shape);
    }
    if let Some(regions) = enclosed.into_iter().flatten().next() {
        return Regions::Jigsaw(regions);
    }
    let rough_boxes = |signal: Signal| {
        let fit = |&shape: &(usize, usize)| (signal.separation(borders, &box_regions(shape), SIGNS.rough_share), shape);
        let best = box_shapes(size).iter().map(fit).max_by(|a, b| a.0.total_cmp(&b.0));
        best.filter(|best| best.0 > SIGNS.rough).map(|best| Regions::Boxes(best.1))
    };
    if heavy_lines_wander(evidence) {
        rough_boxes(SHADE).or_else(|| boxes_among_empty_cells(evidence)).unwrap_or(Regions::Unclear)
    } else {
        rough_boxes(WEIGHT).or_else(|| rough_boxes(SHADE)).unwrap_or(Regions::Unmarked)
    }
}

/// Shaded givens, and glyphs that touch a line, upset its weight. The borders between empty cells must then all agree.
fn boxes_among_empty_cells(evidence: &Evidence) -> Option<Regions> {
    let is_empty = |cell: usize| evidence.cells[cell].prediction.kinds.blank > 0.5;
    let borders = evidence.ruling.borders.iter().copied();
    let quiet: Vec<Border> = borders.filter(|border| is_empty(border.cells.0) && is_empty(border.cells.1)).collect();
    let fits = |shape: &&(usize, usize)| WEIGHT.separation(&quiet, &box_regions(**shape), 0.0) > SIGNS.quiet;
    let shape = box_shapes(evidence.size).iter().find(fits)?;
    (quiet.len() * 4 >= evidence.ruling.borders.len()).then_some(Regions::Boxes(*shape))
}

pub fn has_regions(evidence: &Evidence) -> bool {
    matches!(regions(evidence), Regions::Boxes(_) | Regions::Jigsaw(_))
}

/// Whether some whole lines are much heavier than the rest. Where no boxes fit them, the lattice is off by a cell.
pub fn has_heavy_lines(evidence: &Evidence) -> bool {
    let n = evidence.size;
    let line_of = |&Border { cells: (a, b), .. }: &Border| if b == a + 1 { a % n } else { n - 1 + a / n };
    let on_line = |line: usize| evidence.ruling.borders.iter().filter(move |border| line_of(border) == line);
    let mut lines: Vec<f32> =
        (0..2 * (n - 1)).map(|line| median_of(on_line(line).map(|border| border.weight))).collect();
    is_much_heavier(quantile(&mut lines, SIGNS.heavy_rank), quantile(&mut lines, SIGNS.thin_line_rank))
}

/// Whether lines often change from heavy to thin along their length, as no boxes make them.
fn heavy_lines_wander(evidence: &Evidence) -> bool {
    let (n, borders) = (evidence.size, &evidence.ruling.borders);
    let mut weights: Vec<f32> = borders.iter().map(|border| border.weight).collect();
    let (thin, heavy) = (quantile(&mut weights, SIGNS.thin_border_rank), quantile(&mut weights, SIGNS.heavy_rank));
    let onward = |border: &Border| {
        let step = if border.cells.1 == border.cells.0 + 1 { n } else { 1 };
        let next =
            borders.binary_search_by_key(&(border.cells.0 + step, border.cells.1 + step), |other| other.cells).ok()?;
        (step == n || !(border.cells.0 + 1).is_multiple_of(n)).then(|| borders[next].weight)
    };
    let jumps = borders
        .iter()
        .filter(|border| onward(border).is_some_and(|next| (next - border.weight).abs() > SIGNS.step * (heavy - thin)));
    is_much_heavier(heavy, thin) && jumps.count() * 100 > borders.len() * SIGNS.steps_per_hundred
}

/// Whether exactly these cells are shaded, all darker or all lighter than their neighbours.
fn is_shaded(evidence: &Evidence, pattern: impl Fn(usize) -> bool) -> bool {
    let borders = &evidence.ruling.borders;
    let (rim, rest): (Vec<&Border>, Vec<&Border>) =
        borders.iter().partition(|border| pattern(border.cells.0) != pattern(border.cells.1));
    (0..3).any(|channel| {
        let mut steps: Vec<f32> =
            rim.iter().map(|border| border.shade[channel] * if pattern(border.cells.0) { 1.0 } else { -1.0 }).collect();
        let least = quantile(&mut steps, SIGNS.unshaded_share).max(-quantile(&mut steps, 1.0 - SIGNS.unshaded_share));
        least > SIGNS.least_shade + median_of(rest.iter().map(|border| border.shade[channel].abs()))
    })
}

fn is_on_diagonal(cell: usize, n: usize, rising: usize) -> bool {
    cell % n == [cell / n, n - 1 - cell / n][rising]
}

/// By how much the fainter diagonal stands out from the strokes of digits in other cells.
pub fn diagonal_contrast(evidence: &Evidence) -> f32 {
    let contrast = |rising: usize| {
        let strokes = |wanted: bool| -> Vec<f32> {
            let cells = (0..evidence.cells.len()).filter(|&cell| is_on_diagonal(cell, evidence.size, rising) == wanted);
            cells.map(|cell| evidence.ruling.strokes[cell][rising]).collect()
        };
        let digits = quantile(&mut strokes(false), SIGNS.diagonal_ranks.1).max(0.0);
        quantile(&mut strokes(true), SIGNS.diagonal_ranks.0) - SIGNS.diagonal.1 * digits
    };
    contrast(0).min(contrast(1))
}

pub fn has_diagonals(evidence: &Evidence) -> bool {
    is_shaded(evidence, |cell| (0..2).any(|rising| is_on_diagonal(cell, evidence.size, rising)))
        || diagonal_contrast(evidence) > SIGNS.diagonal.0
        || evidence.ruling.has_drawn_diagonals
}

/// Whether a line around the cell is gone, in a grid where most show.
pub fn hides_a_line(evidence: &Evidence, cell: usize) -> bool {
    let borders = &evidence.ruling.borders;
    let thin = quantile(&mut Vec::from_iter(borders.iter().map(|border| border.weight)), SIGNS.thin_border_rank);
    let mut around = borders.iter().filter(|border| border.cells.0 == cell || border.cells.1 == cell);
    thin > SIGNS.heavy.1 && around.any(|border| border.weight < thin / 4.0)
}

/// Whether there are heavy lines, and they bound no regions.
pub fn heavy_lines_misfit(evidence: &Evidence) -> bool {
    regions(evidence) == Regions::Unmarked && has_heavy_lines(evidence)
}

/// The four shaded windows of a hyper sudoku.
pub fn has_extra_regions(evidence: &Evidence) -> bool {
    evidence.size == 9 && is_shaded(evidence, |cell| !(cell / 9).is_multiple_of(4) && !(cell % 9).is_multiple_of(4))
}

/// `--box` speaks only of puzzles of its size, since a page may mix sizes.
pub fn requested_box(options: &Options, size: usize) -> Option<(usize, usize)> {
    options.box_shape.filter(|shape| box_shapes(size).contains(shape))
}

/// A board that the ruling leaves open.
pub struct BoardOption {
    board: Arc<Board>,
    /// It is a Latin square of a size that could have boxes, which is rare.
    is_unusual: bool,
}

impl BoardOption {
    /// `cost` is that of the rest of the premise.
    pub fn premise(&self, cost: f32, alphabet: &Alphabet, rules: &RuleList, beliefs: &Arc<[Belief]>) -> Premise {
        let cost = cost + LATIN_SQUARE * f32::from(self.is_unusual);
        Premise { cost, ..Premise::new(&self.board, alphabet, rules, beliefs) }
    }
}

/// The boards that the page and the options leave open, the usual one first.
pub fn boards(evidence: &Evidence, rules: &RuleList, options: &Options) -> Vec<BoardOption> {
    let diagonal = options.variant.map_or_else(|| has_diagonals(evidence), |variant| variant == Variant::Diagonal);
    let (size, regions, requested) = (evidence.size, regions(evidence), requested_box(options, evidence.size));
    let are_lines_alike = regions == Regions::Unmarked && !evidence.lineless && !has_heavy_lines(evidence);
    let usual = match (requested, regions) {
        _ if rules.no_boxes => Vec::new(),
        (Some(shape), _) | (None, Regions::Boxes(shape)) => vec![Board::boxed(shape, diagonal)],
        (None, Regions::Jigsaw(regions)) => vec![Board::jigsaw(size, regions, diagonal)],
        (None, _) => box_shapes(size).iter().map(|&shape| Board::boxed(shape, diagonal)).collect(),
    };
    let latin = (usual.is_empty() || (are_lines_alike && requested.is_none()))
        .then(|| BoardOption { board: Board::latin(size, diagonal), is_unusual: !usual.is_empty() });
    usual.into_iter().map(|board| BoardOption { board, is_unusual: false }).chain(latin).collect()
}
