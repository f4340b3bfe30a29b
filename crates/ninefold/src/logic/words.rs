//! Cells, digits and houses in English.

use super::Node;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Notation};

#[derive(Clone, Copy)]
pub(super) struct Words(pub Notation);

/// `a`, `a and b`, `a, b and c`, with `conjunction` for "and".
pub(super) fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub(super) fn all_of(digits: DigitSet) -> String {
    list(digits, "and")
}

pub(super) fn any_of(digits: DigitSet) -> String {
    list(digits, "or")
}

pub(super) fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
        .get(count)
        .unwrap_or(&"many")
}

/// `both`, `all three`.
pub(super) fn all(count: usize) -> String {
    if count == 2 { "both".into() } else { format!("all {}", number(count)) }
}

impl Words {
    pub fn cell(self, cell: Cell) -> String {
        self.0.cell(cell)
    }

    pub fn cells(self, cells: CellSet) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "and")
    }

    pub fn any_cell(self, cells: CellSet) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "or")
    }

    pub fn house(self, house: House) -> String {
        self.0.house(house)
    }

    /// `row 2 or box 3`.
    pub fn any_house(self, houses: impl IntoIterator<Item = House>) -> String {
        list(houses.into_iter().map(|house| self.house(house)), "or")
    }

    /// `rows 2 and 7`, or `row 2 and box 3`.
    pub fn houses(self, houses: &[House]) -> String {
        match houses {
            [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
                let ending = if first.kind() == HouseKind::Box { "es" } else { "s" };
                format!(
                    "{}{ending} {}",
                    first.kind(),
                    list(houses.iter().map(|&house| self.0.label(house)), "and")
                )
            }
            _ => list(houses.iter().map(|&house| self.house(house)), "and"),
        }
    }

    /// `r1c2 is 5`, or `r1c2 or r1c3 is 5`.
    pub fn is(self, node: Node) -> String {
        format!("{} is {}", self.any_cell(node.cells), node.digit)
    }

    /// `r1c2 is not 5`, or `r1c2 and r1c3 are not 5`.
    pub fn is_not(self, node: Node) -> String {
        let verb = if node.cells.len() == 1 { "is" } else { "are" };
        format!("{} {verb} not {}", self.cells(node.cells), node.digit)
    }

    /// `4 from r3c6 and r3c7; 5 and 6 from r1c1`.
    pub fn removals(self, candidates: &[Candidate]) -> String {
        let cells_losing = |digit| {
            candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect::<CellSet>()
        };
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for (digit, cells) in Digit::all()
            .map(|digit| (digit, cells_losing(digit)))
            .filter(|(_, cells)| !cells.is_empty())
        {
            match groups.iter_mut().find(|(same, _)| *same == cells) {
                Some((_, digits)) => digits.insert(digit),
                None => groups.push((cells, digit.into())),
            }
        }
        let group = |(cells, digits)| format!("{} from {}", all_of(digits), self.cells(cells));
        groups.into_iter().map(group).collect::<Vec<_>>().join("; ")
    }
}
