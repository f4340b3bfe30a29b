//! Plays the game without a display, as a player or a screen reader would.

mod common;
mod controls;
mod faults;
mod features;
mod hints;
mod keeping;
mod ordering;
mod stress;
