//! Pictures for the tests: Ninefold's own prints, and what a camera does to them.

use std::io::Cursor;

use image::{GrayImage, ImageFormat, Luma, imageops};
use ninefold::print::{Booklet, Entry, Picture, Width};
use ninefold::variant::Sudoku;
use ninefold_photo::{Photo, PhotoError, Reading};

pub const PUZZLE: &str =
    "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..";

pub fn printed_by(booklet: &Booklet, sudoku: Sudoku) -> GrayImage {
    let picture = Picture::PNG.width(Width::Pixels(500));
    let file = booklet.picture(&Entry::variant(sudoku), picture).unwrap().bytes;
    image::load_from_memory(&file).unwrap().into_luma8()
}

pub fn printed(text: &str) -> GrayImage {
    printed_by(&Booklet::new(), text.parse().unwrap())
}

pub fn encoded(picture: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn read(picture: &GrayImage) -> Result<Reading, PhotoError> {
    let rgba = picture.iter().flat_map(|&grey| [grey, grey, grey, 255]).collect();
    Photo::from_rgba(picture.width(), picture.height(), rgba)?.read()
}

#[track_caller]
pub fn assert_reads(reading: Result<Reading, PhotoError>, puzzle: &str) {
    let reading = reading.unwrap();
    assert_eq!((&*reading.givens().to_line(), reading.fault()), (puzzle, None));
}

/// The page at a slant, curved, on a dark table, and in light that fades to one side.
pub fn photographed(page: &GrayImage) -> GrayImage {
    GrayImage::from_fn(800, 800, |x, y| {
        let (x, y) = (x as f32 / 400.0 - 1.0, y as f32 / 400.0 - 1.0);
        let depth = 1.0 + 0.2 * y + 0.05 * x;
        let (across, down) = ((x + 0.15 * y) / depth, (y - 0.15 * x) / depth + 0.06 * x * x);
        let seen = imageops::sample_bilinear(page, 0.5 + 0.75 * across, 0.5 + 0.7 * down);
        let grey = seen.map_or(60.0, |Luma([grey])| 50.0 + 0.7 * f32::from(grey));
        Luma([(grey * (0.65 + 0.3 * x)) as u8])
    })
}
