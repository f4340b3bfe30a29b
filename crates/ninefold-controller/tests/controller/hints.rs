//! Hints and Walk through.

use ninefold::game::{AnyGame, AnyMove, Marks, Status};
use ninefold::logic::Technique;
use ninefold::variant::{Cell, Grid};
use ninefold::{Budget, Puzzle};
use ninefold_controller::input::Action;

use crate::desk::*;

/// `X_WING` where the X-Wing is the next step, with automatic candidates off.
fn at_the_x_wing() -> AnyGame {
    let puzzle = Puzzle::new(X_WING.parse().unwrap()).unwrap();
    let mut game = AnyGame::practice(&puzzle, Technique::XWing, &Budget::unlimited()).unwrap();
    game.set_shows_candidates(false);
    game
}

/// Finds a hint and applies it, and checks that it is true to `solution`.
#[track_caller]
fn take_hint(desk: &mut Desk, solution: &Grid) {
    let before = desk.game().clone();
    desk.press("H H H H");
    assert_ne!(desk.game().position(), before.position(), "the hint made no progress");
    for (cell, digit) in solution.digits() {
        let struck = desk.game().marks(Marks::Struck, cell) - before.marks(Marks::Struck, cell);
        assert!(
            !struck.contains(digit) && desk.game().grid().get(cell).is_none_or(|it| it == digit)
        );
    }
}

#[test]
fn a_hint_says_what_then_where_then_why_and_only_then_moves() {
    let mut desk = Desk::play(&at_the_x_wing().save());
    let before = desk.game().position();
    desk.click("Hint");
    assert!(desk.shows("fits only twice.") && !desk.shows("Look at"));
    desk.click("Tell me more");
    assert!(
        desk.shows("Look at") && desk.shows("Two lines have a digit") && !desk.shows("So remove")
    );
    desk.click("Tell me more");
    desk.assert_shows("The digit in one case\nThe digit in the other case\nTo remove\nLoses the digit outside the pattern\n[Apply]");
    assert_eq!((desk.cells_that_are("boxed").len(), desk.game().position()), (4, before.clone()));

    desk.click("Apply");
    assert!(desk.game().shows_candidates());
    assert_eq!(desk.game().hints_used(), 1);
    assert_ne!(desk.game().position(), before);
    desk.click("Undo");
    assert_eq!(desk.game().position(), before);
}

#[test]
fn a_proof_is_stepped_through_a_case_at_a_time() {
    let mut desk = Desk::play(&at_the_x_wing().save());
    desk.press("H H H");
    let whole = desk.text();
    desk.clicks(&["Step by step", "Next"]);
    assert!(desk.shows("2 of 5") && desk.shows("in one case") && !desk.shows("in the other case"));
    desk.press("Right");
    assert!(
        desk.shows("in the other case") && !desk.shows("in one case") && !desk.shows("To remove")
    );
    desk.clicks(&["Next", "Next"]);
    assert!(desk.shows("So remove") && desk.shows("To remove"));
    desk.click("Next");
    assert_eq!(desk.text(), whole);
}

#[test]
fn a_single_shows_the_earlier_removals_that_it_rests_on() {
    let mut desk = Desk::play(X_WING);
    let mut count = 0;
    while desk.game().status() == Status::Playing {
        desk.press("H H H");
        assert_eq!(desk.shows("removed before"), desk.shows("\nRemoved before"), "{}", desk.text());
        count += usize::from(desk.shows("removed before"));
        desk.press("H");
    }
    assert!(count > 0);
}

#[test]
fn a_hint_does_not_teach_an_x_wing_that_the_player_has_made_by_hand() {
    let mut game = at_the_x_wing();
    for cell in Cell::all(9) {
        for digit in (game.allowed(cell) - game.marks(Marks::Struck, cell)).iter() {
            game.play(AnyMove::Mark { marks: Marks::Pencil, cells: [cell].into(), digit });
        }
    }
    let mut desk = Desk::play(&game.save());
    desk.press("H H");
    desk.assert_shows("X-Wing\nLook at");

    let step = game
        .classic_explainer(false)
        .unwrap()
        .unwrap()
        .hint(&Budget::unlimited())
        .unwrap()
        .unwrap();
    for removal in step.eliminations() {
        desk.select(&removal.cell.to_string());
        desk.press(&format!("Shift+{}", removal.digit));
    }
    desk.press("H H");
    assert!(desk.shows("[Tell me more]") && !desk.shows("X-Wing\nLook at"));
}

#[test]
fn the_gutter_is_numbered_like_the_hint_unless_the_player_says_otherwise() {
    for (naming, usual, in_a_hint) in [
        ("H-VI, but", "A-I", "r1c1"),
        ("Always H-VI", "A-I", "A-I"),
        ("Always r6c8", "r1c1", "r1c1"),
    ] {
        let mut desk = Desk::play(PUZZLE);
        desk.clicks(&["Settings", naming, "Close"]);
        assert!(desk.cells()[0].starts_with(usual));
        desk.press("H H H");
        assert!(desk.cells()[0].starts_with(in_a_hint));
        assert_eq!(desk.shows("So r"), in_a_hint == "r1c1");
    }
}

#[test]
fn pointing_at_a_name_lights_its_cells() {
    let mut desk = Desk::play(&at_the_x_wing().save());
    desk.press("H H H");
    let boxed = desk.cells_that_are("boxed");
    let spans = desk.view().cards.remove(0).lines.remove(0).spans;
    let names: Vec<_> = spans.into_iter().filter(|span| !span.cells.is_empty()).collect();
    // Lines, each with two of the corners, and cells.
    assert!(names.len() > 4);
    for name in names {
        desk.act(Action::Light(name.cells));
        let lit = desk.cells_that_are("lit");
        match name.text.len() {
            1 => {
                assert_eq!((lit.len(), lit.iter().filter(|it| boxed.contains(it)).count()), (9, 2))
            }
            _ => assert_eq!(lit, [name.text]),
        }
    }
}

#[test]
fn the_keypad_places_the_digit_of_an_open_hint() {
    let mut desk = Desk::play(PUZZLE);
    desk.press("H H H");
    assert!(
        !desk.cells_that_are("highlighted").is_empty() && !desk.cells().concat().contains("notes")
    );
    let cell = desk.view().board.cursor;
    let digit = grid(SOLUTION).get(cell).unwrap();
    desk.assert_shows(&format!("So {cell} is {digit}."));
    desk.click(&format!("{digit}, "));
    assert_eq!(desk.game().grid().get(cell), Some(digit));
}

#[test]
fn hints_alone_finish_a_hard_game() {
    let mut desk = Desk::play(X_WING);
    let (solution, mut count) = (desk.game().solutions().any().unwrap().clone(), 0);
    while desk.game().status() == Status::Playing {
        take_hint(&mut desk, &solution);
        count += 1;
    }
    desk.assert_shows(&format!(
        "with {count} hints.\nBest Severe time with Candidates: none yet; it takes a win with no hint."
    ));
    desk.assert_shows("X-Wing.");
}

#[test]
fn wrong_notes_and_strikes_give_no_false_hint() {
    for marks in [Marks::Struck, Marks::Pencil] {
        let mut game = at_the_x_wing();
        let solution = game.solutions().any().unwrap().clone();
        for (cell, right) in solution.digits() {
            let wrong = game.allowed(cell).iter().find(|&digit| digit != right).unwrap_or(right);
            let digit = if marks == Marks::Struck { right } else { wrong };
            game.play(AnyMove::Mark { marks, cells: [cell].into(), digit });
        }
        let mut desk = Desk::play(&game.save());
        desk.press("H");
        desk.assert_shows("Hints put it back");
        desk.press("Escape");
        (0..8).for_each(|_| take_hint(&mut desk, &solution));
    }
}

#[test]
fn no_hint_chooses_between_two_solutions() {
    let mut desk = Desk::play(&format!("{}.........", &TWO_SOLUTIONS[..72]));
    while desk.game().grid() != grid(TWO_SOLUTIONS) {
        take_hint(&mut desk, &grid(OTHER_SOLUTION));
    }
    desk.press("H");
    desk.assert_shows("more than one solution");
}

#[test]
fn walk_through_asks_first_has_a_list_of_steps_and_leaves_the_game_as_it_was() {
    let mut desk = Desk::play(PUZZLE);
    desk.press("3 W");
    desk.assert_shows("can then set no best time");
    desk.click("Cancel");
    let (mut before, cells) = (desk.game().clone(), desk.cells());
    assert!(before.is_unaided());

    desk.clicks(&["Walk through", "Show the steps", "Next", "Next", "Back"]);
    desk.assert_shows("2 of 44: ");
    desk.click("30. ");
    assert_eq!(desk.cells_that_are("empty").len(), 15);
    desk.select("r1c2");
    desk.press("7 H M Delete Ctrl+Z Ctrl+L");
    (0..20).for_each(|_| desk.press("Right"));
    desk.assert_shows("That is the solution");
    desk.click("Close");
    before.note_solution_seen();
    assert_eq!((desk.game(), desk.cells()), (&before, cells));

    // There is no more to lose.
    desk.press("W");
    desk.assert_shows("1 of 44: ");
}

#[test]
fn a_lesson_never_outlives_its_board() {
    for change in ["4", "Ctrl+Z", "Ctrl+Enter", "Ctrl+Shift+R", "Ctrl+N", "Ctrl+E", "P"] {
        for (keys, is_slow) in [("H", false), ("H H H", false), ("H", true)] {
            let mut desk = Desk::play(PUZZLE);
            desk.press("3");
            desk.is_slow = is_slow;
            desk.press(keys);
            assert_eq!(desk.shows("[Close]"), !is_slow);
            desk.press(change);
            desk.catch_up();
            assert!(!desk.shows("[Close]"), "{keys}, then {change}");
        }
    }
}

#[test]
fn a_long_wait_is_mentioned_and_escape_ends_it() {
    let mut desk = Desk::play(PUZZLE);
    desk.is_slow = true;
    desk.press("Ctrl+N");
    assert!(!desk.shows("[Cancel]"));
    desk.wait(1);
    desk.assert_shows("Making a puzzle…\n[Cancel]");
    desk.press("Escape");
    desk.catch_up();
    assert_eq!(desk.game().grid(), grid(PUZZLE));
}

#[test]
fn consent_to_a_walk_through_one_game_does_not_spoil_the_next() {
    let mut desk = Desk::play(PUZZLE);
    desk.is_slow = true;
    desk.press("Ctrl+N W");
    desk.catch_up();
    desk.act(Action::Confirm);
    assert!(desk.game().is_unaided());
}
