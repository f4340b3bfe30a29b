use crate::variant::cell::Cell;
use crate::variant::rules::{Repair, Rule};
use crate::variant::sudoku::Sudoku;

/// One thing that a setter put in a puzzle. Givens sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The digit in this cell.
    Given(Cell),
    /// The rule at this place in [`Sudoku::rules`].
    Rule(usize),
}

impl Sudoku {
    pub(super) fn clues(&self) -> Vec<Clue> {
        let givens = self.givens().digits().map(|(cell, _)| Clue::Given(cell));
        givens.chain((0..self.rules().len()).map(Clue::Rule)).collect()
    }

    pub(super) fn without(&self, clue: Clue) -> Self {
        match clue {
            Clue::Given(cell) => self.with_given(cell, None),
            Clue::Rule(index) => self.with_rule(index, None),
        }
    }

    /// What `repair` puts in the place of `clue`, if that is a rule.
    pub(crate) fn repaired_rule(&self, clue: Clue, repair: Repair) -> Option<Rule> {
        let Clue::Rule(index) = clue else { return None };
        let mut rewrites = self.rules()[index].rewrites(self.layout()).into_iter();
        rewrites.find_map(|(change, rule)| (change == repair).then_some(rule))
    }

    /// The puzzles that differ from this one by a slip in `clue`. There may be hundreds, so each is
    /// made as it is asked for.
    pub(super) fn rewrites(&self, clue: Clue) -> Box<dyn Iterator<Item = (Repair, Self)> + '_> {
        match clue {
            Clue::Given(cell) => Box::new(
                (1..=self.size())
                    .map(move |digit| (Repair::Digit(digit), self.with_given(cell, Some(digit)))),
            ),
            Clue::Rule(index) => Box::new(
                (self.rules()[index].rewrites(self.layout()).into_iter())
                    .map(move |(repair, rule)| (repair, self.with_rule(index, Some(rule)))),
            ),
        }
    }
}
