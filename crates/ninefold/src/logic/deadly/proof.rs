//! A deadly pattern in words and on the board.

use super::{Escape, Pattern};
use crate::logic::board::classic::shared_houses;
use crate::logic::board::{Area, Node};
use crate::logic::step::words::{all, list};
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::{Candidate, Cell, CellSet, Digit, House};

#[derive(Debug)]
pub(super) struct Deadly {
    pub pattern: Pattern,
    pub escape: Escape,
}

impl Pattern {
    /// Why the pattern cannot come about.
    fn danger(&self, words: Words) -> String {
        if let Some(pair) = self.pair {
            return format!(
                "If {} held only {}, the two digits could be swapped there, giving a second \
                 solution.",
                words.cells(self.cells),
                words.all_of(pair)
            );
        }
        let extra =
            |extra: &Candidate| format!("the {} in {}", extra.digit, words.cell(extra.cell));
        format!(
            "Without {}, every empty cell would have two candidates, and every house two places \
             for each digit that it lacks. Such a grid never has exactly one solution.",
            list(self.extras.iter().map(extra), "and")
        )
    }

    /// How a removed candidate would complete a rectangle whose `houses` confine `digit` to it.
    fn completion(
        &self,
        step: &Deduction,
        houses: [House; 2],
        digit: Digit,
        words: Words,
    ) -> String {
        let corner = step.eliminations[0].cell.to_classic();
        let in_line =
            |cell: &Cell| (cell.row() == corner.row()) != (cell.column() == corner.column());
        let beside: CellSet = self.cells.iter().filter(in_line).collect();
        let other = words.any_of(self.pair.unwrap_or_default() - digit);
        let (supposition, last) = if step.technique == Technique::HiddenRectangle {
            let (corner_name, beside_names) = (words.cell(corner), words.cells(beside));
            (
                format!("If {corner_name} were {other}, then {beside_names} would be {digit}"),
                self.cells - beside - corner,
            )
        } else {
            let diagonal = words.any_cell(self.cells - beside);
            (format!("If {diagonal} were {digit}, then both would be"), beside)
        };
        format!(
            "In {}, the digit {digit} can go only in those cells. {supposition}, leaving only \
             {other} for {}: that very pattern.",
            words.houses(&houses),
            words.cells(last)
        )
    }
}

impl ShortProof for Deadly {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let (danger, holders) = (self.pattern.danger(words), self.pattern.extra_cells());
        let escape = format!(
            "To avoid that, {} must be {}",
            words.any_cell(holders),
            words.any_of(self.pattern.extra_digits())
        );
        let consequence = match self.escape {
            // The conclusion says the rest.
            Escape::OneCell if step.placement.is_some() => return danger,
            Escape::OneCell => format!("{escape}."),
            Escape::OneDigit(digit) => {
                format!("{escape}, and a cell that sees each of them cannot be {digit}.")
            }
            Escape::NakedSet { cells, digits, .. } => format!(
                "{escape}. Together with {}, that cell uses up {}, so no other cell in {} can \
                 have one.",
                words.cells(cells),
                words.all_of(digits),
                words.any_house(
                    shared_houses(cells | holders)
                        .filter(|&house| house.cells().intersects(step.cleared().to_classic()))
                )
            ),
            Escape::HiddenSet { house, cells, digits } => format!(
                "{escape}. In {}, the digits {} can go only in {}. With one of those cells taken, \
                 they need {} of the others.",
                words.house(house),
                words.all_of(digits),
                words.cells(cells | holders),
                all(digits.len())
            ),
            Escape::Confined { house, digit } => format!(
                "{escape}. The other of the two must be {digit}, which has no other place in {}.",
                words.house(house)
            ),
            Escape::Cornered { houses, digit } => {
                self.pattern.completion(step, houses, digit, words)
            }
        };
        format!("{danger} {consequence}")
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        let mut sketch = match self.escape {
            Escape::OneCell | Escape::OneDigit(_) => Sketch::default(),
            Escape::NakedSet { house, cells, digits }
            | Escape::HiddenSet { house, cells, digits } => {
                Sketch::in_houses([house]).mark(cells, digits, Role::Other)
            }
            Escape::Confined { house, .. } => Sketch::in_houses([house]),
            Escape::Cornered { houses, .. } => Sketch::in_houses(houses),
        };
        if let Some(pair) = self.pattern.pair {
            sketch = sketch.mark(self.pattern.cells, pair, Role::Main);
        }
        let extras =
            self.pattern.extras.iter().filter(|_| !matches!(self.escape, Escape::Cornered { .. }));
        extras.fold(sketch, |sketch, extra| sketch.node(Node::of(*extra), Role::Other))
    }
}
