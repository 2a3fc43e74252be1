use super::*;
use crate::puzzle::one_line;
use pagegen::dice::Dice;
use pagegen::puzzle::Puzzle;

fn forms(givens: &[u8], size: usize) -> Vec<(&'static str, String)> {
    let (box_rows, box_columns) = box_shapes(size)[0];
    let rows = |blank: &str, between: &str| -> Vec<String> {
        let cell = |&value: &u8| if value == 0 { blank.to_string() } else { value.to_string() };
        givens.chunks(size).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(between)).collect()
    };
    let line = one_line(givens.iter().copied());
    let packed: Vec<String> = givens.chunks(size).map(|row| one_line(row.iter().copied())).collect();
    let boxed = |row: &String| {
        let groups: Vec<String> =
            row.split(' ').collect::<Vec<_>>().chunks(box_columns).map(|group| group.join(" ")).collect();
        format!("| {} |\n", groups.join(" | "))
    };
    let drawn: Vec<String> = rows(".", " ").chunks(box_rows).map(|band| band.iter().map(boxed).collect()).collect();
    let wide = |text: String| {
        text.chars().map(|c| if c == '\n' { c } else { char::from_u32(c as u32 + 0xfee0).unwrap() }).collect()
    };
    vec![
        ("one line", line.clone()),
        ("stars", format!("# a list\n{} # easy\n", line.replace('.', "*"))),
        ("underscores", line.replace('.', "_")),
        ("with its solution", format!("{line}\tsolved\t{line}")),
        ("packed rows", format!("Grid 01\n{}\n", packed.join("\n"))),
        (
            "spaced rows",
            format!("\u{feff}Monday's puzzle\r\n2026-12-25\r\n\r\n{}\r\n", rows("0", " ").join("\r\n\r\n")),
        ),
        ("drawn", format!("+---+\n{}+---+\n", drawn.join("+---+\n"))),
        ("table", format!("| {} |", rows(" ", " | ").join(" |\n| "))),
        ("nested", format!("matrix = [[{}]]", rows("0", ", ").join("],\n  ["))),
        ("list of strings", format!("[\"{}\"]", packed.join("\", \""))),
        ("commas", rows("", ",").join("\n")),
        ("semicolons", format!("Sudoku{}\n{}\n", ";".repeat(size - 1), rows("", ";").join("\n"))),
        ("tabs", rows("", "\t").join("\n")),
        ("full width", wide(rows("0", ",").join("\n"))),
    ]
}

#[test]
fn any_board_survives_each_form() {
    for seed in 0..120 {
        let (dice, size) = (&mut Dice::new(seed), SIZES[seed as usize % 6]);
        let share = dice.range(0.1, 0.9);
        let mut givens: Vec<u8> =
            (0..size * size).map(|_| u8::from(dice.chance(share)) * (1 + dice.below(size) as u8)).collect();
        givens[dice.below(size * size)] = size as u8;
        for (name, text) in forms(&givens, size) {
            let utf16: Vec<u8> =
                "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes(), &utf16] {
                let read = parse(&decode(bytes).unwrap())
                    .map(|all| all.into_iter().map(|typed| typed.givens.0).collect::<Vec<_>>());
                assert_eq!(read, Ok(vec![givens.clone()]), "{name}, seed {seed}:\n{text}");
            }
        }
    }
}

#[test]
fn damaged_text_gives_whole_puzzles_or_an_error_on_a_real_line() {
    for seed in 0..3000 {
        let (dice, size) = (&mut Dice::new(seed), SIZES[seed as usize % 4]);
        let all = forms(&Puzzle::random(size, box_shapes(size)[0], 0.9, dice).givens, size);
        let mut text: Vec<char> = dice.pick(&all).1.chars().collect();
        for _ in 0..1 + dice.below(4) {
            let (at, noise) =
                (dice.below(text.len()), *dice.pick(&['[', ']', ',', '\n', '|', '0', 'G', '数', '\t', '#']));
            text.splice(at..at + dice.below(2), dice.chance(0.7).then_some(noise));
        }
        let text: String = text.into_iter().collect();
        match parse(&text) {
            Ok(all) => assert!(
                all.iter()
                    .all(|t| t.givens.0.len() == t.size * t.size && t.givens.0.iter().all(|&v| v as usize <= t.size))
            ),
            Err(error) => assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line), "{text}"),
        }
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let error = |text: &str| parse(text).map_err(|error| format!("{}: {}", error.line, error.cause)).unwrap_err();
    assert_eq!(error("1...\n..2\n....\n...."), "2: 3 cells, where the rows above have 4");
    assert!(error("title\n1...\n..7.\n....\n....").starts_with("3: \"7\" is not a symbol of a 4x4"));
    assert!(error("1...\n..2.\n....").starts_with("3: the puzzle ends after 3 rows"));
    assert!(error(&".".repeat(80)).starts_with("1: 80 cells"));
    assert!(error(&"[".repeat(99)).contains("limit of 16"));
}

#[test]
fn zero_is_a_symbol_only_where_the_rest_says_so() {
    let read = |start: &str, fill: &str| {
        parse(&format!("{start}{}", fill.repeat(256 - start.len()))).map(|all| all[0].givens.0[..3].to_vec())
    };
    assert_eq!(read("0F1", "."), Ok(vec![1, 16, 2]));
    assert_eq!(read("0G1", "."), Ok(vec![0, 16, 1]));
    assert_eq!(read("0F1", "0"), Ok(vec![0, 15, 1]));
    assert_eq!(read("PA.", "."), Ok(vec![16, 1, 0]));
    assert!(read("0F1", "2").unwrap_err().cause.contains("ambiguous"));
}

#[test]
fn a_list_of_4x4s_is_not_a_16x16() {
    assert_eq!(parse(&"1...4.31...3....\n".repeat(16)).unwrap().len(), 16);
}

#[test]
fn drawn_borders_give_the_box_shape() {
    assert_eq!(parse(&"1 . | . . | . .\n".repeat(6)).unwrap()[0].box_shape, Some((3, 2)));
}

#[test]
fn spreadsheet_margins_are_dropped() {
    let padded = parse("Title,,,,\n,,,,\n,1,,,2\n,,,,\n,,3,,\n,,,4,\n,,,,\n").unwrap();
    assert_eq!(one_line(padded[0].givens.0.clone()), "1..2.....3....4.");
}

#[test]
fn prose_holds_no_puzzle() {
    assert_eq!(parse("Dear parents,\nthe homework [due Monday] is on page 12.\n"), Ok(vec![]));
}
