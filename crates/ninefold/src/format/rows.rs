//! Nine rows of nine cells, packed or spaced, perhaps in a frame.

use std::io::{self, Write};

use super::error::{Problem, ReadError};
use super::recognise::{Context, Found};
use super::refuse;
use super::stack::{Gap, Row};
use super::text::{self, Content, counted, is_blank, is_cell};
use crate::Grid;

fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!' | ':')
}

/// The characters of a row that are neither bars nor space.
fn content(line: &str) -> impl Iterator<Item = char> + Clone {
    unquoted(line).chars().filter(|&character| !character.is_whitespace() && !is_bar(character))
}

/// A packed row without the quotes and commas that source code or a spreadsheet puts around it.
fn unquoted(line: &str) -> &str {
    let inside = line.trim().trim_end_matches([',', ';']).trim_matches(['"', '\'']);
    if inside.len() == 9 && inside.chars().all(is_cell) { inside } else { line }
}

/// A rule between bands, or the top or bottom of a frame.
pub(super) fn recognise_rule(line: &str, _: &mut Context) -> Option<Found> {
    let strokes = content(line);
    let is_rule = strokes.clone().all(|character| "-=_*~+.'#".contains(character))
        && strokes.clone().filter(|&character| "-=_*~".contains(character)).count() >= 3;
    let is_nine_blanks = strokes.clone().count() == 9 && strokes.clone().all(is_blank);
    match (is_rule, is_nine_blanks) {
        (true, true) => Some(Found::DoubtfulRow),
        (true, false) => Some(Found::Nothing(Gap::Rule)),
        (false, _) => None,
    }
}

/// A row, or a line near enough to one that it must not pass for a title.
pub(super) fn recognise(line: &str, context: &mut Context) -> Option<Found> {
    let line = without_comment(line);
    let cells = content(line).filter(|&character| is_cell(character)).count();
    let strays = content(line).filter(|&character| !is_cell(character) && character != '+').count();
    let is_row = match strays {
        0 if context.in_grid => true,
        0 => {
            cells >= 4
                || spaces_as_blanks(line).is_some() && line.trim_end().len() > 4
                || cells > 0 && line.len() == 9
        }
        1..=2 => cells + strays <= 10 && cells >= 7 || context.in_grid && cells >= 5,
        _ => false,
    };
    let is_row = is_row || has_shape_of_row(line, context.in_grid);
    let is_label = is_date(line) || !context.in_grid && is_rating(line);
    (is_row && !is_label || is_row_of_sixteen(line)).then_some(Found::Row)
}

/// Nine symbols, however strange: spaced out, or with one unknown blank such as `o`.
fn has_shape_of_row(line: &str, in_grid: bool) -> bool {
    let mut strays = content(line).filter(|&character| !is_cell(character));
    let has_one_stray = strays.next().is_some_and(|first| strays.all(|other| other == first));
    let is_spaced =
        has_width(line, 9) && line.split_whitespace().all(|word| word.chars().count() == 1);
    let has_digit = line.contains(|character: char| character.is_ascii_digit());
    content(line).count() == 9 && (has_one_stray || is_spaced && (has_digit || in_grid))
}

fn is_rating(line: &str) -> bool {
    matches!(line.trim().as_bytes(), [b'1', b'0' | b'1', b'.', b'0'..=b'9'])
}

/// A row of a 16×16 puzzle holds letters, and is known so that it can be refused by name.
fn is_row_of_sixteen(line: &str) -> bool {
    let is_symbol =
        |character: char| is_cell(character) || matches!(character.to_ascii_uppercase(), 'A'..='G');
    content(line).count() == 16 && content(line).all(is_symbol) && content(line).any(is_blank)
}

/// Whether the line can be read as `count` cells, packed or spaced.
pub(super) fn has_width(line: &str, count: usize) -> bool {
    let words = line.split_whitespace().filter(|word| !word.chars().all(is_bar));
    content(line).count() == count || words.count() == count
}

/// A title such as `2026-12-25` is made of cell characters, but has ten. `25.1.2026` has nine, but
/// no row spells a blank both as `.` and as `0`.
fn is_date(line: &str) -> bool {
    let parts: Vec<_> = line.trim().split(['-', '.', '/']).collect();
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    match parts.iter().map(|part| part.len()).collect::<Vec<_>>()[..] {
        [4, 2, 2] | [2, 2, 4] => true,
        [4, 1..=2, 1..=2] => is_year(parts[0]),
        [1..=2, 1..=2, 4] => is_year(parts[2]),
        _ => false,
    }
}

/// Whether a row of nothing but `-`, `*`, `_` or spaces can be an empty row among `others`. It
/// cannot if they spell a blank some other way.
pub(super) fn may_be_empty_row(row: &Row, others: &[&Row]) -> bool {
    let mut blanks = others
        .iter()
        .flat_map(|other| content(&other.text))
        .filter(|&character| is_blank(character));
    match content(&row.text).next() {
        Some(blank) => blanks.next().is_none_or(|other| other == blank),
        None => uses_spaces_as_blanks(others.iter().copied()),
    }
}

fn uses_spaces_as_blanks<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> bool {
    let mut cells = rows.map(|row| spaces_as_blanks(&row.text));
    // A missing cell at the end of a row is a lost trailing space only if others show the habit.
    cells.clone().all(|cells| cells.is_some())
        && cells.clone().flatten().filter(|cells| cells.trim_end().contains(' ')).count() >= 2
        && cells.any(|cells| cells.is_some_and(|cells| !cells.trim().is_empty()))
}

/// The nine cells of a row that leaves its blanks as spaces, if the line can be one.
fn spaces_as_blanks(line: &str) -> Option<String> {
    let line = line.trim_end();
    let framed = line.trim_start().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let boxes: Vec<_> = framed.unwrap_or(line).split('|').collect();
    let cells = match boxes[..] {
        [packed] => packed.to_owned(),
        [a, b, _] if a.len() == 3 && b.len() == 3 => boxes.concat(),
        [_, _, _]
            if boxes.iter().all(|part| {
                part.len() == 7 && part.bytes().step_by(2).all(|byte| byte == b' ')
            }) =>
        {
            boxes.iter().flat_map(|part| part.chars().skip(1).step_by(2)).collect()
        }
        _ => return None,
    };
    let is_row = cells.len() <= 9 && cells.chars().all(|cell| matches!(cell, '1'..='9' | ' '));
    is_row.then(|| format!("{cells:9}"))
}

/// The cells of these rows.
pub(super) fn read(rows: &[&Row]) -> Result<Vec<Content>, ReadError> {
    let has_spaces = uses_spaces_as_blanks(rows.iter().copied());
    let mut cells = Vec::with_capacity(81);
    for row in rows {
        let dotted =
            spaces_as_blanks(&row.text).filter(|_| has_spaces).map(|cells| cells.replace(' ', "."));
        cells.extend(
            read_row(dotted.as_deref().unwrap_or(&row.text))
                .map_err(|problem| problem.at(row.line))?,
        );
    }
    Ok(cells)
}

fn without_comment(line: &str) -> &str {
    let is_row = |cells: &&str| content(cells).count() == 9 && content(cells).all(is_cell);
    line.split(['#', '/']).next().filter(is_row).unwrap_or(line)
}

fn read_row(line: &str) -> Result<Vec<Content>, Problem> {
    let cells = text::cells(content(without_comment(line)))?;
    match cells.len() {
        9 => Ok(cells),
        count => Err(refuse::by_length(count).unwrap_or_else(|| {
            Problem::unexpected(counted(count, "cell"), "9 in a row, or 81 on a line")
        })),
    }
}

/// Writes nine lines, with `separator` between the cells.
pub(super) fn write(
    out: &mut impl Write,
    grid: &Grid,
    blank: &str,
    separator: &str,
) -> io::Result<()> {
    const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    for cell in crate::Cell::all() {
        out.write_all(grid.get(cell).map_or(blank, |digit| DIGITS[digit.index()]).as_bytes())?;
        out.write_all(if cell.column() == 8 { "\n" } else { separator }.as_bytes())?;
    }
    Ok(())
}
