//! Writes the bank of drills: `cargo run --release -p ninefold-controller --example drills`.
//!
//! Run it after adding a lesson or changing the order of hints. Name techniques to redo only those.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use ninefold::logic::{AnyStep, Level, Technique};
use ninefold::variant::{Cell, Rule, Sudoku};
use ninefold::{AnyGenerator, Budget, Generator, Notation, Variant};
use ninefold_controller::course;

const BANK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/drills.txt");
/// An example, and five drills. They are the plainest of so many puzzles, or of those found in the time.
const KEPT: usize = 6;
const TRIED: usize = 18;
const TIME: Duration = Duration::from_secs(6);

fn main() -> std::io::Result<()> {
    let (old, named) = (std::fs::read_to_string(BANK)?, Vec::from_iter(std::env::args().skip(1)));
    let mut bank = String::new();
    for lesson in course::lessons() {
        let is_redone = named.is_empty() || named.iter().any(|name| name == lesson.name());
        let own =
            old.lines().filter_map(|line| line.strip_prefix(lesson.name())?.strip_prefix(' '));
        let lines = if is_redone { lines_for(lesson) } else { own.map(String::from).collect() };
        bank.extend(lines.iter().map(|line| format!("{lesson} {line}\n")));
    }
    std::fs::write(BANK, bank)
}

fn lines_for(lesson: Technique) -> Vec<String> {
    let (started, mut found) = (Instant::now(), BTreeMap::new());
    for index in 0.. {
        let budget = Budget::time_limit(TIME);
        if let Some(sudoku) = puzzle(lesson, index, &budget)
            && let Some(steps) = course::exercise(&sudoku, lesson, &budget)
            && let Some(line) = line(&sudoku)
        {
            found.insert((effort(&steps[0]), index), line);
        }
        if found.len() >= TRIED || found.len() >= KEPT && started.elapsed() > TIME {
            break;
        }
    }
    eprintln!("{lesson}: {} in {:.1?}", found.len(), started.elapsed());
    found.into_values().take(KEPT).collect()
}

fn puzzle(lesson: Technique, index: u64, budget: &Budget) -> Option<Sudoku> {
    let generator = Generator::new(1);
    let generator = match lesson {
        _ if course::CHAPTERS.iter().any(|it| it.0 == "Killer" && it.1.contains(&lesson)) => {
            let level =
                if lesson == Technique::InnieOutieDifference { Level::Expert } else { Level::Hard };
            return AnyGenerator::new(1)
                .rules([Variant::Killer])
                .level(level)
                .puzzle(index, budget)
                .ok();
        }
        Technique::FullHouse => generator.level(Level::Easy),
        _ if lesson.is_quick_to_generate() => generator.technique(lesson),
        _ => generator.level(Level::Extreme),
    };
    Some((*generator.puzzle(index, budget).ok()?.givens()).into())
}

/// A step is plainer with a shorter proof, and fewer candidates around it to search.
fn effort(step: &AnyStep) -> usize {
    let candidates: usize = step.candidates().iter().map(|digits| digits.len()).sum();
    step.text(Notation::RowColumn).len() + candidates
}

/// As `bank.rs` reads it.
fn line(sudoku: &Sudoku) -> Option<String> {
    if let Some(givens) = sudoku.as_classic() {
        return Some(givens.to_line());
    }
    let solution = sudoku.first_solution(&Budget::unlimited()).ok()??.as_classic()?;
    let letter = |cell: Cell| {
        let has_cell = |rule: &&Rule| rule.cells(sudoku.layout()).contains(&cell);
        let letters = ('a'..='z').chain('A'..='Z');
        sudoku.rules().iter().zip(letters).find(|(rule, _)| has_cell(rule)).map(|it| it.1)
    };
    Some(format!(
        "{} {}",
        solution.to_line(),
        Cell::all(9).map(letter).collect::<Option<String>>()?
    ))
}
