use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold::format::{Format, WriteError};
use ninefold::logic::{Level, Rating, Technique};
use ninefold::variant::Sudoku;
use ninefold::{AnyGenerator, Budget, GenerateError, Generator, Grid, Symmetry, Variant};

use crate::flags::{FormatArgs, OutputArgs, at_least_one, one_of, seconds};
use crate::output::Output;
use crate::pipeline;
use crate::report::Report;

#[derive(Args)]
pub struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = at_least_one)]
    count: u64,
    /// A number that makes the same puzzles again [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The cells along a side: 4 to 16, or with no rules 25
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: u8,
    /// Variants to mix, such as `killer,diagonal`. Such puzzles are written as fpuzzles by default
    #[arg(long, value_name = "RULES", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Variant::ALL, Variant::name))]
    rules: Vec<Variant>,
    /// The level of difficulty
    #[arg(long, value_name = "L", ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// A band of ratings, ends included, such as 4.5..5.4, 8.0.. or 7.2
    #[arg(long, value_name = "A..B", value_parser = band)]
    rating: Option<RangeInclusive<Rating>>,
    /// The hardest technique needed; `ninefold techniques` lists them
    #[arg(long, value_name = "T", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = one_of(Technique::ALL, Technique::name))]
    technique: Option<Technique>,
    /// Stop after this many seconds in all, and keep what was made
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The symmetry of the pattern of givens
    #[arg(long, value_name = "S", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// Leave no given that could be removed
    #[arg(long)]
    minimal: bool,
    #[command(flatten)]
    to: FormatArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn band(text: &str) -> Result<RangeInclusive<Rating>, String> {
    let rating =
        |text: &str| text.parse().map_err(|error| format!("{error}; a band is written 4.5..5.4"));
    let Some((lowest, highest)) = text.split_once("..=").or(text.split_once("..")) else {
        return rating(text).map(|rating| rating..=rating);
    };
    let end = |text: &str, open| {
        if text.is_empty() { Ok(Rating::from_tenths(open)) } else { rating(text) }
    };
    Ok(end(lowest, 0)?..=end(highest, u8::MAX)?)
}

/// Where the puzzles come from.
enum Series {
    Classic(Generator),
    Any(AnyGenerator),
}

/// A plain 9×9 stays a bare grid, since millions may be wanted.
enum Made {
    Classic(Grid),
    Any(Box<Sudoku>),
}

impl Series {
    fn puzzle(&self, index: u64, budget: &Budget) -> Result<Made, GenerateError> {
        Ok(match self {
            Self::Classic(generator) => Made::Classic(*generator.puzzle(index, budget)?.givens()),
            Self::Any(generator) => Made::Any(generator.puzzle(index, budget)?.into()),
        })
    }
}

const IMPOSSIBLE: &str = "that order is impossible";

impl Generate {
    fn series(&self) -> Result<Series> {
        // The standard library seeds each `RandomState` from the operating system.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        if self.size == 9 && self.rules.is_empty() {
            let generator = Generator::new(seed).symmetry(self.symmetry).minimal(self.minimal);
            let generator = self.level.into_iter().fold(generator, Generator::level);
            let generator = self.rating.iter().cloned().fold(generator, Generator::ratings);
            let generator = self.technique.into_iter().fold(generator, Generator::technique);
            generator.check().context(IMPOSSIBLE)?;
            return Ok(Series::Classic(generator));
        }
        ensure!(
            self.rating.is_none() && self.technique.is_none() && !self.minimal,
            "--rating, --technique and --minimal are for classic 9×9; other puzzles take --level"
        );
        let generator = AnyGenerator::new(seed).size(self.size).symmetry(self.symmetry);
        let generator = generator.variants(self.rules.iter().copied());
        let generator = self.level.into_iter().fold(generator, AnyGenerator::level);
        generator.check().context(IMPOSSIBLE)?;
        Ok(Series::Any(generator))
    }

    fn format(&self) -> Format {
        match (self.to.asked(&self.output), self.rules.is_empty()) {
            // Plain JSON holds no rules, and an f-puzzles file is named so too.
            (Some(Format::Json), false) if !self.to.is_given() => Format::Fpuzzles,
            (Some(format), _) => format,
            (None, true) => Format::default(),
            (None, false) => Format::Fpuzzles,
        }
    }

    pub fn run(&self, report: &mut Report) -> Result<()> {
        self.output.check_for_text()?;
        let series = self.series()?;
        let budget = self.time_limit.map_or_else(Budget::unlimited, Budget::time_limit);
        let mut output = Output::open(self.output.output.as_deref(), self.format())?;
        let (mut taken, mut made, mut failure) = (0u64, 0, None);
        report.expect_work(Some(self.count));
        pipeline::run(
            self.output.threads(),
            |size| {
                let indices = taken..self.count.min(taken.saturating_add(size as u64));
                taken = indices.end;
                (!indices.is_empty() && budget.check().is_ok()).then_some(indices)
            },
            |indices| {
                let mut puzzles = Vec::new();
                let end = indices
                    .into_iter()
                    .try_for_each(|index| series.puzzle(index, &budget).map(|it| puzzles.push(it)));
                (puzzles, end.err())
            },
            |(puzzles, error)| {
                for puzzle in puzzles.iter().filter(|_| failure.is_none()) {
                    let written = match puzzle {
                        Made::Classic(givens) => {
                            output.writer.write(givens).map_err(WriteError::Io)
                        }
                        Made::Any(sudoku) => output.writer.write_sudoku(sudoku),
                    };
                    written.inspect_err(|_| budget.cancel())?;
                    made += 1;
                }
                report.advance(puzzles.len(), made);
                if let Some(error) = error.filter(|it| !matches!(it, GenerateError::Stopped(_))) {
                    failure.get_or_insert(error);
                    budget.cancel();
                }
                // With nobody left to read, the other threads can give up too.
                output.flush(report).inspect_err(|_| budget.cancel())
            },
        )?;
        let progress = format!("after {made} of {} puzzles", self.count);
        match failure {
            Some(error @ GenerateError::Impossible { .. }) => {
                return Err(error).context(IMPOSSIBLE);
            }
            Some(error) => report.out_of_time(format_args!("{progress}, {error}")),
            None if made < self.count => {
                report.out_of_time(format_args!("the time limit was reached {progress}"))
            }
            None => {}
        }
        if made == 0 { output.abandon("there is no result", report) } else { output.finish(report) }
    }
}
