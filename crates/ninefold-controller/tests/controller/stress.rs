//! Random input, with effects that are answered late.

use ninefold::game::AnyGame;
use ninefold::variant::Cell;
use ninefold_controller::input::{Action, Command, Field, Gesture};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::desk::*;

const KEYS: &str = "1 2 3 4 5 6 7 8 9 0 Shift+1 Shift+4 Ctrl+2 Alt+3 Alt+9 Up Down Shift+Left Right H H H H \
    Backspace Delete Enter Escape Space M Y B V Z Z Ctrl+Z Ctrl+Y Ctrl+A Ctrl+K Ctrl+Shift+K A";
const GESTURES: [Gesture; 5] =
    [Gesture::Press, Gesture::Toggle, Gesture::DragOver, Gesture::DoubleClick, Gesture::RightClick];

fn stress(seed: u64, inputs: usize) {
    let (mut desk, mut rng) = (Desk::play(X_WING), Pcg64Mcg::seed_from_u64(seed));
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    let (two, clashing) = (format!("{PUZZLE}\n{X_WING}"), PUZZLE.replacen('.', "8", 1));
    let twelve = format!("{}\n", ". ".repeat(12)).repeat(11) + "1 2 3 4 5 6 7 8 9 10 11 12";
    let texts = [
        PUZZLE,
        X_WING,
        SOLUTION,
        TWO_SOLUTIONS,
        &clashing,
        &two,
        "1..2\n.3..\n4...\n..1.",
        &twelve,
        "é\0",
    ];
    desk.is_slow = true;
    let mut left = Vec::new();
    for _ in 0..inputs {
        let (before, was_drill) = (desk.game().clone(), desk.view().pause.is_none());
        let cell = Cell::new(rng.random_range(0..13), rng.random_range(0..13));
        match rng.random_range(0..75) {
            0..14 => desk.press(keys.choose(&mut rng).unwrap()),
            14..17 => desk.act(Action::Point(cell, *GESTURES.choose(&mut rng).unwrap())),
            17..24 => {
                // The hardest grades take too long to make by the thousand, and no game may go.
                let is_quick = |action: &Action| {
                    !matches!(action, Action::Choose(6..) | Action::SetPrint(_) | Action::Delete(_))
                };
                let controls: Vec<_> =
                    desk.controls().into_iter().filter(|it| is_quick(&it.action)).collect();
                desk.act(controls.choose(&mut rng).unwrap().action.clone());
            }
            24 => desk.paste(texts.choose(&mut rng).unwrap()),
            25 => desk.act(Action::Fill(Field::FirstPuzzle, rng.random_range(0..4).to_string())),
            26 => desk.act(Action::Light(vec![cell])),
            27 => desk.wait(1),
            28 => desk.storage.is_full = rng.random_bool(0.2),
            29..32 => desk.overtake(),
            _ => _ = desk.do_one_effect(),
        }
        let (game, picture) = (desk.game(), desk.view().board.picture());
        assert!(
            game.sudoku()
                .givens()
                .digits()
                .all(|(cell, digit)| game.grid().get(cell) == Some(digit))
        );
        if before.sudoku() != game.sudoku() {
            left.retain(|earlier: &AnyGame| earlier.sudoku() != before.sudoku());
            left.extend(Some(before).filter(|game| game.can_undo() && !was_drill));
        }
        assert!(!picture.figures.is_empty());
        if rng.random_ratio(1, 20) {
            assert_eq!(&AnyGame::load(game.save().as_bytes()).unwrap(), game);
        }
    }
    desk.storage.is_full = false;
    desk.act(Action::Command(Command::LeaveDrill));
    desk.catch_up();
    desk.press("Escape Escape Ctrl+Q");
    desk.catch_up();
    let stored = desk.storage.games();
    left.retain(|game| game.sudoku() != desk.game().sudoku());
    assert!(left.len() > 1 && stored.contains(desk.game()));
    for game in left {
        assert!(stored.contains(&game), "seed {seed} lost this game: {}", game.save());
    }
}

#[test]
fn a_few_thousand_random_inputs_break_nothing() {
    stress(1, 3000);
}

#[test]
#[ignore = "slow"]
fn fifty_thousand_random_inputs_break_nothing() {
    (2..12).for_each(|seed| stress(seed, 5000));
}
