//! A game in progress: moves, marks, history and the save format.
//!
//! A [`Move`] is data, and [`Game::play`] applies it. Undo, redo and saving share the log of moves.
//!
//! ```
//! use ninefold::game::{Game, Move};
//! use ninefold::{Cell, Digit, Grid};
//!
//! let mut game = Game::new(Grid::EMPTY);
//! let (cell, digit) = (Cell::new(0, 0).unwrap(), Digit::new(5).unwrap());
//! game.play(Move::Place { cell, digit });
//!
//! let mut loaded = Game::load(game.save().as_bytes())?;
//! assert_eq!(loaded.grid().get(cell), Some(digit));
//! loaded.undo();
//! assert_eq!(loaded.grid(), Grid::EMPTY);
//! # Ok::<(), ninefold::game::LoadError>(())
//! ```

mod check;
mod hint;
mod moves;
mod save;
mod sheet;

use std::time::Duration;

pub use check::Check;
pub use moves::{Colour, Marks, Move};
pub use save::LoadError;

use crate::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position, Solutions};
use sheet::{Sheet, Undo};

/// Givens and a log of moves, with the time played.
///
/// The givens need not have exactly one solution; [`Game::solutions`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    givens: Grid,
    solutions: Solutions,
    sheet: Sheet,
    done: Vec<(Move, Undo)>,
    /// The next to redo is last.
    undone: Vec<Move>,
    title: String,
    elapsed: Duration,
    shows_candidates: bool,
    // Undo does not take these back.
    was_won: bool,
    saw_solution: bool,
    hints: u32,
    /// The game began part-way through.
    head_start: bool,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// A cell is empty, or a rule is broken.
    Playing,
    /// The player has completed the grid.
    Won,
    /// The grid is complete, but not by the player.
    Revealed,
}

impl Game {
    /// A game with no move made.
    pub fn new(givens: Grid) -> Self {
        Self {
            givens,
            solutions: givens.solve(),
            sheet: Sheet::new(&givens),
            done: Vec::new(),
            undone: Vec::new(),
            title: String::new(),
            elapsed: Duration::ZERO,
            shows_candidates: false,
            was_won: false,
            saw_solution: false,
            hints: 0,
            head_start: false,
        }
    }

    /// A game at `position`. Its entries and missing candidates become moves, which can be undone.
    pub fn at(position: &Position) -> Self {
        let mut game = Self::new(*position.givens());
        for (cell, digit) in position.entries().digits() {
            game.play(Move::Place { cell, digit });
        }
        let (allowed, standing) = (Candidates::of(&game.grid()), position.candidates());
        let gone = Cell::all().flat_map(|cell| {
            (allowed[cell] - standing[cell]).iter().map(move |digit| Candidate::new(cell, digit))
        });
        game.play(Move::Strike(gone.collect()));
        game.head_start = game.can_undo();
        game.shows_candidates = position.has_candidates();
        game
    }

    /// The digits that the setter gave.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The verdict on the givens.
    pub fn solutions(&self) -> &Solutions {
        &self.solutions
    }

    /// The givens and the player's entries.
    pub fn grid(&self) -> Grid {
        self.sheet.grid()
    }

    /// The board as a position: the candidates are those that are not struck out.
    pub fn position(&self) -> Position {
        let standing = Candidates::from_fn(|cell| !self.sheet[cell].struck);
        Position::new(self.givens).with_entries(&self.grid()).with_candidates(&standing)
    }

    /// The marks of one kind that show in `cell`.
    ///
    /// A mark is hidden, never deleted, while its digit stands in one of the cell's houses. So it
    /// returns when that digit is erased.
    pub fn marks(&self, marks: Marks, cell: Cell) -> DigitSet {
        self.sheet.visible(marks, cell)
    }

    /// The digits that the cell's row, column and box allow; none if it is filled.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.sheet.allowed(cell)
    }

    /// The colour that the player gave to `cell`.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.sheet[cell].colour
    }

    /// Whether the grid is complete, and by whom.
    pub fn status(&self) -> Status {
        match (self.grid().is_solved(), self.sheet.revealed || self.givens.is_solved()) {
            (false, _) => Status::Playing,
            (true, false) => Status::Won,
            (true, true) => Status::Revealed,
        }
    }

    /// Applies a move, and returns whether it changed anything. One that did not, such as a digit
    /// on a given, stays out of the history.
    pub fn play(&mut self, action: Move) -> bool {
        let changed = self.apply(action);
        if changed {
            self.undone.clear();
        }
        changed
    }

    fn apply(&mut self, action: Move) -> bool {
        let before = self.sheet.clone();
        self.sheet.apply(&action, &self.givens, &self.solutions);
        if self.sheet == before {
            return false;
        }
        self.done.push((action, self.sheet.undo_to(&before)));
        self.saw_solution |= self.sheet.revealed && !self.was_won;
        self.was_won |= self.status() == Status::Won;
        true
    }

    /// The move that marks `digit` in all of `cells` that allow it, or unmarks it if all have it.
    #[must_use = "the move is yet to be played"]
    pub fn mark_move(&self, marks: Marks, cells: CellSet, digit: Digit) -> Move {
        let cells: CellSet =
            cells.iter().filter(|&cell| self.allowed(cell).contains(digit)).collect();
        if cells.iter().all(|cell| self.marks(marks, cell).contains(digit)) {
            Move::Unmark { marks, cells, digit }
        } else {
            Move::Mark { marks, cells, digit }
        }
    }

    /// The move that colours all of `cells`, or clears them if all have that colour.
    #[must_use = "the move is yet to be played"]
    pub fn colour_move(&self, cells: CellSet, colour: Colour) -> Move {
        let all_have_it = cells.iter().all(|cell| self.colour(cell) == Some(colour));
        Move::Colour { cells, colour: Some(colour).filter(|_| !all_have_it) }
    }

    /// Takes back the last move, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((action, undo)) = self.done.pop() else { return false };
        self.sheet.undo(&undo);
        self.undone.push(action);
        true
    }

    /// Makes the last undone move again, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().is_some_and(|action| self.apply(action))
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Whether time counts: it stops while the grid is complete, and for good after a win.
    pub fn is_timed(&self) -> bool {
        !self.was_won && self.status() == Status::Playing
    }

    /// Adds to the time played, in whole milliseconds, if the game [is timed](Self::is_timed).
    pub fn add_time(&mut self, time: Duration) {
        if self.is_timed() {
            let millis = u64::try_from(self.elapsed.as_millis() + time.as_millis());
            self.elapsed = Duration::from_millis(millis.unwrap_or(u64::MAX));
        }
    }

    /// Whether the player has ever won this game.
    pub fn was_won(&self) -> bool {
        self.was_won
    }

    /// Whether the solution was shown before a win, even if that was undone.
    pub fn saw_solution(&self) -> bool {
        self.saw_solution
    }

    /// A name for lists of games. It starts empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Names the game.
    pub fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.title);
    }

    /// Whether the player works with automatic pencil marks, in place of their own.
    pub fn shows_candidates(&self) -> bool {
        self.shows_candidates
    }

    /// Turns automatic pencil marks on or off. This is saved, but it is not a move.
    pub fn set_shows_candidates(&mut self, shows: bool) {
        self.shows_candidates = shows;
    }
}
