use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold::format::AnyRecord;
use ninefold::logic::{AnyExplainer, Level, level};
use ninefold::print::{Booklet, Entry, MAX_PUZZLES, Paper, PerPage, PrintError};
use ninefold::report::{Fault, Problem};
use ninefold::variant::{Solutions, Sudoku};
use ninefold::{Grid, Puzzle};

use crate::batch::{self, AnswerWriter, Slot, Worker};
use crate::flags::{InputArgs, OutputArgs, TimeArgs, one_of};
use crate::output::Output;
use crate::report::Report;

#[derive(Args)]
pub struct Print {
    #[command(flatten)]
    input: InputArgs,
    /// Puzzles to a page [default: 4, or all if there are one or two]
    #[arg(long, value_name = "N", value_parser = one_of(PerPage::ALL, PerPage::name))]
    per_page: Option<PerPage>,
    /// The size of the paper
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Paper,
    /// A heading for every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Show each empty cell's candidates
    #[arg(long, visible_alias = "pencil-marks")]
    marks: bool,
    /// Leave out the answer pages
    #[arg(long)]
    no_answers: bool,
    /// Leave out the rules in words
    #[arg(long)]
    no_rules: bool,
    #[command(flatten)]
    time: TimeArgs,
    #[command(flatten)]
    output: OutputArgs,
}

/// Gathers the puzzles, since pages are laid out only once all are known.
struct PageWriter {
    booklet: Booklet,
    is_svg: bool,
    entries: Vec<Entry>,
}

impl Print {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let path = self.output.output.as_ref().filter(|&path| path != "-");
        let extension =
            path.and_then(|path| path.extension()).map(|extension| extension.to_ascii_lowercase());
        ensure!(
            path.is_some() || !io::stdout().is_terminal(),
            "name the file to write: -o FILE.pdf, or -o FILE.svg"
        );
        ensure!(
            extension.as_ref().is_none_or(|extension| extension == "pdf" || extension == "svg"),
            "the file to write must end in .pdf or .svg"
        );

        let booklet = Booklet::new()
            .title(self.title.as_deref().unwrap_or_default())
            .paper(self.paper)
            .pencil_marks(self.marks)
            .rules(!self.no_rules);
        let booklet = self.per_page.into_iter().fold(booklet, Booklet::per_page);
        let writer = PageWriter {
            booklet,
            is_svg: extension.is_some_and(|extension| extension == "svg"),
            entries: Vec::new(),
        };
        // A bad title should be told of before the puzzles are waited for.
        writer.render(&[Entry::new(Grid::EMPTY)]).context("cannot print that title")?;
        batch::run(self, writer, &self.input, &self.output, report)
    }

    /// A grid with several solutions, such as an empty one, gets no level or answer. Nor does one
    /// that was not solved in time.
    fn prepare(&self, record: &AnyRecord) -> (Entry, Option<Problem>) {
        let sudoku = record.puzzle().into_owned();
        let found = sudoku.solve(&self.time.budget());
        let problem = Problem::of(&sudoku, &found);
        let level = problem.is_none().then(|| self.level_of(&sudoku)).flatten();
        let entry = Entry::variant(sudoku).caption(level.map_or("", Level::title));
        match found {
            Ok(Solutions::Unique(answer)) if !self.no_answers => {
                (entry.variant_answer(answer), problem)
            }
            _ => (entry, problem),
        }
    }

    /// The level of a puzzle with one solution, unless time runs out.
    fn level_of(&self, sudoku: &Sudoku) -> Option<Level> {
        let budget = self.time.budget();
        match sudoku.as_classic() {
            Some(givens) => Some(level(&Puzzle::new(givens).ok()?)),
            None => AnyExplainer::new(sudoku, &budget).ok()?.level(&budget).ok(),
        }
    }
}

impl PageWriter {
    fn render(&self, entries: &[Entry]) -> Result<Vec<u8>, PrintError> {
        match entries {
            [entry] if self.is_svg => self.booklet.svg(entry).map(String::into_bytes),
            _ => self.booklet.pdf(entries),
        }
    }
}

impl Worker for Print {
    type Answer = (Entry, Option<Problem>);

    fn work(&self, records: &[AnyRecord]) -> Vec<Self::Answer> {
        records.iter().map(|record| self.prepare(record)).collect()
    }
}

impl AnswerWriter for PageWriter {
    type Answer = (Entry, Option<Problem>);

    const WRITES_TEXT: bool = false;

    fn write(&mut self, (entry, problem): &Self::Answer, slot: &mut Slot) -> io::Result<()> {
        match problem {
            Some(problem) if matches!(problem.fault(), Fault::Ambiguous | Fault::Unknown) => {
                slot.tell_with(problem, "; printing it without an answer");
                slot.count_as_result();
            }
            Some(problem) => {
                slot.tell_with(problem, "");
                return Ok(());
            }
            None => {}
        }
        entry.warnings().into_iter().for_each(|warning| slot.warn(Some(warning)));
        if !self.is_svg {
            slot.warn(self.booklet.warning(entry));
        }
        self.entries.push(entry.clone());
        match self.entries.len() {
            2.. if self.is_svg => {
                Err(io::Error::other("an SVG picture holds one puzzle; for more, write a .pdf"))
            }
            count if count > MAX_PUZZLES => Err(io::Error::other(PrintError::PuzzleCount)),
            _ => Ok(()),
        }
    }

    fn finish(&mut self, output: &mut Output) -> Result<()> {
        output.writer.get_mut().extend(self.render(&self.entries)?);
        Ok(())
    }
}
