//! Times the making of variants: `cargo bench-generate-variants [--size N] [RULES]...`

use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use ninefold::logic::Level;
use ninefold::{AnyGenerator, Budget, Variant};
use ninefold_bench::{fresh_seed, percentile, print_row, times};

/// Prints the median and the 95th percentile of the milliseconds for one puzzle, on one thread.
#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 9)]
    size: u8,
    /// Seconds to spend on each order; a puzzle that is begun is finished
    #[arg(long, default_value_t = 3.0)]
    seconds: f64,
    /// Seconds after which one puzzle counts as failed
    #[arg(long, default_value_t = 20)]
    give_up: u64,
    /// Mixes such as `killer,diagonal`, or `plain` [default: each variant alone]
    rules: Vec<String>,
}

fn main() -> Result<()> {
    let mut args = Args::parse();
    if args.rules.is_empty() {
        args.rules = Variant::ALL.iter().map(Variant::to_string).collect();
    }
    print_row(
        ["Rules".into()].into_iter().chain(Level::ALL.iter().map(|it| it.title().into())),
        true,
    );
    for rules in args.rules {
        let variants = rules.split(',').filter(|&name| name != "plain").map(str::parse);
        let generator = AnyGenerator::new(fresh_seed()).size(args.size);
        let generator = generator.rules(variants.collect::<Result<Vec<_>, _>>()?);
        let timed = |&level: &Level| {
            let (generator, mut failed) = (generator.clone().level(level), 0);
            let mut times = times(Duration::from_secs_f64(args.seconds), |index| {
                let budget = Budget::time_limit(Duration::from_secs(args.give_up));
                failed += usize::from(generator.puzzle(index, &budget).is_err());
            });
            let [median, most] = [50, 95].map(|it| percentile(&mut times, it));
            let failures = format!(", {failed} of {} failed", times.len());
            format!("{median} ({most}){}", if failed > 0 { &failures } else { "" })
        };
        print_row([rules.clone()].into_iter().chain(Level::ALL.iter().map(timed)), false);
    }
    Ok(())
}
