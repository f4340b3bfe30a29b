//! Pictures of known puzzles, read back.

mod corpus;
mod pictures;
mod reading;
mod refusals;
