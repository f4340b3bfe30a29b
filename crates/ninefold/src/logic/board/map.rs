//! What no step changes: a puzzle's houses, and which cells see each other.

use std::sync::{Arc, LazyLock};

use super::area::{Area, Cells};
use crate::HouseKind;
use crate::variant::constraints::Constraints;
use crate::variant::{self, Cell, Sudoku};

/// Some of a house's cells, a bit for each in reading order.
pub type Spots = u32;

/// Further groups still keep their digits apart, and only do not place them.
const MOST_HOUSES: usize = 128;

/// Cells that hold each digit once. The rows come first, then the columns, then all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct House(pub u8);

impl House {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The same as the 9×9 type, where it is known to be from a plain 9×9.
    pub const fn to_classic(self) -> crate::House {
        crate::House::from_index(self.index())
    }

    /// Whatever is not a line counts as a box.
    pub const fn kind(self, size: usize) -> HouseKind {
        match self.index() / size {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }
}

impl From<crate::House> for House {
    fn from(house: crate::House) -> Self {
        Self(house.index() as u8)
    }
}

/// What keeps the digits of some cells apart.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Layout(variant::House),
    /// The rule with this index.
    Rule(usize),
}

impl Origin {
    pub const fn rule(self) -> Option<usize> {
        match self {
            Self::Layout(_) => None,
            Self::Rule(index) => Some(index),
        }
    }
}

#[derive(Debug)]
pub struct HouseFacts {
    pub origin: Origin,
    pub cells: Vec<Cell>,
    pub area: Cells,
    /// By kind, the houses that share two or more of its cells, and those cells.
    pub crossings: [Vec<(House, Spots)>; 3],
}

#[derive(Debug)]
pub struct Map {
    pub sudoku: Sudoku,
    houses: Vec<HouseFacts>,
    /// For each cell, its houses and its spot in each.
    homes: Vec<Vec<(House, u8)>>,
    peers: Vec<Cells>,
    /// Cells that are kept apart though they are no house.
    groups: Vec<(Vec<Cell>, Origin)>,
}

impl Map {
    pub fn classic() -> &'static Arc<Self> {
        static MAP: LazyLock<Arc<Map>> =
            LazyLock::new(|| Arc::new(Map::new(&crate::Grid::EMPTY.into(), &[])));
        &MAP
    }

    /// `rules` are the constraints of each of the puzzle's rules.
    pub fn new(sudoku: &Sudoku, rules: &[Constraints]) -> Self {
        let all: Vec<_> = Cell::all(sudoku.size()).collect();
        let mut map = Self {
            sudoku: sudoku.clone(),
            houses: Vec::new(),
            homes: vec![Vec::new(); all.len()],
            peers: vec![Cells::EMPTY; all.len()],
            groups: Vec::new(),
        };
        for (house, cells) in sudoku.layout().houses() {
            map.add_group(cells, Origin::Layout(house));
        }
        for (index, rule) in rules.iter().enumerate() {
            let parting = rule.relations.iter().filter(|relation| relation.parts());
            let pairs = parting.flat_map(|relation| &relation.pairs).chain(&rule.differing);
            for group in rule.groups.iter().map(Vec::as_slice).chain(pairs.map(|it| &it[..])) {
                map.add_group(group.iter().map(|&cell| all[cell]).collect(), Origin::Rule(index));
            }
        }
        for (index, rule) in rules.iter().enumerate() {
            let joining = rule.relations.iter().filter(|relation| relation.joins());
            for &[a, b] in joining.flat_map(|relation| &relation.pairs) {
                map.share_peers(all[a], all[b], index);
                map.share_peers(all[b], all[a], index);
            }
        }
        all.iter().zip(&mut map.peers).for_each(|(&cell, peers)| peers.remove(cell));
        map.find_crossings();
        map
    }

    fn add_group(&mut self, cells: Vec<Cell>, origin: Origin) {
        let (area, size) = (Cells::from_iter(cells.iter().copied()), self.sudoku.size());
        for cell in &cells {
            let peers = &mut self.peers[cell.index(size)];
            *peers = *peers | area;
        }
        let is_new = || self.houses.iter().all(|house| house.area != area);
        if cells.len() == usize::from(size) && self.houses.len() < MOST_HOUSES && is_new() {
            for (cell, spot) in cells.iter().zip(0..) {
                self.homes[cell.index(size)].push((House(self.houses.len() as u8), spot));
            }
            self.houses.push(HouseFacts { origin, cells, area, crossings: Default::default() });
        } else {
            self.groups.push((cells, origin));
        }
    }

    /// A rule makes two cells equal, so `copy` must differ from all that `cell` does.
    fn share_peers(&mut self, cell: Cell, copy: Cell, rule: usize) {
        for peer in (*self.peers(cell) - *self.peers(copy)).without(cell).without(copy).iter() {
            self.add_group(vec![copy, peer], Origin::Rule(rule));
        }
    }

    fn find_crossings(&mut self) {
        let size = self.sudoku.size();
        for own in 0..self.houses.len() {
            let mut shared: [Spots; MOST_HOUSES] = [0; _];
            for (spot, cell) in self.houses[own].cells.iter().enumerate() {
                for (other, _) in &self.homes[cell.index(size)] {
                    shared[other.index()] |= 1 << spot;
                }
            }
            for (other, spots) in self.houses().zip(shared) {
                if other.index() != own && spots.count_ones() > 1 {
                    let kind = other.kind(size.into());
                    self.houses[own].crossings[kind as usize].push((other, spots));
                }
            }
        }
    }

    pub fn size(&self) -> u8 {
        self.sudoku.size()
    }

    pub fn houses(
        &self,
    ) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone + use<> {
        (0..self.houses.len() as u8).map(House)
    }

    pub fn house(&self, house: House) -> &HouseFacts {
        &self.houses[house.index()]
    }

    pub fn homes(&self, cell: Cell) -> &[(House, u8)] {
        &self.homes[cell.index(self.size())]
    }

    /// The cells that must differ from `cell`.
    pub fn peers(&self, cell: Cell) -> &Cells {
        &self.peers[cell.index(self.size())]
    }

    /// The houses that hold all of `cells`: boxes first, then a line.
    pub fn shared_houses(&self, cells: impl Into<Cells>) -> impl Iterator<Item = House> + Clone {
        let cells = cells.into();
        let homes = cells.first().map_or(&[][..], |cell| self.homes(cell));
        let (lines, boxes) = homes.split_at(homes.len().min(2));
        let houses = boxes.iter().chain(lines).map(|home| home.0);
        houses.filter(move |&house| cells.is_subset(self.house(house).area))
    }

    /// What keeps two cells apart, though it makes no house of them.
    pub fn between(&self, a: Cell, b: Cell) -> Option<Origin> {
        let mut groups = self.groups.iter();
        groups.find(|(cells, _)| cells.contains(&a) && cells.contains(&b)).map(|group| group.1)
    }
}
