//! From what the page reports to the controller's events. Times are in milliseconds.

use std::time::Duration;

use ninefold_controller::input::{Action, KeyPress};
use ninefold_controller::{
    Day, Event, File, JobId, Listing, Outcome, Place, Start, Stored, remote,
};
use serde::Deserialize;

#[derive(Deserialize)]
pub enum Report {
    Started {
        settings: Option<String>,
        last_game: Option<Held>,
        last_draft: Option<Held>,
    },
    Act(Action),
    Key(KeyPress),
    Pasted(String),
    Offered(File),
    Linked(String),
    Time(u64),
    Today(Day),
    Presence(bool),
    /// The bytes are its outcome.
    Finished(JobId),
    Crashed(JobId),
    Offline(JobId),
    /// With the fault, if there was one.
    Kept(Place, Option<String>),
    Fetched(Held),
    Overtaken(Held),
    Listed {
        now: u64,
        unchanged: Vec<Place>,
        changed: Vec<(Held, u64)>,
        fault: Option<String>,
    },
    Chosen(Option<File>),
    /// The bytes are its contents, unless there was a fault.
    Read(File, Option<String>),
    Written(File),
    NotCopied,
}

/// What a place holds, or why that cannot be read.
#[derive(Deserialize)]
pub struct Held {
    place: Place,
    text: Result<String, String>,
}

impl From<Held> for Stored {
    fn from(Held { place, text }: Held) -> Self {
        Self { place, bytes: text.map(Vec::from), is_taken: false }
    }
}

impl Report {
    pub fn into_event(self, bytes: Vec<u8>) -> Event {
        let time = Duration::from_millis;
        match self {
            Self::Started { settings, last_game, last_draft } => Event::Started(Start {
                settings: settings.unwrap_or_default().into(),
                last_game: last_game.map(Stored::from),
                last_draft: last_draft.map(Stored::from),
            }),
            Self::Act(action) => Event::Act(action),
            Self::Key(press) => Event::Key(press),
            Self::Pasted(text) => Event::Pasted(text),
            Self::Offered(file) => Event::Offered(file),
            Self::Linked(link) => Event::Linked(link),
            Self::Time(now) => Event::Time(time(now)),
            Self::Today(day) => Event::Today(day),
            Self::Presence(is_here) => Event::Presence(is_here),
            Self::Finished(id) => Event::Finished(id, remote::outcome(&bytes)),
            Self::Crashed(id) => Event::Finished(id, Outcome::failure()),
            Self::Offline(id) => Event::Finished(id, Outcome::offline()),
            Self::Kept(place, fault) => Event::Kept(place, fault.map_or(Ok(()), Err)),
            Self::Fetched(held) => Event::Fetched(held.into()),
            Self::Overtaken(held) => Event::Overtaken(held.into()),
            Self::Listed { now, unchanged, changed, fault } => {
                let changed = changed.into_iter().map(|(held, at)| (held.into(), time(at)));
                Event::Listed(Listing {
                    now: time(now),
                    unchanged,
                    changed: changed.collect(),
                    fault,
                })
            }
            Self::Chosen(file) => Event::Chosen(file),
            Self::Read(file, fault) => Event::Read(file, fault.map_or(Ok(bytes), Err)),
            Self::NotCopied => Event::NotCopied,
            Self::Written(file) => Event::Written(file, Ok(())),
        }
    }
}
