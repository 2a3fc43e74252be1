//! Vector worksheets.

use crate::support::*;

/// A PDF whose pages are `side` points square and hold these drawing commands.
pub fn pdf(side: u32, pages: &[String]) -> Vec<u8> {
    let kids: Vec<String> = (0..pages.len()).map(|page| format!("{} 0 R", 3 + 2 * page)).collect();
    let font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Count {}/Kids[{}]>>", pages.len(), kids.join(" ")),
    ];
    for commands in pages {
        objects.push(format!(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 {side} {side}]{font}/Contents {} 0 R>>",
            objects.len() + 2
        ));
        objects.push(format!("<</Length {}>>\nstream\n{commands}\nendstream", commands.len()));
    }
    let (mut text, mut table) = ("%PDF-1.4\n".to_owned(), String::new());
    for (index, object) in objects.iter().enumerate() {
        table += &format!("{:010} 00000 n \n", text.len());
        text += &format!("{} 0 obj\n{object}\nendobj\n", index + 1);
    }
    let (count, start) = (objects.len() + 1, text.len());
    let trailer = format!("trailer\n<</Size {count}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF\n");
    format!("{text}xref\n0 {count}\n0000000000 65535 f \n{table}{trailer}").into_bytes()
}

pub fn grid_page() -> String {
    let rule = |k: usize| {
        let (width, at) = (if k.is_multiple_of(3) { 2.0 } else { 0.5 }, 50 + 30 * k);
        format!("{width} w 50 {at} m 320 {at} l S {at} 50 m {at} 320 l S\n")
    };
    let digit = |(cell, digit): (usize, char)| {
        format!("BT /F 20 Tf {} {} Td ({digit}) Tj ET\n", 59 + 30 * (cell % 9), 298 - 30 * (cell / 9))
    };
    (0..10).map(rule).chain(PUZZLE.char_indices().filter(|given| given.1 != '0').map(digit)).collect()
}

#[test]
fn each_page_with_a_puzzle_gets_a_picture() {
    let desk =
        Desk::with("book.pdf", pdf(400, &[grid_page(), "BT /F 20 Tf 50 50 Td (Notes) Tj ET".into(), grid_page()]));
    let report = desk.run("--json book.pdf").reports().remove(0);
    assert_eq!(desk.list("."), ["book.page1.solved.png", "book.page3.solved.png", "book.pdf"]);
    assert_eq!([&report["puzzles"][0]["page"], &report["puzzles"][1]["page"]], [1, 3]);
    assert_eq!(pagegen::puzzle::line(&values(&report["puzzles"][1]["solution"])), SOLUTION);

    desk.run("book.pdf -o marked").assert(0, "");
    assert_eq!(desk.list("marked"), ["book.page1.solved.png", "book.page3.solved.png"]);
    desk.run("book.pdf -o one.png").assert(2, "give -o a folder");
    desk.run("book.pdf --puzzle 2 -o one.png").assert(0, "Saved one.png");
}

#[test]
fn an_encrypted_pdf_is_refused_by_name() {
    Desk::new().pipe("-", file("tests/fixtures/encrypted.pdf")).assert(4, "an encrypted PDF is not supported: open it");
}

#[test]
fn pages_beyond_the_limits_are_refused() {
    Desk::new().pipe("-", pdf(400, &vec![String::new(); 1001])).assert(4, "1001 pages, and the limit is 1000");
    Desk::new().pipe("-", pdf(20_000, &[String::new()])).assert(4, "the limit is 14400");
}
