//! The user's folder.

use std::fs;

use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};

use crate::common::*;

const FIRST_RELEASE_GAME: &str = include_str!("../../../ninefold/tests/samples/version-1.ninefold");

#[test]
fn a_folder_of_the_first_release_opens_whole() {
    let home = Home::new();
    fs::create_dir_all(home.path("data/games")).unwrap();
    home.write("data/games/00c0ffee.ninefold", FIRST_RELEASE_GAME);
    home.write("data/settings.json", r#"{ "theme": "dark", "numbered_labels": true }"#);
    let window = home.open();
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark);
    assert_eq!([window.cell("r1c1"), window.cell("r1c5")], ["3", "empty, notes 9"]);
    assert!(window.game().can_redo() && home.games().len() == 1);
}

#[test]
fn every_move_is_on_the_disk_before_the_window_closes() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.type_keys("3");
    assert_eq!(home.boards(), [window.game().grid()]);
}

#[test]
fn two_windows_lose_neither_a_move_nor_a_draft() {
    let home = Home::new();
    let mut first = home.play(PUZZLE);
    first.press_with(CTRL, Key::E);
    first.type_keys("1");
    let mut second = home.open();
    for (window, digit) in [(&mut first, "3"), (&mut second, "7")] {
        window.type_keys(digit);
        window.click("Later");
        window.type_keys(digit);
    }
    drop((first, second));
    let drafts = fs::read_dir(home.path("data/drafts")).unwrap();
    let drafts: String =
        drafts.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let drafts: String = drafts.split_whitespace().collect();
    for digit in ["3", "7"] {
        assert!(home.boards().contains(&grid(&PUZZLE.replacen('.', digit, 1))), "{digit} was lost");
        assert!(
            drafts.contains(&format!("\"givens\":[1,{digit},0,")),
            "{digit} was lost from a draft"
        );
    }
}

#[test]
fn the_window_stays_open_while_it_cannot_keep_the_game() {
    let home = Home::new();
    // Unlike permissions, a file in the folder's place stops the superuser too.
    let obstacle = home.write("data", "");
    let mut window = home.play(PUZZLE);
    window.assert_shows("Games are not being kept");
    let viewport = window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    viewport.events.push(ViewportEvent::Close);
    window.harness.step();
    let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::CancelClose));
    window.settle();
    window.assert_shows("Quit without saving?");

    fs::remove_file(obstacle).unwrap();
    drop(window);
    assert_eq!(home.boards(), [grid(PUZZLE)]);
}
