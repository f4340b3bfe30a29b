//! The pencil-mark grid of Sudoku forums: 81 groups of digits in a frame.
//!
//! One digit is a given, and `+6` a player's entry. Forums have no spelling for an empty cell with
//! one candidate left, or none, so those are `(6)` and `()`.

use std::io::{self, Write};

use super::error::{Problem, ReadError};
use super::recognise::{Context, Found};
use super::stack::Row;
use super::text::{self, Content, counted, excerpt};
use crate::{Candidates, Cell, Digit, DigitSet, Position};

fn groups(line: &str) -> impl Iterator<Item = &str> + Clone {
    // A remark, such as a rating, may follow the frame.
    let framed = line.rsplit_once('|').filter(|(inside, _)| inside.matches('|').count() == 3);
    let inside = framed.map_or(line, |(inside, _)| inside);
    inside
        .split(|character: char| character.is_whitespace() || character == '|')
        .filter(|group| !group.is_empty())
}

fn read_group(group: &str) -> Option<(Content, DigitSet)> {
    let digits = |text: &str| {
        let digits = text.chars().map(Digit::from_char).collect::<Option<DigitSet>>()?;
        (digits.len() == text.len()).then_some(digits)
    };
    if let Some(inside) = group.strip_prefix('(').and_then(|group| group.strip_suffix(')')) {
        return Some((Content::Blank, digits(inside)?));
    }
    if let Some(entry) = group.strip_prefix('+') {
        return Some((Content::Entry(digits(entry)?.single()?), DigitSet::ALL));
    }
    let digits = digits(group)?;
    Some((digits.single().map_or(Content::Blank, Content::Given), digits))
}

/// Whether nearly every group of the line is a cell of this format.
fn is_row(line: &str) -> bool {
    let cells = groups(line)
        .filter(|group| {
            read_group(group).is_some() && (group.len() < 9 || group.as_bytes().is_sorted())
        })
        .count();
    (7..=10).contains(&cells) && groups(line).count() <= 10
}

pub(super) fn recognise(line: &str, _: &mut Context) -> Option<Found> {
    is_row(line).then_some(Found::Row)
}

/// Whether these rows hold candidates, and do not spell blanks as other formats do.
pub(super) fn is_grid(rows: &[&Row]) -> bool {
    let all = || rows.iter().flat_map(|row| groups(&row.text));
    let has_blanks = all().filter(|group| group.chars().all(text::is_blank)).count() > 1;
    let has_candidates = all().any(|group| matches!(read_group(group), Some((Content::Blank, _))));
    has_candidates
        && !has_blanks
        && 2 * rows.iter().filter(|row| is_row(&row.text)).count() > rows.len()
}

/// The cells of these rows, and each one's candidates.
pub(super) fn read(rows: &[&Row]) -> Result<(Vec<Content>, Vec<DigitSet>), ReadError> {
    let mut cells = Vec::with_capacity(81);
    for row in rows {
        let count = groups(&row.text).count();
        if count != 9 {
            return Err(Problem::unexpected(counted(count, "group") + " of digits", "9 in a row")
                .at(row.line));
        }
        for group in groups(&row.text) {
            let stray =
                || Problem::unexpected(excerpt(group), "different digits from 1 to 9").at(row.line);
            cells.push(read_group(group).ok_or_else(stray)?);
        }
    }
    Ok(cells.into_iter().unzip())
}

pub(super) fn write(out: &mut impl Write, position: &Position) -> io::Result<()> {
    let candidates: Candidates = position.candidates();
    let group = |cell: Cell| match (position.givens().get(cell), position.entries().get(cell)) {
        (Some(given), _) => given.to_string(),
        (None, Some(entry)) => format!("+{entry}"),
        (None, None) if candidates[cell].len() < 2 => format!("({})", candidates[cell]),
        (None, None) => candidates[cell].to_string(),
    };
    let groups: Vec<_> = Cell::all().map(group).collect();
    let widths: Vec<_> = (0..9)
        .map(|column| groups[column..].iter().step_by(9).map(String::len).max().unwrap_or(1))
        .collect();
    let dashes = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 6));
    let rule = format!("+{}+", dashes.collect::<Vec<_>>().join("+"));
    for band in groups.chunks(27) {
        writeln!(out, "{rule}")?;
        for row in band.chunks(9) {
            for (cells, widths) in row.chunks(3).zip(widths.chunks(3)) {
                let padded: Vec<_> = cells
                    .iter()
                    .zip(widths)
                    .map(|(cell, &width)| format!("{cell:width$}"))
                    .collect();
                write!(out, "| {} ", padded.join("  "))?;
            }
            writeln!(out, "|")?;
        }
    }
    writeln!(out, "{rule}")
}
