//! The game in the 9×9 types. It only translates: the rules of play are those of [`AnyGame`].

use std::io::Read;
use std::time::Duration;

use super::any::{AnyGame, Status};
use super::check::Check;
use super::classic_move::{Move, general};
use super::marks::{Colour, Marks};
use super::moves::AnyMove;
use super::save::LoadError;
use crate::logic::{ExplainError, Explainer, Technique};
use crate::{
    Budget, Cell, CellSet, Digit, DigitSet, Grid, Position, Puzzle, Solutions, Stopped, variant,
};

const IS_CLASSIC: &str = "the puzzle is a plain 9×9";
const IS_UNLIMITED: &str = "the budget has no limit";

/// Givens and a log of moves, with the time played.
///
/// The givens need not have exactly one solution; [`Game::solutions`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    any: AnyGame,
    givens: Grid,
    solutions: Solutions,
}

impl From<Game> for AnyGame {
    fn from(game: Game) -> Self {
        game.any
    }
}

impl Game {
    fn of(any: AnyGame) -> Option<Self> {
        let solutions = match any.solutions() {
            variant::Solutions::None => Solutions::None,
            variant::Solutions::Unique(grid) => Solutions::Unique(grid.as_classic()?),
            variant::Solutions::Several(grid) => Solutions::Several(grid.as_classic()?),
        };
        Some(Self { givens: any.sudoku().as_classic()?, solutions, any })
    }

    /// A game with no move made.
    pub fn new(givens: Grid) -> Self {
        Self::at(&givens.into())
    }

    /// A game at `position`. Its entries and missing candidates become moves, which can be undone.
    pub fn at(position: &Position) -> Self {
        Self::of(AnyGame::at(position)).expect(IS_CLASSIC)
    }

    /// A new game of `puzzle`, at the point where `technique` is first the easiest step. It is at
    /// the start if the puzzle never needs that technique.
    pub fn practice(
        puzzle: &Puzzle,
        technique: Technique,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        Ok(Self::of(AnyGame::practice(puzzle, technique, budget)?).expect(IS_CLASSIC))
    }

    /// Reads a saved game of a plain 9×9, and checks all of it: the moves must lead to the cells.
    pub fn load(input: impl Read) -> Result<Self, LoadError> {
        let reason = "this game has another size or other rules; expected classic and 9".into();
        Self::of(AnyGame::load(input)?).ok_or(LoadError::Unsupported { reason })
    }

    /// The whole game as text, which [`Game::load`] reads in this and every later version.
    pub fn save(&self) -> String {
        self.any.save()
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
        self.any.grid().as_classic().expect(IS_CLASSIC)
    }

    /// The board as a position: the candidates are those that are not struck out.
    pub fn position(&self) -> Position {
        self.any.position().expect(IS_CLASSIC)
    }

    /// The marks of one kind that show in `cell`.
    ///
    /// A mark is hidden, never deleted, while its digit stands in one of the cell's houses. So it
    /// returns when that digit is erased.
    pub fn marks(&self, marks: Marks, cell: Cell) -> DigitSet {
        self.any.marks(marks, cell.into()).to_classic()
    }

    /// The digits that the cell's row, column and box allow; none if it is filled.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.any.allowed(cell.into()).to_classic()
    }

    /// The colour that the player gave to `cell`.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.any.colour(cell.into())
    }

    /// Whether the grid is complete, and by whom.
    pub fn status(&self) -> Status {
        self.any.status()
    }

    /// Applies a move, and returns whether it changed anything. One that did not, such as a digit
    /// on a given, stays out of the history.
    pub fn play(&mut self, action: Move) -> bool {
        self.any.play(action.into())
    }

    /// The move that marks `digit` in all of `cells` that allow it, or unmarks it if all have it.
    #[must_use = "the move is yet to be played"]
    pub fn mark_move(&self, marks: Marks, cells: CellSet, digit: Digit) -> Move {
        let cells = cells.iter().filter(|&cell| self.allowed(cell).contains(digit)).collect();
        match self.any.mark_move(marks, general(cells), digit.get()) {
            AnyMove::Mark { .. } => Move::Mark { marks, cells, digit },
            _ => Move::Unmark { marks, cells, digit },
        }
    }

    /// The move that colours all of `cells`, or clears them if all have that colour.
    #[must_use = "the move is yet to be played"]
    pub fn colour_move(&self, cells: CellSet, colour: Colour) -> Move {
        match self.any.colour_move(general(cells), colour) {
            AnyMove::Colour { colour: None, .. } => Move::Colour { cells, colour: None },
            _ => Move::Colour { cells, colour: Some(colour) },
        }
    }

    /// Checks the entries. Marks are never a mistake.
    pub fn check(&self) -> Check {
        self.any.check(&Budget::unlimited()).expect(IS_UNLIMITED)
    }

    /// Undoes moves back to just before the first mistake that was never mended, and returns how
    /// many. They can be redone.
    pub fn rewind(&mut self) -> usize {
        self.any.rewind(&Budget::unlimited()).expect(IS_UNLIMITED)
    }

    /// An explainer for the board as it stands.
    ///
    /// Candidates that are struck out stay out, so hints make progress; but one that was struck out
    /// wrongly is put back. The player's own marks may be incomplete, and are ignored.
    pub fn explainer(&self) -> Result<Explainer, ExplainError> {
        self.any.classic_explainer(false).expect(IS_CLASSIC)
    }

    /// The moves that led to the board, the first first. Those that were undone are left out, and so
    /// are the colours of candidates, which only an [`AnyGame`] has.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.any.moves().filter_map(Move::of)
    }

    /// Takes back the last move, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.any.undo()
    }

    /// Makes the last undone move again, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.any.redo()
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        self.any.can_undo()
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        self.any.can_redo()
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        self.any.elapsed()
    }

    /// Whether time counts: it stops while the grid is complete, and for good after a win.
    pub fn is_timed(&self) -> bool {
        self.any.is_timed()
    }

    /// Adds to the time played, in whole milliseconds, if the game [is timed](Self::is_timed).
    pub fn add_time(&mut self, time: Duration) {
        self.any.add_time(time);
    }

    /// Whether the player has ever won this game.
    pub fn was_won(&self) -> bool {
        self.any.was_won()
    }

    /// Whether the solution was shown before a win, even if that was undone.
    pub fn saw_solution(&self) -> bool {
        self.any.saw_solution()
    }

    /// Notes that the player knows the solution, from a walk through it or an earlier game.
    pub fn note_solution_seen(&mut self) {
        self.any.note_solution_seen();
    }

    /// Counts one more hint as used.
    pub fn count_hint(&mut self) {
        self.any.count_hint();
    }

    /// The number of hints used before a win.
    pub fn hints_used(&self) -> u32 {
        self.any.hints_used()
    }

    /// Whether the player started from the givens, and has used neither hints nor the solution.
    pub fn is_unaided(&self) -> bool {
        self.any.is_unaided()
    }

    /// A name for lists of games. It starts empty.
    pub fn title(&self) -> &str {
        self.any.title()
    }

    /// Names the game.
    pub fn set_title(&mut self, title: &str) {
        self.any.set_title(title);
    }

    /// Whether the player works with automatic pencil marks, in place of their own.
    pub fn shows_candidates(&self) -> bool {
        self.any.shows_candidates()
    }

    /// Turns automatic pencil marks on or off. This is saved, but it is not a move.
    pub fn set_shows_candidates(&mut self, shows: bool) {
        self.any.set_shows_candidates(shows);
    }
}
