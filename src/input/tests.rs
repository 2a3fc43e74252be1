//! Each variety of a format against the picture that it was made from.

use super::*;

const VARIETIES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/varieties");

fn photo(name: &str) -> Result<Photo, Error> {
    match Document::open(std::fs::read(format!("{VARIETIES}/{name}")).unwrap())?.decode(1, &Default::default())? {
        PageContent::Photo(photo) => Ok(photo),
        PageContent::Typed(_) => panic!("{name} passed for text"),
    }
}

/// The mean difference of a sample from that in the PNG that the name starts with.
fn distance(name: &str) -> f32 {
    let original = photo(&format!("{}.png", name.split('-').next().unwrap())).unwrap().view;
    let decoded = photo(name).unwrap_or_else(|error| panic!("{name}: {error}")).view;
    assert_eq!(decoded.dimensions(), original.dimensions(), "{name}");
    decoded.iter().zip(original.iter()).map(|(a, b)| f32::from(a.abs_diff(*b))).sum::<f32>() / original.len() as f32
}

#[test]
fn each_variety_of_tiff_has_its_pixels() {
    let names = std::fs::read_dir(VARIETIES).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.ends_with(".tif")).collect();
    assert_eq!(names.len(), 14);
    for name in names {
        let most = if name.contains("jpeg") {
            3.0
        } else if name.starts_with("bilevel") {
            0.0
        } else {
            0.6
        };
        assert!(distance(&name) <= most, "{name}: {}", distance(&name));
    }
}

#[test]
#[cfg(feature = "heic")]
fn heic_keeps_its_alpha_its_mirror_and_its_range() {
    for name in ["grey-alpha.heic", "colour-flip.heic", "colour-flop.heic", "colour-limited.heic", "colour-p3.heic"] {
        assert!(distance(name) < 3.5, "{name}: {}", distance(name));
    }
}

#[test]
#[cfg(feature = "heic")]
fn heic_in_display_p3_gets_that_profile() {
    let bytes = photo("colour-p3.heic").unwrap().profile.unwrap();
    assert_eq!((bytes.len() % 4, &bytes[..4]), (0, &(bytes.len() as u32).to_be_bytes()[..]));
    let profile = moxcms::ColorProfile::new_from_slice(&bytes).unwrap();
    assert!((profile.white_point.z - 0.825).abs() < 0.005);
    assert!((profile.red_colorant.x - 0.515).abs() < 0.005);
    assert_eq!(photo("colour-limited.heic").unwrap().profile, None);
}

#[test]
#[cfg(feature = "heic")]
fn heic_with_full_chroma_is_read_or_refused_but_never_damaged() {
    let result = photo("full-chroma.heic").map(|photo| photo.view.dimensions());
    assert!(matches!(result, Ok((102, 78)) | Err(Error::Unsupported { .. })), "{result:?}");
}
