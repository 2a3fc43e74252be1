//! Ordinary files give the same result as a clean JPEG.

use crate::support::*;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage, imageops};
use pagegen::camera::jpeg;
use std::io::Cursor;

/// The JPEG with an application segment after its first marker.
fn with_segment(jpeg: &[u8], marker: u8, payload: &[u8]) -> Vec<u8> {
    [&jpeg[..2], &[0xFF, marker], &(payload.len() as u16 + 2).to_be_bytes(), payload, &jpeg[2..]].concat()
}

fn exif(orientation: u8) -> Vec<u8> {
    [&b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation], &[0; 6], b"12 Home Street"]
        .concat()
}

#[test]
fn files_from_other_encoders_read_alike() {
    let solution = sample("workbook").exercises.remove(0).puzzle.solution;
    for name in FIXTURES.into_iter().chain(["grey.jpg", "thumbnail.jpg", "arithmetic.jpg", "coarse-fax.tif"]) {
        assert_eq!(values(&read(file(&format!("tests/fixtures/{name}")))["solution"]), solution, "{name}");
    }
}

#[test]
fn a_progressive_jpeg_may_lack_its_end_marker() {
    let whole = file("tests/fixtures/progressive.jpg");
    assert_eq!(read(&whole[..whole.len() - 2])["status"], "solved");
}

#[test]
fn heic_without_a_colour_box_keeps_its_tones() {
    let desk = Desk::with("a.heic", file("tests/fixtures/iphone-like.heic"));
    desk.put("b.jpg", file("tests/fixtures/progressive.jpg"));
    desk.run("--check a.heic b.jpg").assert(0, "");
    let [heic, jpeg] = ["a.solved.png", "b.solved.png"].map(|name| desk.picture(name));
    let shift: f32 = heic.iter().zip(jpeg.iter()).map(|(&a, &b)| f32::from(a) - f32::from(b)).sum();
    assert!((shift / heic.len() as f32).abs() < 1.5, "{}", shift / heic.len() as f32);
}

#[test]
fn other_formats_and_odd_endings_read_alike() {
    let scan = Scan::plain(6);
    let (picture, clean) = (DynamicImage::from(scan.picture.clone()), jpeg(&scan.picture, 90));
    let ink_only = |ink: u8| {
        RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
            Rgba([ink, ink, ink, 220u8.saturating_sub(scan.picture[(x, y)][1])])
        })
    };
    let files = [
        ("16 bits", encoded(picture.to_rgb16(), ImageFormat::Png)),
        ("transparent", encoded(ink_only(0), ImageFormat::Png)),
        ("white on transparent", encoded(ink_only(255), ImageFormat::Png)),
        ("WebP", encoded(picture.clone(), ImageFormat::WebP)),
        ("BMP", encoded(picture.clone(), ImageFormat::Bmp)),
        ("GIF", encoded(picture.clone(), ImageFormat::Gif)),
        ("TIFF", encoded(picture.clone(), ImageFormat::Tiff)),
        ("motion photo", [&clean[..], b"\0\0\0\x18ftypmp42", &[0xFF, 0xD8, 7].repeat(900)].concat()),
        ("no end marker", clean[..clean.len() - 2].to_vec()),
    ];
    for (name, bytes) in files {
        assert_eq!(values(&read(bytes)["solution"]), scan.exercise.puzzle.solution, "{name}");
    }
}

#[test]
fn a_48_megapixel_photo_with_a_small_grid_is_read_from_its_full_resolution() {
    let scan = Scan::plain(9);
    let mut photo = image::RgbImage::from_pixel(8000, 6000, image::Rgb([150; 3]));
    imageops::replace(&mut photo, &scan.picture, 5000, 1000);
    assert_eq!(values(&read(jpeg(&photo, 85))["givens"]), scan.exercise.puzzle.givens);
}

#[test]
fn all_eight_exif_orientations_give_the_same_corners() {
    let scan = Scan::plain(6);
    for (code, inverse) in [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 8), (7, 7), (8, 6)] {
        let mut stored = DynamicImage::from(scan.picture.clone());
        stored.apply_orientation(Orientation::from_exif(inverse).unwrap());
        let puzzle = read(with_segment(&jpeg(&stored.into_rgb8(), 90), 0xE1, &exif(code)));
        assert_eq!(values(&puzzle["givens"]), scan.exercise.puzzle.givens, "orientation {code}");
        let (x, y): (f32, f32) = serde_json::from_value(puzzle["corners"][0].clone()).unwrap();
        assert!((x - scan.grid.origin.0).hypot(y - scan.grid.origin.1) < 4.0, "orientation {code}");
    }
}

#[test]
fn the_output_keeps_the_colour_profile_and_no_other_metadata() {
    let profile = [&[0; 16][..], b"RGB ", &[7; 140]].concat();
    let tagged = with_segment(&file("samples/workbook.jpg"), 0xE2, &[&b"ICC_PROFILE\0\x01\x01"[..], &profile].concat());
    let desk = Desk::with("a.jpg", with_segment(&tagged, 0xE1, &exif(1)));
    for name in ["out.png", "out.jpg"] {
        desk.run(&format!("a.jpg -o {name}")).assert(0, "");
        let bytes = desk.bytes(name);
        assert!(!bytes.windows(11).any(|window| window == b"Home Street"));
        let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format().unwrap().into_decoder().unwrap();
        assert_eq!((decoder.exif_metadata().unwrap(), decoder.icc_profile().unwrap()), (None, Some(profile.clone())));
    }
    assert_eq!(desk.picture("out.png")[(40, 40)], desk.picture("a.jpg")[(40, 40)]);
}

#[test]
fn the_name_of_a_file_does_not_matter() {
    for (name, output) in
        [("IMG.PNG", "IMG.solved.png"), ("scan", "scan.solved.png"), ("我的 作业.txt", "我的 作业.solved.png")]
    {
        let desk = Desk::with(name, file("tests/fixtures/grey.jpg"));
        let run = Run::from(desk.command(PROGRAM).args(["--json", name]).output().unwrap());
        assert_eq!((run.code, &run.reports()[0]["outputs"][0]), (0, &output.into()));
    }
    let desk = Desk::new();
    desk.pipe("-", file("tests/fixtures/grey.jpg")).assert(0, "Saved stdin.solved.png");
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_text_or_would_steer_a_terminal_is_harmless() {
    use std::os::unix::ffi::OsStrExt;
    let (desk, name) = (Desk::new(), std::ffi::OsStr::from_bytes(b"\xFF\x1b[2J\n.jpg"));
    desk.put(name, file("tests/fixtures/grey.jpg"));
    Run::from(desk.command(PROGRAM).arg(name).output().unwrap()).assert(0, "Saved \u{FFFD}\\u{1b}[2J\\n.solved.png");
    assert!(desk.path(std::ffi::OsStr::from_bytes(b"\xFF\x1b[2J\n.solved.png")).exists());
    assert_eq!(desk.run("--json .").reports()[0]["input"], "./\u{FFFD}\x1b[2J\n.jpg");
}

#[test]
fn every_page_of_a_tiff_is_read() {
    let desk = Desk::with("scan.tif", file("tests/fixtures/three-pages.tif"));
    let report = desk.run("--json scan.tif").reports().remove(0);
    assert_eq!(desk.list("."), ["scan.page1.solved.png", "scan.page3.solved.png", "scan.tif"]);
    assert_eq!([&report["puzzles"][0]["page"], &report["puzzles"][1]["page"]], [1, 3]);
    assert_eq!(values(&report["puzzles"][1]["solution"]), sample("workbook").exercises[0].puzzle.solution);
    assert_ne!(report["puzzles"][0]["corners"], report["puzzles"][1]["corners"]);
}

#[test]
fn a_jpeg_of_twelve_bits_is_not_supported_rather_than_damaged() {
    let mut bytes = file("tests/fixtures/grey.jpg");
    let frame = bytes.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    (bytes[frame + 1], bytes[frame + 4]) = (0xC1, 12);
    Desk::new().pipe("-", bytes).assert(4, "12-bit JPEG is not supported: export it as JPEG");
}
