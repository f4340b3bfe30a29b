//! Hints from the player's own position.

use super::{Game, Move};
use crate::logic::{ExplainError, Explainer, Step, Technique};
use crate::{Budget, Puzzle, Stopped};

impl Game {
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
        Ok(Self::new(*puzzle.givens()))
    }

    /// An explainer for the board as it stands.
    ///
    /// Candidates that are struck out stay out, so hints make progress; but one that was struck out
    /// wrongly is put back. The player's own marks may be incomplete, and are ignored.
    pub fn explainer(&self) -> Result<Explainer, ExplainError> {
        let position = self.position();
        let mut candidates = position.candidates();
        let solution = candidates.first_solution().or_else(|| self.grid().first_solution());
        for (cell, digit) in solution.unwrap_or_default().digits() {
            candidates[cell].insert(digit);
        }
        Explainer::new(&position.with_candidates(&candidates))
    }

    /// Counts one more hint as used.
    pub fn count_hint(&mut self) {
        if !self.was_won {
            self.hints = self.hints.saturating_add(1);
        }
    }

    /// Notes that the player knows the solution, from a walk through it or an earlier game.
    pub fn note_solution_seen(&mut self) {
        self.saw_solution |= !self.was_won;
    }

    /// The number of hints used before a win.
    pub fn hints_used(&self) -> u32 {
        self.hints
    }

    /// Whether the player started from the givens, and has used neither hints nor the solution.
    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && !self.saw_solution && !self.head_start
    }
}

/// The move that carries out a step.
impl From<&Step> for Move {
    fn from(step: &Step) -> Self {
        match step.placements().first() {
            Some(placement) => Self::Place { cell: placement.cell, digit: placement.digit },
            None => Self::Strike(step.eliminations().to_vec()),
        }
    }
}
