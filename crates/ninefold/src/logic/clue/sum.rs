//! Cells that add up: a cage, an arrow, or what the rule of 45 leaves.

use crate::logic::board::{Area, Cells, Map};
use crate::logic::step::Words;
use crate::variant::Cell;

/// Digits that, each times its weight, add up to a total.
#[derive(Clone, Debug, Default, PartialEq)]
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

    /// The terms in groups whose cells have one weight and all differ. The larger these are, the
    /// tighter the bounds.
    pub fn groups(&self, map: &Map) -> Vec<(Cells, i32)> {
        let (mut groups, mut left) = (Vec::new(), self.terms.clone());
        while let Some(&(_, weight)) = left.first() {
            let alike = || left.iter().filter(|term| term.1 == weight).map(|term| term.0);
            let houses =
                alike().flat_map(|cell| map.homes(cell)).map(|home| &map.house(home.0).area);
            let fullest = houses.max_by_key(|area| alike().filter(|&it| area.contains(it)).count());
            let mut group = alike().collect::<Cells>() & fullest.copied().unwrap_or_default();
            for cell in alike() {
                if group.is_subset(*map.peers(cell)) {
                    group.insert(cell);
                }
            }
            left.retain(|term| !group.contains(term.0));
            groups.push((group, weight));
        }
        groups
    }

    /// Adds `other` so many `times`.
    pub fn add(&mut self, other: &Self, times: i32) {
        self.total += times * other.total;
        for &(cell, weight) in &other.terms {
            match self.terms.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += times * weight,
                None => self.terms.push((cell, times * weight)),
            }
        }
        self.terms.retain(|term| term.1 != 0);
    }

    /// The cells that count once and are added: all of a cage, or the shaft of an arrow.
    pub fn added_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.terms.iter().filter(|term| term.1 == 1).map(|term| term.0)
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
        let sign = if self.terms.iter().any(|term| term.1 > 0) { 1 } else { -1 };
        format!("{} = {}", self.side(sign, &name), self.side(-sign, &name))
    }

    /// The terms of one sign, and the total if it belongs with them.
    pub fn side(&self, sign: i32, name: impl Fn(Cell) -> String) -> String {
        let terms = self.terms.iter().filter(|term| term.1.signum() == sign);
        let terms = terms.map(|&(cell, weight)| match weight.abs() {
            1 => name(cell),
            times => format!("{times}×{}", name(cell)),
        });
        let constant = (self.total.signum() == -sign).then(|| self.total.abs().to_string());
        let parts: Vec<_> = terms.chain(constant).collect();
        if parts.is_empty() { "0".into() } else { parts.join(" + ") }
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
