//! Holds every instruction set that this CPU has to the naive solver.

use fearless_simd::{Level, Simd};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::batch::{count, tally_each};
use super::search::tally;
use crate::{Budget, Candidates, Cell, Digit, DigitSet, Grid};

#[path = "../../tests/library/common/naive.rs"]
mod naive;

const LIMIT: usize = 12;

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Simd::level));
        levels.extend(best.as_sse4_2().map(Simd::level));
        levels.extend(best.as_avx2().map(Simd::level));
        levels.extend(best.as_avx512().map(Simd::level));
    }
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    levels.push(best);
    levels
}

fn check(grid: &Grid) {
    let expected = naive::solutions(&naive::allowed(&grid.to_line()), LIMIT);
    let first = tally(Level::fallback(), grid.into(), 1).solution();
    for level in levels() {
        let tally = tally(level, grid.into(), LIMIT as u64);
        assert_eq!(tally.found, expected.len() as u64, "{level:?} on {grid:?}");
        assert_eq!(tally.solution(), first, "{level:?} finds another solution of {grid:?}");
    }
    if let Some(first) = first {
        assert_eq!(naive::solutions(&naive::allowed(&first.to_line()), 1).len(), 1);
        assert!(grid.digits().all(|(cell, digit)| first.get(cell) == Some(digit)));
    }
}

fn solution() -> impl Strategy<Value = Grid> {
    (placements(6..7), any::<u64>()).prop_map(|(placements, seed)| {
        let start = without_clashes(&placements).to_line();
        let line = &naive::solutions(&naive::allowed(&start), 1)[0];
        line.parse::<Grid>().unwrap().shuffled(seed)
    })
}

/// Part of a solution, so it has at least one.
fn valid() -> impl Strategy<Value = Grid> {
    let cells = Just(Cell::all().collect::<Vec<_>>()).prop_shuffle();
    (solution(), cells, 30..62usize).prop_map(|(mut grid, cells, blanks)| {
        cells[..blanks].iter().for_each(|&cell| grid.clear(cell));
        grid
    })
}

fn placements(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<(Cell, Digit)>> {
    let placement = ((0..81usize).prop_map(Cell::at_index), (0..9usize).prop_map(Digit::at_index));
    prop::collection::vec(placement, count)
}

fn without_clashes(placements: &[(Cell, Digit)]) -> Grid {
    let mut grid = Grid::EMPTY;
    for &(cell, digit) in placements {
        let _ = grid.try_value(cell, digit);
    }
    grid
}

fn any_kind() -> impl Strategy<Value = Grid> {
    let mistyped = (valid(), placements(1..2)).prop_map(|(mut grid, typos)| {
        grid.set(typos[0].0, typos[0].1);
        grid
    });
    prop_oneof![
        valid(),
        mistyped,
        placements(0..50).prop_map(|placements| without_clashes(&placements))
    ]
}

fn check_batch(grids: &[Grid], limit: usize) {
    let count =
        |grid: &Grid| naive::solutions(&naive::allowed(&grid.to_line()), limit).len() as u64;
    let expected: Vec<_> = grids.iter().map(|grid| (count(grid), grid.first_solution())).collect();
    for level in levels() {
        let tallies = tally_each(level, &Vec::from_iter(grids), limit as u64);
        assert_eq!(
            Vec::from_iter(tallies.iter().map(|tally| (tally.found, tally.solution()))),
            expected,
            "{level:?}"
        );
    }
}

/// With no guess to make, a round skips the choice of one.
#[test]
fn a_batch_of_easy_puzzles() {
    let generator = crate::Generator::new(1).level(crate::logic::Level::Easy);
    let puzzle = |index| *generator.puzzle(index, &Budget::unlimited()).unwrap().givens();
    check_batch(&(0..70).map(puzzle).collect::<Vec<_>>(), 2);
}

/// A long count is spread over the lanes.
#[test]
fn thousands_of_solutions_are_counted_exactly() {
    let solution = Grid::EMPTY.first_solution().unwrap().shuffled(1);
    for rows in [0..3, 2..6] {
        let is_given = |cell: Cell| !rows.contains(&cell.row()) && cell.column() < 7;
        let grid = Grid::from_fn(|cell| solution.get(cell).filter(|_| is_given(cell)));
        let expected = naive::solutions(&naive::allowed(&grid.to_line()), usize::MAX).len() as u64;
        assert!(expected > 300, "{expected}");
        for level in levels() {
            let count = |limit| count(level, &(&grid).into(), limit, &Budget::unlimited()).unwrap();
            let limits = [0, 7, expected - 1, expected, u64::MAX];
            assert_eq!(limits.map(count), limits.map(|limit| limit.min(expected)), "{level:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn valid_grids(grid in valid()) {
        check(&grid);
    }

    #[test]
    fn sparse_grids(placements in placements(0..20)) {
        check(&without_clashes(&placements));
    }

    #[test]
    fn crowded_grids_are_mostly_unsolvable(placements in placements(25..70)) {
        check(&without_clashes(&placements));
    }

    #[test]
    fn mistyped_grids(mut grid in valid(), typos in placements(1..3)) {
        typos.into_iter().for_each(|(cell, digit)| grid.set(cell, digit));
        check(&grid);
    }

    #[test]
    fn clashing_grids(placements in placements(1..20), peer in 0..20usize) {
        let mut grid = without_clashes(&placements);
        let (cell, digit) = placements[0];
        grid.set(cell.peers().iter().nth(peer).unwrap(), digit);
        for level in levels() {
            prop_assert_eq!(tally(level, (&grid).into(), 1).found, 0);
        }
    }

    #[test]
    fn batches(grids in prop::collection::vec(any_kind(), 0..70), limit in 1..4usize) {
        check_batch(&grids, limit);
    }

    #[test]
    fn candidates_are_honoured(grid in valid(), struck in placements(0..12)) {
        let mut candidates = Candidates::from_fn(|cell| grid.get(cell).map_or(DigitSet::ALL, DigitSet::from));
        for (cell, digit) in struck.into_iter().filter(|&(cell, _)| grid.is_empty(cell)) {
            candidates[cell].remove(digit);
        }
        let allowed = std::array::from_fn(|index| candidates[Cell::at_index(index)].bits());
        let expected = naive::solutions(&allowed, LIMIT).len() as u64;
        for level in levels() {
            prop_assert_eq!(tally(level, (&candidates).into(), LIMIT as u64).found, expected);
        }
    }
}

/// The empty grid recurses deepest. `.ci/run` runs this unoptimised too, where frames are largest.
#[test]
fn the_empty_grid_fits_a_small_stack() {
    for level in levels() {
        let thread = std::thread::Builder::new().stack_size(2 << 20);
        let search = thread
            .spawn(move || {
                [
                    tally(level, (&Grid::EMPTY).into(), 2),
                    tally_each(level, &[&Grid::EMPTY; 20], 2)[19],
                ]
            })
            .unwrap();
        assert!(search.join().unwrap().iter().all(|tally| tally.first.is_solved()));
    }
}
