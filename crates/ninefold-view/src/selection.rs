use ninefold::{Cell, CellSet};

/// The selected cells, and the one that the arrow keys move from.
#[derive(Clone, Copy)]
pub struct Selection {
    pub cells: CellSet,
    pub cursor: Cell,
}

impl Selection {
    pub fn only(cell: Cell) -> Self {
        Self { cells: cell.into(), cursor: cell }
    }

    pub fn first_cell() -> Self {
        Self::only(Cell::new(0, 0).expect("the board has a corner"))
    }

    pub fn add(&mut self, cell: Cell) {
        *self = Self { cells: self.cells | cell, cursor: cell };
    }

    pub fn toggle(&mut self, cell: Cell) {
        if self.cells.contains(cell) { self.cells.remove(cell) } else { self.add(cell) }
    }

    /// Moves the cursor, wrapping at the edges.
    pub fn step(&mut self, rows: isize, columns: isize, extend: bool) {
        let wrap = |line: usize, by: isize| (line + 9).saturating_add_signed(by) % 9;
        let cell = Cell::new(wrap(self.cursor.row(), rows), wrap(self.cursor.column(), columns))
            .unwrap_or(self.cursor);
        if extend { self.add(cell) } else { *self = Self::only(cell) }
    }

    /// Selects the cell `by` places on in reading order, if there is one.
    pub fn advance(&mut self, by: isize) {
        let cell =
            self.cursor.index().checked_add_signed(by).and_then(|index| Cell::all().nth(index));
        *self = Self::only(cell.unwrap_or(self.cursor));
    }
}
