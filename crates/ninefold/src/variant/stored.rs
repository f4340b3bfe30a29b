//! A puzzle as it is stored. `docs/save-format.md` is the specification, and the names of the rules'
//! own types and fields are part of it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::alphabet::Alphabet;
use super::cell::Cell;
use super::grid::Grid;
use super::invalid::Invalid;
use super::layout::Layout;
use super::rules::Rule;
use super::sudoku::{Notes, Sudoku};

#[derive(Serialize, Deserialize)]
struct Stored {
    size: u8,
    regions: Vec<Option<u8>>,
    givens: Vec<u8>,
    rules: Vec<Rule>,
    title: String,
    author: String,
    prose: String,
    has_paint: bool,
    has_fog: bool,
    stated_solution: Option<Vec<u8>>,
    alphabet: String,
}

impl Serialize for Sudoku {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Notes { title, author, prose, has_paint, has_fog, stated_solution, alphabet } =
            self.notes.clone();
        let stored = Stored {
            size: self.size(),
            regions: Cell::all(self.size()).map(|cell| self.layout().region_of(cell)).collect(),
            givens: self.givens().as_bytes().into(),
            rules: self.rules().into(),
            title,
            author,
            prose,
            has_paint,
            has_fog,
            stated_solution: stated_solution.map(|grid| grid.as_bytes().into()),
            alphabet: alphabet.name().into(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sudoku {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        let alphabet = stored.alphabet.parse().map_err(de::Error::custom)?;
        stored.into_sudoku(alphabet).map_err(de::Error::custom)
    }
}

impl Stored {
    fn into_sudoku(self, alphabet: Alphabet) -> Result<Sudoku, Invalid> {
        let Self { size, title, author, prose, has_paint, has_fog, .. } = self;
        let layout = Layout::irregular(size, &self.regions)?;
        let mut sudoku = Sudoku::new(layout, Grid::new(size, self.givens)?, self.rules)?;
        let stated_solution = self.stated_solution.map(|it| Grid::new(size, it)).transpose()?;
        sudoku.notes =
            Notes { title, author, prose, has_paint, has_fog, stated_solution, alphabet };
        Ok(sudoku)
    }
}
