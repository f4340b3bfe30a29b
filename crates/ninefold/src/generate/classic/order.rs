//! What is asked of a puzzle, and how near a puzzle comes.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use crate::generate::band::{ANY_GIVENS, check_givens};
use crate::generate::error::{GenerateError, impossible};
use crate::logic::{AnyExplainer, Level, Rating, Technique, rate_up_to};
use crate::{Budget, Puzzle, Stopped};

/// The highest rating of any known puzzle, in tenths.
const HIGHEST_KNOWN: u8 = 119;
const HIGHEST_BY_CHANCE: u8 = 92;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Order {
    /// In tenths.
    pub ratings: RangeInclusive<u8>,
    pub technique: Option<Technique>,
    pub givens: RangeInclusive<usize>,
}

/// How near a puzzle comes to an order. Nearer is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It has too many givens, or too few; this says by how many.
    OffCount(Reverse<usize>),
    /// It is too easy; this is its rating, in tenths.
    TooEasy(u8),
    /// The hints solve it without the technique asked for; this is the rank of their hardest.
    SolvedWithout(u8),
    TooHard,
    /// The technique asked for has a step, but an easier one comes first; this is its rank.
    Forestalled(u8),
    /// It has a step of the kind asked for, but needs a harder one too.
    Promising,
    Exact,
}

impl Order {
    pub const ANY: Self = Self { ratings: 0..=u8::MAX, technique: None, givens: ANY_GIVENS };

    pub fn is_any(&self) -> bool {
        *self == Self::ANY
    }

    /// The same order, kept to one part of `level`. Left to chance, two thirds of a level's puzzles
    /// would share its commonest rating.
    pub fn within(&self, level: Level, turn: u64) -> Self {
        let parts: &[_] = match level {
            Level::Easy => &[12..=12, 15..=15],
            Level::Medium => &[17..=17, 20..=20, 23..=23, 25..=26, 28..=28],
            Level::Hard => &[30..=30, 32..=34, 36..=40, 42..=42, 44..=44],
            Level::Expert => &[45..=45, 46..=54, 56..=62, 65..=66, 67..=69],
            Level::Extreme => &[70..=71, 72..=72, 73..=77, 78..=u8::MAX],
        };
        Self { ratings: parts[(turn % parts.len() as u64) as usize].clone(), ..self.clone() }
    }

    /// The ratings that a puzzle of this order can have.
    pub fn possible_ratings(&self) -> impl DoubleEndedIterator<Item = u8> {
        let needed = self.technique.map_or(Self::ANY.ratings, ratings_of);
        self.ratings
            .clone()
            .filter(move |rating| needed.contains(rating) && is_on_the_scale(*rating))
    }

    pub fn is_easy(&self) -> bool {
        self.possible_ratings().all(is_easy)
    }

    pub fn may_be_easy(&self) -> bool {
        self.possible_ratings().next().is_some_and(is_easy)
    }

    /// Whether random puzzles and their like never meet it.
    pub fn is_beyond_chance(&self) -> bool {
        self.possible_ratings().all(|tenths| tenths > HIGHEST_BY_CHANCE)
    }

    pub fn check(&self, minimal: bool) -> Result<(), GenerateError> {
        let why = match (self.technique, self.possible_ratings().next_back()) {
            (Some(technique), _) if technique.is_direct() => {
                format!("only ratings use {technique}; hints give it as two simpler steps")
            }
            (Some(technique), _) if !technique.suits(true) => {
                format!("only variants use {technique}")
            }
            (Some(technique), _) if technique.ratings().is_none() => {
                format!("hints never need {technique}, as an earlier technique finds the same")
            }
            (_, None) if self.ratings.is_empty() => {
                "the band is empty, or lies outside the level".into()
            }
            (Some(technique), None) => {
                let [lowest, highest] =
                    <[u8; 2]>::from(ratings_of(technique).into_inner()).map(Rating::from_tenths);
                format!(
                    "no known puzzle whose hardest technique is {technique} has such a rating; they \
                     lie between {lowest} and {highest}"
                )
            }
            (None, None) => {
                "no known puzzle has such a rating; the scale runs from 1.0 to 11.9, with gaps"
                    .into()
            }
            (_, Some(10)) if minimal => "no minimal puzzle is solved by full houses alone".into(),
            _ if *self.givens.end() < 17 => "no 9×9 puzzle has fewer than 17 givens".into(),
            _ if minimal && *self.givens.start() > 40 => {
                "no known minimal puzzle has more than 40 givens".into()
            }
            _ => return check_givens(&self.givens, 9),
        };
        Err(impossible(why))
    }

    /// How near its difficulty comes.
    pub fn fit(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Fit, Stopped> {
        let by_technique = self
            .technique
            .map_or(Ok(Fit::Exact), |technique| technique_fit(puzzle, technique, budget))?;
        if by_technique != Fit::Exact || self.ratings == Self::ANY.ratings {
            return Ok(by_technique);
        }
        let (lowest, highest) = self.ratings.clone().into_inner();
        let (so_far, is_solved) = rate_up_to(puzzle, Rating::from_tenths(highest), budget)?;
        Ok(match (so_far.rating().tenths(), is_solved) {
            (tenths, true) if tenths >= lowest => Fit::Exact,
            _ if self.technique.is_some() => Fit::Promising,
            (tenths, true) => Fit::TooEasy(tenths),
            (tenths, false) if tenths >= lowest => Fit::Promising,
            (_, false) => Fit::TooHard,
        })
    }
}

fn technique_fit(puzzle: &Puzzle, technique: Technique, budget: &Budget) -> Result<Fit, Stopped> {
    // Most puzzles are far too easy, and rating shows that sooner than hints do. Nothing is
    // easier than a full house.
    let below = Rating::from_tenths(ratings_of(technique).start().min(&45) - 1);
    if technique != Technique::FullHouse && rate_up_to(puzzle, below, budget)?.1 {
        return Ok(Fit::TooEasy(0));
    }
    if technique.is_ordered_by_rating() {
        let (so_far, is_solved) =
            rate_up_to(puzzle, Rating::from_tenths(*ratings_of(technique).end()), budget)?;
        return Ok(match (so_far.technique() == Some(technique), is_solved) {
            (true, true) => Fit::Exact,
            (true, false) => Fit::Promising,
            (false, true) => Fit::TooEasy(so_far.rating().tenths()),
            (false, false) => Fit::TooHard,
        });
    }
    hint_fit(puzzle, technique, budget)
}

fn hint_fit(puzzle: &Puzzle, technique: Technique, budget: &Budget) -> Result<Fit, Stopped> {
    // Nearly any position has a forcing chain, so to find one says nothing.
    let telling = Technique::NakedSingle.rank() + 1..technique.rank();
    let is_steered = technique.rank() < Technique::Nishio.rank();
    let (mut explainer, mut hardest, mut forestalled) = (AnyExplainer::of_puzzle(puzzle), 0, None);
    while let before = explainer.clone()
        && let Some(used) = explainer.advance(technique, budget)?.map(Technique::rank)
    {
        hardest = hardest.max(used);
        if is_steered
            && telling.contains(&used)
            && Some(used) > forestalled
            && before.has_step(technique, budget)?
        {
            forestalled = Some(used);
        }
    }
    Ok(match (hardest == technique.rank(), explainer.is_solved(), forestalled) {
        (true, true, _) => Fit::Exact,
        (true, false, _) => Fit::Promising,
        (false, _, Some(rank)) => Fit::Forestalled(rank as u8),
        (false, true, None) => Fit::SolvedWithout(hardest as u8),
        (false, false, None) => Fit::TooHard,
    })
}

fn is_easy(tenths: u8) -> bool {
    Rating::from_tenths(tenths).level() == Level::Easy
}

/// Whether some puzzle's hardest step can cost this. Direct claiming (1.9) always has direct
/// pointing beside it.
fn is_on_the_scale(tenths: u8) -> bool {
    matches!(tenths, 10 | 12 | 15 | 17 | 20 | 23 | 25 | 26 | 28 | 45..=54 | 56..=62 | 65..=HIGHEST_KNOWN)
        || (30..=44).contains(&tenths) && tenths.is_multiple_of(2)
}

/// Bounds on the rating of a puzzle that the hints need `technique` for, and no more.
fn ratings_of(technique: Technique) -> RangeInclusive<u8> {
    technique.ratings().unwrap_or(Order::ANY.ratings)
}
