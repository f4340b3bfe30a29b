//! Wins, times and hints, and how they are kept.

use ninefold_controller::{Event, Place};

use crate::desk::*;

fn won(times: &[u64]) -> Desk {
    let mut desk = Desk::new();
    for &seconds in times {
        desk.click("New game");
        desk.win(seconds);
    }
    desk
}

#[test]
fn each_level_and_variant_has_its_own_figures() {
    let mut desk = won(&[50, 90, 30]);
    desk.assert_shows("A new best time\nYou finished in 0:30, with no hint.");
    desk.assert_shows("0:30, this game. It was 0:50.\nYou have 3 Beginner wins.");
    desk.clicks(&["Sizes and variants", "6×6", "Killer", "Easy"]);
    desk.press("H Escape");
    desk.win(70);
    let mut desk = desk.reopen();
    desk.click("Progress");
    desk.assert_shows("4 Games won\n0 Day streak\n1 Hints used");
    desk.assert_shows("Beginner times\nBeginner: 3 won · best 0:30 · typical 0:50\n");
    desk.click("Easy 6×6 Killer");
    desk.assert_shows("Easy 6×6 Killer times");
    desk.assert_shows("Killer: 1 won · typical 1:10 · 1 hint");
}

#[test]
fn a_win_counts_once_and_outlasts_its_game() {
    let mut desk = won(&[50]);
    desk.click("Restart");
    desk.win(5);
    desk.click("New game");
    desk.storage.places.retain(|place, _| place.is_shared());
    let mut desk = desk.reopen();
    desk.click("Progress");
    desk.assert_shows("Beginner: 1 won · best 0:50");
}

#[test]
fn the_games_that_the_first_release_kept_are_counted() {
    let mut storage = Storage::default();
    storage.put(Place::Game("old".into()), include_str!("../samples/won-with-1.0.0.ninefold"));
    // The calendar is the count of writes, in seconds.
    storage.writes += 3 * 24 * 60 * 60;
    storage.put(Place::Game("new".into()), &Desk::new().game().save());
    let mut desk = Desk::open(storage, None);
    desk.click("Progress");
    desk.assert_shows("Gentle: 1 won · best 4:07");
    assert!(
        desk.storage.places[&Place::Progress].0.contains(&format!(r#""day": {}"#, TODAY.0 - 3))
    );
}

#[test]
fn a_backup_adds_its_progress_to_that_of_another_device() {
    let mut first = won(&[50, 40]);
    first.clicks(&["Practise", "Full House"]);
    first.press("H H H H");
    first.click("Back up");
    let mut second = Desk::play(PUZZLE);
    second.win(20);
    second.files = first.files;
    for _ in 0..2 {
        second.choice = second.files.keys().next().cloned();
        second.clicks(&["Restore", "Progress"]);
        second.assert_shows("3 Games won");
        second.click("Close");
    }
    second.clicks(&["Practise", "Full House"]);
    second.assert_shows("drill 2");
}

#[test]
fn two_windows_lose_none_of_each_others_wins() {
    let (mut one, mut other) = (won(&[50]), Desk::play(PUZZLE));
    other.win(20);
    one.storage.put(Place::Progress, &other.storage.places[&Place::Progress].0);
    one.send(Event::Presence(true));
    one.storage.places.retain(|place, _| place.is_shared());
    let mut desk = Desk::open(one.storage, None);
    desk.click("Progress");
    desk.assert_shows("2 Games won");
}

#[test]
fn progress_that_is_damaged_or_newer_is_not_lost() {
    for (text, words) in
        [("{\"version\": 1, \"wi", "was damaged"), ("{\"version\": 2}", "newer Ninefold")]
    {
        let mut storage = Storage::default();
        storage.put(Place::Progress, text);
        let mut desk = Desk::open(storage, Some(PUZZLE));
        desk.win(20);
        desk.click("Progress");
        assert!(desk.shows(words) && desk.shows("1 Games won"));
        assert!(desk.storage.places[&Place::Progress].0.replace('\\', "").contains(text));
    }
}

#[test]
fn progress_that_cannot_be_read_is_not_written_over() {
    let mut storage = won(&[50]).storage;
    storage.places.retain(|place, _| place.is_shared());
    storage.unreadable.insert(Place::Progress);
    let mut desk = Desk::open(storage, Some(PUZZLE));
    desk.win(20);
    desk.storage.unreadable.clear();
    desk.send(Event::Presence(true));
    let mut desk = desk.reopen();
    desk.click("Progress");
    desk.assert_shows("2 Games won");
}

#[test]
fn the_first_version_of_the_format_opens_whole() {
    let mut storage = Storage::default();
    storage.put(Place::Progress, include_str!("../samples/progress-version-1.json"));
    let mut desk = Desk::open(storage, None);
    desk.click("Progress");
    desk.assert_shows("2 Games won\n1 Day streak\n2 Hints used\n1/57 Mastered");
    desk.assert_shows("Gentle: 1 won · best 4:07");
    desk.clicks(&["Close", "Lessons"]);
    desk.assert_shows("X-Wing: Your games needed 2 hints");
}
