//! Where puzzles come from: a file of the user's, or one that is filled to order and kept.

use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;

use super::error::{Place, RecipeError};
use crate::format::{AnyReader, Format, Writer, decode};
use crate::print::{Entry, MAX_PUZZLES};
use crate::variant::{Seen, Sudoku};
use crate::{AnyGenerator, Budget, GenerateError, file};

#[derive(Debug)]
pub struct Stock {
    /// Where the recipe asks for it.
    pub place: Place,
    pub path: PathBuf,
    /// How many puzzles are wanted, if not all.
    pub count: Option<usize>,
    pub order: Option<AnyGenerator>,
}

/// A line is the plainest form, but holds no rules.
pub fn format(order: &AnyGenerator) -> Format {
    if order.has_variants() { Format::Fpuzzles } else { Format::Line }
}

impl Stock {
    /// The file's puzzles, each with its place.
    fn read(&self) -> Result<Vec<(Sudoku, Place)>, RecipeError> {
        if self.order.is_some() && matches!(self.path.try_exists(), Ok(false)) {
            return Ok(Vec::new());
        }
        let records = AnyReader::open(&self.path).map_err(|error| self.place.error(error))?;
        let place = |line| Place::new(&self.path, line);
        let puzzles =
            records.take(self.count.unwrap_or(MAX_PUZZLES + 1)).map(|record| match record {
                Ok(record) => Ok((record.sudoku().into_owned(), place(Some(record.line())))),
                Err(error) => Err(self.place.error(place(error.line()).error(error.reason()))),
            });
        puzzles.collect()
    }

    /// The puzzles that there are so far, solved. A book must hold none that is unsound.
    pub fn entries(
        &self,
        budget: &Budget,
        progress: &mut dyn FnMut(),
    ) -> Result<Vec<Entry>, RecipeError> {
        let puzzles = self.read()?;
        if let (None, Some(count)) = (&self.order, self.count)
            && puzzles.len() < count
        {
            let (path, found) = (self.path.display(), puzzles.len());
            return Err(self
                .place
                .error(format!("{path} holds only {found} of the {count} puzzles")));
        }
        let entry = |(sudoku, place): (Sudoku, Place)| {
            let (entry, problem) = Entry::solved(sudoku, budget);
            budget.check().map_err(|stopped| self.place.unmet(stopped))?;
            progress();
            problem.map_or(Ok(entry.source(&place.to_string())), |it| {
                Err(self.place.error(place.error(it)))
            })
        };
        puzzles.into_iter().map(entry).collect()
    }

    /// Makes the puzzles that follow the `kept` ones, none of them `seen`. Even on failure it keeps those made.
    pub fn top_up(
        &self,
        kept: usize,
        seen: &mut Seen,
        budget: &Budget,
        progress: &mut dyn FnMut(),
    ) -> Result<(), RecipeError> {
        let (Some(order), Some(count)) = (&self.order, self.count) else { return Ok(()) };
        let mut puzzles = Vec::new();
        let made = (kept as u64..count as u64).try_for_each(|index| {
            puzzles.push(order.distinct(order.generate(index, budget)?, seen, budget)?.sudoku);
            progress();
            Ok(())
        });
        if !puzzles.is_empty() {
            let path = self.path.display();
            self.append(&puzzles, format(order))
                .map_err(|error| self.place.error(format!("{path}: cannot write: {error}")))?;
        }
        made.map_err(|error| match error {
            GenerateError::Impossible { .. } => self.place.error(error),
            _ => self
                .place
                .unmet(format!("after {} of {count} puzzles, {error}", kept + puzzles.len())),
        })
    }

    fn append(&self, puzzles: &[Sudoku], format: Format) -> Result<(), Box<dyn std::error::Error>> {
        let mut text = Vec::new();
        if self.path.try_exists()? {
            decode(File::open(&self.path)?).read_to_end(&mut text)?;
            text.extend((!text.ends_with(b"\n")).then_some(b'\n'));
        }
        let mut writer = Writer::new(text, format);
        puzzles.iter().try_for_each(|sudoku| writer.write_sudoku(sudoku))?;
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(file::replace(&self.path, &writer.finish()?)?)
    }
}
