//! The shape of every command that reads puzzles: work on each, then write the results in order.

use std::fmt::Display;
use std::io;
use std::path::Path;

use anyhow::Result;
use ninefold::format::{AnyRecord, Format, WriteError};
use ninefold::report::{Fault, Problem, wrong_stated_solution};

use crate::flags::{InputArgs, OutputArgs};
use crate::input::{Chunk, Failure, Inputs};
use crate::output::Output;
use crate::pipeline;
use crate::report::{Report, Status, printable};

/// The half of a command that finds answers. Many threads share it.
pub trait Worker: Sync {
    type Answer: Send;

    /// The most records that a thread takes at once. Where one can take seconds, a large share
    /// would leave the other threads idle.
    const MAX_RECORDS: usize = 16;

    /// An answer for each record.
    fn work(&self, records: &[AnyRecord]) -> Vec<Self::Answer>;
}

/// The half of a command that writes answers, one at a time and in input order.
pub trait AnswerWriter: Send {
    type Answer;

    const WRITES_TEXT: bool = true;

    /// The format of any grids that it writes.
    fn format(&self) -> Format {
        Format::Line
    }

    fn write(&mut self, answer: &Self::Answer, slot: &mut Slot) -> io::Result<()>;

    /// Writes what stands for a record that could not be read, if anything does.
    fn write_unreadable(&mut self, _output: &mut Output) -> io::Result<()> {
        Ok(())
    }

    /// Writes what follows the last answer.
    fn finish(&mut self, _output: &mut Output, _report: &mut Report) -> Result<()> {
        Ok(())
    }

    /// Whether the output holds all that the file `input` does, and so may simply replace it.
    fn preserves(&self, _input: &Path) -> bool {
        false
    }
}

/// A record's place in the output.
pub struct Slot<'a> {
    pub record: &'a AnyRecord,
    pub output: &'a mut Output,
    input_name: &'a str,
    report: &'a mut Report,
}

impl Slot<'_> {
    /// Reports the record's problem, if it has one.
    #[inline]
    pub fn tell(&mut self, problem: Option<Problem>) {
        if let Some(problem) = problem {
            self.tell_with(&problem, "");
        }
    }

    /// Reports the record's problem, followed by `remark`.
    pub fn tell_with(&mut self, problem: &Problem, remark: &str) {
        self.report.fault(problem.fault(), || {
            let warning = problem.warning(self.record).map(|warning| format!("; {warning}"));
            let message = format_args!("{problem}{}{remark}", warning.unwrap_or_default());
            located(self.input_name, Some(problem.line_in(self.record)), message)
        });
    }

    /// Notes that the record has a result, whatever its problem.
    pub fn count_as_result(&mut self) {
        self.report.note_result();
    }

    /// Reports a doubt about the record, which leaves the exit code alone.
    #[inline]
    pub fn warn(&mut self, warning: Option<impl Display>) {
        if let Some(warning) = warning {
            let message = format_args!("warning: {warning}");
            self.report.warn(|| located(self.input_name, Some(self.record.line()), message));
        }
    }

    /// Passes on a failure of the output, and only reports a format that cannot hold the record.
    #[inline]
    pub fn written(&mut self, result: Result<(), WriteError>) -> io::Result<()> {
        match result {
            Ok(()) => {}
            Err(WriteError::Io(error)) => return Err(error),
            Err(refusal) => self.fail(Fault::Refused, refusal),
        }
        Ok(())
    }

    fn fail(&mut self, fault: Fault, message: impl Display) {
        self.report.fault(fault, || located(self.input_name, Some(self.record.line()), message));
    }

    /// Where the record is: `puzzle.txt:3`.
    pub fn place(&self) -> String {
        printable(&format!("{}:{}", self.input_name, self.record.line()))
    }

    /// Sets the exit code for a fault that the result itself describes.
    pub fn note(&mut self, fault: Fault) {
        self.report.note(fault);
    }
}

fn located(name: &str, line: Option<u64>, message: impl Display) -> String {
    match line {
        Some(line) => format!("{name}:{line}: {message}"),
        None => format!("{name}: {message}"),
    }
}

pub fn run<W: Worker, A: AnswerWriter<Answer = W::Answer>>(
    worker: &W,
    mut writer: A,
    input: &InputArgs,
    args: &OutputArgs,
    report: &mut Report,
) -> Result<()> {
    if A::WRITES_TEXT {
        args.check_for_text()?;
    }
    let mut output = Output::open(args.output.as_deref(), writer.format())?;
    input.inputs.iter().for_each(|path| output.spare(path.as_ref()));
    let mut inputs = Inputs::new(input, &output);
    let replaces_input = inputs.include_the_replaced_file();
    if inputs.are_typed() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        report.say(format_args!("Type or paste puzzles, then press {end}."));
    } else {
        report.expect_work(inputs.size());
    }
    pipeline::run(
        args.threads(),
        |size| inputs.next_chunk(size.min(W::MAX_RECORDS)),
        |chunk| (worker.work(&chunk.records), chunk),
        |(answers, chunk)| {
            write_chunk(&mut writer, &chunk, &answers, &mut output, report)?;
            output.flush(report)?;
            report.advance(chunk.record_count(), chunk.position);
            Ok(())
        },
    )?;
    if report.has_results() {
        writer.finish(&mut output, report)?;
    }
    let reason_not_to_write = match report.status() {
        Status::Done => None,
        _ if replaces_input => Some("it is the input, and some of it would be lost"),
        _ if !report.has_results() => Some("there is no result"),
        _ if report.lost_a_file() && output.replaced_file().is_some() => {
            Some("an input could not be read")
        }
        _ => None,
    };
    if let Some(why) = reason_not_to_write {
        return output.abandon(why, report);
    }
    // A pipe may have brought only a part of the file.
    let loses_input = inputs.were_piped_the_replaced_file()
        || replaces_input && !output.replaced_file().is_some_and(|file| writer.preserves(file));
    if loses_input { output.finish_keeping_original(report) } else { output.finish(report) }
}

fn write_chunk<A: AnswerWriter>(
    writer: &mut A,
    chunk: &Chunk,
    answers: &[A::Answer],
    output: &mut Output,
    report: &mut Report,
) -> Result<()> {
    let (input_name, mut errors) = (&*chunk.name, chunk.errors.iter().peekable());
    for index in 0..=answers.len() {
        while let Some((_, failure)) = errors.next_if(|&&(before, _)| before == index) {
            match failure {
                Failure::Open(error) => {
                    report.failure(format_args!("{input_name}: cannot read: {error}"));
                }
                Failure::Read(error) if error.is_in_record() => {
                    report.fault(Fault::Unreadable, || {
                        located(input_name, error.line(), error.reason())
                    });
                    writer.write_unreadable(output)?;
                    output.end_record(report)?;
                }
                Failure::Read(error) => {
                    report.failure(located(input_name, error.line(), error.reason()));
                }
            }
        }
        if let Some((record, answer)) = chunk.records.get(index).zip(answers.get(index)) {
            let mut slot = Slot { record, output, input_name, report };
            slot.warn(wrong_stated_solution(record));
            writer.write(answer, &mut slot)?;
            output.end_record(report)?;
        }
    }
    Ok(())
}
