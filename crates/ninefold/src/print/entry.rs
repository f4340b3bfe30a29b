use super::error::PrintError;
use super::wording::{Word, Wording, check_placeholders, fill, one_line};
use crate::logic::{self, AnyExplainer, Level, Rating};
use crate::report::Problem;
use crate::variant::{self, Fingerprint, Solutions, Sudoku};
use crate::{Budget, Grid, Puzzle, Variant};

/// One puzzle to print.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) sudoku: Sudoku,
    pub(super) caption: String,
    pub(super) answer: Option<variant::Grid>,
    pub(super) level: Option<Level>,
    /// How hard it is within its level.
    pub(super) hardness: Option<Hardness>,
    pub(super) source: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hardness {
    Rating(Rating),
    /// A variant has no rating: this is the rank of its hardest technique, and how many it needs.
    Techniques(usize, usize),
}

impl Entry {
    /// A puzzle with no caption and no answer.
    pub fn new(givens: Grid) -> Self {
        Self::variant(givens.into())
    }

    /// A puzzle of any size and rules, with no caption and no answer. It is printed in its own
    /// alphabet, with its title, setter and rules.
    pub fn variant(sudoku: Sudoku) -> Self {
        let (caption, source) = Default::default();
        Self { sudoku, caption, answer: None, level: None, hardness: None, source }
    }

    /// A puzzle with its answer and its level, or else with neither and the reason why. A full grid
    /// is an answer, and so has no level; nor has a puzzle that `budget` leaves no time to grade.
    pub fn solved(sudoku: Sudoku, budget: &Budget) -> (Self, Option<Problem>) {
        let found = sudoku.solve(budget);
        let (problem, entry) = (Problem::of(&sudoku, &found), Self::variant(sudoku));
        let Ok(Solutions::Unique(answer)) = found else { return (entry, problem) };
        let entry = entry.variant_answer(answer);
        let level = match entry.classic() {
            _ if entry.sudoku.givens().is_full() => None,
            Some(puzzle) => Some(logic::level(&puzzle)),
            None => entry.explainer(budget).and_then(|explainer| explainer.level(budget).ok()),
        };
        (Self { level, ..entry }, None)
    }

    /// Finds how hard a [solved](Self::solved) puzzle is within its level, for a caption's `{rating}`
    /// and for [rising](super::Section::rising) order. The very hardest take seconds.
    #[must_use]
    pub fn rated(self, budget: &Budget) -> Self {
        let hardness = self.level.and_then(|_| match self.classic() {
            Some(puzzle) => Some(Hardness::Rating(logic::rate(&puzzle, budget).ok()?.rating())),
            None => {
                let used = self.explainer(budget)?.effort(budget).ok()?.techniques;
                Some(Hardness::Techniques(used.last()?.rank(), used.len()))
            }
        });
        Self { hardness, ..self }
    }

    /// It has none without an answer.
    pub(crate) fn fingerprint(&self) -> Option<Fingerprint> {
        Fingerprint::of(&self.sudoku, self.answer.as_ref()?)
    }

    fn classic(&self) -> Option<Puzzle> {
        Puzzle::new(self.sudoku.as_classic()?).ok()
    }

    fn explainer(&self, budget: &Budget) -> Option<AnyExplainer> {
        AnyExplainer::new(&self.sudoku, budget).ok()
    }

    /// Sets a few words to stand above the grid, in place of [the booklet's](super::Booklet::caption).
    #[must_use]
    pub fn caption(self, caption: &str) -> Self {
        Self { caption: one_line(caption), ..self }
    }

    /// Sets the grid for the answer pages.
    #[must_use]
    pub fn answer(self, solution: Grid) -> Self {
        self.variant_answer(solution.into())
    }

    /// Sets the grid for the answer pages, at any size.
    #[must_use]
    pub fn variant_answer(self, solution: variant::Grid) -> Self {
        Self { answer: Some(solution), ..self }
    }

    /// Sets what [warnings](super::Warning) call it, such as its file and line.
    #[must_use]
    pub fn source(self, source: &str) -> Self {
        Self { source: source.into(), ..self }
    }

    /// Its own caption, or else `template` filled in.
    pub(super) fn captioned(&self, template: &str, number: usize, wording: &Wording) -> String {
        if !self.caption.is_empty() {
            return self.caption.clone();
        }
        let rating = match self.hardness {
            Some(Hardness::Rating(rating)) => rating.to_string(),
            _ => String::new(),
        };
        let level = self.level.map_or("", |level| wording.level(level));
        let givens = self.sudoku.givens().digits().count();
        let values: [&dyn ToString; 5] = [&number, &level, &rating, &givens, &self.kind(wording)];
        fill(template, &Vec::from_iter(CAPTION_PLACEHOLDERS.into_iter().zip(values)))
    }

    /// Such as `Classic`, `Killer` or `6×6 Sudoku`.
    pub(super) fn kind(&self, wording: &Wording) -> String {
        let size = self.sudoku.size();
        let variant = match Variant::all_in(&self.sudoku).as_deref() {
            Some([]) => wording.get(if size == 9 { Word::Classic } else { Word::Sudoku }).into(),
            Some(all) => Vec::from_iter(all.iter().map(|&it| wording.variant(it))).join(" + "),
            None => wording.get(Word::OtherVariant).into(),
        };
        match size {
            9 => variant,
            _ => wording.with(Word::Sized, &[("size", &size), ("variant", &variant)]),
        }
    }
}

const CAPTION_PLACEHOLDERS: [&str; 5] = ["n", "level", "rating", "givens", "variant"];

pub(super) fn check_caption(template: &str) -> Result<(), PrintError> {
    check_placeholders(template, &CAPTION_PLACEHOLDERS)
}
