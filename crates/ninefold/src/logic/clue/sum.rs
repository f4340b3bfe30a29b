//! Cells that add up: a cage, an arrow, or what the rule of 45 leaves.

use crate::logic::board::{Area, Cells, Map};
use crate::logic::step::Words;
use crate::variant::Cell;

/// Digits that, each times its weight, add up to a total.
#[derive(Clone, Debug)]
pub struct Sum {
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Sum {
    pub fn cells(&self) -> Cells {
        self.terms.iter().map(|term| term.0).collect()
    }

    /// Whether it is a plain sum of digits that all differ.
    pub fn is_cage(&self, map: &Map) -> bool {
        let cells = self.cells();
        let sees_all = |cell| cells.without(cell).is_subset(*map.peers(cell));
        self.terms.iter().all(|&(cell, weight)| weight == 1 && sees_all(cell))
    }

    /// The terms in groups whose cells have one weight and all differ.
    pub fn groups(&self, map: &Map) -> Vec<(Cells, i32)> {
        let mut groups: Vec<(Cells, i32)> = Vec::new();
        for &(cell, weight) in &self.terms {
            let fits = |it: &&mut (Cells, i32)| it.1 == weight && it.0.is_subset(*map.peers(cell));
            match groups.iter_mut().find(fits) {
                Some((group, _)) => group.insert(cell),
                None => groups.push((cell.into(), weight)),
            }
        }
        groups
    }

    /// What is left once the cells that `digit_in` knows are moved into the total.
    pub fn without(&self, digit_in: impl Fn(Cell) -> Option<u8>) -> Self {
        let mut rest = Self { terms: Vec::new(), total: self.total };
        for &(cell, weight) in &self.terms {
            match digit_in(cell) {
                Some(digit) => rest.total -= weight * i32::from(digit),
                None => rest.terms.push((cell, weight)),
            }
        }
        rest
    }

    /// `r1c1 + r1c2 = 15`, or `r1c2 + r1c3 = r1c1`.
    pub fn text(&self, words: Words) -> String {
        self.spelt(|cell| words.cell(cell))
    }

    /// The same with the digits of the filled cells: `r1c1 + 7 = 15`.
    pub fn text_so_far(&self, words: Words) -> String {
        self.spelt(|cell| words.at.grid.get(cell).map_or(words.cell(cell), |it| it.to_string()))
    }

    fn spelt(&self, name: impl Fn(Cell) -> String) -> String {
        let side = |sign: i32| {
            let terms = self.terms.iter().filter(|term| term.1.signum() == sign);
            let terms = terms.map(|&(cell, weight)| match weight.abs() {
                1 => name(cell),
                times => format!("{times}×{}", name(cell)),
            });
            let constant = (self.total.signum() == -sign).then(|| self.total.abs().to_string());
            let parts: Vec<_> = terms.chain(constant).collect();
            if parts.is_empty() { "0".into() } else { parts.join(" + ") }
        };
        let sign = if self.terms.iter().any(|term| term.1 > 0) { 1 } else { -1 };
        format!("{} = {}", side(sign), side(-sign))
    }
}

/// `1 + 2 + 3 = 6`, or just `6`.
pub fn added(numbers: impl IntoIterator<Item = i32>) -> String {
    let numbers = Vec::from_iter(numbers);
    let (parts, total) = (numbers.iter().map(i32::to_string), numbers.iter().sum::<i32>());
    match numbers.len() {
        0 | 1 => total.to_string(),
        _ => format!("{} = {total}", Vec::from_iter(parts).join(" + ")),
    }
}
