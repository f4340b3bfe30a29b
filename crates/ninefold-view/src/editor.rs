//! A puzzle that is being typed in.

use ninefold::{Cell, Digit, Grid};

use crate::selection::Selection;

pub struct Editor {
    pub grid: Grid,
    undo: Vec<(Grid, Cell)>,
    redo: Vec<(Grid, Cell)>,
    /// The last key filled the last cell, where the cursor cannot advance.
    at_end: bool,
}

impl Editor {
    pub fn new(grid: Grid) -> Self {
        Self { grid, undo: Vec::new(), redo: Vec::new(), at_end: false }
    }

    /// Types a digit or a blank, and advances.
    pub fn type_cell(&mut self, digit: Option<Digit>, selection: &mut Selection) {
        let cursor = selection.cursor;
        self.replace(
            Grid::from_fn(|cell| if cell == cursor { digit } else { self.grid.get(cell) }),
            cursor,
        );
        selection.advance(1);
        self.at_end = selection.cursor == cursor;
    }

    /// Takes back the last cell typed, as in a text field.
    pub fn backspace(&mut self, selection: &mut Selection) {
        let is_in_last_cell = selection.cursor.index() == 80;
        if !(is_in_last_cell && self.at_end) {
            selection.advance(-1);
        }
        self.erase(selection);
    }

    pub fn erase(&mut self, selection: &Selection) {
        self.replace(
            Grid::from_fn(|cell| self.grid.get(cell).filter(|_| !selection.cells.contains(cell))),
            selection.cursor,
        );
    }

    pub fn replace(&mut self, grid: Grid, cursor: Cell) {
        self.at_end = false;
        if grid != self.grid {
            self.undo.push((std::mem::replace(&mut self.grid, grid), cursor));
            self.redo.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self, selection: &mut Selection) {
        Self::travel(&mut self.grid, &mut self.undo, &mut self.redo, selection);
    }

    pub fn redo(&mut self, selection: &mut Selection) {
        Self::travel(&mut self.grid, &mut self.redo, &mut self.undo, selection);
    }

    fn travel(
        grid: &mut Grid,
        from: &mut Vec<(Grid, Cell)>,
        to: &mut Vec<(Grid, Cell)>,
        selection: &mut Selection,
    ) {
        if let Some((other, cursor)) = from.pop() {
            to.push((std::mem::replace(grid, other), cursor));
            *selection = Selection::only(cursor);
        }
    }
}
