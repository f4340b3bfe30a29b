//! One puzzle a line, perhaps with labels such as an index, a rating or the solution.

use super::error::Problem;
use super::recognise::{Context, Found};
use super::refuse;
use super::text::{self, counted, is_cell};
use crate::{Grid, Position};

/// More cells side by side than a date or an index has.
pub(super) const MIN_STUB: usize = 11;

/// Large files consist of these, so the loop is written to become vector code.
#[inline]
pub(super) fn read_digits(cells: &[u8; 81]) -> Option<Grid> {
    let mut digits = *cells;
    let mut highest = 0;
    for digit in &mut digits {
        *digit = if *digit == b'.' { 0 } else { digit.wrapping_sub(b'0') };
        highest = highest.max(*digit);
    }
    (highest <= 9).then(|| Grid::from_bytes(digits))
}

pub(super) fn recognise(line: &str, context: &mut Context) -> Option<Found> {
    if context.in_list && is_missing_value(line) {
        return Some(Found::Line(Err(Problem::unexpected(text::excerpt(line), "81 cells"))));
    }
    // Too short for a stub, and most rows of a grid leave here.
    if line.len() < MIN_STUB {
        return None;
    }
    let before_comment = line.split_once('#').map_or(line, |(before, _)| before);
    let mut fields = before_comment.split(is_separator).filter(|field| !field.is_empty());
    let result = if let Some(index) = fields.clone().position(resembles_puzzle) {
        read_among(&fields.collect::<Vec<_>>(), index).and_then(|position| {
            if position.givens().is_solved() && follows_an_empty_field(before_comment) {
                Err(Problem::unexpected("an empty field and then a solution", "a puzzle first"))
            } else {
                Ok(position)
            }
        })
    } else if let Some(cells) = spread_over_fields(fields.clone()) {
        read(&cells)
    } else {
        // In a list even a stub is a damaged record, and not a title or a row.
        read(fields.find(|field| context.in_list && is_stub(field))?)
    };
    Some(Found::Line(result))
}

/// What data tools write where they have no value.
fn is_missing_value(line: &str) -> bool {
    let word = line.trim().trim_matches('"');
    let is_word = |missing: &&str| word.eq_ignore_ascii_case(missing);
    line.trim() == "\"\"" || ["n/a", "na", "nan", "null", "none"].iter().any(is_word)
}

/// Whether the first puzzle on a line of CSV comes straight after an empty field.
fn follows_an_empty_field(line: &str) -> bool {
    let before = line.split([',', ';']).take_while(|field| !is_stub(field));
    before.last().is_some_and(|field| field.trim_matches([' ', '"']).is_empty())
}

/// Reads the field at `index`, unless another could as well be the puzzle.
fn read_among(fields: &[&str], index: usize) -> Result<Position, Problem> {
    let position = read(fields[index])?;
    let givens = position.givens();
    let is_full = !fields[index].contains(text::is_blank);
    // What follows a puzzle that was cut short is its solution.
    if let Some(stub) = fields[..index]
        .iter()
        .find(|field| is_full && is_stub(field) && field.contains(text::is_blank))
    {
        return read(stub);
    }
    let is_another = |field: &&str| {
        let other = field
            .as_bytes()
            .try_into()
            .ok()
            .filter(|_| field.contains(text::is_blank))
            .and_then(read_digits);
        other.is_some_and(|other| {
            givens.digits().any(|(cell, digit)| other.get(cell) != Some(digit))
        })
    };
    if fields[index + 1..].iter().any(is_another) {
        return Err(Problem::unexpected(
            "a second puzzle on the line",
            "one, or a header that names its column",
        ));
    }
    Ok(position)
}

/// Reads a field that must be 81 cells.
pub(super) fn read(field: &str) -> Result<Position, Problem> {
    if let Some(grid) = field.as_bytes().try_into().ok().and_then(read_digits) {
        return Ok(grid.into());
    }
    if let Some(problem) = refuse::by_length(field.len()) {
        return Err(problem);
    }
    if refuse::is_rounded(field) {
        return Err(refuse::rounded(field));
    }
    let cells = text::cells(field.chars())?;
    text::position(&cells)
        .map_err(|_| Problem::unexpected(counted(cells.len(), "cell"), "81 on the line"))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | ':' | '|' | '/' | '#' | '=' | '&')
        || matches!(character, '"' | '\'' | '`' | '(' | ')' | '[' | ']' | '<' | '>')
}

/// Whether a field is a puzzle, or near enough to one that it must not pass for a label.
pub(super) fn resembles_puzzle(field: &str) -> bool {
    let length = field.chars().filter(|&character| character != '+').count();
    let cells = field.chars().filter(|&character| is_cell(character)).count();
    let is_hash = field.chars().all(|character| character.is_ascii_hexdigit()) && cells < length;
    let is_uuid = length == 36 && field.matches('-').count() == 4;
    match length {
        78..=84 => {
            cells * 2 >= length
                || field.matches(|character: char| character.is_ascii_digit()).count() >= 16
        }
        256 | 625 => cells * 2 >= length,
        30.. => cells * 10 >= length * 9 && !is_hash && !is_uuid,
        _ => false,
    }
}

/// Whether a field may be what is left of a puzzle.
pub(super) fn is_stub(field: &str) -> bool {
    field.split(|character| !is_cell(character)).any(|run| run.len() >= MIN_STUB)
}

/// The cells of a line that parts them into groups: single cells, threes or rows.
fn spread_over_fields<'a>(fields: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    let size = fields.clone().next()?.len();
    let even = fields.clone().filter(|field| field.len() == size).count();
    let cells: String = fields.collect();
    let is_puzzle = [1, 3, 9].contains(&size) && even * size >= 60;
    (is_puzzle && cells.chars().filter(|&character| is_cell(character)).count() >= 60)
        .then_some(cells)
}
