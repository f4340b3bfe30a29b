use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, ImageEncoder, ImageFormat, Luma, imageops};
use ninefold::print::Booklet;
use ninefold::{Budget, Cell, Generator};
use ninefold_photo::Photo;

use crate::pictures::*;

#[test]
fn every_format_is_read() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = encoded(&printed(PUZZLE), format);
        assert!(Photo::is_picture(&file[..12]));
        assert_reads(Photo::decode(&file).unwrap().read(), PUZZLE);
    }
    assert!(!Photo::is_picture(PUZZLE.as_bytes()));
}

#[test]
fn prints_are_read_without_a_doubt_light_or_dark_and_with_pencil_marks() {
    for index in 0..8 {
        let givens = *Generator::new(1).puzzle(index, &Budget::unlimited()).unwrap().givens();
        let mut page = printed_by(&Booklet::new().pencil_marks(index % 4 > 1), givens.into());
        if index % 2 == 1 {
            imageops::invert(&mut page);
        }
        let reading = read(&page).unwrap();
        assert_eq!((reading.givens(), reading.doubtful().len()), (&givens, 0), "{index}");
    }
}

#[test]
fn a_curved_page_in_poor_light_is_read_at_any_quarter_turn() {
    let mut photo = photographed(&printed(PUZZLE));
    for _ in 0..4 {
        assert_reads(read(&photo), PUZZLE);
        photo = imageops::rotate90(&photo);
    }
}

#[test]
fn the_orientation_tag_is_heeded() {
    // The tag says "mirrored", which no turning could make up for.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    let (mirrored, mut file) = (imageops::flip_horizontal(&printed(PUZZLE)), Vec::new());
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.into()).unwrap();
    encoder.encode_image(&mirrored).unwrap();
    assert_reads(Photo::decode(&file).unwrap().read(), PUZZLE);
}

#[test]
fn of_several_grids_the_middle_one_is_read_and_that_is_said() {
    let (own, other) = (printed(PUZZLE), printed(&String::from_iter(PUZZLE.chars().rev())));
    let mut page = GrayImage::from_pixel(1500, own.height(), Luma([255]));
    for (left, grid) in [(0, &other), (500, &own), (1000, &other)] {
        imageops::replace(&mut page, grid, left, 0);
    }
    assert!(read(&page).unwrap().remark().unwrap().contains("3 grids"));
    assert_reads(read(&page), PUZZLE);
}

#[test]
fn a_digit_as_bright_as_its_cell_is_read_by_its_colour() {
    // The two prints differ only in the 8 of r1c3, which is drawn red on a blue patch.
    let (page, without) = (printed(PUZZLE), printed(&PUZZLE.replacen('8', ".", 1)));
    let digit = page.enumerate_pixels().filter(|&(x, y, grey)| *grey != without[(x, y)]);
    let (count, left, top) =
        digit.fold((0, 0, 0), |sum, (x, y, _)| (sum.0 + 1, sum.1 + x, sum.2 + y));
    let rgba = page.enumerate_pixels().flat_map(|(x, y, &Luma([grey]))| {
        match x.abs_diff(left / count).max(y.abs_diff(top / count)) < 25 {
            true if grey < 128 => [230, 60, 60, 255],
            true => [40, 100, 220, 255],
            false => [grey, grey, grey, 255],
        }
    });
    assert_reads(
        Photo::from_rgba(page.width(), page.height(), rgba.collect()).unwrap().read(),
        PUZZLE,
    );
}

#[test]
fn a_faulty_puzzle_that_is_plain_to_read_is_not_mended() {
    let clashing = PUZZLE.replacen('.', "8", 1);
    let sparse = format!("{}{}", &PUZZLE[..54], ".".repeat(27));
    for (puzzle, fault) in [(&clashing, "no solution"), (&sparse, "several solutions")] {
        let reading = read(&printed(puzzle)).unwrap();
        assert_eq!(&reading.givens().to_line(), puzzle);
        assert!(!reading.is_trustworthy() && reading.fault().unwrap().contains(fault));
    }
    assert!(read(&printed(&clashing)).unwrap().doubtful().contains(Cell::new(0, 0).unwrap()));
}
