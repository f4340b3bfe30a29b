//! The answer to Check, Hint and the like. Each begins by looking for mistakes.

use ninefold::game::{AnyGame, Mistakes, Status};
use ninefold::logic::AnyExplainer;
use ninefold::variant::{Cell, Grid, Solutions};
use ninefold::{Budget, Notation, Stopped};
use serde::{Deserialize, Serialize};

use super::step::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    /// The check after each move, for a player who wants one.
    Watch,
    Check,
    Show,
    RemoveDigits,
    ClearMarks,
    Rewind,
    Reveal(Cell),
    Hint,
    Walk,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Question {
    pub ask: Ask,
    #[serde(with = "crate::wire")]
    pub game: AnyGame,
    pub reads_marks: bool,
    #[serde(with = "crate::wire")]
    pub notation: Notation,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Help {
    pub ask: Ask,
    #[serde(with = "crate::wire")]
    pub mistakes: Mistakes,
    /// How many moves Rewind would take back.
    pub moves_back: usize,
    pub answer: Answer,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    /// Only the mistakes were asked for, or there is nothing to give.
    None,
    Digit(u8),
    Hint(Box<Step>),
    Walk {
        steps: Vec<Step>,
        #[serde(with = "crate::wire")]
        end: Grid,
    },
}

/// Why the steps end before the grid is full.
pub fn dead_end(game: &AnyGame) -> &'static str {
    match (game.solutions(), game.sudoku().as_classic()) {
        (Solutions::Unique(_), _) => {
            "No step was found: from here it takes more than Ninefold's techniques."
        }
        (_, Some(_)) => "Nothing more follows by logic: from here there is more than one solution.",
        (_, None) => "No step was found, and this puzzle has more than one solution.",
    }
}

impl Question {
    pub fn answer(self, budget: &Budget) -> Result<Help, Stopped> {
        let mistakes = self.game.mistakes(self.reads_marks, budget)?;
        let moves_back = match self.ask {
            Ask::Watch => 0,
            _ => self.game.clone().rewind(budget)?,
        };
        let answer = match self.ask {
            Ask::Reveal(cell) => {
                self.solution(budget)?.and_then(|it| it.get(cell)).map(Answer::Digit)
            }
            Ask::Hint => self.hint(budget)?.map(Box::new).map(Answer::Hint),
            Ask::Walk => self.walk(budget)?,
            _ => None,
        };
        Ok(Help { ask: self.ask, mistakes, moves_back, answer: answer.unwrap_or(Answer::None) })
    }

    fn solution(&self, budget: &Budget) -> Result<Option<Grid>, Stopped> {
        match self.game.solutions() {
            Solutions::Unique(solution) => Ok(Some(solution.clone())),
            _ => self.game.board().first_solution(budget),
        }
    }

    fn next_step(
        &self,
        explainer: &mut AnyExplainer,
        budget: &Budget,
    ) -> Result<Option<Step>, Stopped> {
        Ok(explainer.hint(budget)?.map(|step| {
            explainer.apply(&step);
            Step::new(&step, self.notation)
        }))
    }

    /// A single that needs none of the player's marks comes first: it holds whatever they meant by them.
    fn hint(&self, budget: &Budget) -> Result<Option<Step>, Stopped> {
        let hint = |reads_marks| match self.game.explainer(reads_marks, budget) {
            Ok(mut explainer) => self.next_step(&mut explainer, budget),
            Err(_) => budget.check().map(|()| None),
        };
        match hint(false)? {
            Some(step) if step.proof.placed.is_none() && self.reads_marks => hint(true),
            None if self.reads_marks => hint(true),
            step => Ok(step),
        }
    }

    fn walk(&self, budget: &Budget) -> Result<Option<Answer>, Stopped> {
        let explainer = match self.game.status() {
            Status::Playing => self.game.explainer(self.reads_marks, budget),
            _ => self.game.afresh().explainer(false, budget),
        };
        let Ok(mut explainer) = explainer else { return budget.check().map(|()| None) };
        let mut steps = Vec::new();
        while let Some(step) = self.next_step(&mut explainer, budget)? {
            steps.push(step);
        }
        let end = explainer.grid();
        Ok((!steps.is_empty()).then_some(Answer::Walk { steps, end }))
    }
}
