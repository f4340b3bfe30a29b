//! The shape of every command that reads puzzles: work on each, then write the results in order.

use std::io;
use std::path::Path;

use anyhow::Result;
use ninefold::format::Format;
use ninefold::report::{Fault, wrong_stated_solution};

use crate::flags::{InputArgs, OutputArgs};
use crate::input::{Chunk, Inputs};
use crate::output::Output;
use crate::pipeline;
use crate::report::{Report, Status};
use crate::slot::{Gap, Slot, located};

/// The half of a command that finds answers. Many threads share it.
pub trait Worker: Sync {
    type Answer: Send;

    /// Whether each record comes with its row.
    const NEEDS_ROWS: bool = false;

    /// The most records that a thread takes at once.
    fn max_records(&self) -> usize {
        share(false)
    }

    /// An answer for each record.
    fn work(&self, chunk: &Chunk) -> Vec<Self::Answer>;
}

/// A thread's share of the records. Where one can take seconds, a large share would leave the other
/// threads idle.
pub fn share(are_quick: bool) -> usize {
    if are_quick { usize::MAX } else { 16 }
}

/// For a command that does all as it writes.
pub struct NoWork;

impl Worker for NoWork {
    type Answer = ();

    fn max_records(&self) -> usize {
        share(true)
    }

    fn work(&self, chunk: &Chunk) -> Vec<()> {
        vec![(); chunk.records.len()]
    }
}

/// The half of a command that writes answers, one at a time and in input order.
pub trait AnswerWriter: Send {
    type Answer;

    const WRITES_TEXT: bool = true;

    /// The format of its grids, if those are all that it writes.
    fn format(&self) -> Option<Format> {
        None
    }

    fn write(&mut self, answer: &Self::Answer, slot: &mut Slot) -> io::Result<()>;

    /// Writes what stands for a record that could not be read, if anything does.
    fn write_unreadable(&mut self, _gap: Gap) -> io::Result<()> {
        Ok(())
    }

    /// Whether such records are what was asked for, and so are no fault.
    fn wants_unreadable(&self) -> bool {
        false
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
    if W::NEEDS_ROWS {
        args.check_for_rows()?;
    }
    let mut output = Output::open(args.output.as_deref(), writer.format())?;
    input.inputs.iter().for_each(|path| output.spare(path.as_ref()));
    let mut inputs = Inputs::new(input, &output, W::NEEDS_ROWS);
    let replaces_input = inputs.include_the_replaced_file();
    if inputs.are_typed() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        report.say(format_args!("Type or paste puzzles, then press {end}."));
    } else {
        report.expect_work(inputs.size());
    }
    pipeline::run(
        args.threads(),
        |size| inputs.next_chunk(size.min(worker.max_records())),
        |chunk| (worker.work(&chunk), chunk),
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
    for warning in &chunk.warnings {
        report.warn(|| located(input_name, None, format_args!("warning: {warning}")));
    }
    for index in 0..=answers.len() {
        while let Some((_, failure)) = errors.next_if(|&&(before, _)| before == index) {
            let line = failure.line();
            let message = || located(input_name, line, failure.reason());
            if !failure.is_in_record() {
                report.failure(message());
                continue;
            }
            if !writer.wants_unreadable() {
                report.fault(Fault::Unreadable, message);
            }
            writer.write_unreadable(Gap { output, row: failure.row(), line, input_name })?;
            output.end_record(report)?;
        }
        if let Some((record, answer)) = chunk.records.get(index).zip(answers.get(index)) {
            let mut slot = Slot { record, row: chunk.rows.get(index), output, input_name, report };
            slot.warn(wrong_stated_solution(record));
            writer.write(answer, &mut slot)?;
            output.end_record(report)?;
        }
    }
    Ok(())
}
