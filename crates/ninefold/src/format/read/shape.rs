//! The shape of a file, which its first sound line decides and which then parses each line strictly.
//!
//! A shape gives way only to a line that plainly starts another, as where files were joined.

use std::collections::VecDeque;
use std::io::Read;

use super::context::Context;
use super::kind::Kind;
use crate::format::base::source::{MAX_LINE, Source, TOO_LONG};
use crate::format::base::{
    AnyRecord, Format, Found, Problem, ReadError, Results, refuse, row, rules, text,
};
use crate::format::blocks;
use crate::format::document::{self, Syntax};
use crate::format::grids::{self, Gap, Grids, Row, Section};
use crate::format::line::labels;
use crate::format::list::{Columns, List, Prose};
use crate::variant::Alphabet;

/// The most prose, in bytes, that may wait for a puzzle to say what it is.
const MAX_PROSE: usize = 4 << 20;

#[derive(Default)]
pub enum Shape {
    /// Nothing but titles and comments so far.
    #[default]
    Undecided,
    List(Box<List>),
    Grids(Box<Grids>),
}

#[derive(Default)]
pub struct Parser {
    pub shape: Shape,
    pub format: Option<Format>,
    pub alphabet: Option<Alphabet>,
    /// The name of the puzzles' column, if the caller gave one.
    pub column: Option<String>,
    pub context: Context,
    pub ready: Results,
    /// The line and the row of each result that is ready from a document, if rows are wanted.
    pub objects: VecDeque<(u64, Option<row::Row>)>,
    /// The prose since the last puzzle, and its size.
    pub prose: Vec<Prose>,
    prose_size: usize,
}

impl Parser {
    /// Parses `raw`, the line last taken from `source`. An error ends the file.
    pub fn take(&mut self, raw: String, source: &mut Source<impl Read>) -> Result<(), ReadError> {
        let number = source.line();
        // A longer line can only be a document, and its start shows that.
        let line = text::plain(text::without_tags(&raw[..raw.floor_char_boundary(MAX_LINE)]));
        refuse::check_is_text(&line).map_err(|problem| problem.at(number))?;
        if raw.len() <= MAX_LINE && self.take_in_shape(&line, source)? {
            return Ok(());
        }
        let kind = Kind::of(number, &line, self.format, self.alphabet);
        let kind = self.under_column(kind, &line).map_err(|it| self.refuse(it, number))?;
        if matches!(kind, Kind::Record(_) | Kind::Row(_) | Kind::Prose) {
            refuse::check_lists_are_rows(&line).map_err(|problem| self.refuse(problem, number))?;
        }
        self.check_is_no_clue(&kind, &line, source).map_err(|it| self.refuse(it, number))?;
        if !self.in_grid()
            && kind.may_start_block(&line, self.format)
            && self.take_block(&raw, source)
        {
            return Ok(());
        }
        match kind {
            Kind::Document(syntax) => {
                // A document's commas are not those of CSV.
                self.enter_list("", number);
                let (column, rows) = (self.column.as_deref(), &mut self.objects);
                let results = document::read(syntax, raw, source, column, self.alphabet, rows)?;
                self.add_to_list(number, source.line(), results);
            }
            _ if raw.len() > MAX_LINE => return Err(TOO_LONG.at(number)),
            Kind::Shared => {
                self.enter_list("", number);
                self.add_to_list(number, number, [document::read_link(&line, number)]);
            }
            Kind::Record(Ok(found)) if self.is_title(&found, &line, source) => {
                self.take_prose(&line, number)?;
            }
            Kind::Record(found) => self.take_record(found, &line, source)?,
            Kind::Header(columns) => {
                self.finish();
                self.prose.clear();
                self.shape = Shape::List(Box::new(List::under(&raw, *columns, number)));
            }
            Kind::Row(row) => self.take_row(row),
            Kind::Gap(Gap::Rule) if self.may_be_lost(&line) => self.take_prose(&line, number)?,
            Kind::Gap(gap) => {
                self.check_rules(&line, number)?;
                if let Shape::Grids(grids) = &mut self.shape {
                    grids.gap(gap, &mut self.ready);
                }
            }
            Kind::Move(action) if let Shape::Grids(grids) = &mut self.shape => {
                grids.play(action, &mut self.ready);
            }
            // `[Even]` is a title above a puzzle, and names a rule above anything else.
            Kind::Prose
                if let Some(title) =
                    text::heading(&line).filter(|it| rules::is_common_word(it))
                    && self.below(source).is_some_and(|(kind, _)| kind.size().is_some()) =>
            {
                self.take_prose(title, number)?;
            }
            Kind::Move(_) | Kind::Prose => self.take_prose(&line, number)?,
        }
        Ok(())
    }

    /// What a line that is no row is, if the caller named a column: then every puzzle is in a table.
    fn under_column(&self, kind: Kind, line: &str) -> Result<Kind, Problem> {
        let Some(name) = &self.column else { return Ok(kind) };
        match (kind, Columns::chosen(line, name, self.alphabet)) {
            (kind @ Kind::Document(Syntax::Json), _) => Ok(kind),
            (_, Some(columns)) => Ok(Kind::Header(columns.into())),
            (kind @ (Kind::Gap(_) | Kind::Prose), None) => Ok(kind),
            (kind, None) => {
                let above = self.prose.last().filter(|_| !matches!(kind, Kind::Header(_)));
                let found = text::excerpt(above.map_or(line, |prose| &prose.text));
                Err(Problem::unexpected(found, format_args!("a header with the column {name:?}")))
            }
        }
    }

    fn in_grid(&self) -> bool {
        matches!(&self.shape, Shape::Grids(grids) if grids.in_grid())
    }

    /// Whether a rule may stand for a record. Above the first, only the list's header will tell.
    fn may_be_lost(&self, rule: &str) -> bool {
        match &self.shape {
            Shape::Undecided => true,
            Shape::List(list) => list.is_lost_rule(rule),
            Shape::Grids(_) => false,
        }
    }

    /// The next line that is no gap, if it is near, and its kind.
    fn below(&self, source: &mut Source<impl Read>) -> Option<(Kind, String)> {
        let mut lines = (source.line() + 1..).take(3).map_while(|number| {
            let line = text::plain(source.peek(number)?).into_owned();
            Some((Kind::of(number, &line, self.format, self.alphabet), line))
        });
        lines.find(|(kind, _)| !matches!(kind, Kind::Gap(_)))
    }

    /// Refuses the start of a rule's clues or of a map, which would pass for a title.
    fn check_is_no_clue(
        &self,
        kind: &Kind,
        line: &str,
        source: &mut Source<impl Read>,
    ) -> Result<(), Problem> {
        if matches!(self.shape, Shape::Undecided) && blocks::is_letter_map(line, source) {
            return Err(Problem::unexpected("a map of regions above its givens", "it below them"));
        }
        let below = || Some(self.below(source).filter(|(kind, _)| kind.size().is_none())?.1);
        if matches!(kind, Kind::Prose | Kind::Gap(Gap::Comment)) && rules::heads_clues(line, below)
        {
            return Err(rules::refusal(&text::excerpt(line)));
        }
        Ok(())
    }

    /// Whether what may be a small puzzle is a row of dots, or a title's number, above a 9×9. A program
    /// may be waiting for its answer, so only what has already come is looked at.
    fn is_title(&self, found: &Found, line: &str, source: &mut Source<impl Read>) -> bool {
        let is_first = found.size() < 9 && self.context.last_size != Some(found.size());
        if !is_first || source.buffered().trim_ascii().is_empty() {
            return false;
        }
        let width = |line: &str| labels::fields(line).count();
        let is_dots = line.trim().bytes().all(|byte| byte == b'.');
        let is_number = |it: &str| {
            it.len() == found.digits().len() && !it.contains(|c: char| !c.is_ascii_digit())
        };
        (is_dots || width(line) > 1 && labels::fields(line).any(is_number))
            && self.below(source).is_some_and(|(kind, below)| {
                let is_alike = matches!(kind, Kind::Record(_)) && width(&below) == width(line);
                kind.size() == Some(9) && (is_dots || !is_alike)
            })
    }

    /// Takes a line whose meaning the shape decides: a row under a header, or part of a section.
    fn take_in_shape(
        &mut self,
        line: &str,
        source: &mut Source<impl Read>,
    ) -> Result<bool, ReadError> {
        let number = source.line();
        if let Shape::List(list) = &self.shape
            && list.columns.as_ref().is_some_and(|columns| columns.is_padding(line))
        {
            return Ok(true);
        }
        if let Shape::List(list) = &mut self.shape
            && let Some(columns) = &mut list.columns
            && let Some(found) = columns.read(line, source)?
        {
            // The header may have been the title of a spreadsheet grid.
            let is_grid = |row: Row| {
                row.is_likely() && row.is_sound() && row.parts.len() < 60 && !list.has_records
            };
            if found.is_ok() || !is_grid(Row::new(number, line)) {
                self.add_to_list(number, source.line(), [AnyRecord::at(number, found)]);
                return Ok(true);
            }
        }
        let section = if let Shape::Grids(grids) = &self.shape { grids.section } else { None };
        let next = Section::of(line, section.is_none());
        if next.or(section) == Some(Section::Other) {
            self.check_rules(line, number)?;
        }
        let Some(next) = next else { return Ok(section == Some(Section::Other)) };
        let (grids, out) = self.enter_grids();
        grids.end_run(out);
        grids.section = Some(next);
        Ok(true)
    }

    fn take_record(
        &mut self,
        found: Result<Found, Problem>,
        line: &str,
        source: &mut Source<impl Read>,
    ) -> Result<(), ReadError> {
        let number = source.line();
        match (&mut self.shape, AnyRecord::at(number, found)) {
            (Shape::Grids(grids), Ok(AnyRecord::Classic(record))) if grids.section.is_some() => {
                grids.end_run(&mut self.ready);
                grids.add(record, &mut self.ready);
            }
            (_, result) => {
                // This line may show that the prose above it was a header.
                self.enter_list(line, number);
                if !self.take_in_shape(line, source)? {
                    let result = match &mut self.shape {
                        Shape::List(list) => {
                            result.and_then(|record| list.with_map_below(record, source))
                        }
                        _ => result,
                    };
                    self.add_to_list(number, source.line(), [result]);
                }
            }
        }
        Ok(())
    }

    /// Takes the map of regions, the wrapped list or the grids of another size that start with `first`.
    fn take_block(&mut self, first: &str, source: &mut Source<impl Read>) -> bool {
        let number = source.line();
        if let Shape::Grids(grids) = &mut self.shape
            && let Some(map) =
                grids.last_size().and_then(|size| blocks::read_map(first, size, source))
        {
            grids.add_map(number, map, &mut self.ready);
            return true;
        }
        if let Some(grid) = grids::read_wrapped(first, source) {
            let (grids, out) = self.enter_grids();
            grids.add_whole(grid, out);
            return true;
        }
        let title = self.prose.last().map_or("", |prose| &prose.text);
        let Some(finds) = blocks::read(first, title, source, self.alphabet) else { return false };
        let (grids, out) = self.enter_grids();
        finds
            .into_iter()
            .for_each(|(line, found)| grids.add_other(AnyRecord::at(line, found), out));
        true
    }

    fn take_row(&mut self, row: Row) {
        match &mut self.shape {
            Shape::List(_) if row.doubtful => {}
            Shape::List(list)
                if list.has_records && (!row.is_sound() || list.is_lost(&row.text)) =>
            {
                let lost = Prose { line: row.line, text: row.text };
                list.add_lost(&lost, &mut self.prose, &mut self.ready);
            }
            _ => {
                let (grids, out) = self.enter_grids();
                grids.row(row, out);
            }
        }
    }

    fn take_prose(&mut self, line: &str, number: u64) -> Result<(), ReadError> {
        self.check_rules(line, number)?;
        let prose = Prose { line: number, text: line.to_owned() };
        match &mut self.shape {
            Shape::List(list) if list.ends_at(&prose) => self.finish(),
            Shape::List(list) if list.is_lost(line) => {
                list.add_lost(&prose, &mut self.prose, &mut self.ready);
                return Ok(());
            }
            // The brackets around a list in source code.
            Shape::List(_) if line.chars().all(|sign| "[](){},; ".contains(sign)) => return Ok(()),
            Shape::Grids(grids)
                if grids.in_grid()
                    && let row = Row::new(number, line)
                    && row.is_mostly_cells() =>
            {
                grids.row(row, &mut self.ready);
                return Ok(());
            }
            Shape::Grids(grids) => grids.end_run(&mut self.ready),
            Shape::List(_) | Shape::Undecided => {}
        }
        let earlier = if self.prose.is_empty() { 0 } else { self.prose_size };
        self.prose_size = earlier + line.len() + size_of::<Prose>();
        self.prose.push(prose);
        if self.prose_size > MAX_PROSE {
            return Err(Problem::Limit("4 MiB of text with no puzzle in it").at(number));
        }
        Ok(())
    }

    /// Takes any rules that a title or a comment states.
    fn check_rules(&mut self, line: &str, number: u64) -> Result<(), ReadError> {
        let is_change = self.context.read_title(line).map_err(|it| self.refuse(it, number))?;
        if is_change && let Shape::Grids(grids) = &mut self.shape {
            grids.finish(&mut self.ready);
        }
        Ok(())
    }

    /// Makes a fault speak for the grid in hand and for all that follow.
    fn refuse(&mut self, problem: Problem, number: u64) -> ReadError {
        self.shape = Shape::Undecided;
        Problem::Refused(problem.to_string()).at(number)
    }

    /// Makes the shape a list, which starts with `first` unless it is one already.
    pub fn enter_list(&mut self, first: &str, number: u64) {
        if !matches!(self.shape, Shape::List(_)) {
            self.finish();
            self.shape = Shape::List(Box::new(List::starting(
                first,
                number,
                &mut self.prose,
                self.alphabet,
            )));
        }
    }

    pub fn add_to_list(
        &mut self,
        first: u64,
        last: u64,
        results: impl IntoIterator<Item = Result<AnyRecord, ReadError>>,
    ) {
        if let Shape::List(list) = &mut self.shape {
            list.advance(first, last, &mut self.prose, &mut self.ready);
        }
        self.context.has_puzzles = true;
        self.ready.extend(results);
    }

    /// Makes the shape grids, for which all prose is titles.
    pub fn enter_grids(&mut self) -> (&mut Grids, &mut Results) {
        if !matches!(self.shape, Shape::Grids(_)) {
            self.shape = Shape::Grids(Box::default());
        }
        self.prose.clear();
        self.context.has_puzzles = true;
        let Shape::Grids(grids) = &mut self.shape else { unreachable!("it was just made so") };
        (grids, &mut self.ready)
    }

    /// Ends the shape, and gives up what it held back.
    pub fn finish(&mut self) {
        match std::mem::take(&mut self.shape) {
            Shape::Undecided => {}
            Shape::List(mut list) => list.finish(&mut self.prose, &mut self.ready),
            Shape::Grids(mut grids) => grids.finish(&mut self.ready),
        }
    }
}
