//! Tells titles from damaged records.
//!
//! Prose is a title, except between two lines of a list that has no titles. There it takes a
//! record's place, and skipping it would shift the later results.

use super::error::{Problem, ReadError};
use super::text;

/// More prose than this in a row is a passage, not damage.
const MAX_SUSPECTS: usize = 100;

#[derive(Default)]
pub(super) struct Titles {
    in_use: bool,
    /// Prose since the last record, with its line numbers.
    suspects: Vec<(u64, String)>,
    /// The line of the last record in a list.
    pub last_record: u64,
}

impl Titles {
    pub fn note(&mut self, line: u64, text: &str, in_list: bool) {
        self.in_use |= !in_list;
        if !self.in_use && self.suspects.len() < MAX_SUSPECTS {
            self.suspects.push((line, text::excerpt(text)));
        }
    }

    /// Errors for the prose since the last record, if nothing else stands between the two.
    pub fn before_record(&mut self, line: u64) -> impl Iterator<Item = ReadError> + use<> {
        let mut suspects = std::mem::take(&mut self.suspects);
        if self.last_record + suspects.len() as u64 + 1 != line {
            suspects.clear();
        }
        self.last_record = line;
        let expected = "81 cells on the line, or # before a comment";
        suspects.into_iter().map(move |(line, text)| Problem::unexpected(text, expected).at(line))
    }
}
