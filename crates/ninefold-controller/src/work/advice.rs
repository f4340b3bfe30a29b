//! What to tell someone who is typing a puzzle in or drawing one.

use ninefold::report::Checked;
use ninefold::variant::{Cell, Clue, Diagnosis, DigitSet, Solutions, Sudoku};
use ninefold::{Budget, Notation};
use serde::{Deserialize, Serialize};

use crate::model::Notice;

/// A draft whose solutions differ in more than this share of its cells is just unfinished.
const MOST_OPEN: f32 = 0.75;
const SLIPS_SHOWN: usize = 3;
const LONGEST_LIST: usize = 10;

#[derive(Debug, Serialize, Deserialize)]
pub struct Advice {
    /// Unless time ran out.
    #[serde(with = "crate::wire")]
    pub solutions: Option<Solutions>,
    pub notice: Notice,
    /// The cell that is most likely mistyped.
    pub suspect: Option<Cell>,
    /// For each cell in reading order, unless there is no solution.
    pub candidates: Vec<TrueCandidates>,
    /// Time ran out, and a longer look should follow.
    pub is_provisional: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TrueCandidates {
    /// Some solution has each of these in the cell.
    pub sure: DigitSet,
    /// There was no time to try these.
    pub undecided: DigitSet,
}

impl Advice {
    /// It claims nothing about time running out, since there is more to come if it did.
    pub fn at_a_glance(sudoku: Sudoku, notation: Notation, budget: &Budget) -> Self {
        let mut advice = Self::within(sudoku, notation, budget);
        if advice.is_provisional {
            advice.notice.text.clear();
        }
        advice
    }

    pub fn at_length(sudoku: Sudoku, notation: Notation, budget: &Budget) -> Self {
        Self { is_provisional: false, ..Self::within(sudoku, notation, budget) }
    }

    fn within(sudoku: Sudoku, notation: Notation, budget: &Budget) -> Self {
        let solutions = sudoku.solve(budget).ok();
        // This comes before the slips, which could take all the time from the true candidates.
        let checked = Checked::new(sudoku.clone(), budget);
        let candidates = true_candidates(&sudoku, solutions.as_ref(), checked.diagnosis());
        let has_last_row = sudoku.givens().digits().any(|(cell, _)| cell.row + 1 == sudoku.size());
        let slips = match solutions {
            Some(Solutions::Several(_)) if has_last_row => sudoku.slips(budget).unwrap_or_default(),
            _ => Vec::new(),
        };
        let openings =
            ["If that is all of it, the likely slip"].into_iter().chain(std::iter::repeat("Or"));
        let mut lines: Vec<_> = (slips.iter().take(SLIPS_SHOWN).zip(openings))
            .map(|(slip, opening)| format!("{opening}: {}", slip.words(&sudoku, notation)))
            .collect();
        let mut suspect = slips.first().map(|slip| slip.cell());

        let area = sudoku.givens().as_bytes().len() as f32;
        let is_unfinished = match checked.diagnosis() {
            Some(Diagnosis::Ambiguous(it)) => it.open().count() as f32 > MOST_OPEN * area,
            Some(Diagnosis::Unsolvable { suspects, .. }) => {
                if let Some(Clue::Given(cell)) = suspects.first().map(|first| first.clue) {
                    suspect = Some(cell);
                }
                false
            }
            _ => false,
        };
        lines.extend(
            checked.findings(notation).into_iter().filter(|_| !is_unfinished).map(shortened),
        );
        let text = lines.join("\n");
        let notice = match solutions {
            Some(Solutions::Unique(_)) => Notice::good(text).headed("One solution"),
            Some(Solutions::Several(_)) => Notice::plain(text).headed("Several solutions so far"),
            Some(Solutions::None) => Notice::bad(text).headed("No solution"),
            None => Notice::plain(text).headed("Too hard to check as you type"),
        };
        // Of an unfinished draft, only the true candidates are worth the wait.
        let is_all_told =
            is_unfinished && !has_last_row && candidates.iter().all(|it| it.undecided.is_empty());
        let is_provisional = budget.check().is_err() && !is_all_told;
        Self { solutions, notice, suspect, candidates, is_provisional }
    }
}

fn true_candidates(
    sudoku: &Sudoku,
    solutions: Option<&Solutions>,
    diagnosis: Option<&Diagnosis>,
) -> Vec<TrueCandidates> {
    if let Some(Diagnosis::Ambiguous(it)) = diagnosis {
        let both = it.candidates.iter().zip(&it.undecided);
        return both.map(|(&sure, &undecided)| TrueCandidates { sure, undecided }).collect();
    }
    let untried = match solutions {
        Some(Solutions::None) => return Vec::new(),
        Some(Solutions::Unique(only)) => vec![DigitSet::default(); only.as_bytes().len()],
        _ => sudoku.candidates(),
    };
    let found = solutions.and_then(Solutions::any);
    let of_cell = |(cell, untried): (Cell, DigitSet)| {
        let sure = DigitSet::from_iter(found.and_then(|grid| grid.get(cell)));
        TrueCandidates { sure, undecided: untried - sure }
    };
    Cell::all(sudoku.size()).zip(untried).map(of_cell).collect()
}

fn shortened(finding: String) -> String {
    let items: Vec<_> = finding.split(", ").collect();
    match items.split_at_checked(LONGEST_LIST) {
        Some((shown, rest @ [_, _, ..])) => format!("{} and {} more", shown.join(", "), rest.len()),
        _ => finding,
    }
}
