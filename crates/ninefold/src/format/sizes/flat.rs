//! All the cells of another size in one run. Only their number gives the size, and a classic line
//! that lost or gained cells may have such a number too, so each reading comes with its evidence.

use super::symbols::{self, Symbol};
use super::{nearest_side, side_of};
use crate::format::base::text::counted;
use crate::format::base::{Evidence, Found, Problem, fields};
use crate::variant::{Alphabet, Cell, Layout, Sudoku};

/// The most repeated digits that may be typos.
const TYPOS: usize = 2;

/// The puzzle or the fault, if a field of cells side by side can be one of another size.
pub fn read_packed(field: &str, alphabet: Option<Alphabet>) -> Option<Result<Found, Problem>> {
    let cells = (16..=700).contains(&field.len()).then(|| Symbol::packed(field))??;
    read(&cells, alphabet).or_else(|| {
        let nearest = nearest_side(cells.len());
        let expected = format_args!("{} for a {nearest}×{nearest} puzzle", nearest * nearest);
        is_large_puzzle(&cells)
            .then(|| Err(Problem::unexpected(counted(cells.len(), "cell"), expected)))
    })
}

/// The same for cells that spaces or commas part, perhaps in the brackets of source code.
pub fn read_parted(text: &str, alphabet: Option<Alphabet>) -> Option<Result<Found, Problem>> {
    let text = text.find(['[', '{']).map_or(text, |start| &text[start..]);
    let words =
        text.split(|c: char| c.is_whitespace() || ",;[]{}".contains(c)).filter(|it| !it.is_empty());
    // In a spreadsheet's row an empty field is a cell, which the words would leave out.
    let cells: Vec<_> = words
        .take(626)
        .map(|word| Symbol::from_field(if fields::is_nothing(word) { "" } else { word }))
        .collect::<Option<_>>()
        .filter(|_| !text.contains(",,") && !text.contains(";;") && !text.contains("\t\t"))?;
    read(&cells, alphabet)
}

/// Whether there are too many blanks for a key or a digest, and too many letters for a classic line.
fn is_large_puzzle(cells: &[Symbol]) -> bool {
    let count = |is_meant: fn(Symbol) -> bool| cells.iter().filter(|&&it| is_meant(it)).count();
    cells.len() > 90
        && count(Symbol::is_foreign) > TYPOS
        && 5 * count(Symbol::may_be_blank) > cells.len()
}

pub fn read(cells: &[Symbol], alphabet: Option<Alphabet>) -> Option<Result<Found, Problem>> {
    let size = side_of(cells.len()).filter(|&size| size != 9)?;
    match symbols::read(cells, Layout::standard(size).ok()?, alphabet) {
        Ok(sudoku) => {
            let evidence = match size {
                9.. => weigh_large(cells, size),
                // The solution of a jigsaw repeats digits in the usual boxes.
                _ if !sudoku.givens().as_bytes().contains(&0)
                    && symbols::repeats(cells, size, |_| true) == 0 =>
                {
                    Evidence::Strong
                }
                _ => weigh_small(&sudoku),
            };
            Some(Ok(Found::Other(Box::new(sudoku), evidence)))
        }
        Err(problem) => is_large_puzzle(cells).then_some(Err(problem)),
    }
}

fn weigh_large(cells: &[Symbol], size: u8) -> Evidence {
    let repeats = symbols::repeats(cells, size, |symbol| !symbol.may_be_blank());
    match cells.iter().any(|cell| cell.is_foreign()) {
        true if 8 * repeats <= cells.len() => Evidence::Strong,
        // Where one classic line ran into the next, they repeat digits in rows of any other length.
        false if repeats == 0 => Evidence::Fair,
        _ => Evidence::Weak,
    }
}

fn weigh_small(sudoku: &Sudoku) -> Evidence {
    let (size, digits) = (sudoku.size(), sudoku.givens().as_bytes());
    let fits_at = |start: usize| {
        let mut classic = [0; 81];
        classic[start..start + digits.len()].copy_from_slice(digits);
        crate::Grid::from_bytes(classic).clashes().is_empty()
    };
    let may_be_cut = fits_at(0) || fits_at(81 - digits.len());
    match (clashes(sudoku), is_varied(sudoku)) {
        (0, true) if !may_be_cut => Evidence::Strong,
        (0, true) => Evidence::Fair,
        (..=TYPOS, true) if !may_be_cut => Evidence::Fair,
        // These are common sizes, and few classic lines go so far without a high digit.
        (..=TYPOS, _) if matches!(size, 4 | 6) => Evidence::Fair,
        _ if digits.iter().all(|&digit| digit == 0) => Evidence::Fair,
        _ => Evidence::Weak,
    }
}

/// Whether it can have one solution, as far as its givens alone show.
pub fn is_sound(sudoku: &Sudoku) -> bool {
    is_varied(sudoku) && clashes(sudoku) == 0
}

/// Whether the givens have all digits but one, as they must for one solution.
fn is_varied(sudoku: &Sudoku) -> bool {
    (1..=sudoku.size()).filter(|digit| !sudoku.givens().as_bytes().contains(digit)).count() <= 1
}

/// How many givens repeat an earlier one in a row, a column or a region.
fn clashes(sudoku: &Sudoku) -> usize {
    let region = |cell| sudoku.layout().region_of(cell);
    let see = |a: Cell, b: Cell| a.row == b.row || a.column == b.column || region(a) == region(b);
    let givens = sudoku.givens().digits();
    let clashes = |&(cell, digit): &(Cell, u8)| {
        givens.clone().any(|(other, its)| other < cell && its == digit && see(cell, other))
    };
    givens.clone().filter(clashes).count()
}
