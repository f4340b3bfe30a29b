//! One try at an order: a layout, a solution, clues, and then as few givens as the level allows.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::cages::Cages;
use super::canvas::{Canvas, orbits};
use super::draft::{Draft, quick_count};
use super::kind::Variant;
use super::{lines, marks, regions};
use crate::generate::band::wanted_givens;
use crate::logic::{AnyExplainer, Level};
use crate::variant::rules::DotKind;
use crate::variant::search::tally_for;
use crate::variant::{Grid, Invalid, Layout, Rule, Sudoku};
use crate::{Budget, Stopped, Symmetry};

/// How many puzzles may be drafted on one solution, while they come out too easy.
const DRAFTS: usize = 4;

#[derive(Clone, Debug)]
pub struct Order {
    pub size: u8,
    /// Sorted, and each once.
    pub variants: Vec<Variant>,
    pub level: Option<Level>,
    pub symmetry: Symmetry,
    pub givens: RangeInclusive<usize>,
}

/// Why a try gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Stopped(Stopped),
    /// No grid of this layout keeps the rules.
    NoGrid,
    GridNotFound,
    TooEasy,
    TooHard,
    /// It needs more givens than were asked for.
    TooFull,
    /// No cages were found that do without givens.
    NoCages,
    NotNeeded(Variant),
}

impl From<Stopped> for Miss {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

impl Order {
    pub fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    /// The empty grid with its rules for the whole grid.
    pub fn ground(&self, layout: Layout) -> Result<Sudoku, Invalid> {
        let empty = Sudoku::new(layout, Grid::empty(self.size)?, Vec::new())?;
        self.variants.iter().filter_map(|it| it.grid_rule()).try_fold(empty, Sudoku::with)
    }

    /// `start` is the ground with the usual boxes. The search for a solution has so many `turns`.
    pub fn attempt(
        &self,
        start: &Sudoku,
        turns: u64,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<(Sudoku, Grid), Miss> {
        let ground = match self.has(Variant::Jigsaw) {
            true => self
                .ground(regions::jigsaw(start.layout(), self.symmetry, rng))
                .map_err(|_| Miss::NoGrid)?,
            false => start.clone(),
        };
        let solution = self.solution(&ground, turns, rng, budget)?;
        // Under some rules, a solution costs more than all the rest.
        let mut drafts = (0..DRAFTS).map(|_| self.puzzle_of(&ground, &solution, rng, budget));
        let made = drafts.find(|made| !matches!(made, Err(Miss::TooEasy)));
        Ok((made.unwrap_or(Err(Miss::TooEasy))?, solution))
    }

    fn puzzle_of(
        &self,
        ground: &Sudoku,
        solution: &Grid,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Sudoku, Miss> {
        let mut draft = Draft {
            ground,
            clues: self.clues(ground.layout(), solution, rng),
            givens: solution.clone(),
            cages: Cages::none(solution),
            level: Level::Easy,
            budget,
        };
        self.thin_out(&mut draft, rng)?;
        if self.level.is_some_and(|level| draft.level < level) {
            return Err(Miss::TooEasy);
        }
        if draft.givens.digits().count() > *self.givens.end() {
            return Err(Miss::TooFull);
        }
        let sudoku = draft.sudoku();
        if let Some(variant) = self.unneeded(&sudoku, budget) {
            return Err(Miss::NotNeeded(variant));
        }
        // Hints take their steps one at a time, and a few have limits that could tell on the result.
        let effort = AnyExplainer::of_variant(&sudoku, true).effort(budget)?;
        let is_right = effort.is_finished && self.level.is_none_or(|level| effort.level() == level);
        if is_right { Ok(sudoku) } else { Err(Miss::TooHard) }
    }

    fn solution(
        &self,
        ground: &Sudoku,
        turns: u64,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Grid, Miss> {
        let mut constraints = ground.constraints();
        // Each cell tries about a quarter of the digits first.
        constraints.stale = constraints
            .candidates
            .iter()
            .map(|_| rng.random::<u32>() | rng.random::<u32>())
            .collect();
        let tally = tally_for(turns, constraints, 1, budget);
        budget.check()?;
        let digits = tally.map_err(|_| Miss::GridNotFound)?.samples.pop().ok_or(Miss::NoGrid)?;
        // The search prefers low digits, and new names hide that where the rules allow.
        let mut names = Vec::from_iter(1..=self.size);
        if !self.has(Variant::NonConsecutive) {
            names.shuffle(rng);
        }
        let digits = digits.into_iter().map(|digit| names[usize::from(digit) - 1]).collect();
        Ok(Grid::new(self.size, digits).expect("a solution fits its grid"))
    }

    fn clues(&self, layout: &Layout, solution: &Grid, rng: &mut impl Rng) -> Vec<Rule> {
        let sharers =
            self.variants.iter().filter(|it| it.grid_rule().is_none() && **it != Variant::Jigsaw);
        let (symmetry, sharers) = (self.symmetry, sharers.count());
        let (rules, taken) = Default::default();
        let canvas = &mut Canvas { layout, solution, symmetry, sharers, rules, taken };
        let mut variants = self.variants.clone();
        // Those that are hardest to find room for go first.
        let first = [
            Variant::Arrow,
            Variant::Renban,
            Variant::Whispers,
            Variant::Thermo,
            Variant::LittleKiller,
            Variant::Xv,
        ];
        variants.sort_by_key(|variant| first.iter().take_while(|&it| it != variant).count());
        for variant in variants {
            match variant {
                Variant::Thermo => lines::THERMO.draw(canvas, rng),
                Variant::Arrow => lines::ARROW.draw(canvas, rng),
                Variant::Whispers => lines::WHISPER.draw(canvas, rng),
                Variant::Renban => lines::RENBAN.draw(canvas, rng),
                Variant::Kropki => {
                    marks::dots(canvas, [DotKind::Ratio(2), DotKind::Difference(1)], 75, rng)
                }
                Variant::Xv => marks::dots(canvas, [DotKind::V, DotKind::X], 100, rng),
                Variant::GreaterThan => marks::signs(canvas, rng),
                Variant::OddEven => marks::parities(canvas, rng),
                Variant::Sandwich => marks::sandwiches(canvas, rng),
                Variant::LittleKiller => marks::little_killers(canvas, rng),
                // Cages come later, and the rest are in the ground.
                Variant::Killer | Variant::Jigsaw | Variant::Diagonal | Variant::Windoku => {}
                Variant::AntiKnight | Variant::AntiKing | Variant::NonConsecutive => {}
            }
        }
        std::mem::take(&mut canvas.rules)
    }

    /// Most of the work is done with cheap steps, and only the end with those of the level.
    fn thin_out(&self, draft: &mut Draft, rng: &mut impl Rng) -> Result<(), Miss> {
        let limit = self.level.unwrap_or(Level::Medium);
        let is_done = |draft: &Draft| {
            self.level.is_none_or(|level| draft.level == level)
                && self.unneeded(&draft.sudoku(), draft.budget).is_none()
        };
        if self.has(Variant::Killer) {
            if !draft.cage(limit.min(Level::Hard), rng)? {
                return Err(Miss::NoCages);
            }
        } else {
            let mut orbits = orbits(self.size, self.symmetry, rng);
            // A given on a line or a mark spoils that clue, so those go first.
            let drawn: Vec<_> =
                draft.clues.iter().flat_map(|it| it.cells(draft.ground.layout())).collect();
            orbits.sort_by_key(|orbit| orbit.iter().all(|cell| !drawn.contains(cell)));
            let (fewest, most) = (wanted_givens(&self.givens, self.size, rng), *self.givens.end());
            let spare = self.spare_givens().clamp(fewest, most);
            draft.dig(&orbits, limit.min(Level::Medium), spare, |_| false)?;
            if limit > Level::Medium {
                draft.dig(&orbits, limit, fewest, |draft| {
                    limit > Level::Hard && draft.givens.digits().count() <= most && is_done(draft)
                })?;
            }
        }
        let (layout, givens) = (draft.ground.layout(), &draft.givens);
        draft
            .clues
            .retain(|clue| clue.cells(layout).iter().any(|&cell| givens.get(cell).is_none()));
        // While there are givens to spare, a fresh try is quicker, and keeps the pattern of clues whole.
        if draft.givens.digits().count() <= self.size.into() {
            draft.loosen(limit, is_done, rng)?;
        }
        Ok(())
    }

    /// An easy puzzle keeps some givens that it could do without, so that it feels easy as well.
    fn spare_givens(&self) -> usize {
        let has_clues = |it: &Variant| {
            it.grid_rule().is_none() && ![Variant::Jigsaw, Variant::OddEven].contains(it)
        };
        let hundredths = match self.variants[..] {
            _ if self.level != Some(Level::Easy) => 0,
            [] => 44,
            [only] if has_clues(&only) => 18,
            [_] => 30,
            _ => 0,
        };
        usize::from(self.size).pow(2) * hundredths / 100
    }

    /// A variant without whose rule the puzzle is not known to have several solutions.
    fn unneeded(&self, sudoku: &Sudoku, budget: &Budget) -> Option<Variant> {
        self.variants.iter().copied().find(|variant| {
            let rules = sudoku.rules().iter().filter(|&rule| !variant.brings(rule)).cloned();
            let layout = match *variant == Variant::Jigsaw {
                true => Layout::boxes(1, self.size),
                false => Ok(sudoku.layout().clone()),
            };
            let without =
                layout.and_then(|it| Sudoku::new(it, sudoku.givens().clone(), rules.collect()));
            without.ok().and_then(|without| quick_count(&without, budget)) != Some(2)
        })
    }
}
