//! HEIC, through `heic-rs`'s lower-level calls, so that the colours are ours to get right.

use super::format::{refused, unusual};
use super::raster::flattened;
use super::{Photo, admit};
use crate::error::Error;
use crate::limits;
use crate::messages::{damage, format};
use crate::workers::Workers;
use heic_rs::context::Context;
use heic_rs::hevc::{self, Frame};
use heic_rs::props::hvcc::{HevcConfig, NAL_SPS};
use heic_rs::props::{Transform, simple::Mirror};
use heic_rs::{MatrixCoefficients, Nclx, PixelLayout, Range, color, grid, transform};
use image::metadata::Orientation;
use image::{RgbImage, RgbaImage};
use moxcms::ColorProfile;
use scuffle_h265::SpsNALUnit;

/// What phones mean where nothing says otherwise. The decoder's own guess would clip faint pencil away.
const UNLABELLED: Nclx =
    Nclx { primaries: 1, transfer: 13, matrix: MatrixCoefficients::Bt601, matrix_code: 6, range: Range::Full };

fn failed(error: heic_rs::Error) -> Error {
    if matches!(error, heic_rs::Error::Unsupported(_)) { unusual("HEIC") } else { Error::damaged("HEIC", error) }
}

pub fn decode(bytes: &[u8], workers: &Workers) -> Result<Photo, Error> {
    let file = Context::open(bytes).map_err(failed)?;
    let primary = file.meta.primary;
    let properties = file.props(primary).map_err(failed)?;
    let (coded, first_part) = picture(&file, primary, workers)?;
    let alpha = file.alpha_item(primary).map_err(failed)?.map(|item| picture(&file, item, workers)).transpose()?;
    let part = file.props(first_part).map_err(failed)?;
    let mut colours =
        properties.nclx.or(part.nclx).or_else(|| stream_colours(part.hvcc.as_ref()?)).unwrap_or(UNLABELLED);
    if colours.matrix == MatrixCoefficients::Unspecified {
        colours.matrix = UNLABELLED.matrix;
    }
    let layout = if alpha.is_some() { PixelLayout::Rgba8 } else { PixelLayout::Rgb8 };
    let alpha = alpha.map(|alpha| alpha.0);
    // Without a number, it takes the threads that it runs on.
    let threads = (workers.count() == 1).then_some(1);
    let convert = || color::convert(&coded, alpha.as_ref(), colours, layout, limits::PIXELS.most, threads);
    let picture = workers.run_in_pool(convert).map_err(failed)?;
    drop((coded, alpha));
    // HEIC's own transforms are binding; its EXIF orientation only repeats them. The decoder swaps a mirror's axes.
    let mended = |step: &Transform| match step {
        Transform::Mirror(Mirror::LeftRight) => Transform::Mirror(Mirror::TopBottom),
        Transform::Mirror(Mirror::TopBottom) => Transform::Mirror(Mirror::LeftRight),
        _ => *step,
    };
    let steps: Vec<Transform> = properties.transforms.iter().map(mended).collect();
    let heic_rs::Image { width, height, data, .. } = transform::apply_all(picture, &steps).map_err(failed)?;
    admit("HEIC", width.into(), height.into(), 0)?;
    let pixels = match layout {
        PixelLayout::Rgb8 => RgbImage::from_raw(width, height, data),
        _ => RgbaImage::from_raw(width, height, data).map(flattened),
    };
    let profile = properties.icc.or(part.icc).map(<[u8]>::to_vec).or_else(|| wide_gamut_profile(colours));
    Photo::new(pixels.ok_or_else(|| Error::broken("HEIC", damage::NO_PIXEL_DATA))?, Orientation::NoTransforms, profile)
}

/// An item's pixels, and the item of its first tile, or itself.
fn picture(file: &Context, item: u32, workers: &Workers) -> Result<(Frame, u32), Error> {
    let (width, height) = file.coded_size(item, &file.props(item).map_err(failed)?).map_err(failed)?;
    admit("HEIC", width.into(), height.into(), 9)?;
    let Some((layout, tiles)) = file.grid(item).map_err(failed)? else { return Ok((frame(file, item, 1)?, item)) };
    let frames = workers.map(tiles.len(), || (), |(), at| frame(file, tiles[at], tiles.len()));
    let frames: Vec<Frame> = frames.into_iter().collect::<Result<_, _>>()?;
    Ok((grid::compose(&layout, &frames, limits::PIXELS.most).map_err(failed)?, tiles.first().copied().unwrap_or(item)))
}

/// One of `count` coded pictures. Its true size is in the stream, whatever the container claims.
fn frame(file: &Context, item: u32, count: usize) -> Result<Frame, Error> {
    let properties = file.props(item).map_err(failed)?;
    let data = file.item_data(item).map_err(failed)?;
    let config = properties.hvcc.as_ref().ok_or(unusual("HEIC"))?;
    let parameters = config.parameter_sets();
    let stream = hevc::probe(&parameters).map_err(failed)?;
    limits::PIXELS.check((u64::from(stream.width) * u64::from(stream.height)).saturating_mul(count as u64))?;
    // The decoder loses its way in sound files that have more colour detail than a phone's.
    let blame = |error| match config.chroma_format {
        2 | 3 => refused(format::FULL_CHROMA),
        _ => failed(error),
    };
    hevc::decode_still(&parameters, &config.split_nals(&data).map_err(failed)?).map_err(blame)
}

/// Without an `nclx` box, as from an iPhone, the video stream itself says.
fn stream_colours(config: &HevcConfig) -> Option<Nclx> {
    let parameters = config.arrays.iter().find(|array| array.nal_type == NAL_SPS)?.nals.first()?;
    let parsed = std::panic::catch_unwind(|| SpsNALUnit::parse(*parameters).ok()).ok()??;
    let signal = parsed.rbsp.vui_parameters?.video_signal_type;
    Some(Nclx {
        primaries: signal.colour_primaries.into(),
        transfer: signal.transfer_characteristics.into(),
        matrix: MatrixCoefficients::from_code(signal.matrix_coeffs.into()),
        matrix_code: signal.matrix_coeffs.into(),
        range: if signal.video_full_range_flag { Range::Full } else { Range::Limited },
    })
}

fn wide_gamut_profile(colours: Nclx) -> Option<Vec<u8>> {
    const DATE: std::ops::Range<usize> = 24..36;
    const ILLUMINANT: std::ops::Range<usize> = 68..80;
    let profile = match colours.primaries {
        12 => ColorProfile::new_display_p3(),
        9 => ColorProfile::new_bt2020(),
        _ => return None,
    };
    let mut bytes = profile.encode().ok()?;
    // The first of January 2000 in place of today, so that a photo always gives the same picture.
    bytes[DATE].copy_from_slice(&[7, 208, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0]);
    // libpng wants the connection space's D50 here, not the display's white, and a length that is a multiple of four.
    bytes[ILLUMINANT].copy_from_slice(&[0xF6D6_u32, 0x1_0000, 0xD32D].map(u32::to_be_bytes).concat());
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    let length = bytes.len() as u32;
    bytes[..4].copy_from_slice(&length.to_be_bytes());
    Some(bytes)
}
