//! Runs over a labelled folder. Each class has a floor of exact reads, and none may have a wrong solution or a phantom.
//!
//! The folder holds pictures and a `labels.jsonl`, in the form that docs/development.md gives.

use crate::support::*;
use pagegen::puzzle::line;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

/// In percent. A class that is not listed must be read in full.
const FLOORS: [(&str, usize); 2] = [("app", 80), ("pages", 95)];

#[derive(Debug, Default)]
struct Tally {
    puzzles: usize,
    exact: usize,
    wrong: usize,
    phantom: usize,
    errors: usize,
    /// Wrong answers that were read as the right digit.
    passed: usize,
}

fn is_answer(label: &Value, puzzle: &Value) -> bool {
    puzzle["status"] == "solved" && label["solution"] == line(&values(&puzzle["solution"]))
}

fn is_exact(label: &Value, puzzle: &Value) -> bool {
    let same_givens = label["givens"] == line(&values(&puzzle["givens"]));
    match label["solutions"].as_u64() {
        // Cages with random sums look just like cages that were misread.
        None => puzzle["status"] == "unreadable" || puzzle["status"] == "unsupported",
        Some(0) => same_givens && puzzle["status"] == "no_solution",
        Some(1) => same_givens && is_answer(label, puzzle),
        Some(_) => same_givens && puzzle["status"] == "many_solutions",
    }
}

impl Tally {
    fn add(&mut self, labels: &[Value], report: &Value) {
        let found: Vec<&Value> =
            report["puzzles"].as_array().unwrap().iter().filter(|puzzle| puzzle["status"] != "answer_key").collect();
        let is_wrong =
            |puzzle: &Value| puzzle["status"] == "solved" && !labels.iter().any(|label| is_answer(label, puzzle));
        self.puzzles += labels.len();
        self.exact += labels.iter().filter(|label| found.iter().any(|puzzle| is_exact(label, puzzle))).count();
        self.wrong += found.iter().filter(|puzzle| is_wrong(puzzle)).count();
        self.phantom += found.len().saturating_sub(labels.len());
        self.errors += usize::from(report["error"].is_string());
        for label in labels {
            let Some(puzzle) = found.iter().find(|puzzle| is_answer(label, puzzle)) else { continue };
            let [written, solution] =
                ["written", "solution"].map(|key| label[key].as_str().unwrap_or_default().chars());
            let read = line(&values(&puzzle["written"]));
            let cells = written.zip(solution).zip(read.chars());
            self.passed += cells
                .filter(|&((written, right), read)| !".?".contains(written) && written != right && read == right)
                .count();
        }
    }
}

fn holds_its_floors(folder: &Path) {
    let labels = std::fs::read_to_string(folder.join("labels.jsonl")).unwrap();
    let pictures: Vec<Value> = labels.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let paths = pictures.iter().map(|picture| folder.join(picture["file"].as_str().unwrap()));
    let reports =
        Run::from(Desk::new().command(PROGRAM).args(["--json", "--no-image"]).args(paths).output().unwrap()).reports();
    assert_eq!(reports.len(), pictures.len());
    let mut classes: BTreeMap<&str, Tally> = BTreeMap::new();
    for (picture, report) in pictures.iter().zip(&reports) {
        classes
            .entry(picture["class"].as_str().unwrap())
            .or_default()
            .add(picture["puzzles"].as_array().unwrap(), report);
    }
    classes.iter().for_each(|(class, tally)| println!("{class:14} {tally:?}"));
    for (class, tally) in classes {
        let floor = FLOORS.iter().find(|floor| floor.0 == class).map_or(100, |floor| floor.1);
        assert!(tally.exact * 100 >= floor * tally.puzzles, "{class} is below {floor}%");
        assert_eq!([tally.wrong, tally.phantom, tally.errors, tally.passed], [0; 4], "{class}");
    }
}

#[test]
fn generated_pages_hold_their_floors() {
    let desk = Desk::new();
    pagegen::scenes::write_labelled(&Default::default(), &desk.path("pages"), 6).unwrap();
    holds_its_floors(&desk.path("pages"));
}

#[test]
#[ignore = "needs a labelled folder in SNAP_SOLVE_PHOTOS"]
fn photos_hold_their_floors() {
    holds_its_floors(&std::path::absolute(std::env::var_os("SNAP_SOLVE_PHOTOS").unwrap()).unwrap());
}
