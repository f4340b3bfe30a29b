use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};
use ninefold::Budget;
use ninefold::dataset::{self, Verdict};
use ninefold::format::{AnyReader, AnyRecord, Format};
use ninefold::logic::{Level, Rating, Technique};
use ninefold::report::Problem;
use ninefold::variant::{Fingerprint, Seen};

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::{InputArgs, TimeArgs, givens, one_of, ratings};
use crate::input::Chunk;
use crate::output::Output;
use crate::own_output::file_at;
use crate::report::Report;
use crate::rows::{HAS_ROW, RowArgs, RowWriter};
use crate::slot::{Gap, Slot};

#[derive(Args)]
pub struct Filter {
    /// Keep puzzles of these levels
    #[arg(long, value_name = "L", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Level::ALL, Level::name))]
    level: Vec<Level>,
    /// Keep a band of ratings, ends included, such as 4.5..5.4, 8.0.. or 7.2
    #[arg(long, value_name = "A..B", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// Keep a band of numbers of givens, such as 30..34, ..24 or 17
    #[arg(long, value_name = "A..B", value_parser = givens)]
    givens: Option<RangeInclusive<usize>>,
    /// Keep puzzles whose hardest technique, as `rate` gives it, is one of these
    #[arg(
        long,
        value_name = "T",
        value_delimiter = ',',
        ignore_case = true,
        hide_possible_values = true
    )]
    #[arg(value_parser = one_of(Technique::ALL, Technique::name))]
    technique: Vec<Technique>,
    /// Keep puzzles whose hints use one of these techniques
    #[arg(
        long,
        value_name = "T",
        value_delimiter = ',',
        ignore_case = true,
        hide_possible_values = true
    )]
    #[arg(value_parser = one_of(Technique::ALL, Technique::name))]
    uses: Vec<Technique>,
    /// Keep rows with one solution, several, none, or no puzzle
    #[arg(long, value_name = "V", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Verdict::ALL, Verdict::name))]
    verdict: Vec<Verdict>,
    /// Drop puzzles that are equivalent to an earlier one
    #[arg(long)]
    distinct: bool,
    /// Drop puzzles that are equivalent to one in this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    not_in: Vec<PathBuf>,
    /// Keep only puzzles that are equivalent to one in this file
    #[arg(long = "in", value_name = "FILE", value_hint = ValueHint::FilePath)]
    only_in: Vec<PathBuf>,
    #[command(flatten)]
    args: RowArgs,
}

impl Filter {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let mut filter = dataset::Filter::default();
        (filter.levels, filter.ratings) = (self.level.clone(), self.rating.clone());
        (filter.techniques, filter.uses) = (self.technique.clone(), self.uses.clone());
        (filter.verdicts, filter.givens) = (self.verdict.clone(), self.givens.clone());
        let writer = KeptWriter {
            rows: self.args.writer(),
            keeps_unreadable: filter.keeps_unreadable(),
            earlier: self.distinct.then(Seen::default),
            excluded: self.puzzles_in(&self.not_in, report)?,
            required: self.puzzles_in(&self.only_in, report)?,
            leaks: 0,
        };
        let compares = self.distinct || writer.excluded.is_some() || writer.required.is_some();
        let sieve = Sieve { filter, compares, time: &self.args.time };
        batch::run(&sieve, writer, &self.args.input, &self.args.output, report)
    }

    fn puzzles_in(&self, files: &[PathBuf], report: &mut Report) -> Result<Option<Seen>> {
        let mut seen = Seen::default();
        let sieve =
            Sieve { filter: dataset::Filter::default(), compares: true, time: &self.args.time };
        let replaced = self.args.output.output.as_deref().and_then(file_at);
        for file in files {
            ensure!(
                replaced.is_none() || file_at(file) != replaced,
                "{}: it is also the output",
                file.display()
            );
            let column = self.args.input.column.clone().filter(|name| !lacks_column(file, name));
            let input = InputArgs {
                inputs: vec![file.into()],
                column,
                from: None,
                ..self.args.input.clone()
            };
            batch::run(&sieve, Collector(&mut seen), &input, &self.args.output.nowhere(), report)?;
            ensure!(
                !report.lost_a_file(),
                "nothing was filtered, as {} could not be read",
                file.display()
            );
        }
        Ok((!files.is_empty()).then_some(seen))
    }
}

/// The other set need not have the input's columns. A pipe cannot be looked at twice.
fn lacks_column(file: &Path, name: &str) -> bool {
    let first = || AnyReader::open(file).ok()?.column(name).next_row();
    file.is_file()
        && first().is_some_and(|(row, record)| {
            record.is_err() && (row.get(name).is_none() || row.names().len() == 1)
        })
}

struct Sieve<'a> {
    filter: dataset::Filter,
    compares: bool,
    time: &'a TimeArgs,
}

enum Sifted {
    Dropped,
    /// With its fingerprint, if puzzles are compared.
    Kept(Option<Fingerprint>),
    Unknown(Problem),
}

impl Worker for Sieve<'_> {
    type Answer = Sifted;

    const NEEDS_ROWS: bool = true;

    fn max_records(&self) -> usize {
        batch::share(!self.filter.is_graded())
    }

    fn work(&self, Chunk { records, .. }: &Chunk) -> Vec<Sifted> {
        let fingerprint = |record: &AnyRecord| match record.as_classic() {
            Some(classic) => Ok(Fingerprint::of_classic(classic.position().givens())),
            None => Fingerprint::find(&record.sudoku(), &self.time.budget()),
        };
        let sift = |(is_kept, record)| match is_kept {
            Ok(false) => Sifted::Dropped,
            Ok(true) => match self.compares.then(|| fingerprint(record)).transpose() {
                Ok(fingerprint) => Sifted::Kept(fingerprint),
                Err(stopped) => Sifted::Unknown(stopped.into()),
            },
            Err(problem) => Sifted::Unknown(problem),
        };
        let kept = self.filter.each(records, self.time.limit_per_puzzle, &Budget::unlimited());
        kept.into_iter().zip(records).map(sift).collect()
    }
}

/// Takes the puzzles of a file to compare with.
struct Collector<'a>(&'a mut Seen);

impl AnswerWriter for Collector<'_> {
    type Answer = Sifted;

    fn write(&mut self, sifted: &Sifted, slot: &mut Slot) -> io::Result<()> {
        match sifted {
            Sifted::Kept(Some(fingerprint)) => _ = self.0.insert(*fingerprint),
            Sifted::Unknown(problem) => slot.tell_with(problem, ""),
            Sifted::Kept(None) | Sifted::Dropped => {}
        }
        Ok(())
    }
}

struct KeptWriter {
    rows: RowWriter,
    keeps_unreadable: bool,
    earlier: Option<Seen>,
    excluded: Option<Seen>,
    required: Option<Seen>,
    /// How many puzzles were dropped as excluded.
    leaks: u64,
}

impl KeptWriter {
    fn admits(&mut self, fingerprint: Fingerprint) -> bool {
        let is_leak = self.excluded.as_ref().is_some_and(|it| it.contains(fingerprint));
        self.leaks += u64::from(is_leak);
        !is_leak
            && self.required.as_ref().is_none_or(|it| it.contains(fingerprint))
            && self.earlier.as_mut().is_none_or(|it| it.insert(fingerprint))
    }
}

impl AnswerWriter for KeptWriter {
    type Answer = Sifted;

    fn format(&self) -> Option<Format> {
        self.rows.format()
    }

    fn write(&mut self, sifted: &Sifted, slot: &mut Slot) -> io::Result<()> {
        let row = slot.row.expect(HAS_ROW);
        match sifted {
            Sifted::Kept(print) if print.is_none_or(|print| self.admits(print)) => {
                let written = self.rows.write(slot.output, slot.record, row, None);
                return slot.written(written);
            }
            Sifted::Unknown(problem) => slot.tell_with(problem, "; it is left out"),
            Sifted::Kept(_) | Sifted::Dropped => {}
        }
        self.rows.pass_over(slot.output, row)
    }

    fn write_unreadable(&mut self, gap: Gap) -> io::Result<()> {
        if self.keeps_unreadable { self.rows.write_unreadable(gap) } else { Ok(()) }
    }

    fn wants_unreadable(&self) -> bool {
        self.keeps_unreadable
    }

    fn finish(&mut self, _: &mut Output, report: &mut Report) -> Result<()> {
        if self.leaks > 0 {
            report.say(format_args!("--not-in dropped {}; --in lists them", self.leaks));
        }
        Ok(())
    }
}
