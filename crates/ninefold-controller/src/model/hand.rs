//! What the player has in hand: a selection, a mode, and ways of looking at the board.

use std::time::Duration;

use ninefold::variant::Cell;

use super::selection::Selection;
use crate::input::Mode;

/// Two keys within this time make one number, where digits go above 9.
const NUMBER_TIME: Duration = Duration::from_millis(900);

#[derive(Default)]
pub struct Hand {
    pub selection: Selection,
    pub mode: Mode,
    /// The digit that a click writes, when digits are picked first.
    pub picked: Option<u8>,
    /// The digit whose highlight stays on.
    pub pinned: Option<u8>,
    /// Whether cells with two candidates stand out.
    pub shows_pairs: bool,
    /// The cells whose name is being pointed at.
    pub lit: Vec<Cell>,
    /// The cells that the last action changed, for a screen reader.
    pub changed: Vec<Cell>,
    pub typed: Option<Typed>,
}

/// The last key, if it may prove to be the first of a number's two.
pub struct Typed {
    pub digit: u8,
    pub mode: Mode,
    pub at: Duration,
    /// The selection that it wrote in.
    pub selection: Selection,
    /// Whether it left something to undo.
    pub has_changed: bool,
}

impl Typed {
    pub fn may_grow(&self, now: Duration) -> bool {
        now.saturating_sub(self.at) < NUMBER_TIME
    }
}
