//! What is worked out about a board once, and not for every frame.

use std::cell::OnceCell;
use std::sync::Arc;

use ninefold::draw::{Board, KeyEntry};
use ninefold::variant::{Clash, DigitSet, Grid, Sudoku};

pub struct Surface {
    pub drawing: Arc<Board>,
    pub key: Vec<KeyEntry>,
    /// The puzzle, with every digit on the board as a given.
    pub board: Sudoku,
    candidates: OnceCell<Vec<DigitSet>>,
    pub clashes: Vec<Clash>,
}

impl Surface {
    pub fn new(board: Sudoku) -> Self {
        // Digits come and go, so they are no part of the drawing.
        let bare = Grid::empty(board.size()).and_then(|empty| board.with_givens(empty));
        let drawing = Board::new(&bare.expect("the sizes agree"));
        Self {
            key: drawing.key(),
            drawing: Arc::new(drawing),
            candidates: OnceCell::new(),
            clashes: board.clashes().collect(),
            board,
        }
    }

    /// Whether it has boxes, and no other rule.
    pub fn is_plain(&self) -> bool {
        self.board.rules().is_empty() && self.board.layout().box_shape().is_some()
    }

    pub fn grid(&self) -> &Grid {
        self.board.givens()
    }

    pub fn candidates(&self) -> &[DigitSet] {
        self.candidates.get_or_init(|| self.board.candidates())
    }

    /// It is drawn anew only if more than its digits differ.
    pub fn show_puzzle(&mut self, board: Sudoku) {
        match self.board.with_givens(board.givens().clone()).is_ok_and(|same| same == board) {
            true => self.show(board.givens().clone()),
            false => *self = Self::new(board),
        }
    }

    pub fn show(&mut self, grid: Grid) {
        if grid != *self.grid() {
            self.board = self.board.with_givens(grid).expect("a board keeps its size");
            (self.candidates, self.clashes) = (OnceCell::new(), self.board.clashes().collect());
        }
    }
}
