//! From a picture to a game.

use ninefold::print::{Booklet, Entry, Picture, Width};
use ninefold_controller::{Event, Shot};

use crate::desk::*;

pub fn picture(puzzle: &str) -> Vec<u8> {
    let size = Picture::PNG.width(Width::Pixels(400));
    Booklet::new().picture(&Entry::variant(sudoku(puzzle)), size).unwrap().bytes
}

fn import(puzzle: &str) -> Desk {
    let mut desk = Desk::play(X_WING);
    desk.import(picture(puzzle));
    desk
}

#[test]
fn a_picture_stands_beside_its_reading_until_that_is_played() {
    let mut desk = import(PUZZLE);
    desk.assert_shows("Compare the board with the picture");
    assert!(desk.view().photo.is_some() && desk.game().sudoku() == &sudoku(X_WING));
    desk.click("Play");
    assert!(desk.view().photo.is_none() && desk.game().sudoku() == &sudoku(PUZZLE));
}

#[test]
fn a_doubtful_cell_is_pointed_at_and_corrected_in_place() {
    let mut desk = import(&PUZZLE.replacen("..8", ".88", 1));
    desk.assert_shows("are in doubt");
    desk.press("5 Backspace");
    desk.click("Play");
    assert!(!desk.shows("one solution"));
    assert_eq!(desk.game().sudoku(), &sudoku(PUZZLE));
}

#[test]
fn a_reading_is_kept_as_a_draft() {
    assert_eq!(import(PUZZLE).reopen().cell("r1c3"), "given 8");
}

#[test]
fn a_picture_with_no_grid_changes_nothing() {
    let mut desk = Desk::play(X_WING);
    let blank = Shot::Pixels { width: 200, height: 200, rgba: vec![255; 200 * 200 * 4] };
    desk.send(Event::PastedPicture(blank));
    desk.assert_shows("The picture shows no whole 9×9 grid.");
    assert_eq!((desk.game().sudoku(), desk.storage.drafts()), (&sudoku(X_WING), 0));
}
