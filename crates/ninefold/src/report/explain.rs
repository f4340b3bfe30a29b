//! The answer of `explain` and `hint`, which differ only in the steps that they ask for.

use std::fmt;

use serde::Serialize;

use super::json::{self, CandidateJson, CellJson, PuzzleJson};
use super::problem::{Cause, Problem};
use crate::format::{AnyRecord, framed};
use crate::logic::{AnyExplainer, AnyStep, ExplainError, Technique};
use crate::variant::{Alphabet, Sudoku};
use crate::{Budget, NotUnique, Notation, Position, Stopped};

/// Which steps to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Every step from the position to the solution.
    Solution,
    /// The easiest next step, of one technique or of any.
    NextStep(Option<Technique>),
    /// All steps that are available now, of one technique or of any.
    AllSteps(Option<Technique>),
}

/// The steps that answer a [`Question`] about a position.
///
/// It displays as sentences, or as nothing for a position that is unsolvable or has a mistake.
///
/// ```
/// use ninefold::report::{Explained, Question};
/// use ninefold::{Budget, Grid};
///
/// let grid: Grid =
///     "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..".parse()?;
/// let hint = Explained::new(&grid.into(), Question::NextStep(None), &Budget::unlimited());
/// assert!(hint.to_string().ends_with("So r1c5 is 9."));
/// assert!(hint.to_json().contains(r#""placements":[{"row":1,"column":5,"digit":9}]"#));
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explained {
    puzzle: PuzzleJson,
    is_classic: bool,
    alphabet: Alphabet,
    question: Question,
    steps: Vec<AnyStep>,
    /// An error says why the position has no steps at all.
    has_one_solution: Result<bool, Problem>,
    /// The grid in its frame, if it was full already or the steps of [`Question::Solution`] fill it.
    solved: Option<String>,
    stopped: Option<Stopped>,
}

impl Explained {
    /// The JSON that stands in the steps' place for a record that could not be read.
    #[doc(hidden)]
    pub const UNREADABLE_JSON: &str = r#"{"puzzle":null,"steps":[],"error":"unreadable"}"#;

    /// Looks for steps from the entries and candidates of `position`.
    pub fn new(position: &Position, question: Question, budget: &Budget) -> Self {
        Self::by(AnyExplainer::at(position), &(*position.givens()).into(), question, budget)
    }

    /// Looks for steps from the givens of a puzzle of any size and rules.
    pub fn of(sudoku: &Sudoku, question: Question, budget: &Budget) -> Self {
        Self::by(AnyExplainer::new(sudoku, budget), sudoku, question, budget)
    }

    /// Looks for steps from a record, with any entries and candidates that it has.
    pub fn of_record(record: &AnyRecord, question: Question, budget: &Budget) -> Self {
        match record.as_classic() {
            Some(classic) => Self::new(classic.position(), question, budget),
            None => Self::of(&record.sudoku(), question, budget),
        }
    }

    fn by(
        explainer: Result<AnyExplainer, ExplainError>,
        sudoku: &Sudoku,
        question: Question,
        budget: &Budget,
    ) -> Self {
        let (mut steps, mut solved, mut stopped) = (Vec::new(), None, None);
        let explainer = explainer.map_err(|error| Problem::unexplained(sudoku, error));
        let has_one_solution = explainer.map(|mut explainer| {
            stopped = gather(&mut steps, &mut explainer, question, budget).err();
            solved = explainer.is_solved().then(|| framed(sudoku, &explainer.grid()));
            explainer.has_one_solution()
        });
        let (puzzle, is_classic) = (sudoku.into(), sudoku.as_classic().is_some());
        let alphabet = sudoku.notes.alphabet;
        Self { puzzle, is_classic, alphabet, question, steps, has_one_solution, solved, stopped }
    }

    /// What is wrong with the position, or why the steps end early.
    pub fn problem(&self) -> Option<Problem> {
        Some(Problem(match (&self.has_one_solution, self.stopped) {
            (Err(problem), _) => return Some(problem.clone()),
            (Ok(_), Some(stopped)) => Cause::Stopped(stopped),
            (Ok(false), None) => Cause::Givens(NotUnique::SeveralSolutions),
            (Ok(true), None) if self.is_stuck() => Cause::Stuck,
            (Ok(true), None) => return None,
        }))
    }

    /// Whether every technique was tried on an unfinished grid, in vain.
    fn is_stuck(&self) -> bool {
        self.solved.is_none()
            && match self.question {
                Question::Solution => true,
                Question::NextStep(only) | Question::AllSteps(only) => {
                    only.is_none() && self.steps.is_empty()
                }
            }
    }

    /// The object that `--json` prints.
    pub fn to_json(&self) -> String {
        self.json(false)
    }

    /// The same with each step's `board` and `candidates` before it.
    pub fn to_json_with_boards(&self) -> String {
        self.json(true)
    }

    fn json(&self, has_boards: bool) -> String {
        #[derive(Serialize)]
        struct Body {
            steps: Vec<StepJson>,
        }
        let board = |step: &AnyStep| BoardJson {
            board: step.grid().to_line(self.alphabet),
            candidates: json::rows(step.candidates()),
        };
        let steps = self.steps.iter().map(|it| StepJson::new(it, has_boards.then(|| board(it))));
        let fault = self.problem().map(|problem| problem.fault());
        json::object(self.puzzle.clone(), Body { steps: steps.collect() }, fault, None)
    }

    /// What follows the steps, if they do not speak for themselves.
    fn conclusion(&self) -> Option<String> {
        let has_one_solution = *self.has_one_solution.as_ref().ok()?;
        Some(match (&self.solved, self.question) {
            (Some(solution), Question::Solution) => format!("Solved:\n{solution}"),
            (Some(_), _) => "The puzzle is already solved.".into(),
            _ if self.stopped.is_some() => "The time limit was reached.".into(),
            (None, Question::NextStep(_) | Question::AllSteps(_)) if !self.steps.is_empty() => {
                return None;
            }
            (None, Question::NextStep(Some(technique)) | Question::AllSteps(Some(technique))) => {
                let reason = match technique.suits(self.is_classic) {
                    false if self.is_classic => ": it is for variants",
                    false => ": it is for classic 9×9",
                    true if technique.assumes_uniqueness() && !has_one_solution => {
                        ": it needs a puzzle with one solution"
                    }
                    true => "",
                };
                format!("No {} is available here{reason}.", technique.title())
            }
            (None, _) if has_one_solution => {
                "No step was found: from here it takes more than Ninefold's techniques.".into()
            }
            (None, _) if !self.is_classic => {
                "No step was found, and the puzzle has more than one solution.".into()
            }
            (None, _) => {
                "No deduction was found: from here there is more than one solution.".into()
            }
        })
    }
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_numbered = self.question == Question::Solution;
        let steps = self.steps.iter().zip(1..).map(|(step, number)| {
            let number = if is_numbered { format!("{number}. ") } else { String::new() };
            format!("{number}{step}").replace('\n', "\n    ")
        });
        f.write_str(&steps.chain(self.conclusion()).collect::<Vec<_>>().join("\n"))
    }
}

/// Adds to `steps`, so that those found before a time limit are kept.
fn gather(
    steps: &mut Vec<AnyStep>,
    explainer: &mut AnyExplainer,
    question: Question,
    budget: &Budget,
) -> Result<(), Stopped> {
    match question {
        Question::Solution => {
            while let Some(step) = explainer.hint(budget)? {
                explainer.apply(&step);
                steps.push(step);
            }
        }
        Question::NextStep(None) => steps.extend(explainer.hint(budget)?),
        Question::NextStep(Some(technique)) => {
            steps.extend(explainer.steps_of(technique, budget)?.into_iter().take(1))
        }
        Question::AllSteps(None) => steps.extend(explainer.all_steps(budget)?),
        Question::AllSteps(Some(technique)) => steps.extend(explainer.steps_of(technique, budget)?),
    }
    Ok(())
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    text: String,
    placements: Vec<CandidateJson>,
    eliminations: Vec<CandidateJson>,
    cells: Vec<CellJson>,
    #[serde(flatten)]
    before: Option<BoardJson>,
}

#[derive(Serialize)]
struct BoardJson {
    board: String,
    candidates: Vec<Vec<Vec<u8>>>,
}

impl StepJson {
    fn new(step: &AnyStep, before: Option<BoardJson>) -> Self {
        Self {
            technique: step.technique().name(),
            text: step.text(Notation::RowColumn),
            placements: json::array(step.placements().iter().copied()),
            eliminations: json::array(step.eliminations().iter().copied()),
            cells: json::array(step.cells()),
            before,
        }
    }
}
