//! Tests that run the `ninefold` program as a user would.

mod check;
mod common;
mod docs;
mod files;
mod generate;
mod logic;
mod print;
mod solve;
mod stress;
