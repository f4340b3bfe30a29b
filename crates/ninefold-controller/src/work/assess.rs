//! How hard a puzzle is.

use std::time::Duration;

use ninefold::logic::{self, AnyExplainer, Level, Rating, Technique};
use ninefold::variant::Sudoku;
use ninefold::{Budget, Puzzle};
use serde::{Deserialize, Serialize};

use crate::grade::{Grade, rank};
use crate::kind::{self, level_summary};
use crate::model::{Class, UNRATED};

#[derive(Debug, Serialize, Deserialize)]
pub struct Assessment {
    /// The grade of a classic puzzle, or else the level, and what that asks.
    pub name: String,
    pub summary: String,
    is_classic: bool,
    /// The techniques that hints use, the easiest first.
    #[serde(with = "crate::wire")]
    techniques: Vec<Technique>,
    /// Whether those finish it, in the time allowed.
    is_complete: bool,
    #[serde(with = "crate::wire")]
    rating: Option<Rating>,
}

/// A puzzle that takes longer to grade has no level.
const GRADING_TIME: Duration = Duration::from_secs(5);

pub fn class_of(sudoku: &Sudoku) -> Class {
    let budget = &Budget::time_limit(GRADING_TIME);
    let level = || match sudoku.as_classic() {
        Some(givens) => Grade::of(&Puzzle::new(givens).ok()?, budget).ok().map(Grade::title),
        None => {
            let start =
                AnyExplainer::new(sudoku, budget).ok().filter(AnyExplainer::has_one_solution);
            start?.level(budget).ok().map(Level::title)
        }
    };
    Class { kind: kind::title_of(sudoku), level: level().unwrap_or(UNRATED).into() }
}

impl Assessment {
    pub fn of(sudoku: &Sudoku, budget: &Budget) -> Option<Self> {
        let start =
            AnyExplainer::new(sudoku, budget).ok().filter(AnyExplainer::has_one_solution)?;
        let puzzle = sudoku.as_classic().and_then(|givens| Puzzle::new(givens).ok());
        let level = puzzle.is_none().then(|| start.clone().level(budget)).transpose().ok()?;
        let (mut explainer, mut techniques) = (start, Vec::new());
        while let Ok(Some(step)) = explainer.hint(budget) {
            explainer.apply(&step);
            techniques.push(step.technique());
        }
        techniques.sort_by_key(|&technique| rank(technique));
        techniques.dedup();
        let (is_classic, is_complete) = (puzzle.is_some(), explainer.is_solved());
        let grade = puzzle.map(|puzzle| Grade::given(&puzzle, techniques.last().copied()));
        // Short of the end, only the highest grade is certain.
        let grade = grade.filter(|&grade| is_complete || grade == Grade::Legend);
        let (name, summary) = (grade.map(|grade| (grade.title(), grade.summary())))
            .or(level.map(|level| (level.title(), level_summary(level))))?;
        let rating = puzzle.and_then(|it| logic::rate(&it, budget).ok()).map(|it| it.rating());
        Some(Self {
            name: name.into(),
            summary: summary.into(),
            is_classic,
            techniques,
            is_complete,
            rating,
        })
    }

    /// Such as `needs X-Wing (3.2)`.
    pub fn spoiler(&self) -> String {
        let needs = match (self.is_complete, self.is_classic) {
            (true, _) => self.techniques.last().map_or("nothing", |technique| technique.title()),
            (false, true) => "very long chains",
            (false, false) => "more than the hints know",
        };
        let rating = self.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
        format!("needs {needs}{rating}")
    }

    pub fn techniques(&self) -> String {
        let titles = self.techniques.iter().map(|technique| technique.title());
        titles
            .chain((!self.is_complete).then_some("and harder ones"))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
