//! Sorts lines into rows of cells, borders and titles.

use super::TextError;
use super::cells::{is_blank, is_cell, plain_number};
use crate::puzzle::SIZES;

pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
    /// The number of cells before the first drawn border.
    pub box_width: Option<usize>,
}

impl Row<'_> {
    /// Mostly cells, so that a row with a slip in it gets an error while a title is skipped.
    pub fn is_puzzle_like(&self) -> bool {
        let count = self.cells.len();
        let is_number = |cell: &str| plain_number(cell).bytes().all(|c| c.is_ascii_digit());
        let plain = self.cells.iter().filter(|cell| is_blank(cell) || is_number(cell)).count();
        let has_words = self.cells.iter().any(|cell| plain_number(cell).len() > 2 && !is_blank(cell))
            && self.cells.iter().filter(|cell| cell.is_empty()).count() + 2 >= count;
        let lettered =
            count >= 12 && self.cells.iter().filter(|cell| !is_cell(cell)).count() <= usize::from(plain * 4 > count);
        count >= 3
            && !has_words
            && (plain * 10 >= count * 7
                || (lettered && (plain * 4 > count || SIZES.iter().any(|&n| count == n || count == n * n))))
    }

    fn is_padding(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }
}

/// Runs of rows, parted by titles.
pub fn blocks(text: &str) -> Vec<Vec<Row<'_>>> {
    let mut blocks = vec![Vec::new()];
    for (index, line) in text.lines().enumerate() {
        let is_border =
            !line.contains(char::is_alphanumeric) && ["--", "==", "-+"].iter().any(|mark| line.contains(mark));
        if is_border || (line.trim().is_empty() && line.matches('\t').count() < 3) {
            continue;
        }
        let row = row(line, index + 1);
        if row.is_puzzle_like() && !is_date(line) {
            blocks.last_mut().expect("starts with one").push(row);
        } else {
            blocks.push(Vec::new());
        }
    }
    blocks.retain(|block| !block.iter().all(Row::is_padding));
    blocks
}

fn is_date(line: &str) -> bool {
    let parts: Vec<&str> = line.trim().split(['-', '/']).collect();
    let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
    matches!(lengths[..], [4, 2, 2] | [1 | 2, 1 | 2, 4]) && parts.iter().all(|part| part.parse::<u16>().is_ok())
}

pub fn unquoted(field: &str) -> &str {
    field.trim().trim_matches(['"', '\'']).trim()
}

fn row(text: &str, line: usize) -> Row<'_> {
    let whole = |cells| Row { line, cells, box_width: None };
    // Lists put a rating, a count or the solution after the puzzle.
    let mut fields = text.trim().split([' ', '\t', ',', ';', ':']).map(unquoted);
    if let Some(first) = fields.next().filter(|first| first.len() >= 16 && !first.contains('|')) {
        return whole(split_cells(first));
    }
    for delimiter in [';', ',', '\t'] {
        if text.matches(delimiter).count() >= 3 {
            return whole(text.split(delimiter).map(unquoted).collect());
        }
    }
    let inner = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(text);
    let parts: Vec<&str> = inner.split('|').map(str::trim).collect();
    let is_table =
        SIZES.contains(&parts.len()) && parts.iter().all(|part| is_cell(part) && (part.len() < 2 || parts.len() > 9));
    if is_table {
        return whole(parts);
    }
    let cells = split_cells(text);
    let box_width = (parts.len() > 1 && cells.len().is_multiple_of(parts.len())).then(|| cells.len() / parts.len());
    Row { line, cells, box_width }
}

/// Words where two-digit numbers need them, otherwise characters.
pub fn split_cells(text: &str) -> Vec<&str> {
    let words: Vec<&str> = text.split([' ', '\t', '|', '/', ',', ';', '"']).filter(|word| !word.is_empty()).collect();
    if words.len() >= 10 && words.iter().all(|word| word.len() <= 2) {
        return words;
    }
    words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
}

/// Drops the empty rows and columns that a spreadsheet leaves around a grid.
pub fn without_padding(mut rows: Vec<Row<'_>>) -> Result<Vec<Row<'_>>, TextError> {
    let width = rows[0].cells.len();
    let is_square = SIZES.contains(&width) && rows.len().is_multiple_of(width);
    if is_square || rows.iter().any(|row| row.cells.len() != width) || !rows.iter().any(|row| row.cells.contains(&"")) {
        return Ok(rows);
    }
    let used_rows: Vec<bool> = rows.iter().map(|row| !row.is_padding()).collect();
    let used_columns: Vec<bool> =
        (0..width).map(|column| rows.iter().any(|row| !row.cells[column].is_empty())).collect();
    let extent = |used: &[bool]| {
        used.iter().position(|&u| u).unwrap_or(0)..used.iter().rposition(|&u| u).map_or(0, |last| last + 1)
    };
    let (down, across) = (extent(&used_rows), extent(&used_columns));
    let Some(size) =
        SIZES.into_iter().find(|&size| size >= down.len().max(across.len()) && size <= width.min(rows.len()))
    else {
        return Ok(rows);
    };
    let starts =
        |used: std::ops::Range<usize>, total: usize| used.end.saturating_sub(size)..=used.start.min(total - size);
    let (tops, lefts) = (starts(down, rows.len()), starts(across, width));
    if tops.start() != tops.end() || lefts.start() != lefts.end() {
        let cause = "empty rows or columns leave it unclear where the grid starts; put 0 in its empty cells";
        return Err(TextError { line: rows[0].line, cause: cause.into() });
    }
    rows.drain(..*tops.start());
    rows.truncate(size);
    rows.iter_mut().for_each(|row| row.cells = row.cells[*lefts.start()..][..size].to_vec());
    Ok(rows)
}
