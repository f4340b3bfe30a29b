//! The game's behaviour, played through events and read from the view.

mod aids;
mod backups;
mod browser;
mod daily;
mod desk;
mod editing;
mod files;
mod fuzz;
mod grades;
mod hints;
mod keeping;
mod keys;
mod kinds;
mod learning;
mod manual;
mod mistakes;
mod photos;
mod playing;
mod progress;
mod recent;
mod setting;
mod stress;
mod variants;
