//! Cells, digits, houses and rules in English.

use super::snapshot::Snapshot;
use crate::Notation;
use crate::logic::board::{Area, Cells, House, Node, Origin};
use crate::variant::{Candidate, Cell, DigitSet, Rule};

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub notation: Notation,
    pub at: &'a Snapshot,
}

/// `a`, `a and b`, `a, b and c`, with `conjunction` for "and".
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The same with "or", cut short after a few.
pub fn some_of(items: Vec<String>) -> String {
    const MOST: usize = 10;
    match items.len().checked_sub(MOST) {
        Some(more @ 2..) => format!("{} or {more} more", items[..MOST].join(", ")),
        _ => list(items, "or"),
    }
}

pub fn number(count: usize) -> String {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
        .get(count)
        .map_or(count.to_string(), |&word| word.into())
}

/// `a row`, `an arrow`, `an 8`.
pub fn one(noun: &str) -> String {
    let has_vowel_sound = noun.starts_with(['a', 'e', 'i', 'o', 'A', 'E', 'F', 'X', '8'])
        || matches!(noun, "11" | "18");
    format!("{} {noun}", if has_vowel_sound { "an" } else { "a" })
}

/// `both`, `all three`.
pub fn all(count: usize) -> String {
    if count == 2 { "both".into() } else { format!("all {}", number(count)) }
}

/// The form of a verb that agrees with so many subjects.
pub fn agreeing(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

/// A phrase that starts with `the` or `row`, as the start of a sentence.
pub fn capitalised(phrase: &str) -> String {
    let (first, rest) = phrase.split_at(phrase.ceil_char_boundary(1));
    first.to_uppercase() + rest
}

/// For each set of digits that some of `candidates` share, the cells that have it.
pub fn by_digits(candidates: &[Candidate]) -> Vec<(Cells, DigitSet)> {
    let digits: DigitSet = candidates.iter().map(|candidate| candidate.digit).collect();
    let mut groups: Vec<(Cells, DigitSet)> = Vec::new();
    for digit in digits.iter() {
        let cells = candidates.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
        match groups.iter_mut().find(|(same, _)| *same == cells) {
            Some((_, digits)) => digits.insert(digit),
            None => groups.push((cells, DigitSet::only(digit))),
        }
    }
    groups
}

impl<'a> Words<'a> {
    pub fn digit(self, digit: u8) -> String {
        self.at.map.sudoku.notes.alphabet.symbol(digit)
    }

    pub fn all_of(self, digits: impl Into<DigitSet>) -> String {
        list(digits.into().iter().map(|digit| self.digit(digit)), "and")
    }

    pub fn any_of(self, digits: impl Into<DigitSet>) -> String {
        list(digits.into().iter().map(|digit| self.digit(digit)), "or")
    }

    pub fn cell(self, cell: impl Into<Cell>) -> String {
        cell.into().name(self.notation)
    }

    pub fn cells(self, cells: impl Into<Cells>) -> String {
        list(cells.into().iter().map(|cell| self.cell(cell)), "and")
    }

    pub fn any_cell(self, cells: impl Into<Cells>) -> String {
        list(cells.into().iter().map(|cell| self.cell(cell)), "or")
    }

    pub fn rule(self, index: usize) -> &'a Rule {
        &self.at.map.sudoku.rules()[index]
    }

    /// `the killer cage from r1c2 to r2c3`.
    pub fn label(self, rule: usize) -> String {
        self.rule(rule).label_in(self.at.map.sudoku.layout(), self.notation)
    }

    /// The same, or `region 3`.
    pub fn origin(self, origin: Origin) -> String {
        match origin {
            Origin::Layout(house) => house.name(self.notation),
            Origin::Rule(rule) => self.label(rule),
        }
    }

    /// The sentence that states a rule.
    pub fn statement(self, rule: usize) -> String {
        self.rule(rule).words(self.at.map.sudoku.layout())
    }

    /// What a house is, such as `row` or `diagonal`.
    pub fn kind(self, house: House) -> &'static str {
        match self.at.map.house(house).origin {
            Origin::Layout(house) => house.kind(),
            Origin::Rule(rule) if self.rule(rule).cells(self.at.map.sudoku.layout()).is_empty() => {
                "group"
            }
            Origin::Rule(rule) => self.rule(rule).name(),
        }
    }

    pub fn house(self, house: impl Into<House>) -> String {
        let house = house.into();
        let facts = self.at.map.house(house);
        match facts.origin {
            Origin::Layout(house) => house.name(self.notation),
            Origin::Rule(_) => {
                let [first, last] = [0, facts.cells.len() - 1].map(|at| self.cell(facts.cells[at]));
                format!("the {} from {first} to {last}", self.kind(house))
            }
        }
    }

    /// `row 2 or box 3`.
    pub fn any_house(self, houses: impl IntoIterator<Item: Into<House>>) -> String {
        list(houses.into_iter().map(|house| self.house(house)), "or")
    }

    /// `rows 2 and 7`, or `row 2 and box 3`.
    pub fn houses(self, houses: &[impl Into<House> + Copy]) -> String {
        let houses: Vec<House> = houses.iter().map(|&house| house.into()).collect();
        let label = |&house: &House| match self.at.map.house(house).origin {
            Origin::Layout(own) if own.kind() == self.kind(houses[0]) => {
                Some(own.label(self.notation))
            }
            _ => None,
        };
        match houses.iter().map(label).collect::<Option<Vec<_>>>() {
            Some(labels) if labels.len() > 1 => {
                let kind = self.kind(houses[0]);
                let ending = if kind.ends_with('x') { "es" } else { "s" };
                format!("{kind}{ending} {}", list(labels, "and"))
            }
            _ => list(houses.iter().map(|&house| self.house(house)), "and"),
        }
    }

    /// `r1c2 is 5`, or `r1c2 or r1c3 is 5`.
    pub fn is(self, node: Node<impl Area>) -> String {
        format!("{} is {}", self.any_cell(node.cells), self.digit(node.digit))
    }

    /// `r1c2 is not 5`, or `r1c2 and r1c3 are not 5`.
    pub fn is_not(self, node: Node<impl Area>) -> String {
        let verb = agreeing(node.cells.len(), "is", "are");
        format!("{} {verb} not {}", self.cells(node.cells), self.digit(node.digit))
    }

    /// `4 from r3c6 and r3c7; 5 and 6 from r1c1`.
    pub fn removals(self, candidates: &[Candidate]) -> String {
        let group = |(cells, digits)| format!("{} from {}", self.all_of(digits), self.cells(cells));
        by_digits(candidates).into_iter().map(group).collect::<Vec<_>>().join("; ")
    }
}
