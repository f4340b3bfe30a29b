use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use ninefold::format::Format;
use ninefold::logic::{Level, Rating, Technique};
use ninefold::variant::Seen;
use ninefold::{AnyGenerator, Budget, GenerateError, Pattern, Symmetry, Variant};

use crate::flags::{
    FormatArgs, OutputArgs, at_least_one, givens, one_of, random_seed, ratings, seconds,
};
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
    #[arg(long, value_name = "A..B", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// A band of numbers of givens, ends included, such as 30..34, ..24 or 36
    #[arg(long, value_name = "A..B", value_parser = givens)]
    givens: Option<RangeInclusive<usize>>,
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
    /// Put the givens just where this file has them: a puzzle, or rows of x and . (dots for blanks)
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["symmetry", "givens"])]
    pattern: Option<PathBuf>,
    #[command(flatten)]
    to: FormatArgs,
    #[command(flatten)]
    output: OutputArgs,
}

const IMPOSSIBLE: &str = "that order is impossible";

impl Generate {
    fn generator(&self) -> Result<AnyGenerator> {
        let seed = self.seed.unwrap_or_else(random_seed);
        let generator = AnyGenerator::new(seed).size(self.size).rules(self.rules.iter().copied());
        let generator = generator.symmetry(self.symmetry).minimal(self.minimal);
        let generator = self.level.into_iter().fold(generator, AnyGenerator::level);
        let generator = self.rating.iter().cloned().fold(generator, AnyGenerator::ratings);
        let generator = self.givens.iter().cloned().fold(generator, AnyGenerator::givens);
        let generator = self.technique.into_iter().fold(generator, AnyGenerator::technique);
        let generator = self.pattern()?.into_iter().fold(generator, AnyGenerator::pattern);
        generator.check().context(IMPOSSIBLE)?;
        Ok(generator)
    }

    fn pattern(&self) -> Result<Option<Pattern>> {
        let Some(path) = &self.pattern else { return Ok(None) };
        let read = || anyhow::Ok(ninefold::file::read_text(path)?.parse()?);
        read().map(Some).with_context(|| path.display().to_string())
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
        let (generator, mut seen) = (self.generator()?, Seen::default());
        let budget = self.time_limit.map_or_else(Budget::unlimited, Budget::time_limit);
        let mut output = Output::open(self.output.output.as_deref(), Some(self.format()))?;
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
                // The first failure ends the batch.
                for index in indices {
                    puzzles.push(generator.generate(index, &budget));
                    if puzzles.last().is_some_and(Result::is_err) {
                        break;
                    }
                }
                puzzles
            },
            |puzzles| {
                let before = made;
                for puzzle in puzzles {
                    if failure.is_some() {
                        break;
                    }
                    match puzzle.and_then(|puzzle| generator.distinct(puzzle, &mut seen, &budget)) {
                        Ok(puzzle) => {
                            let written = output.write_sudoku(&puzzle.sudoku).map_err(Into::into);
                            written
                                .and_then(|()| output.end_record(report))
                                .inspect_err(|_| budget.cancel())?;
                            made += 1;
                        }
                        Err(GenerateError::Stopped(_)) => {}
                        Err(error) => {
                            failure = Some(error);
                            budget.cancel();
                        }
                    }
                }
                report.advance((made - before) as usize, made);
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
