//! The game's behaviour, played through events and read from the view.

mod aids;
mod backups;
mod browser;
mod desk;
mod editing;
mod files;
mod grades;
mod hints;
mod keeping;
mod keys;
mod kinds;
mod mistakes;
mod playing;
mod setting;
mod stress;
mod variants;
