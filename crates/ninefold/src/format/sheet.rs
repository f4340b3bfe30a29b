//! A grid saved from a spreadsheet: nine fields a row, where an empty field is a blank.

use super::error::{Problem, ReadError};
use super::recognise::{Context, Found};
use super::stack::{Gap, Row};
use super::text::{self, A_CELL, Content, counted, excerpt};
use super::{code, refuse};

/// The fields of a line of CSV, trimmed.
pub(super) fn split(line: &str, separator: u8) -> Vec<String> {
    // Setting up a parser costs far more than a line does, so it is kept for lines that need it.
    let without_quotes = |field: &str| {
        let inside = field.strip_prefix('"').and_then(|field| field.strip_suffix('"'));
        Some(inside.unwrap_or(field))
            .filter(|text| !text.contains('"'))
            .map(|text| text.trim().to_owned())
    };
    if let Some(fields) = line.split(char::from(separator)).map(without_quotes).collect() {
        return fields;
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|field| field.trim().trim_matches('"').to_owned()).collect()
}

/// The fields of a line that has enough of one separator to be a row of some Sudoku.
fn fields(line: &str) -> Option<Vec<String>> {
    if let Some(fields) = code::fields(line) {
        return Some(fields);
    }
    let count = |separator: u8| line.bytes().filter(|&byte| byte == separator).count();
    let with_at_least = |least| (*b"\t;,").into_iter().find(|&separator| count(separator) >= least);
    if let Some(separator) = with_at_least(8).or_else(|| with_at_least(3)) {
        return Some(split(line, separator));
    }
    // A Markdown table.
    let inside = line.trim().strip_prefix('|')?.strip_suffix('|')?;
    Some(split(inside, b'|')).filter(|fields| fields.len() == 9)
}

fn cell(field: &str) -> Option<Content> {
    let whole = field.split_once(['.', ',']).filter(|(whole, zeros)| {
        !whole.is_empty() && !zeros.is_empty() && zeros.bytes().all(|byte| byte == b'0')
    });
    match *whole.map_or(field, |(whole, _)| whole).trim_matches('\'').as_bytes() {
        [] => Some(Content::Blank),
        [byte] => Content::from_char(char::from(byte)),
        _ => None,
    }
}

/// Whether the fields are cells, or so nearly that they must not pass for a title.
fn are_cells(fields: &[String], in_grid: bool) -> bool {
    let is_number = |field: &str| field.len() <= 3 && field.parse::<f32>().is_ok();
    let filled = fields.iter().filter(|field| !field.is_empty());
    let words: Vec<_> =
        filled.clone().filter(|field| cell(field).is_none() && !is_number(field)).collect();
    if words.iter().any(|word| word.contains(['[', '{'])) {
        return false;
    }
    match words.len() {
        0 => true,
        // Typing errors.
        count @ 1..=2 => {
            filled.count() > 2 * count || in_grid && words.iter().all(|word| word.len() <= 2)
        }
        // A blank in a spelling that we do not know, such as `NA`.
        _ => {
            fields.len() >= 9
                && words[0].contains(char::is_alphabetic)
                && words.iter().all(|word| *word == words[0])
        }
    }
}

pub(super) fn recognise(line: &str, context: &mut Context) -> Option<Found> {
    let fields = fields(line).filter(|fields| are_cells(fields, context.in_grid))?;
    let is_bare = fields.iter().all(String::is_empty);
    Some(match fields.len() {
        ..9 if is_bare => Found::Nothing(Gap::EmptyLine),
        _ if is_bare => Found::DoubtfulRow,
        ..60 if line.contains('|') && fields.iter().all(|field| field == "-") => return None,
        ..60 => Found::Row,
        _ => Found::Line(cells(&fields).and_then(|cells| text::position(&cells))),
    })
}

pub(super) fn is_row(line: &str) -> bool {
    fields(line).is_some_and(|fields| are_cells(&fields, true))
}

pub(super) fn width(line: &str) -> usize {
    fields(line).map_or(0, |fields| fields.len())
}

fn cells(fields: &[String]) -> Result<Vec<Content>, Problem> {
    let read = |(field, number): (&String, usize)| {
        cell(field).ok_or_else(|| {
            Problem::unexpected(format_args!("{} in field {number}", excerpt(field)), A_CELL)
        })
    };
    fields.iter().zip(1..).map(read).collect()
}

/// The cells of these rows, without any empty columns that pad them.
pub(super) fn read(rows: &[&Row]) -> Result<Vec<Content>, ReadError> {
    let table: Vec<_> = rows
        .iter()
        .map(|row| fields(&row.text).unwrap_or_else(|| vec![row.text.clone()]))
        .collect();
    let is_used = |field: &String| !field.is_empty();
    let widths = table.iter().filter(|fields| fields.iter().any(is_used)).map(Vec::len);
    let width = widths
        .clone()
        .max_by_key(|&width| widths.clone().filter(|&other| other == width).count())
        .unwrap_or(9);
    let start =
        table.iter().filter_map(|fields| fields.iter().position(is_used)).min().unwrap_or(0);
    let end = table
        .iter()
        .filter_map(|fields| fields.iter().rposition(is_used))
        .max()
        .map_or(9, |last| last + 1);
    // The puzzle's first column is certain only if one place has room for all that is used.
    let (earliest, latest) = (end.saturating_sub(9), start.min(width.saturating_sub(9)));

    // Row numbers look just like a first column, if an empty column follows the ninth.
    let first_column = table.iter().filter_map(|fields| fields.get(latest));
    let may_have_labels =
        width > latest + 9 && refuse::is_numbering(first_column.flat_map(|field| field.chars()));

    let mut all = Vec::with_capacity(81);
    for (row, fields) in rows.iter().zip(&table) {
        let found = counted(fields.len(), "field");
        let problem = if !fields.iter().any(is_used) {
            all.extend([Content::Blank; 9]);
            continue;
        } else if fields.len() != width || width < 9 {
            Problem::unexpected(
                format_args!("{found}, in spreadsheet rows of uneven or wrong length"),
                "9 in each",
            )
        } else if earliest < latest {
            Problem::unexpected(
                format_args!("{found}, with empty columns that may be padding"),
                "9 in each row",
            )
        } else if may_have_labels || fields[latest + 9..].iter().any(is_used) {
            Problem::unexpected(found, "9 in each row, with no labels or second grid beside them")
        } else {
            all.extend(cells(&fields[latest..latest + 9]).map_err(|problem| problem.at(row.line))?);
            continue;
        };
        return Err(problem.at(row.line));
    }
    Ok(all)
}
