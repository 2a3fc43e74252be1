use super::*;
use crate::sudoku::{SIZES, box_shapes};
use pagegen::dice::Dice;
use pagegen::puzzle::Puzzle;

fn digits(text: &str) -> Vec<u8> {
    text.bytes().map(|c| c - b'0').collect()
}

fn solved(shape: &Shape, givens: &[u8]) -> Outcome {
    solve(shape, &Givens(givens.to_vec()), &mut Budget::standard(shape.size))
}

/// The oracle: fills the first empty cell with each value that fits, and stops at two solutions.
fn plain_dfs(rules: &Puzzle, values: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let Some(cell) = values.iter().position(|&value| value == 0) else { return found.push(values.clone()) };
    for value in 1..=rules.size as u8 {
        if found.len() < 2 && (0..values.len()).all(|other| values[other] != value || !rules.sees(cell, other)) {
            values[cell] = value;
            plain_dfs(rules, values, found);
            values[cell] = 0;
        }
    }
}

fn obeys(rules: &Puzzle, values: &[u8]) -> bool {
    (0..values.len()).all(|a| values[a] == 0 || (0..a).all(|b| values[a] != values[b] || !rules.sees(a, b)))
}

#[test]
fn solves_a_known_puzzle_in_few_guesses() {
    let givens = digits("010008407950000000008010000082000000700406008000000620000050700000000082503200010");
    let solution = digits("216938457954762831378514269682195374735426198491873625829651743167349582543287916");
    assert_eq!(solve(&Shape::boxed((3, 3), false), &Givens(givens), &mut Budget(20)), Outcome::One(solution));
}

#[test]
fn agrees_with_the_plain_search() {
    let mut counts = [0; 3];
    for seed in 0..400 {
        let dice = &mut Dice::new(seed);
        let size = *dice.pick(&[4, 6, 6, 8, 9]);
        let puzzle = match seed % 4 {
            0 if size == 6 => Puzzle::jigsaw(size, 0.4, dice),
            1 => Puzzle::diagonal(size, 0.45, dice),
            _ => Puzzle::random(size, *dice.pick(box_shapes(size)), 0.42, dice),
        };
        let mut givens = puzzle.givens.clone();
        for _ in 0..dice.below(size) {
            givens[dice.below(size * size)] = if dice.chance(0.15) { 1 + dice.below(size) as u8 } else { 0 };
        }
        let mut expected = Vec::new();
        if obeys(&puzzle, &givens) {
            plain_dfs(&puzzle, &mut givens.clone(), &mut expected);
        }
        counts[expected.len()] += 1;
        let shape = Shape::jigsaw(puzzle.regions.iter().map(|&region| region as u8).collect(), puzzle.diagonal);
        match (solved(&shape, &givens), &expected[..]) {
            (Outcome::None, []) => {}
            (Outcome::One(found), [only]) => assert_eq!(&found, only, "seed {seed}"),
            (Outcome::Many(found), [_, _]) => {
                assert!(obeys(&puzzle, &found) && !found.contains(&0), "seed {seed}");
                assert!(givens.iter().zip(&found).all(|(given, value)| *given == 0 || given == value), "seed {seed}");
            }
            (outcome, _) => panic!("seed {seed}: {outcome:?}, but the plain search found {}", expected.len()),
        }
    }
    assert!(counts.iter().all(|&count| count > 30), "{counts:?}");
}

#[test]
fn empty_boards_have_many_solutions() {
    for size in SIZES {
        assert!(matches!(solved(&Shape::boxed(box_shapes(size)[0], false), &vec![0; size * size]), Outcome::Many(_)));
    }
}

#[test]
fn stops_when_the_budget_is_spent() {
    assert_eq!(solve(&Shape::boxed((4, 4), false), &Givens(vec![0; 256]), &mut Budget(10)), Outcome::GaveUp);
}
