//! What one typed cell can look like.

/// Also true of `0`, which only a hexadecimal puzzle takes as a symbol.
pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "." | "0" | "_" | "*" | "-" | "?" | ".." | "__" | "00" | "0.0" | "None" | "null")
}

pub fn is_cell(cell: &str) -> bool {
    is_blank(cell)
        || matches!(cell.as_bytes(), [b'1'..=b'9' | b'a'..=b'p' | b'A'..=b'P'] | [b'1', b'0'..=b'6'] | [b'0', b'1'..=b'9'])
}

/// Spreadsheets write 7 as 07 or 7.0.
pub fn plain_number(cell: &str) -> &str {
    if cell.len() > 1 { cell.trim_end_matches(".0").trim_start_matches('0') } else { cell }
}
