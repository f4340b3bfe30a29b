//! Following another window, or parting from it, so that neither's work is lost.

use ninefold::game::AnyGame;

use super::seating;
use crate::model::{Notice, Place, Progress, Stored};
use crate::settings::Settings;
use crate::state::{Front, Lane, State};
use crate::work::deal;

pub fn adopt_settings(state: &mut State, bytes: Result<Vec<u8>, String>) {
    let is_current =
        state.kept_settings.is_some() && state.keeper.unstored(&Place::Settings).is_none();
    if let Some(bytes) = bytes.ok().filter(|_| is_current) {
        let is_entering = state.settings.is_entering;
        state.settings = Settings::read(&bytes, state.host.is_browser());
        state.settings.is_entering = is_entering;
        state.kept_settings = Some(state.settings.clone());
    }
}

/// Adds what is stored to what is known here, and stores the sum if that is more.
pub fn merge_progress(state: &mut State, bytes: Result<Vec<u8>, String>) {
    let stored = bytes.and_then(|bytes| Progress::read(&String::from_utf8_lossy(&bytes)));
    state.progress_fault = stored.as_ref().err().cloned();
    if let Ok(stored) = stored {
        let own = std::mem::replace(&mut state.progress, stored);
        state.note_progress(|stored| stored.merge(own));
    }
}

pub fn take_overtaken(state: &mut State, stored: Stored) {
    let Stored { place, bytes, .. } = stored.clone();
    let own_text = state.keeper.give_up(&place);
    // A game that is yet to be seated must not come in as it was.
    if let Some(last) = state.last_game.as_mut().filter(|last| last.place == place) {
        *last = stored;
    } else if state.loading.as_ref() == Some(&place) && state.jobs.is_running(Lane::Deal) {
        seating::load(state, stored);
    }
    if state.table.place.as_ref() == Some(&place) {
        match deal::read_kept(bytes) {
            Ok(theirs) if differ_only_in_time(&state.table.game, &theirs) => {
                state.table.game = theirs
            }
            Ok(theirs) if own_text.is_none() => follow(state, theirs),
            _ => part(state),
        }
        return;
    }
    let copy = place.renamed(state.new_name());
    let open = if let Front::Edit(editor, _) = &mut state.front { Some(editor) } else { None };
    for editor in open.into_iter().chain(&mut state.draft).filter(|it| it.place == place) {
        editor.place = copy.clone();
    }
    if own_text.is_some() {
        state.keep(copy, own_text);
    }
}

fn differ_only_in_time(one: &AnyGame, other: &AnyGame) -> bool {
    let latest = one.elapsed().max(other.elapsed());
    let caught_up = |game: &AnyGame| {
        let mut game = game.clone();
        game.add_time(latest - game.elapsed());
        game
    };
    caught_up(one) == caught_up(other)
}

fn follow(state: &mut State, theirs: AnyGame) {
    state.cancel(Lane::Help);
    if state.is_teaching() {
        state.front = Front::Play;
    }
    state.table.surface.show(theirs.grid());
    state.table.wrong_marks.clear();
    state.table.game = theirs;
}

fn part(state: &mut State) {
    state.table.place = Some(Place::Game(state.new_name()));
    deal::name_as_copy(&mut state.table.game);
    state.keep_game();
    state.notice = Some(Notice::plain("Another window has changed that game, so this is a copy."));
}
