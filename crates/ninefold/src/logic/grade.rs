//! The level of a variant, which is that of its hardest step.

use std::sync::Arc;

use super::board::{Area, Board, Cells};
use super::clue::Clues;
use super::explain::AnyExplainer;
use super::finders;
use super::rating::Level;
use super::rule::RuleBoard;
use super::search::{self, Want};
use super::technique::Technique;
use crate::variant::{Cell, Grid, Sudoku};
use crate::{Budget, Stopped};

/// How hard the hints find a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The techniques that they use, the easiest first.
    pub techniques: Vec<Technique>,
    /// Whether they fill the grid.
    pub is_finished: bool,
}

impl Effort {
    /// The hardest technique, which is unknown unless the hints finish.
    pub(crate) fn hardest(&self) -> Option<Technique> {
        self.techniques.last().copied().filter(|_| self.is_finished)
    }

    /// The level of the hardest step, or the highest if the hints do not finish. That is a variant's
    /// level; a plain 9×9 has [its own](super::level), from its rating.
    pub fn level(&self) -> Level {
        match self.techniques.last() {
            _ if !self.is_finished => Level::Extreme,
            hardest => hardest.map_or(Level::Easy, |technique| technique.level()),
        }
    }
}

impl AnyExplainer {
    /// The [level](Effort::level) alone, which is sooner found: it needs none of the hardest steps.
    /// A puzzle with several solutions is never finished, and so gets the highest.
    pub fn level(self, budget: &Budget) -> Result<Level, Stopped> {
        let hardest = Technique::ALL.iter().rfind(|technique| technique.level() < Level::Extreme);
        Ok(self.effort_up_to(*hardest.expect("singles are easy"), budget)?.level())
    }

    /// Follows the hints as far as they go.
    pub fn effort(self, budget: &Budget) -> Result<Effort, Stopped> {
        self.effort_up_to(Technique::ALL[Technique::ALL.len() - 1], budget)
    }

    fn effort_up_to(mut self, hardest: Technique, budget: &Budget) -> Result<Effort, Stopped> {
        let mut techniques = Vec::new();
        while let Some(technique) = self.advance(hardest, budget)? {
            techniques.push(technique);
        }
        techniques.sort_by_key(|technique| technique.rank());
        techniques.dedup();
        Ok(Effort { techniques, is_finished: self.is_solved() })
    }
}

/// A puzzle that needs more of the hardest steps is a chore, and slow to make.
const MOST_EXTREME_STEPS: usize = 4;

/// Tries many sets of givens under one layout and its rules. It takes steps in handfuls, which ends
/// where the hints do and is many times faster.
pub(crate) struct Trial(Arc<Clues>);

/// How far a trial came.
pub(crate) struct Reach {
    /// That of its hardest step.
    pub level: Level,
    /// The cells of its goal that are still empty.
    pub open: Vec<Cell>,
    /// How many candidates are left.
    pub candidates: usize,
}

impl Trial {
    pub fn new(sudoku: &Sudoku) -> Self {
        Self(Arc::new(Clues::new(sudoku)))
    }

    /// Takes steps up to `limit` until the cells of `goal` are filled. It never takes the last resort.
    pub fn run(
        &self,
        givens: &Grid,
        goal: &[Cell],
        limit: Level,
        budget: &Budget,
    ) -> Result<Reach, Stopped> {
        let (mut board, mut level) =
            (RuleBoard::new(self.0.clone(), givens.clone(), true), Level::Easy);
        let goal: Cells = goal.iter().copied().collect();
        // A full house is a hidden single too.
        let ladder = Technique::ladder(false).skip(1).take_while(|it| it.level() <= limit);
        // Rule chains find most of what the first two would, and a search in vain is the main cost.
        let skipped = [Technique::AlsXz, Technique::Aic, Technique::Contradiction];
        let ladder = ladder.filter(|technique| !skipped.contains(technique));
        let ladder: Vec<_> = ladder.collect();
        let mut extremes = 0;
        'steps: while board.cells.open().intersects(goal) && extremes <= MOST_EXTREME_STEPS {
            budget.check()?;
            for &technique in &ladder {
                // Looking for every chain costs more than it saves.
                let want =
                    if technique.level() < Level::Expert { Want::Every } else { Want::Easiest };
                let steps = search::run(finders::variant(technique), &board, want, budget)?;
                if !steps.is_empty() {
                    extremes += usize::from(technique.level() == Level::Extreme);
                    steps.iter().for_each(|step| step.apply(&mut board.cells));
                    level = level.max(technique.level());
                    continue 'steps;
                }
            }
            break;
        }
        let candidates = board.cells.all_candidates().iter().map(|digits| digits.len()).sum();
        Ok(Reach { level, open: (board.cells.open() & goal).iter().collect(), candidates })
    }
}
