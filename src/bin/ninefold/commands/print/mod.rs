mod flags;
mod words;

use std::collections::HashSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use ninefold::Grid;
use ninefold::file::read_text;
use ninefold::format::AnyRecord;
use ninefold::print::{
    Booklet, Entry, MAX_PUZZLES, Picture, PrintError, Printed, Section, Wording, repeats,
};
use ninefold::report::{Fault, Problem};

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::{InputArgs, OutputArgs, TimeArgs, page_extension};
use crate::input::Chunk;
use crate::numbered::Numbered;
use crate::output::Output;
use crate::report::Report;
use crate::slot::Slot;
use flags::Look;

#[derive(Args)]
pub struct Print {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    time: TimeArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    look: Look,
}

/// Gathers the puzzles, since pages are laid out only once all are known.
struct PageWriter<'a> {
    look: &'a Look,
    booklet: Booklet,
    wording: Wording,
    picture: Option<Picture>,
    /// A line for each record.
    captions: Option<Vec<String>>,
    /// Each with its record's place in the input, from 1.
    entries: Vec<(Entry, u64)>,
}

impl Print {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let (look, wording) = (&self.look, self.look.wording()?);
        if look.list_words {
            return words::run(wording, &self.input, &self.output, report);
        }
        let is_recipe =
            |input: &OsString| Path::new(input).extension().is_some_and(|it| it == "toml");
        ensure!(!self.input.inputs.iter().any(is_recipe), "a recipe is built with `ninefold book`");
        let (picture, booklet) = (self.picture()?, look.booklet(wording.clone())?);
        // A bad choice should be told of before the puzzles are waited for.
        let sample = Entry::new(Grid::EMPTY).answer(Grid::EMPTY);
        picture
            .map_or_else(|| booklet.check(), |it| booklet.picture(&sample, it).map(drop))
            .map_err(explained)?;
        let lines = |path: &PathBuf| {
            let text = read_text(path).with_context(|| format!("{}: cannot read", path.display()));
            text.map(|text| text.trim_end().lines().map(String::from).collect())
        };
        let captions = look.captions.as_ref().map(lines).transpose()?;
        let solver = Solver { time: &self.time, rates: look.rising || booklet.shows_ratings(None) };
        let writer = PageWriter { look, booklet, wording, picture, captions, entries: Vec::new() };
        batch::run(&solver, writer, &self.input, &self.output, report)
    }

    /// The picture that the file's name asks for, unless that is a PDF.
    fn picture(&self) -> Result<Option<Picture>> {
        let (look, path) = (&self.look, self.output.output.as_deref());
        let extension = page_extension(path)?;
        let picture = Picture::for_extension(&extension);
        ensure!(
            picture.is_some() || extension == "pdf",
            "the file to write must end in .pdf, .svg or .png"
        );
        let is_one_pdf = picture.is_none() && path.and_then(Numbered::of).is_none();
        ensure!(
            is_one_pdf || !look.is_for_one_pdf(),
            "--book, --sections and --rising are for one PDF of all the puzzles"
        );
        ensure!(
            picture.is_some() || look.width.is_none() && look.dpi.is_none(),
            "--width and --dpi are for pictures; a PDF takes --paper"
        );
        ensure!(
            picture.is_none() || !look.is_for_pages(),
            "--margin, --answers-per-page and --name-line are for a PDF"
        );
        let sized = |picture| {
            look.dpi
                .into_iter()
                .fold(look.width.into_iter().fold(picture, Picture::width), Picture::dpi)
        };
        Ok(picture.map(sized))
    }
}

fn explained(error: PrintError) -> anyhow::Error {
    match error {
        PrintError::MissingCharacters { .. } => {
            anyhow!("{error}; name one that has them with --font")
        }
        error => error.into(),
    }
}

struct Solver<'a> {
    time: &'a TimeArgs,
    rates: bool,
}

impl Worker for Solver<'_> {
    type Answer = (Entry, Option<Problem>);

    fn work(&self, Chunk { records, .. }: &Chunk) -> Vec<Self::Answer> {
        let prepare = |record: &AnyRecord| {
            let budget = self.time.budget();
            let (entry, problem) = Entry::solved(record.sudoku().into_owned(), &budget);
            (if self.rates { entry.rated(&budget) } else { entry }, problem)
        };
        records.iter().map(prepare).collect()
    }
}

impl AnswerWriter for PageWriter<'_> {
    type Answer = (Entry, Option<Problem>);

    const WRITES_TEXT: bool = false;

    fn write(&mut self, (entry, problem): &Self::Answer, slot: &mut Slot) -> io::Result<()> {
        match problem {
            Some(problem)
                if matches!(problem.fault(), Fault::Ambiguous | Fault::Unknown)
                    && !self.look.answers_only =>
            {
                slot.tell_with(problem, "; printing it without an answer");
                slot.report.note_result();
            }
            Some(problem) => {
                slot.tell_with(problem, "");
                return Ok(());
            }
            None => {}
        }
        let place = slot.output.record_number();
        let caption = self
            .captions
            .as_ref()
            .map_or(Some(""), |lines| lines.get(place as usize - 1).map(String::as_str));
        let caption = caption.ok_or_else(|| {
            io::Error::other(format!(
                "the file of captions has no line {place}, for {}",
                slot.place()
            ))
        })?;
        self.entries.push((entry.clone().caption(caption).source(&slot.place()), place));
        match self.entries.len() {
            2.. if self.picture.is_some() && !slot.output.is_numbered() => Err(io::Error::other(
                "a picture holds one puzzle; for more, write a .pdf, or a file for each, such as 'day-{n}.png'",
            )),
            count if count > MAX_PUZZLES => Err(io::Error::other(PrintError::PuzzleCount)),
            _ => Ok(()),
        }
    }

    fn finish(&mut self, output: &mut Output, report: &mut Report) -> Result<()> {
        let (entries, places): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.entries).into_iter().unzip();
        let (is_numbered, mut said) = (output.is_numbered(), HashSet::new());
        if let Some(lines) =
            self.captions.as_ref().filter(|lines| lines.len() as u64 >= output.record_number())
        {
            report.warn(|| format!("warning: the file of captions has {} lines, which is more than there are puzzles", lines.len()));
        }
        let mut write = |number, printed: Result<Printed, PrintError>, report: &mut Report| {
            let Printed { bytes, warnings, .. } = printed.map_err(explained)?;
            let new = warnings.iter().map(ToString::to_string).filter(|it| said.insert(it.clone()));
            new.for_each(|warning| report.warn(|| warning));
            output.write_whole(number, &bytes)
        };
        if entries.is_empty() {
            return Ok(());
        }
        if !is_numbered && self.picture.is_none() {
            let mut sections = self.look.sections().of(entries, &self.wording);
            if self.look.rising {
                sections = sections.into_iter().map(Section::rising).collect();
            }
            return write(1, self.booklet.print(&sections), report);
        }
        repeats(&entries).iter().for_each(|warning| report.warn(|| warning.to_string()));
        for (entry, place) in entries.into_iter().zip(places) {
            let number = u64::from(self.look.first_number) + place - 1;
            let booklet = self.booklet.clone().first_number(number.try_into()?);
            let printed = match self.picture {
                Some(picture) => booklet.picture(&entry, picture),
                None => booklet.print(&[Section::new(vec![entry])]),
            };
            write(number, printed, report)?;
        }
        Ok(())
    }
}
