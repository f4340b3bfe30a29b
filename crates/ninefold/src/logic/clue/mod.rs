//! A variant's rules as a player reasons with them. They are read from the rules' constraints, so a
//! new rule has hints without any code here.

// Each imports only those before it.
mod sum;
mod tie;

mod filling;
mod joined;
mod sides;
mod totals;

mod group;

mod all;

pub(super) use all::Clues;
pub(super) use filling::Masks;
pub(super) use group::{Clue, Source};
pub(super) use sides::Sides;
pub(super) use sum::{Sum, added};
pub(super) use tie::Tie;
