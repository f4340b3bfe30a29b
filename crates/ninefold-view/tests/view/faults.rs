//! Faults seen in other Sudoku games.

use egui::{Event, Key};
use ninefold::game::Status;

use crate::common::*;

#[test]
fn marks_alone_are_kept_with_the_time_and_the_history() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.press_with(SHIFT, Key::Num2);
    window.press_with(SHIFT, Key::Num3);
    window.harness.run_steps(20);
    let time = window.game().elapsed();
    drop(window);

    let mut window = home.open();
    assert_eq!(window.cell("A-I"), "empty, marks 2 3");
    assert!(time.as_secs() >= 5 && window.game().elapsed() >= time);
    window.click("Undo");
    assert_eq!(window.cell("A-I"), "empty, marks 2");
}

/// A game with the marks 3 and 4 in B-I, and A-I selected.
fn with_marks(home: &Home) -> Window {
    let mut window = home.play(PUZZLE);
    window.select("B-I");
    window.press_with(SHIFT, Key::Num3);
    window.press_with(SHIFT, Key::Num4);
    window.select("A-I");
    window
}

#[test]
fn cleared_marks_return_on_undo_after_reopening() {
    let home = Home::new();
    with_marks(&home).type_keys("3");
    let mut window = home.open();
    assert_eq!(window.cell("B-I"), "empty, marks 4");
    window.click("Undo");
    assert_eq!(window.cell("B-I"), "empty, marks 3 4");
}

#[test]
fn erasing_a_clashing_digit_loses_no_mark() {
    let home = Home::new();
    let mut window = with_marks(&home);
    let before = window.cells();
    window.type_keys("4");
    assert_eq!(window.cell("A-I"), "4, repeated");
    window.press(Key::Backspace);
    assert_eq!(window.cells(), before);
}

#[test]
fn the_same_digit_twice_is_one_move() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.type_keys("33");
    window.click("Undo");
    window.type_keys("7");
    assert_eq!(window.cell("A-I"), "7");
    assert!(!window.game().can_redo());
    window.click("Undo");
    assert_eq!(window.cell("A-I"), "empty");
    assert!(!window.game().can_undo());
}

#[test]
fn undo_never_reaches_into_the_game_before() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.type_keys("3");
    window.paste(TWO_SOLUTIONS);
    window.press_with(CTRL, Key::Z);
    assert_eq!(window.game().grid(), grid(TWO_SOLUTIONS));
    window.press_with(CTRL, Key::R);
    window.click("puzzle.txt");
    assert_eq!(*window.game().givens(), grid(PUZZLE));
    assert_eq!(window.cell("A-I"), "3");
}

#[test]
fn no_input_changes_a_given() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.select("C-I");
    window.type_keys("10");
    window.press_with(SHIFT, Key::Num2);
    window.press_with(CTRL, Key::Num2);
    window.press(Key::Backspace);
    window.press(Key::Delete);
    window.click("Erase");
    window.click("2, ");
    window.assert_shows("C-I is a given");
    window.press_with(CTRL, Key::A);
    window.press(Key::Delete);
    for name in ["View", "Settings", "Digit first", "Close", "2, ", "C-I, "] {
        window.click(name);
    }
    window.control("C-I, ").click_secondary();
    window.settle();
    assert_eq!(window.cell("C-I"), "given 8");
    assert!(!window.game().can_undo());
}

#[test]
fn the_time_stays_stopped_after_a_win() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.complete(SOLUTION);
    window.assert_shows("Solved!");
    let time = window.game().elapsed();
    window.send([Event::WindowFocused(false)]);
    window.send([Event::WindowFocused(true)]);
    window.type_keys("pp");
    window.click("Undo");
    assert_eq!(window.game().status(), Status::Playing);
    assert_eq!(window.game().elapsed(), time);
}

#[test]
fn a_missing_data_folder_is_created() {
    let home = Home::new();
    let window = home.open();
    assert_eq!(home.games().len(), 1);
    assert!(!window.shows("not being kept"));
}

#[test]
fn the_player_is_told_while_games_are_not_kept() {
    let home = Home::new();
    // Unlike permissions, a file in the folder's place stops the superuser too.
    let obstacle = home.write("data", "");
    let mut window = home.play(PUZZLE);
    window.assert_shows("Games are not being kept");
    std::fs::remove_file(obstacle).unwrap();
    window.type_keys("3");
    assert!(!window.shows("not being kept"));
    assert_eq!(home.games().len(), 1);
}

#[test]
fn either_of_two_solutions_wins() {
    for solution in [SOLUTION, OTHER_SOLUTION] {
        let home = Home::new();
        let mut window = home.play(TWO_SOLUTIONS);
        window.assert_shows("several solutions");
        window.type_keys(&solution[TWO_SOLUTIONS.find('.').unwrap()..][..1]);
        window.click("Check");
        window.assert_shows("Everything so far is right");
        window.complete(solution);
        window.assert_shows("Solved!");
    }
}

#[test]
fn pasting_what_is_no_puzzle_leaves_the_game() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    for text in ["Dear Ann,\nsee you at 8.", "", &PUZZLE[..80]] {
        window.type_keys("03");
        let before = window.cells();
        window.paste(text);
        window.assert_shows("Pasted text: ");
        assert_eq!(window.cells(), before);
    }
}
