//! The parts that the answers' JSON shares. Fields are written in the order declared, and rows and
//! columns count from 1.

use serde::{Serialize, Serializer};

use super::problem::Fault;
use crate::Grid;
use crate::format::AnyRecord;
use crate::logic::{Difficulty, Effort, Rating, Technique};
use crate::variant::{Candidate, Cell, DigitSet, Sudoku};

/// The JSON that stands in an answer's place for a record that could not be read. Steps have
/// [their own](super::Explained::UNREADABLE_JSON).
#[doc(hidden)]
pub const UNREADABLE_JSON: &str = r#"{"puzzle":null,"error":"unreadable"}"#;

/// An answer's object: the puzzle, the fields of `body`, and any fault and warning.
pub fn object(
    puzzle: impl Into<PuzzleJson>,
    body: impl Serialize,
    fault: Option<Fault>,
    warning: Option<&'static str>,
) -> String {
    #[derive(Serialize)]
    struct Object<Body> {
        #[serde(flatten)]
        puzzle: PuzzleJson,
        #[serde(flatten)]
        body: Body,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<&'static str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<&'static str>,
    }
    let object = Object { puzzle: puzzle.into(), body, error: fault.map(Fault::name), warning };
    serde_json::to_string(&object).expect("plain data serialises")
}

/// The givens, with a size that marks out all but a plain 9×9.
#[derive(Clone, Debug, Serialize)]
pub struct PuzzleJson {
    pub puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<u8>,
}

impl From<&Grid> for PuzzleJson {
    fn from(givens: &Grid) -> Self {
        Self { puzzle: givens.to_line(), size: None }
    }
}

impl From<&Sudoku> for PuzzleJson {
    fn from(sudoku: &Sudoku) -> Self {
        let size = sudoku.as_classic().is_none().then_some(sudoku.size());
        Self { puzzle: sudoku.givens().to_line(sudoku.notes.alphabet), size }
    }
}

impl From<&AnyRecord> for PuzzleJson {
    fn from(record: &AnyRecord) -> Self {
        match record {
            AnyRecord::Classic(record) => record.position().givens().into(),
            AnyRecord::Variant(record) => record.sudoku().into(),
        }
    }
}

/// Each of `items` in its JSON form.
pub fn array<T, Json: From<T>>(items: impl IntoIterator<Item = T>) -> Vec<Json> {
    items.into_iter().map(Json::from).collect()
}

/// The candidates of each cell, in rows.
pub fn rows(cells: &[DigitSet]) -> Vec<Vec<Vec<u8>>> {
    let row = |row: &[DigitSet]| row.iter().map(|digits| digits.iter().collect()).collect();
    cells.chunks(cells.len().isqrt()).map(row).collect()
}

#[derive(Serialize)]
pub struct CellJson {
    row: u8,
    column: u8,
}

impl From<Cell> for CellJson {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row + 1, column: cell.column + 1 }
    }
}

#[derive(Serialize)]
pub struct CandidateJson {
    #[serde(flatten)]
    cell: CellJson,
    digit: u8,
}

impl CandidateJson {
    pub fn new(cell: Cell, digit: u8) -> Self {
        Self { cell: cell.into(), digit }
    }
}

impl From<Candidate> for CandidateJson {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.cell, candidate.digit)
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct DifficultyJson {
    /// A variant has none.
    #[serde(serialize_with = "number")]
    pub rating: Option<Rating>,
    pub level: &'static str,
    pub technique: Option<&'static str>,
}

fn number<S: Serializer>(rating: &Option<Rating>, serializer: S) -> Result<S::Ok, S::Error> {
    rating.map(f64::from).serialize(serializer)
}

impl From<&Effort> for DifficultyJson {
    fn from(effort: &Effort) -> Self {
        let hardest = effort.hardest();
        Self { rating: None, level: effort.level().name(), technique: hardest.map(Technique::name) }
    }
}

impl From<Difficulty> for DifficultyJson {
    fn from(difficulty: Difficulty) -> Self {
        Self {
            rating: Some(difficulty.rating()),
            level: difficulty.level().name(),
            technique: difficulty.technique().map(Technique::name),
        }
    }
}

/// A number of solutions, which is exact unless the search stopped at it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Count {
    pub solutions: u64,
    pub solutions_exact: bool,
}

impl Count {
    pub fn up_to(limit: u64, solutions: u64) -> Self {
        Self { solutions, solutions_exact: solutions < limit }
    }

    /// Whether there is no solution, or several.
    pub fn is_not_one(self) -> bool {
        self.solutions != 1
    }
}
