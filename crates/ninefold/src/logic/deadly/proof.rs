//! A deadly pattern in words and on the board.

use super::{Escape, Pattern};
use crate::logic::step::Proof;
use crate::logic::words::{Words, all_of, any_of, list};
use crate::logic::{Diagram, Role, Step, Technique};

#[derive(Debug)]
pub(super) struct Deadly {
    pub pattern: Pattern,
    pub escape: Escape,
}

impl Proof for Deadly {
    fn text(&self, step: &Step, words: Words) -> String {
        let danger = match self.pattern.pair {
            Some(pair) => format!(
                "If {} held only {}, the two digits could be swapped there, giving a second solution.",
                words.cells(self.pattern.cells),
                all_of(pair)
            ),
            None => format!(
                "Without {}, every empty cell would have two candidates, and every digit two places in each house. Such a grid never has exactly one solution.",
                list(
                    self.pattern.extras.iter().map(|extra| format!(
                        "the {} in {}",
                        extra.digit,
                        words.cell(extra.cell)
                    )),
                    "and"
                )
            ),
        };
        let (holders, extras) =
            (words.any_cell(self.pattern.extra_cells()), any_of(self.pattern.extra_digits()));
        let escape = format!("To avoid that, {holders} must be {extras}");
        let consequence = match self.escape {
            Escape::OneCell => format!("{escape}."),
            Escape::OneDigit(digit) => {
                format!("{escape}, and a cell that sees each of them cannot be {digit}.")
            }
            Escape::NakedSet { house, cells, digits } => {
                format!(
                    "{escape}. That cell and {} then use up {} in {}.",
                    words.cells(cells),
                    all_of(digits),
                    words.house(house)
                )
            }
            Escape::HiddenSet { house, cells, digits } => format!(
                "{escape}. In {}, that leaves {} with only the other of the two and {} to go in, so they fill them all.",
                words.house(house),
                all_of(digits),
                words.cells(cells)
            ),
            Escape::Confined { house, digit } => {
                format!(
                    "{escape}. The other of the two must be {digit}, which has no other place in {}.",
                    words.house(house)
                )
            }
            Escape::Cornered { houses, digit } => {
                let supposed =
                    list(step.eliminations.iter().map(|&removed| words.is(removed.into())), "or");
                let result = if step.technique == Technique::HiddenRectangle {
                    format!("both corners beside it are {digit}")
                } else {
                    "both are".into()
                };
                format!(
                    "In {}, {digit} can go only in those corners. If {supposed}, then {result}, and the remaining candidates complete that pattern.",
                    words.houses(&houses)
                )
            }
        };
        format!("{danger} {consequence}")
    }

    fn diagram(&self, _: &Step) -> Diagram {
        let mut diagram = match self.escape {
            Escape::OneCell | Escape::OneDigit(_) => Diagram::default(),
            Escape::NakedSet { house, cells, digits }
            | Escape::HiddenSet { house, cells, digits } => {
                Diagram::in_houses([house]).mark(cells, digits, Role::Other)
            }
            Escape::Confined { house, .. } => Diagram::in_houses([house]),
            Escape::Cornered { houses, .. } => Diagram::in_houses(houses),
        };
        if let Some(pair) = self.pattern.pair {
            diagram = diagram.mark(self.pattern.cells, pair, Role::Main);
        }
        let extras =
            self.pattern.extras.iter().filter(|_| !matches!(self.escape, Escape::Cornered { .. }));
        extras.fold(diagram, |diagram, extra| diagram.mark(extra.cell, extra.digit, Role::Other))
    }
}
