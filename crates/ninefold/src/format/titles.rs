//! Tells titles from damaged records.
//!
//! Prose is a title, except between two lines of a list that has no titles, or among the rows of a
//! data set. There it takes a record's place, and skipping it would shift the later results.

use std::ops::RangeInclusive;

use super::error::{Problem, ReadError};
use super::text;

/// More prose than this in a row is a passage, not damage.
const MAX_SUSPECTS: usize = 100;

#[derive(Default)]
pub(super) struct Titles {
    in_use: bool,
    /// Prose since the last record, with its line numbers.
    suspects: Vec<(u64, String)>,
    /// The line where the last record of a list ends, or else its header.
    pub last_record: u64,
}

impl Titles {
    pub fn note(&mut self, line: u64, text: &str, in_list: bool) {
        self.in_use |= !in_list;
        if self.suspects.len() < MAX_SUSPECTS {
            self.suspects.push((line, text::excerpt(text)));
        }
    }

    /// Until a row fits it, a header may be a title such as "Sudoku, Volume One".
    pub fn note_header(&mut self, line: u64) {
        *self = Self { in_use: true, last_record: line, ..Self::default() };
    }

    /// Errors for all the prose since the last record, because a data set has no titles.
    pub fn forbid(&mut self) -> impl Iterator<Item = ReadError> + use<> {
        self.in_use = false;
        self.take_errors()
    }

    /// Errors for the prose since the last record, if nothing else stands between the two.
    pub fn before_record(
        &mut self,
        lines: RangeInclusive<u64>,
    ) -> impl Iterator<Item = ReadError> + use<> {
        if self.in_use || self.last_record + self.suspects.len() as u64 + 1 != *lines.start() {
            self.suspects.clear();
        }
        self.last_record = *lines.end();
        self.take_errors()
    }

    fn take_errors(&mut self) -> impl Iterator<Item = ReadError> + use<> {
        let expected = "a puzzle on the line, or # before a comment";
        let suspects = std::mem::take(&mut self.suspects);
        suspects.into_iter().map(move |(line, text)| Problem::unexpected(text, expected).at(line))
    }
}
