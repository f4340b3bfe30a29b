//! The rule of 45: houses have a known total, so their cages give the sum of what is left.

use std::collections::HashSet;
use std::sync::Arc;

use super::sum::{Sum, added};
use crate::HouseKind;
use crate::logic::board::{Area, Cells, House, Map, Origin};
use crate::logic::step::Words;
use crate::logic::step::words::{agreeing, capitalised};

/// A longer run of lines is the rest of a shorter one, if cages fill the grid.
const LONGEST_RUN: usize = 4;
/// A longer sum is too much to follow.
const MOST_CELLS: usize = 12;

/// Some houses, and the sums that are taken from them.
#[derive(Debug)]
pub struct Totals {
    pub houses: Vec<House>,
    /// The index of each among the puzzle's sums.
    taken: Vec<usize>,
    /// The cells of the houses that are in none of those sums.
    innies: Cells,
    /// The cells of the sums that are in none of the houses.
    outies: Cells,
    sums: Arc<[Sum]>,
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
        let beside =
            map.house(a).cells.iter().flat_map(|cell| cell.neighbours(map.size())).collect();
        let touching = regions[..index].iter().filter(|&&b| map.house(b).area.intersects(beside));
        blocks.extend(touching.map(|&b| vec![b, a]));
    }
    blocks
}

impl Totals {
    /// All that leave few cells, those of fewest houses first.
    pub fn all(sums: &Arc<[Sum]>, map: &Map) -> Vec<Self> {
        let (mut all, mut seen) = (Vec::new(), HashSet::new());
        // A cell that counts twice would be both covered and left in.
        let plain = sums.iter().enumerate().filter(|(_, sum)| sum.terms.iter().all(|it| it.1 <= 1));
        let plain: Vec<(_, Cells)> =
            plain.map(|(index, sum)| (index, sum.added_cells().collect())).collect();
        for houses in if sums.is_empty() { Vec::new() } else { blocks(map) } {
            let area: Cells = houses.iter().map(|&house| map.house(house).area).collect();
            // Each sum that the houses meet, with how many halves of it they hold.
            let met = plain.iter().filter(|it| it.1.intersects(area));
            let met: Vec<_> = met
                .map(|&(index, cells)| (index, cells, 2 * (cells & area).len() / cells.len()))
                .collect();
            let (mut taken, mut covered) = (Vec::new(), Cells::EMPTY);
            // First the sums that lie wholly inside; then those that lie mostly inside; then the rest.
            for halves in [2, 1, 0] {
                let before = taken.len();
                for &(index, cells, _) in met.iter().filter(|it| it.2 == halves) {
                    if !cells.intersects(covered) {
                        covered = covered | cells;
                        taken.push(index);
                    }
                }
                let (innies, outies) = (area - covered, covered - area);

                if taken.len() > before
                    && (innies | outies).len() <= MOST_CELLS
                    && seen.insert((innies, outies))
                {
                    let (houses, taken, sums) = (houses.clone(), taken.clone(), sums.clone());
                    all.push(Self { houses, taken, innies, outies, sums });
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
        let innies = self.innies.iter().map(|cell| (cell, 1));
        let terms = innies.chain(self.outies.iter().map(|cell| (cell, -1))).collect();
        let mut sum = Sum { terms, total: self.of_houses(size).0 };
        sum.add(&self.worth(), -1);
        if sum.terms.iter().all(|term| term.1 < 0) {
            sum.add(&sum.clone(), -2);
        }
        sum
    }

    /// The sums that are taken, without their added cells: a number, and any circles.
    fn worth(&self) -> Sum {
        let mut worth = Sum::default();
        for Sum { terms, total } in self.taken.iter().map(|&index| &self.sums[index]) {
            let terms = terms.iter().copied().filter(|term| term.1 != 1).collect();
            worth.add(&Sum { terms, total: *total }, 1);
        }
        worth
    }

    /// The sentences that lead to its sum.
    pub fn text(&self, words: Words) -> String {
        let size = words.at.map.size();
        let (count, (total, one)) = (self.houses.len(), self.of_houses(size));
        let product = if count == 1 { String::new() } else { format!("{count} × {one} = ") };
        let (them, cages) = (agreeing(count, "it", "them"), self.taken.len());
        let taken = || self.taken.iter().map(|&index| &self.sums[index]);
        let kind = if taken().all(|sum| sum.is_cage(&words.at.map)) { "cage" } else { "sum" };
        let worth = match self.worth() {
            Sum { terms, .. } if terms.is_empty() => added(taken().map(|sum| sum.total)),
            worth => worth.side(-1, |cell| words.cell(cell)),
        };
        let place = match (self.innies.is_empty(), self.outies.is_empty()) {
            (_, true) => format!("inside {them}"),
            (true, _) => format!("that {} {them}", agreeing(cages, "covers", "cover")),
            _ => format!(
                "that {} all of {them} but {}",
                agreeing(cages, "covers", "cover"),
                words.cells(self.innies)
            ),
        };
        let outside = match self.outies.is_empty() {
            true => String::new(),
            false => format!(", with {} outside", words.cells(self.outies)),
        };
        let difference = match (self.worth(), self.innies.is_empty(), self.outies.is_empty()) {
            (Sum { terms, total: taken }, false, true) if terms.is_empty() => {
                format!("That leaves {total} − {taken}, so")
            }
            (Sum { terms, total: taken }, true, false) if terms.is_empty() => {
                format!("The excess is {taken} − {total}, so")
            }
            _ => "That makes".into(),
        };
        format!(
            "{} {} up to {product}{total}. The {kind}{} {place} {} {worth}{outside}. {difference} {}.",
            capitalised(&words.houses(&self.houses)),
            agreeing(count, "adds", "add"),
            agreeing(cages, "", "s"),
            agreeing(cages, "makes", "make"),
            self.sum(size).text(words),
        )
    }
}
