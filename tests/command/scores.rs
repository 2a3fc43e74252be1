//! A whole class: the spreadsheet, the summary and the PDF.

use crate::pdf::{grid_page, pdf};
use crate::support::*;

fn rows(desk: &Desk, name: &str) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_path(desk.path(name)).unwrap();
    reader.into_deserialize().map(Result::unwrap).collect()
}

/// The page of [`grid_page`] with these answers, in blue, in the first cell and the third: 2 and 6 are right.
fn answered(first: u8, third: u8) -> String {
    format!("{}0 0 0.8 rg BT /F 20 Tf 59 298 Td ({first}) Tj 60 0 Td ({third}) Tj ET", grid_page())
}

#[test]
fn a_folder_becomes_a_spreadsheet_a_summary_and_a_pdf() {
    let desk = Desk::with("in/blank.pdf", pdf(400, &[grid_page()]));
    desk.put("in/pupil10.pdf", pdf(400, &[answered(3, 6)]));
    desk.put("in/pupil2.pdf", pdf(400, &[answered(2, 6)]));
    desk.put("in/小明.pdf", pdf(400, &[answered(3, 4)]));
    desk.put("in/other.jpg", file("tests/fixtures/grey.jpg"));
    desk.put("in/torn.jpg", &file("tests/fixtures/grey.jpg")[..2000]);
    for _ in 0..2 {
        let run = desk.run("--check --sheet in/blank.pdf in --report in/scores.csv -o in/marked.pdf");
        let expected = [
            "5 inputs: ",
            "pupil2.pdf: 2 of 57 right",
            "Puzzle 1: 1% right, over 3 pages",
            "is wrong on 2 pages: 2 wrote 3",
        ];
        expected.iter().for_each(|line| run.assert(4, line));
        assert_eq!(desk.list("in").len(), 8, "{}", run.stderr);
    }
    let rows = rows(&desk, "in/scores.csv");
    assert_eq!(rows[0].join(","), "file,page,right,wrong,empty,doubtful,not marked,note,puzzle 1");
    let shown: Vec<String> =
        rows[1..].iter().map(|row| format!("{} {} {}", &row[0][3..], row[2..7].join(","), row[8])).collect();
    let expected = [
        "other.jpg ,,,, ",
        "pupil2.pdf 2,0,55,0,0 2",
        "pupil10.pdf 1,1,55,0,0 1",
        "torn.jpg ,,,, ",
        "小明.pdf 0,2,55,0,0 0",
    ];
    assert_eq!(shown, expected);
    assert!(rows[1][7].contains("not a copy of the blank sheet") && rows[4][7].contains("cut off or damaged"));

    let book = desk.bytes("in/marked.pdf");
    let at = |text: &str| book.windows(text.len()).position(|window| window == text.as_bytes()).unwrap();
    assert!(
        at("pupil2.pdf: 2 of 57 right") < at("pupil10.pdf: 1 of 57 right") && at("/Count 3") > 0 && at("STSong") > 0
    );
    assert!(book.len() < 3 * 300_000);
}

#[test]
fn a_scanned_file_has_a_row_for_each_page_that_is_not_blank() {
    let upside_down = format!("-1 0 0 -1 400 400 cm {}", answered(2, 4));
    let notes = "BT /F 20 Tf 50 200 Td (I lost my sheet) Tj ET".to_owned();
    let desk = Desk::with("=scan.pdf", pdf(400, &[answered(2, 6), String::new(), upside_down, notes]));
    desk.put("blank.txt", PUZZLE);
    for options in ["--check", "--check --sheet blank.txt --puzzle 1"] {
        desk.run(&format!("{options} --no-image =scan.pdf --report a.csv"))
            .assert(0, "=scan.pdf, page 3: 1 of 57 right");
        let rows = rows(&desk, "a.csv");
        let shown: Vec<String> =
            rows[1..].iter().map(|row| format!("{} {}", row[..4].join(","), row[8..].join(","))).collect();
        assert_eq!(shown, ["'=scan.pdf,1,2,0 2", "'=scan.pdf,3,1,1 1", "'=scan.pdf,4,, "]);
        assert!(rows[3][7].starts_with("No sudoku found"));
    }
}

#[test]
fn a_typed_list_makes_a_pdf_that_reads_back() {
    let desk = Desk::with("list.txt", format!("{PUZZLE}\n").repeat(5));
    let run = desk.run("--json --check list.txt -o sheets.pdf");
    assert_eq!(run.reports()[0]["outputs"], serde_json::json!(["sheets.pdf"]));
    let read_back = desk.run("--json --no-image sheets.pdf").reports().remove(0);
    let pages: Vec<_> = read_back["puzzles"].as_array().unwrap().iter().map(|puzzle| &puzzle["page"]).collect();
    assert_eq!(pages, [1, 1, 1, 1, 2]);
    assert_eq!(pagegen::puzzle::line(&values(&read_back["puzzles"][4]["solution"])), SOLUTION);
}

#[test]
fn the_files_are_checked_before_the_work() {
    let desk = Desk::with("a.pdf", pdf(400, &[grid_page()]));
    for (options, message) in [("-o a.pdf", "it is an input"), ("--report nowhere/a.csv", "its folder does not exist")]
    {
        let run = desk.run(&format!("a.pdf {options}"));
        run.assert(4, message);
        assert!(run.stdout.is_empty() && desk.list(".") == ["a.pdf"]);
    }
    desk.pipe("- -o none.pdf", "Hello").assert(3, "none.pdf is not written");
}

#[test]
#[cfg(unix)]
fn an_interrupt_leaves_no_part_of_a_pdf_or_a_spreadsheet() {
    use std::io::{BufRead, BufReader};
    let desk = Desk::with("a.txt", PUZZLE);
    // Standard input stays open, so the run cannot end before the signal comes.
    let arguments = "--json a.txt - -o a.pdf --report a.csv".split(' ');
    let mut child = desk.command(PROGRAM).args(arguments).stdin(std::process::Stdio::piped()).spawn().unwrap();
    let _stdin = child.stdin.take();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    desk.shell(&format!("kill -TERM {}", child.id()));
    Run::from(child.wait_with_output().unwrap()).assert(130, "interrupted");
    assert_eq!(desk.list("."), ["a.txt"]);
}
