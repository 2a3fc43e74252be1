//! HEIC, through `heic-rs`'s lower-level calls, so that the colour range is ours to choose.

use super::{Photo, admit};
use crate::error::Error;
use crate::limits;
use heic_rs::context::Context;
use heic_rs::hevc::{self, Frame};
use heic_rs::{MatrixCoefficients, Nclx, PixelLayout, Range, color, grid, transform};
use image::RgbImage;
use image::metadata::Orientation;

/// iPhones write no `nclx` box, and mean full-range BT.601. The decoder's own guess would clip faint pencil away.
const UNLABELLED: Nclx =
    Nclx { primaries: 1, transfer: 13, matrix: MatrixCoefficients::Bt601, matrix_code: 6, range: Range::Full };

fn damaged(cause: impl ToString) -> Error {
    Error::damaged("HEIC", cause)
}

pub fn decode(bytes: &[u8]) -> Result<Photo, Error> {
    let file = Context::open(bytes).map_err(damaged)?;
    let primary = file.meta.primary;
    let properties = file.props(primary).map_err(damaged)?;
    let (width, height) = file.coded_size(primary, &properties).map_err(damaged)?;
    admit("HEIC", width.into(), height.into(), 9)?;
    let (frame, tile_colours) = match file.grid(primary).map_err(damaged)? {
        Some((layout, tiles)) => {
            let frames: Vec<Frame> =
                tiles.iter().map(|&tile| frame(&file, tile, tiles.len())).collect::<Result<_, _>>()?;
            let colours = tiles.first().and_then(|&tile| file.props(tile).ok()?.nclx);
            (grid::compose(&layout, &frames, limits::PIXELS.most).map_err(damaged)?, colours)
        }
        None => (frame(&file, primary, 1)?, None),
    };
    let colours = properties.nclx.or(tile_colours).unwrap_or(UNLABELLED);
    let picture =
        color::convert(&frame, None, colours, PixelLayout::Rgb8, limits::PIXELS.most, Some(1)).map_err(damaged)?;
    drop(frame);
    // HEIC's own transforms are binding; its EXIF orientation only repeats them.
    let picture = transform::apply_all(picture, &properties.transforms).map_err(damaged)?;
    let pixels =
        RgbImage::from_raw(picture.width, picture.height, picture.data).ok_or_else(|| damaged("pixels are missing"))?;
    admit("HEIC", pixels.width().into(), pixels.height().into(), 0)?;
    Photo::new(pixels, Orientation::NoTransforms, properties.icc.map(<[u8]>::to_vec))
}

/// One of `count` coded pictures. Its true size is in the stream, whatever the container claims.
fn frame(file: &Context, item: u32, count: usize) -> Result<Frame, Error> {
    let properties = file.props(item).map_err(damaged)?;
    let config = properties.hvcc.as_ref().ok_or_else(|| damaged("it holds no HEVC picture"))?;
    let parameters = config.parameter_sets();
    let stream = hevc::probe(&parameters).map_err(damaged)?;
    limits::PIXELS.check((u64::from(stream.width) * u64::from(stream.height)).saturating_mul(count as u64))?;
    let data = file.item_data(item).map_err(damaged)?;
    hevc::decode_still(&parameters, &config.split_nals(&data).map_err(damaged)?).map_err(damaged)
}
