use std::io;

use crate::format::base::Format;

/// Why a puzzle was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The format cannot hold the puzzle. Nothing was written, and the writer can go on.
    #[error("the {format} format cannot hold this puzzle's {lost}; {}", advice(*.instead))]
    #[non_exhaustive]
    WouldLose {
        /// The writer's format.
        format: Format,
        /// What it has no place for, such as `regions` or `killer cage`.
        lost: String,
        /// A format that keeps it, if there is one.
        instead: Option<Format>,
    },
    /// An array cannot hold the puzzle. The writer can go on, as it can after those below.
    #[error("an array cannot hold this puzzle's {lost}; use the fpuzzles format")]
    #[non_exhaustive]
    NotDigits {
        /// What it has no place for.
        lost: String,
    },
    /// An array holds grids of one size.
    #[error("the array holds {size}×{size} grids, and this is not one")]
    #[non_exhaustive]
    OtherSize {
        /// That size.
        size: u8,
    },
    /// A row has a cell that its table has no column for.
    #[error(
        "the row is left out, as the table has no column {name:?}; write JSON Lines, whose rows may differ"
    )]
    #[non_exhaustive]
    NoColumn {
        /// The cell's name.
        name: String,
    },
}

fn advice(instead: Option<Format>) -> String {
    instead.map_or("no other format can either".into(), |format| format!("use the {format} format"))
}
