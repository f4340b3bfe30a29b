//! A setter's tools: drawing clues in a draft, and changing its grid.

use ninefold::variant::Cell;

use super::editing;
use crate::input::{Gesture, GridChoice};
use crate::model::setup::{self, GRID_SWITCHES};
use crate::model::{Editor, Notice, Selection, Tool};
use crate::state::State;
use crate::words::sentence;

/// A refusal stands until the setter next draws.
pub fn draw(state: &mut State, draw: impl FnOnce(&mut Editor, &mut Selection) -> Option<Notice>) {
    state.notice = editing::change(state, draw);
}

pub fn take_up(state: &mut State, tool: Option<usize>) {
    state.dialog = None;
    draw(state, |editor, selection| {
        editor.finish(selection);
        editor.tool = tool.and_then(|index| Tool::all().nth(index));
        None
    });
}

pub fn point(state: &mut State, cell: Cell, gesture: Gesture) {
    match gesture {
        Gesture::Press => draw(state, |editor, selection| editor.tap(cell, selection)),
        Gesture::Toggle => draw(state, |editor, selection| editor.toggle(cell, selection)),
        Gesture::DragOver => draw(state, |editor, selection| editor.drag(cell, selection)),
        Gesture::RightClick => {
            state.hand.selection = Selection::only(cell);
            erase(state);
        }
        Gesture::DoubleClick => {}
    }
}

/// Takes out givens or a clue: first whichever the tool in hand would write.
pub fn erase(state: &mut State) {
    draw(state, |editor, selection| {
        _ = match editor.tool {
            Some(_) => editor.erase_clue(selection) || editor.fill(None, selection),
            None => editor.fill(None, selection) || editor.erase_clue(selection),
        };
        None
    });
}

/// Escape lets go of the clue in hand, and then of the tool.
pub fn let_go(state: &mut State) {
    editing::change(state, |editor, selection| {
        editor.tool = editor.tool.filter(|_| editor.has_stroke());
        editor.finish(selection);
    });
}

pub fn set_grid(state: &mut State, choice: GridChoice) {
    draw(state, |editor, selection| {
        let sudoku = editor.sudoku();
        let changed = match choice {
            GridChoice::Size(size) => setup::resized(sudoku, size),
            GridChoice::BoxHeight(height) => setup::boxed(sudoku, height),
            GridChoice::Rule(index) => GRID_SWITCHES.get(index)?.toggled(sudoku),
        };
        let refusal = changed.map(|sudoku| editor.replace(sudoku, selection)).err()?;
        Some(Notice::bad(sentence(&refusal.to_string())))
    });
}
