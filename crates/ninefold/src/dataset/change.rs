//! Puzzles made from a puzzle, with the grids beside it in step.

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::column::Column;
use super::verify::is_answer;
use crate::board::Transform;
use crate::format::row::Syntax;
use crate::format::{AnyRecord, Row, text};
use crate::generate::seeded;
use crate::report::Problem;
use crate::{Budget, Grid};

/// What to do to a puzzle. The steps are taken in the order of the fields.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Change {
    /// Remove givens until each is needed. The puzzle must have one solution.
    pub minimise: bool,
    /// Turn a plain 9×9 into its [minlex form](Grid::minlex).
    pub minlex: bool,
    /// Make so many [shuffled](Grid::shuffled) copies of a plain 9×9, in its place. With 0 it stays.
    pub shuffles: u64,
    /// With a puzzle's number, this decides what is random.
    pub seed: u64,
}

/// A changed puzzle.
#[derive(Clone, Debug)]
pub struct Changed {
    /// The puzzle.
    pub record: AnyRecord,
    transforms: Vec<Transform>,
}

impl Change {
    /// What becomes of `record`. Records with the same `number` are shuffled alike.
    pub fn apply(
        self,
        record: &AnyRecord,
        number: u64,
        budget: &Budget,
    ) -> Result<Changes, Problem> {
        let mut rng = seeded(self.seed, [number]);
        if record.as_classic().is_none() && (self.minlex || self.shuffles > 0) {
            return Err(Problem::refused("only a plain 9×9 can be shuffled, or has a minlex form"));
        }
        let mut changed = Changed { record: record.clone(), transforms: Vec::new() };
        if self.minimise {
            let sudoku = record.sudoku();
            Problem::of(&sudoku, &sudoku.solve(budget)).map_or(Ok(()), Err)?;
            changed.record = sudoku.minimised(rng.next_u64(), budget)?.into();
        }
        if let Some(givens) = changed.givens().filter(|_| self.minlex) {
            let clash = || Problem::unsolvable(&(*givens).into());
            changed = changed.then(Transform::to_minlex(givens).ok_or_else(clash)?);
        }
        Ok(Changes { changed, left: self.shuffles.max(1), rng: (self.shuffles > 0).then_some(rng) })
    }
}

/// The puzzles that a [`Change`] makes of one.
#[derive(Clone, Debug)]
pub struct Changes {
    changed: Changed,
    left: u64,
    /// What shuffles each copy, if they are shuffled.
    rng: Option<Pcg64Mcg>,
}

impl Iterator for Changes {
    type Item = Changed;

    fn next(&mut self) -> Option<Changed> {
        self.left = self.left.checked_sub(1)?;
        Some(match &mut self.rng {
            Some(rng) => self.changed.then(Transform::random(rng)),
            None => self.changed.clone(),
        })
    }
}

impl Changed {
    fn givens(&self) -> Option<&Grid> {
        self.record.as_classic().map(|record| record.position().givens())
    }

    fn then(&self, transform: Transform) -> Self {
        let record =
            self.givens().map_or_else(|| self.record.clone(), |it| transform.apply(it).into());
        Self { record, transforms: [&self.transforms[..], &[transform]].concat() }
    }

    /// The puzzle's `row` with this puzzle in it, and each other grid moved as the puzzle was, but for
    /// a minlex form. One that is not 81 digits and dots cannot be, and that is a problem.
    pub fn row(&self, row: &Row) -> Result<Row, Problem> {
        if row.head.syntax == Syntax::Whole && !row.head.is_named {
            return Ok(Row::bare(self.record.to_cell()));
        }
        let (mut cells, place) = (row.cells().into_owned(), row.head.puzzle.clone());
        if !self.transforms.is_empty() {
            let others = row.names().iter().zip(&mut cells).enumerate();
            let others = others.filter(|(index, _)| !place.contains(index));
            self.move_grids(others.map(|(_, other)| other), row)?;
        }
        match (&mut cells[place], self.givens()) {
            ([cell], Some(givens)) if grid_in(&row.plain(cell)).is_some() => {
                *cell = respelt(row, cell, givens)
            }
            ([cell], _) => *cell = row.cell(self.record.to_cell()),
            (spread @ [_, _, ..], Some(givens)) => {
                spread
                    .iter_mut()
                    .zip(givens.bytes())
                    .for_each(|(cell, digit)| *cell = digit.to_string());
            }
            _ => {
                return Err(Problem::refused(
                    "the puzzle has no column of its own to be written to",
                ));
            }
        }
        Ok(Row::of_cells(row.head.clone(), cells))
    }

    fn move_grids<'a>(
        &self,
        cells: impl Iterator<Item = (&'a String, &'a mut String)>,
        row: &Row,
    ) -> Result<(), Problem> {
        let refusal = |name| {
            Problem::refused(format!(
                "{name:?} is not 81 digits and dots, so it cannot be kept in step"
            ))
        };
        let mut digits_in_a_row = 0;
        for (name, cell) in cells.filter(|(name, _)| !name.starts_with(Column::Minlex.name())) {
            let text = row.plain(cell);
            digits_in_a_row = if text.trim().len() == 1 { digits_in_a_row + 1 } else { 0 };
            match grid_in(&text) {
                Some(grid) => *cell = respelt(row, cell, &self.moved(grid)),
                None if digits_in_a_row == 81 || may_be_grid(name, &text) => {
                    return Err(refusal(name));
                }
                None => {}
            }
        }
        Ok(())
    }

    fn moved(&self, grid: Grid) -> Grid {
        // The ones of a mask are no digits.
        let is_mask = grid.bytes().iter().all(|&cell| cell <= 1);
        let moved = self.transforms.iter().fold(grid, |grid, transform| transform.apply(&grid));
        if is_mask { Grid::from_bytes(moved.bytes().map(|cell| cell.min(1))) } else { moved }
    }
}

fn may_be_grid(name: &str, text: &str) -> bool {
    let cells = text.chars().filter(|&it| text::is_cell(it)).count();
    cells >= 70 && 4 * cells >= text.len() || is_answer(name) && text.len() > 30
}

fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

/// The grid in text that has just 81 digits and dots, and else only signs such as brackets.
fn grid_in(text: &str) -> Option<Grid> {
    let cells = text.chars().filter(|&it| is_cell(it)).map(|it| it.to_digit(10).unwrap_or(0) as u8);
    let cells: [u8; 81] = Vec::from_iter(cells).try_into().ok()?;
    cells.try_into().ok().filter(|_| !text.contains(|it: char| it.is_alphabetic() || it == '+'))
}

/// `cell` with the digits of `grid` in place of its own, so that it keeps its layout and its blank.
fn respelt(row: &Row, cell: &str, grid: &Grid) -> String {
    let is_string = row.head.syntax != Syntax::Json || cell.starts_with('"');
    let text = row.plain(cell);
    let has_zeros = text.contains(['0', ',']) && !text.contains('.');
    let mut digits = grid.to_ascii(if has_zeros { b'0' } else { b'.' }).map(char::from).into_iter();
    let text =
        text.chars().map(|it| if is_cell(it) { digits.next().unwrap_or(it) } else { it }).collect();
    if is_string { row.cell(text) } else { text }
}
