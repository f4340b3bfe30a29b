//! What a record takes from the rest of its file: stated rules, and the size of the one before.

use crate::format::base::{AnyRecord, Evidence, Problem, ReadError, Stated};
use crate::variant::GridRule;

#[derive(Default)]
pub struct Context {
    /// The rules that the caller adds to every puzzle.
    pub added: Vec<GridRule>,
    /// The rules that titles state for the puzzles below them, once any title has spoken of rules.
    heading: Option<Stated>,
    /// A later heading, which waits until the puzzles above it have been returned.
    next_heading: Option<Stated>,
    /// Whether a puzzle has begun since the heading, or else since the start.
    pub has_puzzles: bool,
    pub last_size: Option<u8>,
}

impl Context {
    /// Whether records pass unchanged.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.added.is_empty() && !self.has_heading()
    }

    /// Whether a title states rules.
    #[inline]
    pub fn has_heading(&self) -> bool {
        self.heading.as_ref().is_some_and(|heading| !heading.is_empty())
    }

    /// Takes what a title or a comment states. Says whether the rules change from here on.
    pub fn read_title(&mut self, line: &str) -> Result<bool, Problem> {
        let mut stated = Stated::default();
        stated.add_text(line);
        stated.check()?;
        match (&mut self.heading, stated.words()) {
            (_, None) if !stated.denies => return Ok(false),
            (heading, _) if !self.has_puzzles => heading.get_or_insert_default().merge(stated),
            (None, None) => return Ok(false),
            (None, Some(words)) => {
                let found =
                    format_args!("the variant rule {words}, which may be for the puzzle above");
                return Err(Problem::unexpected(
                    found,
                    "the rules to be stated before the first puzzle",
                ));
            }
            (Some(heading), words) => {
                let is_change = !heading.is_empty() || words.is_some();
                (self.next_heading, self.has_puzzles) = (Some(stated), false);
                return Ok(is_change);
            }
        }
        Ok(false)
    }

    /// Called when every record so far has been settled.
    pub fn advance(&mut self) {
        if self.next_heading.is_some() {
            self.heading = self.next_heading.take();
        }
    }

    /// The record as its file means it.
    pub fn settle(&mut self, result: Result<AnyRecord, ReadError>) -> Result<AnyRecord, ReadError> {
        let record = result.map_err(|error| error.after_size(self.last_size.unwrap_or(9)))?;
        let size = record.size();
        if let AnyRecord::Variant(variant) = &record
            && self.last_size != Some(size)
            && (variant.evidence == Evidence::Weak
                || variant.evidence == Evidence::Fair && self.last_size == Some(9))
        {
            let found =
                format_args!("{} cells, which may be a damaged 9×9", usize::from(size).pow(2));
            let expected =
                format_args!("81 on the line, or {size} rows for a {size}×{size} puzzle");
            return Err(Problem::unexpected(found, expected).at(record.line()));
        }
        self.last_size = Some(size);
        if self.is_plain() {
            return Ok(record);
        }
        record.change(|found| match &self.heading {
            Some(heading) => heading.apply(Ok(found))?.with_rules(&self.added),
            None => found.with_rules(&self.added),
        })
    }
}
