//! PNG, with our tag and the photo's colour profile.

use super::signature::SOFTWARE;
use png::{Filter, chunk::ChunkType, text_metadata::TEXtChunk};
use std::borrow::Cow;
use std::io::{self, Write};

/// An empty chunk that marks our own files. By the case of its letters it is private, and unsafe to copy: an editor
/// may keep the text that names us, but drops this.
const OWN_CHUNK: [u8; 4] = *b"snAP";

/// In bytes. Each is one write to the file.
const CHUNK: usize = 1 << 17;

/// `write_rows` gives the pixels in any portions, so that the whole picture need never be in memory.
pub fn encode(
    file: &mut dyn Write,
    (width, height): (u32, u32),
    profile: Option<&[u8]>,
    write_rows: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut info = png::Info::with_size(width, height);
    (info.color_type, info.icc_profile) = (png::ColorType::Rgb, profile.map(Cow::Borrowed));
    info.uncompressed_latin1_text.push(TEXtChunk::new("Software", SOFTWARE));
    let mut encoder = png::Encoder::with_info(file, info)?;
    // The default takes several times as long as reading the photo.
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(Filter::Up);
    let write = || {
        let mut writer = encoder.write_header()?;
        writer.write_chunk(ChunkType(OWN_CHUNK), &[])?;
        let mut rows = writer.stream_writer_with_size(CHUNK)?;
        write_rows(&mut rows)?;
        rows.finish()?;
        writer.finish()
    };
    write().map_err(|error| match error {
        png::EncodingError::IoError(error) => error,
        other => other.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{ImageDecoder, Rgb, RgbImage, codecs::png::PngDecoder};

    fn pixels() -> RgbImage {
        RgbImage::from_fn(301, 70, |x, y| Rgb([x as u8, (x * y) as u8, 255]))
    }

    #[test]
    fn the_pixels_the_profile_and_the_tag_come_back() {
        let mut bytes = Vec::new();
        encode(&mut bytes, pixels().dimensions(), Some(b"a profile"), |rows| rows.write_all(&pixels())).unwrap();
        assert_eq!(image::load_from_memory(&bytes).unwrap().into_rgb8(), pixels());
        assert_eq!(PngDecoder::new(io::Cursor::new(&bytes)).unwrap().icc_profile().unwrap().unwrap(), b"a profile");
        assert!(crate::is_own_output(&bytes));
    }

    #[test]
    fn a_full_disk_is_the_error_that_it_is() {
        let error =
            encode(&mut &mut [0; 500][..], pixels().dimensions(), None, |rows| rows.write_all(&pixels())).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::WriteZero);
    }
}
