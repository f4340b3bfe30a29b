//! The kinds of job, and what comes of each.

use std::time::Duration;

use ninefold::game::AnyGame;
use ninefold::logic::Technique;
use ninefold::variant::Sudoku;
use ninefold::{Budget, Notation};
use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::assess::{Assessment, class_of};
use super::backup::{self, Kept, Restored};
use super::catalogue::Summary;
use super::deal::{self, Deal};
use super::export::{self, Kind, Order, Product};
use super::help::{Help, Question};
use super::import::{Imported, PuzzleList, Source};
use super::photo::{Seen, Shot};
use crate::beginner::beginners_puzzle;
use crate::daily::Daily;
use crate::grade::Grade;
use crate::kind::GameKind;
use crate::model::{Class, File, Place, Stored};
use crate::wire;

/// What nobody has asked for is not worth more than this.
const UNASKED_TIME: Duration = Duration::from_secs(2);
/// A setter's verdict keeps up with their hand.
const GLANCE_TIME: Duration = Duration::from_millis(120);

/// Something to work out, away from the screen's thread.
#[derive(Debug)]
pub struct Job(pub(super) Box<Task>);

/// What came of a [`Job`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Outcome(pub(crate) Result<Box<Done>, String>);

/// What the first puzzle needs stands apart, and so do pictures, so that a page can fetch each
/// kind's code when it is due.
#[derive(Debug)]
pub(super) enum Task {
    First(FirstWork),
    Later(Work),
    Photo(Shot),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum FirstWork {
    DealBeginner(u64),
    Load(Stored),
    Summarise(Vec<(Stored, Duration)>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Work {
    Generate(Grade, u64),
    GenerateKind(GameKind, u64),
    Assess(#[serde(with = "wire")] Sudoku),
    /// Makes the drill with this number, or for 0 the lesson.
    Drill(#[serde(with = "wire")] Technique, u32, #[serde(with = "wire")] Notation),
    Daily(Daily),
    PlayDraft(#[serde(with = "wire")] Sudoku),
    Glance(#[serde(with = "wire")] Sudoku, #[serde(with = "wire")] Notation),
    Advise(#[serde(with = "wire")] Sudoku, #[serde(with = "wire")] Notation),
    Help(Question),
    /// Grades some puzzles, each with its key.
    Classify(Vec<String>, #[serde(with = "wire")] Vec<Sudoku>),
    Import(Source),
    Pick(Source, usize),
    Copy(#[serde(with = "wire")] Sudoku),
    /// Finds the kinds of file that can hold it.
    Kinds(#[serde(with = "wire")] Sudoku),
    /// Makes links to this page: for the puzzle, and for the game.
    Share(#[serde(with = "wire")] AnyGame, String),
    /// Makes a link to the puzzle alone: on this page, or else on SudokuPad's.
    SharePuzzle(#[serde(with = "wire")] Sudoku, Option<String>),
    Export(Box<Order>, File),
    BackUp(Kept, File),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Done {
    Dealt(Deal),
    Puzzles(PuzzleList),
    Backup(Restored),
    Seen(Seen),
    Assessed(Option<Assessment>),
    Advised(Advice),
    Helped(Help),
    Summarised(Vec<(Place, Summary)>),
    Classified(Vec<(String, Class)>),
    Copied(String),
    Kinds(Vec<Kind>),
    /// Each unless it would be too long.
    Links(Vec<Option<String>>),
    Made(Product, File),
}

impl Job {
    /// The budget that it should have.
    pub fn budget(&self) -> Budget {
        match &*self.0 {
            Task::First(_) | Task::Photo(_) => Budget::unlimited(),
            Task::Later(work) => work.budget(),
        }
    }

    pub fn run(self, budget: &Budget) -> Outcome {
        match *self.0 {
            Task::First(work) => Outcome::of(work.run(budget)),
            Task::Later(work) => Outcome::of(work.run(budget)),
            Task::Photo(shot) => Outcome::of(shot.read().map(Done::Seen)),
        }
    }
}

impl From<FirstWork> for Job {
    fn from(work: FirstWork) -> Self {
        Self(Box::new(Task::First(work)))
    }
}

impl From<Work> for Job {
    fn from(work: Work) -> Self {
        Self(Box::new(Task::Later(work)))
    }
}

impl From<Shot> for Job {
    fn from(shot: Shot) -> Self {
        Self(Box::new(Task::Photo(shot)))
    }
}

impl FirstWork {
    pub(super) fn run(self, budget: &Budget) -> Result<Done, String> {
        Ok(match self {
            Self::DealBeginner(seed) => {
                Done::Dealt(deal::fresh(Grade::Beginner, &beginners_puzzle(seed)))
            }
            Self::Load(stored) => Done::Dealt(deal::kept(stored)?),
            Self::Summarise(all) => Done::Summarised(Summary::of_each(all, budget)),
        })
    }
}

impl Work {
    pub(super) fn budget(&self) -> Budget {
        match self {
            Self::Assess(_) | Self::Advise(..) => Budget::time_limit(UNASKED_TIME),
            Self::Glance(..) => Budget::time_limit(GLANCE_TIME),
            _ => Budget::unlimited(),
        }
    }

    pub(super) fn run(self, budget: &Budget) -> Result<Done, String> {
        Ok(match self {
            Self::Generate(grade, seed) => Done::Dealt(deal::generated(grade, seed, budget)?),
            Self::GenerateKind(kind, seed) => Done::Dealt(deal::of_kind(&kind, seed, budget)?),
            Self::Assess(sudoku) => Done::Assessed(Assessment::of(&sudoku, budget)),
            Self::Drill(technique, number, notation) => {
                Done::Dealt(deal::drill(technique, number, notation, budget)?)
            }
            Self::Daily(daily) => Done::Dealt(deal::daily(daily, budget)?),
            Self::PlayDraft(sudoku) => {
                Done::Dealt(deal::opened(&sudoku.into(), "Entered puzzle", budget)?)
            }
            Self::Glance(sudoku, notation) => {
                Done::Advised(Advice::at_a_glance(sudoku, notation, budget))
            }
            Self::Advise(sudoku, notation) => {
                Done::Advised(Advice::at_length(sudoku, notation, budget))
            }
            Self::Help(question) => {
                Done::Helped(question.answer(budget).map_err(|it| it.to_string())?)
            }
            Self::Classify(keys, puzzles) => {
                let puzzles = puzzles.iter().take_while(|_| budget.check().is_ok());
                Done::Classified(keys.into_iter().zip(puzzles.map(class_of)).collect())
            }
            Self::Import(source) => match source.read(budget)? {
                Imported::One(deal) => Done::Dealt(deal),
                Imported::Many(list) => Done::Puzzles(list),
                Imported::Backup(contents) => Done::Backup(contents),
            },
            Self::Pick(source, index) => Done::Dealt(source.pick(index, budget)?),
            Self::Copy(board) => Done::Copied(export::clipboard_text(&board)?),
            Self::Kinds(puzzle) => Done::Kinds(Kind::all_for(&puzzle)),
            Self::Share(game, page) => {
                Done::Links([game.afresh(), game].map(|it| it.link(&page)).into())
            }
            Self::SharePuzzle(puzzle, page) => {
                Done::Links(vec![export::link(puzzle, page, budget)])
            }
            Self::Export(order, file) => Done::Made(order.make(&file.name, budget)?, file),
            Self::BackUp(kept, file) => Done::Made(backup::write(kept)?, file),
        })
    }
}

impl Outcome {
    pub(super) fn of(result: Result<Done, String>) -> Self {
        Self(result.map(Box::new))
    }

    /// The outcome of a job that crashed.
    pub fn failure() -> Self {
        Self(Err("That could not be done, because of a fault in Ninefold.".into()))
    }

    /// The outcome of a job whose code could not be fetched.
    pub fn offline() -> Self {
        Self(Err("That part of Ninefold could not be fetched. Connect, and try again.".into()))
    }
}
