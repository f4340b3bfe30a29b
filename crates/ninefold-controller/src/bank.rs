//! Puzzles that are stored as lines, and turned so that one line gives many.
//!
//! The daily puzzles and the keys of wins rest on this, so nothing here may ever give another result.
//! That is why it has its own random numbers and its own shuffle.

use std::collections::BTreeMap;

use ninefold::variant::rules::Cage;
use ninefold::variant::{Cell, Grid, Layout, Rule, Sudoku};

/// A hash that is the same in every release and on every machine: 64-bit FNV-1a.
pub fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    bytes.into_iter().fold(0xCBF2_9CE4_8422_2325, step)
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = stable_hash(self.0.to_le_bytes());
        (self.0 >> 32) as usize % limit
    }

    fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        (1..N).for_each(|last| items.swap(last, self.below(last + 1)));
        items
    }

    /// An order of the nine lines that keeps the boxes, and the symmetry of a half turn.
    fn lines(&mut self) -> [u8; 9] {
        let [a, b, c] = self.shuffled([0, 1, 2]);
        let [a, b, c] = if self.below(2) == 0 { [a, b, c] } else { [8 - a, 8 - b, 8 - c] };
        let d = [3, 5][self.below(2)];
        [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
    }
}

const IN_ORDER: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/// A change that makes no puzzle easier or harder.
struct Turn {
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
    is_transposed: bool,
}

impl Turn {
    fn any(mut dice: Dice) -> Self {
        let (rows, columns, digits) = (dice.lines(), dice.lines(), dice.shuffled(IN_ORDER));
        Self { rows, columns, digits, is_transposed: dice.below(2) == 1 }
    }

    /// One of the 16 that keep cages whole, and their sums as telling. Number 0 changes nothing.
    fn rigid(number: u64) -> Self {
        let order = |bit: u64| IN_ORDER.map(|it| if number & bit == 0 { it } else { 8 - it });
        Self { digits: order(1), rows: order(2), columns: order(4), is_transposed: number & 8 != 0 }
    }

    /// Each cell in reading order, with the byte of `text` that comes to it.
    fn read(&self, text: &str) -> impl Iterator<Item = (Cell, u8)> {
        Cell::all(9).map(move |cell| {
            let (row, column) =
                (self.rows[usize::from(cell.row)], self.columns[usize::from(cell.column)]);
            let from =
                if self.is_transposed { Cell::new(column, row) } else { Cell::new(row, column) };
            (cell, text.as_bytes()[from.index(9)])
        })
    }

    fn digits(&self, text: &str) -> Vec<u8> {
        let digit =
            |byte: u8| byte.checked_sub(b'1').map_or(0, |it| self.digits[usize::from(it)] + 1);
        self.read(text).map(|(_, byte)| digit(byte)).collect()
    }
}

/// The puzzle of a line, in the form that `turn` picks; 0 is as it is written.
///
/// A classic puzzle is 81 givens or dots. A killer is its solution, a space, and a letter for the cage
/// of each cell.
pub fn puzzle(line: &str, turn: u64) -> Sudoku {
    let (givens, rules) = match line.split_once(' ') {
        Some((solution, letters)) => (vec![0; 81], cages(&Turn::rigid(turn), solution, letters)),
        None if turn == 0 => (Turn::rigid(0).digits(line), Vec::new()),
        None => {
            let dice = Dice(stable_hash(line.bytes().chain(turn.to_le_bytes())));
            (Turn::any(dice).digits(line), Vec::new())
        }
    };
    let made = || Sudoku::new(Layout::standard(9)?, Grid::new(9, givens)?, rules);
    made().expect("a test reads every line of the banks")
}

fn cages(turn: &Turn, solution: &str, letters: &str) -> Vec<Rule> {
    let mut cages = BTreeMap::new();
    for ((cell, letter), digit) in turn.read(letters).zip(turn.digits(solution)) {
        let (cells, sum): &mut (Vec<_>, u16) = cages.entry(letter).or_default();
        cells.push(cell);
        *sum += u16::from(digit);
    }
    cages.into_values().map(|(cells, sum)| Rule::Cage(Cage { cells, sum: Some(sum) })).collect()
}

/// The lines of a bank that start with `name`, without it.
pub fn shelf(bank: &'static str, name: &str) -> Vec<&'static str> {
    bank.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).collect()
}
