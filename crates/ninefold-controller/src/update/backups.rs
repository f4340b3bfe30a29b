//! Back up and Restore. A restore adds to what is kept, and removes nothing.

use std::collections::HashSet;

use crate::input::Command;
use crate::message::{Effect, Listing};
use crate::model::{File, Notice, Progress};
use crate::settings::Settings;
use crate::state::{Lane, State};
use crate::words::counted;
use crate::work::Work;
use crate::work::backup::{Entry, Kept, Restored};

pub fn write(state: &mut State, Listing { changed: mut all, fault, .. }: Listing, file: File) {
    all.sort_by_key(|&(_, changed)| changed);
    // What is not stored yet comes last, and stands for what is.
    let mut seen = HashSet::new();
    let newest = all.into_iter().rev().map(|it| it.0).filter(|it| seen.insert(it.place.clone()));
    let mut all: Vec<_> = newest.collect();
    all.reverse();
    let kept =
        Kept { settings: state.settings.text(), progress: state.progress.text(), all, fault };
    state.run(Lane::Export, Some("Writing"), Work::BackUp(kept, file));
}

pub fn restore(state: &mut State, Restored { settings, progress, entries }: Restored) {
    let mut known: HashSet<_> = state.catalogue.summaries.values().map(|it| it.identity).collect();
    let (old, new): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|it| !known.insert(it.identity));
    let mut text = format!("Restored the settings and {}.", counted(new.len(), "game"));
    if !old.is_empty() {
        text += &format!(" You already had {} more.", old.len());
    }
    for Entry { place, text, .. } in new {
        let place = place.renamed(state.new_name());
        state.keep(place.clone(), Some(text));
        state.effects.push(Effect::Release(place));
    }
    if let Some(theirs) = progress.and_then(|text| Progress::read(&text).ok()) {
        state.note_progress(|own| own.merge(theirs));
    }
    // The newest game is the one that opens next time.
    state.keep_game();
    let folder = state.settings.folder.take();
    state.settings = Settings::read(settings.as_bytes(), state.host.is_browser());
    state.settings.folder = folder;
    state.notice = Some(Notice::good(text).offering([Command::Recent]));
}
