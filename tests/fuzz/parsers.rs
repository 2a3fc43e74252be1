//! Any bytes are sniffed, parsed as text and compressed. The modules are taken by path, which leaves tract out.

#![no_main]
#![allow(dead_code, unused_imports, reason = "only the parsers of these modules are used")]

#[path = "../../src/render/deflate.rs"]
mod deflate;
#[path = "../../src/error.rs"]
mod error;
#[path = "../../src/input/format.rs"]
mod format;
#[path = "../../src/limits.rs"]
mod limits;
#[path = "../../src/sudoku/mod.rs"]
mod sudoku;
#[path = "../../src/input/tiff.rs"]
mod tiff;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = format::sniff(bytes);
    tiff::pages(bytes).into_iter().flatten().for_each(|page| page.put_first(&mut bytes.to_vec()));
    let stream = [deflate::block(bytes), vec![0x03, 0x00]].concat();
    assert_eq!(miniz_oxide::inflate::decompress_to_vec(&stream).unwrap(), bytes);

    let Some(text) = sudoku::text::decode(bytes) else { return };
    let _ = sudoku::Cell::parse(&text);
    for puzzle in sudoku::text::parse(&text).unwrap_or_default() {
        assert!(sudoku::SIZES.contains(&puzzle.size) && puzzle.givens.0.len() == puzzle.size.pow(2));
        assert!(puzzle.givens.0.iter().all(|&value| usize::from(value) <= puzzle.size));
    }
});
