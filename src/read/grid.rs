//! One hypothesis on one lattice, weighed: its likeliest reading, how far that is trusted, and what is said of it.

use super::answers::with_handwriting;
use super::diagnosis::{self, diagnose};
use super::joint::JointBoard;
use super::pencil_marks::with_notes;
use super::reading::{Reading, weigh};
use super::symbols::Symbols;
use super::trust::Trust;
use super::verdict::{Cause, Status, Verdict};
use super::{clues, digits, facts, keys, layout};
use crate::error::Error;
use crate::geometry::Lattice;
use crate::measure::Evidence;
use crate::model::{Facts, NOTED_VALUES, Question};
use crate::options::{Options, Variant};
use std::sync::Arc;

/// How likely each claim must be.
struct Bars {
    /// That the puzzle has this solution...
    solution: f32,
    /// ...that it has several or none...
    broken: f32,
    /// ...and that it is an answer key, to be left alone.
    key: f32,
}

const BARS: Bars = Bars { solution: 0.92, broken: 0.85, key: 0.7 };

/// What a grid is taken to hold.
#[derive(Clone)]
pub enum GridKind {
    Digits,
    /// Digits, under the clues that its evidence has.
    Clues,
    Symbols(Arc<Symbols>),
    /// Digits, with the other grids of a board, among which it has this place.
    Joint(Arc<JointBoard>, usize),
}

/// What other hypotheses, lattices and grids of the page say of a grid.
#[derive(Clone, Default)]
pub struct Context {
    /// They count before the grid's own facts of the same name.
    pub facts: Facts,
    /// The summed odds of the accounts that dispute each part of this one.
    pub rivals: Trust,
    /// It is finished in type, and stands where the page has its answer keys.
    pub stands_among_keys: bool,
    /// Its lines end at the edge of the picture, or under something that lies on the page.
    pub is_remnant: bool,
}

#[derive(Clone)]
pub struct Grid {
    pub lattice: Lattice,
    pub evidence: Evidence,
    pub(super) kind: GridKind,
    /// The rest holds with no corrections and no options.
    pub(super) reading: Reading,
    pub(super) context: Context,
    /// Before any rival is counted.
    pub trust: Trust,
    pub verdict: Verdict,
}

impl Grid {
    /// In digits, under its clues if they were measured.
    pub fn new(lattice: Lattice, evidence: Evidence) -> Result<Self, Error> {
        let kind = if evidence.clues.is_some() { GridKind::Clues } else { GridKind::Digits };
        Self::of_kind(lattice, evidence, kind, Context::default())
    }

    pub(super) fn of_kind(
        lattice: Lattice,
        evidence: Evidence,
        kind: GridKind,
        context: Context,
    ) -> Result<Self, Error> {
        let reading = kind.read(&evidence, &Options::default(), None)?;
        let (trust, verdict) = (Trust::default(), reading.verdict.clone());
        let mut grid = Self { lattice, evidence, kind, reading, context, trust, verdict };
        grid.revise(|_| ());
        Ok(grid)
    }

    /// Decides again in a changed context, which needs no search.
    pub(super) fn revise(&mut self, change: impl FnOnce(&mut Context)) {
        change(&mut self.context);
        self.trust = self.trust_in(&self.reading, &self.context);
        self.verdict = self.own_part(self.conclude(&self.reading, &self.context, &Options::default()));
    }

    /// The verdict under the user's corrections and options. For a grid of a board, it is on the whole board.
    pub fn judge_whole(&self, options: &Options) -> Result<Verdict, Error> {
        if !options.changes_the_reading() {
            return Ok(self.conclude(&self.reading, &self.context, options));
        }
        let reading = self.kind.read(&self.evidence, options, Some(&self.verdict))?;
        let mut context = self.context.clone();
        if options.variant == Some(Variant::Classic) {
            context.facts.splice(..0, [("clue_marks", 0.0), ("caged", -9.0), ("extra_regions", 0.0)]);
            context.rivals.reading = 0.0;
        }
        Ok(self.conclude(&reading, &context, options))
    }

    /// The verdict under the user's corrections and options.
    pub fn judge(&self, options: &Options) -> Result<Verdict, Error> {
        if options.changes_the_reading() {
            Ok(self.own_part(self.judge_whole(options)?))
        } else {
            Ok(self.verdict.clone())
        }
    }

    fn own_part(&self, verdict: Verdict) -> Verdict {
        self.joint().map_or_else(|| verdict.clone(), |(_, place)| verdict.part(place))
    }

    /// All that the trust model is told of the grid.
    pub fn facts(&self) -> Facts {
        self.facts_of(&self.reading, &self.context)
    }

    fn facts_of(&self, reading: &Reading, context: &Context) -> Facts {
        let evidence = self.joint().map_or(&self.evidence, |(board, _)| board.evidence_for(reading));
        let mut own = vec![("uprightness", evidence.uprightness), ("mirrored", self.lattice.is_mirrored().into())];
        // The grid model knows no clues and no pictures, and takes a blank KenKen for a decoy.
        match &self.kind {
            GridKind::Digits => {}
            GridKind::Clues => own.extend([("of_clues", 1.0), ("decoy", 0.0)]),
            GridKind::Symbols(symbols) => own.extend([&symbols.facts[..], &[("decoy", 0.0)]].concat()),
            GridKind::Joint(..) => own.push(("of_joint", 1.0)),
        }
        let measured = [facts::of_lattice(evidence), facts::of_cells(evidence), facts::of_digits(evidence)];
        facts::with_products([context.facts.clone(), own, measured.concat(), reading.facts.clone()].concat())
    }

    fn trust_in(&self, reading: &Reading, context: &Context) -> Trust {
        let (lattice, kind) = match self.kind {
            GridKind::Digits | GridKind::Joint(..) => (Question::Lattice, Question::Digits),
            GridKind::Clues => (Question::LatticeOfClues, Question::Clues),
            GridKind::Symbols(_) => (Question::Lattice, Question::Symbols),
        };
        let claim = match reading.verdict.status {
            Status::Solved | Status::AnswerKey => Question::Solved,
            Status::NoSolution => Question::Impossible,
            _ => Question::Several,
        };
        let facts = self.facts_of(reading, context);
        let [lattice, kind, claim] = [lattice, kind, claim].map(|question| question.probability(&facts));
        // Whatever lies on a grid may hide just what a broken puzzle seems to lack. Pictures pass for such things.
        let may_hide = reading.verdict.status != Status::Solved && self.symbols().is_none();
        let hidden = self
            .evidence
            .attribution
            .cells
            .iter()
            .zip(reading.beliefs.iter())
            .filter(|cell| may_hide && !cell.1.is_confirmed);
        let at_most = hidden.map(|cell| 1.0 - cell.0.hidden).fold(1.0 / (1.0 + reading.rival_odds), f32::min);
        // Shaded patches as large as a house are a rule, and any rule may settle a puzzle that seems open.
        let ignores_a_rule = reading.verdict.status == Status::ManySolutions
            && reading.verdict.ruleset.rules.is_empty()
            && has_extra_regions(&facts);
        Trust { lattice, kind, reading: if reading.is_incomplete || ignores_a_rule { 0.0 } else { claim.min(at_most) } }
    }

    fn conclude(&self, reading: &Reading, context: &Context, options: &Options) -> Verdict {
        // What the options set aside still shows that it is a grid.
        let own = self.trust_in(reading, context);
        let own = Trust { lattice: own.lattice.max(self.trust.lattice), kind: own.kind.max(self.trust.kind), ..own };
        let mut trust = own.against(context.rivals);
        let may_be_key = matches!(self.kind, GridKind::Digits | GridKind::Clues) && !keys::is_denied(options);
        let key = if may_be_key { Question::Key.probability(&self.facts_of(reading, context)) } else { 0.0 };
        if key > BARS.key || (may_be_key && context.stands_among_keys) {
            return Verdict { confidence: trust.lattice * key, ..keys::answer_key(&self.evidence, reading, options) };
        }
        // Only a solution can vouch for boxes that the heavy lines belie: the lattice may have slipped.
        let is_unvouched = matches!(self.kind, GridKind::Digits) && reading.verdict.status != Status::Solved;
        if is_unvouched && options.box_shape.is_none() && layout::heavy_lines_misfit(&self.evidence) {
            trust.lattice = trust.lattice.min(0.5);
        }
        // Whoever corrects a cell or a clue has seen that the grid is the right one, and can settle all its doubts.
        if !options.corrections.is_empty() || options.rules.iter().any(|line| !line.cells().is_empty()) {
            let is_settled = reading.doubts.is_empty() && !reading.is_incomplete;
            trust = Trust { lattice: 1.0, kind: 1.0, reading: if is_settled { 1.0 } else { own.reading } };
        }
        let confidence = trust.confidence();
        let is_trusted = match reading.verdict.status {
            Status::Solved => confidence >= BARS.solution,
            Status::AnswerKey => confidence >= BARS.solution && !may_be_key,
            _ => confidence >= BARS.broken && !context.is_remnant,
        };
        let verdict = Verdict { confidence, ..reading.verdict.clone() };
        let verdict = if is_trusted {
            verdict.upheld()
        } else {
            let (evidence, doubts) = self.joint().map_or_else(
                || (&self.evidence, reading.doubts.clone()),
                |(board, _)| (board.evidence_for(reading), board.doubts_there(reading)),
            );
            let cause = match diagnose(evidence, &doubts) {
                cause @ Cause::CutOff(_) => cause,
                _ if context.is_remnant => Cause::Covered,
                cause => diagnosis::with_reading(cause, evidence, reading, trust),
            };
            verdict.withdrawn(reading.doubts.clone(), cause)
        };
        with_notes(with_handwriting(verdict, &reading.beliefs), &self.evidence, &reading.beliefs)
    }

    /// Takes in the probability of each noted value in these cells.
    pub fn add_notes(&mut self, notes: Vec<(usize, [f32; NOTED_VALUES])>) {
        self.evidence.notes = notes;
        self.verdict = with_notes(self.verdict.clone(), &self.evidence, &self.reading.beliefs);
    }

    pub fn symbols(&self) -> Option<&Symbols> {
        if let GridKind::Symbols(symbols) = &self.kind { Some(symbols) } else { None }
    }

    /// Where grids overlap, their board and this one's place in it.
    pub fn joint(&self) -> Option<(&Arc<JointBoard>, usize)> {
        if let GridKind::Joint(board, place) = &self.kind { Some((board, *place)) } else { None }
    }

    /// The probability that it lies on a puzzle at all.
    pub(super) fn lies_on_a_puzzle(&self) -> f32 {
        Question::Puzzle.probability(&self.facts())
    }

    /// Whether anything is claimed of it.
    pub fn is_read(&self) -> bool {
        !matches!(self.verdict.status, Status::Unreadable | Status::Unsupported)
    }

    /// Whether another fit of the same grid could not be better.
    pub fn is_settled(&self) -> bool {
        self.verdict.repaired.is_empty() && matches!(self.verdict.status, Status::Solved | Status::AnswerKey)
    }

    /// Whether it is refused, and shows marks or shaded regions that may be a rule.
    pub(super) fn shows_an_unread_rule(&self) -> bool {
        !self.is_read() && (self.reading.has_unknown_marks || has_extra_regions(&self.facts()))
    }

    pub fn is_key(&self) -> bool {
        self.verdict.status == Status::AnswerKey
    }

    /// Whether it is refused, and shows no given at all.
    pub fn is_bare(&self) -> bool {
        self.verdict.status == Status::Unreadable && self.verdict.givens.count() == 0
    }

    /// Whether all of it shows, but perhaps a corner.
    pub fn is_whole(&self) -> bool {
        !self.context.is_remnant && !self.evidence.is_cut_off()
    }

    pub fn area(&self) -> f32 {
        self.lattice.outline().area().abs()
    }
}

fn has_extra_regions(facts: &Facts) -> bool {
    facts.iter().find(|fact| fact.0 == "extra_regions").is_some_and(|fact| fact.1 > 0.0)
}

impl GridKind {
    /// `shown` is the verdict that the user's corrections speak of.
    fn read(&self, evidence: &Evidence, options: &Options, shown: Option<&Verdict>) -> Result<Reading, Error> {
        Ok(match (self, &evidence.clues) {
            (Self::Joint(board, place), _) => board.read(*place, options)?,
            (Self::Symbols(symbols), _) => weigh(&symbols.hypothesis(evidence, options)?),
            (Self::Clues, Some(clues)) => weigh(&clues::hypothesis(evidence, clues, options)?),
            _ => weigh(&digits::hypothesis(evidence, options, shown.map(|shown| &shown.alphabet))?),
        })
    }
}
