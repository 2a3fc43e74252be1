//! Nested lists, as in `matrix = [[0, 1, ...], ...]`.

use super::TextError;
use super::lines::{Row, split_cells, unquoted};

const DEEPEST: usize = 16;

/// The innermost lists as rows, or `None` if the text holds no list of cells.
pub fn blocks(text: &str) -> Result<Option<Vec<Vec<Row<'_>>>>, TextError> {
    let (mut rows, mut open, mut line) = (Vec::new(), Vec::new(), 1);
    let mut innermost = None;
    for (at, c) in text.char_indices() {
        match c {
            '\n' => line += 1,
            '[' | '{' if open.len() == DEEPEST => {
                return Err(TextError { line, cause: format!("lists are nested beyond the limit of {DEEPEST}") });
            }
            '[' | '{' => {
                open.push(line);
                innermost = Some(at + 1);
            }
            ']' | '}' => {
                if let (Some(line), Some(start)) = (open.pop(), innermost.take()) {
                    rows.extend(list_rows(text[start..at].trim().trim_end_matches(','), line));
                }
            }
            _ => {}
        }
    }
    match open.last() {
        _ if rows.is_empty() => Ok(None),
        Some(&line) => Err(TextError { line, cause: "a list opens here and is never closed".into() }),
        None => Ok(Some(vec![rows])),
    }
}

fn list_rows(list: &str, line: usize) -> Vec<Row<'_>> {
    let items: Vec<&str> =
        if list.contains(',') { list.split(',').map(unquoted).collect() } else { list.split_whitespace().collect() };
    let rows = if items.iter().all(|item| item.len() >= 4 && !super::cells::is_blank(item) || item.starts_with("...."))
    {
        items.into_iter().map(split_cells).collect()
    } else {
        vec![items]
    };
    let rows = rows.into_iter().map(|cells| Row { line, cells, box_width: None });
    rows.filter(|row| row.is_puzzle_like() && list.len() > 4).collect()
}
