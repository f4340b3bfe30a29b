//! Drafts. Each draft is kept by itself until it is played or discarded.

use ninefold::game::AnyGame;
use ninefold::variant::{Cell, Sudoku};

use crate::input::Command;
use crate::message::Effect;
use crate::model::{Editor, Notice, Place, Review, Selection, Stored};
use crate::state::{Dialog, Front, Lane, State};
use crate::work::Work;
use crate::work::advice::Advice;
use crate::work::photo::Seen;

pub fn new_draft(state: &mut State, sudoku: Sudoku) -> Box<Editor> {
    Box::new(Editor::new(Place::Draft(state.new_name()), sudoku))
}

pub fn read_draft(state: &mut State, stored: Stored) -> Option<Box<Editor>> {
    match stored.bytes.and_then(|bytes| Editor::read(&bytes)) {
        Ok(sudoku) if stored.is_taken => Some(new_draft(state, sudoku)),
        Ok(sudoku) => Some(Box::new(Editor::new(stored.place, sudoku))),
        Err(why) => {
            state.notice = Some(Notice::bad(format!("A draft was left as it is: {why}.")));
            None
        }
    }
}

/// Goes back to the last draft, or starts one.
pub fn enter(state: &mut State) {
    let editor =
        state.draft.take().unwrap_or_else(|| new_draft(state, ninefold::Grid::EMPTY.into()));
    open(state, editor);
}

/// Starts a draft from a puzzle, and says where the one before it is.
pub fn start_from(state: &mut State, sudoku: Sudoku, review: Option<Review>) {
    let has_draft = state.editor().or(state.draft.as_deref()).is_some_and(|it| !it.is_blank());
    // On a phone, the notice would cover what there is to check in a picture.
    let has_draft = has_draft && review.is_none();
    let doubt = review.as_ref().and_then(|review| review.doubtful.first().copied());
    let mut editor = new_draft(state, sudoku);
    editor.review = review;
    open(state, editor);
    state.hand.selection = doubt.map(Selection::only).unwrap_or_default();
    state.notice =
        has_draft.then(|| Notice::plain("Your earlier draft is kept.").offering([Command::Recent]));
}

/// What was read from a picture is a draft, for the player to correct before playing it.
pub fn review(state: &mut State, Seen { givens, doubtful, remark, straightened }: Seen) {
    let review = Review { pixels: straightened.into(), doubtful, remark };
    start_from(state, givens.into(), Some(review));
    keep(state);
}

/// The draft before it stays among the recent games.
pub fn open(state: &mut State, editor: Box<Editor>) {
    set_aside(state);
    if let Some(earlier) = state.draft.take().filter(|it| it.place != editor.place) {
        state.effects.push(Effect::Release(earlier.place));
    }
    state.cancel_deal();
    state.cancel(Lane::Help);
    state.keep_game();
    (state.hand.selection, state.notice) = (editor.next_cell(), None);
    state.front = Front::Edit(editor, None);
    advise(state);
}

/// Leaves the editor, if it is open, and keeps the draft for later.
pub fn set_aside(state: &mut State) {
    let game = state.table.front();
    if state.editor().is_some()
        && let Front::Edit(mut editor, _) = std::mem::replace(&mut state.front, game)
    {
        editor.finish(&mut state.hand.selection);
        editor.tool = None;
        state.cancel(Lane::Advise);
        state.dialog.take_if(|dialog| {
            matches!(dialog, Dialog::ConfirmDiscard | Dialog::Tools | Dialog::Grid)
        });
        (state.draft, state.hand.selection, state.notice) =
            (Some(editor), Selection::default(), None);
    }
}

pub fn discard(state: &mut State) {
    set_aside(state);
    if let Some(editor) = state.draft.take() {
        remove(state, editor.place);
    }
}

/// Ends the draft on the board, if this is a game of it.
pub fn retire(state: &mut State, game: &AnyGame) {
    if draft_of(state, game).is_some() {
        set_aside(state);
        state.played_drafts.extend(state.draft.take().map(|editor| editor.place));
    }
}

pub fn remove_played(state: &mut State) {
    if state.keeper.pending().next().is_none() {
        for place in std::mem::take(&mut state.played_drafts) {
            remove(state, place);
        }
    }
}

fn remove(state: &mut State, place: Place) {
    state.keep(place.clone(), None);
    state.effects.push(Effect::Release(place));
}

/// Every change to a draft comes through here, and is kept.
pub fn change<T: Default>(
    state: &mut State,
    change: impl FnOnce(&mut Editor, &mut Selection) -> T,
) -> T {
    let Front::Edit(editor, advice) = &mut state.front else { return T::default() };
    let before = editor.sudoku().clone();
    let result = change(editor, &mut state.hand.selection);
    let has_changed = |&cell: &Cell| editor.surface.grid().get(cell) != before.givens().get(cell);
    state.hand.changed = Cell::all(before.size()).filter(has_changed).collect();
    if *editor.sudoku() != before {
        *advice = None;
        keep(state);
        // The draft that is being opened as a game is no longer this one.
        state.cancel_deal();
        advise(state);
    }
    result
}

fn keep(state: &mut State) {
    if let Some(editor) = state.editor() {
        let (place, text) = (editor.place.clone(), (!editor.is_blank()).then(|| editor.text()));
        state.keep(place, text);
    }
}

pub fn advise(state: &mut State) {
    match state.editor().filter(|editor| !editor.is_blank()) {
        Some(editor) => {
            let work = Work::Glance(editor.sudoku().clone(), state.notation());
            state.run(Lane::Advise, None, work);
        }
        None => state.cancel(Lane::Advise),
    }
}

pub fn take_advice(state: &mut State, fresh: Advice) {
    let notation = state.notation();
    let Front::Edit(editor, advice) = &mut state.front else { return };
    let longer = fresh.is_provisional.then(|| Work::Advise(editor.sudoku().clone(), notation));
    *advice = Some(fresh);
    longer.into_iter().for_each(|work| state.run(Lane::Advise, None, work));
}

/// The draft on the board, if `game` is of its puzzle.
pub fn draft_of<'a>(state: &'a State, game: &AnyGame) -> Option<&'a Editor> {
    state.editor().filter(|editor| editor.sudoku() == game.sudoku())
}
