//! Tests of the public API. They are one program, because each program takes seconds to link.

mod board;
mod common;
mod game;
mod generate;
mod logic;
mod rating;
mod read_formats;
mod read_text;
mod round_trip;
mod solve;
