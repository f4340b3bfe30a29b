//! The game's ladder of difficulty. A rung is the hardest technique that the hints need, so it says
//! what a player will meet. The library's levels follow the rating, which has another order.

use ninefold::logic::Technique::{self, *};
use ninefold::logic::{Explainer, Level};
use ninefold::{Budget, GenerateError, Generator, Puzzle, Stopped};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use crate::beginner::{BEGINNERS_GIVENS, beginners_puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Beginner,
    Gentle,
    Casual,
    Steady,
    Tricky,
    Tough,
    Severe,
    Fiendish,
    Master,
    Legend,
}

/// Each grade, its name, what it asks, and the techniques that its puzzles are made to need. It
/// takes in every technique up to the last of those.
#[rustfmt::skip]
const LADDER: [(Grade, &str, &str, &[Technique]); 10] = [
    (Grade::Beginner, "Beginner", "More than half is filled in", &[HiddenSingle]),
    (Grade::Gentle, "Gentle", "Find the one place for a digit", &[HiddenSingle]),
    (Grade::Casual, "Casual", "Find the one digit for a cell", &[NakedSingle]),
    (Grade::Steady, "Steady", "A digit keeps to one line of a box", &[Pointing, Claiming]),
    (Grade::Tricky, "Tricky", "Pairs; notes begin to help", &[LockedPair, NakedPair, HiddenPair]),
    (Grade::Tough, "Tough", "Triples", &[NakedTriple, HiddenTriple]),
    (Grade::Severe, "Severe", "X-Wings, Skyscrapers, Kites and XY-Wings", &[XWing, Skyscraper, TwoStringKite, XyWing]),
    (Grade::Fiendish, "Fiendish", "Rectangles, more wings, fins and colouring", &[UniqueRectangle, XyzWing, WWing, TurbotFish, EmptyRectangle, FinnedXWing, SimpleColouring, WxyzWing, MultiColouring]),
    (Grade::Master, "Master", "Chains and almost locked sets", &[XChain, XyChain, AlsXz, Aic]),
    (Grade::Legend, "Legend", "Forcing chains, and other last resorts", &[]),
];

/// Where a technique stands in the order of hints.
pub fn rank(technique: Technique) -> Option<usize> {
    Technique::ALL.iter().position(|&other| other == technique)
}

impl Grade {
    pub fn all() -> impl Iterator<Item = Self> {
        LADDER.iter().map(|row| row.0)
    }

    pub fn title(self) -> &'static str {
        LADDER[self as usize].1
    }

    pub fn summary(self) -> &'static str {
        LADDER[self as usize].2
    }

    fn techniques(self) -> &'static [Technique] {
        LADDER[self as usize].3
    }

    /// The rung nearest to the usual puzzle of a level.
    pub(crate) fn near(level: Level) -> Self {
        match level {
            Level::Easy => Self::Gentle,
            Level::Medium => Self::Casual,
            Level::Hard => Self::Severe,
            Level::Expert => Self::Master,
            _ => Self::Legend,
        }
    }

    fn needing(technique: Technique) -> Self {
        let reaches =
            |grade: &Self| grade.techniques().iter().any(|&it| rank(it) >= rank(technique));
        Self::all().skip(1).find(reaches).unwrap_or(Self::Legend)
    }

    /// The grade of a puzzle whose hints need nothing harder than `hardest`.
    pub(crate) fn given(puzzle: &Puzzle, hardest: Option<Technique>) -> Self {
        match hardest.map_or(Self::Gentle, Self::needing) {
            Self::Gentle if puzzle.givens().filled().len() >= BEGINNERS_GIVENS => Self::Beginner,
            grade => grade,
        }
    }

    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stopped> {
        let (mut explainer, mut grade) = (Explainer::of(puzzle), Self::given(puzzle, None));
        while grade < Self::Legend
            && let Some(step) = explainer.hint(budget)?
        {
            explainer.apply(&step);
            grade = grade.max(Self::given(puzzle, Some(step.technique())));
        }
        Ok(grade)
    }

    pub fn generate(self, seed: u64, budget: &Budget) -> Result<Puzzle, GenerateError> {
        if self == Self::Beginner {
            return Ok(beginners_puzzle(seed));
        }
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        loop {
            let generator = match self.techniques().choose(&mut rng) {
                Some(&technique) => Generator::new(rng.random()).technique(technique),
                None => Generator::new(rng.random()).level(Level::Extreme),
            };
            let puzzle = generator.puzzle(0, budget)?;
            if Self::of(&puzzle, budget)? == self {
                return Ok(puzzle);
            }
        }
    }
}
