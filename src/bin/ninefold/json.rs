//! What the commands' JSON shares. Rows and columns count from 1.

use ninefold::logic::{Difficulty, Technique};
use ninefold::{Candidate, Cell, House};
use serde_json::{Value, json};

pub fn cell(cell: Cell) -> Value {
    json!({ "row": cell.row() + 1, "column": cell.column() + 1 })
}

pub fn house(house: House) -> Value {
    json!({ "kind": house.kind().to_string(), "number": house.index_in_kind() + 1 })
}

pub fn candidate(candidate: Candidate) -> Value {
    let mut object = cell(candidate.cell);
    object["digit"] = candidate.digit.get().into();
    object
}

pub fn add_difficulty(object: &mut Value, difficulty: Difficulty) {
    object["rating"] = (f64::from(difficulty.rating().tenths()) / 10.0).into();
    object["level"] = difficulty.level().name().into();
    object["technique"] = difficulty.technique().map(Technique::name).into();
}
