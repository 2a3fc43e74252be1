use super::*;
use crate::{Document, Engine, Options};
use image::{RgbImage, imageops};
use pagegen::camera::Camera;
use pagegen::canvas::Canvas;
use pagegen::dice::Dice;
use pagegen::page::{Exercise, workbook};

/// A 9x9 on a page of one style, whose values are all moved on by `shift`: another puzzle with givens in the same cells.
fn page(shift: u8) -> (RgbImage, pagegen::grid::Grid, Exercise) {
    let mut exercise = pagegen::scenes::exercise(9, &mut Dice::new(1));
    let values = exercise.puzzle.givens.iter_mut().chain(&mut exercise.puzzle.solution);
    values.filter(|value| **value != 0).for_each(|value| *value = (*value + shift - 1) % 9 + 1);
    let kit = Default::default();
    let mut page = workbook(&kit, std::slice::from_ref(&exercise), 0.0, &mut Dice::new(5));
    (
        Camera { exposure: 0.85, ..Camera::SCANNER }.shoot(&page.canvas.0, &mut Dice::new(0)).0,
        page.grids.remove(0),
        exercise,
    )
}

/// The page, moved right by `offset` in a wider frame.
fn frame(page: &RgbImage, offset: i64) -> RgbImage {
    let mut frame = RgbImage::from_pixel(page.width() + 300, page.height(), image::Rgb([90, 70, 50]));
    imageops::overlay(&mut frame, page, offset, 0);
    frame
}

fn follow(tracker: &mut Tracker, frame: &RgbImage) -> Tracked {
    tracker.follow(&Document::from_pixels(frame.width(), frame.height(), frame.to_vec()).unwrap()).unwrap()
}

#[test]
fn a_grid_keeps_its_track_as_it_moves_and_loses_it_at_once_to_another_page() {
    let ((first, grid, _), (second, ..), mut tracker) = (page(0), page(1), Tracker::default());
    for (offset, guidance) in
        [(0, None), (4, None), (9, None), (21, Some(Guidance::Still)), (150, Some(Guidance::Still))]
    {
        let frame = frame(&first, offset);
        let latest = follow(&mut tracker, &frame);
        let tracked = latest.grid.unwrap();
        assert_eq!((tracked.track, tracked.size, latest.guidance), (1, 9, guidance), "at {offset}");
        assert!((tracked.crossings[44].0 * frame.width() as f32 - grid.at(4.0, 4.0).0 - offset as f32).abs() < 2.0);
    }
    let tracks: Vec<Option<u32>> =
        (0..6).map(|_| Some(follow(&mut tracker, &frame(&second, 150)).grid?.track)).collect();
    assert_eq!(tracks, [None, None, None, None, Some(2), Some(2)]);
}

#[test]
fn guidance_names_what_is_wrong() {
    let (page, ..) = page(0);
    let guidance = |frame: RgbImage| follow(&mut Tracker::default(), &frame).guidance;
    let mut distant = RgbImage::from_pixel(1280, 720, image::Rgb([120; 3]));
    imageops::overlay(&mut distant, &imageops::thumbnail(&page, page.width() * 3 / 8, page.height() * 3 / 8), 400, 200);
    assert_eq!(guidance(distant), Some(Guidance::Closer));
    assert_eq!(
        guidance(Camera { exposure: 0.2, ..Camera::SCANNER }.shoot(&page, &mut Dice::new(0)).0),
        Some(Guidance::Light)
    );
    assert_eq!(guidance(RgbImage::from_pixel(640, 360, image::Rgb([200; 3]))), Some(Guidance::Find));
}

#[test]
fn frames_that_each_have_glare_are_read_together_and_drawn_the_way_the_page_lies() {
    let ((page, grid, exercise), engine) = (page(0), Engine::new());
    let (mut tracker, mut pool) = (Tracker::default(), FramePool::default());
    let mut marks = [(2.0, 2.0), (7.0, 2.0), (2.0, 7.0), (7.0, 7.0)].map(|(column, row)| {
        let (mut canvas, (x, y)) = (Canvas(page.clone()), grid.at(column, row));
        canvas.paint(grid.at(0.0, 0.0), grid.at(9.0, 9.0), [255.0; 3], |u, v| 2.4 - (u - x).hypot(v - y) / grid.cell);
        let frame = imageops::rotate180(&canvas.0);
        let tracked = follow(&mut tracker, &frame).grid.unwrap();
        let frame = Document::from_pixels(frame.width(), frame.height(), frame.into_raw()).unwrap();
        pool.add(&engine, &frame, &tracked, &Options::default()).unwrap()
    });
    assert!(marks[0].is_none(), "one frame is never enough");
    let LiveMarks { puzzle, rgba, side, .. } = marks[3].take().unwrap();
    assert_eq!(puzzle.solution.unwrap().concat(), exercise.puzzle.solution);

    let mut is_marked = [false; 81];
    let cell_of = |at: usize| at / side as usize * 9 / side as usize * 9 + at % side as usize * 9 / side as usize;
    rgba.chunks(4).enumerate().filter(|pixel| pixel.1[3] > 128).for_each(|(at, _)| is_marked[cell_of(at)] = true);
    assert!(is_marked.into_iter().eq(exercise.puzzle.givens.iter().rev().map(|&given| given == 0)));
}
