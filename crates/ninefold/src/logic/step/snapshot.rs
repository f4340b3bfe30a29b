//! The position that a step was found in. Most steps are never shown, so a proof keeps little and
//! looks here for the rest.

use std::sync::Arc;

use crate::logic::board::{ClassicBoard, Map, VariantBoard};
use crate::variant::{Cell, DigitSet, Grid};

#[derive(Debug)]
pub struct Snapshot {
    pub map: Arc<Map>,
    pub grid: Grid,
    /// For each cell, its candidates. A filled one has none.
    pub candidates: Vec<DigitSet>,
}

impl Snapshot {
    /// The cell's candidates, or else the digit in it.
    pub fn choices(&self, cell: Cell) -> DigitSet {
        self.grid.get(cell).map_or(self.candidates[cell.index(self.grid.size())], DigitSet::only)
    }
}

impl From<&ClassicBoard> for Snapshot {
    fn from(board: &ClassicBoard) -> Self {
        let candidates = crate::Cell::all().map(|cell| board.digits(cell).into()).collect();
        Self { map: Map::classic().clone(), grid: (*board.grid()).into(), candidates }
    }
}

impl From<&VariantBoard> for Snapshot {
    fn from(board: &VariantBoard) -> Self {
        let candidates = board.all_candidates().into();
        Self { map: board.map.clone(), grid: board.grid().clone(), candidates }
    }
}
