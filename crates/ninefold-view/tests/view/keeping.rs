//! Nothing is lost.

use std::fs;

use egui::Key;
use ninefold::game::Game;

use crate::common::*;

/// A save that is cut short and one from a newer version, each with what the player must be told.
fn unusable_saves() -> [(String, &'static str); 2] {
    let whole = Game::new(grid(TWO_SOLUTIONS)).save();
    [
        (whole[..whole.len() / 2].to_owned(), "damaged"),
        (whole.replace("\"version\": 1", "\"version\": 999"), "newer Ninefold"),
    ]
}

#[test]
fn every_move_is_on_the_disk_before_the_window_closes() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.type_keys("3");
    let load = |path| Game::load(fs::File::open(path).unwrap()).unwrap();
    assert!(home.games().into_iter().map(load).any(|game| game.grid() == window.game().grid()));
}

#[test]
fn a_second_window_plays_a_copy() {
    let home = Home::new();
    let mut first = home.play(PUZZLE);
    let mut second = home.open();
    first.type_keys("3");
    second.type_keys("7");
    drop((first, second));
    let load = |path| Game::load(fs::File::open(path).unwrap()).unwrap().grid();
    let kept: Vec<_> = home.games().into_iter().map(load).collect();
    for digit in ["3", "7"] {
        assert!(kept.contains(&grid(&PUZZLE.replacen('.', digit, 1))), "{digit} was lost");
    }
}

#[test]
fn importing_an_unusable_save_changes_neither_board_nor_file() {
    for (text, message) in unusable_saves() {
        let home = Home::new();
        home.write("saved", &text);
        let mut window = home.open_choosing("saved");
        let before = window.cells();
        window.click("Import");
        window.assert_shows(message);
        assert_eq!(window.cells(), before);
        assert_eq!(home.read("saved"), text);
    }
}

#[test]
fn an_unusable_last_game_is_left_as_it_is() {
    for (text, message) in unusable_saves() {
        let home = Home::new();
        drop(home.open());
        let file = home.games().remove(0);
        fs::write(&file, &text).unwrap();
        let mut window = home.open();
        window.assert_shows(message);
        window.type_keys("1");
        drop(window);
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}

#[test]
fn settings_and_a_half_typed_puzzle_persist() {
    let home = Home::new();
    let mut window = home.open();
    for name in ["View", "Settings", "Dark", "Name cells", "Close"] {
        window.click(name);
    }
    window.press_with(CTRL, Key::E);
    window.type_keys(".5");
    drop(window);

    let mut window = home.open();
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark);
    window.type_keys("8");
    assert_eq!([window.cell("r1c2"), window.cell("r1c3")], ["given 5", "given 8"]);
}

#[test]
fn a_half_typed_puzzle_is_kept_until_it_is_cancelled() {
    let home = Home::new();
    let mut window = home.open();
    window.press_with(CTRL, Key::E);
    window.type_keys(".5");
    window.paste(PUZZLE);
    drop(window);

    let mut window = home.open();
    assert_eq!(window.cell("C-I"), "given 8");
    window.press_with(CTRL, Key::E);
    assert_eq!(window.cell("B-I"), "given 5");
    window.click("Cancel");
    window.press_with(CTRL, Key::E);
    assert_eq!(window.cell("B-I"), "empty");
}

#[test]
fn a_first_start_with_a_file_keeps_only_that_game() {
    let home = Home::new();
    drop(home.play(PUZZLE));
    assert_eq!(home.games().len(), 1);
}

#[test]
fn the_puzzle_shown_for_an_unreadable_file_is_kept_once_played() {
    let home = Home::new();
    let mut window = home.open_file(&home.path("missing"));
    assert!(!home.path("data/games").exists());
    window.type_keys("1");
    assert_eq!(home.games().len(), 1);
}

#[test]
fn a_game_left_while_saving_fails_is_kept_once_it_works() {
    let home = Home::new();
    let obstacle = home.write("data", "");
    let mut window = home.play(PUZZLE);
    window.type_keys("3");
    let left = window.game().grid();
    window.paste(X_WING);
    fs::remove_file(obstacle).unwrap();
    drop(window);
    let load = |path| Game::load(fs::File::open(path).unwrap()).unwrap().grid();
    let kept: Vec<_> = home.games().into_iter().map(load).collect();
    assert!(kept.contains(&left) && kept.contains(&grid(X_WING)));
}
