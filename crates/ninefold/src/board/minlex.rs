//! The least of a grid's equivalents.
//!
//! The least grid is built a row at a time, keeping every arrangement that has been least so far.
//! Columns that have been blank in all those rows can still trade places, so they are left *open*
//! and not listed in every order. That keeps the arrangements of a puzzle to a few dozen.

use std::array;

use super::{Digit, Grid, Transform};

/// The name of a digit that has none yet. Whichever it gets, it is greater than all that are taken.
const NEW: u8 = 15;

impl Grid {
    /// The least line among all the grids that [shuffling](Self::shuffled) can make of this one,
    /// with blanks lowest. Equivalent grids have the same, and no others do. A grid that repeats a
    /// digit in a house has none.
    ///
    /// ```
    /// use ninefold::Grid;
    ///
    /// let grid: Grid =
    ///     "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..".parse()?;
    /// assert_eq!(grid.minlex(), grid.shuffled(1).minlex());
    /// # Ok::<(), ninefold::format::ReadError>(())
    /// ```
    pub fn minlex(&self) -> Option<Self> {
        Transform::to_minlex(self).map(|transform| transform.apply(self))
    }
}

impl Transform {
    /// A transform that turns `grid` into its minlex form.
    pub fn to_minlex(grid: &Grid) -> Option<Self> {
        let rows: [[u8; 9]; 9] = (*grid).into();
        // Only with repeats could millions of arrangements tie.
        if has_repeat(&rows) {
            return None;
        }
        let lines = [rows, array::from_fn(|column| array::from_fn(|row| rows[row][column]))];
        let line = |arrangement: &Arrangement, place: usize| {
            &lines[usize::from(arrangement.is_transposed)][usize::from(arrangement.rows[place])]
        };
        let (mut kept, mut next) = (Vec::with_capacity(16), Vec::with_capacity(16));
        let mut choices = Vec::with_capacity(32);
        kept.extend([false, true].map(Arrangement::new));
        for place in 0..9_usize {
            // The rest of a band follows its first row, and any band may follow that.
            let end = if place.is_multiple_of(3) { 9 } else { place.next_multiple_of(3) };
            let mut least = u64::MAX;
            for (index, arrangement) in kept.iter().enumerate() {
                for from in place..end {
                    let row = arrangement.least_of(line(arrangement, from));
                    least = least.min(row);
                    choices.push((row, index, from));
                }
            }
            for (_, index, from) in choices.drain(..).filter(|choice| choice.0 == least) {
                let mut arrangement = kept[index];
                let line = line(&arrangement, from);
                let bands = arrangement.rows.as_chunks_mut::<3>().0;
                bands[from / 3].swap(place % 3, from % 3);
                bands.swap(place / 3, from / 3);
                arrangement.take(line, &mut next);
            }
            kept.clear();
            std::mem::swap(&mut kept, &mut next);
        }
        kept.pop().map(Arrangement::to_transform)
    }
}

fn has_repeat(rows: &[[u8; 9]; 9]) -> bool {
    // For each digit, a bit for each house that has it once, and for each that has it again.
    let (mut once, mut again) = ([0_u32; 16], [0_u32; 16]);
    for (row, digits) in rows.iter().enumerate() {
        for (column, &digit) in digits.iter().enumerate() {
            let houses = 1 << row | 1 << (9 + column) | 1 << (18 + row / 3 * 3 + column / 3);
            let digit = usize::from(digit % 16);
            again[digit] |= once[digit] & houses;
            once[digit] |= houses;
        }
    }
    again[1..] != [0; 15]
}

#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    /// The old row at each place. Those that are not yet chosen follow in any order of their bands.
    rows: [u8; 9],
    stacks: [Stack; 3],
    /// The new name of each digit, and 0 for a blank.
    names: [u8; 16],
    named: u8,
}

#[derive(Clone, Copy)]
struct Stack {
    columns: [u8; 3],
    /// How many of them are open. Those come first, and wholly open stacks come first of all.
    open: u8,
}

/// Sorts the first `count` of three things, with no branch on their values.
#[inline(always)]
fn sorted<T: Ord + Copy>([a, b, c]: [T; 3], count: u8) -> [T; 3] {
    let (low, high) = (a.min(b), a.max(b));
    match count {
        ..2 => [a, b, c],
        2 => [low, high, c],
        _ => [low.min(c), low.max(high.min(c)), high.max(c)],
    }
}

impl Arrangement {
    fn new(is_transposed: bool) -> Self {
        let stacks = [0, 3, 6].map(|it| Stack { columns: [it, it + 1, it + 2], open: 3 });
        let names = array::from_fn(|digit| if digit == 0 { 0 } else { NEW });
        Self { is_transposed, rows: array::from_fn(|row| row as u8), stacks, names, named: 0 }
    }

    #[inline(always)]
    fn name_in(&self, line: &[u8; 9], column: u8) -> u32 {
        self.names[usize::from(line[usize::from(column)] % 16)].into()
    }

    fn open_stacks(&self) -> u8 {
        self.stacks.iter().map(|stack| u8::from(stack.open == 3)).sum()
    }

    /// The least that `line` can become, with four bits for each cell.
    #[inline(always)]
    fn least_of(&self, line: &[u8; 9]) -> u64 {
        let least = |Stack { columns: [a, b, c], open }| {
            let names = [self.name_in(line, a), self.name_in(line, b), self.name_in(line, c)];
            let [a, b, c] = sorted(names, open);
            u64::from(a << 8 | b << 4 | c)
        };
        let [a, b, c] = self.stacks;
        let [a, b, c] = sorted([least(a), least(b), least(c)], self.open_stacks());
        a << 24 | b << 12 | c
    }

    /// Adds to `kept` each arrangement in which `line`, as the next row, is that least.
    #[inline(always)]
    fn take(mut self, line: &[u8; 9], kept: &mut Vec<Self>) {
        let first = kept.len();
        if self.stacks.iter().all(|stack| stack.open < 2) {
            kept.push(self);
            // The last digit is the greatest, with its name or without.
            if self.named >= 8 {
                return;
            }
        } else {
            let open_stacks = self.open_stacks().into();
            let values = self.sort(line);
            self.add_ties(values, open_stacks, kept);
        }
        for arrangement in &mut kept[first..] {
            for stack in 0..3 {
                let Stack { columns, open } = arrangement.stacks[stack];
                let mut blanks = 0;
                for (column, place) in columns.into_iter().zip(0..) {
                    let name = arrangement.name(line[usize::from(column)]);
                    blanks += u8::from((name == 0) & (place < open));
                }
                arrangement.stacks[stack].open = blanks;
            }
        }
    }

    /// Puts what is open in the order that makes `line` least, and gives each stack's cells.
    fn sort(&mut self, line: &[u8; 9]) -> [u32; 3] {
        // Each thing is sorted as a number, with what it is below its value.
        let mut stacks = [0; 3];
        for (place, Stack { columns, open }) in self.stacks.into_iter().enumerate() {
            let cell =
                |place: usize| self.name_in(line, columns[place]) << 4 | u32::from(columns[place]);
            let [a, b, c] = sorted([cell(0), cell(1), cell(2)], open);
            self.stacks[place].columns = [a as u8 % 16, b as u8 % 16, c as u8 % 16];
            stacks[place] = (a >> 4 << 8 | b >> 4 << 4 | c >> 4) << 2 | place as u32;
        }
        let stacks = sorted(stacks, self.open_stacks());
        self.stacks = array::from_fn(|place| self.stacks[stacks[place] as usize % 4]);
        array::from_fn(|place| stacks[place] >> 2)
    }

    /// Adds this in every order of the open columns and stacks whose `values` tie on new digits.
    fn add_ties(self, values: [u32; 3], open_stacks: usize, kept: &mut Vec<Self>) {
        let first = kept.len();
        kept.push(self);
        for (stack, cells) in values.into_iter().enumerate() {
            let is_new = |place: usize| (cells >> (8 - 4 * place)) % 16 == u32::from(NEW);
            let swap = |it: &mut Self, a, b| it.stacks[stack].columns.swap(a, b);
            add_orders(
                kept,
                first,
                self.stacks[stack].open.into(),
                |a, b| is_new(a) && is_new(b),
                swap,
            );
        }
        let ties = |a: usize, b: usize| values[a] == values[b] && values[a] != 0;
        add_orders(kept, first, open_stacks, ties, |it, a, b| it.stacks.swap(a, b));
    }

    #[inline(always)]
    fn name(&mut self, digit: u8) -> u8 {
        let name = &mut self.names[usize::from(digit % 16)];
        self.named += u8::from(*name == NEW);
        *name = self.named.min(*name);
        *name
    }

    fn to_transform(mut self) -> Transform {
        Transform {
            transposed: self.is_transposed,
            rows: self.rows.map(usize::from),
            columns: array::from_fn(|place| self.stacks[place / 3].columns[place % 3].into()),
            digits: array::from_fn(|old| {
                Digit::at_index(usize::from(self.name(old as u8 + 1)) - 1)
            }),
        }
    }
}

/// Adds to `kept[first..]` each of them in every other order of the first `count` things that tie.
#[inline(always)]
fn add_orders(
    kept: &mut Vec<Arrangement>,
    first: usize,
    count: usize,
    ties: impl Fn(usize, usize) -> bool,
    swap: impl Fn(&mut Arrangement, usize, usize),
) {
    for later in 1..count {
        let orders = first..kept.len();
        for earlier in (0..later).filter(|&earlier| ties(earlier, later)) {
            let start = kept.len();
            kept.extend_from_within(orders.clone());
            kept[start..].iter_mut().for_each(|order| swap(order, earlier, later));
        }
    }
}
