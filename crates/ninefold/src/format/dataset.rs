//! A data set as CSV: a header names the column that holds the puzzles.

use super::error::Problem;
use super::recognise::{Context, Found};
use super::text::counted;
use super::{line, refuse, sheet};
use crate::Position;

/// Headers of a puzzle column, the surest first.
const NAMES: [&str; 10] = [
    "puzzle", "puzzles", "quizzes", "quiz", "question", "givens", "problem", "sudoku", "board",
    "grid",
];

pub(super) struct Columns {
    pub separator: u8,
    count: usize,
    pub puzzle: usize,
    /// The columns that may change the rules, with their headers.
    pub rules: Vec<(usize, String)>,
}

pub(super) fn recognise_header(line: &str, context: &mut Context) -> Option<Found> {
    let separator =
        (*b"\t;,").into_iter().find(|&separator| line.as_bytes().contains(&separator))?;
    let fields = sheet::split(line, separator);
    let named = |name: &&str| fields.iter().position(|field| field.eq_ignore_ascii_case(name));
    let puzzle = NAMES.iter().find_map(named)?;
    // "Sudoku,,,,,,,," is the title of a spreadsheet grid.
    let is_header = fields.iter().filter(|field| field.starts_with(char::is_alphabetic)).count()
        >= 2
        || fields.len() == 2 && fields[0].is_empty();
    is_header.then(|| {
        let rules =
            fields.iter().cloned().enumerate().filter(|(_, name)| refuse::may_set_rules(name));
        context.columns =
            Some(Columns { separator, count: fields.len(), puzzle, rules: rules.collect() });
        Found::Title
    })
}

pub(super) fn recognise(line: &str, context: &mut Context) -> Option<Found> {
    let &Columns { separator, count, puzzle, ref rules } = context.columns.as_ref()?;
    let fields = sheet::split(line, separator);
    let holds_puzzle = || fields.iter().any(|field| line::resembles_puzzle(field));
    let is_like_header = || {
        fields.len() == count
            && fields.iter().any(|field| !field.is_empty())
            && !sheet::is_row(line)
    };
    let is_index_alone = context.in_list && line.len() < 9 && line.parse::<u32>().is_ok();
    if !is_index_alone && (fields.len() == 1 || !(holds_puzzle() || is_like_header())) {
        return None;
    }
    let field = fields
        .get(puzzle)
        .ok_or_else(|| Problem::unexpected(counted(fields.len(), "field"), count));
    // A header may come again where files were joined.
    if field.as_ref().is_ok_and(|field| NAMES.iter().any(|name| field.eq_ignore_ascii_case(name))) {
        return None;
    }
    let variant =
        rules.iter().find_map(|(index, name)| refuse::variant_rule(name, fields.get(*index)?));
    Some(Found::Line(match variant {
        Some(rule) => Err(refuse::variant(&rule)),
        None => field.and_then(|field| read(field)),
    }))
}

fn read(field: &str) -> Result<Position, Problem> {
    // `'003…` and `="003…"` keep a spreadsheet from taking the cells for a number.
    let cells = field.trim_start_matches(['\'', '=']).trim_matches('"');
    if refuse::is_rounded_in_full(cells) {
        return Err(refuse::rounded(cells));
    }
    line::read(cells)
}
