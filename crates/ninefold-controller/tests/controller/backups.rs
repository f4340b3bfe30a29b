//! Back up and Restore.

use ninefold_controller::input::{Action, Field};
use ninefold_controller::{Place, Theme};

use crate::desk::*;

const NAME: &str = "ninefold-backup.json";

fn busy_desk() -> Desk {
    let mut desk = Desk::play(PUZZLE);
    desk.press("3 Right Shift+4 Alt+2");
    desk.paste(X_WING);
    desk.press("4 Ctrl+Z");
    desk.clicks(&["Settings", "Dark", "Close", "Enter a puzzle"]);
    desk.type_keys("12");
    desk.click("Later");
    desk
}

fn restore(desk: &mut Desk, backup: &str) {
    desk.files.insert(NAME.into(), backup.into());
    desk.choice = Some(NAME.into());
    desk.click("Restore");
}

#[test]
fn a_backup_brings_every_game_draft_and_setting_to_another_device() {
    let (mut old, mut new) = (busy_desk(), Desk::new());
    old.click("Back up");
    let own = new.game().clone();
    restore(&mut new, old.file(NAME));
    new.assert_shows("Restored the settings and 3 games.");
    let games = new.storage.games();
    assert!(old.storage.games().iter().chain([&own]).all(|game| games.contains(game)));
    assert_eq!((games.len(), new.storage.drafts(), new.view().theme), (3, 1, Theme::Dark));
    assert_eq!(new.reopen().game(), &own);
}

#[test]
fn a_restore_adds_only_what_is_missing_and_undoes_no_later_move() {
    let mut desk = busy_desk();
    desk.click("Back up");
    let backup = desk.file(NAME).to_owned();
    desk.wait(20);
    restore(&mut desk, &backup);
    desk.assert_shows("0 games. You already had 3 more.");
    desk.select("r1c2");
    desk.press("6");
    restore(&mut desk, &backup);
    assert_eq!((desk.storage.games().len(), &*desk.cell("r1c2")), (3, "6"));
}

#[test]
fn a_backup_has_what_could_not_be_stored_and_what_is_damaged() {
    let (mut old, mut new) = (Desk::play(PUZZLE), Desk::new());
    old.storage.put(Place::Game("cut".into()), "{\"format\": \"ninef");
    old.storage.is_full = true;
    old.press("3");
    old.click("Back up");
    restore(&mut new, old.file(NAME));
    new.assert_shows("2 games.");
    assert!(new.storage.games().contains(old.game()));
    assert!(new.storage.places.values().any(|(text, _)| text == "{\"format\": \"ninef"));
}

#[test]
fn a_large_restore_leaves_every_game_within_reach_and_has_a_limit() {
    let backup = |games: Vec<usize>| {
        format!(
            r#"{{"format":"ninefold-backup","version":1,"settings":{{}},"drafts":[],"games":{games:?}}}"#
        )
    };
    let mut desk = Desk::play(PUZZLE);
    desk.paste(X_WING);
    restore(&mut desk, &backup(Vec::from_iter((0..150).chain(0..150))));
    desk.assert_shows("150 games.");
    desk.click("Recent games");
    desk.act(Action::Fill(Field::FirstPuzzle, "101".into()));
    desk.click("puzzle.txt");
    assert_eq!(desk.game().grid(), grid(PUZZLE));
    restore(&mut desk, &backup(vec![0; 20_001]));
    desk.assert_shows("at most 20,000 games");
}

#[test]
fn a_backup_that_is_cut_short_or_newer_changes_nothing() {
    let (mut old, mut new) = (busy_desk(), Desk::new());
    old.click("Back up");
    let backup = old.file(NAME);
    restore(&mut new, &backup[..backup.len() / 2]);
    new.assert_shows("the backup is damaged");
    restore(&mut new, &backup.replacen("\"version\":1", "\"version\":2", 1));
    new.assert_shows("from a newer Ninefold");
    assert_eq!((new.storage.games().len(), new.view().theme), (1, Theme::System));
}

#[test]
fn a_backup_of_the_first_version_is_restored_however_it_was_saved_again() {
    let sample = include_str!("../samples/backup-version-1.json");
    let value: serde_json::Value = serde_json::from_str(sample).unwrap();
    for backup in [sample.to_owned(), format!("\u{FEFF}{sample}\r\n"), format!("{value:#}")] {
        let mut desk = Desk::new();
        restore(&mut desk, &backup);
        desk.assert_shows("Restored the settings and 3 games.");
        assert!(
            desk.storage.games().iter().any(|it| it.grid() == grid(&PUZZLE.replacen('.', "3", 1)))
        );
    }
}
