//! A message beside the board.

use serde::{Deserialize, Serialize};

use crate::input::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    /// For reference, such as the rules.
    Quiet,
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notice {
    pub tone: Tone,
    pub heading: String,
    pub text: String,
    /// What the player may want to do about it.
    pub offers: Vec<Command>,
}

impl Notice {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { tone: Tone::Plain, heading: String::new(), text: text.into(), offers: Vec::new() }
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self { tone: Tone::Good, ..Self::plain(text) }
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self { tone: Tone::Bad, ..Self::plain(text) }
    }

    pub fn headed(self, heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), ..self }
    }

    pub fn offering(mut self, commands: impl IntoIterator<Item = Command>) -> Self {
        self.offers.extend(commands);
        self
    }
}
