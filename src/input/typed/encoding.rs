//! Bytes to plain text, however an editor or a spreadsheet saved them.

/// `None` if the bytes are not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=127, 0, 1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, 0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        // Older code pages differ from UTF-8 only in titles, which are skipped.
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let is_binary = |c: char| c.is_ascii_control() && !c.is_ascii_whitespace();
    let text = text.trim_end_matches('\u{1a}');
    (!text.contains(is_binary) && text.chars().any(|c| c != char::REPLACEMENT_CHARACTER)).then(|| text.to_owned())
}

/// One kind of line end, space, blank and border; full-width forms narrowed; comments gone.
pub fn normalise(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\r' => Some('\n'),
        '、' => Some(','),
        '。' | '·' | '•' | '□' => Some('.'),
        '“' | '”' | '‘' | '’' => Some('"'),
        '│' | '┃' | '║' | '┆' | '┊' => Some('|'),
        '\u{2500}'..='\u{257f}' | '–' | '—' => Some('-'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    let mut in_comment = false;
    let outside_comments = |&c: &char| {
        in_comment = c == '#' || (in_comment && c != '\n');
        !in_comment
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).filter(outside_comments).collect()
}
