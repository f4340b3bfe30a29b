//! A document as a puzzle.

use serde_json::Value;

use super::clue::{self, is_set, text_of};
use super::json::Json;
use super::{fields, paint};
use crate::format::base::Problem;
use crate::format::base::text::{counted, excerpt, is_among};
use crate::variant::rules::{Parity, PencilMarks};
use crate::variant::{Cell, Grid, Layout, Notes, Rule, Sudoku};

/// The largest document, in bytes.
pub const MAX_TEXT: usize = 2 << 20;

/// Fields that are read on their own, or that say nothing of the puzzle.
const OTHER_FIELDS: &str = "size grid title author ruleset solution negative disabledlogic \
    truecandidatesoptions highlightconflicts successmessage id uuid source url date difficulty \
    version copyright license rulesetdigest";
/// Fields that other programs add for words, which may be rules.
const REMARKS: &str = "rules notes comment comments description remarks";
/// The same for the keys of a cell.
const CELL_KEYS: &str = "value given region givenpencilmarks parity c carray centerpencilmarks \
    cornerpencilmarks candidates highlight";

pub fn too_large() -> Problem {
    Problem::unexpected("an f-puzzles document of more than 2 MiB", "a smaller one")
}

/// Whether the words that each record keeps are past their limit. A short link can hold far more.
pub fn is_wordy(notes: &Notes) -> bool {
    [&notes.title, &notes.author, &notes.prose].iter().any(|text| text.len() > 64 << 10)
}

/// What we write beside a `ruleset` of our own, to know later that nobody has added to it.
pub fn digest(ruleset: &str) -> u32 {
    ruleset.bytes().fold(0, |sum, byte| sum.wrapping_mul(131).wrapping_add(byte.into()))
}

pub fn read(text: &str) -> Result<Sudoku, Problem> {
    if text.len() > MAX_TEXT {
        return Err(too_large());
    }
    let Json(document) = serde_json::from_str(text).map_err(|error| {
        Problem::unexpected(format_args!("broken JSON ({error})"), "an f-puzzles document")
    })?;
    let rows = Value::from(items(&document["grid"]).len());
    let size = clue::number(document.get("size").unwrap_or(&rows)).ok_or_else(|| {
        let found = format_args!("the size {}", excerpt(&text_of(&document["size"])));
        Problem::unexpected(found, "one from 4 to 25")
    })?;
    let mut found = Found { size, rules: Vec::new(), notes: Notes::default(), paint: Vec::new() };
    let (layout, givens) = found.read_grid(&document["grid"])?;
    found.read_fields(&document)?;

    let mut sudoku = Sudoku::new(layout, givens, found.rules)?;
    found.notes.has_paint |= !paint::only_shows_rules(&found.paint, &sudoku);
    sudoku.notes = found.notes;
    if is_wordy(&sudoku.notes) {
        return Err(Problem::unexpected("a title, author or prose of more than 64 KiB", "less"));
    }
    // The puzzle's own rules in words, as we write them, can hide no other.
    if document["rulesetdigest"] == digest(&sudoku.notes.prose) {
        sudoku.notes.prose.clear();
    }
    let has_digits = || cells_of(&document["grid"]).any(|cell| is_set(&cell["value"]));
    if sudoku.rules().is_empty() && sudoku.givens().digits().next().is_none() && has_digits() {
        return Err(Problem::unexpected("only a player's digits", "\"given\": true on each clue"));
    }
    Ok(sudoku)
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn cells_of(grid: &Value) -> impl Iterator<Item = &Value> {
    items(grid).iter().flat_map(items)
}

struct Found<'a> {
    size: u8,
    rules: Vec<Rule>,
    notes: Notes,
    paint: Vec<&'a Value>,
}

impl<'a> Found<'a> {
    fn read_grid(&mut self, grid: &Value) -> Result<(Layout, Grid), Problem> {
        let (size, standard) = (self.size, Layout::standard(self.size)?);
        if items(grid).len() != usize::from(size) {
            return Err(Problem::unexpected(counted(items(grid).len(), "row"), size));
        }
        if let Some(row) = items(grid).iter().position(|row| items(row).len() != usize::from(size))
        {
            let cells = counted(items(&grid[row]).len(), "cell");
            return Err(Problem::unexpected(format_args!("{cells} in row {}", row + 1), size));
        }
        let (mut regions, mut givens) = (Vec::new(), Vec::new());
        for (cell, value) in Cell::all(size).zip(cells_of(grid)) {
            givens.push(self.read_cell(cell, value)?);
            regions.push(match value.get("region") {
                None => standard.region_of(cell),
                Some(region) if region.is_null() || region == -1 => None,
                Some(region) => Some(
                    clue::number(region).ok_or_else(|| fault(region, cell, "a region's number"))?,
                ),
            });
        }
        Ok((Layout::irregular(size, &regions)?, Grid::new(size, givens)?))
    }

    /// Takes the cell's rules, and gives its given or 0.
    fn read_cell(&mut self, cell: Cell, value: &Value) -> Result<u8, Problem> {
        let members = value.as_object().ok_or_else(|| fault(value, cell, "an object"))?;
        if let Some((key, _)) =
            members.iter().find(|(key, it)| !is_among(key, CELL_KEYS) && is_set(it))
        {
            return Err(fields::unknown(key));
        }
        let size = self.size;
        let digit = |value: &Value| {
            let digit = clue::number(value).filter(|digit| (1..=size).contains(digit));
            digit.ok_or_else(|| fault(value, cell, &format!("1 to {size}")))
        };
        let marks = &value["givenpencilmarks"];
        if is_set(marks) {
            let marks = marks.as_array().ok_or_else(|| fault(marks, cell, "a list of digits"))?;
            let digits = marks.iter().map(digit).collect::<Result<_, _>>()?;
            self.rules.push(PencilMarks { cell, digits }.into());
        }
        match &*text_of(&value["parity"]).to_lowercase() {
            "" | "none" => {}
            name @ ("odd" | "even") => {
                self.rules.push(Parity { cell, is_odd: name == "odd" }.into())
            }
            _ => return Err(fault(&value["parity"], cell, "odd or even")),
        }
        let is_colour =
            |colour: &Value| is_set(colour) && !is_among(&text_of(colour), "#fff #ffffff");
        self.notes.has_paint |=
            is_colour(&value["c"]) || items(&value["carray"]).iter().any(is_colour);
        // Any other digit is somebody's entry, and may be the solution.
        if is_set(&value["given"]) && is_set(&value["value"]) {
            digit(&value["value"])
        } else {
            Ok(0)
        }
    }

    fn read_fields(&mut self, document: &'a Value) -> Result<(), Problem> {
        [self.notes.title, self.notes.author, self.notes.prose] =
            ["title", "author", "ruleset"].map(|key| text_of(&document[key]));
        self.read_solution(
            items(&document["solution"])
                .iter()
                .flat_map(|part| match part {
                    Value::Array(row) => &row[..],
                    cell => std::slice::from_ref(cell),
                })
                .map(clue::number),
        );

        let members = document.as_object().into_iter().flatten();
        let mut members: Vec<_> =
            members.filter(|(key, value)| !is_among(key, OTHER_FIELDS) && is_set(value)).collect();
        // The order of a map's keys depends on a feature that any other crate may turn on.
        members.sort_by_key(|&(key, _)| key);
        for (key, value) in members {
            match &**key {
                "fogofwar" | "foglight" => self.notes.has_fog = true,
                key if is_among(key, REMARKS) && value.is_string() => {
                    self.add_prose(&text_of(value))
                }
                "killercage" if value.is_array() => {
                    let cages = items(value).iter().filter(|cage| !self.read_remark(cage));
                    let cages = cages.cloned().collect();
                    self.rules.extend(fields::rules(key, &cages, self.size)?);
                }
                key if paint::FIELDS.contains(&key) => {
                    let shapes: Vec<_> = items(value)
                        .iter()
                        .filter(|it| key != "cage" || !self.read_remark(it))
                        .collect();
                    self.paint.extend(shapes);
                }
                _ => self.rules.extend(fields::rules(key, value, self.size)?),
            }
        }
        let negative = &document["negative"];
        let mut names: Vec<_> = match negative {
            Value::Array(names) => names.iter().map(text_of).collect(),
            name => Vec::from_iter(is_set(name).then(|| text_of(name))),
        };
        names.iter_mut().for_each(|name| name.make_ascii_lowercase());
        names.sort();
        names.dedup();
        for name in names {
            self.rules.extend(fields::negatives(&name, &self.rules)?);
        }
        Ok(())
    }

    fn add_prose(&mut self, words: &str) {
        let gap = if self.notes.prose.is_empty() { "" } else { "\n" };
        self.notes.prose.extend([gap, words]);
    }

    /// A solution with gaps, or of another size, cannot be checked and is left out.
    fn read_solution(&mut self, digits: impl Iterator<Item = Option<u8>>) {
        let digits: Option<Vec<_>> = digits.map(|digit| digit.filter(|&digit| digit > 0)).collect();
        let grid = digits.and_then(|digits| Grid::new(self.size, digits).ok());
        self.notes.stated_solution = self.notes.stated_solution.take().or(grid);
    }

    /// Takes a cage whose text is a remark to SudokuPad, such as `rules: …`. Says whether it is one.
    fn read_remark(&mut self, cage: &Value) -> bool {
        let text = text_of(&cage["value"]);
        if is_among(&text, "fow foglight") {
            self.notes.has_fog = true;
            return true;
        }
        let Some((key, remark)) = text.split_once(':') else { return false };
        let (notes, remark) = (&mut self.notes, remark.trim());
        match &*key.to_lowercase() {
            "title" => notes.title = remark.into(),
            "author" => notes.author = remark.into(),
            "rules" => self.add_prose(remark),
            "solution" => self.read_solution(remark.chars().map(|it| Some(it.to_digit(10)? as u8))),
            key => return key.starts_with("msg"),
        }
        true
    }
}

fn fault(value: &Value, cell: Cell, expected: &str) -> Problem {
    Problem::unexpected(format_args!("{} in {cell}", excerpt(&text_of(value))), expected)
}
