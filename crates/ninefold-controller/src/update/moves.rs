//! Changes to the game's board.

use ninefold::game::{AnyGame, AnyMove, Marks, Status};
use ninefold::variant::{Cell, Solutions};

use super::{judging, listing, seating};
use crate::input::Command;
use crate::model::{Contents, Notice};
use crate::state::{Front, Lane, State};
use crate::work::deal::{Deal, Origin};

pub fn play(state: &mut State, action: AnyMove) -> bool {
    let has_changed =
        judging::admits(state, &action) && change(state, |game| game.play(action.clone()));
    if has_changed {
        judging::answer(state, &action);
    }
    has_changed
}

/// Every change to the board comes through here, and is kept.
pub fn change(state: &mut State, change: impl FnOnce(&mut AnyGame) -> bool) -> bool {
    let table = &mut state.table;
    let marks =
        |game: &AnyGame, cell| Vec::from_iter(Marks::ALL.iter().map(|&it| game.marks(it, cell)));
    let flagged: Vec<_> =
        table.wrong_marks.iter().map(|&it| (it, marks(&table.game, it))).collect();
    let before = Contents::of_each(&table.game);
    if !change(&mut table.game) {
        return false;
    }
    let pairs = before.into_iter().zip(Contents::of_each(&table.game));
    let cells = Cell::all(table.game.sudoku().size()).zip(pairs);
    state.hand.changed = cells.filter(|(_, (old, new))| old != new).map(|(cell, _)| cell).collect();
    table.wrong_marks.retain(|&cell| flagged.contains(&(cell, marks(&table.game, cell))));
    table.surface.show(table.game.grid());
    let (is_full, status) = (table.surface.grid().is_full(), table.game.status());

    state.front = Front::Play;
    state.notice = (is_full && status == Status::Playing).then(|| {
        Notice::bad("The board is full, but it breaks a rule.").offering([Command::Check])
    });
    state.keep_game();
    state.cancel(Lane::Help);
    state.table.is_unwatched = state.table.drill.is_none();
    if status == Status::Won {
        listing::refresh(state);
    }
    true
}

pub fn reveal(state: &mut State) {
    play(state, AnyMove::Reveal);
    let revealed = |text| Notice::plain(text).offering([Command::SaveSolution, Command::Undo]);
    state.notice = Some(match state.table.game.solutions() {
        Solutions::Unique(_) => revealed("This is the solution."),
        Solutions::Several(_) => revealed("This is one of several solutions."),
        Solutions::None => seating::verdict(&state.table.game),
    });
}

pub fn restart(state: &mut State) {
    if state.table.game.was_won() {
        // The win keeps its time, so playing again is a game of its own.
        let mut game = state.table.game.afresh();
        game.note_solution_seen();
        seating::seat(state, Deal { game, origin: Origin::Generated }, None);
    } else {
        play(state, AnyMove::Restart);
        state.notice = Some(Notice::plain("The board is cleared.").offering([Command::Undo]));
    }
}
