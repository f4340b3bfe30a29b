use ninefold::logic::{Difficulty, Level, Rating, Technique, rate};
use ninefold::{Budget, Generator, Grid, Puzzle, Symmetry};
use proptest::prelude::*;

use crate::common::{CLASSIC, corpus_lines, grid, seeded};

fn difficulty(givens: Grid) -> Difficulty {
    rate(&Puzzle::new(givens).unwrap(), &Budget::unlimited()).unwrap()
}

#[test]
fn the_last_cells_rate_lowest() {
    let mut grid = grid(CLASSIC).first_solution().unwrap();
    assert_eq!((difficulty(grid).rating().tenths(), difficulty(grid).technique()), (0, None));
    grid.clear(grid.filled().first().unwrap());
    assert_eq!(
        (difficulty(grid).rating().tenths(), difficulty(grid).technique()),
        (10, Some(Technique::FullHouse))
    );
}

#[test]
fn levels_meet_at_their_documented_ratings() {
    let level = |text: &str| text.parse::<Rating>().unwrap().level();
    let edges = [["1", "1.5"], ["1.7", "2.8"], ["3.0", "4.4"], ["4.5", "6.9"], ["7", "11.9"]];
    for (edges, &expected) in edges.into_iter().zip(Level::ALL) {
        assert_eq!(edges.map(level), [expected; 2]);
    }
    assert!(["", ".5", "7.25", "-1", "99", "x"].iter().all(|text| text.parse::<Rating>().is_err()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn shuffling_changes_no_rating(seed: u64, shuffle: u64, symmetry in prop::sample::select(Symmetry::ALL)) {
        let givens = *Generator::new(seed).symmetry(symmetry).puzzle(0, &Budget::unlimited()).unwrap().givens();
        prop_assert_eq!(difficulty(givens), difficulty(givens.shuffled(shuffle)));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_ratings_agree() {
    // For ratings up to 7.5 and for those above: the cases, and those that agree.
    let mut tally = [(0, 0); 2];
    for (line, seed) in corpus_lines("rated/classic.txt").iter().zip(0..) {
        let expected = line[82..].trim().parse::<Rating>().unwrap().tenths();
        let found = difficulty(grid(line));
        if seed % 4 == 0 {
            assert_eq!(found, difficulty(grid(line).shuffled(seed)), "{line}");
        }
        let (band, tolerance) = if expected <= 75 { (0, 0) } else { (1, 2) };
        tally[band].0 += 1;
        tally[band].1 += usize::from(found.rating().tenths().abs_diff(expected) <= tolerance);
    }
    println!("cases and agreements, up to 7.5 and above: {tally:?}");
    assert!(
        tally[0].1 * 100 >= tally[0].0 * 99 && tally[1].1 * 100 >= tally[1].0 * 95,
        "{tally:?}"
    );
}
