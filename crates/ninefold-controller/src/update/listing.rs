//! Keeps the catalogue up to date, and the progress in step with it.

use super::backups;
use crate::message::{Effect, Listing};
use crate::model::Win;
use crate::state::{Lane, Sequel, State};
use crate::work::{FirstWork, Work};

/// The levels in a list fill in as they come.
const GRADED_AT_ONCE: usize = 32;

pub fn refresh(state: &mut State) {
    state.cancel(Lane::Catalogue);
    state.listings += 1;
    let known = state.catalogue.summaries.iter().map(|(place, it)| (place.clone(), it.changed));
    state.effects.push(Effect::List(known.collect()));
}

pub fn take_listing(state: &mut State, mut listing: Listing) {
    state.listings = state.listings.saturating_sub(1);
    if state.listings == 0 {
        // What could not be stored is a game like any other.
        for stored in state.keeper.pending().filter_map(|place| state.keeper.unstored(place)) {
            listing.changed.push((stored, listing.now));
        }
        if let Some(Sequel::BackUp(file)) =
            state.sequel.take_if(|it| matches!(it, Sequel::BackUp(_)))
        {
            return backups::write(state, listing, file);
        }
        listing.unchanged.sort();
        state.catalogue.summaries.retain(|place, _| listing.unchanged.binary_search(place).is_ok());
        state.catalogue.now = listing.now;
        state.run(Lane::Catalogue, None, FirstWork::Summarise(listing.changed));
    }
}

/// Counts the wins among the kept games, and grades some more of those that have no level yet.
pub fn take_stock(state: &mut State) {
    let (wins, classes) =
        (Vec::from_iter(state.catalogue.wins(state.today)), state.catalogue.classes.clone());
    state.note_progress(|progress| {
        for (key, win) in wins {
            progress.add_win(key, Win { number: progress.wins.len(), ..win });
        }
        for (key, win) in progress.wins.iter_mut().filter(|(_, win)| win.class.is_none()) {
            win.class = classes.get(key).cloned();
        }
    });
    let graded =
        state.progress.wins.iter().filter_map(|(key, win)| Some((key.clone(), win.class.clone()?)));
    state.catalogue.classes.extend(graded);

    let games = state.catalogue.newest_first().into_iter().map(|(_, summary)| summary);
    // A win counts though its game is deleted.
    let games = state.deleted.iter().map(|(.., summary)| summary).chain(games);
    let ungraded = games.filter(|it| !state.catalogue.classes.contains_key(&it.key));
    let (keys, puzzles): (Vec<_>, _) = ungraded
        .filter_map(|it| Some((it.key.clone(), it.sudoku.clone()?)))
        .take(GRADED_AT_ONCE)
        .unzip();
    if !keys.is_empty() {
        state.run(Lane::Classify, None, Work::Classify(keys, puzzles));
    }
}
