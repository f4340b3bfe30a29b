//! Finding and deleting games in Recent games.

use ninefold_controller::Place;
use ninefold_controller::input::{Action, Field};

use crate::desk::*;

/// A won Gentle from a file, a pasted Severe, and a Beginner in hand.
fn three_games() -> Desk {
    let mut desk = Desk::play(PUZZLE);
    desk.win(20);
    desk.paste(X_WING);
    desk.clicks(&["New game", "Recent games"]);
    desk
}

fn listed(desk: &Desk) -> [bool; 3] {
    ["puzzle.txt: Gentle · Solved · 0:20", ": Severe · ", "Beginner Sudoku: Beginner · "]
        .map(|it| desk.shows(it))
}

#[test]
fn games_show_their_level_and_state_and_are_filtered_by_either() {
    let mut desk = three_games();
    assert_eq!(listed(&desk), [true; 3]);
    desk.click("Solved");
    assert_eq!(listed(&desk), [true, false, false]);
    desk.click("Unfinished");
    assert_eq!(listed(&desk), [false, true, true]);
    desk.act(Action::Fill(Field::Search, " SEVERE".into()));
    assert_eq!(listed(&desk), [false, true, false]);
    desk.click("Drafts");
    desk.assert_shows("There are none to show.");
}

#[test]
fn deleting_is_stored_at_once_and_can_be_undone() {
    let mut desk = three_games();
    let games = desk.storage.games();
    desk.clicks(&["Delete puzzle.txt", "Delete Pasted"]);
    assert_eq!((listed(&desk), desk.storage.games().len()), ([false, false, true], 1));
    desk.clicks(&["Undo delete", "Close", "Progress"]);
    desk.assert_shows("1 Games won");
    desk.clicks(&["Close", "Recent games", "Undo delete"]);
    assert_eq!((listed(&desk), desk.storage.games()), ([true; 3], games));
    desk.click("Close");
    assert_eq!(desk.reopen().game().title(), "Beginner Sudoku");
}

#[test]
fn a_game_that_is_open_here_or_in_another_window_stays() {
    let mut desk = three_games();
    assert!(
        desk.controls().iter().any(|it| it.label == "Delete Beginner Sudoku" && !it.is_enabled)
    );
    desk.act(Action::Delete(0));
    let is_game = |place: &&Place| !place.is_shared();
    desk.storage.taken = desk.storage.places.keys().filter(is_game).cloned().collect();
    desk.click("Delete puzzle.txt");
    desk.assert_shows("That game stays, since another window has it.");
    desk.storage.unreadable = std::mem::take(&mut desk.storage.taken);
    desk.click("Delete puzzle.txt");
    desk.assert_shows("since it cannot be read");
    assert_eq!(desk.storage.games().len(), 3);
}
