//! Nothing is lost.

use ninefold::game::AnyGame;
use ninefold_controller::{Event, Place, Theme};

use crate::desk::*;

/// Every field that the first release wrote, none at its default.
const FIRST_SETTINGS: &str = r#"{
  "theme": "dark", "zoom": 1.5, "level": "hard", "conflict_shading": false, "highlight_digit": false,
  "show_timer": false, "digit_first": true, "numbered_labels": true, "folder": "/puzzles",
  "draft": ".5...............................................................................",
  "is_entering": true
}"#;

#[test]
fn the_first_releases_settings_and_draft_open_whole() {
    let mut storage = Storage::default();
    storage.put(Place::Settings, FIRST_SETTINGS);
    let mut desk = Desk::open(storage, None).reopen();
    assert_eq!((desk.cells()[1].as_str(), desk.storage.drafts()), ("r1c2, given 5", 1));
    desk.clicks(&["Later", "Settings"]);
    let view = desk.view();
    assert_eq!(
        (view.theme, view.zoom, view.timer, &*view.grade.detail),
        (Theme::Dark, 1.5, None, "Severe")
    );
    let is_on =
        |name| desk.controls().iter().find(|it| it.label.starts_with(name)).unwrap().is_on.unwrap();
    assert_eq!(
        ["Conflict shading", "Highlight the", "Digit first"].map(is_on),
        [false, false, true]
    );
    assert!(desk.storage.places[&Place::Settings].0.contains("/puzzles"));
}

#[test]
fn version_1_of_the_settings_and_of_a_draft_loses_no_field() {
    let draft = Place::Draft("old".into());
    let samples = [
        (Place::Settings, include_str!("../samples/settings-version-1.json")),
        (draft, include_str!("../samples/draft-version-1.json")),
    ];
    let mut storage = Storage::default();
    samples.iter().for_each(|(place, text)| storage.put(place.clone(), text));
    let mut desk = Desk::open(storage, None);
    // A change and its reverse have each written anew.
    desk.press("G G Ctrl+A Delete Ctrl+Z");
    for (place, old) in samples {
        let new = &desk.storage.places[&place].0;
        let json = |text| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert!(new != old && json(new) == json(old), "{new}");
    }
}

#[test]
fn every_move_is_kept_at_once_and_the_time_every_ten_seconds() {
    let mut desk = Desk::play(PUZZLE);
    desk.press("Shift+2");
    assert_eq!(desk.storage.games(), [desk.game().clone()]);
    desk.wait(19);
    assert_eq!(desk.storage.games()[0].elapsed().as_secs(), 10);
    assert_eq!(desk.reopen().game().elapsed().as_secs(), 19);
}

#[test]
fn a_second_window_plays_a_copy() {
    let mut storage = Desk::play(PUZZLE).storage;
    storage.taken = storage.places.keys().filter(|&it| *it != Place::Settings).cloned().collect();
    let mut second = Desk::open(storage, None);
    second.press("7");
    assert_eq!((second.game().sudoku(), second.storage.games().len()), (&sudoku(PUZZLE), 2));
}

#[test]
fn an_unusable_save_is_left_as_it_is() {
    let whole = AnyGame::at(&TWO_SOLUTIONS.parse::<ninefold::Grid>().unwrap().into()).save();
    let newer = whole.replace("\"version\": 1", "\"version\": 999");
    for (text, message) in [(&whole[..whole.len() / 2], "damaged"), (&newer, "newer Ninefold")] {
        let (mut storage, place) = (Storage::default(), Place::Game("old".into()));
        storage.put(place.clone(), text);
        let mut desk = Desk::open(storage, None);
        desk.assert_shows(message);
        desk.press("1");
        let before = desk.cells();
        desk.paste(text);
        desk.assert_shows(message);
        assert_eq!((desk.cells(), &*desk.storage.places[&place].0), (before, text));
    }
}

#[test]
fn games_left_while_saving_fails_are_kept_once_it_works() {
    let mut desk = Desk::open(Storage { is_full: true, ..Storage::default() }, Some(PUZZLE));
    desk.press("3");
    desk.assert_shows("Games are not being kept: the disk is full.");
    let left = desk.game().clone();
    desk.paste(X_WING);
    desk.storage.is_full = false;
    desk.press("4");
    assert!(!desk.shows("not being kept"));
    assert!(desk.storage.games().contains(&left) && desk.storage.games().contains(desk.game()));
}

#[test]
fn quitting_while_saving_fails_asks_first() {
    let mut desk = Desk::play(PUZZLE);
    desk.storage.is_full = true;
    desk.press("3 Ctrl+Q");
    desk.assert_shows("Quit without saving?");
    desk.clicks(&["Export", "Save as…"]);
    assert!(!desk.has_quit && desk.file("game.ninefold").contains("place 3 r1c1"));
    desk.clicks(&["Quit", "Quit anyway"]);
    assert!(desk.has_quit);
}

#[test]
fn quitting_waits_for_saves_and_exports() {
    let mut desk = Desk::play(PUZZLE);
    desk.click("Export");
    desk.is_slow = true;
    desk.click("Save as…");
    desk.do_one_effect();
    desk.press("3 Ctrl+Q");
    while !desk.has_quit {
        assert!(desk.do_one_effect());
    }
    assert!(desk.files.contains_key("game.ninefold") && desk.storage.games()[0].can_undo());
}

#[test]
fn opening_a_puzzle_again_offers_the_game_in_progress() {
    let mut desk = Desk::play(PUZZLE);
    desk.press("3 Ctrl+N");
    for (answer, cell, games) in [("Continue", "3", 2), ("Start over", "empty", 3)] {
        let mut desk = Desk::open(desk.storage.clone(), Some(PUZZLE));
        desk.assert_shows("37 of 81 filled");
        desk.click(answer);
        assert_eq!((desk.game().sudoku(), &*desk.cell("r1c1")), (&sudoku(PUZZLE), cell));
        assert_eq!(desk.storage.games().len(), games);
    }
}

#[test]
fn a_file_that_cannot_be_read_at_the_start_leaves_a_game_to_play_and_says_why() {
    let storage = Desk::play(PUZZLE).storage;
    assert_eq!(storage.games().len(), 1);
    let desk = Desk::open(storage, Some("Dear Ann"));
    desk.assert_shows("puzzle.txt: found no puzzle");
    assert_eq!(desk.game().sudoku(), &sudoku(PUZZLE));
}

#[test]
fn a_game_or_a_draft_that_could_not_be_stored_is_reopened_as_it_was_left() {
    let mut desk = Desk::play(PUZZLE);
    desk.storage.is_full = true;
    desk.press("3 Ctrl+E 5 Ctrl+N Ctrl+Shift+E");
    desk.clicks(&["Recent games", "Draft"]);
    assert_eq!(desk.cell("r1c1"), "given 5");
    desk.clicks(&["Recent games", "puzzle.txt"]);
    assert_eq!(desk.cell("r1c1"), "3");
}

#[test]
fn a_draft_stays_stored_until_its_game_is() {
    let mut desk = Desk::new();
    desk.press("Ctrl+E");
    desk.type_keys(PUZZLE);
    desk.is_slow = true;
    desk.click("Play");
    while desk.game().sudoku() != &sudoku(PUZZLE) {
        assert!(desk.do_one_effect());
    }
    while desk.storage.drafts() == 1 {
        assert!(desk.do_one_effect());
    }
    assert!(desk.storage.games().contains(desk.game()));
}

#[test]
fn opening_an_exported_game_again_offers_the_later_moves() {
    let mut desk = Desk::play(PUZZLE);
    desk.press("3");
    let exported = desk.game().save();
    let mut desk = Desk::play(&exported);
    desk.press("7");
    for (answer, cell) in [("Continue", "7"), ("Open the other", "empty")] {
        let mut desk = Desk::open(desk.storage.clone(), Some(&exported));
        desk.click(answer);
        assert_eq!(desk.cell("r1c2"), cell);
    }
}

#[test]
fn opening_a_puzzle_again_neither_piles_up_games_nor_forgets_a_hint() {
    let mut desk = Desk::open(Desk::play(PUZZLE).storage, Some(PUZZLE));
    desk.paste(PUZZLE);
    assert_eq!(desk.storage.games().len(), 1);
    desk.press("H");
    desk.paste(PUZZLE);
    desk.click("Continue");
    assert_eq!(desk.game().hints_used(), 1);
}

#[test]
fn a_setting_that_another_window_changed_is_not_written_over() {
    let mut first = Desk::new();
    let mut second = Desk::open(first.storage.clone(), None);
    second.clicks(&["Settings", "Dark"]);
    first.storage = second.storage;
    first.send(Event::Presence(true));
    first.press("G");
    assert_eq!(first.reopen().view().theme, Theme::Dark);
}
