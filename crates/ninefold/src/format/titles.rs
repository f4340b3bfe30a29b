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
    /// The coming record is a data set's row, so no prose before it is a title.
    are_forbidden: bool,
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

    /// A row fits the header, so the list is a data set.
    pub fn forbid(&mut self) {
        self.in_use = false;
        self.are_forbidden = true;
    }

    /// Errors for the prose since the last record, where it takes a record's place.
    pub fn before_record(
        &mut self,
        lines: RangeInclusive<u64>,
    ) -> impl Iterator<Item = ReadError> + use<> {
        let mut suspects = std::mem::take(&mut self.suspects);
        let fills_the_gap = self.last_record + suspects.len() as u64 + 1 == *lines.start();
        let are_forbidden = std::mem::take(&mut self.are_forbidden);
        if self.in_use || !(fills_the_gap || are_forbidden) {
            suspects.clear();
        }
        self.last_record = *lines.end();
        let expected = "a puzzle on the line, or # before a comment";
        suspects.into_iter().map(move |(line, text)| Problem::unexpected(text, expected).at(line))
    }
}
