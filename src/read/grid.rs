//! One fit of a grid with its verdict, and how good a fit it is.

use super::diagnosis::diagnose;
use super::layout::{has_regions, may_be_latin, requested_box};
use super::photo::is_caged;
use super::plausibility::is_sudoku;
use super::print_style::is_typeset;
use super::{Cause, JointBoard, Status, Symbols, Verdict, variant};
use crate::detect::Basis;
use crate::error::Error;
use crate::geometry::Lattice;
use crate::measure::{CellEvidence, Evidence};
use crate::model::Kinds;
use crate::options::Options;
use crate::puzzle::{Board, box_shapes};
use std::cmp::Reverse;
use std::sync::Arc;

/// What a lattice whose lines were not seen must show.
struct Witness {
    /// Smaller grids solve by luck too often, and must also be plain in every cell.
    least_unlucky_size: usize,
    /// A cell is plain if the classifier is this sure of its kind.
    plain_kind: f32,
    /// An unsolved grid needs this many givens to a row...
    givens_per_row: usize,
    /// ...and at most one in this many may clash. Of random digits, most do.
    givens_per_clash: usize,
}

const WITNESS: Witness = Witness { least_unlucky_size: 9, plain_kind: 0.9, givens_per_row: 2, givens_per_clash: 4 };

/// What the rest of the page says about a grid.
#[derive(Clone, Copy, Default)]
pub struct Neighbours {
    /// The best log odds of its way up among the grids that lie the same way.
    pub uprightness: f32,
    /// It is finished in type, and stands where the page has its answer keys.
    pub stands_among_keys: bool,
}

/// How a grid's cells are read.
enum Manner {
    Digits,
    Symbols(Symbols),
    /// With the other grids of a board, among which it has this place.
    Joint(Arc<JointBoard>, usize),
}

pub struct Grid {
    pub lattice: Lattice,
    pub evidence: Evidence,
    neighbours: Neighbours,
    manner: Manner,
    /// Its lines end at the edge of the picture, or under something that lies on the page.
    is_remnant: bool,
    /// With no corrections and no options.
    pub verdict: Verdict,
}

/// Between two fits of one grid, the greater is kept. Earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    is_solved: bool,
    has_regions: bool,
    is_whole: bool,
    is_readable: bool,
    size: usize,
    doubts: Reverse<usize>,
}

/// A grid that shows no boxes, and that no boxes can solve or whose key clashes only in them, may be a Latin square.
fn judge(evidence: &Evidence, neighbours: Neighbours, options: &Options) -> Result<Verdict, Error> {
    let verdict = variant::judge(evidence, neighbours, options)?;
    if neighbours.stands_among_keys
        && options.corrections.is_empty()
        && let Some(values) = verdict.solution
    {
        return Ok(Verdict::answer_key(verdict.ruleset, verdict.alphabet, values));
    }
    let is_boxed = verdict.board().box_shape.is_some() && verdict.clue_notes.is_none();
    let may_lack_boxes = match verdict.status {
        Status::NoSolution | Status::Unreadable => may_be_latin(evidence, options),
        // A KenKen's key keeps the heavy lines of its cages.
        Status::AnswerKey => !has_regions(evidence) && requested_box(options, evidence.size).is_none(),
        _ => false,
    };
    if !is_boxed || !may_lack_boxes {
        return Ok(verdict);
    }
    let mut without_boxes = options.clone();
    without_boxes.rules.push("no-boxes".parse()?);
    let latin = variant::judge(evidence, neighbours, &without_boxes)?;
    let is_latin = if verdict.status == Status::AnswerKey {
        latin.status == Status::AnswerKey
            && latin.conflicts().is_empty()
            && !latin.givens.conflicts(verdict.board()).is_empty()
    } else {
        latin.status == Status::Solved && latin.repaired.is_empty()
    };
    Ok(if is_latin { latin } else { verdict })
}

impl Grid {
    pub fn new(lattice: Lattice, evidence: Evidence) -> Result<Self, Error> {
        let verdict = judge(&evidence, Neighbours::default(), &Options::default())?;
        Ok(Self::with_verdict(lattice, evidence, Manner::Digits, verdict))
    }

    pub fn of_symbols(lattice: Lattice, symbols: Symbols, evidence: Evidence) -> Result<Self, Error> {
        let verdict = symbols.judge(&evidence, &Options::default())?;
        Ok(Self::with_verdict(lattice, evidence, Manner::Symbols(symbols), verdict))
    }

    /// The grids of one board, in its order.
    pub fn joined(board: Arc<Board>, parts: Vec<(Lattice, Evidence)>) -> Result<Vec<Self>, Error> {
        let joint = Arc::new(JointBoard::of(board, &parts.iter().map(|part| &part.1).collect::<Vec<_>>()));
        let whole = joint.judge(0, &Options::default())?;
        let grid = |(place, (lattice, evidence))| {
            Self::with_verdict(lattice, evidence, Manner::Joint(joint.clone(), place), whole.part(place))
        };
        Ok(parts.into_iter().enumerate().map(grid).collect())
    }

    fn with_verdict(lattice: Lattice, evidence: Evidence, manner: Manner, verdict: Verdict) -> Self {
        Self { lattice, evidence, neighbours: Neighbours::default(), manner, is_remnant: false, verdict }
    }

    pub fn symbols(&self) -> Option<&Symbols> {
        if let Manner::Symbols(symbols) = &self.manner { Some(symbols) } else { None }
    }

    /// Where grids overlap, their board and this one's place in it.
    pub fn joint(&self) -> Option<(&Arc<JointBoard>, usize)> {
        if let Manner::Joint(board, place) = &self.manner { Some((board, *place)) } else { None }
    }

    pub fn is_puzzle(&self) -> bool {
        match self.manner {
            Manner::Digits => is_sudoku(&self.evidence, &self.verdict),
            Manner::Symbols(_) => Symbols::make_a_puzzle(&self.evidence, &self.verdict),
            // The outline of a board is inferred, as a lattice is from boxes.
            Manner::Joint(..) => self.vouches_for(Basis::Boxes),
        }
    }

    pub(super) fn hear_from(&mut self, neighbours: Neighbours) -> Result<(), Error> {
        (self.neighbours, self.verdict) = (neighbours, judge(&self.evidence, neighbours, &Options::default())?);
        Ok(())
    }

    /// The verdict under the user's corrections and options.
    pub fn judge(&self, options: &Options) -> Result<Verdict, Error> {
        if !options.changes_the_reading() {
            return Ok(self.verdict.clone());
        }
        Ok(self.allowing_for_the_hidden(match &self.manner {
            Manner::Digits => judge(&self.evidence, self.neighbours, options)?,
            Manner::Symbols(symbols) => symbols.judge(&self.evidence, options)?,
            Manner::Joint(board, place) => board.judge(*place, options)?.part(*place),
        }))
    }

    /// Whether another fit of the same grid could not be better.
    pub fn is_settled(&self) -> bool {
        self.verdict.repaired.is_empty() && matches!(self.verdict.status, Status::Solved | Status::AnswerKey)
    }

    /// Whether its clues solve it, or are too many to be chance.
    pub fn has_clues(&self) -> bool {
        let is_solved = self.verdict.status == Status::Solved;
        self.verdict.clue_notes.as_ref().is_some_and(|notes| is_solved || notes.are_beyond_chance)
    }

    pub fn is_key(&self) -> bool {
        self.verdict.status == Status::AnswerKey
    }

    /// Whether every cell holds its right value, and nearly all of them in type.
    pub(super) fn is_finished_in_type(&self) -> bool {
        let Verdict { givens, written, solution, .. } = &self.verdict;
        let shown = givens.0.iter().zip(&written.0).map(|(given, answer)| given.max(answer));
        let is_type = |cell: &&CellEvidence| cell.prediction.kinds.print > 0.5 || is_typeset(cell);
        matches!(self.manner, Manner::Digits)
            && solution.as_ref().is_some_and(|solution| shown.eq(solution))
            && 10 * self.evidence.cells.iter().filter(is_type).count() > 9 * self.evidence.cells.len()
    }

    /// Whether it is refused, and shows no given at all.
    pub fn is_bare(&self) -> bool {
        self.verdict.status == Status::Unreadable && self.verdict.givens.count() == 0
    }

    fn doubts(&self) -> usize {
        let is_murky = |kinds: &Kinds| kinds.print.max(kinds.hand).max(kinds.blank + kinds.notes) < WITNESS.plain_kind;
        let murky = self.evidence.cells.iter().filter(|cell| is_murky(&cell.prediction.kinds)).count();
        murky + self.verdict.doubtful.len() + self.verdict.repaired.len()
    }

    /// Whether a solution could well be luck.
    pub fn is_small(&self) -> bool {
        self.lattice.size < WITNESS.least_unlucky_size
    }

    /// Many things come in rows and columns, so a lattice that is not a plain ruled square of a sudoku's size needs
    /// a witness: a solution, clues, or boxes around givens that seldom clash.
    pub fn vouches_for(&self, basis: Basis) -> bool {
        let (Verdict { status, cause, givens, clue_notes, .. }, size) = (&self.verdict, self.lattice.size);
        let (is_solved, has_regions) = (*status == Status::Solved, || has_regions(&self.evidence));
        let has_clues =
            clue_notes.as_ref().map_or(*cause == Some(Cause::CluesUnclear), |notes| notes.are_beyond_chance);
        let is_orderly = |per_row: usize| {
            givens.count() >= per_row * size
                && givens.conflicts(self.verdict.board()).len() * WITNESS.givens_per_clash <= givens.count()
                && has_regions()
        };
        match basis {
            Basis::Glyphs if self.is_small() => is_solved && (self.has_clues() || self.doubts() == 0),
            Basis::Boxes if self.is_small() => is_solved || is_orderly(1),
            Basis::Glyphs => is_solved || (has_clues && is_caged(&self.evidence)) || is_orderly(WITNESS.givens_per_row),
            Basis::Boxes => is_solved || has_clues || is_orderly(WITNESS.givens_per_row),
            Basis::Oblong if self.is_small() => is_solved && (self.has_clues() || has_regions()),
            _ if box_shapes(size).is_empty() => is_solved || has_clues || is_orderly(1),
            _ => true,
        }
    }

    pub fn is_cut_off(&self) -> bool {
        self.evidence.cells.iter().any(|cell| !cell.in_frame)
    }

    /// Whether all of it shows.
    pub fn is_whole(&self) -> bool {
        !self.is_remnant && !self.is_cut_off()
    }

    /// The same grid as one that shows only in part, whatever was made of the blank that hides the rest.
    pub fn into_remnant(mut self) -> Self {
        self.is_remnant = true;
        self.verdict = self.allowing_for_the_hidden(self.verdict.clone());
        self
    }

    fn allowing_for_the_hidden(&self, verdict: Verdict) -> Verdict {
        if !self.is_remnant || verdict.status == Status::Solved {
            return verdict;
        }
        verdict
            .refused(Status::Unreadable, if self.is_cut_off() { diagnose(&self.evidence, &[]) } else { Cause::Covered })
    }

    pub fn merit(&self) -> Merit {
        Merit {
            is_solved: self.verdict.status == Status::Solved,
            has_regions: has_regions(&self.evidence) || self.has_clues(),
            is_whole: !self.evidence.continues,
            is_readable: self.verdict.status != Status::Unreadable,
            size: self.lattice.size,
            doubts: Reverse(self.doubts()),
        }
    }

    pub fn area(&self) -> f32 {
        self.lattice.outline().area().abs()
    }
}
