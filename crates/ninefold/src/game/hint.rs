//! Between a game and the positions that hints work on.

use super::any::AnyGame;
use super::check::Check;
use super::moves::AnyMove;
use crate::format::AnyRecord;
use crate::logic::{AnyExplainer, ExplainError, Explainer, Technique};
use crate::variant::{self, DigitSet, Solutions};
use crate::{Budget, Candidates, Cell, NotUnique, Position, Puzzle, Stopped};

impl AnyGame {
    /// A game of a file's puzzle, [at](Self::at) any position that the file holds.
    pub fn of_record(record: &AnyRecord, budget: &Budget) -> Result<Self, Stopped> {
        let game = Self::new(record.sudoku().into_owned(), budget)?;
        Ok(match record.as_classic() {
            Some(classic) => game.advanced_to(classic.position()),
            None => game,
        })
    }

    /// A game at `position`. Its entries and missing candidates become moves, which can be undone.
    pub fn at(position: &Position) -> Self {
        let givens = *position.givens();
        Self::solved_as(givens.into(), givens.solve().into()).advanced_to(position)
    }

    fn advanced_to(self, position: &Position) -> Self {
        let mut game = self;
        for (cell, digit) in position.entries().digits() {
            game.play(AnyMove::Place { cell: cell.into(), digit: digit.get() });
        }
        let (allowed, standing) = (Candidates::of(&position.grid()), position.candidates());
        let gone = Cell::all().flat_map(|cell| {
            (allowed[cell] - standing[cell]).iter().map(move |digit| (cell.into(), digit.get()))
        });
        game.play(AnyMove::Strike(gone.collect()));
        game.facts.head_start = game.can_undo();
        game.set_shows_candidates(position.has_candidates());
        game
    }

    /// A new game of `puzzle`, at the point where `technique` is first the easiest step. It is at
    /// the start if the puzzle never needs that technique.
    pub fn practice(
        puzzle: &Puzzle,
        technique: Technique,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut explainer = Explainer::of(puzzle);
        while let Some(step) = explainer.hint(budget)? {
            if step.technique() == technique {
                return Ok(Self::at(&explainer.position()));
            }
            explainer.apply(&step);
        }
        Ok(Self::at(&Position::new(*puzzle.givens())))
    }

    /// A plain 9×9 board as a position: the candidates are those that are not struck out.
    pub fn position(&self) -> Option<Position> {
        self.position_with(|cell| self.belief(cell.into(), false))
    }

    /// An explainer for a plain 9×9 board as it stands.
    ///
    /// Candidates that are struck out stay out, so hints make progress. With `reads_marks`, so do
    /// those that a cell's own marks leave out. A cell that has lost its right digit gets it back.
    pub fn classic_explainer(&self, reads_marks: bool) -> Option<Result<Explainer, ExplainError>> {
        self.sudoku().as_classic()?;
        // No search of a plain 9×9 takes long.
        let standing = self.standing(reads_marks, &Budget::unlimited()).ok()?;
        Some(Explainer::new(&self.position_with(|cell| standing[cell.index()])?))
    }

    /// The same for any size and rules. In a variant, a player who works with automatic candidates
    /// is not told to remove what those already leave out.
    pub fn explainer(
        &self,
        reads_marks: bool,
        budget: &Budget,
    ) -> Result<AnyExplainer, ExplainError> {
        if let Some(classic) = self.classic_explainer(reads_marks) {
            return classic.map(AnyExplainer::from);
        }
        let board = self.board();
        match self.check(budget)? {
            Check::Right => {}
            Check::Wrong => return Err(ExplainError::Mistake),
            Check::Unsolvable => return Err(ExplainError::Unsolvable(NotUnique::NoSolution)),
        }
        let is_unique = matches!(self.solutions(), Solutions::Unique(_));
        let mut explainer = AnyExplainer::of_variant(&board, is_unique);
        let shown = self.shows_candidates().then(|| board.candidates());
        for digits in [self.standing(reads_marks, budget)?].into_iter().chain(shown) {
            explainer.limit(&digits);
        }
        Ok(explainer)
    }

    /// For each cell, the digits that the player holds possible, and the right one.
    fn standing(&self, reads_marks: bool, budget: &Budget) -> Result<Vec<DigitSet>, Stopped> {
        let solution = self.nearest_solution(reads_marks, budget)?;
        let standing = |cell| {
            let right: DigitSet = solution.iter().filter_map(|it| it.get(cell)).collect();
            match self.belief(cell, reads_marks) {
                belief if right.is_subset(belief) => belief,
                _ => self.belief(cell, false) | right,
            }
        };
        Ok(variant::Cell::all(self.sudoku().size()).map(standing).collect())
    }

    fn position_with(&self, digits: impl Fn(Cell) -> DigitSet) -> Option<Position> {
        let position = Position::new(self.sudoku().as_classic()?);
        let candidates = Candidates::from_fn(|cell| match self.sheet[cell.into()] {
            square if square.value > 0 => !square.struck.to_classic(),
            _ => digits(cell).to_classic(),
        });
        Some(position.with_entries(&self.grid().as_classic()?).with_candidates(&candidates))
    }
}
