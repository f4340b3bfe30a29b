//! Times generation: `cargo bench-generate`.

use std::time::Duration;

use clap::Parser;
use ninefold::logic::{Level, Rating, Technique};
use ninefold::{Budget, Generator, Symmetry};
use ninefold_bench::{fresh_seed, percentile, print_row, times};

/// Prints how long one puzzle takes to make, on one thread, for each kind of order.
#[derive(Parser)]
struct Args {
    /// Seconds to spend on each order; a puzzle that is begun is finished
    #[arg(long, default_value_t = 3.0)]
    seconds: f64,
    /// Time only the orders whose names contain one of these
    names: Vec<String>,
}

const GIVE_UP: Duration = Duration::from_secs(60);

fn main() {
    let args = Args::parse();
    let period = Duration::from_secs_f64(args.seconds);
    let new = || Generator::new(fresh_seed());
    let band = |(a, b)| {
        let (a, b) = (Rating::from_tenths(a), Rating::from_tenths(b));
        (format!("{a}..{b}"), new().ratings(a..=b))
    };
    let levels = Level::ALL.iter().map(|&level| (level.to_string(), new().level(level)));
    let techniques = Technique::ALL.iter().map(|&it| (it.to_string(), new().technique(it)));
    let techniques = techniques.filter(|(_, generator)| generator.check().is_ok());
    let is_wanted =
        |name: &str| args.names.is_empty() || args.names.iter().any(|part| name.contains(part));

    print_row(
        ["Order", "Puzzles", "Median ms", "95th percentile ms", "Slowest ms"].map(String::from),
        true,
    );
    for (name, generator) in levels
        .chain([(50, 54), (80, 84), (90, 92), (95, 119)].map(band))
        .chain(techniques)
        .filter(|(name, _)| is_wanted(name))
    {
        let mut times =
            times(period, |index| _ = generator.puzzle(index, &Budget::time_limit(GIVE_UP)));
        let count = times.len().to_string();
        let mut at = |hundredths| percentile(&mut times, hundredths);
        print_row([name, count, at(50), at(95), at(100)], false);
    }

    if is_wanted("minimal") {
        let (generator, budget) =
            (new().symmetry(Symmetry::None).minimal(true), Budget::unlimited());
        let (mut ours, mut theirs) = (0, 0);
        for _ in 0..5 {
            ours = ours.max(
                times(period / 5, |index| {
                    _ = std::hint::black_box(generator.puzzle(index, &budget))
                })
                .len(),
            );
            theirs = theirs.max(
                times(period / 5, |_| {
                    _ = std::hint::black_box(sudoku::Sudoku::generate_with_symmetry(
                        sudoku::Symmetry::None,
                    ))
                })
                .len(),
            );
        }
        let [ours, theirs] = [ours, theirs].map(|count| count as f64 * 5.0 / args.seconds);
        println!(
            "\nMinimal puzzles a second: Ninefold {ours:.0}, `sudoku` crate {theirs:.0}, {:.1}×",
            ours / theirs
        );
    }
}
