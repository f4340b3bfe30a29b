//! A number that is the same for all the disguises of a puzzle.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::cell::Cell;
use super::digits::DigitSet;
use super::grid::Grid;
use super::layout::Layout;
use super::rules::Rule;
use super::solve::Solutions;
use super::sudoku::Sudoku;
use crate::{Budget, Stopped};

/// A hash that equivalent puzzles share, and that others all but surely do not. It may change with
/// the version of this library, so do not store it.
///
/// Without rules, puzzles are equivalent if one becomes the other by renaming digits, transposing,
/// and any shuffle of rows and columns that keeps the regions. With rules, it is by turning and
/// mirroring, and by renaming digits if no rule looks at their values.
///
/// ```
/// use ninefold::variant::{Fingerprint, Solutions, Sudoku};
///
/// let fingerprint = |line: &str| {
///     let sudoku: Sudoku = line.parse().unwrap();
///     let Ok(Solutions::Unique(solution)) = sudoku.solve(&Default::default()) else { panic!() };
///     Fingerprint::of(&sudoku, &solution).unwrap()
/// };
/// assert_eq!(fingerprint("1.....2..3.....4"), fingerprint("..2.1......4.3.."));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// That of `sudoku`, which has `solution` and no other. There is none unless that is a full
    /// grid of the puzzle's size.
    pub fn of(sudoku: &Sudoku, solution: &Grid) -> Option<Self> {
        if solution.size() != sudoku.size() || !solution.is_full() {
            return None;
        }
        if let Some(givens) = sudoku.as_classic() {
            return Some(Self::of_classic(&givens));
        } else if sudoku.rules().is_empty() {
            let mut traits = cycles(solution);
            for (cycles, &given) in traits.iter_mut().zip(sudoku.givens().as_bytes()) {
                *cycles = hash([*cycles, u64::from(given == 0)]);
            }
            return Some(Self(unordered(house_prints(
                sudoku.layout(),
                solution.as_bytes(),
                &traits,
            ))));
        }
        let may_rename = !heeds_values(sudoku);
        Some(Self(unordered((0..8).map(|turn| turned_print(sudoku, solution, turn, may_rename)))))
    }

    /// That of any puzzle. One with no solution or several shares it only with its copies, unless it
    /// is a plain 9×9 without a clash.
    pub fn find(sudoku: &Sudoku, budget: &Budget) -> Result<Self, Stopped> {
        if let Some(givens) = sudoku.as_classic() {
            return Ok(Self::of_classic(&givens));
        }
        let print = match sudoku.solve(budget)? {
            Solutions::Unique(solution) => Self::of(sudoku, &solution),
            Solutions::Several(_) | Solutions::None => None,
        };
        let saved = || serde_json::to_vec(sudoku).expect("plain data serialises");
        Ok(print.unwrap_or_else(|| Self::of_bytes(&saved())))
    }

    /// That of a plain 9×9, which needs no solving.
    pub fn of_classic(givens: &crate::Grid) -> Self {
        Self::of_bytes(givens.minlex().unwrap_or(*givens).bytes())
    }

    fn of_bytes(bytes: &[u8]) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes))
    }
}

/// The puzzles that have come so far, in at most 21 bytes each.
#[derive(Clone, Debug, Default)]
pub struct Seen(
    // While a table grows it is held twice, so there are many small ones.
    [HashSet<u64>; 32],
);

impl Seen {
    /// Adds a puzzle, and tells whether it is new.
    pub fn insert(&mut self, Fingerprint(print): Fingerprint) -> bool {
        self.0[print as usize % 32].insert(print)
    }

    /// Whether an equivalent puzzle has been added.
    pub fn contains(&self, Fingerprint(print): Fingerprint) -> bool {
        self.0[print as usize % 32].contains(&print)
    }
}

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    value ^ value >> 29
}

fn hash(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().reduce(|print, part| mix(print ^ mix(part))).unwrap_or(0)
}

fn unordered(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().map(mix).fold(0, u64::wrapping_add)
}

/// For each row, column and region, a hash of its cells' `traits`, each hashed with the cell's own
/// houses and digit, and so on. Sums keep it free of any order.
pub(crate) fn house_prints(layout: &Layout, solution: &[u8], traits: &[u64]) -> Vec<u64> {
    let (size, has_regions) = (usize::from(layout.size()), !layout.regions_are_lines());
    let houses_of = |cell: Cell| {
        let region = layout.region_of(cell).filter(|_| has_regions);
        let region = region.map_or(size * size, usize::from);
        [usize::from(cell.row), size + usize::from(cell.column), 2 * size + region]
    };
    let cells: Vec<_> = Cell::all(layout.size()).map(houses_of).collect();
    let count = cells.iter().map(|[.., region]| region + 1).max().unwrap_or(0);
    let (mut houses, mut digits) = (vec![0u64; count], [0u64; 26]);
    for _ in 0..4 {
        let (mut next_houses, mut next_digits) = (vec![0u64; count], [0u64; 26]);
        for ((own, &digit), &first) in cells.iter().zip(solution).zip(traits) {
            let ([row, column, region], digit) = (own.map(|it| houses[it]), usize::from(digit));
            let print = hash([first, row.wrapping_add(column), region, digits[digit]]);
            own.iter().for_each(|&it| next_houses[it] = next_houses[it].wrapping_add(print));
            next_digits[digit] = next_digits[digit].wrapping_add(print);
        }
        (houses, digits) = (next_houses, next_digits);
    }
    houses
}

/// Two parallel lines of a solution permute the digits. For each cell, this hashes the lengths of
/// the cycles that it lies on, which tell solutions apart even where nearly all is given.
fn cycles(solution: &Grid) -> Vec<u64> {
    let (size, digits) = (usize::from(solution.size()), solution.as_bytes());
    let mut prints = vec![0u64; digits.len()];
    for (across, along) in [(size, 1), (1, size)] {
        for (one, other) in (0..size).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let pairs = (0..size).map(|place| [one, other].map(|it| it * across + place * along));
            let mut next = [0; 26];
            pairs.clone().for_each(|[from, to]| next[usize::from(digits[from])] = digits[to]);
            for pair in pairs {
                let (start, step) = (digits[pair[0]], |&it: &u8| Some(next[usize::from(it)]));
                let walk = std::iter::successors(step(&start), step).take(size);
                let length = mix(walk.take_while(|&digit| digit != start).count() as u64);
                pair.into_iter().for_each(|cell| prints[cell] = prints[cell].wrapping_add(length));
            }
        }
    }
    prints
}

/// Whether some rule asks more than that digits differ.
fn heeds_values(sudoku: &Sudoku) -> bool {
    sudoku.constraints_of_each().any(|asked| {
        !(asked.relations.is_empty() && asked.sums.is_empty() && asked.patterns.is_empty())
            || asked.candidates.iter().any(|&digits| digits != DigitSet::all(asked.size).0)
    })
}

/// A hash of the puzzle in one of a square's eight orientations. A rule is known by its name and
/// its cells, as the solution settles the rest, such as a cage's sum.
fn turned_print(sudoku: &Sudoku, solution: &Grid, turn: u8, may_rename: bool) -> u64 {
    let (layout, size) = (sudoku.layout(), sudoku.size());
    let place = |Cell { row, column }| {
        let flip = |line, bit: u8| if turn & bit == 0 { line } else { size - 1 - line };
        let (row, column) = if turn & 4 == 0 { (row, column) } else { (column, row) };
        Cell::new(flip(row, 1), flip(column, 2)).index(size) as u64
    };
    let shape = |cells: Vec<Cell>| unordered(cells.into_iter().map(place));
    let digit = |digit: u8| {
        let cells = Cell::all(size).filter(|&cell| solution.get(cell) == Some(digit));
        hash([shape(cells.collect()), if may_rename { 0 } else { digit.into() }])
    };
    let rule =
        |rule: &Rule| hash(rule.name().bytes().map(u64::from).chain([shape(rule.cells(layout))]));
    hash([
        shape(sudoku.givens().digits().map(|(cell, _)| cell).collect()),
        unordered((1..=size).map(digit)),
        unordered(layout.regions().into_iter().filter(|_| !layout.regions_are_lines()).map(shape)),
        unordered(sudoku.rules().iter().map(rule)),
    ])
}
