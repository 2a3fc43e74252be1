//! The verdict on a photographed grid.

use super::beliefs::{self, Belief, GlyphValues};
use super::choices::Premise;
use super::corrections::{corrected_rules, resolve};
use super::diagnosis::{diagnose, possible_givens};
use super::grid::Neighbours;
use super::layout::{self, Regions};
use super::print_style::PrintStyle;
use super::{Cause, Status, Verdict, doubt, entries, kinds};
use crate::error::Error;
use crate::measure::Evidence;
use crate::model::Kinds;
use crate::options::Options;
use crate::puzzle::{Alphabet, RuleList, Ruleset};
use crate::solver::{Budget, Outcome, solve};
use crate::statistics::median_of;

/// An answer is called wrong only if the right value has less probability than this.
const SURELY_NOT: f32 = 0.03;
const LEAST_UPRIGHTNESS: f32 = 4.0;

pub fn judge(evidence: &Evidence, neighbours: Neighbours, options: &Options) -> Result<Verdict, Error> {
    let style = PrintStyle::of(&evidence.cells);
    let judge_in =
        |options: &Options, alphabet: Alphabet| judge_in(evidence, neighbours, style.as_ref(), options, alphabet);
    let mut notations = beliefs::notations(evidence).into_iter().map(|notation| notation.alphabet(evidence.size));
    let likeliest = notations.next().unwrap_or_default();
    let Some(runner_up) = notations.next() else { return judge_in(options, likeliest) };
    // One glyph that the classifier mistakes, such as a slashed 0, can hide the notation. Only the right one solves.
    let as_read = |alphabet: Alphabet| judge_in(&Options::default(), alphabet);
    let mut verdict = as_read(likeliest)?;
    if verdict.status != Status::Solved {
        verdict = Some(as_read(runner_up)?).filter(|other| other.status == Status::Solved).unwrap_or(verdict);
    }
    if options.changes_the_reading() { judge_in(options, verdict.alphabet) } else { Ok(verdict) }
}

fn judge_in(
    evidence: &Evidence,
    neighbours: Neighbours,
    style: Option<&PrintStyle>,
    options: &Options,
    alphabet: Alphabet,
) -> Result<Verdict, Error> {
    let fixed = resolve(&options.corrections, &alphabet)?;
    let regions = layout::regions(evidence);
    let rules = corrected_rules(&RuleList::default(), options, evidence.size)?;
    let boards = layout::boards(evidence, &regions, &rules, options);
    let premises = |beliefs: &[Belief]| -> Vec<Premise> {
        let (alphabet, choices) = (alphabet.clone(), beliefs::as_choices(beliefs));
        let first = Premise { cost: 0.0, board: boards[0].clone(), alphabet, rules: rules.clone(), choices };
        boards.iter().map(|board| Premise { board: board.clone(), ..first.clone() }).collect()
    };
    let glyphs = GlyphValues::read(evidence, style, &alphabet);
    let read = |kinds: &[Kinds]| {
        let mut beliefs = glyphs.beliefs(kinds);
        fixed.iter().for_each(|fix| beliefs[fix.cell].correct(fix));
        let mut suspects = kinds::suspects(evidence, style, kinds);
        suspects.retain(|&(cell, _)| fixed.iter().all(|fix| fix.cell != cell || fix.given.is_none()));
        let verdict = doubt::decide(&premises(&beliefs), &beliefs);
        with_handwriting(doubt::recheck_suspects(verdict, &beliefs, &suspects, premises), &beliefs)
    };

    let weighed = kinds::weighed(evidence, style);
    let copied = kinds::with_handwriting_as_print(&weighed);
    let kinds = copied.as_ref().unwrap_or(&weighed);
    let is_full = is_fully_printed(evidence, kinds);
    // Answer keys often set their answers in a second ink; they are small, where a finished game fills the screen.
    let played = (!is_full || evidence.prominence > 0.5).then(|| entries::readings(evidence, kinds, copied.is_some()));
    let verdict = match played.into_iter().flatten().map(|kinds| read(&kinds)).find(givens_suffice) {
        Some(verdict) => verdict,
        None if is_full => {
            let beliefs = glyphs.beliefs(kinds);
            return Ok(Verdict::answer_key(
                Ruleset::new(&boards[0], rules),
                alphabet,
                beliefs.iter().map(Belief::likeliest_value).collect(),
            ));
        }
        None => read(kinds),
    };

    let is_solved = verdict.status == Status::Solved;
    // The givens of a large jigsaw would clash in plain boxes.
    let boxes_proved = is_solved && evidence.size >= 9 && verdict.repaired.is_empty();
    let regions_unclear =
        regions == Regions::Unclear && !boxes_proved && layout::requested_box(options, evidence.size).is_none();
    let mut missing =
        if verdict.status == Status::ManySolutions { possible_givens(evidence, &verdict) } else { Vec::new() };
    missing.retain(|&cell| fixed.iter().all(|fix| fix.cell != cell || fix.given.is_none()));
    let verdict = if missing.is_empty() { verdict } else { verdict.doubting(missing) };
    Ok(if !is_solved && is_caged(evidence) {
        Verdict { doubtful: Vec::new(), ..verdict }.refused(Status::Unsupported, Cause::Cages)
    } else if verdict.status == Status::ManySolutions && layout::has_extra_regions(evidence) {
        verdict.refused(Status::Unsupported, Cause::ExtraRegions)
    } else if verdict.cause == Some(Cause::Unclear) {
        let cause = diagnose(evidence, &verdict.doubtful);
        verdict.refused(Status::Unreadable, cause)
    } else if regions_unclear {
        verdict.refused(Status::Unreadable, Cause::RegionsUnclear)
    } else if !is_solved && verdict.cause.is_none() && regions == Regions::Unmarked && layout::has_heavy_lines(evidence)
    {
        verdict.refused(Status::Unreadable, Cause::LinesLost)
    } else if evidence.uprightness.max(neighbours.uprightness) < LEAST_UPRIGHTNESS && fixed.is_empty() {
        verdict.refused(Status::Unreadable, Cause::WhichWayUp)
    } else {
        verdict
    })
}

/// Whether the givens need no help from the entries. If they are merely in doubt, entries must not settle that doubt.
fn givens_suffice(verdict: &Verdict) -> bool {
    let outcome = || solve(&verdict.ruleset, &verdict.givens, &mut Budget::standard(verdict.board()));
    verdict.status == Status::Solved || (verdict.status == Status::Unreadable && !matches!(outcome(), Outcome::Many(_)))
}

/// Keys are often tiny, so that a few of their digits pass for handwriting or dirt.
fn is_fully_printed(evidence: &Evidence, kinds: &[Kinds]) -> bool {
    let seen = || kinds.iter().zip(&evidence.cells).filter(|cell| cell.1.in_frame).map(|cell| cell.0);
    let (count, blank) = (seen().count(), seen().filter(|kinds| kinds.blank + kinds.notes > 0.7).count());
    let unprinted = seen().filter(|kinds| kinds.print < 0.5).count();
    if evidence.pitch < 28.0 || evidence.prominence < 0.35 {
        blank * 25 <= count && unprinted * 4 <= count
    } else {
        blank == 0 && unprinted * 25 <= count
    }
}

pub fn is_caged(evidence: &Evidence) -> bool {
    median_of(evidence.cells.iter().map(|cell| cell.prediction.caged)) > 0.0
}

/// What each cell holds where the givens are known already, so that any other glyph is an answer, however neat.
pub(super) fn answers_only(evidence: &Evidence, alphabet: &Alphabet) -> Vec<Belief> {
    let style = PrintStyle::of(&evidence.cells);
    let as_answer = |kinds: Kinds| Kinds { print: 0.0, hand: kinds.hand + kinds.print, ..kinds };
    let kinds: Vec<Kinds> = kinds::weighed(evidence, style.as_ref()).into_iter().map(as_answer).collect();
    GlyphValues::read(evidence, style.as_ref(), alphabet).beliefs(&kinds)
}

/// Adds the written answers, as they look.
pub(super) fn with_handwriting(mut verdict: Verdict, beliefs: &[Belief]) -> Verdict {
    for (cell, belief) in
        beliefs.iter().enumerate().filter(|(cell, belief)| verdict.givens.0[*cell] == 0 && !belief.hidden)
    {
        let written = belief.written();
        verdict.written.0[cell] = written.unwrap_or(0);
        let Some(solution) = &verdict.solution else { continue };
        // Doubt never turns into a tick; it only keeps an unsure reading from being an accusation.
        let may_be_right = belief.values[solution[cell] as usize - 1] > SURELY_NOT || belief.handwritten < 0.9;
        let is_unsure_mistake = written.is_some_and(|value| value != 0 && value != solution[cell]) && may_be_right;
        if written.is_none() || (is_unsure_mistake && verdict.status == Status::Solved) {
            verdict.doubtful.push(cell);
        }
    }
    verdict
}
