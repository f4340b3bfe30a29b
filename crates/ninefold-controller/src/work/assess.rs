//! How hard a classic puzzle is.

use ninefold::logic::{self, Explainer, Rating, Technique};
use ninefold::variant::Sudoku;
use ninefold::{Budget, Puzzle};
use serde::{Deserialize, Serialize};

use crate::grade::{Grade, rank};

#[derive(Debug, Serialize, Deserialize)]
pub struct Assessment {
    pub grade: Grade,
    /// The techniques that hints use, the easiest first.
    #[serde(with = "crate::wire")]
    techniques: Vec<Technique>,
    /// Whether time allowed for all of them.
    is_complete: bool,
    #[serde(with = "crate::wire")]
    rating: Option<Rating>,
}

impl Assessment {
    pub fn of(sudoku: &Sudoku, budget: &Budget) -> Option<Self> {
        let puzzle = Puzzle::new(sudoku.as_classic()?).ok()?;
        let (mut explainer, mut techniques) = (Explainer::of(&puzzle), Vec::new());
        while let Ok(Some(step)) = explainer.hint(budget) {
            explainer.apply(&step);
            techniques.push(step.technique());
        }
        techniques.sort_by_key(|&technique| rank(technique));
        techniques.dedup();
        let (grade, is_complete) =
            (Grade::given(&puzzle, techniques.last().copied()), explainer.is_solved());
        // Short of the end, only the highest grade is certain.
        if !is_complete && grade < Grade::Legend {
            return None;
        }
        let rating = logic::rate(&puzzle, budget).ok().map(|difficulty| difficulty.rating());
        Some(Self { grade, techniques, is_complete, rating })
    }

    /// Such as `needs an X-Wing (3.2)`.
    pub fn spoiler(&self) -> String {
        let needs = match self.techniques.last().map(|technique| technique.title()) {
            _ if !self.is_complete => "very long forcing chains".into(),
            None => "nothing".into(),
            Some(title @ ("Nishio" | "Pointing" | "Claiming" | "Simple Colouring")) => title.into(),
            Some(title) if title.starts_with(['A', 'E', 'X']) => format!("an {title}"),
            Some(title) => format!("a {title}"),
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
