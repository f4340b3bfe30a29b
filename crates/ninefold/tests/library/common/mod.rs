//! What the tests share.

use std::path::PathBuf;

use ninefold::format::{ReadError, Reader, Record};
use ninefold::{Cell, Digit, Grid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub mod checker;
pub mod clues;
pub mod files;
pub mod fillings;
pub mod gallery;
pub mod naive;
pub mod pdf;
pub mod setter;
pub mod shapes;
pub mod steps;
pub mod variants;

/// The puzzle in `puzzles/classic.txt`.
pub const CLASSIC: &str =
    "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..";

/// Its solution.
pub const SOLVED: &str =
    "378194526964285137152736498547369812296817354813452679421673985789541263635928741";

pub fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// Settings for a property test that runs the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any grid at all, from empty to full, with or without clashes.
pub fn any_grid() -> impl Strategy<Value = Grid> {
    (0..=10u8, prop::collection::vec((0..10u8, 1..=9u8), 81)).prop_map(|(density, cells)| {
        Grid::from_fn(|cell: Cell| {
            let (chance, digit) = cells[cell.index()];
            Digit::new(digit).filter(|_| chance < density)
        })
    })
}

/// A path in the outside test data, which `NINEFOLD_CORPUS` locates.
pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS is not set"))
        .join(path)
}

/// The lines of a corpus file.
pub fn corpus_lines(path: &str) -> Vec<String> {
    let text = std::fs::read_to_string(corpus(path)).unwrap();
    assert!(!text.is_empty());
    text.lines().map(str::to_owned).collect()
}

/// The nine rows of a line.
pub fn rows(line: &str) -> Vec<&str> {
    (0..9).map(|row| &line[row * 9..][..9]).collect()
}

/// For each record in `file`, its givens as a line or its error.
pub fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    let text = |record: Result<Record, ReadError>| match record {
        Ok(record) => record.position().givens().to_line(),
        Err(error) => error.to_string(),
    };
    Reader::new(file.as_ref()).map(text).collect()
}
