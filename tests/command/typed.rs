//! Typed puzzles.

use crate::support::*;
use serde_json::json;

#[test]
fn a_line_from_standard_input_is_solved() {
    let desk = Desk::new();
    let run = desk.pipe("--line -", PUZZLE);
    assert_eq!((run.code, run.stdout), (0, format!("{}\tsolved\t{SOLUTION}\n", PUZZLE.replace('0', "."))));
    assert!(desk.list(".").is_empty());
}

#[test]
fn a_list_gets_a_status_for_each_puzzle() {
    let list = format!("# homework\n{PUZZLE}\n11..............\n................ # empty\n1234341221434321\n");
    let run = Desk::new().pipe("--line -", list);
    let statuses: Vec<&str> = run.stdout.lines().map(|line| line.split('\t').nth(1).unwrap()).collect();
    assert_eq!((run.code, statuses), (1, vec!["solved", "no_solution", "many_solutions", "answer_key"]));
}

#[test]
fn a_slip_is_an_error_that_names_the_line() {
    Desk::new().pipe("-", format!("{PUZZLE}\n{}\n", &PUZZLE[1..])).assert(4, "line 2: 80 cells");
    Desk::new().pipe("-", "1 2 . .\n. . 7 .\n. . . .\n. . . .").assert(4, "line 2: \"7\" is not a symbol");
}

#[test]
fn a_picture_is_drawn_only_on_request_and_reads_back() {
    let desk = Desk::with("a.txt", PUZZLE);
    desk.run("a.txt").assert(0, "");
    assert_eq!(desk.list("."), ["a.txt"]);
    desk.run("--check a.txt -o clean.png").assert(0, "Saved clean.png");
    assert_eq!(desk.run("--line --no-image clean.png").stdout, desk.run("--line a.txt").stdout);
    assert_eq!(desk.run("--json a.txt").puzzle()["corners"], json!(null));
}

#[test]
fn the_shape_of_the_boxes_follows_from_the_givens_or_the_flag() {
    let tall = pagegen::puzzle::Puzzle::random(6, (3, 2), 0.6, &mut pagegen::dice::Dice::new(1));
    let desk = Desk::with("a.txt", pagegen::puzzle::line(&tall.givens));
    let puzzle = desk.run("--json a.txt").puzzle();
    assert_eq!((&puzzle["box"], values(&puzzle["solution"])), (&json!([3, 2]), tall.solution));
    assert_eq!(desk.run("--json --box 2x3 a.txt").puzzle()["status"], "no_solution");
    desk.run("--box 3x3 a.txt").assert(2, "does not fit a 6x6");
}

#[test]
fn an_empty_16x16_has_many_solutions() {
    assert_eq!(read(".".repeat(256))["status"], "many_solutions");
}

#[test]
fn where_both_shapes_solve_the_usual_one_is_taken_and_said() {
    let run = Desk::new().pipe("--json -", "...36...4...62....5.1.23......1....5");
    run.assert(0, "--box 3x2");
    assert_eq!(run.puzzle()["box"], json!([2, 3]));
}

#[test]
fn a_spreadsheets_decimals_are_whole_numbers() {
    let fields: Vec<String> = PUZZLE.chars().map(|digit| format!("{digit}.0").replace("0.0", "")).collect();
    let csv: String = fields.chunks(9).map(|row| row.join(",") + "\n").collect();
    assert!(Desk::new().pipe("--line -", csv).stdout.contains(SOLUTION));
}

#[test]
fn prose_gets_advice_for_text() {
    Desk::new().pipe("-", "Bring a pencil on Monday.").assert(3, "Type it row by row");
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let list = format!("{PUZZLE}\n{}\n{}\n", &PUZZLE[1..], PUZZLE.replace('0', "x"));
    let run = Desk::new().pipe("--json -", list);
    run.assert(4, "line 2: 80 cells");
    let report = run.reports().remove(0);
    assert!(report["error"].as_str().unwrap().starts_with("line 2: "));
    assert_eq!([&report["puzzles"][0]["status"], &report["puzzles"][1]["status"]], ["solved"; 2]);
}

#[test]
fn a_puzzle_or_a_link_can_be_the_argument() {
    let desk = Desk::new();
    for argument in [PUZZLE.to_owned(), PUZZLE.replace('0', "."), format!("https://example.org/sudoku.htm?bd={PUZZLE}")]
    {
        assert!(desk.run(&format!("--line {argument}")).stdout.contains(SOLUTION), "{argument}");
    }
    desk.run(&PUZZLE[1..]).assert(4, "80 cells");
    desk.run("20260101_000000_0001.jpg").assert(4, "cannot open");
}

#[test]
fn hodokus_placed_digits_are_marked_as_answers() {
    let puzzle = read(format!(":0000:x:+21+3{}:::", &PUZZLE[3..]));
    assert_eq!((&puzzle["mistakes"], &puzzle["marks"]["right"]), (&json!(["r1c3"]), &json!(1)));
}

#[test]
fn candidates_that_the_filled_cells_do_not_settle_are_not_called_ambiguous() {
    Desk::new().pipe("-", "123456789".repeat(81)).assert(4, "only the cells with one candidate are read");
}

#[test]
fn a_puzzle_in_letters_is_answered_in_them() {
    let run = Desk::new().pipe("-", "LOVE\nL...\nOE..\n...V\n..L.\n");
    assert!(run.code == 0 && run.stdout.contains("|[L] V | E  O |"), "{}", run.stdout);
    assert_eq!(read("一...二四.....三..一.")["symbols"], json!(["一", "二", "三", "四"]));
}

#[test]
fn results_from_standard_input_appear_as_it_comes() {
    use std::io::{BufRead, BufReader, Write};
    let desk = Desk::new();
    let mut child = desk.command(PROGRAM).args(["--line", "-"]).stdin(std::process::Stdio::piped()).spawn().unwrap();
    let (mut stdin, mut results) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (puzzle, solution) in [(PUZZLE, SOLUTION), ("1...\n24..\n...3\n..1.", "1342243141233214")] {
        writeln!(stdin, "{puzzle}").unwrap();
        assert!(results.next().unwrap().unwrap().ends_with(solution));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn a_list_longer_than_the_memory_it_may_take_is_answered() {
    let line = format!("1...24.....3..1. # {}\n", "-".repeat(3000));
    let desk = Desk::with("list.txt", line.repeat(30_000));
    let run = desk.shell("ulimit -d 65536; exec \"$0\" --json list.txt");
    run.assert(0, "");
    assert_eq!(run.stdout.matches("\"solved\"").count(), 30_000);
}
