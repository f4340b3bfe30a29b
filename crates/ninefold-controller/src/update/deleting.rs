//! Deleting from Recent games. A game is read first, so that it can be put back.

use crate::message::Effect;
use crate::model::{Place, Stored};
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
    if let Some(Dialog::Recent(recent)) = &mut state.dialog {
        recent.refusal = is_taken.then(|| "Another window has that game, so it stays.".into());
    }
    if !is_taken && let Some(summary) = state.catalogue.summaries.remove(&place) {
        let text = String::from_utf8_lossy(&bytes.unwrap_or_default()).into();
        state.deleted.push((place.clone(), text, summary));
        store(state, place, None);
    }
}

pub fn undo(state: &mut State) {
    let Some((place, text, summary)) = state.deleted.pop() else { return };
    if let Some(Dialog::Recent(recent)) = &mut state.dialog
        && !recent.places.contains(&place)
    {
        recent.places.insert(0, place.clone());
    }
    state.catalogue.summaries.insert(place.clone(), summary);
    store(state, place, Some(text));
    // The newest game is the one that opens next time.
    state.keep_game();
}

fn store(state: &mut State, place: Place, text: Option<String>) {
    state.keep(place.clone(), text);
    state.effects.push(Effect::Release(place));
}
