//! The table that says what a line of a file is.

use super::error::Problem;
use super::stack::Gap;
use super::{Format, line, rows};
use crate::Position;

/// What a line is.
pub(super) enum Found {
    /// A whole record.
    Line(Result<Position, Problem>),
    /// One row of a grid.
    Row,
    /// An empty row of a grid, or decoration: the rows around it will tell.
    DoubtfulRow,
    /// A line of a frame.
    Rule,
    /// An empty line or a comment.
    Nothing(Gap),
    /// Prose, which is what remains when nothing else fits.
    Title,
}

/// What the lines so far say about the next.
#[derive(Default)]
pub(super) struct Context {
    /// A grid is begun and not complete.
    pub in_grid: bool,
    /// The last record was a line.
    pub in_list: bool,
}

type Recogniser = fn(&str, &mut Context) -> Option<Found>;

const ANY: &[Format] = Format::ALL;
const ROWS: &[Format] = &[Format::Grid, Format::Spaced];

/// Each recogniser with the formats that use it. The first that knows a line decides.
const TABLE: &[(Recogniser, &[Format])] = &[
    (empty_line, ANY),
    (comment, ANY),
    (rows::recognise_rule, ANY),
    (line::recognise, &[Format::Line]),
    (rows::recognise, ROWS),
];

/// Says what `line` is, in `format` or else in any.
pub(super) fn recognise(line: &str, format: Option<Format>, context: &mut Context) -> Found {
    TABLE
        .iter()
        .filter(|(_, formats)| format.is_none_or(|format| formats.contains(&format)))
        .find_map(|(recognise, _)| recognise(line, context))
        .unwrap_or(Found::Title)
}

fn empty_line(line: &str, _: &mut Context) -> Option<Found> {
    // Where spaces are the blanks, nine of them are a row.
    let found =
        if line == " ".repeat(9) { Found::DoubtfulRow } else { Found::Nothing(Gap::EmptyLine) };
    line.trim().is_empty().then_some(found)
}

fn comment(line: &str, _: &mut Context) -> Option<Found> {
    let is_comment =
        ["#", "//", "%", "```", "~~~"].iter().any(|start| line.trim_start().starts_with(start));
    is_comment.then_some(Found::Nothing(Gap::Comment))
}
