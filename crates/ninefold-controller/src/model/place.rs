//! Names for what the front end stores, and for the files that the player picks.

use serde::{Deserialize, Serialize};

/// Where something is kept. Each game and each draft has a name of its own, so that two windows
/// never write over each other's work.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Place {
    Settings,
    Progress,
    Game(String),
    Draft(String),
}

impl Place {
    /// Whether every window writes to it, so that none holds it.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Settings | Self::Progress)
    }

    /// A place of the same kind.
    pub(crate) fn renamed(&self, name: String) -> Self {
        match self {
            Self::Settings | Self::Progress => self.clone(),
            Self::Game(_) => Self::Game(name),
            Self::Draft(_) => Self::Draft(name),
        }
    }
}

/// What a place holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    pub place: Place,
    /// Its contents, or why they cannot be read.
    pub bytes: Result<Vec<u8>, String>,
    /// Another window is using it, so this one must work on a copy.
    pub is_taken: bool,
}

/// A file of the player's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    /// What the front end knows it by.
    pub handle: usize,
    pub name: String,
    /// Where the next chooser should start.
    pub folder: Option<String>,
}
