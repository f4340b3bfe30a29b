//! What digit keys, the keypad and the pointer do on the board.

use ninefold::Digit;
use ninefold::game::{AnyGame, AnyMove, Colour, Marks};
use ninefold::variant::{Alphabet, Cell, DigitSet};

use super::{editing, moves, setting};
use crate::input::{Gesture, Mode};
use crate::model::{Editor, Keys, Notice, Selection, Typed};
use crate::state::State;

/// `earlier` is the key before this one, if nothing came between them.
pub fn type_key(state: &mut State, digit: u8, asked: Option<Mode>, earlier: Option<Typed>) {
    if state.keys() == Keys::Figures {
        write(state, digit, Mode::Digit);
        return;
    }
    let (keyboard, mode) = (state.keyboard(), asked.unwrap_or(state.hand.mode));
    let is_number = |first: u8, second: u8| {
        let has_numbers = keyboard.alphabet == Alphabet::Numbers && mode != Mode::Colour;
        has_numbers && 10 * u16::from(first) + u16::from(second) <= keyboard.size.into()
    };
    let first = earlier
        .filter(|it| it.may_grow(state.clock.now) && it.mode == mode && is_number(it.digit, digit));
    match (first, digit) {
        (Some(first), _) => {
            match state.keys() {
                Keys::Digits => setting::draw(state, Editor::shorten),
                _ if first.has_changed => undo(state),
                _ => {}
            }
            state.hand.selection = first.selection;
            write_or_pick(state, 10 * first.digit + digit, asked);
        }
        (None, 0) if state.editor().is_some() => blank(state),
        (None, 0) => erase(state),
        (None, _) => {
            let (at, selection) = (state.clock.now, state.hand.selection.clone());
            let has_changed = write_or_pick(state, digit, asked);
            state.hand.typed =
                is_number(digit, 0).then_some(Typed { digit, mode, at, selection, has_changed });
        }
    }
}

/// A key with a modifier always writes. Returns whether there is now something to undo.
pub fn write_or_pick(state: &mut State, digit: u8, asked: Option<Mode>) -> bool {
    let picks = state.settings.digit_first && state.is_playing() && asked.is_none();
    if picks && state.hand.mode != Mode::Highlight {
        state.hand.picked = Some(digit).filter(|_| state.hand.picked != Some(digit));
        return false;
    }
    write(state, digit, asked.unwrap_or(state.hand.mode))
}

pub fn point(state: &mut State, cell: Cell, gesture: Gesture) {
    let in_hand = state.digit_in_hand().filter(|_| state.hand.mode != Mode::Highlight);
    match (gesture, in_hand) {
        (Gesture::Toggle, _) => state.hand.selection.toggle(cell),
        (Gesture::DragOver, None) => state.hand.selection.add(cell),
        (Gesture::DoubleClick, None) => {
            let grid = state.surface().grid();
            let same = grid.digits().filter(|&(_, digit)| grid.get(cell) == Some(digit));
            let cells = same.map(|(other, _)| other).chain([cell]).collect();
            state.hand.selection = Selection { cells, cursor: cell };
        }
        (Gesture::Press | Gesture::RightClick, None) => {
            state.hand.selection = Selection::only(cell)
        }
        (Gesture::Press | Gesture::RightClick, Some(digit)) => {
            state.hand.selection = Selection::only(cell);
            write(
                state,
                digit,
                if gesture == Gesture::Press { state.hand.mode } else { Mode::Note },
            );
        }
        (Gesture::DragOver | Gesture::DoubleClick, Some(_)) => {}
    }
}

pub fn write_digit_in_hand(state: &mut State) {
    if let Some(digit) = state.digit_in_hand() {
        write(state, digit, state.hand.mode);
    }
}

pub fn blank(state: &mut State) {
    editing::change(state, |editor, selection| editor.type_cell(None, selection));
}

pub fn erase(state: &mut State) {
    let cells = state.hand.selection.cells.clone();
    if state.editor().is_some() {
        setting::erase(state);
    } else if !moves::play(state, AnyMove::Erase(cells.clone())) {
        // That move passes over notes that a digit rules out, though they show if notes are not tidied.
        for marks in [Marks::Pencil, Marks::Centre] {
            let shown: DigitSet =
                cells.iter().flat_map(|&it| state.marks(marks, it).iter()).collect();
            for digit in shown.iter() {
                moves::play(state, AnyMove::Unmark { marks, cells: cells.clone(), digit });
            }
        }
    }
}

pub fn undo(state: &mut State) {
    match state.editor() {
        Some(_) => editing::change(state, Editor::undo),
        None => _ = moves::change(state, AnyGame::undo),
    }
}

pub fn redo(state: &mut State) {
    match state.editor() {
        Some(_) => editing::change(state, Editor::redo),
        None => _ = moves::change(state, AnyGame::redo),
    }
}

/// Returns whether there is now something to undo.
fn write(state: &mut State, digit: u8, mode: Mode) -> bool {
    let is_digit = (1..=state.surface().board.size()).contains(&digit);
    if state.keys() == Keys::Figures && digit <= 9 || state.keys() == Keys::Digits && is_digit {
        setting::draw(state, |editor, selection| editor.type_in_clue(digit, selection));
        return true;
    }
    if state.editor().is_some() {
        return is_digit && editing::change(state, |editor, at| editor.type_cell(Some(digit), at));
    }
    let (game, hand) = (&state.table.game, &state.hand);
    let notes = if game.shows_candidates() { Marks::Struck } else { Marks::Pencil };
    let action = match (mode, hand.selection.single(), Digit::new(digit).map(Colour::new)) {
        (Mode::Colour, _, None) => return false,
        (Mode::Colour, _, Some(colour)) => colour_move(state, colour),
        _ if !is_digit => return false,
        (Mode::Highlight, ..) => {
            state.hand.pinned = Some(digit).filter(|_| hand.pinned != Some(digit));
            return false;
        }
        (Mode::Digit, Some(cell), _) => AnyMove::Place { cell, digit },
        (Mode::Digit | Mode::Note, ..) => mark_move(state, notes, digit),
        (Mode::Centre, ..) => mark_move(state, Marks::Centre, digit),
    };
    let has_changed = moves::play(state, action);
    if !has_changed
        && state.table.drill.is_none()
        && let Some(reason) = refusal(state, digit, mode)
    {
        state.notice = Some(Notice::plain(reason));
    }
    has_changed
}

fn colour_move(state: &State, colour: Colour) -> AnyMove {
    let (game, mut cells) = (&state.table.game, state.hand.selection.cells.clone());
    let Some(pinned) = state.hand.pinned else { return game.colour_move(cells, colour) };
    cells.retain(|&cell| game.allowed(cell).contains(pinned));
    game.tint_move(cells, pinned, colour)
}

fn mark_move(state: &State, marks: Marks, digit: u8) -> AnyMove {
    let mut cells = state.hand.selection.cells.clone();
    if state.settings.tidy_notes || marks == Marks::Struck {
        return state.table.game.mark_move(marks, cells, digit);
    }
    cells.retain(|&cell| state.table.surface.grid().get(cell).is_none());
    match cells.iter().all(|&cell| state.marks(marks, cell).contains(digit)) {
        true => AnyMove::Unmark { marks, cells, digit },
        false => AnyMove::Mark { marks, cells, digit },
    }
}

/// Why writing changed nothing, if the reason may not be plain to see.
fn refusal(state: &State, digit: u8, mode: Mode) -> Option<String> {
    let (game, notation) = (&state.table.game, state.notation());
    let cell = state.hand.selection.single().filter(|_| mode != Mode::Colour)?;
    if game.sudoku().givens().get(cell).is_some() {
        return Some(format!("{} is a given, and cannot be changed.", cell.name(notation)));
    }
    let grid = state.table.surface.grid();
    let peer =
        game.peers(cell).find(|&peer| grid.get(cell).is_none() && grid.get(peer) == Some(digit))?;
    let symbol = game.sudoku().notes.alphabet.symbol(digit);
    Some(format!("The {symbol} in {} rules that out.", peer.name(notation)))
}
