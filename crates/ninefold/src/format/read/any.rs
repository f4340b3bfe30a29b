//! The reader of every size and rule.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::shape::{Parser, Shape};
use super::shortcut::{self, ShortCut};
use super::template::{TEMPLATES, Template};
use super::tidy::{self, Tidy};
use crate::Position;
use crate::format::base::source::{MAX_LINE, Source};
use crate::format::base::{AnyRecord, Format, Problem, ReadError, Record};
use crate::format::fpuzzles::link;
use crate::format::list::List;
use crate::variant::{Alphabet, GridRule};

/// An iterator over the puzzles in a file, of any size and rules.
///
/// It reads all that a [`Reader`](super::Reader) does, as fast and with the same errors, and yields
/// the puzzles that one would refuse.
///
/// ```
/// use ninefold::format::{AnyReader, AnyRecord};
///
/// let file = format!("{}\n2x2x:a1_2d4a3e1\n", ".".repeat(81));
/// let records = AnyReader::new(file.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// let [AnyRecord::Classic(_), AnyRecord::Variant(diagonal)] = &records[..] else { panic!() };
/// assert_eq!((diagonal.line(), diagonal.sudoku().size()), (2, 4));
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
pub struct AnyReader<R> {
    pub(super) source: Source<R>,
    path: Option<PathBuf>,
    pub(super) parser: Parser,
    /// What may read the next line in the parser's place.
    short_cut: Option<ShortCut>,
    /// The layout of the last line of JSON that held a grid and nothing else.
    learned: Option<Template>,
    found_any: bool,
    ended: bool,
}

impl AnyReader<File> {
    /// Reads the file at `path`. Errors will name it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let file =
            File::open(path).map_err(|error| ReadError::from(Problem::Io(error)).in_file(path))?;
        Ok(Self { path: Some(path.to_owned()), ..Self::new(file) })
    }
}

impl<R: Read> AnyReader<R> {
    /// Reads `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        let (source, parser) = (Source::new(input), Parser::default());
        let (short_cut, learned) = (None, None);
        Self { source, path: None, parser, short_cut, learned, found_any: false, ended: false }
    }

    /// Reads only `format` and its near kin: any rows for a grid, any list for a line, ipuz for JSON.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        (self.parser.format, self.short_cut) = (Some(format), None);
        self
    }

    /// Reads the cells of every size but 9 in `alphabet`, and not in the one that they suggest.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.parser.alphabet = Some(alphabet);
        self
    }

    /// Takes the puzzles from the column or the JSON key `name`, in either letter case. Input that has
    /// no such column is an error.
    #[must_use]
    pub fn column(mut self, name: &str) -> Self {
        self.parser.column = Some(name.into());
        self
    }

    /// Adds `rules` to every puzzle, for a file that cannot state them.
    #[must_use]
    pub fn rules(mut self, rules: &[GridRule]) -> Self {
        self.parser.context.added.extend(rules);
        self.short_cut = None;
        self
    }

    /// Whether all that was read from the input has been returned, so that the next record may
    /// have to wait for more. A program in a pipeline should flush its results now.
    #[inline]
    pub fn is_drained(&self) -> bool {
        let rest = self.source.buffered();
        self.parser.ready.is_empty() && rest.len() < 82 && rest.trim_ascii().is_empty()
    }

    /// The next record, if it is a line of nothing but 81 cells in a list of such.
    #[inline]
    pub(super) fn next_plain(&mut self) -> Option<Record> {
        if self.short_cut != Some(ShortCut::List) {
            return None;
        }
        self.next_in_list(|buffer, _| shortcut::plain_line(buffer))
    }

    /// Takes the next record of a list, if `read` finds it in the buffer.
    #[inline(always)]
    fn next_in_list(
        &mut self,
        read: impl Fn(&[u8], &List) -> Option<(Position, usize)>,
    ) -> Option<Record> {
        let Shape::List(list) = &mut self.parser.shape else { return None };
        let (position, length) = read(self.source.buffered(), list)?;
        self.source.skip_lines(1, length);
        list.last_line += 1;
        Some(Record::new(position, list.last_line))
    }

    /// The short cut through a file in a layout that is known.
    fn take_template(&mut self) -> Option<()> {
        let is_in_rows = match &self.parser.shape {
            _ if self.parser.column.is_some() => return None,
            // A line of JSON is a row, of which a template would leave no copy.
            Shape::List(list) if list.columns.is_none() && self.source.copies.is_none() => false,
            Shape::Grids(grids) if grids.is_at_rest() => true,
            _ => return None,
        };
        let (template, givens) = TEMPLATES
            .iter()
            .chain(&self.learned)
            .filter(|template| (template.lines > 1) == is_in_rows)
            .filter(|template| self.parser.format.is_none_or(|format| format == template.format))
            .find_map(|template| Some((template, template.read(self.source.buffered())?)))?;
        let lines = template.rows.map(|offset| self.source.line() + offset);
        self.source.skip_lines(template.lines, template.text.len());
        let record = Record::in_rows(givens.into(), lines);
        if is_in_rows {
            let (grids, out) = self.parser.enter_grids();
            grids.add(record, out);
        } else {
            self.parser.add_to_list(lines[0], lines[0], [Ok(AnyRecord::Classic(record))]);
        }
        Some(())
    }

    /// The short cut through a file of grids in another layout.
    fn take_tidy(&mut self) -> Option<()> {
        let Parser { shape: Shape::Grids(grids), format: None, column: None, .. } = &self.parser
        else {
            return None;
        };
        let tidy = grids.is_at_rest().then(|| tidy::read(self.source.buffered()));
        let Tidy { position, rows, lines, length } = tidy??;
        let record = Record::in_rows(position, rows.map(|offset| self.source.line() + offset));
        self.source.skip_lines(lines, length);
        let (grids, out) = self.parser.enter_grids();
        grids.add(record, out);
        Some(())
    }

    /// The next record, if it is a usual one of a list or a table.
    #[inline]
    pub(super) fn next_usual(&mut self) -> Option<Record> {
        match self.short_cut? {
            ShortCut::List => self.next_in_list(|buffer, _| shortcut::labelled_line(buffer)),
            ShortCut::Table => self.next_in_list(shortcut::table_row),
        }
    }

    /// Kept out of line, so that the loop over a plain list stays small.
    #[inline(never)]
    fn next_of_any_kind(&mut self) -> Option<Result<AnyRecord, ReadError>> {
        match self.next_usual() {
            Some(record) => Some(Ok(AnyRecord::Classic(record))),
            None => self.next_parsed(),
        }
    }

    #[inline(never)]
    pub(super) fn next_parsed(&mut self) -> Option<Result<AnyRecord, ReadError>> {
        while self.parser.ready.is_empty() && !self.ended {
            self.parser.context.advance();
            if self.parser.prose.is_empty() {
                self.source.forget_before(self.source.line() + 1);
            }
            if self.take_template().or_else(|| self.take_tidy()).is_none() {
                self.take_and_learn_line();
            }
        }
        self.found_any = true;
        let result = self.parser.ready.pop_front()?;
        let result = self.parser.context.settle(result);
        self.short_cut = ShortCut::after(self.source.line(), &self.parser);
        Some(result.map_err(|error| self.locate(error)))
    }

    /// The error with the file's name, if that is known.
    pub(super) fn locate(&self, error: ReadError) -> ReadError {
        self.path.iter().fold(error, |error, path| error.in_file(path))
    }

    fn take_and_learn_line(&mut self) {
        let buffer = self.source.buffered();
        let guess =
            shortcut::first_line(buffer).and_then(|(_, end)| Template::like(&buffer[..end]));
        self.take_line();
        if let Some((template, givens)) = guess
            && let Some(Ok(AnyRecord::Classic(record))) = self.parser.ready.back()
            && *record == Record::new(givens.into(), self.source.line())
        {
            self.learned = Some(template);
        }
    }

    fn take_line(&mut self) {
        let line = self.source.next_line(MAX_LINE).transpose();
        let last_word = match line.map(|line| self.parser.take(line?, &mut self.source)) {
            Some(Ok(())) => return,
            Some(Err(error)) => Some(error),
            None => None,
        };
        self.parser.finish();
        let Parser { ready, format, prose, .. } = &mut self.parser;
        ready.extend(last_word.map(Err));
        if ready.is_empty() && !self.found_any {
            ready.extend(
                prose.iter().filter_map(|it| Some(Err(link::explain(&it.text)?.at(it.line)))),
            );
        }
        if ready.is_empty() && !self.found_any {
            ready.push_back(Err(format.map_or(Problem::NoPuzzle, Problem::NoPuzzleIn).into()));
        }
        self.ended = true;
    }
}

impl<R: Read> Iterator for AnyReader<R> {
    type Item = Result<AnyRecord, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self.next_plain() {
            Some(record) => Some(Ok(AnyRecord::Classic(record))),
            None => self.next_of_any_kind(),
        }
    }
}

impl<R> fmt::Debug for AnyReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("AnyReader")
            .field("path", &self.path)
            .field("format", &self.parser.format)
            .finish_non_exhaustive()
    }
}
