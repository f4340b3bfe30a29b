//! The objects of JSON Lines, or of one array, as the rows of a table.

use super::json::is_whole_puzzle;
use super::syntax::Item;
use super::value::{Members, Value};
use crate::format::base::row::{Head, Row, Syntax};

/// For each of the `items` in `document`, the object that holds it and no other.
pub fn rows(document: &str, items: &[Item]) -> Vec<Option<Row>> {
    let mut rows = vec![None; items.len()];
    let values =
        serde_json::Deserializer::from_str(document).into_iter::<Value>().map_while(Result::ok);
    for value in values.flat_map(|value| value.array().unwrap_or_else(|| vec![value])) {
        let first_from = |offset| items.partition_point(|item| item.0 < offset);
        let start = value.offset_in(document);
        let inside = first_from(start)..first_from(start + value.text().len());
        if inside.len() == 1
            && let Some(members) = value.object().filter(|it| !is_whole_puzzle(it))
        {
            rows[inside.start] = Some(row(&members, items[inside.start].0, document));
        }
    }
    rows
}

/// The row of an object whose puzzle is at the offset `puzzle`.
fn row(Members(members): &Members, puzzle: usize, document: &str) -> Row {
    let puzzle = members.iter().position(|(_, value)| value.offset_in(document) == puzzle);
    let head = Head {
        names: members.iter().map(|(name, _)| name.clone()).collect(),
        is_named: true,
        syntax: Syntax::Json,
        puzzle: puzzle.map_or(0..0, |index| index..index + 1),
    };
    // No JSON string spans lines.
    let cells = members.iter().map(|(_, value)| value.text().lines().map(str::trim).collect());
    Row::of_cells(head.into(), cells.collect())
}
