//! What passes between the controller and a front end.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::day::Day;
use crate::input::{Action, KeyPress};
use crate::model::{File, Place, Stored};
use crate::work::{Job, Outcome, Shot};

/// Something that has happened.
#[derive(Debug)]
pub enum Event {
    /// What was stored has been read. Nothing is dealt or stored before this.
    Started(Start),
    /// The player used the board or a control.
    Act(Action),
    Key(KeyPress),
    Pasted(String),
    PastedPicture(Shot),
    /// The player dropped a file on the game, or started it with one.
    Offered(File),
    /// The player came by a link with a puzzle in it.
    Linked(String),
    /// The time since any fixed moment. Send it before other events, and when the view asks.
    Time(Duration),
    /// The date on the player's clock. Send it before other events, and again once it changes.
    Today(Day),
    /// Whether the game is in sight and has the keyboard.
    Presence(bool),

    Finished(JobId, Outcome),
    Kept(Place, Result<(), String>),
    Fetched(Stored),
    /// Another window has stored this in a place that this one holds, where storage has no locks.
    /// The writes to it that are not yet answered must be dropped.
    Overtaken(Stored),
    Listed(Listing),
    /// `None` if the player cancelled.
    Chosen(Option<File>),
    Read(File, Result<Vec<u8>, String>),
    Written(File, Result<(), String>),
    /// The system refused an [`Effect::Copy`].
    NotCopied,
}

/// Something for the front end to do. Those on places must be done in order. No window holds
/// one that [is shared](Place::is_shared).
#[derive(Debug)]
pub enum Effect {
    /// Answer with [`Event::Finished`], unless it is cancelled.
    Run(JobId, Job),
    Cancel(JobId),
    /// Store this whole or not at all, or empty the place, and hold the place against other
    /// windows. Answer with [`Event::Kept`].
    Keep(Place, Option<String>),
    /// Read a place and hold it. Answer with [`Event::Fetched`]. Progress that was never stored is empty.
    Fetch(Place),
    /// Let other windows have a place.
    Release(Place),
    /// Answer with [`Event::Listed`]. These places need not be read unless they have changed since.
    List(Vec<(Place, Duration)>),
    /// Ask for a file to open, or for a new one with this name. Answer with [`Event::Chosen`].
    Choose {
        save_as: Option<String>,
        folder: Option<String>,
    },
    /// Open the camera. Its picture comes as [`Event::Offered`], if the player takes one.
    Photograph,
    /// Read up to [`MAX_FILE`](crate::MAX_FILE) bytes. Answer with [`Event::Read`].
    Read(File),
    /// Answer with [`Event::Written`].
    Write(File, Vec<u8>),
    Copy(String),
    /// Offer a link to the system's share sheet, if it has one.
    Share(String),
    /// Answer with [`Event::Pasted`].
    Paste,
    /// All is stored, or the player does not mind.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct JobId(pub(crate) u32);

/// What was stored when the game last ran. The front end holds the two places.
#[derive(Debug, Default)]
pub struct Start {
    pub settings: Vec<u8>,
    pub last_game: Option<Stored>,
    pub last_draft: Option<Stored>,
}

/// Every game and draft that is stored. Times count from any fixed date.
#[derive(Debug, Default)]
pub struct Listing {
    pub now: Duration,
    /// Those that are as they were.
    pub unchanged: Vec<Place>,
    /// The rest, each with the time when it was stored.
    pub changed: Vec<(Stored, Duration)>,
    /// Why some may be missing.
    pub fault: Option<String>,
}
