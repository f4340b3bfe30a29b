//! Hints and Walk through.

use egui::{Key, Rect, pos2, vec2};
use ninefold::game::{Check, Game, Marks, Move, Status};
use ninefold::logic::Technique;
use ninefold::{Budget, Cell, Grid, Puzzle};

use crate::common::*;

/// Opens a saved game.
fn resume(home: &Home, game: &Game) -> Window {
    home.open_file(&home.write("game.ninefold", &game.save()))
}

/// `X_WING` at the point where the X-Wing is the next step, with automatic pencil marks off.
fn at_the_x_wing() -> Game {
    let puzzle = Puzzle::new(grid(X_WING)).unwrap();
    let mut game = Game::practice(&puzzle, Technique::XWing, &Budget::unlimited()).unwrap();
    game.set_shows_candidates(false);
    game
}

/// Finds a hint and applies it, and checks that it is true to `solution`.
#[track_caller]
fn take_hint(window: &mut Window, solution: &Grid) {
    let before = window.game().clone();
    window.press(Key::H);
    window.send([Key::H; 3].into_iter().flat_map(|key| key_events(NONE, key)));
    let game = window.game();
    assert_ne!(game.position(), before.position(), "the hint made no progress");
    assert_eq!(game.check(), Check::Right);
    for (cell, digit) in solution.digits() {
        let struck = game.marks(Marks::Struck, cell) - before.marks(Marks::Struck, cell);
        assert!(!struck.contains(digit), "{digit} was struck out of {cell}");
    }
}

#[test]
fn a_hint_says_where_then_which_then_why_and_only_then_moves() {
    let home = Home::new();
    let mut window = resume(&home, &at_the_x_wing());
    let before = window.game().position();
    window.click("Hint");
    window.assert_shows("Look at");
    assert!(!window.shows("Two lines have a digit"));
    window.click("Tell me more");
    window.assert_shows("Two lines have a digit");
    assert!(!window.shows("So remove"));
    window.click("Tell me more");
    window.assert_shows("So remove");
    assert_eq!(window.cells().iter().filter(|cell| cell.ends_with("boxed")).count(), 4);
    assert_eq!(window.game().position(), before);

    window.click("Apply");
    assert_ne!(window.game().position(), before);
    window.assert_shows("That is struck out");
    assert_eq!(window.game().hints_used(), 1);
    window.click("Undo");
    assert_eq!(window.game().position(), before);
}

#[test]
fn the_legend_lists_only_what_is_drawn_and_the_buttons_fit_the_smallest_window() {
    let home = Home::new();
    let mut window = resume(&home, &at_the_x_wing());
    window.resize(vec2(640.0, 480.0));
    let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(640.0, 480.0));
    for name in ["Tell me more", "Tell me more", "Apply"] {
        window.press(Key::H);
        assert!(screen.contains_rect(window.control(name).rect()), "{name}");
    }
    window.assert_shows("The pattern");
    window.assert_shows("To remove");
    window.assert_shows("Loses the digit");
    assert!(!window.shows("If this, then"));
}

#[test]
fn a_single_highlights_the_digits_that_prove_it() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.type_keys("hhh");
    window.assert_shows("Rules its digit out");
    let cells = window.cells();
    let blockers: Vec<_> = cells.iter().filter(|cell| cell.ends_with("highlighted")).collect();
    assert!(!blockers.is_empty());
    let step = window.game().explainer().unwrap().hint(&Budget::unlimited()).unwrap().unwrap();
    let given = format!("given {}", step.placements()[0].digit);
    assert!(blockers.iter().all(|blocker| blocker.contains(&given)), "{blockers:?}");
    assert!(!cells.iter().any(|cell| cell.contains("marks")));
}

#[test]
fn an_explained_digit_can_be_typed_in() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    let step = window.game().explainer().unwrap().hint(&Budget::unlimited()).unwrap().unwrap();
    let placement = step.placements()[0];
    window.type_keys(&format!("hhh{}", placement.digit));
    assert_eq!(window.game().grid().get(placement.cell), Some(placement.digit));
}

#[test]
fn hints_alone_finish_a_hard_game() {
    let home = Home::new();
    let mut window = home.play(X_WING);
    window.assert_shows("Hard: needs an X-Wing");
    let (solution, mut count) = (grid(X_WING).first_solution().unwrap(), 0);
    while window.game().status() == Status::Playing {
        take_hint(&mut window, &solution);
        count += 1;
    }
    assert_eq!(window.game().status(), Status::Won);
    window.assert_shows(&format!("Hints used: {count}."));
    window.assert_shows("none yet without help");
    window.assert_shows("X-Wing.");
}

#[test]
fn a_wrong_digit_gets_the_offer_to_rewind() {
    for key in ["h", "w"] {
        let home = Home::new();
        let mut window = home.play(PUZZLE);
        window.type_keys(&format!("7{key}"));
        window.assert_shows("There is a mistake");
        assert!(window.game().is_unaided());
        window.click("Rewind");
        assert_eq!(window.game().grid(), grid(PUZZLE));
    }
}

#[test]
fn incomplete_marks_change_no_hint() {
    let solution = grid(X_WING).first_solution().unwrap();
    let mut marked = at_the_x_wing();
    // Each cell seems to have one candidate left, and it is a wrong one.
    for (cell, right) in solution.digits() {
        if let Some(digit) = marked
            .allowed(cell)
            .iter()
            .find(|&digit| digit != right && !marked.marks(Marks::Struck, cell).contains(digit))
        {
            marked.play(Move::Mark { marks: Marks::Pencil, cells: cell.into(), digit });
        }
    }
    let [with, without] = [marked, at_the_x_wing()].map(|game| {
        let home = Home::new();
        let mut window = resume(&home, &game);
        take_hint(&mut window, &solution);
        window.game().position()
    });
    assert_eq!(with, without);
}

#[test]
fn wrongly_struck_candidates_give_no_false_hint() {
    let solution = grid(X_WING).first_solution().unwrap();
    let mut game = at_the_x_wing();
    for (cell, digit) in solution.digits() {
        game.play(Move::Mark { marks: Marks::Struck, cells: cell.into(), digit });
    }
    let home = Home::new();
    let mut window = resume(&home, &game);
    window.press(Key::H);
    window.assert_shows("You struck out a digit that is needed");
    window.press(Key::Escape);
    (0..8).for_each(|_| take_hint(&mut window, &solution));
}

#[test]
fn no_hint_chooses_between_two_solutions() {
    // Without a few more givens there are steps to take first.
    let line = format!("{}.........", &TWO_SOLUTIONS[..72]);
    let home = Home::new();
    let mut window = home.play(&line);
    while window.game().grid() != grid(TWO_SOLUTIONS) {
        take_hint(&mut window, &grid(OTHER_SOLUTION));
    }
    window.press(Key::H);
    window.assert_shows("more than one solution");
    assert_eq!(window.game().grid(), grid(TWO_SOLUTIONS));
}

#[test]
fn no_hint_assumes_uniqueness_with_several_solutions() {
    let puzzle = Puzzle::new(grid(RECTANGLE)).unwrap();
    let proper = Game::practice(&puzzle, Technique::UniqueRectangle, &Budget::unlimited()).unwrap();
    // The same board, but one digit that the puzzle needs is the player's guess.
    let without = |gone| Grid::from_fn(|cell| puzzle.givens().get(cell).filter(|_| cell != gone));
    let givens = Cell::all().map(without).find(|&givens| Puzzle::new(givens).is_err()).unwrap();
    let position = ninefold::Position::new(givens)
        .with_entries(&proper.grid())
        .with_candidates(&proper.position().candidates());
    for (game, is_unique) in [(proper, true), (Game::at(&position), false)] {
        let home = Home::new();
        let mut window = resume(&home, &game);
        window.type_keys("hhh");
        window.assert_shows("Apply");
        assert_eq!(window.shows("second solution"), is_unique);
    }
}

#[test]
fn walk_through_leaves_the_board_and_its_history_untouched() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.type_keys("3");
    let (before, cells) = (window.game().clone(), window.cells());
    window.press(Key::W);
    window.click("Next");
    window.assert_shows("2 of ");
    window.click("Back");
    window.assert_shows("1 of ");
    window.select("B-I");
    window.type_keys("7hm");
    window.press(Key::Delete);
    window.press_with(CTRL, Key::Z);
    window.press_with(CTRL, Key::L);
    window.send([Key::ArrowRight; 81].into_iter().flat_map(|key| key_events(NONE, key)));
    window.assert_shows("That is the solution");
    assert!(!window.cells().iter().any(|cell| cell.contains("empty")));

    window.click("Close");
    assert_eq!(window.cells(), cells);
    let mut expected = before;
    expected.add_time(window.game().elapsed() - expected.elapsed());
    expected.note_solution_seen();
    assert_eq!(*window.game(), expected);
}

#[test]
fn messages_show_beside_an_explanation() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.press(Key::W);
    window.paste("no puzzle");
    window.assert_shows("Pasted text:");
    window.assert_shows("1 of ");
}

#[test]
fn a_lesson_never_outlives_its_board() {
    let changes = [
        key_events(NONE, Key::Num4).to_vec(),
        key_events(CTRL, Key::Z).to_vec(),
        key_events(CTRL, Key::L).to_vec(),
        key_events(CTRL | SHIFT, Key::R).to_vec(),
        key_events(CTRL, Key::N).to_vec(),
        key_events(CTRL, Key::E).to_vec(),
        vec![egui::Event::Paste(X_WING.into())],
    ];
    // A walk takes no moves, so only the last three can end it.
    for (keys, changes) in [("h", &changes[..]), ("hhh", &changes[..]), ("w", &changes[4..])] {
        for change in changes {
            let home = Home::new();
            let mut window = home.play(PUZZLE);
            window.type_keys(&format!("3{keys}"));
            window.assert_shows("Close");
            window.send(change.clone());
            assert!(!window.shows("Close"), "after {keys}, {change:?}");
        }
    }
    // The board may also change while the lesson is being worked out.
    for change in changes {
        let home = Home::new();
        let mut window = home.play(PUZZLE);
        window.type_keys("3");
        window.send(key_events(NONE, Key::H).into_iter().chain(change.clone()));
        assert!(!window.shows("Close"), "at once, {change:?}");
        assert_eq!(window.game().hints_used(), 0);
    }
}
