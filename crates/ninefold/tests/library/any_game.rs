//! The game at any size and under any rules.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use ninefold::format::AnyReader;
use ninefold::game::{AnyGame, AnyMove, Check, Colour, Game, LoadError, Marks, Status};
use ninefold::logic::Technique;
use ninefold::variant::{Cell, Sudoku};
use ninefold::{Budget, Digit, Puzzle};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;

use crate::common::checker::solves;
use crate::common::clues::KINDS;
use crate::common::setter::Setter;
use crate::common::{CLASSIC, SOLVED, grid};

/// It has every rule, and must load for ever: never edit it.
const VARIANT: &str = include_str!("../samples/version-1-variant.ninefold");
const X_WING: &str =
    "1.2....8...96......5...19...7..3...28.37965.49...1..7...42...5......92...3....8.9";

fn start(sudoku: Sudoku) -> AnyGame {
    AnyGame::new(sudoku, &Budget::unlimited()).unwrap()
}

fn cells(names: &str) -> BTreeSet<Cell> {
    names.split_whitespace().map(|name| Cell::named(name).unwrap()).collect()
}

fn place(game: &mut AnyGame, name: &str, digit: u8) {
    assert!(game.play(AnyMove::Place { cell: Cell::named(name).unwrap(), digit }));
}

/// Random moves, some of them outside the grid, and undos.
fn play_at_random(game: &mut AnyGame, seed: u64) {
    let (mut rng, size) = (Pcg64Mcg::seed_from_u64(seed), game.sudoku().size());
    for _ in 0..60 {
        let mut any_cell = || Cell::new(rng.random_range(0..3), rng.random_range(0..=size));
        let (cell, cells) = (any_cell(), BTreeSet::from([any_cell(), any_cell()]));
        let (digit, marks) =
            (rng.random_range(0..=size + 1), *Marks::ALL.choose(&mut rng).unwrap());
        let colour = Digit::new(rng.random_range(0..10)).map(Colour::new);
        match rng.random_range(0..30) {
            0..3 => game.play(AnyMove::Place { cell, digit }),
            3..6 => game.play(AnyMove::Mark { marks, cells, digit }),
            6..8 => game.play(AnyMove::Unmark { marks, cells, digit }),
            8..10 => game.play(AnyMove::Colour { cells, colour }),
            10..16 => game.play(AnyMove::Tint { cells, digit, colour }),
            16..22 => game.play(AnyMove::Erase(cells)),
            22 => game.play(AnyMove::Strike(vec![(cell, digit)])),
            23 => game.play(AnyMove::Restart),
            _ => game.undo(),
        };
    }
}

#[test]
fn a_game_of_any_rules_survives_saving_and_is_read_as_its_puzzle() {
    for ((seed, &kind), size) in (0..).zip(KINDS).zip([4, 6, 9, 12, 16].into_iter().cycle()) {
        let sudoku = Setter::any_layout(seed, size).thin(0.6).mix(kind, 4);
        let mut game = start(sudoku.clone());
        play_at_random(&mut game, seed);
        let text = game.save();
        assert_eq!(AnyGame::load(text.as_bytes()).unwrap(), game);
        let record = AnyReader::new(text.as_bytes()).next().unwrap().unwrap();
        assert!(record.is_saved_game());
        assert_eq!(*record.sudoku(), sudoku);
        assert!(matches!(Game::load(text.as_bytes()), Err(LoadError::Unsupported { .. })));

        assert!(game.play(AnyMove::Reveal));
        assert!(solves(&sudoku, game.grid().as_bytes()) && game.status() == Status::Revealed);
    }
}

#[test]
fn the_first_variant_save_keeps_its_meaning() {
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let game = AnyGame::load(VARIANT.as_bytes()).unwrap();
    assert_eq!(json(&game.save()), json(VARIANT));
    let kinds: HashSet<_> = game.sudoku().rules().iter().map(discriminant).collect();
    assert_eq!((kinds.len(), &*game.sudoku().notes.title), (31, "Every rule"));
}

/// The first release ignores the fields that it does not know, and refuses a move that does nothing.
#[test]
fn a_classic_save_is_whole_without_its_tints() {
    let mut tinted = 0;
    for seed in 0..200 {
        let mut game = start(CLASSIC.parse().unwrap());
        play_at_random(&mut game, seed);
        let mut saved: Value = serde_json::from_str(&game.save()).unwrap();
        assert_eq!((&saved["version"], &saved["rules"]), (&1.into(), &"classic".into()));
        tinted += usize::from(saved.as_object_mut().unwrap().remove("tinting").is_some());
        for cell in saved["cells"].as_array_mut().unwrap() {
            cell.as_object_mut().unwrap().remove("tints");
        }
        let text = saved.to_string();
        assert!(!text.contains("tint"));
        assert_eq!(AnyGame::load(text.as_bytes()).unwrap().grid(), game.grid());
    }
    assert!(tinted > 100);
}

#[test]
fn only_a_grid_that_keeps_the_rules_wins() {
    let mut wins = [0, 0];
    for (seed, &kind) in (0..).zip(KINDS) {
        let mut setter = Setter::any_layout(seed, 5).slice(20);
        let sudoku = setter.true_clues(&[kind], 2);
        for digits in &setter.grids {
            let mut game = start(sudoku.clone());
            for (cell, &digit) in Cell::all(5).zip(digits) {
                game.play(AnyMove::Place { cell, digit });
            }
            let is_right = solves(&sudoku, digits);
            assert_eq!(game.was_won(), is_right, "{sudoku:?}");
            let mistakes = game.mistakes(true, &Budget::unlimited()).unwrap();
            assert_eq!(mistakes.digits.is_empty(), is_right);
            game.play(AnyMove::Erase(mistakes.digits));
            assert_eq!(game.check(&Budget::unlimited()), Ok(Check::Right));
            wins[usize::from(is_right)] += 1;
        }
    }
    assert!(wins.iter().all(|&count| count > 50), "{wins:?}");
}

#[test]
fn marks_that_lack_the_right_digit_are_a_mistake_once_the_digits_are_right() {
    let mut game = start(CLASSIC.parse().unwrap());
    let found = |game: &AnyGame, reads_marks| {
        let mistakes = game.mistakes(reads_marks, &Budget::unlimited()).unwrap();
        (mistakes.digits, mistakes.marks)
    };
    assert!(SOLVED.starts_with("378194"));
    game.play(game.mark_move(Marks::Pencil, cells("r1c1 r1c2"), 7));
    game.play(AnyMove::Strike(vec![(Cell::new(0, 4), 9)]));
    assert_eq!(found(&game, true), (cells(""), cells("r1c1 r1c5")));
    assert_eq!(found(&game, false), (cells(""), cells("r1c5")));
    place(&mut game, "r1c6", 2);
    assert_eq!(found(&game, true), (cells("r1c6"), cells("")));
}

#[test]
fn of_several_solutions_the_earlier_entries_choose() {
    let two = "3.819452.9.428513.152736498547369812296817354813452679421673985789541263635928741";
    for (first, second) in [(("r1c2", 6), ("r2c9", 7)), (("r2c9", 7), ("r1c2", 6))] {
        let mut game = start(two.parse().unwrap());
        [first, second].into_iter().for_each(|(name, digit)| place(&mut game, name, digit));
        assert_eq!(game.mistakes(true, &Budget::unlimited()).unwrap().digits, cells(second.0));
    }
}

#[test]
fn a_hint_does_not_teach_what_the_marks_already_show() {
    let (puzzle, budget) = (Puzzle::new(grid(X_WING)).unwrap(), Budget::unlimited());
    let practice = AnyGame::practice(&puzzle, Technique::XWing, &budget).unwrap();
    let mut explainer = practice.classic_explainer(false).unwrap().unwrap();
    let x_wing = explainer.hint(&budget).unwrap().unwrap();
    explainer.apply(&x_wing);

    // The same board with nothing struck out, and all that is left written in by hand.
    let mut game = AnyGame::at(
        &ninefold::Position::new(grid(X_WING)).with_entries(&explainer.position().grid()),
    );
    let candidates = explainer.position().candidates();
    for cell in ninefold::Cell::all() {
        for digit in candidates[cell] {
            game.play(AnyMove::Mark {
                marks: Marks::Pencil,
                cells: [cell.into()].into(),
                digit: digit.get(),
            });
        }
    }
    let next = |explainer: ninefold::logic::Explainer| {
        explainer.hint(&budget).unwrap().unwrap().text(Default::default())
    };
    assert_eq!(next(game.classic_explainer(true).unwrap().unwrap()), next(explainer.clone()));
    assert_ne!(next(game.classic_explainer(false).unwrap().unwrap()), next(explainer));
}
