//! A class's scores, as a spreadsheet and as a summary.

use super::messages::classes::*;
use super::page_score::{PageScore, PuzzleScore, about, cell_count};
use crate::options::Language;
use crate::puzzle::Cell;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Without it, Excel takes the file to be in the machine's old code page.
const BOM: &[u8] = b"\xEF\xBB\xBF";
const COLUMNS: [&str; 8] = ["file", "page", "right", "wrong", "empty", "doubtful", "not marked", "note"];
/// The summary names this many cells of a puzzle, of those that more than one pupil got wrong.
const MOST_CELLS_NAMED: usize = 3;

/// The scores of a pile of pages.
#[derive(Clone, Debug, Default)]
pub struct Gradebook {
    pages: Vec<PageScore>,
}

impl Gradebook {
    /// Adds a row.
    pub fn add(&mut self, page: PageScore) {
        self.pages.push(page);
    }

    /// A CSV file with a row for each page, and a column for each puzzle's right answers.
    pub fn to_csv(&self, language: Language) -> Vec<u8> {
        let places = 1..=self.pages.iter().flat_map(|page| &page.puzzles).map(|puzzle| puzzle.place).max().unwrap_or(0);
        let header = COLUMNS.map(String::from).into_iter().chain(places.clone().map(|place| format!("puzzle {place}")));
        let row = |page: &PageScore| {
            let (total, number) = (page.total(), |count: Option<usize>| count.map_or(String::new(), |n| n.to_string()));
            let counts = total.map(|total| [total.right, total.wrong, total.empty, total.doubtful]);
            let mut row = vec![as_text(&page.file), page.page.unwrap_or(1).to_string()];
            row.extend((0..4).map(|index| number(counts.map(|counts| counts[index]))));
            row.push(number((!page.puzzles.is_empty()).then(|| page.not_marked())));
            row.push(as_text(&language.sentences(page.notes(language))));
            let marks = |place: usize| page.puzzles.iter().find(|puzzle| puzzle.place == place)?.marks;
            row.extend(places.clone().map(|place| number(marks(place).map(|marks| marks.right))));
            row
        };
        let with_header = written(BOM.to_vec(), QuoteStyle::Necessary, [header.collect()].into_iter());
        written(with_header, QuoteStyle::NonNumeric, self.pages.iter().map(row))
    }

    /// Whether [`to_csv`](Self::to_csv) wrote this. A spreadsheet program that saves it again drops the needless quotes.
    pub(crate) fn wrote(bytes: &[u8]) -> bool {
        let Some(text) = bytes.strip_prefix(BOM).filter(|text| text.starts_with(COLUMNS.join(",").as_bytes())) else {
            return false;
        };
        let mut reader = csv::Reader::from_reader(text);
        let is_ours = |(place, name): (usize, &str)| name == format!("puzzle {}", place + 1);
        let header = reader.headers().ok().filter(|header| header.iter().skip(COLUMNS.len()).enumerate().all(is_ours));
        let Some(header) = header.map(|header| header.iter().map(String::from).collect()) else { return false };
        let rows = reader.records().map_while(Result::ok).map(|row| row.iter().map(String::from).collect());
        written(written(BOM.to_vec(), QuoteStyle::Necessary, [header].into_iter()), QuoteStyle::NonNumeric, rows)
            == bytes
    }

    /// Lines on each page's total, on each puzzle that several pupils did, and on the pages that need a look.
    pub fn summary(&self, language: Language) -> Vec<String> {
        let of_page = |page: &PageScore, text: &str| format!("  {}", about(&page.name(language), text, language));
        let scores = self.pages.iter().map(|page| of_page(page, &page.score(language))).collect();
        let notes = |page| PageScore::notes(page, language).into_iter().map(move |note| of_page(page, &note));
        let parts: [(_, Vec<String>); 3] = [
            (SCORES, scores),
            (CLASS, self.puzzle_lines(language)),
            (NEED_A_LOOK, self.pages.iter().flat_map(notes).collect()),
        ];
        let parts = parts.into_iter().filter(|part| !part.1.is_empty());
        parts
            .flat_map(|(heading, lines)| [String::new(), language.say(heading, &[])].into_iter().chain(lines))
            .collect()
    }

    fn puzzle_lines(&self, language: Language) -> Vec<String> {
        let mut copies: BTreeMap<&[u8], Vec<(&PageScore, &PuzzleScore)>> = BTreeMap::new();
        for page in &self.pages {
            for puzzle in page.puzzles.iter().filter(|puzzle| puzzle.marks.is_some()) {
                copies.entry(&puzzle.identity).or_default().push((page, puzzle));
            }
        }
        // A photo that lacks a puzzle numbers the later ones too low.
        let numbered =
            |copies: Vec<_>| (commonest(copies.iter().map(|copy: &(_, &PuzzleScore)| copy.1.place))[0].0, copies);
        let mut puzzles: Vec<_> = copies.into_values().filter(|copies| copies.len() > 1).map(numbered).collect();
        puzzles.sort_by_key(|puzzle| puzzle.0);
        let mut lines = Vec::new();
        for (number, copies) in &puzzles {
            let first: &PageScore = copies[0].0;
            let has_namesake = puzzles.iter().filter(|other| other.0 == *number).count() > 1;
            let name = if has_namesake { PUZZLE_AS_ON } else { PUZZLE };
            let name = language.say(name, &[("number", number), ("name", &first.name(language))]);
            let marks = || copies.iter().filter_map(|copy| copy.1.marks);
            let (right, cells): (usize, usize) =
                (marks().map(|marks| marks.right).sum(), marks().map(cell_count).sum());
            let share =
                language.say(SHARE_RIGHT, &[("percent", &(100 * right / cells.max(1))), ("pages", &copies.len())]);
            lines.push(format!("  {}", about(&name, &share, language)));
            let mistakes: Vec<&(Cell, String)> = copies.iter().flat_map(|copy| &copy.1.mistakes).collect();
            lines.extend(common_mistakes(&mistakes, language).map(|line| format!("    {line}")));
        }
        lines
    }
}

fn common_mistakes(mistakes: &[&(Cell, String)], language: Language) -> impl Iterator<Item = String> {
    let cells = commonest(mistakes.iter().map(|mistake| mistake.0)).into_iter().filter(|cell| cell.1 > 1);
    cells.take(MOST_CELLS_NAMED).map(move |(cell, pages)| {
        let answers = commonest(mistakes.iter().filter(|mistake| mistake.0 == cell).map(|mistake| &mistake.1));
        let wrote = |(symbol, count): (&String, usize)| language.say(WROTE, &[("count", &count), ("symbol", symbol)]);
        let answers = answers.into_iter().map(wrote).collect::<Vec<_>>().join(&language.say(BETWEEN_ANSWERS, &[]));
        language.say(OFTEN_WRONG, &[("cell", &language.cell(cell)), ("pages", &pages), ("answers", &answers)])
    })
}

/// Each item and its count, the most frequent first.
fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|item| Reverse(item.1));
    counts
}

/// An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_value = !text.is_empty() && (!text.contains(char::is_alphabetic) || text.parse::<f64>().is_ok());
    if is_formula || is_value { format!("'{text}") } else { text.to_owned() }
}

fn written(start: Vec<u8>, quotes: QuoteStyle, mut rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = WriterBuilder::new().quote_style(quotes).terminator(Terminator::CRLF).from_writer(start);
    rows.try_for_each(|row| writer.write_record(row)).expect("the rows are equally long");
    writer.into_inner().expect("memory takes any write")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Correction, Engine, Mode, Options};

    /// A page of the 4x4 whose first row is 1342, with these answers in the rest of that row.
    fn page(file: &str, answers: &str) -> PageScore {
        let written = |(column, symbol): (usize, char)| Correction::written(Cell::new(1, column), symbol);
        let corrections = (2..).zip(answers.chars()).map(written).collect();
        let options = Options { mode: Mode::Check, corrections, ..Options::default() };
        let mut puzzles = Engine::new().solve("1...24.....3..1.", &options).unwrap();
        puzzles.extend(Engine::new().solve("11..............", &Options::default()).unwrap());
        puzzles[1].number = 2;
        PageScore::new(file, None, &puzzles[..1 + usize::from(answers.is_empty())], 1)
    }

    fn class() -> Gradebook {
        let failed = PageScore::new("scan.pdf", Some(2), &[], 1).with_notes(["It is \"torn\", badly.".to_owned()]);
        Gradebook {
            pages: vec![
                page("=1+1.jpg", "342"),
                page("小明.jpg", "324"),
                page("007", "32"),
                page("{text}", ""),
                failed,
            ],
        }
    }

    #[test]
    fn each_page_has_a_row_and_names_stay_text() {
        let csv = class().to_csv(Language::English);
        let rows: Vec<&str> = str::from_utf8(&csv).unwrap().split("\r\n").collect();
        assert_eq!(rows[0], "\u{feff}file,page,right,wrong,empty,doubtful,not marked,note,puzzle 1,puzzle 2");
        assert_eq!(rows[1], r#""'=1+1.jpg",1,3,0,8,0,0,"",3,"""#);
        assert_eq!(rows[2], r#""小明.jpg",1,1,2,8,0,0,"",1,"""#);
        assert!(rows[3].starts_with("\"'007\",") && rows[4].starts_with(r#""{text}",1,0,0,11,0,1,"Puzzle 2: "#));
        assert_eq!(rows[5], r#""scan.pdf",2,"","","","","","It is ""torn"", badly.","","""#);
    }

    #[test]
    fn a_report_that_was_saved_again_is_not_ours() {
        let csv = String::from_utf8(class().to_csv(Language::English)).unwrap();
        assert!(Gradebook::wrote(csv.as_bytes()));
        for edited in
            [csv.replace("\"小明.jpg\"", "小明.jpg"), csv.replace("puzzle 2", "grade"), csv.clone() + "total\r\n"]
        {
            assert!(!Gradebook::wrote(edited.as_bytes()));
        }
    }

    #[test]
    fn the_summary_has_totals_shares_common_mistakes_and_trouble() {
        let summary = class().summary(Language::English).join("\n");
        let expected = [
            "  =1+1.jpg: 3 of 11 right\n",
            "  {text}: 0 of 11 right; puzzles not marked: 1\n",
            "  Puzzle 1: 11% right, over 4 pages\n    row 1, column 3 is wrong on 2 pages: 2 wrote 2\n\n",
            "retake\n  {text}: Puzzle 2: ",
            "  scan.pdf, page 2: It is",
        ];
        expected.into_iter().for_each(|part| assert!(summary.contains(part), "{part}\n{summary}"));
    }
}
