//! Cells and candidates in JSON output, where rows and columns count from 1.

use ninefold::{Candidate, Cell};
use serde_json::{Value, json};

pub fn cell(cell: Cell) -> Value {
    json!({ "row": cell.row() + 1, "column": cell.column() + 1 })
}

pub fn candidate(candidate: Candidate) -> Value {
    let mut object = cell(candidate.cell);
    object["digit"] = candidate.digit.get().into();
    object
}
