//! The user's folder.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};
use ninefold::game::AnyGame;
use ninefold_view::Platform;

use crate::common::*;

/// The window of 1.0.0 wrote it: a won game, one in progress, settings and a half-typed puzzle.
const FIRST_RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/folder-of-1.0.0");

#[test]
fn a_folder_of_the_first_release_opens_whole() {
    let (home, old) = (Home::new(), Path::new(FIRST_RELEASE));
    fs::create_dir_all(home.path("data/games")).unwrap();
    let games = fs::read_dir(old.join("games")).unwrap().map(|file| file.unwrap().path());
    for file in games.chain([old.join("settings.json")]) {
        fs::copy(&file, home.path("data").join(file.strip_prefix(old).unwrap())).unwrap();
    }
    let mut window = home.open();
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark);
    assert_eq!(window.cell("r1c2"), "given 5");
    window.click("Later");

    let reopen = |window: &mut Window, title| {
        window.press_with(CTRL, Key::R);
        window.click(title);
    };
    reopen(&mut window, "puzzle.txt");
    assert_eq!(Some(&window.game().grid()), window.game().solutions().any());
    reopen(&mut window, "wing.txt");
    window.press_with(CTRL, Key::Y);
    assert_eq!(
        ["r1c2", "r1c4", "r1c5", "r1c6", "r1c7"].map(|cell| window.cell(cell)),
        ["4", "empty, notes 3 5", "empty, centre 7", "empty, orange", "6"]
    );
    assert_eq!(home.games().len(), 2);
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

/// The test runs itself as a second process, which plays in `PLAY_IN` until it is killed.
#[test]
fn a_kill_during_a_save_leaves_a_whole_game() {
    if let Some(folder) = env::var_os("PLAY_IN") {
        let mut window = Window::new(Platform::without_chooser(Some(folder.into())), None);
        loop {
            window.send(
                [Key::Num7, Key::Num3].repeat(20).into_iter().flat_map(|it| key_events(NONE, it)),
            );
            println!("saved");
        }
    }
    let home = Home::new();
    home.play(PUZZLE).type_keys("3");
    let mut moves = 0;
    for round in 0..6 {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["a_kill_during_a_save", "--nocapture"])
            .env("PLAY_IN", home.path("data"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        let file = home.games().remove(0);
        // What another process sees at any moment is what a kill at that moment would leave.
        (0..round * 10).for_each(|_| _ = AnyGame::load(&*fs::read(&file).unwrap()).unwrap());
        child.kill().unwrap();
        child.wait().unwrap();
        let kept = home.open().game().save().matches("place").count();
        assert!(kept > moves && home.boards().len() == 1, "{kept} moves after {moves}");
        moves = kept;
    }
}
