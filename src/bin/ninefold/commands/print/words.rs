//! `--list-words`: a file for a translator, in place of pages.

use std::io;

use anyhow::Result;
use ninefold::Grid;
use ninefold::print::Wording;
use ninefold::recipe::list_words;
use ninefold::variant::Sudoku;

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::{InputArgs, OutputArgs};
use crate::input::Chunk;
use crate::output::Output;
use crate::report::Report;
use crate::slot::Slot;

const HEADER: &str = "\
# Change the text on the right, and use this file with --words.
# To list the rules of other puzzles than classic 9×9, name their files after --list-words.
";

pub fn run(
    wording: Wording,
    input: &InputArgs,
    output: &OutputArgs,
    report: &mut Report,
) -> Result<()> {
    if !input.inputs.is_empty() {
        return batch::run(&Read, List { wording, kinds: Vec::new() }, input, output, report);
    }
    output.check_for_text()?;
    let mut output = Output::open(output.output.as_deref(), None)?;
    List { wording, kinds: vec![Grid::EMPTY.into()] }.finish(&mut output, report)?;
    output.finish(report)
}

struct Read;

impl Worker for Read {
    type Answer = Sudoku;

    fn work(&self, Chunk { records, .. }: &Chunk) -> Vec<Sudoku> {
        records.iter().map(|record| record.sudoku().into_owned()).collect()
    }
}

struct List {
    wording: Wording,
    /// A puzzle for each set of rules.
    kinds: Vec<Sudoku>,
}

impl AnswerWriter for List {
    type Answer = Sudoku;

    fn write(&mut self, sudoku: &Sudoku, _: &mut Slot) -> io::Result<()> {
        if self.kinds.last().is_none_or(|last| last.rules_in_words() != sudoku.rules_in_words()) {
            self.kinds.push(sudoku.clone());
        }
        Ok(())
    }

    fn finish(&mut self, output: &mut Output, _: &mut Report) -> Result<()> {
        output.write_whole(
            1,
            format!("{HEADER}{}", list_words(&self.wording, &self.kinds)).as_bytes(),
        )
    }
}
