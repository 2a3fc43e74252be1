//! Typed puzzles that are answered while their text is still arriving.

use super::{Engine, Sheet};
use crate::error::Error;
use crate::input::typed::{TextParser, Typed};
use crate::input::{Page, PageContent};
use crate::options::Options;
use crate::read::{Status, judge_typed};

impl Engine {
    /// Reads text of any length from `pieces` of its bytes, as sheets of at most `per_sheet` puzzles, all on page 1. A bad
    /// line is an error that spares the other puzzles. Text without a puzzle or an error gives one empty sheet.
    ///
    /// An empty piece says that no more is at hand for now, and brings out the puzzles so far. One that may still need
    /// rules from the lines below it waits.
    pub fn read_text<'a>(
        &'a self,
        pieces: impl IntoIterator<Item = impl AsRef<[u8]>> + 'a,
        per_sheet: usize,
    ) -> impl Iterator<Item = Result<Sheet, Error>> + 'a {
        let stands_alone = |typed: &Typed| {
            judge_typed(typed, &Options::default()).is_ok_and(|verdict| verdict.status == Status::Solved)
        };
        let (mut pieces, mut parser) = (Some(pieces.into_iter()), TextParser::default());
        let (mut puzzles, mut earlier, mut is_paused, mut has_given) = (Vec::new(), 0, false, false);
        std::iter::from_fn(move || {
            while puzzles.len() < per_sheet.max(1) {
                match (parser.take(), &mut pieces) {
                    (Some(Ok(typed)), _) => puzzles.push(typed),
                    (Some(Err(error)), _) => {
                        has_given = true;
                        return Some(Err(error.into()));
                    }
                    (None, None) if puzzles.is_empty() && has_given => return None,
                    (None, None) => break,
                    (None, _) if is_paused && !puzzles.is_empty() => break,
                    (None, Some(rest)) => {
                        let piece = rest.next();
                        is_paused = piece.as_ref().is_some_and(|piece| piece.as_ref().is_empty());
                        match piece {
                            Some(_) if is_paused => parser.pause(stands_alone),
                            Some(piece) => parser.push(piece.as_ref()),
                            None => {
                                parser.finish();
                                pieces = None;
                            }
                        }
                    }
                }
            }
            let before = earlier;
            (earlier, has_given) = (earlier + puzzles.len(), true);
            Some(self.read_page(Page { number: 1, content: PageContent::Typed(std::mem::take(&mut puzzles)) }, before))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLVABLE: &str = "1...24.....3..1.\n";

    /// The numbers on each sheet, or the error.
    fn read(pieces: &[&str], per_sheet: usize) -> Vec<String> {
        let shown =
            |sheet: Result<Sheet, Error>| sheet.map_or_else(|e| e.to_string(), |s| format!("{:?}", s.numbers()));
        Engine::new().read_text(pieces, per_sheet).map(shown).collect()
    }

    #[test]
    fn sheets_are_numbered_on_and_a_bad_line_spares_the_rest() {
        let list = [&SOLVABLE.repeat(3), "1...24.....3..1\n", &SOLVABLE.repeat(2)].concat();
        let read = read(&[&list[..20], &list[20..]], 2);
        assert!(read[1].starts_with("line 4: 15 cells"), "{read:?}");
        assert_eq!([&read[0], &read[2], &read[3]], ["1..3", "3..5", "5..6"]);
        assert!(matches!(Engine::new().solve(list, &Options::default()), Err(Error::Text { line: 4, .. })));
    }

    #[test]
    fn a_pause_brings_out_a_puzzle_unless_it_may_need_rules() {
        assert_eq!(read(&[SOLVABLE, "", SOLVABLE, ""], 9), ["1..2", "2..3"]);
        assert_eq!(read(&["1...\n24..\n", "", "...3\n..1.\n", "", SOLVABLE], 9), ["1..2", "2..3"]);
        assert_eq!(read(&["................\n", "", "odd r1c1\n", "", "even r1c2\n"], 9), ["1..2"]);
        assert!(read(&[SOLVABLE, "", "odd r1c1\n"], 9)[1].contains("came after its puzzle was answered"));
        assert_eq!(read(&["Dear parents\n", ""], 9), ["1..1"]);
    }
}
