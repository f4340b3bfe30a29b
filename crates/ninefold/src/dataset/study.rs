//! How hard a puzzle is, with each costly answer found once.

use std::cell::OnceCell;

use crate::format::AnyRecord;
use crate::logic::{self, AnyExplainer, Difficulty, Effort, Level, Opening, Technique};
use crate::{Budget, Puzzle, Stopped};

/// A record that is known to have one solution.
pub struct Study<'a> {
    record: &'a AnyRecord,
    budget: &'a Budget,
    puzzle: OnceCell<Option<Puzzle>>,
    difficulty: OnceCell<Result<Difficulty, Stopped>>,
    opening: OnceCell<Result<Opening, Stopped>>,
    effort: OnceCell<Result<Effort, Stopped>>,
}

impl<'a> Study<'a> {
    pub fn new(record: &'a AnyRecord, budget: &'a Budget) -> Self {
        let (puzzle, difficulty, opening, effort) = Default::default();
        Self { record, budget, puzzle, difficulty, opening, effort }
    }

    /// The puzzle, if it is a plain 9×9 whose givens alone settle it.
    pub fn classic(&self) -> Option<&Puzzle> {
        let prove = || Puzzle::new(*self.record.as_classic()?.position().givens()).ok();
        self.puzzle.get_or_init(prove).as_ref()
    }

    pub fn difficulty(&self) -> Result<Option<Difficulty>, Stopped> {
        let rate = |puzzle| *self.difficulty.get_or_init(|| logic::rate(puzzle, self.budget));
        self.classic().map(rate).transpose()
    }

    pub fn opening(&self) -> Result<Option<Opening>, Stopped> {
        let rate = |puzzle| *self.opening.get_or_init(|| logic::opening(puzzle, self.budget));
        self.classic().map(rate).transpose()
    }

    pub fn effort(&self) -> Result<&Effort, Stopped> {
        let explainer = || match self.classic() {
            Some(puzzle) => AnyExplainer::of_puzzle(puzzle),
            None => AnyExplainer::of_variant(&self.record.clone().into_sudoku(), true),
        };
        self.effort.get_or_init(|| explainer().effort(self.budget)).as_ref().map_err(|&it| it)
    }

    pub fn level(&self) -> Result<Level, Stopped> {
        Ok(match (self.difficulty.get(), self.classic()) {
            (Some(Ok(difficulty)), _) => difficulty.level(),
            (_, Some(puzzle)) => logic::level(puzzle),
            (_, None) => self.effort()?.level(),
        })
    }

    /// The hardest technique, as `rate` gives it.
    pub fn technique(&self) -> Result<Option<Technique>, Stopped> {
        match self.difficulty()? {
            Some(difficulty) => Ok(difficulty.technique()),
            None => self.effort().map(Effort::hardest),
        }
    }
}

/// A record's givens in reading order, with 0 for a blank.
pub fn givens(record: &AnyRecord) -> &[u8] {
    match record {
        AnyRecord::Classic(record) => record.position().givens().bytes(),
        AnyRecord::Variant(record) => record.sudoku().givens().as_bytes(),
    }
}

pub fn count_givens(record: &AnyRecord) -> usize {
    givens(record).iter().filter(|&&digit| digit > 0).count()
}
