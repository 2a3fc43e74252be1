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
#[path = "../../src/puzzle/mod.rs"]
mod puzzle;
#[path = "../../src/input/typed/mod.rs"]
mod typed;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = format::FileKind::of(bytes);
    let stream = [deflate::block(bytes), vec![0x03, 0x00]].concat();
    assert_eq!(miniz_oxide::inflate::decompress_to_vec(&stream).unwrap(), bytes);

    for found in typed::parse(bytes).flatten() {
        assert!(found.givens.0.len() == found.size.pow(2) && found.alphabet.len() == found.size);
        assert!(found.givens.0.iter().chain(&found.written.0).all(|&value| usize::from(value) <= found.size));
        assert!(found.rules.rules.iter().flat_map(|rule| rule.cells()).all(|cell| cell.index(found.size).is_some()));
    }
});
