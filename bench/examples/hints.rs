//! How far the hints go in variants, and how long each takes: `cargo bench-hints FILE...`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;
use ninefold::Budget;
use ninefold::logic::{AnyExplainer, Technique};
use ninefold::variant::Sudoku;
use ninefold_bench::{percentile, print_row};

/// Follows the hints of each puzzle from its givens, on one thread.
#[derive(Parser)]
struct Args {
    /// Files of one puzzle each
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Print a row for each puzzle that needs a contradiction
    #[arg(long)]
    list: bool,
    /// Seconds after which a puzzle counts as unfinished
    #[arg(long, default_value_t = 60)]
    give_up: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (mut times, mut finished, mut directly) = (Vec::new(), 0, 0);
    for file in &args.files {
        let budget = Budget::time_limit(Duration::from_secs(args.give_up));
        let sudoku = Sudoku::from_file(file).with_context(|| file.display().to_string())?;
        let (mut explainer, mut contradictions) = (AnyExplainer::new(&sudoku, &budget)?, 0);
        let first = times.len();
        loop {
            let started = Instant::now();
            let step = explainer.hint(&budget).unwrap_or(None);
            times.push(started.elapsed());
            let Some(step) = step else { break };
            contradictions += usize::from(step.technique() == Technique::Contradiction);
            explainer.apply(&step);
        }
        finished += usize::from(explainer.is_solved());
        directly += usize::from(explainer.is_solved() && contradictions == 0);
        if args.list && (contradictions > 0 || !explainer.is_solved()) {
            let end = if explainer.is_solved() { "finished" } else { "stuck" };
            let time = times[first..].iter().sum::<Duration>();
            println!(
                "{}: {end} after {contradictions} contradictions and {time:.0?}",
                file.display()
            );
        }
    }
    let heads = ["Puzzles", "Finished", "With no contradiction", "Hints"];
    print_row(
        heads
            .into_iter()
            .chain(["Median ms", "95th percentile", "99th", "Slowest"])
            .map(String::from),
        true,
    );
    let counts = [args.files.len(), finished, directly, times.len()].map(|it| it.to_string());
    print_row(
        counts.into_iter().chain([50, 95, 99, 100].map(|it| percentile(&mut times, it))),
        false,
    );
    Ok(())
}
