//! ipuz: JSON whose `kind` names Sudoku.

use std::io::{self, Write};

use super::error::Problem;
use super::json_value::{Members, Value};
use super::text::{Content, excerpt};
use super::{json, refuse};
use crate::{Cell, Grid, Position};

/// The puzzle, if this object is an ipuz file of any kind.
pub(super) fn read(members: &Members) -> Option<Result<Position, Problem>> {
    let kind = members.get("kind").filter(|kind| kind.text().contains("ipuz.org"))?;
    Some(if kind.text().contains("sudoku") {
        read_sudoku(members)
    } else {
        let name = kind
            .text()
            .rsplit("ipuz.org")
            .next()
            .unwrap_or_default()
            .trim_matches(|c: char| !c.is_alphabetic());
        Err(Problem::unexpected(
            format_args!("an ipuz file of the kind {}", excerpt(name)),
            "sudoku",
        ))
    })
}

fn read_sudoku(members: &Members) -> Result<Position, Problem> {
    if let Some(rule) = ["cages", "zones"]
        .into_iter()
        .find(|&key| members.get(key).is_some_and(|value| refuse::is_set(value.text())))
    {
        return Err(refuse::variant(rule));
    }
    if members.get("boxes").is_some_and(|boxes| boxes.text() == "false") {
        return Err(refuse::variant("no boxes"));
    }
    let empty = members.get("empty").map(Value::text);
    let cell = |value: Value| match value.object() {
        Some(object) => object
            .get("given")
            .or(object.get("value"))
            .or(object.get("cell"))
            .map_or(Some(Content::Blank), Value::cell),
        None if Some(value.text()) == empty => Some(Content::Blank),
        None => value.cell(),
    };
    let read = |key| json::grid(&members.get(key)?.array()?, cell);
    let position = read("puzzle").unwrap_or_else(|| {
        Err(Problem::unexpected("no grid under \"puzzle\"", "nine arrays of nine"))
    })?;
    let Some(saved) = members.get("saved").and_then(Value::array) else { return Ok(position) };
    let entry = |cell: Cell| {
        saved
            .get(cell.row())?
            .array()?
            .get(cell.column())
            .filter(|value| value.is_scalar())?
            .digit()
    };
    Ok(position.with_entries(&Grid::from_fn(entry)))
}

pub(super) fn write(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    let header =
        r#""version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku#1"],"boxes":true"#;
    writeln!(out, "{{{header},\"puzzle\":{}}}", json::arrays(grid))
}
