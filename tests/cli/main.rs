//! Tests that run the `ninefold` program as a user would.

mod common;
mod files;
mod generate;
mod solve;
