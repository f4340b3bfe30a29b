//! A puzzle that is being typed in or drawn.

use ninefold::variant::{Cell, Sudoku};
use serde::{Deserialize, Serialize};

use super::place::Place;
use super::review::Review;
use super::selection::Selection;
use super::stroke::Stroke;
use super::surface::Surface;
use super::tool::Tool;

const FORMAT: &str = "ninefold-draft";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Draft {
    format: String,
    version: u64,
    puzzle: Sudoku,
}

pub struct Editor {
    pub place: Place,
    pub surface: Surface,
    /// With none in hand, the setter types givens.
    pub tool: Option<&'static Tool>,
    pub review: Option<Review>,
    pub(super) stroke: Option<Stroke>,
    undo: Vec<(Sudoku, Cell)>,
    redo: Vec<(Sudoku, Cell)>,
    /// The cell that the last key filled.
    just_typed: Option<Cell>,
}

impl Editor {
    pub fn new(place: Place, mut sudoku: Sudoku) -> Self {
        // A file's answer would not outlast the first change, yet would go into every export.
        sudoku.notes.stated_solution = None;
        let surface = Surface::new(sudoku);
        Self {
            place,
            surface,
            tool: None,
            review: None,
            stroke: None,
            undo: Vec::new(),
            redo: Vec::new(),
            just_typed: None,
        }
    }

    /// The puzzle in a stored draft.
    pub fn read(bytes: &[u8]) -> Result<Sudoku, String> {
        match serde_json::from_str::<Draft>(&String::from_utf8_lossy(bytes)) {
            Ok(draft) if draft.format == FORMAT && draft.version == VERSION => Ok(draft.puzzle),
            _ => Err("it is damaged, or from a newer Ninefold".into()),
        }
    }

    pub fn text(&self) -> String {
        let draft =
            Draft { format: FORMAT.into(), version: VERSION, puzzle: self.sudoku().clone() };
        serde_json::to_string_pretty(&draft).expect("plain data serialises")
    }

    pub fn sudoku(&self) -> &Sudoku {
        &self.surface.board
    }

    pub fn is_blank(&self) -> bool {
        self.sudoku().as_classic() == Some(ninefold::Grid::EMPTY)
    }

    /// The picture that it was read from, unless the grid has since changed its size.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.sudoku().size() == 9)
    }

    pub fn has_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// Types a digit or a blank and advances, and returns whether that changed the cell.
    pub fn type_cell(&mut self, digit: Option<u8>, selection: &mut Selection) -> bool {
        *selection = Selection::only(selection.cursor);
        let has_changed = self.fill(digit, selection);
        if self.is_typed_through() {
            self.just_typed = Some(selection.cursor);
            selection.advance(1, self.sudoku().size());
        }
        has_changed
    }

    /// A picture's reading is corrected a cell here and a cell there, so its cursor stays put.
    fn is_typed_through(&self) -> bool {
        self.review().is_none()
    }

    /// Takes Enter for the end of a row, unless it comes twice or the puzzle looks complete.
    pub fn end_row(&mut self, is_complete: bool, selection: &mut Selection) -> bool {
        let last = self.sudoku().size() - 1;
        let typed = self.just_typed.take().filter(|cell| cell.column == last || !is_complete);
        let Some(Cell { row, .. }) = typed.filter(|cell| cell.row < last) else { return false };
        *selection = Selection::only(Cell::new(row + 1, 0));
        true
    }

    /// The cell after the last given, where typing goes on.
    pub fn next_cell(&self) -> Selection {
        let Some((last, _)) = self.surface.grid().digits().last() else {
            return Selection::default();
        };
        let mut selection = Selection::only(last);
        selection.advance(1, self.sudoku().size());
        selection
    }

    /// Takes back the last cell typed, as in a text field.
    pub fn backspace(&mut self, selection: &mut Selection) {
        // In the last cell, the cursor could not advance.
        if self.is_typed_through() && self.just_typed != Some(selection.cursor) {
            selection.advance(-1, self.sudoku().size());
        }
        self.fill(None, selection);
    }

    pub fn fill(&mut self, digit: Option<u8>, selection: &mut Selection) -> bool {
        if let Some(review) = &mut self.review {
            review.doubtful.retain(|cell| !selection.cells.contains(cell));
        }
        let mut grid = self.surface.grid().clone();
        selection.cells.iter().for_each(|&cell| grid.set(cell, digit));
        self.replace(self.sudoku().with_givens(grid).expect("a board keeps its size"), selection)
    }

    /// Makes a step that can be undone, and returns whether it changed anything.
    pub fn replace(&mut self, sudoku: Sudoku, selection: &mut Selection) -> bool {
        let before = self.sudoku().clone();
        let has_changed = sudoku != before;
        self.amend(&before, sudoku, selection.cursor);
        self.let_go(selection);
        has_changed
    }

    /// Makes the step from `base` lead to `sudoku`. The draft is at `base`, or one step past it.
    pub(super) fn amend(&mut self, base: &Sudoku, sudoku: Sudoku, cursor: Cell) {
        if sudoku == *self.sudoku() {
            return;
        }
        if self.sudoku() != base {
            self.undo.pop();
        }
        if sudoku != *base {
            self.undo.push((base.clone(), cursor));
        }
        self.redo.clear();
        self.surface.show_puzzle(sudoku);
    }

    /// Ends what was under way on the draft as it was, which may have been larger.
    fn let_go(&mut self, selection: &mut Selection) {
        (self.just_typed, self.stroke) = (None, None);
        let size = self.sudoku().size();
        if !selection.cells.iter().chain([&selection.cursor]).all(|cell| cell.is_within(size)) {
            *selection = Selection::default();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self, selection: &mut Selection) {
        travel(&mut self.surface, &mut self.undo, &mut self.redo, selection);
        self.let_go(selection);
    }

    pub fn redo(&mut self, selection: &mut Selection) {
        travel(&mut self.surface, &mut self.redo, &mut self.undo, selection);
        self.let_go(selection);
    }
}

fn travel(
    surface: &mut Surface,
    from: &mut Vec<(Sudoku, Cell)>,
    to: &mut Vec<(Sudoku, Cell)>,
    selection: &mut Selection,
) {
    if let Some((sudoku, cursor)) = from.pop() {
        to.push((surface.board.clone(), cursor));
        surface.show_puzzle(sudoku);
        *selection = Selection::only(cursor);
    }
}
