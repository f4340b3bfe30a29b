//! Bounds along thermometers, and along runs of greater-than signs.

use super::board::RuleBoard;
use crate::logic::board::{Board, Cells, VariantBoard};
use crate::logic::clue::Tie;
use crate::logic::search::{Flow, Search};
use crate::logic::step::words::list;
use crate::logic::step::{Deduction, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::{Cell, DigitSet};

/// Ties end to end, along which the digits all rise or all fall.
#[derive(Debug)]
struct Run(Vec<Tie>);

/// The lowest of `digits` if they are to rise, and else the highest.
fn bound(digits: DigitSet, rises: bool) -> Option<u8> {
    if rises { digits.first() } else { digits.last() }
}

impl Run {
    /// Each cell in turn, with the choices that those before it leave.
    fn narrowed(
        &self,
        choices: impl Fn(Cell) -> DigitSet,
    ) -> impl Iterator<Item = (Cell, DigitSet)> {
        let first = (self.0[0].from, choices(self.0[0].from));
        let rest = self.0.iter().scan(first.1, move |left, tie| {
            *left = tie.partners(*left) & choices(tie.to);
            Some((tie.to, *left))
        });
        [first].into_iter().chain(rest)
    }

    fn rises(&self) -> bool {
        self.0[0].order.is_some_and(|(_, rises)| rises)
    }
}

/// The runs in one direction that narrow their last cell as far as any run does.
fn runs(board: &VariantBoard, ties: &[Tie], rises: bool) -> Vec<Run> {
    let ties = ties.iter().filter(|tie| tie.order.is_some_and(|order| order.1 == rises));
    let narrows =
        |tie: &Tie, from, to: DigitSet| bound(tie.partners(from) & to, rises) != bound(to, rises);
    if !ties.clone().any(|tie| narrows(tie, board.choices(tie.from), board.choices(tie.to))) {
        return Vec::new();
    }
    let cells = Cell::all(board.map.size());
    // Each cell's choices, and the tie that last narrowed them.
    let mut state: Vec<_> = cells.map(|cell| (board.choices(cell), None::<&Tie>)).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for tie in ties.clone() {
            let (from, to) = (state[board.index(tie.from)].0, &mut state[board.index(tie.to)]);
            if narrows(tie, from, to.0) {
                *to = (tie.partners(from) & to.0, Some(tie));
                has_changed = true;
            }
        }
    }
    let causes = || state.iter().filter_map(|it| it.1);
    let ends = causes().filter(|end| causes().all(|other| other.from != end.to));
    let run = |end| {
        let back = std::iter::successors(Some(end), |tie: &&Tie| state[board.index(tie.from)].1);
        // Only a puzzle with no solution has a longer one.
        let mut ties: Vec<_> = back.take(state.len()).cloned().collect();
        ties.reverse();
        Run(ties)
    };
    ends.map(run).collect()
}

pub fn rising_digits(board: &RuleBoard, search: &mut Search) -> Flow {
    let cells = &board.cells;
    let mut found = [true, false]
        .map(|rises| runs(cells, &board.clues.ties, rises))
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
    found.sort_by_key(|run| std::cmp::Reverse(run.0.len()));
    search.offer_each(found.into_iter().filter_map(|run| {
        let kept = run.narrowed(|cell| cells.choices(cell));
        let removed: Vec<_> = kept.flat_map(|(cell, kept)| cells.all_but(cell, kept)).collect();
        Deduction::if_any(Technique::RisingDigits, removed, || run)
    }))
}

impl ShortProof for Run {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let limit = if self.rises() { "at least" } else { "at most" };
        let mut bounds = self.narrowed(|cell| words.at.choices(cell)).map(|(cell, digits)| {
            let digit = words.any_of(DigitSet::from_iter(bound(digits, self.rises())));
            let limit = if words.at.grid.get(cell).is_some() { "" } else { limit };
            format!("{} is {limit} {digit}", words.cell(cell)).replace("  ", " ")
        });
        let mut statements: Vec<_> = self.0.iter().map(|tie| words.statement(tie.rule)).collect();
        statements.dedup();
        let first = bounds.next().unwrap_or_default();
        format!("{} {first}, so {}.", statements.join(" "), list(bounds, "and"))
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        let cells =
            |ties: &[Tie]| ties.iter().flat_map(|tie| [tie.from, tie.to]).collect::<Cells>();
        let rules = self.0.chunk_by(|a, b| a.rule == b.rule);
        let start = rules.fold(Sketch::default(), |it, ties| it.by_rule(ties[0].rule, cells(ties)));
        start.keeping(cells(&self.0), &step.eliminations, at)
    }
}
