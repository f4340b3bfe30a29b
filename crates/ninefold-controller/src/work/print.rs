//! Pages: this puzzle, or a booklet of new ones.

use std::error::Error;

use ninefold::print::{Answers, Booklet, Entry, Paper, PerPage};
use ninefold::report::Fault;
use ninefold::variant::{Fingerprint, Seen, Sudoku};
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
    pub large_print: bool,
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
            large_print: false,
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
            PrintChoice::LargePrint(large_print) => self.large_print = large_print,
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
            Booklet::new().title(&self.title).paper(self.paper).large_print(self.large_print);
        let answers = if self.answers { Answers::After } else { Answers::None };
        let booklet = booklet.pencil_marks(self.candidates).answers(answers);
        if self.is_booklet { booklet.per_page(self.per_page) } else { booklet }
    }

    pub fn entries(
        &self,
        shown: &Sudoku,
        seed: u64,
        budget: &Budget,
    ) -> Result<Vec<Entry>, Box<dyn Error>> {
        if !self.is_booklet {
            return Ok(vec![entry(shown.clone(), budget)?]);
        }
        let (mut entries, mut seen, mut seed) = (Vec::new(), Seen::default(), seed);
        while (entries.len() as u64) < self.count().unwrap_or(0) {
            let puzzle = self.grade.generate(seed, budget)?;
            let (sudoku, solution) = ((*puzzle.givens()).into(), (*puzzle.solution()).into());
            if Fingerprint::of(&sudoku, &solution).is_some_and(|print| seen.insert(print)) {
                entries.push(
                    Entry::variant(sudoku).variant_answer(solution).caption(self.grade.title()),
                );
            }
            seed = seed.wrapping_add(1);
        }
        Ok(entries)
    }
}

/// A classic puzzle is captioned with its grade, and any other with its level.
fn entry(sudoku: Sudoku, budget: &Budget) -> Result<Entry, Box<dyn Error>> {
    let classic = sudoku.as_classic().filter(|_| !sudoku.givens().is_full());
    let puzzle = classic.and_then(|givens| Puzzle::new(givens).ok());
    let grade = puzzle.map(|puzzle| Grade::of(&puzzle, budget)).transpose()?;
    let (entry, problem) = Entry::solved(sudoku, budget);
    budget.check()?;
    match problem.map(|problem| problem.fault()) {
        Some(Fault::Unsolvable) => Err("the puzzle has no solution".into()),
        // Several solutions are no fault: it may be an empty grid to write in.
        _ => Ok(entry.caption(grade.map_or("", Grade::title))),
    }
}
