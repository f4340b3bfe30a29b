//! Pages: this puzzle, or a booklet of new ones.

use std::error::Error;

use ninefold::logic::AnyExplainer;
use ninefold::print::{Booklet, Entry, Paper, PerPage};
use ninefold::variant::{Solutions, Sudoku};
use ninefold::{Budget, Puzzle};
use serde::{Deserialize, Serialize};

use crate::grade::Grade;
use crate::input::PrintChoice;

pub const MAX_BOOKLET: u64 = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintOptions {
    pub is_booklet: bool,
    /// As it was typed.
    pub count: String,
    pub grade: Grade,
    #[serde(with = "crate::wire")]
    pub per_page: PerPage,
    #[serde(with = "crate::wire")]
    pub paper: Paper,
    pub title: String,
    pub candidates: bool,
    pub answers: bool,
}

impl PrintOptions {
    pub fn new(grade: Grade) -> Self {
        Self {
            is_booklet: false,
            count: "12".into(),
            grade,
            per_page: PerPage::Four,
            paper: Paper::A4,
            title: String::new(),
            candidates: false,
            answers: true,
        }
    }

    pub fn choose(&mut self, choice: PrintChoice) {
        match choice {
            PrintChoice::Booklet(is_booklet) => self.is_booklet = is_booklet,
            PrintChoice::Grade(grade) => self.grade = grade,
            PrintChoice::PerPage(per_page) => self.per_page = per_page,
            PrintChoice::Paper(paper) => self.paper = paper,
            PrintChoice::Candidates(candidates) => self.candidates = candidates,
            PrintChoice::Answers(answers) => self.answers = answers,
        }
    }

    /// How many puzzles to print, if that was typed rightly.
    pub fn count(&self) -> Option<u64> {
        let typed =
            self.count.trim().parse().ok().filter(|count| (1..=MAX_BOOKLET).contains(count));
        if self.is_booklet { typed } else { Some(1) }
    }

    pub fn booklet(&self) -> Booklet {
        let booklet =
            Booklet::new().title(&self.title).paper(self.paper).pencil_marks(self.candidates);
        if self.is_booklet { booklet.per_page(self.per_page) } else { booklet }
    }

    pub fn entries(
        &self,
        shown: &Sudoku,
        seed: u64,
        budget: &Budget,
    ) -> Result<Vec<Entry>, Box<dyn Error>> {
        if !self.is_booklet {
            return Ok(vec![self.entry(shown.clone(), budget)?]);
        }
        let entry = |index| {
            let puzzle = self.grade.generate(seed.wrapping_add(index), budget)?;
            self.entry((*puzzle.givens()).into(), budget)
        };
        (0..self.count().unwrap_or(0)).map(entry).collect()
    }

    fn entry(&self, sudoku: Sudoku, budget: &Budget) -> Result<Entry, Box<dyn Error>> {
        let classic = sudoku.as_classic().and_then(|givens| Puzzle::new(givens).ok());
        let grade = classic.map(|puzzle| Grade::of(&puzzle, budget)).transpose()?;
        let solutions = sudoku.solve(budget)?;
        let caption = match (grade, &solutions) {
            (Some(grade), _) => grade.title(),
            (None, Solutions::Unique(_)) => {
                AnyExplainer::new(&sudoku, budget)?.level(budget)?.title()
            }
            (None, _) => "",
        };
        let entry = Entry::variant(sudoku).caption(caption);
        match solutions {
            Solutions::None => Err("the puzzle has no solution".into()),
            Solutions::Unique(answer) if self.answers => Ok(entry.variant_answer(answer)),
            // Several solutions are no fault: it may be an empty grid to write in.
            _ => Ok(entry),
        }
    }
}
