//! A deadly pattern in words and on the board.

use super::{Escape, Pattern};
use crate::logic::board::shared_houses;
use crate::logic::step::Proof;
use crate::logic::words::{Words, all, all_of, any_of, list};
use crate::logic::{Diagram, Role, Step, Technique};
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
                all_of(pair)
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
    fn completion(&self, step: &Step, houses: [House; 2], digit: Digit, words: Words) -> String {
        let corner = step.eliminations[0].cell;
        let in_line =
            |cell: &Cell| (cell.row() == corner.row()) != (cell.column() == corner.column());
        let beside: CellSet = self.cells.iter().filter(in_line).collect();
        let other = any_of(self.pair.unwrap_or_default() - digit);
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

impl Proof for Deadly {
    fn text(&self, step: &Step, words: Words) -> String {
        let (danger, holders) = (self.pattern.danger(words), self.pattern.extra_cells());
        let escape = format!(
            "To avoid that, {} must be {}",
            words.any_cell(holders),
            any_of(self.pattern.extra_digits())
        );
        let consequence = match self.escape {
            // The conclusion says the rest.
            Escape::OneCell if !step.placements.is_empty() => return danger,
            Escape::OneCell => format!("{escape}."),
            Escape::OneDigit(digit) => {
                format!("{escape}, and a cell that sees each of them cannot be {digit}.")
            }
            Escape::NakedSet { cells, digits, .. } => format!(
                "{escape}. Together with {}, that cell uses up {}, so no other cell in {} can \
                 have one.",
                words.cells(cells),
                all_of(digits),
                words.any_house(shared_houses(cells | holders).filter(|&house| step.clears(house)))
            ),
            Escape::HiddenSet { house, cells, digits } => format!(
                "{escape}. In {}, the digits {} can go only in {}. With one of those cells taken, \
                 they need {} of the others.",
                words.house(house),
                all_of(digits),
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
