//! JSON and JSON Lines: grids are found by their shape, wherever they are.

use std::io::{self, Write};

use super::document::Item;
use super::error::Problem;
use super::json_value::{Members, Value};
use super::text::{self, Content, counted, excerpt};
use super::{ipuz, line, refuse};
use crate::{Grid, Position};

/// Keys that name the puzzle, when other keys beside them hold grids too.
const PUZZLE_KEYS: [&str; 9] =
    ["puzzle", "quiz", "givens", "clues", "question", "problem", "initial", "mission", "unsolved"];
/// Parts of keys whose grids are not puzzles.
const OTHER_KEYS: [&str; 8] =
    ["solution", "answer", "solved", "candidates", "notes", "marks", "progress", "mask"];
/// No grid is longer than this, however it is laid out.
const MAX_GRID_TEXT: usize = 1 << 15;
/// More puzzles than this do not fit in a document, but faults do, and each takes memory. A search
/// stops when it has this many.
const MAX_FINDS: usize = 800_000;

pub(super) fn read(document: &str) -> Vec<Item> {
    let mut items = Vec::new();
    for value in
        serde_json::Deserializer::from_str(document.trim_end().trim_end_matches([',', ';']))
            .into_iter()
    {
        match value {
            Ok(value) => {
                let finds = search(value).into_iter();
                items.extend(finds.map(|(value, result)| (value.offset_in(document), result)));
                if items.len() >= MAX_FINDS {
                    let found = format_args!("{MAX_FINDS} or more records in one document");
                    return vec![(0, Err(Problem::unexpected(found, "one on each line")))];
                }
            }
            Err(error) => {
                let offset = document
                    .split_inclusive('\n')
                    .take(error.line().saturating_sub(1))
                    .map(str::len)
                    .sum();
                let error = error.to_string();
                let found = format_args!(
                    "broken JSON ({})",
                    error.split(" at line").next().unwrap_or(&error)
                );
                items.push((
                    offset,
                    Err(Problem::unexpected(found, "a whole document, or one on each line")),
                ));
                break;
            }
        }
    }
    if items.is_empty() {
        items.push((
            0,
            Err(Problem::unexpected(
                "JSON with no puzzle",
                "nine arrays of nine, nine rows or 81 cells",
            )),
        ));
    }
    items
}

type Finds<'a> = Vec<(Value<'a>, Result<Position, Problem>)>;

fn search(value: Value) -> Finds {
    if let Some(string) = value.string() {
        let cells: String = string.split_whitespace().collect();
        return Vec::from_iter(line::resembles_puzzle(&cells).then(|| (value, line::read(&cells))));
    }
    if let Some(members) = value.object() {
        return search_object(value, &members);
    }
    let is_long = value.text().len() > MAX_GRID_TEXT;
    if is_long && !value.text().contains(['"', '{']) && value.text().matches('[').nth(1).is_none() {
        return Vec::new();
    }
    let elements = value.array().unwrap_or_default();
    if !is_long && let Some(grid) = grid(&elements, Value::cell) {
        return vec![(value, grid)];
    }
    let mut finds = search_list(&elements);
    if elements.len() == 2 {
        drop_solutions(&mut finds);
    }
    finds
}

/// Where at least half of a list's values hold puzzles, a like value without one is a damaged
/// record, and skipping it would shift the later results.
fn search_list<'a>(values: &[Value<'a>]) -> Finds<'a> {
    let (mut finds, mut barren, mut sample) = (Vec::new(), Vec::new(), None);
    for &value in values {
        let found = search(value);
        if found.is_empty() {
            barren.push(value);
        } else {
            sample = Some(value);
        }
        finds.extend(found);
        if finds.len() >= MAX_FINDS {
            return finds;
        }
    }
    let Some(sample) = sample.filter(|_| 2 * barren.len() <= values.len()) else { return finds };
    let is_damaged = |value: &Value| match value.string() {
        _ if is_missing(*value) => values.len() > 2,
        // Other strings are labels.
        Some(text) => line::is_stub(&text) && text.chars().all(text::is_cell),
        None => value.text().bytes().next() == sample.text().bytes().next(),
    };
    let fault = |value: Value| Problem::unexpected(excerpt(value.text()), "a puzzle, as beside it");
    finds.extend(barren.into_iter().filter(is_damaged).map(|value| (value, Err(fault(value)))));
    finds.sort_by_key(|(value, _)| value.text().as_ptr());
    finds
}

fn search_object<'a>(object: Value<'a>, members: &Members<'a>) -> Finds<'a> {
    if let Some(result) = ipuz::read(members) {
        return vec![(object, result)];
    }
    if members.get("difficulty_category").is_some() && members.get("cells").is_some() {
        return vec![(object, Err(refuse::saved_by("GNOME Sudoku")))];
    }
    let named =
        PUZZLE_KEYS.iter().map(|key| search_key(members, key)).find(|finds| !finds.is_empty());
    let mut finds = named.unwrap_or_else(|| search_other_keys(members));
    if !finds.is_empty()
        && let Some(rule) = variant_rule(members)
    {
        finds.iter_mut().for_each(|(_, result)| *result = Err(refuse::variant(&rule)));
    }
    finds
}

/// Searches under `key`, however often it occurs.
fn search_key<'a>(members: &Members<'a>, key: &str) -> Finds<'a> {
    let search_value = |value: Value<'a>| match value.string() {
        // Under a puzzle's own key, a stub is a damaged record.
        Some(cells) if key == "puzzle" && cells.chars().all(text::is_cell) => {
            vec![(value, line::read(&cells))]
        }
        _ => search(value),
    };
    members.all(key).flat_map(search_value).take(MAX_FINDS).collect()
}

/// Searches an object that has no puzzle under any of [`PUZZLE_KEYS`].
fn search_other_keys<'a>(members: &Members<'a>) -> Finds<'a> {
    let is_passed_over = |key: &str| {
        // A masked grid is a puzzle, and a mask is not.
        let rest = if key.contains("unmasked") { key } else { &key.replace("masked", "") };
        PUZZLE_KEYS.contains(&key) || OTHER_KEYS.iter().any(|word| rest.contains(word))
    };
    let rest = members.0.iter().filter(|(key, _)| !is_passed_over(&key.to_lowercase()));
    let values = rest.map(|&(_, value)| value);
    let is_list = members.0.iter().all(|(key, _)| key.parse::<u64>().is_ok());
    let mut finds = if is_list {
        search_list(&values.collect::<Vec<_>>())
    } else {
        values.flat_map(search).take(MAX_FINDS).collect()
    };
    if finds.len() <= members.0.len().min(4) {
        drop_solutions(&mut finds);
        if !is_list {
            let had_mask = drop_masks(&mut finds, members);
            refuse_lone_solution(&mut finds, members, had_mask);
        }
    }
    finds
}

fn is_missing(value: Value) -> bool {
    ["null", "\"\""].contains(&value.text())
}

/// A full grid is not the puzzle if a mask hides some of it, or if an empty member is where the
/// puzzle would be. The key that we write outweighs an empty member.
fn refuse_lone_solution(finds: &mut Finds, members: &Members, had_mask: bool) {
    let [(value, result)] = &mut finds[..] else { return };
    if !result.as_ref().is_ok_and(|position| position.givens().is_solved()) {
        return;
    }
    let Some((own_key, _)) = members.0.iter().find(|(_, member)| member.is(*value)) else { return };
    let hints_at_puzzle = members.0.iter().any(|(key, member)| {
        key.to_lowercase().ends_with("mask") || is_missing(*member) && own_key != "grid"
    });
    if had_mask || hints_at_puzzle {
        let found = "a solution beside a mask or an empty value";
        *result = Err(Problem::unexpected(found, "the givens under the key \"puzzle\""));
    }
}

/// Beside one puzzle, a member of nothing but zeros and ones is a mask, or room for the entries.
/// Says whether there was one.
fn drop_masks(finds: &mut Finds, members: &Members) -> bool {
    let is_mask = |(value, result): &(Value, Result<Position, Problem>)| {
        let is_binary = |found: &Position| found.givens().bytes().iter().all(|&cell| cell <= 1);
        result.as_ref().is_ok_and(is_binary) && members.0.iter().any(|(_, own)| own.is(*value))
    };
    let has_masks = finds.len() > 1 && finds.iter().filter(|find| !is_mask(find)).count() == 1;
    if has_masks {
        finds.retain(|find| !is_mask(find));
    }
    has_masks
}

/// A flag that is set, or a kind that is named, which changes the rules.
fn variant_rule(members: &Members) -> Option<String> {
    members.0.iter().find_map(|(key, value)| {
        match refuse::holds_rules(key).then(|| value.object()).flatten() {
            Some(flags) => variant_rule(&flags),
            None => refuse::variant_rule(key, value.text()),
        }
    })
}

/// Among a few grids that stand together, one that adds to another is its solution, or else
/// something that cannot be told from the puzzle.
fn drop_solutions(finds: &mut Finds) {
    let grids: Vec<_> =
        finds.iter().filter_map(|(_, result)| Some(*result.as_ref().ok()?.givens())).collect();
    finds.retain_mut(|(_, result)| {
        let Ok(grid) = result.as_ref().map(|position| *position.givens()) else { return true };
        let is_part = |part: &Grid| {
            *part != grid
                && *part != Grid::EMPTY
                && part.digits().all(|(cell, digit)| grid.get(cell) == Some(digit))
        };
        let adds_to_another = grids.iter().any(is_part);
        if adds_to_another {
            *result = Err(Problem::unexpected(
                "a second state of the same grid",
                "the givens under the key \"puzzle\"",
            ));
        }
        !(adds_to_another && grid.is_solved())
    });
}

/// Reads an array that has the shape of a grid, or nearly: 81 cells, or rows of them.
pub(super) fn grid<'a>(
    elements: &[Value<'a>],
    cell: impl Fn(Value<'a>) -> Option<Content> + Copy,
) -> Option<Result<Position, Problem>> {
    let mostly = |count: usize, of: usize| 2 * count > of;
    let read_cells = |cells: &[Value<'a>]| -> Result<Vec<Content>, Problem> {
        let stray = |value: Value| {
            Problem::unexpected(
                excerpt(value.text()),
                "a digit, or 0, null, \"\", \".\" or -1 for a blank",
            )
        };
        cells.iter().map(|&value| cell(value).ok_or_else(|| stray(value))).collect()
    };
    let are_cells = |cells: &[Value<'a>]| {
        mostly(cells.iter().filter(|&&value| cell(value).is_some()).count(), cells.len())
    };
    if (60..=100).contains(&elements.len()) && are_cells(elements) {
        return Some(read_cells(elements).and_then(|cells| text::position(&cells)));
    }
    let read_row = |row: &Value<'a>| match (row.string(), row.array()) {
        (Some(row), _) => {
            let cells = || row.chars().filter(|character| !" |,".contains(*character));
            let is_row = (4..=25).contains(&cells().count())
                && mostly(cells().filter(|&c| text::is_cell(c)).count(), cells().count());
            is_row.then(|| (cells().count(), text::cells(cells())))
        }
        (_, Some(cells)) => ((4..=25).contains(&cells.len()) && are_cells(&cells))
            .then(|| (cells.len(), read_cells(&cells))),
        _ => None,
    };
    let rows: Vec<_> = elements.iter().take(26).map(read_row).collect();
    let square = |side| rows.iter().flatten().filter(|(length, _)| *length == side).count();
    if refuse::is_other_side(elements.len()) && mostly(square(elements.len()), elements.len()) {
        return Some(Err(refuse::other_size(elements.len())));
    }
    if !mostly(square(9), elements.len()) || elements.len() < 4 {
        return None;
    }
    let read = || {
        let mut all = Vec::new();
        for ((row, element), number) in rows.into_iter().zip(elements).zip(1..) {
            match row {
                Some((9, cells)) => all.extend(cells?),
                Some((length, _)) => {
                    return Err(Problem::unexpected(
                        format_args!("{} in row {number}", counted(length, "cell")),
                        9,
                    ));
                }
                None => {
                    return Err(Problem::unexpected(
                        format_args!("{} as row {number}", excerpt(element.text())),
                        "9 cells",
                    ));
                }
            }
        }
        text::position(&all).map_err(|_| Problem::unexpected(counted(elements.len(), "row"), 9))
    };
    Some(read())
}

/// The grid as nine arrays of nine, with 0 for a blank.
pub(super) fn arrays(grid: &Grid) -> String {
    serde_json::json!(grid.bytes().chunks(9).collect::<Vec<_>>()).to_string()
}

pub(super) fn write(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    writeln!(out, "{{\"grid\":{}}}", arrays(grid))
}
