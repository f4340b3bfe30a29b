use image::{GrayImage, ImageFormat, Luma};
use ninefold::print::Booklet;
use ninefold::{AnyGenerator, Budget, Variant};
use ninefold_photo::{Photo, PhotoError};

use crate::pictures::*;

fn refusal(order: AnyGenerator) -> PhotoError {
    let sudoku = order.puzzle(0, &Budget::unlimited()).unwrap();
    read(&printed_by(&Booklet::new(), sudoku)).unwrap_err()
}

#[test]
fn a_killer_and_a_jigsaw_are_named() {
    for seed in 0..3 {
        assert_eq!(refusal(AnyGenerator::new(seed).rules([Variant::Killer])), PhotoError::Killer);
        assert_eq!(refusal(AnyGenerator::new(seed).rules([Variant::Jigsaw])), PhotoError::Jigsaw);
    }
}

#[test]
fn no_part_of_a_grid_of_another_size_passes_for_a_puzzle() {
    for size in [6, 12, 16] {
        assert_eq!(refusal(AnyGenerator::new(1).size(size)), PhotoError::NoGrid, "{size}");
    }
}

#[test]
fn a_picture_with_no_puzzle_says_so() {
    let noise =
        |x: u32, y: u32| Luma([((x * 7919 + y * y * 31).wrapping_mul(2_654_435_761) >> 24) as u8]);
    for (width, height) in [(1, 1), (1, 3000), (3000, 100), (400, 400)] {
        assert_eq!(
            read(&GrayImage::from_fn(width, height, noise)).unwrap_err(),
            PhotoError::NoGrid
        );
    }
    assert_eq!(read(&printed(&".".repeat(81))).unwrap_err(), PhotoError::NoDigits);
}

#[test]
fn the_limit_on_pixels_is_checked_before_decoding() {
    let mut file = encoded(&GrayImage::new(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[16_001u16.to_be_bytes(); 2].concat());
    assert_eq!(Photo::decode(&file).unwrap_err(), PhotoError::TooLarge);
    assert_eq!(Photo::decode(&vec![0; Photo::MAX_BYTES + 1]).unwrap_err(), PhotoError::TooLarge);
}

#[test]
fn a_file_that_is_cut_short_is_never_misread() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = encoded(&printed(PUZZLE), format);
        for length in (0..10).map(|tenths| file.len() * tenths / 10) {
            let reading = Photo::decode(&file[..length]).and_then(|photo| photo.read());
            let trusted = reading.ok().filter(|it| it.is_trustworthy() && it.doubtful().is_empty());
            assert!(
                trusted.is_none_or(|it| it.givens().to_line() == PUZZLE),
                "{format:?} {length}"
            );
        }
    }
    assert_eq!(Photo::decode(b"GIF89a\x01\0\x01\0").unwrap_err(), PhotoError::Unsupported);
}
