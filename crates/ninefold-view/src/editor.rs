//! A puzzle that is being typed in.

use ninefold::{Cell, Digit, Grid, Solutions};

use crate::selection::Selection;

pub struct Editor {
    pub grid: Grid,
    undo: Vec<(Grid, Cell)>,
    redo: Vec<(Grid, Cell)>,
    /// The cell that the last key filled.
    just_typed: Option<Cell>,
}

impl Editor {
    pub fn new(grid: Grid) -> Self {
        Self { grid, undo: Vec::new(), redo: Vec::new(), just_typed: None }
    }

    /// Types a digit or a blank, and advances.
    pub fn type_cell(&mut self, digit: Option<Digit>, selection: &mut Selection) {
        let cursor = selection.cursor;
        self.replace(
            Grid::from_fn(|cell| if cell == cursor { digit } else { self.grid.get(cell) }),
            cursor,
        );
        selection.advance(1);
        self.just_typed = Some(cursor);
    }

    /// Takes Enter for the end of a row, unless it comes twice or the puzzle looks complete.
    pub fn end_row(&mut self, selection: &mut Selection) -> bool {
        let is_complete = matches!(self.grid.solve(), Solutions::Unique(_));
        let typed = self.just_typed.take().filter(|cell| cell.column() == 8 || !is_complete);
        let next_row = typed.and_then(|cell| Cell::new(cell.row() + 1, 0));
        *selection = next_row.map_or(*selection, Selection::only);
        next_row.is_some()
    }

    /// The cell after the last given, where typing goes on.
    pub fn next_cell(&self) -> Selection {
        let Some(last) = self.grid.filled().iter().last() else { return Selection::first_cell() };
        let mut selection = Selection::only(last);
        selection.advance(1);
        selection
    }

    /// Takes back the last cell typed, as in a text field.
    pub fn backspace(&mut self, selection: &mut Selection) {
        // In the last cell, the cursor could not advance.
        if !(selection.cursor.index() == 80 && self.just_typed == Some(selection.cursor)) {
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
        self.just_typed = None;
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
