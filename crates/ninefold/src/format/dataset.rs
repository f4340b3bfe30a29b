//! A data set as CSV: a header names the column that holds the puzzles.

use std::io::Read;

use super::error::{Problem, ReadError};
use super::recognise::{Context, Found};
use super::source::{self, MAX_LINE, Source};
use super::text::{self, counted};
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
    /// The header reads like "Sudoku, Volume One", so other titles may follow.
    may_be_title: bool,
}

impl Columns {
    /// Whether `line` has every field, and a label before the puzzle.
    pub fn is_labelled_row(&self, line: &str) -> bool {
        let fields = sheet::split(line, self.separator);
        let is_index = matches!(line.as_bytes(), [b'#', b'0'..=b'9', ..]);
        let has_cells = || holds_puzzle(&fields) || fields[self.puzzle].chars().all(text::is_cell);
        self.puzzle > 0 && (is_index || fields.len() == self.count && has_cells())
    }

    /// Adds to `row` the lines that a quoted field runs on to. Gives `false` if it is never closed.
    pub fn complete(
        &self,
        row: &mut String,
        source: &mut Source<impl Read>,
    ) -> Result<bool, ReadError> {
        let separator = char::from(self.separator);
        if !ends_in_quotes(row, separator) {
            return Ok(true);
        }
        let start = source.line();
        while let Some(line) = source.next_line(MAX_LINE)? {
            let rest = after_closing_quote(&line);
            // A stray quote must not swallow the rows after it.
            let is_own_row = match rest {
                Some(rest) => !rest.trim().is_empty() && !rest.starts_with(separator),
                None => holds_puzzle(&sheet::split(&line, self.separator)),
            };
            if is_own_row {
                source.put_back(line);
                break;
            }
            row.extend([" ", &line]);
            if row.len() > MAX_LINE {
                return Err(source::too_long().at(start));
            }
            if rest.is_some_and(|rest| !ends_in_quotes(rest, separator)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// What follows the quoted field that `text` starts inside, if it ends. Two quotes stand for one.
fn after_closing_quote(mut text: &str) -> Option<&str> {
    loop {
        let (_, rest) = text.split_once('"')?;
        let Some(inside) = rest.strip_prefix('"') else { return Some(rest) };
        text = inside;
    }
}

/// Whether the last field is still open. Only a quote at its start opens a field.
fn ends_in_quotes(mut fields: &str, separator: char) -> bool {
    loop {
        let unquoted = fields.strip_prefix('"').map_or(Some(fields), after_closing_quote);
        let Some(unquoted) = unquoted else { return true };
        let Some((_, rest)) = unquoted.split_once(separator) else { return false };
        fields = rest;
    }
}

fn holds_puzzle(fields: &[String]) -> bool {
    fields.iter().any(|field| line::resembles_puzzle(field))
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
        context.columns = Some(Columns {
            separator,
            count: fields.len(),
            puzzle,
            rules: rules.collect(),
            may_be_title: puzzle == 0 && line.contains(", "),
        });
        Found::Header
    })
}

pub(super) fn recognise(line: &str, context: &mut Context) -> Option<Found> {
    let &Columns { separator, count, puzzle, ref rules, may_be_title } =
        context.columns.as_ref()?;
    let fields = sheet::split(line, separator);
    let is_like_header = || {
        fields.len() == count
            && fields.iter().any(|field| !field.is_empty())
            && !sheet::is_row(line)
    };
    let is_index_alone = context.in_list && line.len() < 9 && line.parse::<u32>().is_ok();
    if !is_index_alone && (fields.len() == 1 || !(holds_puzzle(&fields) || is_like_header())) {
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
    let result = match variant {
        Some(rule) => Err(refuse::variant(&rule)),
        None => {
            field.and_then(|field| read(field)).and_then(|found| unless_solution(found, &fields))
        }
    };
    Some(if may_be_title { Found::Line(result) } else { Found::UnderHeader(result) })
}

/// Some data sets call the solution `board`, and have a name of their own for the puzzle.
fn unless_solution(found: Position, fields: &[String]) -> Result<Position, Problem> {
    let is_puzzle = |field: &String| field.contains(text::is_blank) && read(field).is_ok();
    if found.givens().is_solved() && fields.iter().any(is_puzzle) {
        let expected = "the header \"puzzle\" over the grid with blanks";
        return Err(Problem::unexpected("a solution in the puzzle's column", expected));
    }
    Ok(found)
}

fn read(field: &str) -> Result<Position, Problem> {
    // `'003…` and `="003…"` keep a spreadsheet from taking the cells for a number.
    let cells = field.trim_start_matches(['\'', '=']).trim_matches('"').replace(' ', "");
    if refuse::is_rounded_in_full(&cells) {
        return Err(refuse::rounded(&cells));
    }
    line::read(&cells)
}
