use std::collections::VecDeque;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::error::{Problem, ReadError};
use super::progress::{Progress, Section};
use super::recognise::{Context, Found, recognise};
use super::source::{self, MAX_LINE, Source};
use super::stack::Stack;
use super::template::TEMPLATES;
use super::titles::Titles;
use super::{Format, document, shortcut, text};
use crate::{Cell, Grid, Position};

/// One puzzle from a file, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    position: Position,
    line: u64,
    /// How many lines after the first each later row stands.
    row_offsets: [u8; 8],
    pub(super) is_saved_game: bool,
}

impl Record {
    #[inline]
    pub(super) fn new(position: Position, line: u64) -> Self {
        Self { position, line, row_offsets: [0; 8], is_saved_game: false }
    }

    pub(super) fn in_rows(position: Position, lines: [u64; 9]) -> Self {
        let offset = |row: usize| u8::try_from(lines[row + 1] - lines[0]).unwrap_or(0);
        Self { row_offsets: std::array::from_fn(offset), ..Self::new(position, lines[0]) }
    }

    /// The givens, with any entries and candidates that the file holds.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The line where the record starts, counting from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the file is a saved game, which [`Game::load`](crate::game::Game::load) reads whole.
    pub fn is_saved_game(&self) -> bool {
        self.is_saved_game
    }

    /// The line that holds `cell`, or where the record starts if it is not laid out in rows.
    pub fn line_of(&self, cell: Cell) -> u64 {
        self.line + cell.row().checked_sub(1).map_or(0, |row| self.row_offsets[row].into())
    }
}

/// An iterator over the puzzles in a file of any format and size.
///
/// A bad record yields an error, and reading goes on with the next. Input that holds no puzzle
/// yields one error.
///
/// ```
/// use ninefold::format::Reader;
///
/// let file = format!("{}\n{}\n", ".".repeat(80), ".".repeat(81));
/// let records: Vec<_> = Reader::new(file.as_bytes()).collect();
/// let error = records[0].as_ref().unwrap_err();
/// assert_eq!(error.to_string(), "line 1: found 80 cells; expected 81 on the line");
/// assert!(records[1].is_ok());
/// ```
pub struct Reader<R> {
    source: Source<R>,
    path: Option<PathBuf>,
    format: Option<Format>,
    context: Context,
    stack: Stack,
    titles: Titles,
    /// The last grid of rows, which the lines after it may add progress to.
    held: Option<Record>,
    ready: VecDeque<Result<Record, ReadError>>,
    found_any: bool,
    ended: bool,
}

impl Reader<File> {
    /// Reads the file at `path`. Errors will name it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let file =
            File::open(path).map_err(|error| ReadError::from(Problem::Io(error)).in_file(path))?;
        Ok(Self { path: Some(path.to_owned()), ..Self::new(file) })
    }
}

impl<R: Read> Reader<R> {
    /// Reads `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            path: None,
            format: None,
            context: Context::default(),
            stack: Stack::default(),
            titles: Titles::default(),
            held: None,
            ready: VecDeque::new(),
            found_any: false,
            ended: false,
        }
    }

    /// Reads `format` alone, instead of recognising the format by content.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Whether all that was read from the input has been returned, so that the next record may
    /// have to wait for more. A program in a pipeline should flush its results now.
    #[inline]
    pub fn is_drained(&self) -> bool {
        let rest = self.source.buffered();
        self.ready.is_empty() && rest.len() < 82 && rest.trim_ascii().is_empty()
    }

    /// The short cut through a list.
    #[inline]
    fn next_in_list(
        &mut self,
        read: impl Fn(&[u8], &Context) -> Option<(Grid, usize)>,
    ) -> Option<Record> {
        // Only straight after another line of the list, when nothing else can be pending.
        if !self.ready.is_empty()
            || self.titles.last_record != self.source.line()
            || !self.context.in_list
        {
            return None;
        }
        let (givens, length) = read(self.source.buffered(), &self.context)?;
        self.source.skip_lines(1, length);
        self.titles.last_record = self.source.line();
        Some(Record::new(givens.into(), self.source.line()))
    }

    /// The short cut through a file that we wrote.
    fn take_template(&mut self) -> Option<()> {
        if !self.stack.is_empty() || self.context.section != Section::None {
            return None;
        }
        let (template, givens) = TEMPLATES
            .iter()
            .filter(|template| self.format.is_none_or(|format| format == template.format))
            .find_map(|template| Some((template, template.read(self.source.buffered())?)))?;
        let lines = template.rows.map(|offset| self.source.line() + offset);
        self.source.skip_lines(template.lines, template.length());
        let record = Record::in_rows(givens.into(), lines);
        if template.lines == 1 {
            self.add_to_list(record.line, [Ok(record)]);
        } else {
            self.hold(record);
            self.context.in_list = false;
        }
        Some(())
    }

    /// Kept out of line, so that the loop over a plain list stays small.
    #[inline(never)]
    fn next_of_any_kind(&mut self) -> Option<Result<Record, ReadError>> {
        if let Some(record) = self.next_in_list(shortcut::line_of_fields) {
            return Some(Ok(record));
        }
        while self.ready.is_empty() && !self.ended {
            if self.take_template().is_none()
                && let Err(error) = self.take_line()
            {
                self.end(Some(error));
            }
        }
        self.found_any = true;
        let result = self.ready.pop_front()?;
        Some(result.map_err(|error| match &self.path {
            Some(path) => error.in_file(path),
            None => error,
        }))
    }

    fn take_line(&mut self) -> Result<(), ReadError> {
        let Some(mut raw) = self.source.next_line(MAX_LINE)? else {
            self.end(None);
            return Ok(());
        };
        let number = self.source.line();
        if let Some(columns) = &self.context.columns
            && !columns.complete(&mut raw, &mut self.source)?
        {
            let problem = Problem::unexpected("a quote that is not closed", "one at each end");
            self.add_to_list(number, [Err(problem.at(number))]);
            return Ok(());
        }
        // A longer line can only be a document, and its start shows that.
        let line = text::plain(text::without_tags(&raw[..raw.floor_char_boundary(MAX_LINE)]));
        self.context.in_grid = self.stack.in_grid();
        match recognise(&line, self.format, &mut self.context) {
            Found::Document(syntax) => {
                let results = document::read(syntax, raw, &mut self.source)?;
                self.add_to_list(number, results);
                self.context.in_list = self.source.line() == number;
            }
            Found::Refused(message) => return Err(Problem::Refused(message).at(number)),
            _ if raw.len() > MAX_LINE => return Err(source::too_long().at(number)),
            Found::Line(result) => self.add_line(number, result),
            Found::Header => {
                self.take_grids(Stack::finish);
                self.titles.note_header(number);
            }
            Found::UnderHeader(result) => {
                self.end_grids();
                self.ready.extend(self.titles.forbid().map(Err));
                self.add_line(number, result);
            }
            Found::Row => {
                self.take_grids(|stack| stack.push_row(number, &line, false));
                self.context.in_list = false;
            }
            Found::DoubtfulRow => self.take_grids(|stack| stack.push_row(number, &line, true)),
            Found::Nothing(gap) => self.take_grids(|stack| stack.push_gap(gap)),
            Found::Section(section) => {
                self.take_grids(Stack::finish);
                self.context.section = section;
            }
            Found::Progress(progress) => {
                self.take_grids(Stack::finish);
                self.add_progress(progress);
            }
            Found::Title => {
                self.take_grids(Stack::finish);
                self.titles.note(number, &line, self.context.in_list);
            }
        }
        Ok(())
    }

    fn add_line(&mut self, number: u64, result: Result<Position, Problem>) {
        let record = result.map(|position| Record::new(position, number));
        self.add_to_list(number, [record.map_err(|problem| problem.at(number))]);
    }

    /// Adds what was read from line `first` up to the line last taken.
    fn add_to_list(
        &mut self,
        first: u64,
        results: impl IntoIterator<Item = Result<Record, ReadError>>,
    ) {
        self.end_grids();
        self.ready.extend(self.titles.before_record(first..=self.source.line()).map(Err));
        self.ready.extend(results);
        self.context.in_list = true;
    }

    /// Takes the grids that `step` completes.
    fn take_grids(&mut self, step: impl FnOnce(&mut Stack) -> Vec<Result<Record, ReadError>>) {
        for result in step(&mut self.stack) {
            match result {
                Ok(state) if self.context.section == Section::State => self.add_state(&state),
                Ok(record) => self.hold(record),
                Err(error) => self.add_error(error),
            }
        }
    }

    /// Holds a grid back, and lets the one before it go.
    fn hold(&mut self, record: Record) {
        self.ready.extend(self.held.replace(record).map(Ok));
    }

    fn add_error(&mut self, error: ReadError) {
        self.ready.extend(self.held.take().map(Ok));
        self.ready.push_back(Err(error));
    }

    /// Takes the grid as the player left it, unless it is some other puzzle.
    fn add_state(&mut self, state: &Record) {
        let grid = state.position.grid();
        let fits = |puzzle: &Record| {
            let mut givens = puzzle.position.givens().digits();
            givens.all(|(cell, given)| grid.get(cell).is_none_or(|digit| digit == given))
        };
        if self.held.as_ref().is_none_or(fits) {
            self.add_progress(Progress::Grid(grid));
        } else {
            let found = "a grid under [State] that contradicts the givens";
            self.add_error(
                Problem::unexpected(found, "[Puzzle] before a new puzzle").at(state.line),
            );
        }
    }

    fn add_progress(&mut self, progress: Progress) {
        self.held = self
            .held
            .take()
            .map(|record| Record { position: progress.applied_to(record.position), ..record });
    }

    fn end_grids(&mut self) {
        self.take_grids(Stack::finish);
        self.ready.extend(self.held.take().map(Ok));
    }

    fn end(&mut self, error: Option<ReadError>) {
        self.end_grids();
        self.ready.extend(error.map(Err));
        if self.ready.is_empty() && !self.found_any {
            self.ready
                .push_back(Err(self.format.map_or(Problem::NoPuzzle, Problem::NoPuzzleIn).into()));
        }
        self.ended = true;
        self.context.in_list = false;
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(record) = self.next_in_list(|buffer, _| shortcut::plain_line(buffer)) {
            return Some(Ok(record));
        }
        self.next_of_any_kind()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Reader")
            .field("path", &self.path)
            .field("format", &self.format)
            .finish_non_exhaustive()
    }
}
