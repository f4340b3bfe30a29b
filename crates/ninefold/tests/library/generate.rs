use std::collections::HashSet;

use ninefold::{Budget, Generator, Grid, Puzzle, Symmetry};

use crate::common::naive;

fn make(generator: &Generator, count: u64) -> Vec<Puzzle> {
    (0..count).map(|index| generator.puzzle(index, &Budget::unlimited()).unwrap()).collect()
}

fn naive_solutions(grid: &Grid) -> Vec<String> {
    naive::solutions(&naive::allowed(&grid.to_line()), 2)
}

#[test]
fn puzzles_are_unique_and_symmetric() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 3] = [
        (Symmetry::Rotational, |row, column| (8 - row, 8 - column)),
        (Symmetry::Mirror, |row, column| (row, 8 - column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
    ];
    for (symmetry, image) in images {
        for puzzle in make(&Generator::new(1).symmetry(symmetry), 20) {
            assert_eq!(naive_solutions(puzzle.givens()), [puzzle.solution().to_line()]);
            let line = puzzle.givens().to_line();
            let is_blank =
                |(row, column): (usize, usize)| line.as_bytes()[row * 9 + column] == b'.';
            assert!(
                (0..81)
                    .all(|cell| is_blank((cell / 9, cell % 9))
                        == is_blank(image(cell / 9, cell % 9)))
            );
        }
    }
}

#[test]
fn minimal_puzzles_need_every_given() {
    for &symmetry in Symmetry::ALL {
        for puzzle in make(&Generator::new(2).symmetry(symmetry).minimal(true), 3) {
            assert!(symmetry.holds_for(puzzle.givens()));
            assert_eq!(naive_solutions(puzzle.givens()).len(), 1);
            for cell in puzzle.givens().filled() {
                let mut fewer = *puzzle.givens();
                fewer.clear(cell);
                assert_eq!(naive_solutions(&fewer).len(), 2);
            }
        }
    }
}

#[test]
fn a_seed_repeats_its_puzzles_and_shares_none() {
    assert_eq!(make(&Generator::new(3), 5), make(&Generator::new(3), 5));
    let all: HashSet<_> = (0..10).flat_map(|seed| make(&Generator::new(seed), 10)).collect();
    assert_eq!(all.len(), 100);
}
