use std::time::Duration;

use ninefold::game::{Check, Colour, Game, LoadError, Marks, Move, Status};
use ninefold::{Cell, CellSet, Digit, Grid};
use proptest::prelude::*;

use crate::common::{CLASSIC, grid, read, seeded};

/// Saved by the first release. It must load for ever: never edit it.
const VERSION_1: &str = include_str!("../samples/version-1.ninefold");
/// Written from the specification, and as permanent.
const EVERY_MOVE: &str = include_str!("../samples/version-1-every-move.ninefold");
const TWO_SOLUTIONS: &str =
    "37819452696428513715273649854736981229681735481345267942167398578..4126363..28741";

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn place(row: usize, column: usize, value: u8) -> Move {
    Move::Place { cell: cell(row, column), digit: digit(value) }
}

#[test]
fn version_1_loads_whole() {
    let mut game = Game::load(VERSION_1.as_bytes()).unwrap();
    assert_eq!(
        (game.givens(), game.title(), game.elapsed().as_secs()),
        (&grid(CLASSIC), "Sample", 83)
    );
    assert_eq!(game.grid().get(cell(1, 1)), Some(digit(3)));
    assert_eq!(game.marks(Marks::Pencil, cell(1, 5)).to_string(), "9");
    assert_eq!(game.marks(Marks::Centre, cell(1, 6)).to_string(), "4");
    assert_eq!(game.marks(Marks::Struck, cell(1, 8)).to_string(), "7");
    assert_eq!(game.colour(cell(9, 9)), Some(Colour::new(digit(2))));
    assert!(game.redo());
    assert_eq!(game.status(), Status::Revealed);
    while game.undo() {}
    assert_eq!(game.grid(), grid(CLASSIC));
    assert_eq!(read(VERSION_1), [CLASSIC]);
}

/// Loading checks the moves against the cells, so this fails if any move comes to mean something else.
#[test]
fn every_move_of_version_1_keeps_its_meaning() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let game = Game::load(EVERY_MOVE.as_bytes()).unwrap();
    assert_eq!(json(&game.save()), json(EVERY_MOVE));
}

#[test]
fn a_damaged_save_is_refused() {
    for (from, to) in [
        ("place 3 r1c1", "place 7 r1c1"),
        ("place 3", "fly 3"),
        ("\"undone\": 2", "\"undone\": 99"),
        ("\"solution\": 3", "\"solution\": 4"),
    ] {
        assert!(VERSION_1.contains(from));
        let result = Game::load(VERSION_1.replacen(from, to, 1).as_bytes());
        assert!(matches!(result, Err(LoadError::Damaged { .. })), "{to}");
    }
    for length in (0..VERSION_1.trim_end().len()).step_by(97) {
        assert!(matches!(
            Game::load(&VERSION_1.as_bytes()[..length]),
            Err(LoadError::Damaged { .. })
        ));
    }
}

#[test]
fn a_newer_save_says_so() {
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 2").replace("cells", "squares");
    assert!(Game::load(newer.as_bytes()).unwrap_err().to_string().contains("newer Ninefold"));
    assert!(read(&newer)[0].contains("newer Ninefold"));
}

#[test]
fn rewinding_stops_before_the_first_standing_mistake() {
    let mut game = Game::new(grid(CLASSIC));
    for action in [place(1, 1, 7), place(1, 1, 3), place(1, 2, 7), place(1, 5, 2), place(2, 3, 4)] {
        game.play(action);
    }
    assert_eq!((game.check(), game.rewind(), game.check()), (Check::Wrong, 2, Check::Right));
    assert_eq!(&game.grid().to_line()[..12], "3781..5..96.");
}

#[test]
fn a_revealed_solution_is_no_win_even_if_retyped() {
    let mut game = Game::new(grid(CLASSIC));
    for action in [Move::Reveal, Move::Erase(cell(1, 1).into()), place(1, 1, 3)] {
        assert!(game.play(action));
    }
    assert_eq!((game.status(), game.was_won()), (Status::Revealed, false));
}

#[test]
fn erasing_takes_a_layer_at_a_time() {
    let (mut game, cells) = (Game::new(grid(CLASSIC)), CellSet::from(cell(1, 1)));
    game.play(game.colour_move(cells, Colour::new(digit(1))));
    game.play(game.mark_move(Marks::Pencil, cells, digit(7)));
    game.play(place(1, 1, 3));
    let mut layers = || {
        game.play(Move::Erase(cells));
        (
            game.grid().is_empty(cell(1, 1)),
            game.marks(Marks::Pencil, cell(1, 1)).len(),
            game.colour(cell(1, 1)).is_some(),
        )
    };
    assert_eq!(
        [layers(), layers(), layers()],
        [(true, 1, true), (true, 0, true), (true, 0, false)]
    );
}

#[test]
fn no_move_wins_a_grid_that_came_solved() {
    let mut game = Game::new(grid(CLASSIC).first_solution().unwrap());
    assert!(game.play(game.colour_move(CellSet::ALL, Colour::new(digit(1)))));
    assert_eq!((game.status(), game.was_won()), (Status::Revealed, false));
}

/// A move, or `None` for an undo.
fn any_turn() -> impl Strategy<Value = Option<Move>> {
    let cell = || (1..=9usize, 1..=9usize).prop_map(|(row, column)| cell(row, column));
    let cells = || prop::collection::vec(cell(), 0..20).prop_map(CellSet::from_iter);
    let digit = || (1..=9u8).prop_map(digit);
    let marks = || prop::sample::select(Marks::ALL);
    let action = prop_oneof![
        8 => (cell(), digit()).prop_map(|(cell, digit)| Move::Place { cell, digit }),
        8 => (marks(), cells(), digit()).prop_map(|(marks, cells, digit)| Move::Mark { marks, cells, digit }),
        4 => (marks(), cells(), digit()).prop_map(|(marks, cells, digit)| Move::Unmark { marks, cells, digit }),
        4 => (cells(), prop::option::of(digit())).prop_map(|(cells, key)| Move::Colour { cells, colour: key.map(Colour::new) }),
        4 => cells().prop_map(Move::Erase),
        4 => prop::collection::vec((cell(), digit()).prop_map(|(cell, digit)| ninefold::Candidate::new(cell, digit)), 0..5).prop_map(Move::Strike),
        1 => Just(Move::Reveal),
        1 => Just(Move::Restart),
    ];
    prop::option::weighted(0.8, action)
}

fn board(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let marks = |cell| Marks::ALL.iter().map(|&marks| game.marks(marks, cell)).collect::<Vec<_>>();
    (game.grid(), Cell::all().map(|cell| (marks(cell), game.colour(cell))).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_survives_saving_and_undoes_to_the_start(
        givens in prop::sample::select(vec![grid(CLASSIC), grid(TWO_SOLUTIONS), Grid::EMPTY, grid(&CLASSIC.replace('9', "8"))]),
        turns in prop::collection::vec(any_turn(), 0..60),
        title in ".*",
    ) {
        let mut game = Game::new(givens);
        game.set_title(&title);
        let mut boards = vec![board(&game)];
        for turn in turns {
            game.add_time(Duration::from_micros(1500));
            match turn {
                Some(action) => if game.play(action) { boards.push(board(&game)) },
                None => if game.undo() { boards.pop(); },
            }
            prop_assert!(givens.digits().all(|(cell, digit)| game.grid().get(cell) == Some(digit)));
        }
        let mut loaded = Game::load(game.save().as_bytes()).unwrap();
        prop_assert_eq!(&loaded, &game);
        prop_assert_eq!(read(game.save()), [givens.to_line()]);
        while let Some(expected) = boards.pop() {
            prop_assert_eq!(board(&loaded), expected);
            prop_assert_eq!(loaded.undo(), !boards.is_empty());
        }
    }
}
