//! The save format. `docs/save-format.md` is its specification.

use std::io::{self, Read};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::sheet::Square;
use super::{Game, Move};
use crate::format::saved_game::{FORMAT, Header, RULES, VERSION};
use crate::format::{MAX_DOCUMENT, decode};
use crate::{Cell, Digit, Grid, Solutions};

/// Why a saved game could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is from a newer version, or for other rules.
    #[error("{reason}")]
    #[non_exhaustive]
    Unsupported {
        /// Which, in words.
        reason: String,
    },
    /// The file is not a whole, consistent saved game.
    #[error("the saved game is damaged: {reason}")]
    #[non_exhaustive]
    Damaged {
        /// What is wrong, in words.
        reason: String,
    },
}

fn damaged(why: impl ToString) -> LoadError {
    LoadError::Damaged { reason: why.to_string() }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    version: u64,
    rules: String,
    size: u64,
    title: String,
    elapsed_ms: u64,
    shows_candidates: bool,
    was_won: bool,
    saw_solution: bool,
    #[serde(default)]
    hints: u32,
    #[serde(default)]
    head_start: bool,
    cells: Vec<SavedCell>,
    moves: Vec<String>,
    undone: usize,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedCell {
    value: u8,
    solution: u8,
    given: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pencil: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    centre: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    struck: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    colour: Option<u8>,
}

impl Game {
    /// The whole game as text, which [`Game::load`] reads in this and every later version.
    pub fn save(&self) -> String {
        let moves = self.done.iter().map(|(action, _)| action).chain(self.undone.iter().rev());
        let saved = Saved {
            format: FORMAT.into(),
            version: VERSION,
            rules: RULES.into(),
            size: 9,
            title: self.title.clone(),
            elapsed_ms: u64::try_from(self.elapsed.as_millis()).unwrap_or(u64::MAX),
            shows_candidates: self.shows_candidates,
            was_won: self.was_won,
            saw_solution: self.saw_solution,
            hints: self.hints,
            head_start: self.head_start,
            cells: Cell::all().map(|cell| self.saved_cell(cell)).collect(),
            moves: moves.map(Move::spell).collect(),
            undone: self.undone.len(),
        };
        serde_json::to_string_pretty(&saved).expect("plain data serialises") + "\n"
    }

    /// Reads a saved game, and checks all of it: the moves must lead to the cells.
    pub fn load(input: impl Read) -> Result<Self, LoadError> {
        let mut text = Vec::new();
        decode(input).take(MAX_DOCUMENT as u64 + 1).read_to_end(&mut text)?;
        if text.len() > MAX_DOCUMENT {
            return Err(damaged("it is larger than 64 MiB, which is the limit"));
        }
        // The header comes first: a newer version may have changed all the rest.
        let header: Header = serde_json::from_slice(&text).map_err(damaged)?;
        header.check().map_err(|reason| LoadError::Unsupported { reason })?;
        Self::replay(serde_json::from_slice(&text).map_err(damaged)?)
    }

    fn replay(saved: Saved) -> Result<Self, LoadError> {
        if saved.cells.len() != 81 {
            return Err(damaged(format_args!("it has {} cells, not 81", saved.cells.len())));
        }
        let grid_of = |digit: fn(&SavedCell) -> u8| {
            Grid::from_fn(|cell| Digit::new(digit(&saved.cells[cell.index()])))
        };
        let mut game = Self::new(grid_of(|cell| if cell.given { cell.value } else { 0 }));
        // Of several solutions, another version's solver may have found another.
        let solution = grid_of(|cell| cell.solution);
        if let Solutions::Several(found) = &mut game.solutions
            && solution.is_solved()
            && game.givens.digits().all(|(cell, digit)| solution.get(cell) == Some(digit))
        {
            *found = solution;
        }
        for (text, number) in saved.moves.iter().zip(1..) {
            if !Move::parse(text).is_some_and(|action| game.play(action)) {
                return Err(damaged(format_args!("move {number} cannot be played")));
            }
        }
        if !(0..saved.undone).all(|_| game.undo()) {
            return Err(damaged("it undoes more moves than it has"));
        }
        if let Some(cell) =
            Cell::all().find(|&cell| game.saved_cell(cell) != saved.cells[cell.index()])
        {
            return Err(damaged(format_args!(
                "{cell} does not agree with the givens and the moves"
            )));
        }
        Ok(Self {
            title: saved.title,
            elapsed: Duration::from_millis(saved.elapsed_ms),
            shows_candidates: saved.shows_candidates,
            was_won: saved.was_won,
            saw_solution: saved.saw_solution,
            hints: saved.hints,
            head_start: saved.head_start,
            ..game
        })
    }

    fn saved_cell(&self, cell: Cell) -> SavedCell {
        let Square { value, pencil, centre, struck, colour } = self.sheet[cell];
        SavedCell {
            value: value.map_or(0, Digit::get),
            solution: self
                .solutions
                .any()
                .and_then(|solution| solution.get(cell))
                .map_or(0, Digit::get),
            given: !self.givens.is_empty(cell),
            pencil: pencil.to_string(),
            centre: centre.to_string(),
            struck: struck.to_string(),
            colour: colour.map(|colour| colour.digit().get()),
        }
    }
}
