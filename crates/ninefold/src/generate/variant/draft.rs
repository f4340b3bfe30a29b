//! From a solution with all its clues to a puzzle: take away for as long as the hints still finish.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::cages::Cages;
use crate::logic::{Level, Reach, Trial};
use crate::variant::search::tally_for;
use crate::variant::{Cell, Grid, Rule, Sudoku};
use crate::{Budget, Stopped};

/// The solver's turns for a question about a draft. One that takes longer is too hard to want.
const TURNS: u64 = 12;

#[derive(Clone)]
pub struct Draft<'a> {
    /// The layout, and the rules for the whole grid.
    pub ground: &'a Sudoku,
    pub givens: Grid,
    pub clues: Vec<Rule>,
    pub cages: Cages<'a>,
    /// That of the hardest step so far.
    pub level: Level,
    pub budget: &'a Budget,
}

/// How many solutions there are, up to two, if a short search tells.
pub fn quick_count(sudoku: &Sudoku, budget: &Budget) -> Option<u64> {
    tally_for(TURNS, sudoku.constraints(), 2, budget).ok().map(|tally| tally.count)
}

impl Draft<'_> {
    pub fn sudoku(&self) -> Sudoku {
        let rules =
            self.ground.rules().iter().chain(&self.clues).cloned().chain(self.cages.rules());
        Sudoku::new(self.ground.layout().clone(), self.givens.clone(), rules.collect())
            .expect("the clues were drawn on this grid")
    }

    fn reach(&self, limit: Level) -> Result<Reach, Stopped> {
        let all = Vec::from_iter(Cell::all(self.givens.size()));
        Trial::new(&self.sudoku()).run(&self.givens, &all, limit, self.budget)
    }

    /// Whether it is worth a trial up to `limit`. Searching for hard steps in vain costs far more than
    /// finding a second solution.
    fn may_finish(&self, limit: Level) -> bool {
        limit < Level::Expert || quick_count(&self.sudoku(), self.budget) == Some(1)
    }

    /// Empties each of `orbits` that steps up to `limit` can fill again, until it `is_done`. At least
    /// `fewest` givens stay.
    pub fn dig(
        &mut self,
        orbits: &[Vec<Cell>],
        limit: Level,
        fewest: usize,
        is_done: impl Fn(&Self) -> bool,
    ) -> Result<(), Stopped> {
        let trial = Trial::new(&self.sudoku());
        for orbit in orbits {
            if self.givens.get(orbit[0]).is_none()
                || self.givens.digits().count() < fewest + orbit.len()
            {
                continue;
            }
            let before = self.givens.clone();
            orbit.iter().for_each(|&cell| self.givens.set(cell, None));
            // Once these are back the rest follows as before, so the trial can end there.
            let reach =
                self.may_finish(limit).then(|| trial.run(&self.givens, orbit, limit, self.budget));
            match reach.transpose()?.filter(|reach| reach.open.is_empty()) {
                Some(reach) => self.level = self.level.max(reach.level),
                None => self.givens = before,
            }
            if is_done(self) {
                break;
            }
        }
        Ok(())
    }

    /// Merges cages and drops other clues where steps up to `limit` still finish, until it `is_done`.
    pub fn loosen(
        &mut self,
        limit: Level,
        is_done: impl Fn(&Self) -> bool,
        rng: &mut impl Rng,
    ) -> Result<(), Stopped> {
        enum Change {
            Merge([Cell; 2]),
            Drop(Rule),
        }
        let mut merges = Vec::from_iter(Cell::edges(self.givens.size()).map(Change::Merge));
        let mut drops = Vec::from_iter(self.clues.iter().cloned().map(Change::Drop));
        merges.shuffle(rng);
        drops.shuffle(rng);
        // With too few clues left, it would hardly be the variant that was ordered.
        let fewest = self.clues.len().div_ceil(2);
        let mut has_changed = true;
        for change in merges.into_iter().chain(drops) {
            if std::mem::take(&mut has_changed) && is_done(self) {
                break;
            }
            let looser = match change {
                Change::Merge(cells) => {
                    self.cages.merged(cells).map(|cages| Self { cages, ..self.clone() })
                }
                Change::Drop(rule) => (self.clues.len() > fewest).then(|| {
                    let clues = self.clues.iter().filter(|&it| *it != rule).cloned().collect();
                    Self { clues, ..self.clone() }
                }),
            };
            let Some(looser) = looser.filter(|it| it.may_finish(limit)) else { continue };
            if let Reach { level, open, .. } = looser.reach(limit)?
                && open.is_empty()
            {
                (*self, has_changed) = (Self { level, ..looser }, true);
            }
        }
        Ok(())
    }

    /// Cuts cages, and cuts them afresh where steps up to `limit` stall, until those need no given.
    /// It tells whether that came about.
    pub fn cage(&mut self, limit: Level, rng: &mut impl Rng) -> Result<bool, Stopped> {
        let size = self.givens.size();
        // A large grid has so many combinations that it needs the tightest cages.
        let tries = if size <= 9 && limit > Level::Easy { 2 } else { usize::from(size) / 2 };
        let Some(cages) = self.cages.clone().cut(Cell::all(size).collect(), tries, rng) else {
            return Ok(false);
        };
        (self.cages, self.givens) = (cages, Grid::empty(size).expect("it is the size of a grid"));
        let (mut best, mut failures) = (self.reach(limit)?, 0);
        while let Some(&cell) = best.open.choose(rng)
            && failures < 4 * size
        {
            failures += 1;
            let Some(cages) = self.cages.recut(cell, tries, rng) else { continue };
            let other = Self { cages, ..self.clone() };
            let reach = other.reach(limit)?;
            if reach.candidates < best.candidates {
                (*self, best, failures) = (other, reach, 0);
            }
        }
        self.level = best.level;
        Ok(best.open.is_empty())
    }
}
