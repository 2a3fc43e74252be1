//! The usual phone JPEG at half size, made from its raw planes stripe by stripe.
//!
//! The decoder's full transform is vectorised and its scaled one is not, so this takes half the time of asking it to scale.

use crate::statistics::mean_of_four;
use image::RgbImage;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace};
use zune_jpeg::{JpegDecoder, RawImcuRowStatus};

/// `None` for any other kind of JPEG, and for a damaged one.
pub fn decode_halved(mut decoder: JpegDecoder<ZCursor<&[u8]>>) -> Option<RgbImage> {
    if decoder.input_colorspace()? != ColorSpace::YCbCr || decoder.buffers_all_coefficients()? {
        return None;
    }
    let (width, height) = decoder.dimensions().map(|(width, height)| (width / 2, height / 2))?;
    let mut raw = decoder.raw_output();
    let layout = raw.layout().filter(|_| raw.num_components() == Some(3))?;
    let sampling = [0, 1, 2].map(|c| (layout[c].horizontal_sampling_factor, layout[c].vertical_sampling_factor));
    let (most_across, most_down) = sampling[0];
    if !matches!(sampling, [(1..=2, 1..=2), (1, 1), (1, 1)]) || width == 0 || height == 0 {
        return None;
    }
    let strides = [0, 1, 2].map(|c| layout[c].stride);
    let mut stripes = [0, 1, 2].map(|c| vec![0; strides[c] * sampling[c].1 * 8]);
    let (mut rows, mut words) = ([(); 3].map(|()| vec![0; width]), vec![0; width]);
    // One spare byte, since each pixel is stored as a word that overlaps the next.
    let mut pixels = vec![0; width * height * 3 + 1];
    for y in 0..height {
        let within = y % (most_down * 4);
        if within == 0 {
            let status = raw.decode_next_imcu_row(&mut stripes.each_mut().map(Vec::as_mut_slice), &strides).ok()?;
            matches!(status, RawImcuRowStatus::RowReady { .. }).then_some(())?;
        }
        for (c, row) in rows.iter_mut().enumerate() {
            let (across, down) = (2 * sampling[c].0 / most_across, 2 * sampling[c].1 / most_down);
            let line = |offset: usize| &stripes[c][(within * down + offset) * strides[c]..];
            average(row, line(0), line(down - 1), across == 2);
        }
        let [luma, blue, red] = &rows;
        for (((word, &luma), &blue), &red) in words.iter_mut().zip(luma).zip(blue).zip(red) {
            *word = rgb(luma, blue, red);
        }
        let out = &mut pixels[y * width * 3..][..width * 3 + 1];
        words.iter().enumerate().for_each(|(x, word)| out[x * 3..][..4].copy_from_slice(&word.to_le_bytes()));
    }
    pixels.pop();
    RgbImage::from_raw(width as u32, height as u32, pixels)
}

fn average(row: &mut [i16], upper: &[u8], lower: &[u8], in_pairs: bool) {
    if in_pairs {
        for ((mean, &a), &b) in row.iter_mut().zip(upper.as_chunks().0).zip(lower.as_chunks().0) {
            *mean = mean_of_four(a, b) as i16;
        }
    } else {
        row.iter_mut()
            .zip(upper)
            .zip(lower)
            .for_each(|((mean, &a), &b)| *mean = (i16::from(a) + i16::from(b) + 1) >> 1);
    }
}

/// JFIF's conversion in 16-bit arithmetic, with red in the lowest byte.
fn rgb(luma: i16, blue: i16, red: i16) -> u32 {
    let (blue, red) = (blue - 128, red - 128);
    let level = |difference: i16| u32::from((luma + ((difference + 64) >> 7)).clamp(0, 255) as u16);
    level(179 * red) | level(-44 * blue - 91 * red) << 8 | level(227 * blue) << 16
}

#[cfg(test)]
mod tests {
    use super::*;
    use zune_jpeg::JpegScale;

    #[test]
    fn it_agrees_with_the_decoders_own_scaling() {
        for name in ["full-chroma", "half-chroma", "quarter-chroma"] {
            let bytes = std::fs::read(format!("{}/tests/fixtures/{name}.jpg", env!("CARGO_MANIFEST_DIR"))).unwrap();
            let open = || {
                let mut decoder = JpegDecoder::new(ZCursor::new(&bytes[..]));
                decoder.decode_headers().unwrap();
                decoder
            };
            let (ours, mut decoder) = (decode_halved(open()).unwrap(), open());
            decoder.set_options(decoder.options().jpeg_set_scale(Some(JpegScale::Half)));
            let theirs = RgbImage::from_raw(51, 39, decoder.decode().unwrap()).unwrap();
            assert_eq!(ours.dimensions(), (50, 38));
            let error = |(x, y, pixel): (u32, u32, &image::Rgb<u8>)| {
                (0..3).map(|c| u32::from(pixel[c].abs_diff(theirs[(x, y)][c]))).sum::<u32>()
            };
            // They smooth chroma in different ways, which leaves up to three levels in each channel, on average.
            assert!(ours.enumerate_pixels().map(error).sum::<u32>() < 9 * 50 * 38, "{name}");
        }
    }
}
