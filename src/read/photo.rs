//! The verdict on a photographed grid.

use super::corrections::{corrected_rules, resolve};
use super::diagnosis::{diagnose, possible_givens};
use super::grid::Neighbours;
use super::interpretation::Setting;
use super::layout::{self, Regions};
use super::{Cause, Status, Verdict};
use crate::error::Error;
use crate::measure::Evidence;
use crate::options::Options;
use crate::puzzle::RuleList;
use crate::statistics::median_of;

const LEAST_UPRIGHTNESS: f32 = 4.0;
/// A child's mirrored answers can outvote the print. So this many givens that are upright by these log odds also do.
const UPRIGHT_GIVENS: (usize, f32) = (8, 3.0);

pub fn judge(evidence: &Evidence, neighbours: Neighbours, options: &Options) -> Result<Verdict, Error> {
    let regions = layout::regions(evidence);
    let rules = corrected_rules(&RuleList::default(), options, evidence.size)?;
    let boards = layout::boards(evidence, &regions, &rules, options);
    let verdict = Setting { evidence, boards: &boards, rules: &rules }.verdict(&options.corrections)?;
    if verdict.status == Status::AnswerKey {
        return Ok(verdict);
    }
    let fixed = resolve(&options.corrections, &verdict.alphabet)?;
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
        Verdict { doubtful: Vec::new(), ..verdict }.refused(Status::Unsupported, Cause::CluesUnclear)
    } else if verdict.status == Status::ManySolutions && layout::has_extra_regions(evidence) {
        verdict.refused(Status::Unsupported, Cause::UnknownMarks)
    } else if verdict.cause == Some(Cause::Unclear) {
        let cause = diagnose(evidence, &verdict.doubtful);
        verdict.refused(Status::Unreadable, cause)
    } else if regions_unclear {
        verdict.refused(Status::Unreadable, Cause::RegionsUnclear)
    } else if !is_solved && verdict.cause.is_none() && regions == Regions::Unmarked && layout::has_heavy_lines(evidence)
    {
        verdict.refused(Status::Unreadable, Cause::LinesLost)
    } else if !is_upright(evidence, neighbours, &verdict) && fixed.is_empty() {
        verdict.refused(Status::Unreadable, Cause::WhichWayUp)
    } else {
        verdict
    })
}

fn is_upright(evidence: &Evidence, neighbours: Neighbours, verdict: &Verdict) -> bool {
    let givens = evidence.cells.iter().zip(&verdict.givens.0).filter(|cell| *cell.1 != 0);
    evidence.uprightness.max(neighbours.uprightness) >= LEAST_UPRIGHTNESS
        || (verdict.givens.count() >= UPRIGHT_GIVENS.0
            && median_of(givens.map(|cell| cell.0.prediction.upright)) >= UPRIGHT_GIVENS.1)
}

pub fn is_caged(evidence: &Evidence) -> bool {
    median_of(evidence.cells.iter().map(|cell| cell.prediction.caged)) > 0.0
}
