//! Tests that run the `ninefold` program as a user would.

mod book;
mod check;
mod common;
mod data_sets;
mod docs;
mod files;
mod first_release;
mod generate;
mod layers;
mod logic;
mod numbered;
mod own_output;
mod photos;
mod print;
mod solve;
mod stress;
mod variant_corpus;
mod variants;
mod workshop;
