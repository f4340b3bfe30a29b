//! How each event changes the state.

mod backups;
mod deleting;
mod judging;

mod listing;

mod editing;

mod seating;
mod setting;

mod files;
mod learning;
mod moves;
mod windows;

mod helping;

mod writing;

mod commands;
mod dialogs;

mod events;

pub use events::update;
