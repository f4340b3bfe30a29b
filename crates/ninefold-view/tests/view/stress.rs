//! Random input. The seed fixes the inputs, but not the puzzles that the game generates.

use std::fs::File;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use ninefold::game::Game;

use crate::common::*;

const MODIFIERS: [Modifiers; 6] = [NONE, NONE, NONE, SHIFT, CTRL, CTRL.plus(SHIFT)];

/// SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn key(&mut self, modifiers: &[Modifiers], names: &str) -> Vec<Event> {
        let name = self.pick(&names.split(' ').collect::<Vec<_>>());
        key_events(self.pick(modifiers), Key::from_name(name).unwrap()).into()
    }

    /// A click or a drag between two corners of the window.
    fn click(&mut self, [left, top]: [usize; 2], [right, bottom]: [usize; 2]) -> Vec<Event> {
        let mut place = || {
            pos2((left + self.below(right - left)) as f32, (top + self.below(bottom - top)) as f32)
        };
        let (from, elsewhere) = (place(), place());
        let to = self.pick(&[from, from, from, elsewhere]);
        let button =
            self.pick(&[PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary]);
        let modifiers = self.pick(&MODIFIERS);
        let at = |pos: Pos2, pressed| {
            [Event::PointerMoved(pos), Event::PointerButton { pos, button, pressed, modifiers }]
        };
        [at(from, true), at(to, false)].concat()
    }

    /// An input that must leave the player in the same puzzle.
    fn play(&mut self) -> Vec<Event> {
        match self.below(20) {
            0..8 => self.key(&MODIFIERS, "1 2 3 4 5 6 7 8 9"),
            8..11 => self.key(&[NONE, SHIFT], "Up Down Left Right"),
            11..13 => self.click([60, 130], [640, 680]),
            13..16 => self.key(&[NONE], "H H H Backspace Delete Escape Z Z X C V M G"),
            16..19 => self.key(&[CTRL], "Z Z Z Y Y A K"),
            _ => self.key(&[CTRL | SHIFT], "K K K K R"),
        }
    }

    /// Any input at all.
    fn roam(&mut self, game: &Game) -> Vec<Event> {
        match self.below(12) {
            0..2 => self.click([0, 0], [980, 720]),
            2 => self.click([0, 0], [720, 70]),
            3 => self.click([680, 70], [980, 520]),
            4..6 => self.key(&[NONE], "Tab Tab Enter Enter Space Down Escape F1 P W"),
            6..8 => self.key(&[CTRL], "N T E O S P R L Enter Comma Plus Minus 0"),
            8 => self.key(&[CTRL | SHIFT], "E R K Z"),
            9 => {
                let (saved, two) = (game.save(), format!("{PUZZLE}\n{X_WING}"));
                let clashing = PUZZLE.replacen('.', "8", 1);
                let texts =
                    [PUZZLE, X_WING, SOLUTION, TWO_SOLUTIONS, &clashing, &two, &saved, "é\0"];
                let text = self.pick(&texts);
                let length = self.pick(&[usize::MAX, usize::MAX, 40]);
                vec![Event::Paste(text.chars().take(length).collect())]
            }
            // Hints need a board with no mistake on it.
            _ => [key_events(CTRL | SHIFT, Key::K), key_events(NONE, Key::H)].concat(),
        }
    }
}

fn is_covered(window: &Window) -> bool {
    let ctx = &window.harness.ctx;
    egui::Popup::is_any_open(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Sends at least `count` inputs, up to `per_frame` at once, and checks the game after each frame.
fn stress(seed: u64, count: usize, per_frame: usize) {
    let (home, mut random) = (Home::new(), Random(seed));
    let mut window = home.open_choosing("chosen");
    window.paste(X_WING);
    let mut sent = 0;
    while sent < count {
        let givens = *window.game().givens();
        let is_playing = !is_covered(&window) && random.below(2) == 0;
        let inputs = if is_playing {
            (0..=random.below(per_frame)).map(|_| random.play()).collect()
        } else if is_covered(&window) && random.below(3) == 0 {
            vec![key_events(NONE, Key::Escape).into()]
        } else {
            vec![random.roam(window.game())]
        };
        sent += inputs.len();
        window.send(inputs.concat());

        let (game, place) = (window.game(), format!("seed {seed}, input {sent}"));
        assert!(!is_playing || *game.givens() == givens, "{place}: the givens changed");
        let is_shown = |(cell, digit)| game.grid().get(cell) == Some(digit);
        assert!(game.givens().digits().all(is_shown), "{place}: a given was overwritten");
        assert_eq!(&Game::load(game.save().as_bytes()).expect(&place), game, "{place}");
    }

    let last = window.game().clone();
    drop(window);
    let load = |path| Game::load(File::open(path).unwrap()).unwrap();
    assert!(home.games().into_iter().map(load).collect::<Vec<_>>().contains(&last));
}

#[test]
fn a_few_hundred_random_inputs_break_nothing() {
    stress(1, 300, 1);
}

#[test]
#[ignore = "takes a minute or so"]
fn a_hundred_thousand_random_inputs_break_nothing() {
    stress(2, 100_000, 500);
}
