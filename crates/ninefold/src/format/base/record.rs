use std::borrow::Cow;
use std::collections::VecDeque;

use super::error::{Problem, ReadError};
use super::found::{Evidence, Found};
use crate::variant::{Notes, Sudoku};
use crate::{Cell, Grid, Position};

/// Records and faults, in the order of the file.
pub type Results = VecDeque<Result<AnyRecord, ReadError>>;

/// One classic puzzle from a file, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) position: Position,
    line: u64,
    /// How many lines after the first each later row stands.
    row_offsets: [u8; 8],
    is_saved_game: bool,
    notes: Option<Box<Notes>>,
    /// Whether the prose in its notes is a statement of rules, and no mere introduction.
    pub(crate) has_ruleset: bool,
}

impl Record {
    #[inline]
    pub(crate) fn new(position: Position, line: u64) -> Self {
        Self {
            position,
            line,
            row_offsets: [0; 8],
            is_saved_game: false,
            notes: None,
            has_ruleset: false,
        }
    }

    pub(crate) fn in_rows(position: Position, lines: [u64; 9]) -> Self {
        let offset = |row: usize| u8::try_from(lines[row + 1] - lines[0]).unwrap_or(0);
        Self { row_offsets: std::array::from_fn(offset), ..Self::new(position, lines[0]) }
    }

    /// The givens, with any entries and candidates that the file holds.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The line where the record starts, counting from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the file is a saved game, which [`Game::load`](crate::game::Game::load) reads whole.
    pub fn is_saved_game(&self) -> bool {
        self.is_saved_game
    }

    /// What an f-puzzles or ipuz document says of the puzzle. Its prose or paint may hold other rules.
    pub fn notes(&self) -> Option<&Notes> {
        self.notes.as_deref()
    }

    /// The line that holds `cell`, or where the record starts if it is not laid out in rows.
    pub fn line_of(&self, cell: Cell) -> u64 {
        self.line + cell.row().checked_sub(1).map_or(0, |row| self.row_offsets[row].into())
    }
}

/// One puzzle of another size, or with other regions or rules, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantRecord {
    sudoku: Box<Sudoku>,
    line: u64,
    pub(crate) evidence: Evidence,
    is_saved_game: bool,
}

impl VariantRecord {
    /// The puzzle, with its file's notes.
    pub fn sudoku(&self) -> &Sudoku {
        &self.sudoku
    }

    /// The line where the record starts, counting from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

/// One puzzle of any size and rules from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyRecord {
    /// A plain 9×9, in whatever format it stood.
    Classic(Record),
    /// Any other.
    Variant(VariantRecord),
}

/// A record for a puzzle that no file holds. Its line is 1.
impl From<Sudoku> for AnyRecord {
    fn from(sudoku: Sudoku) -> Self {
        Self::at(1, Ok(sudoku.into())).expect("a puzzle is no fault")
    }
}

/// A record for givens that no file holds. Its line is 1.
impl From<Grid> for AnyRecord {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self::Classic(Record::new(givens.into(), 1))
    }
}

impl AnyRecord {
    /// The record, or the fault, at `line`.
    pub(crate) fn at(line: u64, found: Result<Found, Problem>) -> Result<Self, ReadError> {
        Ok(match found.map_err(|problem| problem.at(line))? {
            Found::Classic(position, notes) => {
                Self::Classic(Record { notes, ..Record::new(position, line) })
            }
            Found::Other(sudoku, evidence) => match sudoku.as_classic() {
                Some(givens) => {
                    let notes = Some(Box::new(sudoku.notes)).filter(|it| **it != Notes::default());
                    Self::Classic(Record {
                        notes,
                        has_ruleset: true,
                        ..Record::new(givens.into(), line)
                    })
                }
                None => {
                    Self::Variant(VariantRecord { sudoku, line, evidence, is_saved_game: false })
                }
            },
        })
    }

    /// The same record with another puzzle, or a fault at its line.
    pub(crate) fn change(
        self,
        change: impl FnOnce(Found) -> Result<Found, Problem>,
    ) -> Result<Self, ReadError> {
        let line = self.line();
        Self::at(line, change(self.into_found()))
    }

    fn into_found(self) -> Found {
        match self {
            // A player's entries may be wrong, so they must not become rules.
            Self::Classic(it) if it.is_saved_game => Position::new(*it.position.givens()).into(),
            Self::Classic(it) if !it.has_ruleset => Found::Classic(it.position, it.notes),
            Self::Classic(it) => Found::Classic(it.position, it.notes).into_sudoku().into(),
            Self::Variant(record) => Found::Other(record.sudoku, record.evidence),
        }
    }

    /// The line where the record starts, counting from 1.
    pub fn line(&self) -> u64 {
        match self {
            Self::Classic(record) => record.line,
            Self::Variant(record) => record.line,
        }
    }

    /// Whether the file is a saved game, which [`AnyGame::load`](crate::game::AnyGame::load) reads whole.
    pub fn is_saved_game(&self) -> bool {
        match self {
            Self::Classic(record) => record.is_saved_game,
            Self::Variant(record) => record.is_saved_game,
        }
    }

    pub(crate) fn set_saved_game(&mut self, is_saved_game: bool) {
        match self {
            Self::Classic(record) => record.is_saved_game = is_saved_game,
            Self::Variant(record) => record.is_saved_game = is_saved_game,
        }
    }

    /// The number of cells along a side.
    pub fn size(&self) -> u8 {
        match self {
            Self::Classic(_) => 9,
            Self::Variant(record) => record.sudoku.size(),
        }
    }

    /// The record, if it is a plain 9×9.
    #[inline]
    pub fn as_classic(&self) -> Option<&Record> {
        match self {
            Self::Classic(record) => Some(record),
            Self::Variant(_) => None,
        }
    }

    /// What the file says of the puzzle, if anything.
    #[inline]
    pub fn notes(&self) -> Option<&Notes> {
        match self {
            Self::Classic(record) => record.notes(),
            Self::Variant(record) => Some(&record.sudoku.notes),
        }
    }

    /// The puzzle as it was set, without a player's entries and candidates.
    pub fn sudoku(&self) -> Cow<'_, Sudoku> {
        match self {
            Self::Classic(record) => {
                let mut sudoku = Sudoku::from(*record.position.givens());
                sudoku.notes = record.notes().cloned().unwrap_or_default();
                Cow::Owned(sudoku)
            }
            Self::Variant(record) => Cow::Borrowed(&record.sudoku),
        }
    }

    /// The puzzle in the general model. A classic record's candidates become pencil marks, and so
    /// do the entries among them; without candidates, its entries are left out. Of a saved
    /// game, only the puzzle is kept.
    pub fn into_sudoku(self) -> Sudoku {
        self.into_found().into_sudoku()
    }
}
