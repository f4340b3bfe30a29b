//! A clue that lies in one of a few ways: sandwiches, X-sums, and between and lockout lines.

use std::sync::Arc;

use super::board::{Question, RuleBoard};
use crate::logic::board::{Area, Cells};
use crate::logic::clue::Clue;
use crate::logic::search::{Flow, Search};
use crate::logic::step::words::{agreeing, by_digits, list, number};
use crate::logic::step::{Deduction, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::constraints::{Cases, Pattern};
use crate::variant::search::filter::{Combinations, cases};
use crate::variant::{Candidate, Cell, DigitSet};

/// More cases than this are only counted.
const FEW_CASES: usize = 8;

#[derive(Debug)]
struct Lying(Arc<Clue>);

pub fn clue_cases(board: &RuleBoard, search: &mut Search) -> Flow {
    let has_cases = |clue: &Clue| {
        matches!(clue.filler(&board.clues.map).pattern(), Some((_, Pattern::OneOfCases(_))))
    };
    board.ask(search, Question::Plain, board.stated(), has_cases, |clue| {
        Vec::from_iter(board.glance(Technique::ClueCases, clue, || Lying(clue.clone())))
    })
}

/// A line for each case that fits the candidates: the cells that mark it out, and its sum.
fn fitting(all: &Cases, cells: &[Cell], words: Words) -> Vec<String> {
    let (at, table) = (words.at, Combinations::of_size(words.at.map.size()));
    let line = |(limits, (run, total)): (&[u32], &(std::ops::Range<usize>, i32))| {
        let mut only = Cases::default();
        only.add_with_sum(limits.iter().copied(), run.clone(), *total);
        let mut masks: Vec<_> = cells.iter().map(|&cell| at.choices(cell).0).collect();
        cases::filter(&only, &mut masks, table);
        // A sandwich has two digits in each crust, and the other clues one in each end.
        let narrowest = limits.iter().map(|limit| limit.count_ones()).min()?;
        let is_key = |&(place, limit): &(usize, &u32)| {
            limit.count_ones() == narrowest
                && (place == 0 || place + 1 == cells.len() || narrowest > 1)
        };
        let keys = limits.iter().enumerate().filter(is_key).flat_map(|(place, &limit)| {
            DigitSet(limit).iter().map(move |digit| Candidate::new(cells[place], digit))
        });
        let key = |(cells, digits): (Cells, DigitSet)| {
            format!("{} in {}", words.all_of(digits), words.cells(cells))
        };
        let keys = list(by_digits(&Vec::from_iter(keys)).into_iter().map(key), "and");
        let summed: Cells = cells[run.clone()].iter().copied().collect();
        let digits = masks[run.clone()].iter().fold(0, |all, mask| all | mask);
        let sum = match summed.len() {
            0 => String::new(),
            1 => format!(", and {total} in {}", words.cells(summed)),
            count => format!(
                ", and {} cells that make {total} out of {}",
                number(count),
                words.all_of(DigitSet(digits))
            ),
        };
        (!masks.contains(&0)).then(|| format!("  {keys}{sum}."))
    };
    all.masks.chunks(cells.len()).zip(&all.sums).filter_map(line).collect()
}

impl ShortProof for Lying {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let (clue, statement) = (&self.0, self.0.statement(words));
        let Some((places, Pattern::OneOfCases(cases))) = clue.filler(&words.at.map).pattern()
        else {
            return statement;
        };
        let cells: Vec<_> = places.iter().map(|&place| clue.cells[place]).collect();
        let lines = fitting(cases, &cells, words);
        let (count, ways) = (lines.len(), agreeing(lines.len(), "way", "ways"));
        if count > FEW_CASES {
            return format!(
                "{statement} The candidates let it lie in {count} ways, and some are used in none."
            );
        }
        let count = number(count);
        format!(
            "{statement} The candidates let it lie in only {count} {ways}:\n{}",
            lines.join("\n")
        )
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        self.0.sketch().keeping(step.cleared(), &step.eliminations, at)
    }
}
