//! Keeps the catalogue up to date.

use ninefold::game::Status;

use super::backups;
use crate::message::{Effect, Listing};
use crate::state::{Lane, Sequel, State};
use crate::work::{FirstWork, Work};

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

pub fn find_best_time(state: &mut State) {
    let game = &state.table.game;
    if let Some(givens) = game.sudoku().as_classic().filter(|_| game.status() == Status::Won) {
        let work = Work::BestTime(givens, state.catalogue.wins(game.saw_candidates()));
        state.run(Lane::BestTime, None, work);
    }
}
