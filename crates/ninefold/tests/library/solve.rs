use ninefold::{Grid, Solutions};

use crate::common::{corpus_lines, grid};

/// The grid and some equivalents, each with the seed that made it.
fn equivalents(grid: Grid) -> impl Iterator<Item = (Grid, Option<u64>)> {
    [(grid, None)].into_iter().chain((0..40).map(move |seed| (grid.shuffled(seed), Some(seed))))
}

#[test]
fn a_limit_of_zero_counts_nothing() {
    assert_eq!(Grid::EMPTY.count_solutions(0), 0);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_verdicts() {
    for line in corpus_lines("hard-cases/verdicts.tsv") {
        let fields: Vec<_> = line.split('\t').collect();
        for (grid, _) in equivalents(grid(fields[0])) {
            let verdict = match grid.solve() {
                Solutions::None => "0",
                Solutions::Unique(_) => "1",
                Solutions::Several(_) => "2",
            };
            assert_eq!(verdict, fields[1], "{grid:?}: {}", fields[2]);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_counts() {
    for line in corpus_lines("hard-cases/exact-counts.txt") {
        let fields: Vec<_> = line.split(':').collect();
        for (puzzle, seed) in equivalents(grid(fields[0])) {
            assert_eq!(puzzle.count_solutions(10_000).to_string(), fields[1], "{puzzle:?}");
            if let Some(solution) = fields.get(2).map(|line| grid(line)) {
                assert_eq!(
                    puzzle.solve(),
                    Solutions::Unique(seed.map_or(solution, |seed| solution.shuffled(seed)))
                );
            }
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_batches_match_single_solves() {
    let hard_cases = corpus_lines("hard-cases/verdicts.tsv")
        .into_iter()
        .flat_map(|line| equivalents(grid(&line[..81])));
    let sets = ["easy", "ordinary", "17-clue", "top1465", "hardest-1106", "several-solutions"];
    let sets = sets
        .into_iter()
        .flat_map(|name| corpus_lines(&format!("bench/{name}.txt")))
        .map(|line| grid(&line));
    let grids: Vec<_> = hard_cases.map(|(grid, _)| grid).chain(sets).collect();
    assert!(Grid::solve_each(&grids).into_iter().eq(grids.iter().map(Grid::solve)));
}
