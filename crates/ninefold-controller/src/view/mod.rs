//! Everything on the screen, already worded. A front end lays it out and paints it.

mod control;

mod card;
mod form;
mod keypad;
mod photo;

mod course;
mod daily;
mod lesson;
mod new_game;
mod progress;
mod recent;
mod setter;

mod board;
mod cards;
mod dialog;
mod speech;

mod whole;

pub use card::{Card, Line, Rank, Span};
pub use control::Control;
pub use form::{Calendar, Dialog, Entry, Row};
pub use keypad::{Keypad, KeypadKey};
pub use photo::Photo;
pub use whole::{Menu, Pad, View};

pub use crate::model::Tone;
