//! The table that says what a line of a file is.

use super::dataset::Columns;
use super::document::Syntax;
use super::error::Problem;
use super::progress::{Progress, Section};
use super::stack::Gap;
use super::{Format, dataset, document, hodoku, line, link, marks, progress, refuse, rows, sheet};
use crate::Position;

/// What a line is.
pub(super) enum Found {
    /// A whole record.
    Line(Result<Position, Problem>),
    /// The names of a data set's columns.
    Header,
    /// A whole record under them.
    UnderHeader(Result<Position, Problem>),
    /// One row of a grid.
    Row,
    /// An empty row of a grid, or decoration: the rows around it will tell.
    DoubtfulRow,
    /// The first line of a document.
    Document(Syntax),
    /// The heading of a section, or a line of one that is skipped.
    Section(Section),
    /// A move in the grid before it.
    Progress(Progress),
    /// The sign of a file that cannot be read at all, and the message that says so.
    Refused(String),
    /// An empty line, a rule or a comment.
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
    /// The header of a data set.
    pub columns: Option<Columns>,
    pub section: Section,
}

type Recogniser = fn(&str, &mut Context) -> Option<Found>;

const ANY: &[Format] = Format::ALL;
const ROWS: &[Format] = &[Format::Grid, Format::Spaced, Format::Sdk, Format::Marks];
const LISTS: &[Format] = &[Format::Line, Format::Csv];

/// Each recogniser with the formats that use it. The first that knows a line decides.
const TABLE: &[(Recogniser, &[Format])] = &[
    (refuse::recognise_file, ANY),
    (document::recognise_json, &[Format::Json, Format::Ipuz]),
    (document::recognise_xml, &[Format::OpenSudoku]),
    (comment, ANY),
    (progress::recognise_section, ROWS),
    (dataset::recognise, LISTS),
    (sheet::recognise, &[Format::Csv]),
    (empty_line, ANY),
    (rows::recognise_rule, ANY),
    (hodoku::recognise, &[Format::Line]),
    (link::recognise, &[Format::Line]),
    (refuse::recognise_record, ANY),
    (marks::recognise, &[Format::Marks]),
    (line::recognise, LISTS),
    (dataset::recognise_header, LISTS),
    (progress::recognise_history, ROWS),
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

fn comment(line: &str, context: &mut Context) -> Option<Found> {
    let starts = ["#", "//", "%", "```", "~~~"];
    let rest = starts.iter().find_map(|start| line.trim_start().strip_prefix(start))?;
    // In a data set, `#12` and `#daily` are labels.
    let is_label = !rest.starts_with(' ')
        && context.columns.as_ref().is_some_and(|columns| columns.is_labelled_row(line));
    (!is_label).then_some(Found::Nothing(Gap::Comment))
}
