//! JSON and JSON Lines: grids are found by their shape, wherever they are.

use std::cell::Cell;

use super::siblings::{Finds, Siblings, add_lost, drop_data, drop_masks, drop_solutions};
use super::syntax::{self, Item};
use super::value::{Members, Value};
use super::{gnome, ipuz, json_grid};
use crate::format::base::text;
use crate::format::base::{Found, Problem};
use crate::format::fpuzzles;
use crate::format::line::{cells, field};
use crate::variant::{Alphabet, Layout, SIZES};

/// Keys that name the puzzle, when other keys beside them hold grids too.
const PUZZLE_KEYS: [&str; 9] =
    ["puzzle", "quiz", "givens", "clues", "question", "problem", "initial", "mission", "unsolved"];
/// Parts of keys whose grids are not puzzles.
const OTHER_KEYS: [&str; 8] =
    ["solution", "answer", "solved", "candidates", "notes", "marks", "progress", "mask"];
/// Keys that have a digit and yet number no record.
const DIGESTS: &str = "md5 sha1 sha256 sha512 crc32";
/// No grid is longer than this, however it is laid out.
const MAX_GRID_TEXT: usize = 1 << 15;
/// More puzzles than this do not fit in a document, but faults do, and each takes memory. A search
/// stops when it has this many.
const MAX_FINDS: usize = 800_000;
/// About how many bytes the puzzles in a document's strings may take. A link is far smaller.
const MAX_UNPACKED: usize = 256 << 20;

struct Search {
    alphabet: Option<Alphabet>,
    unpacked: Cell<usize>,
}

pub fn read(document: &str, column: Option<&str>, alphabet: Option<Alphabet>) -> Vec<Item> {
    let search = Search { alphabet, unpacked: Cell::new(0) };
    let (mut items, values) = (Vec::new(), document.trim_end().trim_end_matches([',', ';']));
    for value in serde_json::Deserializer::from_str(values).into_iter() {
        let finds = match value {
            Ok(value) if let Some(name) = column => search.column(value, name).into_iter(),
            Ok(value) => search.value(value).into_iter(),
            Err(error) => {
                let (offset, cause) = syntax::broken_json(document, &error);
                let found = format!("broken JSON ({cause})");
                let problem = Problem::unexpected(found, "a whole document, or one on each line");
                items.push((offset, Err(problem)));
                break;
            }
        };
        items.extend(finds.map(|(value, result)| (value.offset_in(document), result)));
        if items.len() >= MAX_FINDS {
            let found = format_args!("{MAX_FINDS} or more records in one document");
            return vec![(0, Err(Problem::unexpected(found, "one on each line")))];
        }
    }
    if items.is_empty() {
        let (offset, found) =
            syntax::missing_bracket(document).unwrap_or((0, "JSON with no puzzle"));
        let expected =
            r#"rows of digits, 81 cells, or for a variant a "grid" with {} for each blank"#;
        items.push((offset, Err(Problem::unexpected(found, expected))));
    }
    items
}

impl Search {
    fn value<'a>(&self, value: Value<'a>) -> Finds<'a> {
        if let Some(string) = value.string() {
            return Vec::from_iter(self.string(&string, false).map(|found| (value, found)));
        }
        if let Some(members) = value.object() {
            return self.object(value, &members);
        }
        let is_long = value.text().len() > MAX_GRID_TEXT;
        if is_long
            && !value.text().contains(['"', '{'])
            && value.text().matches('[').nth(1).is_none()
        {
            return Vec::new();
        }
        let elements = value.array().unwrap_or_default();
        if !is_long && let Some(grid) = json_grid::read(&elements, Value::as_field, self.alphabet) {
            return vec![(value, grid)];
        }
        let mut finds = self.list(&elements, Siblings::Elements);
        if elements.len() == 2 {
            drop_solutions(&mut finds);
        }
        finds
    }

    /// The puzzle under `name`, in an object or in each of an array of them.
    fn column<'a>(&self, value: Value<'a>, name: &str) -> Finds<'a> {
        let find = |row: Value<'a>| {
            let members = row.object().unwrap_or(Members(Vec::new()));
            let Some(cell) = members.get(name) else {
                return (
                    row,
                    Err(Problem::unexpected(format_args!("no key {name:?}"), "one in each row")),
                );
            };
            let found = match cell.string() {
                Some(text) => self.string(&text, true),
                None => self.value(cell).pop().map(|(_, found)| found),
            };
            let missing = || Err(Problem::unexpected(text::excerpt(cell.as_field()), "a puzzle"));
            (cell, members.stated().apply(found.unwrap_or_else(missing)))
        };
        value.array().unwrap_or_else(|| vec![value]).into_iter().take(MAX_FINDS).map(find).collect()
    }

    /// The puzzle in a string. Under a puzzle's own key, a stub is a damaged record.
    fn string(&self, string: &str, is_named: bool) -> Option<Result<Found, Problem>> {
        if let Some(position) = cells::read_plain(string) {
            return Some(Ok(position.into()));
        } else if self.unpacked.get() > MAX_UNPACKED {
            let found = "more than 256 MiB of puzzles in one document";
            return Some(Err(Problem::unexpected(found, "one on each line")));
        }
        let packed: String = string.split_whitespace().collect();
        let found = if is_named
            && (string.chars().all(text::is_cell) || fpuzzles::link::explain(string).is_some())
        {
            field::read(string, self.alphabet)
        } else if packed.len() == 81 && cells::resembles_puzzle(&packed) {
            field::read(&packed, self.alphabet)
        } else {
            let is_spaced = |_: &_| packed.len() < string.len();
            let whole =
                Some(string).filter(is_spaced).and_then(|it| field::read_other(it, self.alphabet));
            whole.filter(Result::is_ok).or_else(|| field::read_if_puzzle(&packed, self.alphabet))?
        };
        if let Some(sudoku) = found.as_ref().ok().and_then(Found::sudoku) {
            let notes = &sudoku.notes;
            let text = notes.title.len() + notes.author.len() + notes.prose.len();
            let bytes = text + 4 * sudoku.givens().as_bytes().len() + 100 * sudoku.rules().len();
            self.unpacked.update(|total| total + bytes);
        }
        Some(found)
    }

    fn list<'a>(&self, values: &[Value<'a>], siblings: Siblings) -> Finds<'a> {
        let (mut finds, mut barren, mut holders) = (Vec::new(), Vec::new(), Vec::new());
        for &value in values {
            let found = self.value(value);
            if found.is_empty() { &mut barren } else { &mut holders }.push(value);
            finds.extend(found);
            if finds.len() >= MAX_FINDS {
                return finds;
            }
        }
        if !barren.is_empty() {
            add_lost(&mut finds, &holders, &barren, siblings);
        }
        finds
    }

    /// Searches the rows of a data frame, each of which is a record if any is.
    fn rows<'a>(&self, rows: &[Members<'a>]) -> Option<Finds<'a>> {
        // Finding nothing starts a second search, which must not double the work at every level.
        let is_nested = |row: &Members| row.0.iter().any(|(_, cell)| cell.text().contains('{'));
        let (mut finds, mut has_any) = (Vec::new(), false);
        for row in rows {
            let Some(&(_, place)) = row.0.last() else { continue };
            let found = self.object(place, row);
            has_any |= !found.is_empty();
            if found.is_empty() {
                finds
                    .push((place, Err(Problem::unexpected("a row with no puzzle", "one in each"))));
            }
            finds.extend(found);
            if finds.len() >= MAX_FINDS {
                break;
            }
        }
        if has_any { Some(finds) } else { rows.iter().any(is_nested).then(Vec::new) }
    }

    fn object<'a>(&self, object: Value<'a>, members: &Members<'a>) -> Finds<'a> {
        let own = (ipuz::read(members, self.alphabet))
            .or_else(|| Some(gnome::read(members)?.map(Found::from)))
            .or_else(|| {
                is_fpuzzles(members).then(|| fpuzzles::read(object.text()).map(Found::from))
            });
        if let Some(result) = own {
            return vec![(object, result)];
        }
        if let Some(finds) = members.rows().and_then(|rows| self.rows(&rows)) {
            return finds;
        }
        let Some((place, layout)) = map(members) else { return self.members(members, Ok) };
        let rest =
            Members(members.0.iter().filter(|(_, value)| !value.is(place)).cloned().collect());
        let finds = match layout {
            Ok(layout) => self.members(&rest, |found| found.with_layout(layout.clone())),
            Err(problem) => Vec::from_iter(
                (!self.members(&rest, Ok).is_empty()).then_some((place, Err(problem))),
            ),
        };
        // With no puzzle beside it, it is only a grid that repeats its digits.
        if finds.is_empty() { self.value(place) } else { finds }
    }

    /// Searches the members, and applies `change` and then their rules to what is found.
    fn members<'a>(
        &self,
        members: &Members<'a>,
        change: impl Fn(Found) -> Result<Found, Problem>,
    ) -> Finds<'a> {
        let named =
            PUZZLE_KEYS.iter().map(|key| self.key(members, key)).find(|finds| !finds.is_empty());
        let finds = named.unwrap_or_else(|| self.other_keys(members));
        if finds.is_empty() {
            return finds;
        }
        let stated = members.stated();
        finds
            .into_iter()
            .map(|(value, found)| {
                let found = found.and_then(|found| check_size(found, value, members));
                (value, stated.apply(found.and_then(&change)))
            })
            .collect()
    }

    /// Searches under `key`, however often it occurs.
    fn key<'a>(&self, members: &Members<'a>, key: &str) -> Finds<'a> {
        let search_value = |value: Value<'a>| match value.string() {
            Some(text) => Vec::from_iter(self.string(&text, key == "puzzle").map(|it| (value, it))),
            _ => self.value(value),
        };
        members.all(key).flat_map(search_value).take(MAX_FINDS).collect()
    }

    /// Searches an object that has no puzzle under any of [`PUZZLE_KEYS`].
    fn other_keys<'a>(&self, members: &Members<'a>) -> Finds<'a> {
        let rest = members.0.iter().filter(|(key, _)| !is_passed_over(&key.to_lowercase()));
        let values: Vec<_> = rest.map(|&(_, value)| value).collect();
        let is_list = members.keys().all(|key| key.contains(|c: char| c.is_ascii_digit()))
            || members.keys().zip('a'..='z').all(|(key, letter)| key.chars().eq([letter]));
        let mut finds =
            self.list(&values, if is_list { Siblings::Records } else { Siblings::Members });
        if let Some(minlex) = members.get("minlex").filter(|_| finds.len() > 1) {
            finds.retain(|(place, _)| !place.is(minlex));
        }
        if finds.len() <= members.0.len().min(4) {
            drop_solutions(&mut finds);
            if !is_list {
                drop_data(&mut finds);
                drop_masks(&mut finds, members);
            }
        }
        finds
    }
}

/// Refuses a puzzle straight beside a `size` that is not its own. Beside a list, that may be a count.
fn check_size(found: Found, place: Value, members: &Members) -> Result<Found, Problem> {
    let (side, digits) = (usize::from(found.size()), found.digits());
    // It may also count the cells along a box, all the cells, or the givens.
    let is_meant = |size: usize| {
        [size, size * size].contains(&side)
            || size == digits.len()
            || size == digits.iter().filter(|&&digit| digit > 0).count()
    };
    let size = members.get("size").and_then(|size| size.as_field().parse().ok());
    match size.filter(|size| SIZES.contains(size) && !is_meant((*size).into())) {
        Some(size) if members.0.iter().any(|(_, own)| own.is(place)) => {
            let found = format_args!("the size {size} beside {} cells", digits.len());
            Err(Problem::unexpected(found, side))
        }
        _ => Ok(found),
    }
}

/// Whether all of the object describes one puzzle, in some program's own form.
pub fn is_whole_puzzle(members: &Members) -> bool {
    is_fpuzzles(members) || ipuz::read(members, None).is_some() || gnome::read(members).is_some()
}

/// Whether the object has rows of objects under `grid`, and another mark of f-puzzles.
fn is_fpuzzles(members: &Members) -> bool {
    members.get("grid").is_some_and(|grid| {
        let start = grid.text().chars().filter(|character| !character.is_whitespace());
        start.take(3).eq("[[{".chars())
            && (members.get("size").is_some() || grid.text().contains("\"given\""))
    })
}

/// The member that is a map of regions, and its layout.
fn map<'a>(members: &Members<'a>) -> Option<(Value<'a>, Result<Layout, Problem>)> {
    let may_be_map = |(key, value): &&(String, Value)| {
        key != "grid"
            && (16..MAX_GRID_TEXT).contains(&value.text().len())
            && !is_passed_over(&key.to_lowercase())
    };
    members
        .0
        .iter()
        .filter(may_be_map)
        .find_map(|&(_, value)| Some((value, json_grid::read_map(value)?)))
}

/// Whether a key has been searched already, or never holds the puzzle.
fn is_passed_over(key: &str) -> bool {
    // A masked grid is a puzzle, and a mask is not.
    let is_masked = key.contains("masked") && !key.contains("unmasked");
    let rest = if is_masked { &key.replace("masked", "") } else { key };
    PUZZLE_KEYS.contains(&key)
        || OTHER_KEYS.iter().any(|word| rest.contains(word))
        || text::is_among(key, DIGESTS)
}
