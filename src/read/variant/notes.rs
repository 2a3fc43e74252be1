//! Which clues were repaired, and which are in doubt.

use super::limits::LIMITS;
use crate::puzzle::{Rule, RuleKind, Ruleset};
use crate::read::choices::{Choice, Premise, Subject};
use crate::read::{Status, Verdict};
use crate::statistics::sort_rising;

#[derive(Clone, Debug, Default)]
pub struct ClueNotes {
    /// A rule of the likeliest reading that was not used, and the one that was used in its place.
    pub repairs: Vec<(Option<Rule>, Option<Rule>)>,
    /// The likeliest readings of the clues that keep the puzzle from being solved, least sure first.
    pub unsure: Vec<Rule>,
    /// So many clues are sure that the grid is a puzzle, even if it cannot be solved.
    pub are_beyond_chance: bool,
}

fn lacking(rules: &[Rule], others: &[Rule]) -> Vec<Rule> {
    rules.iter().filter(|rule| !others.contains(rule)).cloned().collect()
}

/// Against the nearest of the likeliest premises: which parity a shade means is no repair.
fn repairs(used: &[Rule], premises: &[Premise]) -> ClueNotes {
    let against = |premise: &Premise| {
        let read = premise.ruleset(&premise.options(&[])).rules;
        let (mut misread, mut repairs) = (lacking(&read, used), Vec::new());
        for mended in lacking(used, &read) {
            let replaced = misread.iter().position(|rule| mended.cells.contains(&rule.cells[0]));
            repairs.push((replaced.map(|at| misread.remove(at)), Some(mended)));
        }
        repairs.extend(misread.into_iter().map(|rule| (Some(rule), None)));
        ClueNotes { repairs, ..ClueNotes::default() }
    };
    let notes = premises.iter().filter(|premise| premise.cost == 0.0).map(against);
    notes.min_by_key(|notes| notes.repairs.len()).unwrap_or_default()
}

/// The clues that are least sure, or that touch a cell in dispute.
fn unsure(premise: &Premise, disputed: &[usize]) -> Vec<Rule> {
    let mut clues: Vec<(f32, &Rule)> = Vec::new();
    for choice in &premise.choices {
        let Subject::Clue(options) = &choice.subject else { continue };
        let some = (1..options.len()).max_by(|&a, &b| choice.probabilities[a].total_cmp(&choice.probabilities[b]));
        let Some(rule) = some.and_then(|option| options[option].first()) else { continue };
        let is_disputed = rule.cells.iter().all(|&at| premise.board.cell_at(at).is_some_and(|c| disputed.contains(&c)));
        let sureness = choice.likeliest().1;
        clues.extend((sureness < LIMITS.named_below || is_disputed).then_some((sureness, rule)));
    }
    sort_rising(&mut clues, |clue| clue.0);
    clues.into_iter().take(LIMITS.most_named).map(|clue| clue.1.clone()).collect()
}

/// Shading and figures are never beyond chance: any chequered table has those. Without boxes, only a KenKen's cages and
/// a futoshiki's signs are, since the strokes of a word search pass for bars.
pub fn unsolved(premise: &Premise, unsure: Vec<Rule>) -> ClueNotes {
    let tells = |rule: &Rule| match rule.kind {
        RuleKind::Arithmetic(..) | RuleKind::Cage(_) | RuleKind::Greater => true,
        kind => !kind.is_parity() && !premise.board.is_latin(),
    };
    let is_sure = |choice: &&Choice| match (&choice.subject, choice.likeliest()) {
        (Subject::Clue(options), (option, p)) => p > LIMITS.sure && options[option].iter().any(tells),
        _ => false,
    };
    let are_beyond_chance = premise.choices.iter().filter(is_sure).count() >= LIMITS.clues_of_a_puzzle;
    ClueNotes { unsure, are_beyond_chance, ..ClueNotes::default() }
}

/// One rule for all the even cells and one for the odd, where each cell was a choice of its own.
fn with_parity_gathered(ruleset: Ruleset) -> Ruleset {
    let (parities, mut rules): (Vec<Rule>, Vec<Rule>) = ruleset.rules.into_iter().partition(|r| r.kind.is_parity());
    for kind in [RuleKind::Even, RuleKind::Odd] {
        let cells: Vec<_> = parities.iter().filter(|r| r.kind == kind).flat_map(Rule::cells).copied().collect();
        rules.extend((!cells.is_empty()).then_some(Rule { kind, cells }));
    }
    Ruleset { rules, ..ruleset }
}

/// A clue that cannot be read is never dropped, even where the others have one solution: they may be misread too.
pub fn annotated(verdict: Verdict, premises: &[Premise], illegible: &[Vec<usize>]) -> Verdict {
    let has_clues = premises[0].choices.iter().any(|choice| matches!(choice.subject, Subject::Clue(_)));
    let mut verdict = if (verdict.status == Status::Solved || !has_clues) && illegible.is_empty() {
        Verdict { clue_notes: Some(repairs(&verdict.ruleset.rules, premises)), ..verdict }
    } else {
        let unsure = if illegible.is_empty() { unsure(&premises[0], &verdict.doubtful) } else { Vec::new() };
        let cells = unsure.iter().flat_map(|rule| verdict.ruleset.cells_of(rule));
        let doubtful = cells.chain(illegible.concat()).chain(verdict.doubtful.clone()).collect();
        let clue_notes = Some(unsolved(&premises[0], unsure));
        Verdict { clue_notes, repaired: Vec::new(), ..verdict }.doubting(doubtful)
    };
    verdict.ruleset = with_parity_gathered(verdict.ruleset);
    verdict
}
