//! The usual phone JPEG at half size, made from its raw planes stripe by stripe.
//!
//! Asking the decoder to scale would add a quarter to a whole run: only its full transform is vectorised.

use crate::statistics::mean_of_four;
use crate::workers::Workers;
use image::RgbImage;
use multiversion::multiversion;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace};
use zune_jpeg::{JpegDecoder, RawImcuRowStatus};

/// Rows of the result that one thread makes while the other decodes the next. Their planes stay in the cache.
const BAND: usize = 32;

/// `None` for any other kind of JPEG, and for a damaged one.
pub fn decode_halved(mut decoder: JpegDecoder<ZCursor<&[u8]>>, workers: &Workers) -> Option<RgbImage> {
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
    // For each plane, how many of its samples lie across and down one pixel of the result.
    let spans = sampling.map(|(across, down)| (2 * across / most_across, 2 * down / most_down));
    let mut decode = |planes: &mut Planes, rows: usize| {
        for first in (0..rows).step_by(most_down * 4) {
            let mut starts = (0..3).map(|c| first * spans[c].1 * strides[c]);
            let mut stripes = planes.each_mut().map(|plane| &mut plane[starts.next().unwrap_or(0)..]);
            let status = raw.decode_next_imcu_row(&mut stripes, &strides).ok()?;
            matches!(status, RawImcuRowStatus::RowReady { .. }).then_some(())?;
        }
        Some(())
    };
    let blank = || -> Planes { [0, 1, 2].map(|c| vec![0; BAND * spans[c].1 * strides[c]]) };
    let (mut ready, mut next, mut pixels) = (blank(), blank(), RgbImage::new(width as u32, height as u32));
    workers.run_in_pool(|| {
        decode(&mut ready, BAND.min(height))?;
        for (band, out) in pixels.chunks_mut(BAND * width * 3).enumerate() {
            let rows_after = height.saturating_sub((band + 1) * BAND).min(BAND);
            workers.join(|| decode(&mut next, rows_after), || halve(&ready, strides, spans, width, out)).0?;
            std::mem::swap(&mut ready, &mut next);
        }
        Some(())
    })?;
    Some(pixels)
}

/// Luma, blue and red.
type Planes = [Vec<u8>; 3];

#[multiversion(targets("x86_64+avx2"))]
fn halve(planes: &Planes, strides: [usize; 3], spans: [(usize, usize); 3], width: usize, out: &mut [u8]) {
    let mut rows = [(); 3].map(|()| vec![0; width]);
    for (y, out) in out.chunks_exact_mut(width * 3).enumerate() {
        for (c, row) in rows.iter_mut().enumerate() {
            let (across, down) = spans[c];
            let line = |offset: usize| &planes[c][(y * down + offset) * strides[c]..];
            average(row, line(0), line(down - 1), across == 2);
        }
        let [luma, blue, red] = &rows;
        for (((pixel, &luma), &blue), &red) in out.as_chunks_mut().0.iter_mut().zip(luma).zip(blue).zip(red) {
            *pixel = rgb(luma, blue, red);
        }
    }
}

#[inline(always)]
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

/// JFIF's conversion in 16-bit arithmetic.
fn rgb(luma: i16, blue: i16, red: i16) -> [u8; 3] {
    let (blue, red) = (blue - 128, red - 128);
    let level = |difference: i16| (luma + ((difference + 64) >> 7)).clamp(0, 255) as u8;
    [level(179 * red), level(-44 * blue - 91 * red), level(227 * blue)]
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
            let (ours, mut decoder) = (decode_halved(open(), &Workers::new(2)).unwrap(), open());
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
