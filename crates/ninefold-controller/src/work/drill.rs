//! A lesson's worked example, and its drills.

use ninefold::game::{AnyGame, AnyMove};
use ninefold::logic::Technique;
use ninefold::variant::{Cell, Sudoku};
use ninefold::{Budget, Notation};
use serde::{Deserialize, Serialize};

use super::step::{Part, Proof, Step};
use crate::model::Notice;
use crate::{bank, course};

/// For each lesson, its example and then its drills, the simplest first. `examples/drills.rs` writes it.
const DRILLS: &str = include_str!("../../data/drills.txt");
/// Under `## ` and a technique's name, a paragraph for each page. One that starts with `[row 5]` shows that house.
const LESSONS: &str = include_str!("../../data/lessons.md");

/// A position in which one technique is to be used.
#[derive(Debug, Serialize, Deserialize)]
pub struct Drill {
    /// Every step of it there, the plainest first. An example has one, whose parts are the lesson's pages.
    pub steps: Vec<Step>,
    pub is_example: bool,
    /// There has been no slip and no hint.
    pub is_clean: bool,
    /// The answer to the last move.
    pub remark: Option<Notice>,
    /// The index of the step that the player has finished.
    pub solved_by: Option<usize>,
}

impl Drill {
    pub fn technique(&self) -> Technique {
        self.steps[0].technique
    }

    /// Number 0 is the example. Past the last of the bank, the drills come round again in disguise.
    pub fn make(
        technique: Technique,
        number: u32,
        notation: Notation,
        budget: &Budget,
    ) -> Option<(AnyGame, Self)> {
        let lines = bank::shelf(DRILLS, technique.name());
        let (line, turn) = match (number as usize).checked_sub(1) {
            None => (lines.first()?, 0),
            Some(index) => (lines.get(1 + index % (lines.len() - 1))?, index / (lines.len() - 1)),
        };
        // Hints may take another way through a turned puzzle, and miss the position.
        let (sudoku, found) = [turn as u64, 0].into_iter().find_map(|turn| {
            let sudoku = bank::puzzle(line, turn);
            course::exercise(&sudoku, technique, budget).map(|steps| (sudoku, steps))
        })?;
        let mut steps = vec![Step::new(&found[0], notation)];
        match number {
            0 => steps[0].parts = pages(&steps[0], &sudoku),
            _ => steps.extend(found[1..].iter().map(|it| Step::without_parts(it, notation))),
        }
        let mut game = game_at(sudoku, &steps[0], budget)?;
        game.set_title(&match number {
            0 => course::title(technique).into(),
            _ => format!("{}, drill {number}", technique.title()),
        });
        Some((
            game,
            Self { steps, is_example: number == 0, is_clean: true, remark: None, solved_by: None },
        ))
    }
}

/// A game in the position that `step` starts from.
fn game_at(sudoku: Sudoku, step: &Step, budget: &Budget) -> Option<AnyGame> {
    let mut game = AnyGame::new(sudoku, budget).ok()?;
    for (cell, digit) in step.grid.digits() {
        game.play(AnyMove::Place { cell, digit });
    }
    let gone = Cell::all(step.grid.size()).zip(&step.candidates).flat_map(|(cell, &left)| {
        (game.allowed(cell) - left).iter().map(move |digit| (cell, digit))
    });
    game.play(AnyMove::Strike(gone.collect()));
    // Candidates would give a plain single away, and everything else needs them.
    game.set_shows_candidates(!step.is_plain());
    Some(game)
}

fn pages(step: &Step, sudoku: &Sudoku) -> Vec<Part> {
    let heading = format!("## {}", step.technique.name());
    let section = LESSONS.lines().skip_while(|&line| line != heading).skip(1);
    let paragraphs =
        section.take_while(|line| !line.starts_with("## ")).filter(|line| !line.is_empty());
    let page = |paragraph: &str| {
        let (name, text) = paragraph
            .strip_prefix('[')
            .and_then(|it| it.split_once("] "))
            .unwrap_or(("", paragraph));
        let houses = sudoku
            .layout()
            .houses()
            .into_iter()
            .filter(|it| it.0.name(Notation::RowColumn) == name);
        let houses = houses.map(|(_, cells)| cells.into_iter().collect()).collect();
        Part { text: text.into(), proof: Proof { houses, ..Proof::default() } }
    };
    let whole = [Part { text: step.text.clone(), proof: step.proof.clone() }];
    let search = [
        Part { text: format!("Now for this board. {}", step.nudge), proof: Proof::default() },
        Part { text: step.clue.clone(), proof: step.proof.clue() },
    ];
    let reasoning = if step.parts.is_empty() { &whole[..] } else { &step.parts };
    paragraphs.map(page).chain(search).chain(reasoning.iter().cloned()).collect()
}
