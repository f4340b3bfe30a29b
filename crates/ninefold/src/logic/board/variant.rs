//! A position of any size, with any houses.

use std::sync::Arc;

use super::area::{Area, Cells};
use super::map::{House, Map, Spots};
use super::view::Board;
use crate::HouseKind;
use crate::variant::{Candidate, Cell, DigitSet, Grid};

#[derive(Clone, Debug)]
pub struct VariantBoard {
    pub map: Arc<Map>,
    grid: Grid,
    open: Cells,
    digits: Vec<DigitSet>,
    places: Vec<Cells>,
    /// For each house in turn, each digit's spots.
    spots: Vec<Spots>,
    /// For each house, the digits that stand in it.
    held: Vec<DigitSet>,
}

impl VariantBoard {
    /// Each empty cell starts with the digits that it does not see.
    pub fn new(map: Arc<Map>, grid: Grid) -> Self {
        let size = usize::from(grid.size());
        let is_empty = |&cell: &Cell| grid.get(cell).is_none();
        let open: Cells = Cell::all(grid.size()).filter(is_empty).collect();
        let mut places = vec![open; size];
        let mut held = vec![DigitSet::default(); map.houses().len()];
        for (cell, digit) in grid.digits() {
            map.homes(cell).iter().for_each(|home| held[home.0.index()].insert(digit));
            let places = &mut places[usize::from(digit) - 1];
            *places = *places - *map.peers(cell);
        }
        let mut digits = vec![DigitSet::default(); size * size];
        let mut spots = vec![0; size * map.houses().len()];
        for (rank, places) in places.iter().enumerate() {
            for cell in places.iter() {
                digits[cell.index(grid.size())].0 |= 1 << rank;
                for &(house, spot) in map.homes(cell) {
                    spots[house.index() * size + rank] |= 1 << spot;
                }
            }
        }
        Self { map, grid, open, digits, places, spots, held }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cell's candidates, or else the digit in it.
    pub fn choices(&self, cell: Cell) -> DigitSet {
        let index = self.index(cell);
        match self.grid.as_bytes()[index] {
            0 => self.digits[index],
            digit => DigitSet::only(digit),
        }
    }

    /// Each cell's candidates, in reading order.
    pub fn all_candidates(&self) -> &[DigitSet] {
        &self.digits
    }

    /// Whether `house` lacks `digit`, and has no place for it.
    pub fn has_no_place(&self, house: House, digit: u8) -> bool {
        self.spots(house)[usize::from(digit) - 1] == 0 && !self.held[house.index()].contains(digit)
    }

    /// The candidates of `cell` that are not among `kept`.
    pub fn all_but(&self, cell: Cell, kept: DigitSet) -> impl Iterator<Item = Candidate> + use<> {
        (self.digits(cell) - kept).iter().map(move |digit| Candidate { cell, digit })
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }
}

impl Board for VariantBoard {
    type Area = Cells;
    type Masks = Vec<u32>;

    fn size(&self) -> usize {
        self.grid.size().into()
    }

    fn house_count(&self) -> usize {
        self.map.houses().len()
    }

    fn index(&self, cell: Cell) -> usize {
        cell.index(self.grid.size())
    }

    fn cells_of(&self, house: House) -> &[Cell] {
        &self.map.house(house).cells
    }

    fn area(&self, house: House) -> Cells {
        self.map.house(house).area
    }

    fn homes(&self, cell: Cell) -> impl Iterator<Item = House> {
        self.map.homes(cell).iter().map(|home| home.0)
    }

    fn crossings(&self, house: House, kind: HouseKind) -> &[(House, Spots)] {
        &self.map.house(house).crossings[kind as usize]
    }

    fn peers(&self, cell: Cell) -> Cells {
        *self.map.peers(cell)
    }

    fn open(&self) -> Cells {
        self.open
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[self.index(cell)]
    }

    fn places(&self, digit: u8) -> Cells {
        self.places[usize::from(digit) - 1]
    }

    fn spots(&self, house: House) -> &[Spots] {
        &self.spots[house.index() * self.size()..][..self.size()]
    }

    fn masks(&self, mask_at: impl Fn(usize) -> u32) -> Vec<u32> {
        (0..self.size()).map(mask_at).collect()
    }

    fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        let (index, size, rank) = (self.index(cell), self.size(), usize::from(digit) - 1);
        self.digits[index].remove(digit);
        self.places[rank].remove(cell);
        for &(house, spot) in self.map.homes(cell) {
            self.spots[house.index() * size + rank] &= !(1 << spot);
        }
    }

    fn place(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        if self.has(candidate) {
            self.digits(cell).iter().for_each(|digit| self.remove(Candidate { cell, digit }));
            let peers = self.peers(cell) & self.places(digit);
            peers.iter().for_each(|cell| self.remove(Candidate { cell, digit }));
            self.grid.set(cell, Some(digit));
            self.open.remove(cell);
            self.map.homes(cell).iter().for_each(|home| self.held[home.0.index()].insert(digit));
        }
    }
}
