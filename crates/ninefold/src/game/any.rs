//! The game itself: a puzzle, a log of moves, and the facts that Undo does not take back.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::marks::{Colour, Marks};
use super::moves::AnyMove;
use super::sheet::{Sheet, Undo};
use crate::variant::{Cell, DigitSet, Grid, Solutions, Sudoku};
use crate::{Budget, Stopped};

/// A puzzle of any size and rules and a log of moves, with the time played.
///
/// The puzzle need not have exactly one solution; [`AnyGame::solutions`] says. A method that takes
/// a cell to look at panics if the grid has no such cell.
///
/// ```
/// use ninefold::Budget;
/// use ninefold::game::{AnyGame, AnyMove, Status};
/// use ninefold::variant::Cell;
///
/// let mut game = AnyGame::new(". 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1".parse()?, &Budget::unlimited())?;
/// game.play(AnyMove::Place { cell: Cell::new(0, 0), digit: 1 });
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyGame {
    fixed: Arc<Fixed>,
    pub(super) sheet: Sheet,
    is_solved: bool,
    pub(super) done: Vec<(Turn, Undo)>,
    /// The next to redo is last.
    pub(super) undone: Vec<Turn>,
    pub(super) facts: Facts,
}

/// What no move changes.
#[derive(Debug, PartialEq, Eq)]
struct Fixed {
    sudoku: Sudoku,
    solutions: Solutions,
    peers: Vec<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub action: AnyMove,
    /// It changed only the colours of candidates, which the first release does not know.
    pub only_tints: bool,
}

/// What Undo does not take back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Facts {
    pub title: String,
    pub elapsed: Duration,
    pub shows_candidates: bool,
    pub saw_candidates: bool,
    pub was_won: bool,
    pub saw_solution: bool,
    pub hints: u32,
    /// The game began part-way through.
    pub head_start: bool,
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

impl AnyGame {
    /// A game with no move made. It solves the puzzle, which for a variant may take long.
    pub fn new(sudoku: Sudoku, budget: &Budget) -> Result<Self, Stopped> {
        let solutions = sudoku.solve(budget)?;
        Ok(Self::solved_as(sudoku, solutions))
    }

    pub(super) fn solved_as(sudoku: Sudoku, solutions: Solutions) -> Self {
        let sheet = Sheet::new(sudoku.givens());
        Self {
            is_solved: sheet.solves(&sudoku),
            sheet,
            fixed: Arc::new(Fixed { peers: sudoku.peers(), sudoku, solutions }),
            done: Vec::new(),
            undone: Vec::new(),
            facts: Facts::default(),
        }
    }

    /// A new game of the same puzzle, under the same title.
    #[must_use]
    #[doc(hidden)]
    pub fn afresh(&self) -> Self {
        let mut game = Self::solved_as(self.sudoku().clone(), self.solutions().clone());
        game.set_title(self.title());
        game
    }

    /// The puzzle as it was set.
    pub fn sudoku(&self) -> &Sudoku {
        &self.fixed.sudoku
    }

    /// The verdict on the puzzle.
    pub fn solutions(&self) -> &Solutions {
        &self.fixed.solutions
    }

    /// The givens and the player's entries.
    pub fn grid(&self) -> Grid {
        self.sheet.grid()
    }

    /// The puzzle with the player's entries among its givens. Ask it for the
    /// [candidates](Sudoku::candidates) and the [clashes](Sudoku::clashes) on the board.
    pub fn board(&self) -> Sudoku {
        self.sudoku().with_givens(self.grid()).expect("the sheet has the puzzle's size")
    }

    /// The marks of one kind that show in `cell`.
    ///
    /// A mark is hidden, never deleted, while the cell does not [allow](Self::allowed) it. So it
    /// returns when the digit in its way is erased.
    pub fn marks(&self, marks: Marks, cell: Cell) -> DigitSet {
        self.sheet[cell].marks(marks) & self.allowed(cell)
    }

    /// The same, with those that other cells' digits would hide.
    #[doc(hidden)]
    pub fn all_marks(&self, marks: Marks, cell: Cell) -> DigitSet {
        if self.sheet[cell].value == 0 {
            self.sheet[cell].marks(marks)
        } else {
            DigitSet::default()
        }
    }

    /// The digits that are in no cell from which `cell` must differ; none if it is filled.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        let size = self.sudoku().size();
        let peers = self.fixed.peers[cell.index(size)].iter();
        match self.sheet[cell].value {
            0 => DigitSet::all(size) - peers.map(|&peer| self.sheet.squares[peer].value).collect(),
            _ => DigitSet::default(),
        }
    }

    /// The cells that must differ from `cell`, by a house or by any rule.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let size = self.sudoku().size();
        self.fixed.peers[cell.index(size)].iter().map(move |&peer| Cell::at_index(peer, size))
    }

    /// The colour that the player gave to `cell`.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.sheet[cell].colour
    }

    /// The colour that the player gave to a candidate.
    pub fn tint(&self, cell: Cell, digit: u8) -> Option<Colour> {
        *self.sheet[cell].tints.get(usize::from(digit.checked_sub(1)?))?
    }

    /// Whether the grid is complete, and by whom.
    pub fn status(&self) -> Status {
        match (self.is_solved, self.sheet.revealed || self.sudoku().givens().is_full()) {
            (false, _) => Status::Playing,
            (true, false) => Status::Won,
            (true, true) => Status::Revealed,
        }
    }

    /// Applies a move, and returns whether it changed anything. One that did not, such as a digit
    /// on a given or outside the grid, stays out of the history.
    pub fn play(&mut self, action: AnyMove) -> bool {
        let changed = action.fits(self.sudoku().size()) && self.apply(action);
        if changed {
            self.undone.clear();
        }
        changed
    }

    fn apply(&mut self, action: AnyMove) -> bool {
        let (before, Fixed { sudoku, solutions, .. }) = (self.sheet.clone(), &*self.fixed);
        self.sheet.apply(&action, sudoku, solutions.any());
        if self.sheet == before {
            return false;
        }
        let undo = self.sheet.undo_to(&before);
        self.done.push((Turn { action, only_tints: self.sheet.only_tints_differ(&undo) }, undo));
        self.is_solved = self.sheet.solves(sudoku);
        self.facts.saw_solution |= self.sheet.revealed && !self.facts.was_won;
        self.facts.was_won |= self.status() == Status::Won;
        true
    }

    /// The move that marks `digit` in all of `cells` that allow it, or unmarks it if all have it.
    #[must_use = "the move is yet to be played"]
    pub fn mark_move(&self, marks: Marks, mut cells: BTreeSet<Cell>, digit: u8) -> AnyMove {
        cells.retain(|&cell| self.allowed(cell).contains(digit));
        if cells.iter().all(|&cell| self.marks(marks, cell).contains(digit)) {
            AnyMove::Unmark { marks, cells, digit }
        } else {
            AnyMove::Mark { marks, cells, digit }
        }
    }

    /// The move that colours all of `cells`, or clears them if all have that colour.
    #[must_use = "the move is yet to be played"]
    pub fn colour_move(&self, cells: BTreeSet<Cell>, colour: Colour) -> AnyMove {
        let all_have_it = cells.iter().all(|&cell| self.colour(cell) == Some(colour));
        AnyMove::Colour { cells, colour: Some(colour).filter(|_| !all_have_it) }
    }

    /// The same for the candidate `digit` in those cells.
    #[must_use = "the move is yet to be played"]
    pub fn tint_move(&self, cells: BTreeSet<Cell>, digit: u8, colour: Colour) -> AnyMove {
        let all_have_it = cells.iter().all(|&cell| self.tint(cell, digit) == Some(colour));
        AnyMove::Tint { cells, digit, colour: Some(colour).filter(|_| !all_have_it) }
    }

    /// The moves that led to the board, the first first. Those that were undone are left out.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &AnyMove> + ExactSizeIterator {
        self.done.iter().map(|(turn, _)| &turn.action)
    }

    /// Takes back the last move, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((turn, undo)) = self.done.pop() else { return false };
        self.sheet.undo(&undo);
        self.is_solved = self.sheet.solves(self.sudoku());
        self.undone.push(turn);
        true
    }

    /// Makes the last undone move again, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().is_some_and(|turn| self.apply(turn.action))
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
        self.facts.elapsed
    }

    /// Whether time counts: it stops while the grid is complete, and for good after a win.
    pub fn is_timed(&self) -> bool {
        !self.facts.was_won && self.status() == Status::Playing
    }

    /// Adds to the time played, in whole milliseconds, if the game [is timed](Self::is_timed).
    pub fn add_time(&mut self, time: Duration) {
        if self.is_timed() {
            let millis = u64::try_from(self.facts.elapsed.as_millis() + time.as_millis());
            self.facts.elapsed = Duration::from_millis(millis.unwrap_or(u64::MAX));
        }
    }

    /// A name for lists of games. It starts empty.
    pub fn title(&self) -> &str {
        &self.facts.title
    }

    /// Names the game.
    pub fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.facts.title);
    }

    /// Whether the player works with automatic candidates, in place of their own pencil marks.
    pub fn shows_candidates(&self) -> bool {
        self.facts.shows_candidates
    }

    /// Turns automatic candidates on or off. This is saved, but it is not a move.
    pub fn set_shows_candidates(&mut self, shows: bool) {
        self.facts.shows_candidates = shows;
        self.facts.saw_candidates |= shows && !self.facts.was_won;
    }

    /// Whether automatic candidates were ever on before a win.
    pub fn saw_candidates(&self) -> bool {
        self.facts.saw_candidates
    }

    /// Whether the player has ever won this game.
    pub fn was_won(&self) -> bool {
        self.facts.was_won
    }

    /// Whether the solution was shown before a win, even if that was undone.
    pub fn saw_solution(&self) -> bool {
        self.facts.saw_solution
    }

    /// Notes that the player knows the solution, from a walk through it or an earlier game.
    pub fn note_solution_seen(&mut self) {
        self.facts.saw_solution |= !self.facts.was_won;
    }

    /// The number of hints used before a win.
    pub fn hints_used(&self) -> u32 {
        self.facts.hints
    }

    /// Counts one more hint as used.
    pub fn count_hint(&mut self) {
        self.facts.hints = self.facts.hints.saturating_add((!self.facts.was_won).into());
    }

    /// Whether the player started from the givens, and has used neither hints nor the solution.
    pub fn is_unaided(&self) -> bool {
        self.facts.hints == 0 && !self.facts.saw_solution && !self.facts.head_start
    }
}
