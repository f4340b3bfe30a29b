//! Looks for slow grids among a million random sparse ones: `cargo bench-sparse`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ninefold::{Cell, Digit, Grid};
use ninefold_bench::fresh_seed;

const GRIDS: usize = 1_000_000;

/// From 10 to 25 givens that do not clash. Such grids trap solvers in huge, fruitless searches.
fn sparse_grid() -> Grid {
    let (mut grid, mut givens) = (Grid::EMPTY, 10 + fresh_seed() % 16);
    while givens > 0 {
        let random = fresh_seed() as usize;
        let choice = Cell::new(random % 9, random / 9 % 9).zip(Digit::all().nth(random / 81 % 9));
        givens -= u64::from(choice.is_some_and(|(cell, digit)| grid.try_value(cell, digit)));
    }
    grid
}

/// The longest that `solve` takes on any of `jobs`. A new record is timed again, since the system
/// may have interrupted it.
fn slowest<T: Copy>(jobs: impl Iterator<Item = T>, solve: impl Fn(T)) -> Duration {
    let time = |job| {
        let started = Instant::now();
        solve(job);
        started.elapsed()
    };
    jobs.fold(Duration::ZERO, |record, job| {
        if time(job) > record { record.max(time(job).min(time(job))) } else { record }
    })
}

fn main() {
    let grids: Vec<_> = std::iter::repeat_with(sparse_grid).take(GRIDS).collect();
    println!(
        "Slowest grid alone: {:.2?}",
        slowest(grids.iter(), |grid| _ = black_box(grid.solve()))
    );
    println!(
        "Slowest batch of 64: {:.2?}",
        slowest(grids.chunks(64), |batch| _ = black_box(Grid::solve_each(batch)))
    );
    assert!(
        Grid::solve_each(&grids).into_iter().eq(grids.iter().map(Grid::solve)),
        "a batch gave another result"
    );
}
