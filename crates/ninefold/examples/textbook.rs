//! The textbook recursive solver: try each digit in the first empty cell, and back up when stuck.
//!
//!     cargo run --example textbook -- puzzles/classic.txt
//!
//! `Grid::solve` does the same job thousands of times faster on a hard puzzle.

use ninefold::{Cell, Digit, Grid};

/// Fills `grid` and returns true, or leaves it as it was and returns false.
fn solve(grid: &mut Grid) -> bool {
    let Some(cell) = Cell::all().find(|&cell| grid.is_empty(cell)) else {
        return true;
    };
    for digit in Digit::all() {
        if grid.try_value(cell, digit) {
            if solve(grid) {
                return true;
            }
            grid.clear(cell);
        }
    }
    false
}

fn main() -> Result<(), String> {
    let path = std::env::args_os().nth(1).ok_or("usage: textbook FILE")?;
    let mut grid = Grid::from_file(path).map_err(|error| error.to_string())?;
    if !grid.clashes().is_empty() || !solve(&mut grid) {
        return Err("the puzzle has no solution".into());
    }
    println!("{grid}");
    Ok(())
}
