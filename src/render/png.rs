//! PNG, compressed strip by strip so that several threads can share the work.

use super::deflate;
use super::signature::SOFTWARE;
use crate::workers::Workers;
use image::RgbImage;
use png::chunk::IDAT;
use std::borrow::Cow;
use std::io;

/// Small enough to stay in the cache between filtering and compressing.
const STRIP_BYTES: usize = 200_000;
/// Only this many are held beside the file.
const STRIPS_AT_ONCE: usize = 8;
const FILTER_UP: u8 = 2;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const FINAL_EMPTY_BLOCK: [u8; 2] = [0x03, 0x00];

pub fn encode(pixels: &RgbImage, profile: Option<&[u8]>, workers: &Workers) -> io::Result<Vec<u8>> {
    let row = pixels.width() as usize * 3;
    let step = STRIP_BYTES.div_ceil(row) * row;
    let strip = |filtered: &mut Vec<u8>, index: usize| {
        filtered.clear();
        for start in (index * step..((index + 1) * step).min(pixels.len())).step_by(row) {
            let line = &pixels.as_raw()[start..start + row];
            filtered.push(FILTER_UP);
            match start.checked_sub(row) {
                Some(above) => {
                    filtered.extend(line.iter().zip(&pixels.as_raw()[above..]).map(|(a, b)| a.wrapping_sub(*b)))
                }
                None => filtered.extend(line),
            }
        }
        (deflate::block(filtered), simd_adler32::adler32(&filtered.as_slice()), filtered.len())
    };

    let mut info = png::Info::with_size(pixels.width(), pixels.height());
    (info.color_type, info.icc_profile) = (png::ColorType::Rgb, profile.map(Cow::Borrowed));
    info.uncompressed_latin1_text.push(png::text_metadata::TEXtChunk::new("Software", SOFTWARE));
    let mut bytes = Vec::with_capacity(pixels.len() * 2 / 3);
    let mut writer = png::Encoder::with_info(&mut bytes, info)?.write_header()?;
    writer.write_chunk(IDAT, &ZLIB_HEADER)?;
    let (mut checksum, count) = (1, pixels.len().div_ceil(step));
    let lot = |first: usize| {
        workers
            .map(STRIPS_AT_ONCE.min(count.saturating_sub(first)), Vec::new, |filtered, at| strip(filtered, first + at))
    };
    workers.within(|| {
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
    writer.finish()?;
    Ok(bytes)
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
    use image::Rgb;
    use pagegen::dice::Dice;

    #[test]
    fn strips_join_into_one_stream_with_the_right_checksum() {
        let mut dice = Dice::new(1);
        for (width, height) in [(1, 1), (70_000, 30), (301, 6000)] {
            let pixels =
                RgbImage::from_fn(width, height, |x, _| Rgb([if x % 90 < 40 { dice.below(9) as u8 } else { 255 }; 3]));
            let bytes = encode(&pixels, None, &Workers::new(2)).unwrap();
            let mut options = png::DecodeOptions::default();
            options.set_ignore_adler32(false);
            let mut reader = png::Decoder::new_with_options(io::Cursor::new(&bytes), options).read_info().unwrap();
            let mut decoded = vec![0; pixels.len()];
            reader.next_frame(&mut decoded).unwrap();
            reader.finish().unwrap();
            assert!(decoded == *pixels.as_raw() && bytes == encode(&pixels, None, &Workers::new(1)).unwrap());
        }
    }
}
