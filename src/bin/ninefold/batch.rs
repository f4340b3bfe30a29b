//! The shape of every command that reads puzzles: work on each, then write the results in order.

use std::fmt::Display;
use std::io;

use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::{Candidates, Grid, NotUnique};

use crate::args::{InputArgs, OutputArgs};
use crate::input::{Chunk, Failure, Inputs};
use crate::output::Output;
use crate::pipeline;
use crate::report::{Fault, Report, Status, printable};

/// What a command does with each record.
pub trait Task: Sync {
    type Answer: Send;

    /// The most records that a thread takes at once. Where one can take seconds, a large share
    /// would leave the other threads idle.
    const MAX_RECORDS: usize = 16;
    const WRITES_TEXT: bool = true;

    /// The format of the output. If it has a line for each record, an unreadable one gets one too.
    fn format(&self) -> Format;

    /// An answer for each record. This runs on many threads.
    fn work(&self, records: &[Record]) -> Vec<Self::Answer>;

    /// Writes one answer. This runs in input order.
    fn write(&self, answer: &Self::Answer, slot: &mut Slot) -> io::Result<()>;

    /// Writes what follows the last answer.
    fn finish(&self, _output: &mut Output) -> Result<()> {
        Ok(())
    }

    /// Writes what stands for a record that could not be read.
    fn write_unreadable(&self, output: &mut Output) -> io::Result<()> {
        output.placeholder(Fault::Unreadable.word())
    }
}

/// A record's place in the output.
pub struct Slot<'a> {
    pub record: &'a Record,
    pub output: &'a mut Output,
    input_name: &'a str,
    report: &'a mut Report,
}

impl Slot<'_> {
    /// Reports that the record is not a proper puzzle, and returns the kind of fault.
    pub fn not_unique(&mut self, cause: NotUnique) -> Fault {
        let (fault, cell) = match cause {
            NotUnique::SeveralSolutions => (Fault::Ambiguous, None),
            NotUnique::Clash(clash) => (Fault::Unsolvable, clash.cells().iter().last()),
            _ => (Fault::Unsolvable, None),
        };
        let line = cell.map_or(self.record.line(), |cell| self.record.line_of(cell));
        self.report.fault(fault, || located(self.input_name, Some(line), cause));
        fault
    }

    /// Where the record is: `puzzle.txt:3`.
    pub fn place(&self) -> String {
        printable(&format!("{}:{}", self.input_name, self.record.line()))
    }

    /// Sets the exit code for a fault that the result itself describes.
    pub fn note(&mut self, fault: Fault) {
        self.report.note(fault);
    }

    /// Reports a fault in the record as a whole, and returns it.
    pub fn fault(&mut self, fault: Fault, message: impl Display) -> Fault {
        self.report.fault(fault, || located(self.input_name, Some(self.record.line()), message));
        fault
    }
}

/// An answer for each record: from its candidates if it has its own, and else from its givens,
/// which are solved together.
pub fn solve_each<T>(
    records: &[Record],
    from_givens: impl Fn(Vec<&Grid>) -> Vec<T>,
    from_candidates: impl Fn(&Candidates) -> T,
) -> Vec<T> {
    // A saved game's mistakes should not keep its player from the solution.
    let is_limited =
        |record: &Record| record.position().has_candidates() && !record.is_saved_game();
    let plain = records.iter().filter(|record| !is_limited(record));
    let mut answers = from_givens(plain.map(|record| record.position().givens()).collect());
    for (index, record) in records.iter().enumerate().filter(|(_, record)| is_limited(record)) {
        answers.insert(index, from_candidates(&record.position().candidates()));
    }
    answers
}

fn located(name: &str, line: Option<u64>, message: impl Display) -> String {
    match line {
        Some(line) => format!("{name}:{line}: {message}"),
        None => format!("{name}: {message}"),
    }
}

pub fn run<T: Task>(
    task: &T,
    input: &InputArgs,
    args: &OutputArgs,
    report: &mut Report,
) -> Result<()> {
    if T::WRITES_TEXT {
        args.check_for_text()?;
    }
    let mut inputs = Inputs::new(input);
    let mut output = Output::open(args.output.as_deref(), task.format())?;
    let replaces_input = args.output.as_ref().is_some_and(|path| inputs.include(path));
    if inputs.are_typed() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        report.say(format_args!("Type or paste puzzles, then press {end}."));
    } else {
        report.expect_work(inputs.size());
    }
    pipeline::run(
        args.threads(),
        |size| inputs.next_chunk(size.min(T::MAX_RECORDS)),
        |chunk| (task.work(&chunk.records), chunk),
        |(answers, chunk)| {
            write_chunk(task, &chunk, &answers, &mut output, report)?;
            output.flush(report)?;
            report.advance(chunk.record_count(), chunk.position);
            Ok(())
        },
    )?;
    if report.has_results() {
        task.finish(&mut output)?;
    }
    match report.status() {
        Status::Done => output.finish(report),
        _ if replaces_input => {
            output.abandon("it is the input, and some of it would be lost", report)
        }
        _ if !report.has_results() => output.abandon("there is no result", report),
        _ if report.lost_a_file() && output.replaces_a_file() => {
            output.abandon("an input could not be read", report)
        }
        _ => output.finish(report),
    }
}

fn write_chunk<T: Task>(
    task: &T,
    chunk: &Chunk,
    answers: &[T::Answer],
    output: &mut Output,
    report: &mut Report,
) -> io::Result<()> {
    let (input_name, mut errors) = (&*chunk.name, chunk.errors.iter().peekable());
    for index in 0..=answers.len() {
        while let Some((_, failure)) = errors.next_if(|&&(before, _)| before == index) {
            match failure {
                Failure::Open(error) => {
                    // A mistyped command arrives here as a file to solve.
                    let is_word =
                        input_name.chars().all(|character| character.is_ascii_lowercase());
                    let advice = if is_word && error.kind() == io::ErrorKind::NotFound {
                        "; `ninefold --help` lists the commands"
                    } else {
                        ""
                    };
                    report.failure(format_args!("{input_name}: cannot read: {error}{advice}"));
                }
                Failure::Read(error) if error.is_in_record() => {
                    report.fault(Fault::Unreadable, || {
                        located(input_name, error.line(), error.reason())
                    });
                    task.write_unreadable(output)?;
                }
                Failure::Read(error) => {
                    report.failure(located(input_name, error.line(), error.reason()));
                }
            }
        }
        if let Some((record, answer)) = chunk.records.get(index).zip(answers.get(index)) {
            task.write(answer, &mut Slot { record, output, input_name, report })?;
        }
    }
    Ok(())
}
