use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::Result;
use clap::Args;
use ninefold::format::{Format, Reader};

use crate::batch::{self, AnswerWriter, NoWork};
use crate::flags::{FormatArgs, InputArgs, OutputArgs};
use crate::report::Report;
use crate::slot::{Gap, Slot};

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    to: FormatArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Convert {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let writer = PuzzleWriter { from: self.input.from, format: self.to.format(&self.output) };
        batch::run(&NoWork, writer, &self.input, &self.output, report)
    }
}

/// Writes a puzzle file, where nothing but an array's row of zeros can stand for an unreadable record.
struct PuzzleWriter {
    from: Option<Format>,
    format: Format,
}

impl AnswerWriter for PuzzleWriter {
    type Answer = ();

    fn format(&self) -> Option<Format> {
        Some(self.format)
    }

    fn write(&mut self, (): &(), slot: &mut Slot) -> io::Result<()> {
        let written = slot.output.write_record(slot.record);
        slot.written(written)
    }

    fn write_unreadable(&mut self, gap: Gap) -> io::Result<()> {
        gap.output.keep_place()
    }

    fn preserves(&self, input: &Path) -> bool {
        holds_only_givens(input, self.from)
    }
}

/// Whether the file holds givens and their layout alone, so that any format holds as much.
///
/// The reader does not say what it passed over, so every byte must be accounted for: a name, a
/// rating, an entry or a puzzle that `--from` left out is one too many. In doubt the answer is no.
fn holds_only_givens(path: &Path, from: Option<Format>) -> bool {
    let (Ok(records), Ok(file)) = (Reader::open(path), File::open(path)) else { return false };
    let (mut givens, mut blanks) = (0, 0);
    for record in from.into_iter().fold(records, Reader::format) {
        let Ok(record) = record else { return false };
        let filled = record.position().givens().filled();
        givens += filled.len() as i64;
        blanks += (!filled).len() as i64;
    }
    for byte in BufReader::new(file).bytes() {
        match byte {
            Ok(b'1'..=b'9') => givens -= 1,
            Ok(b'.' | b'0' | b'X') => blanks -= 1,
            Ok(b' ' | b',' | b'|' | b'-' | b'+' | b'\t' | b'\r' | b'\n') => {}
            _ => return false,
        }
    }
    // A spreadsheet writes nothing for a blank.
    givens == 0 && blanks >= 0
}
