//! The rule of 45: houses have a known total, so their cages give the sum of what is left.

use super::sum::{Sum, added};
use crate::HouseKind;
use crate::logic::board::{Area, Cells, House, Map, Origin};
use crate::logic::step::Words;
use crate::logic::step::words::{agreeing, capitalised};

/// A longer run of lines is the rest of a shorter one, if cages fill the grid.
const LONGEST_RUN: usize = 4;
/// A longer sum is too much to follow.
const MOST_CELLS: usize = 12;

/// Some houses, and the cages that are taken from them.
#[derive(Debug)]
pub struct Totals {
    pub houses: Vec<House>,
    /// The sum of each.
    cages: Vec<i32>,
    /// The cells of the houses that are in none of those cages.
    innies: Cells,
    /// The cells of the cages that are in none of the houses.
    outies: Cells,
}

/// Runs of rows and of columns, the other houses, and each two regions that touch.
fn blocks(map: &Map) -> Vec<Vec<House>> {
    let (houses, size) = (Vec::from_iter(map.houses()), usize::from(map.size()));
    let mut blocks: Vec<_> = houses.iter().rev().map(|&house| vec![house]).collect();
    for length in 2..=LONGEST_RUN.min(size / 2) {
        let lines = houses[..2 * size].chunks(size);
        blocks.extend(lines.flat_map(|lines| lines.windows(length)).map(Vec::from));
    }
    let is_region = |house: &House| {
        house.kind(size) == HouseKind::Box && matches!(map.house(*house).origin, Origin::Layout(_))
    };
    let regions: Vec<_> = map.houses().filter(is_region).collect();
    for (index, &a) in regions.iter().enumerate() {
        let beside = map.house(a).cells.iter().flat_map(|cell| cell.neighbours(map.size())).collect();
        let touching = regions[..index].iter().filter(|&&b| map.house(b).area.intersects(beside));
        blocks.extend(touching.map(|&b| vec![b, a]));
    }
    blocks
}

impl Totals {
    /// All that leave few cells, those of fewest houses first.
    pub fn all<'a>(sums: impl Iterator<Item = &'a Sum>, map: &Map) -> Vec<Self> {
        let (mut cages, mut caged) = (Vec::new(), Cells::EMPTY);
        for sum in sums.filter(|sum| sum.terms.iter().all(|term| term.1 == 1)) {
            if !caged.intersects(sum.cells()) {
                caged = caged | sum.cells();
                cages.push(sum);
            }
        }
        let mut all: Vec<Self> = Vec::new();
        for houses in if cages.is_empty() { Vec::new() } else { blocks(map) } {
            let area: Cells = houses.iter().map(|&house| map.house(house).area).collect();
            let inside = |sum: &Sum| sum.terms.iter().filter(|term| area.contains(term.0)).count();
            let met: Vec<_> = cages.iter().map(|&it| (it, inside(it))).filter(|it| it.1 > 0).collect();
            // The cages that lie wholly inside; those that lie mostly inside; and all.
            for share in [2, 1, 0] {
                let is_taken = |it: &&(&Sum, usize)| 2 * it.1 >= share * it.0.terms.len();
                let taken = met.iter().filter(is_taken).map(|it| it.0);
                let covered: Cells = taken.clone().flat_map(|it| &it.terms).map(|it| it.0).collect();
                let (innies, outies) = (area - covered, covered - area);
                let is_new = || all.iter().all(|it| (it.innies, it.outies) != (innies, outies));
                let is_short = (1..=MOST_CELLS).contains(&(innies | outies).len());
                if is_short && !covered.is_empty() && is_new() {
                    let cages = taken.map(|sum| sum.total).collect();
                    all.push(Self { houses: houses.clone(), cages, innies, outies });
                }
            }
        }
        all.sort_by_key(|totals| totals.houses.len());
        all
    }

    /// The total of the houses, and of one.
    fn of_houses(&self, size: u8) -> (i32, i32) {
        let one = (1..=i32::from(size)).sum();
        (self.houses.len() as i32 * one, one)
    }

    pub fn sum(&self, size: u8) -> Sum {
        let sign = if self.innies.is_empty() { -1 } else { 1 };
        let innies = self.innies.iter().map(|cell| (cell, sign));
        let terms = innies.chain(self.outies.iter().map(|cell| (cell, -sign))).collect();
        Sum { terms, total: sign * (self.of_houses(size).0 - self.cages.iter().sum::<i32>()) }
    }

    /// The sentences that lead to its sum.
    pub fn text(&self, words: Words) -> String {
        let size = words.at.map.size();
        let (count, (total, one)) = (self.houses.len(), self.of_houses(size));
        let product = if count == 1 { String::new() } else { format!("{count} × {one} = ") };
        let (them, cages) = (agreeing(count, "it", "them"), self.cages.len());
        let place = match (self.innies.is_empty(), self.outies.is_empty()) {
            (_, true) => format!("inside {them}"),
            (true, _) => format!("that {} {them}", agreeing(cages, "covers", "cover")),
            _ => format!("that {} all of {them} but {}", agreeing(cages, "covers", "cover"), words.cells(self.innies)),
        };
        let outside = match self.outies.is_empty() {
            true => String::new(),
            false => format!(", with {} outside", words.cells(self.outies)),
        };
        format!(
            "{} {} up to {product}{total}. The {} {place} {} {}{outside}. That makes {}.",
            capitalised(&words.houses(&self.houses)),
            agreeing(count, "adds", "add"),
            agreeing(cages, "cage", "cages"),
            agreeing(cages, "makes", "make"),
            added(self.cages.iter().copied()),
            self.sum(size).text(words),
        )
    }
}
