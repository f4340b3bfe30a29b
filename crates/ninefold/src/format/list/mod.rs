//! A list: a record on each line, perhaps under a header.
//!
//! Skipping a line that stands for a record would shift every later result, so it is a fault.

mod columns;
mod layout;

use std::io::Read;
use std::sync::Arc;

pub use columns::{ANSWERS, Columns, OUTPUTS};

use super::base::row::{Head, Syntax};
use super::base::source::Source;
use super::base::text::{self, excerpt, is_failure};
use super::base::{AnyRecord, Problem, ReadError, Results, fields};
use super::fpuzzles::link;
use super::grids::is_rule;
use super::line::{cells, labels};
use super::sizes::regions;
use crate::variant::Alphabet;
use layout::Layout;

/// A line that holds no puzzle.
pub struct Prose {
    pub line: u64,
    pub text: String,
}

#[derive(Default)]
pub struct List {
    pub columns: Option<Columns>,
    layout: Layout,
    /// With a header, the list is a table and has no titles.
    header: Option<String>,
    /// With a title above the first record, it may have more.
    has_title: bool,
    /// The line where the last record ends, or else the header.
    pub last_line: u64,
    pub has_records: bool,
    /// Each puzzle has a map of its regions on the next line.
    pub has_maps: bool,
    head: Option<Arc<Head>>,
}

impl List {
    /// A data set whose `header`, at `line`, names the puzzle's column.
    pub fn under(header: &str, columns: Columns, line: u64) -> Self {
        let (columns, header) = (Some(columns), Some(header.to_owned()));
        Self { columns, header, last_line: line, ..Self::default() }
    }

    /// Decides what kind of list this is, from its first sound line and the prose above that.
    /// It leaves in `head` the lines that are rows of the list.
    pub fn starting(
        first: &str,
        line: u64,
        head: &mut Vec<Prose>,
        alphabet: Option<Alphabet>,
    ) -> Self {
        let mut list = Self { layout: Layout::of(first), last_line: line, ..Self::default() };
        let rules: Vec<_> = head.extract_if(.., |prose| is_rule(&prose.text)).collect();
        let mut header_line = line;
        // "100 puzzles" is no row above "1 …".
        let number = |text: &str| text.split_whitespace().next()?.parse::<u64>().ok();
        let is_row = |it: &&Prose| list.is_lost(&it.text) && number(&it.text) <= number(first);
        let mut rows = head.len() - head.iter().rev().take_while(is_row).count();
        // A spreadsheet pads a title to the width of its rows.
        let is_padded = |prose: &&Prose| {
            let title = prose.text.trim_end_matches([',', ';', '\t']);
            title != prose.text
                && fields::separator(title, 1).is_none()
                && text::words(title).next().is_some()
                && !is_failure(title)
        };
        rows += head[rows..].iter().take_while(is_padded).count();
        let named = head.iter().rposition(|prose| list.layout.is_named_by(&prose.text));
        let unnamed =
            || head.get(rows).filter(|it| list.layout.may_be_header(&it.text)).and(Some(rows));
        if let Some(index) = named.or_else(unnamed) {
            let header = &head[index].text;
            let columns =
                list.layout.separator.map(|separator| Columns::new(header, separator, alphabet));
            list.columns = columns.filter(Columns::are_needed);
            (list.header, header_line, rows) = (Some(header.clone()), head[index].line, index + 1);
        }
        list.has_title = rows > 0;
        head.drain(..rows);
        head.extend(
            rules.into_iter().filter(|it| it.line > header_line && list.is_lost_rule(&it.text)),
        );
        head.sort_by_key(|prose| prose.line);
        list
    }

    /// The head of the row `text`, unless the line is a puzzle that separators run through.
    pub fn head_of(&mut self, text: &str) -> Option<Arc<Head>> {
        let head = self.head();
        if head.is_named {
            return Some(head.widened_for(text).map_or(head, Arc::new));
        } else if head.fits(text) {
            return Some(head);
        }
        // With no header, each line may have labels of its own.
        let own = Layout::of(text).head(None);
        (own.syntax != Syntax::Whole || own.fits(text)).then(|| own.into())
    }

    /// What its rows share.
    fn head(&mut self) -> Arc<Head> {
        // Under a header that does not name the puzzle's column, the first sound row tells it.
        self.head.take_if(|head| head.puzzle.is_empty());
        let head = || match (&self.columns, &self.header) {
            (Some(columns), Some(header)) => columns.head(header).into(),
            (_, header) => self.layout.head(header.as_deref()).into(),
        };
        self.head.get_or_insert_with(head).clone()
    }

    /// Whether a line with no puzzle stands for a record wherever it is.
    pub fn is_lost(&self, line: &str) -> bool {
        let is_link = || !line.trim().contains(' ') && link::explain(line).is_some();
        is_failure(line) || self.layout.fits(line) || is_link()
    }

    /// Whether prose ends the list: it is a header, or an empty line has ended a Markdown table.
    pub fn ends_at(&self, Prose { line, text }: &Prose) -> bool {
        let is_past_table = self.layout.separator == Some(b'|') && *line > self.last_line + 1;
        let is_header = |own| own == text || self.layout.is_named_by(text);
        is_past_table && !self.layout.has_label(text) || self.header.as_ref().is_some_and(is_header)
    }

    /// Whether a rule stands for a record. A frame is as wide as the puzzles, and the rule under a
    /// header is as wide as that, or has columns.
    pub fn is_lost_rule(&self, rule: &str) -> bool {
        let rule = rule.trim();
        self.header.as_ref().is_some_and(|header| match self.has_records {
            true => rule.len() < 81,
            false => rule.len() < header.trim().len() && !rule.contains(['|', '+', ' ']),
        })
    }

    /// Takes the record on lines `first..=last`, and settles the prose before it.
    pub fn advance(&mut self, first: u64, last: u64, prose: &mut Vec<Prose>, out: &mut Results) {
        let is_set_off = self.last_line + prose.len() as u64 + 1 < first;
        if self.header.is_none() && self.has_records && (self.has_title || is_set_off) {
            prose.clear();
        }
        prose.drain(..).for_each(|prose| self.fault(&prose, out));
        (self.last_line, self.has_records) = (last, true);
    }

    /// The record as a jigsaw, if the next line is its map. The first record shows whether a list has
    /// maps. A program may be waiting for its answer, so only a line that has already come is looked at.
    pub fn with_map_below(
        &mut self,
        record: AnyRecord,
        source: &mut Source<impl Read>,
    ) -> Result<AnyRecord, ReadError> {
        let (next, has_come) = (source.line() + 1, !source.buffered().trim_ascii().is_empty());
        if (self.has_maps || !self.has_records && has_come)
            && let Some(map) =
                source.peek(next).and_then(|it| regions::read_packed(it.trim(), record.size()))
        {
            self.has_maps = true;
            source.skip_to(next);
            return record.change(|found| found.with_layout(map?));
        }
        Ok(record)
    }

    /// Takes a line that stands for a record and holds none.
    pub fn add_lost(&mut self, lost: &Prose, prose: &mut Vec<Prose>, out: &mut Results) {
        self.advance(lost.line, lost.line, prose, out);
        self.fault(lost, out);
    }

    /// Settles the prose after the last record, and leaves what may head something else.
    pub fn finish(&mut self, prose: &mut Vec<Prose>, out: &mut Results) {
        let is_single = self.layout.separator.is_none() && self.columns.is_none();
        // Any line fits a single column, but for a note in brackets.
        let is_row = |text: &str| {
            is_single && !text.starts_with(['(', '[', '<']) || self.layout.has_label(text)
        };
        let is_lost = |&(Prose { line, text }, next): &(&Prose, u64)| {
            let is_next = *line == next;
            let is_cut = self.layout.may_be_cut_to(text.trim()) && (is_next || text.contains('.'));
            self.has_records && (is_cut || is_next && self.header.is_some() && is_row(text))
        };
        let lost = prose.iter().zip(self.last_line + 1..).take_while(is_lost).count();
        prose.drain(..lost).for_each(|prose| self.fault(&prose, out));
    }

    /// Reports a line that should have held a puzzle.
    fn fault(&mut self, Prose { line, text }: &Prose, out: &mut Results) {
        let is_list = self.columns.is_none();
        let is_cut = |field: &&str| {
            is_list
                && field.chars().all(text::is_cell)
                && (cells::is_stub(field) || *field == text.trim())
        };
        let expected = "a puzzle on the line, or # before a comment";
        let found = (self.columns.as_mut().and_then(|columns| columns.read_line(text)))
            .or_else(|| link::explain(text).map(Err))
            .or_else(|| Some(cells::read(labels::fields(text).find(is_cut)?).map(Into::into)))
            .unwrap_or_else(|| {
                Err(Problem::unexpected(excerpt(&self.layout.puzzle_in(text)), expected))
            });
        out.push_back(AnyRecord::at(*line, found));
    }
}
