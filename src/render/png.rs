//! PNG, compressed strip by strip so that several threads can share the work.

use super::deflate;
use super::marks::Colour;
use super::signature::SOFTWARE;
use crate::workers::Workers;
use png::chunk::IDAT;
use std::borrow::Cow;
use std::io::{self, Write};

/// Small enough to stay in the cache between filtering and compressing.
const STRIP_BYTES: usize = 400_000;
/// Only this many are held at a time.
const STRIPS_AT_ONCE: usize = 6;
const FILTER_UP: u8 = 2;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const FINAL_EMPTY_BLOCK: [u8; 2] = [0x03, 0x00];

/// Fills whole rows of the picture, from this one on.
type PaintRows<'a> = dyn Fn(usize, &mut [Colour]) + Sync + 'a;

pub fn encode(
    mut file: impl Write + Send,
    (width, height): (u32, u32),
    paint_rows: &PaintRows,
    profile: Option<&[u8]>,
    workers: &Workers,
) -> io::Result<()> {
    let (file, row): (&mut (dyn Write + Send), usize) = (&mut file, width as usize);
    let step = STRIP_BYTES.div_ceil(3 * row);
    let strip = |(pixels, filtered): &mut (Vec<Colour>, Vec<u8>), index: usize| {
        // Each row is told as its difference from the one above, and above the first all is black.
        let top = index * step;
        pixels.resize((step.min(height as usize - top) + 1) * row, [0; 3]);
        match top.checked_sub(1) {
            Some(above) => paint_rows(above, pixels),
            None => {
                pixels[..row].fill([0; 3]);
                paint_rows(0, &mut pixels[row..]);
            }
        }
        filtered.clear();
        filtered.reserve(3 * pixels.len() + step);
        for (above, line) in pixels.chunks(row).zip(pixels[row..].chunks(row)) {
            filtered.push(FILTER_UP);
            filtered.extend(line.as_flattened().iter().zip(above.as_flattened()).map(|(a, b)| a.wrapping_sub(*b)));
        }
        (deflate::block(filtered), simd_adler32::adler32(&filtered.as_slice()), filtered.len())
    };

    let mut info = png::Info::with_size(width, height);
    (info.color_type, info.icc_profile) = (png::ColorType::Rgb, profile.map(Cow::Borrowed));
    info.uncompressed_latin1_text.push(png::text_metadata::TEXtChunk::new("Software", SOFTWARE));
    let mut writer = png::Encoder::with_info(file, info)?.write_header()?;
    writer.write_chunk(IDAT, &ZLIB_HEADER)?;
    let (mut checksum, count) = (1, (height as usize).div_ceil(step));
    let lot = |first: usize| {
        workers.map(STRIPS_AT_ONCE.min(count.saturating_sub(first)), Default::default, |scratch, at| {
            strip(scratch, first + at)
        })
    };
    workers.run_in_pool(|| {
        let mut strips = lot(0);
        for first in (0..count).step_by(STRIPS_AT_ONCE) {
            let append = || {
                strips.iter().try_for_each(|(block, adler, length)| {
                    checksum = joined_adler(checksum, *adler, *length);
                    writer.write_chunk(IDAT, block)
                })
            };
            let (appended, next) = workers.join(append, || lot(first + STRIPS_AT_ONCE));
            appended?;
            strips = next;
        }
        io::Result::Ok(())
    })?;
    writer.write_chunk(IDAT, &[&FINAL_EMPTY_BLOCK[..], &checksum.to_be_bytes()].concat())?;
    Ok(writer.finish()?)
}

/// The Adler-32 of two stretches of bytes, from that of each and the length of the second.
fn joined_adler(first: u32, second: u32, length: usize) -> u32 {
    const MODULUS: u64 = 65_521;
    let [(low, high), (next_low, next_high)] =
        [first, second].map(|sum| (u64::from(sum & 0xFFFF), u64::from(sum >> 16)));
    let carried = low + MODULUS - 1;
    let [low, high] =
        [carried + next_low, high + next_high + length as u64 * carried].map(|sum| (sum % MODULUS) as u32);
    high << 16 | low
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Picture;
    use image::{Rgb, RgbImage};
    use pagegen::dice::Dice;

    #[test]
    fn strips_join_into_one_stream_with_the_right_checksum() {
        let mut dice = Dice::new(1);
        for (width, height) in [(1, 1), (70_000, 30), (301, 6000)] {
            let pixels =
                RgbImage::from_fn(width, height, |x, _| Rgb([if x % 90 < 40 { dice.below(9) as u8 } else { 255 }; 3]));
            let encoded = |threads| Picture::plain(pixels.clone()).with_encoding(None, Workers::new(threads)).to_png();
            let bytes = encoded(2).unwrap();
            let mut options = png::DecodeOptions::default();
            options.set_ignore_adler32(false);
            let mut reader = png::Decoder::new_with_options(io::Cursor::new(&bytes), options).read_info().unwrap();
            let mut decoded = vec![0; pixels.len()];
            reader.next_frame(&mut decoded).unwrap();
            reader.finish().unwrap();
            assert!(decoded == *pixels.as_raw() && bytes == encoded(1).unwrap());
        }
    }
}
