//! Which records to keep.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::study::{Study, count_givens};
use crate::format::AnyRecord;
use crate::logic::{Level, Rating, Technique};
use crate::names::named;
use crate::report::{Fault, Problem, Solved};
use crate::{Budget, Stopped};

/// How many solutions a record has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// One.
    Unique,
    /// Several.
    Ambiguous,
    /// None.
    Unsolvable,
    /// It is not a puzzle.
    Unreadable,
}

named!(Verdict, "verdict");

impl Verdict {
    /// Every verdict.
    pub const ALL: &[Self] = &[Self::Unique, Self::Ambiguous, Self::Unsolvable, Self::Unreadable];

    /// The name on the command line, such as `unique`.
    pub const fn name(self) -> &'static str {
        ["unique", "ambiguous", "unsolvable", "unreadable"][self as usize]
    }
}

/// Conditions on a record, all of which must hold. A list holds if any of it does, or if it is empty.
/// Only a puzzle with one solution has a level, a rating or techniques.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Its verdict.
    pub verdicts: Vec<Verdict>,
    /// Its number of givens.
    pub givens: Option<RangeInclusive<usize>>,
    /// Its level.
    pub levels: Vec<Level>,
    /// Its rating. A variant has none.
    pub ratings: Option<RangeInclusive<Rating>>,
    /// Its hardest technique.
    pub techniques: Vec<Technique>,
    /// A technique that its hints use.
    pub uses: Vec<Technique>,
}

impl Filter {
    /// Whether each record is kept, or else why that is unknown. The limits are those of
    /// [`Facts::each`](super::Facts::each).
    pub fn each(
        &self,
        records: &[AnyRecord],
        time_limit: Option<Duration>,
        budget: &Budget,
    ) -> Vec<Result<bool, Problem>> {
        let to_solve = if self.verdicts.is_empty() && !self.is_graded() { &[] } else { records };
        let solved = Solved::each(to_solve, time_limit, budget);
        let keeps = |(index, record): (usize, _)| {
            if self.givens.as_ref().is_some_and(|band| !band.contains(&count_givens(record))) {
                return Ok(false);
            }
            let Some(solved) = solved.get(index) else { return Ok(true) };
            let verdict = match solved.problem(record) {
                None => Verdict::Unique,
                Some(problem) if problem.fault() == Fault::Ambiguous => Verdict::Ambiguous,
                Some(problem) if problem.fault() == Fault::Unsolvable => Verdict::Unsolvable,
                Some(problem) => return Err(problem),
            };
            Ok(is_listed(&self.verdicts, || Ok(Some(verdict)))?
                && (!self.is_graded()
                    || verdict == Verdict::Unique
                        && self.keeps_grade(&Study::new(record, &budget.at_most(time_limit)))?))
        };
        records.iter().enumerate().map(keeps).collect()
    }

    /// Whether a record that could not be read is kept.
    #[doc(hidden)]
    pub fn keeps_unreadable(&self) -> bool {
        self.verdicts.contains(&Verdict::Unreadable) && self.givens.is_none() && !self.is_graded()
    }

    /// Whether it asks how hard a puzzle is, which can take seconds.
    #[doc(hidden)]
    pub fn is_graded(&self) -> bool {
        self.ratings.is_some()
            || !(self.levels.is_empty() && self.techniques.is_empty() && self.uses.is_empty())
    }

    /// The cheapest questions come first.
    fn keeps_grade(&self, study: &Study) -> Result<bool, Stopped> {
        let is_rated = |band: &RangeInclusive<Rating>| {
            // A level is found in milliseconds, and a rating may take seconds.
            let levels = band.start().level()..=band.end().level();
            Ok(levels.contains(&study.level()?)
                && study.difficulty()?.is_some_and(|it| band.contains(&it.rating())))
        };
        let is_used = |technique| self.uses.contains(technique);
        Ok(is_listed(&self.levels, || study.level().map(Some))?
            && self.ratings.as_ref().map_or(Ok(true), is_rated)?
            && is_listed(&self.techniques, || study.technique())?
            && (self.uses.is_empty() || study.effort()?.techniques.iter().any(is_used)))
    }
}

fn is_listed<T: PartialEq>(
    list: &[T],
    find: impl FnOnce() -> Result<Option<T>, Stopped>,
) -> Result<bool, Stopped> {
    Ok(list.is_empty() || find()?.is_some_and(|found| list.contains(&found)))
}
