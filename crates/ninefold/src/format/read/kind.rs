//! What a line is, by its own text alone.

use crate::format::base::{Format, Found, Problem, text};
use crate::format::document::{Syntax, share};
use crate::format::grids::{self, Gap, Move, Row, Style};
use crate::format::line;
use crate::format::list::Columns;
use crate::variant::Alphabet;

pub enum Kind {
    /// An empty line, a rule or a comment.
    Gap(Gap),
    /// The first line of a document.
    Document(Syntax),
    /// A link to Ninefold's page.
    Shared,
    /// A whole puzzle, or a damaged one.
    Record(Result<Found, Problem>),
    /// One row of a grid.
    Row(Row),
    /// A move in the grid before it.
    Move(Move),
    /// The names of a data set's columns.
    Header(Box<Columns>),
    /// Anything else.
    Prose,
}

impl Kind {
    /// The size of the puzzle that it plainly is or starts.
    pub fn size(&self) -> Option<u8> {
        match self {
            Self::Record(Ok(found)) => Some(found.size()),
            Self::Row(row) if row.is_sound() => Some(9),
            _ => None,
        }
    }

    /// Whether the lines below may yet show it to be a row of another size, or of a map.
    pub fn may_start_block(&self, line: &str, format: Option<Format>) -> bool {
        use Format::{Csv, Grid, Marks, Sdk, Spaced};
        match self {
            _ if !matches!(format, None | Some(Grid | Spaced | Sdk | Marks | Csv)) => false,
            Self::Record(Ok(found)) => found.size() < 6,
            Self::Row(row) => !row.is_surely_classic(),
            // Dashes or bare commas may be an empty row.
            Self::Gap(Gap::Rule | Gap::EmptyLine) => !line.is_empty() && !line.contains('+'),
            Self::Record(Err(_)) | Self::Prose => true,
            Self::Document(_) | Self::Shared => false,
            Self::Gap(Gap::Comment) | Self::Move(_) | Self::Header(_) => false,
        }
    }

    /// The kind of line `number`. What is not of `format`'s family is prose.
    pub fn of(number: u64, line: &str, format: Option<Format>, alphabet: Option<Alphabet>) -> Self {
        use Format::{Csv, Fpuzzles, Grid, Ipuz, Json, Line, Link, Marks, OpenSudoku, Sdk, Spaced};
        let allows = |family: &[Format]| format.is_none_or(|format| family.contains(&format));

        // A quotation's margin hides a document, and nothing else. A killer string may start so too.
        let (syntax, line) = (Syntax::of(line), line.trim_start_matches("> "));
        let line = if line.contains(['<', '^']) { line } else { line.trim_start_matches('>') };
        // Lines that their first character gives away.
        match syntax {
            Some(Syntax::Json) if allows(&[Json, Ipuz, Fpuzzles]) => {
                return Self::Document(Syntax::Json);
            }
            Some(Syntax::Xml) if allows(&[OpenSudoku]) => return Self::Document(Syntax::Xml),
            _ if share::is_in(line) && text::comment(line).is_none() && allows(&[Line, Link]) => {
                return Self::Shared;
            }
            _ if line.is_empty() => return Self::Gap(Gap::EmptyLine),
            _ if text::comment(line).is_some() => return Self::Gap(Gap::Comment),
            _ if grids::is_rule(line) => return Self::Gap(Gap::Rule),
            _ => {}
        }
        // The rest, by how many cells they hold: about 81, about nine, or none.
        if let Some(columns) = Columns::numbered(line).filter(|_| allows(&[Line, Csv])) {
            return Self::Header(Box::new(columns));
        } else if let Some(found) = line::read(line, alphabet) {
            return if allows(&[Line, Csv, Link, Fpuzzles]) {
                Self::Record(found)
            } else {
                Self::Prose
            };
        }
        let row = Row::new(number, line);
        let is_sheet = row.style == Style::Fields && allows(&[Csv]);
        if row.is_likely() && (is_sheet || allows(&[Grid, Spaced, Sdk, Marks])) {
            Self::Row(row)
        } else if row.doubtful || line.trim_matches([',', ';', '\t', ' ']).is_empty() {
            Self::Gap(Gap::EmptyLine)
        } else if let Some(action) = Move::of(line) {
            Self::Move(action)
        } else {
            let header = Columns::named(line, alphabet).filter(|_| allows(&[Line, Csv, Link]));
            header.map_or(Self::Prose, |columns| Self::Header(Box::new(columns)))
        }
    }
}
