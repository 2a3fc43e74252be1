//! The verdict on a grid with extra rules. Its clues become choices, which the same search and rival test weigh.

mod boxes;
mod cages;
mod clue;
mod digits;
mod limits;
mod notes;
mod partition;
mod premises;
mod shading;
mod sighting;
mod signs;
mod survey;
mod trails;

pub use notes::ClueNotes;
pub use sighting::Sighting;

use super::answers::with_handwriting;
use super::beliefs::Belief;
use super::corrections::{corrected_rules, resolve};
use super::grid::Neighbours;
use super::interpretation::believed;
use super::{Cause, Status, Verdict, doubt, photo};
use crate::error::Error;
use crate::measure::{ClueEvidence, Evidence};
use crate::model::{Kinds, Roles};
use crate::options::{Options, Variant};
use crate::puzzle::{Notation, RuleList};
use clue::{Account, combined};
use limits::LIMITS;
use premises::Question;
use survey::Survey;

/// The verdict under the clues, or as a plain sudoku where there are none or they turn out to be decoration.
pub fn judge(evidence: &Evidence, neighbours: Neighbours, options: &Options) -> Result<Verdict, Error> {
    let plain = || photo::judge(evidence, neighbours, options);
    let Some(clues) = &evidence.clues else { return plain() };
    let Some(verdict) = under_clues(evidence, clues, options)? else { return plain() };
    if matches!(verdict.status, Status::Solved | Status::AnswerKey) || options.changes_the_reading() {
        return Ok(verdict);
    }
    let plain = plain()?;
    let is_printed = plain.givens.0.iter().zip(&verdict.givens.0).all(|(&a, &b)| a == 0 || a == b);
    let answers = plain.givens.0.iter().zip(&verdict.written.0).filter(|pair| *pair.0 != 0 && *pair.1 != 0).count();
    Ok(match plain.status {
        // No further rule can change the one solution of what is printed.
        Status::Solved if is_printed => plain,
        _ if verdict.clue_notes.as_ref().is_some_and(|notes| notes.are_beyond_chance) => verdict,
        Status::Solved if answers < LIMITS.least_marks => plain,
        // Marks that may be chance only withdraw what an unread rule would make false.
        Status::NoSolution if is_printed => plain,
        Status::Solved | Status::NoSolution | Status::ManySolutions => verdict,
        _ => plain,
    })
}

fn under_clues(evidence: &Evidence, clues: &ClueEvidence, options: &Options) -> Result<Option<Verdict>, Error> {
    let survey = Survey::of(evidence, clues, options);
    if survey.accounts.is_empty() && survey.proposals.is_empty() && survey.unexplained.is_empty() {
        return Ok(None);
    }
    let alphabet = Notation::Numbers.alphabet(evidence.size);
    let fixed = resolve(&options.corrections, &alphabet)?;
    let believe = |kinds: &[Kinds]| {
        believed(evidence, &alphabet, &kinds.iter().copied().map(Roles::from).collect::<Vec<_>>(), &fixed)
    };
    let rules = corrected_rules(&RuleList::default(), options, evidence.size)?;
    let question = Question { survey: &survey, alphabet: alphabet.clone(), rules, options };
    let verdict_on = |accounts: &[Account]| {
        let kinds = digits::kinds(evidence, &clues.map);
        let played = digits::with_entries(evidence, &kinds).map(|kinds| decide(&question, accounts, &believe(&kinds)));
        let played = played.filter(|verdict| verdict.status == Status::Solved);
        played.unwrap_or_else(|| decide(&question, accounts, &believe(&kinds)))
    };

    if options.variant == Some(Variant::Classic) {
        return Ok(Some(verdict_on(&[Account::default()])));
    }
    let certain = (!survey.accounts.is_empty()).then(|| verdict_on(&survey.accounts));
    let is_solved = |verdict: &Verdict| matches!(verdict.status, Status::Solved | Status::AnswerKey);
    let verdict = match certain {
        Some(verdict) if is_solved(&verdict) || survey.proposals.is_empty() => verdict,
        _ if survey.proposals.is_empty() => verdict_on(&[Account::default()]),
        certain => {
            let proposed = verdict_on(&combined(survey.accounts.clone(), survey.proposals.clone()));
            match certain {
                _ if is_solved(&proposed) => proposed,
                Some(verdict) => verdict,
                None => proposed,
            }
        }
    };
    Ok(Some(match verdict.status {
        Status::Solved | Status::AnswerKey => verdict,
        _ if !survey.unexplained.is_empty() && survey.accounts.is_empty() => {
            // Marks all over a grid with boxes are a sudoku's, however few its givens.
            let are_beyond_chance = survey.boards[0].box_shape.is_some() && survey.unexplained.len() > evidence.size;
            let clue_notes = Some(ClueNotes { are_beyond_chance, ..ClueNotes::default() });
            Verdict { doubtful: Vec::new(), clue_notes, ..verdict }.refused(Status::Unsupported, Cause::UnknownMarks)
        }
        // An unread clue looks just like a misprint or a missing given, so neither is claimed.
        _ => verdict.refused(Status::Unreadable, Cause::CluesUnclear),
    }))
}

fn decide(question: &Question, accounts: &[Account], beliefs: &[Belief]) -> Verdict {
    let premises = question.premises(accounts, beliefs);
    let printed: Vec<u8> = beliefs.iter().map(|belief| belief.likeliest().0).collect();
    if !printed.contains(&0) {
        let ruleset = premises[0].ruleset(&premises[0].options(&[]));
        let clue_notes = Some(notes::unsolved(&premises[0], Vec::new()));
        return Verdict { clue_notes, ..Verdict::answer_key(ruleset, question.alphabet.clone(), printed) };
    }
    let verdict = doubt::decide(&premises, beliefs);
    let verdict = notes::annotated(verdict, &premises, &question.illegible(&accounts[0]));
    with_handwriting(verdict, beliefs)
}
