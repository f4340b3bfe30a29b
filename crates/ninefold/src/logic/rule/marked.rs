//! A mark that limits one cell by itself: odd, even, or the setter's own candidates.

use super::board::RuleBoard;
use crate::logic::board::{Area, Cells};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::{Deduction, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;

/// One of the rules, which stands for all that allow the same digits.
#[derive(Debug)]
struct Marked(usize);

pub fn marked_cell(board: &RuleBoard, search: &mut Search) -> Flow {
    let (limits, rules) = (&board.clues.limits, board.clues.map.sudoku.rules());
    let mut done = Cells::EMPTY;
    for &(rule, cell, digits) in limits {
        if board.cells.all_but(cell, digits).next().is_some() && !done.contains(cell) {
            let alike = limits
                .iter()
                .filter(|it| it.2 == digits && rules[it.0].name() == rules[rule].name());
            done = done | alike.clone().map(|it| it.1).collect();
            let removed: Vec<_> = alike.flat_map(|it| board.cells.all_but(it.1, digits)).collect();
            search.offer(Deduction::removing(Technique::MarkedCell, removed, Marked(rule)))?;
        }
    }
    GO_ON
}

impl ShortProof for Marked {
    fn text(&self, _: &Deduction, words: Words) -> String {
        words.statement(self.0)
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        let start = Sketch::default().by_rule(self.0, step.cleared());
        start.keeping(step.cleared(), &step.eliminations, at)
    }
}
