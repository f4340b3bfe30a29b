//! Holds on to whatever is to be stored until the front end says that it is.

use std::collections::BTreeMap;

use super::place::{Place, Stored};

#[derive(Default)]
pub struct Keeper {
    unconfirmed: BTreeMap<Place, Pending>,
    /// Since the last retry. Without it, a restore would search all its writes for each one.
    has_failed: bool,
}

#[derive(Default)]
struct Pending {
    /// The newest text, or `None` to empty the place.
    text: Option<String>,
    /// The writes that have not been answered.
    writes: usize,
    fault: Option<String>,
}

/// What to put in a place, or `None` to empty it.
pub type Write = (Place, Option<String>);

impl Keeper {
    /// The writes that store `text`, after another try at all that has failed.
    pub fn keep(&mut self, place: Place, text: Option<String>) -> Vec<Write> {
        let pending = self.unconfirmed.entry(place.clone()).or_default();
        (pending.text, pending.writes) = (text.clone(), pending.writes + 1);
        let mut writes = self.retry();
        writes.push((place, text));
        writes
    }

    pub fn retry(&mut self) -> Vec<Write> {
        if !std::mem::take(&mut self.has_failed) {
            return Vec::new();
        }
        let failed = self.unconfirmed.iter_mut().filter(|(_, pending)| pending.writes == 0);
        let again = |(place, pending): (&Place, &mut Pending)| {
            pending.writes = 1;
            (place.clone(), pending.text.clone())
        };
        failed.map(again).collect()
    }

    pub fn confirm(&mut self, place: &Place, result: Result<(), String>) {
        let Some(pending) = self.unconfirmed.get_mut(place) else { return };
        (pending.writes, pending.fault) = (pending.writes.saturating_sub(1), result.err());
        self.has_failed |= pending.fault.is_some();
        if pending.writes == 0 && pending.fault.is_none() {
            self.unconfirmed.remove(place);
        }
    }

    /// Stops trying to store in a place, and returns the text that was to go there.
    pub fn give_up(&mut self, place: &Place) -> Option<String> {
        self.unconfirmed.remove(place)?.text
    }

    /// The games and drafts that are newer than the storage.
    pub fn pending(&self) -> impl Iterator<Item = &Place> {
        self.unconfirmed.keys().filter(|place| !place.is_shared())
    }

    /// What a place will hold, if that is not stored yet.
    pub fn unstored(&self, place: &Place) -> Option<Stored> {
        let text = self.unconfirmed.get(place)?.text.clone()?;
        Some(Stored { place: place.clone(), bytes: Ok(text.into()), is_taken: false })
    }

    pub fn is_writing(&self) -> bool {
        self.unconfirmed.values().any(|pending| pending.writes > 0)
    }

    /// Why some of the player's work is not stored. Settings are no work.
    pub fn fault(&self) -> Option<&str> {
        let mut work = self.unconfirmed.iter().filter(|it| *it.0 != Place::Settings).map(|it| it.1);
        work.find_map(|pending| pending.text.as_ref().and(pending.fault.as_deref()))
    }
}
