//! What a file or the clipboard holds.

use ninefold::Budget;
use ninefold::format::{AnyReader, AnyRecord};
use ninefold::game::AnyGame;
use ninefold::variant::Grid;
use ninefold_photo::Photo;
use serde::{Deserialize, Serialize};

use super::backup::{self, Restored};
use super::deal::{self, Deal, Origin};
use crate::words;

/// A front end need read no more of a file than this many bytes. It is one over the largest picture.
pub const MAX_FILE: usize = Photo::MAX_BYTES + 1;
/// A list offers a file's puzzles until they have so many cells: 100,000 at 9×9.
const MAX_CELLS: usize = 100_000 * 81;

pub enum Imported {
    One(Deal),
    Many(PuzzleList),
    Backup(Restored),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PuzzleList {
    /// The puzzle that is picked is read from it again.
    pub source: Source,
    /// At least one.
    pub puzzles: Vec<Listed>,
    /// What was left out.
    pub remark: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Listed {
    #[serde(with = "crate::wire")]
    pub givens: Grid,
    pub title: String,
}

impl Source {
    pub fn read(self, budget: &Budget) -> Result<Imported, String> {
        if let Some(contents) = backup::read(&self.bytes) {
            return contents.map(Imported::Backup).map_err(|why| self.failure(why));
        }
        let (mut puzzles, mut cells, mut errors) = (Vec::new(), 0, 0);
        let (mut first, mut first_error, mut is_cut) = (None, None, self.bytes.len() >= MAX_FILE);
        for record in AnyReader::new(&self.bytes[..]) {
            budget.check().map_err(|stopped| self.failure(stopped))?;
            match record {
                _ if cells >= MAX_CELLS => {
                    is_cut = true;
                    break;
                }
                Ok(record) => {
                    cells += usize::from(record.size()).pow(2);
                    let puzzle = record.sudoku();
                    let title = words::name(&puzzle.notes.title);
                    puzzles.push(Listed { givens: puzzle.givens().clone(), title });
                    first.get_or_insert(record);
                }
                Err(error) => {
                    first_error.get_or_insert(error);
                    errors += 1;
                }
            }
        }
        let remark = match (first, first_error) {
            (None, Some(error)) => return Err(self.failure(error)),
            (None, None) => return Err(self.failure("found no puzzle")),
            _ if is_cut => Some("The file is so long that only its start is listed.".into()),
            (_, Some(error)) => {
                Some(format!("{errors} could not be read. The first is at {error}."))
            }
            (Some(only), None) if puzzles.len() == 1 => {
                return self.open_whole(&only, budget).map(Imported::One);
            }
            _ => None,
        };
        Ok(Imported::Many(PuzzleList { source: self, puzzles, remark }))
    }

    /// Opens the puzzle with this place in its list.
    pub fn pick(&self, index: usize, budget: &Budget) -> Result<Deal, String> {
        let record = AnyReader::new(&self.bytes[..]).flatten().nth(index);
        let record = record.ok_or_else(|| self.failure("found no such puzzle"))?;
        deal::opened(&record, &format!("{}, no. {}", self.name, index + 1), budget)
    }

    fn open_whole(&self, record: &AnyRecord, budget: &Budget) -> Result<Deal, String> {
        if !record.is_saved_game() {
            return deal::opened(record, &self.name, budget);
        }
        let game = AnyGame::load(&self.bytes[..]).map_err(|error| self.failure(error))?;
        Ok(Deal { game, origin: Origin::Exported })
    }

    fn failure(&self, why: impl std::fmt::Display) -> String {
        format!("{}: {why}.", self.name)
    }
}
