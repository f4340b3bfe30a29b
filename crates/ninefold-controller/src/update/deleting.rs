//! Deleting from Recent games. A game is read first, so that it can be put back.

use crate::message::Effect;
use crate::model::Stored;
use crate::state::{Dialog, State};

pub fn delete(state: &mut State, index: usize) {
    if let Some(Dialog::Recent(recent)) = &state.dialog
        && let Some(place) = recent.places.get(index).cloned()
        && !state.is_in_use(&place)
        && !state.deleting.contains(&place)
    {
        state.deleting.push(place.clone());
        state.effects.push(Effect::Fetch(place));
    }
}

pub fn take_fetched(state: &mut State, stored: Stored) {
    let Stored { place, bytes, is_taken } = state.keeper.unstored(&stored.place).unwrap_or(stored);
    state.deleting.retain(|other| *other != place);
    if state.is_in_use(&place) {
        return;
    }
    let bytes = if is_taken { Err("another window has it".into()) } else { bytes };
    if let Some(Dialog::Recent(recent)) = &mut state.dialog {
        recent.refusal = bytes.as_ref().err().map(|why| format!("That game stays, since {why}."));
    }
    if let Ok(bytes) = bytes
        && let Some(summary) = state.catalogue.summaries.remove(&place)
    {
        state.deleted.push((place.clone(), String::from_utf8_lossy(&bytes).into(), summary));
        state.keep(place.clone(), None);
    }
    state.effects.push(Effect::Release(place));
}

pub fn undo(state: &mut State) {
    let Some((place, text, summary)) = state.deleted.pop() else { return };
    if let Some(Dialog::Recent(recent)) = &mut state.dialog
        && !recent.places.contains(&place)
    {
        recent.places.insert(0, place.clone());
    }
    state.catalogue.summaries.insert(place.clone(), summary);
    state.keep(place.clone(), Some(text));
    state.effects.push(Effect::Release(place));
    // The newest game is the one that opens next time.
    state.keep_game();
}
