//! A diagnosis in words.

use crate::diagnose::Quality;
use crate::plural::counted;
use crate::report::names::{Names, list};
use crate::variant::{Ambiguity, Clue, Diagnosis, DigitSet, Sudoku, Suggestion, Suspect};

/// The remedy is given for this many suspects, and the rest are only named.
const SUSPECTS_SHOWN: usize = 3;

/// The size, regions and rules that were understood.
pub fn contents(sudoku: &Sudoku) -> String {
    let mut kinds: Vec<(&str, usize)> = Vec::new();
    for name in sudoku.rules().iter().map(|rule| rule.name()) {
        match kinds.iter_mut().find(|kind| kind.0 == name) {
            Some((_, count)) => *count += 1,
            None => kinds.push((name, 1)),
        }
    }
    let rules = kinds.into_iter().map(|(name, count)| match count {
        1 => name.into(),
        _ => format!("{name} ({count})"),
    });
    let regions = match sudoku.layout().box_shape() {
        _ if sudoku.layout().regions_are_lines() => "no boxes".into(),
        Some((height, width)) => format!("{height}×{width} boxes"),
        None => "irregular regions".into(),
    };
    format!("Read as: {0}×{0}, {1}", sudoku.size(), list([regions].into_iter().chain(rules)))
}

/// The setter's own words on one line, with nothing in them that a terminal would obey.
pub fn prose(sudoku: &Sudoku) -> Option<String> {
    let words: Vec<_> = sudoku.notes.prose.split_whitespace().collect();
    let text = words.join(" ").replace(char::is_control, "\u{fffd}");
    (!text.is_empty()).then(|| format!("The file says: {text}"))
}

pub fn quality(Quality { difficulty, symmetries }: &Quality) -> impl Iterator<Item = String> {
    let rating = difficulty.map(|difficulty| match difficulty {
        Ok(difficulty) => format!(
            "Rating: {} ({}); hardest technique: {}",
            difficulty.rating(),
            difficulty.level(),
            list(difficulty.technique())
        ),
        Err(stopped) => format!("Rating: unknown, as {stopped}"),
    });
    rating.into_iter().chain([format!("Symmetry: {}", list(symmetries))])
}

pub fn findings(diagnosis: &Diagnosis, names: Names) -> Vec<String> {
    let (mut lines, undecided) = match diagnosis {
        Diagnosis::Ambiguous(ambiguity) => return differences(ambiguity, names).into(),
        Diagnosis::Unsolvable { clashes, suspects, undecided } => {
            let clashes = clashes.iter().map(|clash| format!("Clash: {}", names.clash(clash)));
            let acquittal = (suspects.is_empty() && undecided.is_empty()).then(|| acquittal(names));
            (clashes.chain(blame(suspects, names)).chain(acquittal).collect(), undecided)
        }
        Diagnosis::Unique { redundant, undecided, .. } => {
            let kind = names.kind_of_clue();
            let line = match (redundant.is_empty(), undecided.is_empty()) {
                (true, true) => format!("Redundant {kind}s: none, so the puzzle is minimal"),
                (true, false) => format!("Redundant {kind}s: none found"),
                _ => format!("Redundant {kind}s (any one can go): {}", clues(redundant, names)),
            };
            (vec![line], undecided)
        }
    };
    if !undecided.is_empty() {
        let count = counted(undecided.len(), names.kind_of_clue());
        lines.push(format!("Time ran out with {count} undecided: {}", clues(undecided, names)));
    }
    lines
}

fn differences(ambiguity: &Ambiguity, names: Names) -> [String; 2] {
    let open: Vec<_> = ambiguity.open().map(|cell| names.cell(cell)).collect();
    let at_least = if ambiguity.is_decided() { "" } else { "at least " };
    let cells = counted(open.len(), "cell");
    let remedy = match ambiguity.suggestion {
        Some(Suggestion { cell, digit, suffices }) => format!(
            "{} in {} {}",
            names.digit(digit),
            names.cell(cell),
            if suffices { "leaves one solution" } else { "would help most, but is not enough" }
        ),
        None => "unknown, as time ran out".into(),
    };
    [
        format!("The solutions differ in {at_least}{cells}: {}", list(open)),
        format!("One more given: {remedy}"),
    ]
}

/// A heading, and then the true candidates in rows and columns.
pub fn candidates(ambiguity: &Ambiguity, sudoku: &Sudoku) -> Vec<String> {
    let size = usize::from(sudoku.size());
    let spell = |digits: DigitSet| -> String {
        digits.iter().map(|digit| sudoku.notes.alphabet.character(digit)).collect()
    };
    let cell = |(&sure, &undecided): (&DigitSet, &DigitSet)| match undecided.is_empty() {
        true => spell(sure),
        false => format!("{}?{}", spell(sure), spell(undecided)),
    };
    let cells: Vec<_> = ambiguity.candidates.iter().zip(&ambiguity.undecided).map(cell).collect();
    let width = |column: usize| cells[column..].iter().step_by(size).map(String::len).max();
    let widths: Vec<_> = (0..size).filter_map(width).collect();
    let rows = cells.chunks(size).map(|row| {
        let padded = row.iter().zip(&widths).map(|(cell, &width)| format!("  {cell:width$}"));
        padded.collect::<String>().trim_end().to_owned()
    });
    let heading = if ambiguity.is_decided() {
        "True candidates:"
    } else {
        "True candidates (undecided after ?):"
    };
    [heading.into()].into_iter().chain(rows).collect()
}

fn blame(suspects: &[Suspect], names: Names) -> Vec<String> {
    let mut lines = Vec::new();
    for Suspect { clue, repairs, solutions_without } in suspects.iter().take(SUSPECTS_SHOWN) {
        let opening = if lines.is_empty() { "Likely mistyped" } else { "Or" };
        let clue = match *clue {
            Clue::Given(cell) => names.given(cell),
            Clue::Rule(index) => names.rule(index),
        };
        let repairs: Vec<_> = repairs.iter().map(|&repair| names.repair(repair)).collect();
        let remedy = match (repairs.is_empty(), solutions_without) {
            (false, _) => format!("{} there gives one solution", repairs.join(" or ")),
            (true, 1) => "without it there is one solution".into(),
            (true, _) => "without it there are several solutions".into(),
        };
        lines.push(format!("{opening}: {clue}; {remedy}"));
    }
    if let Some(rest @ [_, ..]) = suspects.get(SUSPECTS_SHOWN..) {
        lines.push(format!("Also possible: {}", list(rest.iter().map(|it| names.clue(it.clue)))));
    }
    lines
}

fn acquittal(names: Names) -> String {
    let regions = names.sudoku.layout().box_shape().map_or(", or the regions are", |_| "");
    format!("No single {} is to blame: at least two are wrong{regions}", names.kind_of_clue())
}

fn clues(clues: &[Clue], names: Names) -> String {
    list(clues.iter().map(|&clue| names.clue(clue)))
}
