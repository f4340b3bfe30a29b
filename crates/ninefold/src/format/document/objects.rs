//! The objects of JSON Lines, or of a document, as the rows of a table.

use super::json::is_whole_puzzle;
use super::syntax::Item;
use super::value::{Members, Value};
use crate::format::base::row::{Head, Row, Syntax};

/// For each of the `items` in `document`, the outermost object that holds it and no other.
pub fn rows(document: &str, items: &[Item]) -> Vec<Option<Row>> {
    let mut rows = vec![None; items.len()];
    let values =
        serde_json::Deserializer::from_str(document).into_iter::<Value>().map_while(Result::ok);
    values.for_each(|value| add_rows(value, document, items, &mut rows));
    rows
}

fn add_rows(value: Value, document: &str, items: &[Item], rows: &mut [Option<Row>]) {
    let first_from = |offset| items.partition_point(|item| item.0 < offset);
    let start = value.offset_in(document);
    let inside = first_from(start)..first_from(start + value.text().len());
    let parts = match value.object() {
        _ if inside.is_empty() => return,
        Some(members) if is_whole_puzzle(&members) => return,
        Some(members) if inside.len() == 1 => {
            rows[inside.start] = Some(row(&members, items[inside.start].0, document));
            return;
        }
        Some(members) => members.0.into_iter().map(|(_, value)| value).collect(),
        None => value.array().unwrap_or_default(),
    };
    parts.into_iter().for_each(|part| add_rows(part, document, items, rows));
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
