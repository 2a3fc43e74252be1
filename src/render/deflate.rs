//! Deflate (RFC 1951) for filtered photos: Huffman codes and long runs, with no search for matches.
//!
//! The png crate's fastest setting would add a sixth to a whole run, and its streams cannot be joined.

use multiversion::multiversion;
use std::collections::BinaryHeap;

/// Bytes are taken this many at a time: as literals, or as a repeat of the byte before them.
const RUN: usize = 32;
const END: usize = 256;
/// The symbol for a match of 31 to 34 bytes.
const REPEAT: usize = 272;
const SYMBOLS: usize = REPEAT + 1;
/// Four codes then fit a word, beside the bits left over from the last four.
const LONGEST: usize = 14;

struct BitWriter<'a> {
    out: &'a mut [u8],
    written: usize,
    pending: u64,
    count: u32,
}

impl BitWriter<'_> {
    #[inline]
    fn push(&mut self, (bits, count): (u64, u32)) {
        (self.pending, self.count) = (self.pending | bits << self.count, self.count + count);
        self.out[self.written..self.written + 8].copy_from_slice(&self.pending.to_le_bytes());
        self.written += self.count as usize / 8;
        (self.pending, self.count) = (self.pending >> (self.count & !7), self.count & 7);
    }
}

fn joined(first: (u64, u32), second: (u64, u32)) -> (u64, u32) {
    (first.0 | second.0 << first.1, first.1 + second.1)
}

/// A block that is not final and ends on a whole byte, so that blocks made apart can follow each other.
#[multiversion(targets("x86_64+avx2+bmi2"))]
pub fn block(data: &[u8]) -> Vec<u8> {
    let (runs, rest) = data.as_chunks::<RUN>();
    let repeats = |index: usize| index > 0 && runs[index] == [runs[index - 1][RUN - 1]; RUN];
    let mut counts = [1; SYMBOLS];
    for index in (0..runs.len()).step_by(23) {
        if repeats(index) {
            counts[REPEAT] += 1
        } else {
            runs[index].iter().for_each(|&byte| counts[byte as usize] += 1)
        }
    }
    let lengths = code_lengths(&counts);
    let codes = codes(&lengths);

    let mut out = vec![0; data.len() * LONGEST / 8 + 256];
    let mut bits = BitWriter { out: &mut out, written: 0, pending: 0, count: 0 };
    push_header(&mut bits, &lengths);
    for (index, run) in runs.iter().enumerate() {
        if repeats(index) {
            // Two bits for the length, and one for the distance.
            bits.push(joined(codes[REPEAT], (RUN as u64 - 31, 3)));
            continue;
        }
        for four in run.as_chunks::<4>().0 {
            let code = |k: usize| codes[four[k] as usize];
            bits.push(joined(joined(code(0), code(1)), joined(code(2), code(3))));
        }
    }
    rest.iter().for_each(|&byte| bits.push(codes[byte as usize]));
    // An empty stored block pads to a byte.
    bits.push(joined(codes[END], (0, 3)));
    let length = bits.written + usize::from(bits.count > 0);
    [&out[..length], &[0, 0, 0xFF, 0xFF]].concat()
}

fn push_header(bits: &mut BitWriter, lengths: &[usize; SYMBOLS]) {
    const DYNAMIC: (u64, u32) = (0b100, 3);
    const DISTANCE_LENGTHS: [usize; 2] = [1, 1];
    [DYNAMIC, (SYMBOLS as u64 - 257, 5), (1, 5), (15, 4)].into_iter().for_each(|field| bits.push(field));
    // Lengths are spelled out in four bits each; the three shorthands, which come first, are unused.
    (0..19).for_each(|index| bits.push((if index < 3 { 0 } else { 4 }, 3)));
    lengths
        .iter()
        .chain(&DISTANCE_LENGTHS)
        .for_each(|&length| bits.push((u64::from((length as u8).reverse_bits() >> 4), 4)));
}

/// Starts every code at the longest, and shortens whichever saves most for the room it takes until none is left.
fn code_lengths(counts: &[usize; SYMBOLS]) -> [usize; SYMBOLS] {
    let (mut lengths, mut room) = ([LONGEST; SYMBOLS], (1 << LONGEST) - SYMBOLS);
    let mut savings: BinaryHeap<(u64, usize)> =
        (0..SYMBOLS).map(|symbol| ((counts[symbol] as u64) << LONGEST, symbol)).collect();
    while let Some((saving, symbol)) = savings.pop() {
        if let Some(left) = room.checked_sub(1 << (LONGEST - lengths[symbol])) {
            (room, lengths[symbol]) = (left, lengths[symbol] - 1);
            savings.push((saving / 2, symbol));
        }
    }
    lengths
}

/// The canonical code and its length for each symbol, first bit lowest.
fn codes(lengths: &[usize; SYMBOLS]) -> [(u64, u32); SYMBOLS] {
    let (mut codes, mut next) = ([(0, 0); SYMBOLS], 0u64);
    for length in 1..=LONGEST {
        next *= 2;
        for symbol in (0..SYMBOLS).filter(|&symbol| lengths[symbol] == length) {
            codes[symbol] = (next.reverse_bits() >> (64 - length), length as u32);
            next += 1;
        }
    }
    codes
}

#[cfg(test)]
mod tests {
    use super::*;
    use pagegen::dice::Dice;

    #[test]
    fn any_counts_give_a_complete_code() {
        let mut dice = Dice::new(1);
        for _ in 0..200 {
            let rarity = dice.range(0.0, 1.0).powi(3);
            let counts = std::array::from_fn(|_| if dice.chance(rarity) { dice.scale(1.0, 2e5) as usize } else { 1 });
            assert_eq!(code_lengths(&counts).iter().map(|length| 1 << (LONGEST - length)).sum::<usize>(), 1 << LONGEST);
        }
    }
}
