use std::collections::HashSet;

use ninefold::logic::{Explainer, Level, Rating, Technique, rate};
use ninefold::{Budget, GenerateError, Generator, Grid, Puzzle, Stopped, Symmetry};

use crate::common::{corpus_lines, grid, naive};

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

fn rating(puzzle: &Puzzle) -> Rating {
    rate(puzzle, &Budget::unlimited()).unwrap().rating()
}

fn band(generator: Generator, lowest: u8, highest: u8) -> Generator {
    generator.ratings(Rating::from_tenths(lowest)..=Rating::from_tenths(highest))
}

fn assert_levels_hold(count: u64) {
    for &level in Level::ALL {
        let puzzles = make(&Generator::new(4).level(level), count);
        for puzzle in &puzzles {
            assert_eq!(naive_solutions(puzzle.givens()), [puzzle.solution().to_line()]);
            assert!(level.ratings().contains(&rating(puzzle)), "{level}: {puzzle:?}");
            assert!(Symmetry::Rotational.holds_for(puzzle.givens()));
        }
        let solutions: HashSet<_> = puzzles.iter().map(Puzzle::solution).collect();
        assert_eq!(solutions.len() as u64, count);
    }
}

#[test]
fn puzzles_of_each_level_are_unique_distinct_and_in_their_band() {
    assert_levels_hold(10);
}

#[test]
#[ignore = "slow"]
fn a_thousand_puzzles_of_each_level_are_unique_distinct_and_in_their_band() {
    assert_levels_hold(1000);
}

#[test]
fn easy_puzzles_keep_34_givens_however_they_are_ordered() {
    let any = Generator::new(5);
    for generator in [
        any.clone(),
        any.clone().symmetry(Symmetry::None),
        any.clone().level(Level::Easy),
        any.clone().level(Level::Easy).symmetry(Symmetry::None),
        any.clone().technique(Technique::HiddenSingle),
        band(any.clone(), 15, 15),
        band(any, 10, 20),
    ] {
        for puzzle in make(&generator, 10) {
            let is_easy = rating(&puzzle).level() == Level::Easy;
            assert!(!is_easy || puzzle.givens().filled().len() >= 34, "{generator:?}");
        }
    }
}

#[test]
fn an_easy_puzzle_can_be_minimal() {
    for puzzle in make(&Generator::new(6).level(Level::Easy).minimal(true), 2) {
        assert_eq!(rating(&puzzle).level(), Level::Easy);
        for cell in puzzle.givens().filled() {
            let mut fewer = *puzzle.givens();
            fewer.clear(cell);
            assert_eq!(naive_solutions(&fewer).len(), 2);
        }
    }
}

#[test]
fn a_band_includes_its_ends_and_narrows_a_level() {
    for tenths in [10, 12, 23, 32, 45, 66] {
        let puzzle = make(&band(Generator::new(7), tenths, tenths), 1)[0];
        assert_eq!(rating(&puzzle).tenths(), tenths);
    }
    let puzzle = make(&band(Generator::new(7).level(Level::Hard), 44, 90), 1)[0];
    assert_eq!(rating(&puzzle).tenths(), 44);
}

/// The hardest technique in the hints that solve the puzzle.
fn hardest_hint(puzzle: &Puzzle) -> Technique {
    let (mut explainer, mut used) = (Explainer::of(puzzle), HashSet::new());
    while let Some(step) = explainer.hint(&Budget::unlimited()).unwrap() {
        used.insert(step.technique());
        explainer.apply(&step);
    }
    *Technique::ALL.iter().rfind(|technique| used.contains(technique)).unwrap()
}

fn assert_needed(techniques: impl IntoIterator<Item = Technique>) {
    for technique in techniques {
        let puzzle = make(&Generator::new(8).technique(technique), 1)[0];
        assert_eq!(hardest_hint(&puzzle), technique);
        assert_eq!(naive_solutions(puzzle.givens()).len(), 1);
    }
}

#[test]
fn an_ordered_technique_is_the_hardest_needed() {
    use Technique::*;
    assert_needed([FullHouse, HiddenSingle, NakedSingle, Pointing, XWing, Skyscraper, XyChain]);
}

#[test]
#[ignore = "slow"]
fn every_quick_technique_can_be_ordered() {
    assert_needed(Technique::ALL.iter().copied().filter(|each| each.is_quick_to_generate()));
}

#[test]
#[ignore = "slow"]
fn rare_patterns_can_be_ordered() {
    assert_needed([Technique::LockedTriple, Technique::HiddenQuad, Technique::Jellyfish]);
}

#[test]
fn an_ordered_aligned_exclusion_is_the_hardest_step_of_the_rating() {
    for technique in [Technique::AlignedPairExclusion, Technique::AlignedTripletExclusion] {
        let puzzle = make(&Generator::new(8).technique(technique), 1)[0];
        assert_eq!(rate(&puzzle, &Budget::unlimited()).unwrap().technique(), Some(technique));
    }
}

#[test]
#[ignore = "slow"]
fn a_rating_beyond_chance_is_climbed_to() {
    let puzzle = make(&band(Generator::new(8), 93, 119), 1)[0];
    assert!(rating(&puzzle).tenths() >= 93 && Symmetry::Rotational.holds_for(puzzle.givens()));
    assert_eq!(naive_solutions(puzzle.givens()), [puzzle.solution().to_line()]);
}

fn assert_may_be_ordered(puzzle: &Puzzle) {
    use Technique::{AlignedPairExclusion, AlignedTripletExclusion};
    let technique = match hardest_hint(puzzle) {
        // An order for these is about the rating's hardest step, and not the hints'.
        AlignedPairExclusion | AlignedTripletExclusion => {
            rate(puzzle, &Budget::unlimited()).unwrap().technique().unwrap()
        }
        technique => technique,
    };
    let (order, rating) = (Generator::new(0).technique(technique), rating(puzzle));
    assert_eq!(order.ratings(rating..=rating).check(), Ok(()), "{puzzle:?}");
}

#[test]
#[ignore = "needs the corpus"]
fn the_like_of_each_corpus_puzzle_may_be_ordered() {
    for line in corpus_lines("rated/classic.txt").iter().step_by(3) {
        assert_may_be_ordered(&Puzzle::new(grid(line)).unwrap());
    }
}

#[test]
fn an_order_that_some_puzzle_meets_is_not_refused() {
    for puzzle in make(&Generator::new(9).symmetry(Symmetry::None).minimal(true), 300) {
        assert_may_be_ordered(&puzzle);
    }
}

#[test]
fn impossible_orders_are_refused() {
    let any = || Generator::new(0);
    for generator in [
        band(any(), 50, 40),
        band(any(), 16, 16),
        band(any(), 120, 200),
        band(any().level(Level::Easy), 30, 40),
        any().technique(Technique::XWing).level(Level::Easy),
        band(any().technique(Technique::WWing), 90, 119),
        band(any().technique(Technique::Aic), 45, 50),
        any().technique(Technique::DirectPointing),
        any().technique(Technique::FullHouse).minimal(true),
    ] {
        let result = generator.puzzle(0, &Budget::unlimited());
        assert!(matches!(result, Err(GenerateError::Impossible { .. })), "{generator:?}");
    }
}

#[test]
fn a_budget_ends_a_hopeless_hunt() {
    let budget = Budget::time_limit(std::time::Duration::from_millis(20));
    let result = band(Generator::new(0), 119, 119).puzzle(0, &budget);
    assert_eq!(result, Err(Stopped::TimeLimit.into()));
}

#[test]
fn orders_that_share_a_seed_share_no_solution() {
    let plain = Generator::new(2);
    let levels = Level::ALL.iter().map(|&level| plain.clone().level(level));
    let others = [
        plain.clone().technique(Technique::Pointing),
        plain.clone().symmetry(Symmetry::Mirror),
        plain.clone().minimal(true),
        plain.clone(),
    ];
    let solution =
        |generator: Generator| *generator.puzzle(0, &Budget::unlimited()).unwrap().solution();
    assert_eq!(levels.chain(others).map(solution).collect::<HashSet<_>>().len(), 9);
}

#[test]
fn an_order_spreads_over_its_level() {
    for &level in Level::ALL {
        let ratings = Vec::from_iter(make(&Generator::new(3).level(level), 20).iter().map(rating));
        let commonest =
            ratings.iter().map(|one| ratings.iter().filter(|&it| it == one).count()).max();
        assert!(commonest <= Some(if level == Level::Easy { 10 } else { 7 }), "{ratings:?}");
    }
}

#[test]
fn givens_keep_to_their_band_and_spread_over_it() {
    let orders = [
        (None, 23..=25),
        (None, 50..=60),
        (Some(Level::Easy), 26..=29),
        (Some(Level::Medium), 36..=42),
    ];
    for (level, band) in orders {
        let generator =
            level.into_iter().fold(Generator::new(5).givens(band.clone()), Generator::level);
        let mut counts = std::collections::HashSet::new();
        for puzzle in make(&generator, 10) {
            assert_eq!(naive_solutions(puzzle.givens()).len(), 1);
            assert!(level.is_none_or(|level| rating(&puzzle).level() == level));
            assert!(Symmetry::Rotational.holds_for(puzzle.givens()));
            counts.insert(puzzle.givens().filled().len());
        }
        assert!(counts.len() > 1 && counts.iter().all(|count| band.contains(count)), "{counts:?}");
    }
    for band in [0..=16, 81..=90, std::ops::RangeInclusive::new(30, 25)] {
        assert!(Generator::new(1).givens(band).check().is_err());
    }
}
