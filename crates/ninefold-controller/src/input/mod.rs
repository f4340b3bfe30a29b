//! What a player can ask for, and the keys that ask it.

mod key;

mod command;

mod action;
mod host;

mod keyboard;

pub use action::{Action, Field, Filter, Gesture, GridChoice, PrintChoice};
pub use command::{Command, Mode};
pub use host::Host;
pub use key::{Key, KeyPress, Modifiers};
pub(crate) use keyboard::Keyboard;
