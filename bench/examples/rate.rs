//! Times `ninefold rate` against its peers, and hints: `cargo bench-rate FILE [--peer NAME=COMMAND]...`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Parser;
use ninefold::logic::{Explainer, rate};
use ninefold::{Budget, Grid, Puzzle};
use ninefold_bench::{Contender, build_ninefold, print_row, read_grids, write_grids};

/// Prints puzzles rated a second in each band: whole process, one thread.
#[derive(Parser)]
struct Args {
    /// Puzzles, each with one solution
    file: PathBuf,
    /// A rater that reads 81-cell lines and writes a line for each
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<Contender>,
    /// Runs of each rater on each band, interleaved; the best counts
    #[arg(long, default_value_t = 3)]
    rounds: u32,
}

/// Each band's ratings in tenths, and how many puzzles to time.
const BANDS: [(u8, u8, usize); 4] =
    [(12, 23, 10_000), (25, 62, 2000), (65, 75, 400), (76, 92, 100)];

fn main() -> Result<()> {
    let args = Args::parse();
    let mut contenders = vec![Contender::new("Ninefold", &build_ninefold()?, "rate --threads 1")];
    contenders.extend(args.peer);
    let rated = |grid: Grid| {
        Ok((Puzzle::new(grid)?, rate(&Puzzle::new(grid)?, &Budget::unlimited())?.rating().tenths()))
    };
    let puzzles = read_grids(&args.file)?.into_iter().map(rated).collect::<Result<Vec<_>>>()?;
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("in"), folder.path().join("out"));

    let names = contenders.iter().map(|contender| contender.name.clone());
    print_row(["Band".into()].into_iter().chain(names).chain(["Slowest hint, ms".into()]), true);
    for (lowest, highest, count) in BANDS {
        let band: Vec<_> = puzzles
            .iter()
            .filter(|(_, rating)| (lowest..=highest).contains(rating))
            .map(|&(puzzle, _)| puzzle)
            .collect();
        ensure!(!band.is_empty(), "the file has no puzzle in some band");
        let sample: Vec<_> = (0..count)
            .map(|index| band[index * band.len() / count].givens().shuffled(index as u64))
            .collect();
        write_grids(&input, &sample)?;
        let mut best = vec![Duration::MAX; contenders.len()];
        for _ in 0..args.rounds {
            for (contender, best) in contenders.iter().zip(&mut best) {
                *best = contender.time(&input, &output)?.min(*best);
                ensure!(
                    std::fs::read_to_string(&output)?.lines().count() >= count,
                    "{} left puzzles unrated",
                    contender.name
                );
            }
        }
        let name = format!("{:.1}–{:.1}", f32::from(lowest) / 10.0, f32::from(highest) / 10.0);
        let rates = best.iter().map(|time| format!("{:.0}", count as f64 / time.as_secs_f64()));
        let hint = band.iter().map(slowest_hint).max().unwrap_or_default();
        print_row(
            [name].into_iter().chain(rates).chain([format!("{:.1}", hint.as_secs_f64() * 1000.0)]),
            false,
        );
    }
    Ok(())
}

fn slowest_hint(puzzle: &Puzzle) -> Duration {
    let (mut explainer, mut slowest) = (Explainer::of(puzzle), Duration::ZERO);
    loop {
        let started = Instant::now();
        let Ok(Some(step)) = explainer.hint(&Budget::unlimited()) else { return slowest };
        slowest = slowest.max(started.elapsed());
        explainer.apply(&step);
    }
}
