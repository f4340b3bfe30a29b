//! Rating: climb the ladder for each step, and remember the highest rung.

use super::board::classic::cells_of;
use super::board::{Board, ClassicBoard};
use super::canonical;
use super::ladder::{ADVANCED, PATTERNS, Rung};
use super::rating::{Level, Rating};
use super::search::{self, Want};
use super::technique::Technique;
use crate::{Budget, Candidate, Digit, House, HouseKind, Puzzle, Stopped};

/// How hard a puzzle is, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    rating: Rating,
    technique: Option<Technique>,
}

impl Difficulty {
    /// The rating of the hardest step. It is 0.0 for a full grid.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The level of that rating.
    pub fn level(&self) -> Level {
        self.rating.level()
    }

    /// The technique of the hardest step, or `None` for a full grid.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }
}

/// Rates a puzzle on the classic Sudoku Explainer scale.
///
/// The result is the same for every rotation, reflection, permutation and relabelling of the
/// puzzle. Most take well under a millisecond; those above 11 can take seconds.
pub fn rate(puzzle: &Puzzle, budget: &Budget) -> Result<Difficulty, Stopped> {
    Ok(rate_up_to(puzzle, Rating::from_tenths(u8::MAX), budget)?.0)
}

/// A puzzle's level. Unlike a full rating, this never takes more than milliseconds.
pub fn level(puzzle: &Puzzle) -> Level {
    match rate_up_to(puzzle, *Level::Expert.ratings().end(), &Budget::unlimited()) {
        Ok((difficulty, true)) => difficulty.level(),
        _ => Level::Extreme,
    }
}

/// Climbs no higher than `limit`. Returns the hardest step taken, and whether the puzzle is solved.
pub(crate) fn rate_up_to(
    puzzle: &Puzzle,
    limit: Rating,
    budget: &Budget,
) -> Result<(Difficulty, bool), Stopped> {
    let mut climb = Climb::new(puzzle, limit, budget);
    climb.run()?;
    let (tenths, technique) = climb.hardest;
    let difficulty = Difficulty { rating: Rating::from_tenths(tenths), technique };
    Ok((difficulty, climb.has_arrived()))
}

/// How hard a puzzle begins: with its rating, what the forums write as ER/EP/ED.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// EP: the rating of the hardest step up to the first digit that is placed.
    pub pearl: Rating,
    /// ED: the rating of the first step.
    pub diamond: Rating,
}

/// Rates a puzzle's first steps, as [`rate`] rates them all.
pub fn opening(puzzle: &Puzzle, budget: &Budget) -> Result<Opening, Stopped> {
    let mut climb = Climb::new(puzzle, Rating::from_tenths(u8::MAX), budget);
    climb.goal = climb.board.open().len().saturating_sub(1);
    climb.run()?;
    let [pearl, diamond] = [climb.hardest.0, climb.first.unwrap_or(0)].map(Rating::from_tenths);
    Ok(Opening { pearl, diamond })
}

struct Climb<'a> {
    puzzle: &'a Puzzle,
    board: ClassicBoard,
    /// The climb ends when no more cells than this are empty.
    goal: usize,
    first: Option<u8>,
    hardest: (u8, Option<Technique>),
    limit: u8,
    budget: &'a Budget,
}

impl<'a> Climb<'a> {
    fn new(puzzle: &'a Puzzle, limit: Rating, budget: &'a Budget) -> Self {
        let (board, limit) = (ClassicBoard::of(puzzle.givens()), limit.tenths());
        Self { puzzle, board, goal: 0, first: None, hardest: (0, None), limit, budget }
    }

    fn has_arrived(&self) -> bool {
        self.board.open().len() <= self.goal
    }

    fn run(&mut self) -> Result<(), Stopped> {
        self.use_patterns()?;
        if !self.has_arrived() && self.limit >= ADVANCED[0].rating {
            // From here on the order of discovery matters, so every equivalent puzzle must look alike.
            self.board = canonical::turned(&self.board, self.puzzle);
            while !self.has_arrived() && self.take_step(ADVANCED)? {
                self.budget.check()?;
                self.use_patterns()?;
            }
        }
        Ok(())
    }

    fn note(&mut self, rating: u8, technique: Technique) {
        self.first.get_or_insert(rating);
        if rating > self.hardest.0 {
            self.hardest = (rating, Some(technique));
        }
    }

    fn use_patterns(&mut self) -> Result<(), Stopped> {
        while !self.has_arrived() && (self.place_singles() || self.take_step(PATTERNS)?) {}
        Ok(())
    }

    /// Takes the first rung that has a step, and returns whether one had.
    fn take_step(&mut self, rungs: &[Rung]) -> Result<bool, Stopped> {
        for rung in rungs.iter().take_while(|rung| rung.rating <= self.limit) {
            // Steps that cannot raise the rating are taken together, which saves most searches.
            let want = Want::UpTo(self.hardest.0.saturating_sub(rung.rating));
            let steps = search::run(rung.finder(), &self.board, want, self.budget)?;
            if let Some(easiest) = steps.first() {
                if rung.rating + easiest.surcharge > self.limit {
                    break;
                }
                self.note(rung.rating + easiest.surcharge, easiest.technique);
                steps.iter().for_each(|step| step.apply(&mut self.board));
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The ladder's first rungs, which are most of all steps, so no proof is built for them.
    fn place_singles(&mut self) -> bool {
        if self.hardest.0 < 15 && self.fill_houses() {
            self.note(10, Technique::FullHouse);
        } else if self.hardest.0 >= 23 && self.place_naked_singles() {
            // Already paid for.
        } else if self.limit >= 12 && self.place_hidden_singles(HouseKind::Box) {
            self.note(12, Technique::HiddenSingle);
        } else if self.limit >= 15
            && self.place_hidden_singles(HouseKind::Column)
                | self.place_hidden_singles(HouseKind::Row)
        {
            self.note(15, Technique::HiddenSingle);
        } else {
            return false;
        }
        true
    }

    fn fill_houses(&mut self) -> bool {
        let last = House::all().find_map(|house| (house.cells() & self.board.open()).single());
        let candidate =
            last.and_then(|cell| Some(Candidate::new(cell, self.board.digits(cell).single()?)));
        candidate.inspect(|&candidate| self.board.place(candidate)).is_some()
    }

    fn place_naked_singles(&mut self) -> bool {
        let before = self.board.open();
        for cell in before {
            if let Some(digit) = self.board.digits(cell).single() {
                self.board.place(Candidate::new(cell, digit));
            }
        }
        self.board.open() != before
    }

    fn place_hidden_singles(&mut self, kind: HouseKind) -> bool {
        let before = self.board.open();
        for house in (0..9).map(|number| House::at(kind, number)) {
            for digit in Digit::all() {
                let spots = self.board.spots(house)[digit.index()];
                if spots.is_power_of_two() {
                    self.board.place(Candidate::new(
                        cells_of(house)[spots.trailing_zeros() as usize],
                        digit,
                    ));
                }
            }
        }
        self.board.open() != before
    }
}
