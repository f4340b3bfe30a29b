//! JSON and XML documents, and the links that hold a saved game.

mod gather;
mod gnome;
pub mod ipuz;
mod ipuz_rules;
pub mod json;
pub mod json_grid;
mod ksudoku;
mod objects;
pub mod opensudoku;
pub mod saved_game;
pub mod share;
mod siblings;
mod syntax;
mod value;

use std::collections::VecDeque;
use std::io::Read;

pub use syntax::Syntax;

use super::base::row::Row;
use super::base::source::Source;
use super::base::{AnyRecord, Problem, ReadError};
use crate::Position;
use crate::variant::Alphabet;
use share::Shared;
use syntax::Item;

/// Reads the document that starts with `first`, the line last taken from `source`. If that keeps
/// copies of its lines, each result's line and row are added to `rows`.
pub fn read(
    syntax: Syntax,
    first: String,
    source: &mut Source<impl Read>,
    column: Option<&str>,
    alphabet: Option<Alphabet>,
    rows: &mut VecDeque<(u64, Option<Row>)>,
) -> Result<Vec<Result<AnyRecord, ReadError>>, ReadError> {
    let mut line = source.line();
    let text = match syntax {
        Syntax::Json => gather::json(first, source)?,
        Syntax::Xml => gather::xml(first, source)?,
    };
    let is_saved_game = syntax == Syntax::Json && saved_game::is_saved_game(&text);
    let (text, items) = match syntax {
        Syntax::Json if is_saved_game => (&*text, vec![saved_game::read(&text)]),
        Syntax::Json => {
            (syntax::unwrapped(&text), json::read(syntax::unwrapped(&text), column, alphabet))
        }
        Syntax::Xml => (text.trim_start(), read_xml(text.trim_start())),
    };
    let mut objects = match source.copies {
        Some(_) if is_saved_game => vec![None].into_iter(),
        Some(_) => objects::rows(text, &items).into_iter(),
        None => Vec::new().into_iter(),
    };
    let mut counted_to = 0;
    let locate = |(offset, found): Item| {
        let offset = offset.clamp(counted_to, text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted_to..offset]).count() as u64;
        counted_to = offset;
        rows.extend(objects.next().map(|row| (line, row)));
        let mut record = AnyRecord::at(line, found)?;
        record.set_saved_game(is_saved_game);
        Ok(record)
    };
    Ok(items.into_iter().map(locate).collect())
}

/// Reads the link to Ninefold's page in the line with this number.
pub fn read_link(text: &str, line: u64) -> Result<AnyRecord, ReadError> {
    match Shared::read(text).map_err(|problem| problem.at(line))? {
        Shared::Givens(givens) => AnyRecord::at(line, Ok(Position::new(givens).into())),
        Shared::Game(json) => {
            let mut record = AnyRecord::at(line, saved_game::read(&json).1)?;
            record.set_saved_game(true);
            Ok(record)
        }
    }
}

fn read_xml(text: &str) -> Vec<Item> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    match roxmltree::Document::parse_with_options(text, options) {
        Ok(document) if document.root_element().has_tag_name("ksudoku") => {
            vec![(0, ksudoku::read(&document))]
        }
        Ok(document) => opensudoku::read(&document),
        Err(error) => {
            use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
            let offset = match error {
                UnclosedRootNode | UnexpectedEndOfStream => text.trim_end().len(),
                _ => syntax::start_of_line(text, error.pos().row as usize),
            };
            let error = error.to_string();
            let cause = error[..error.floor_char_boundary(80)].escape_debug();
            let found = format_args!("XML that cannot be read ({cause})");
            vec![(offset, Err(Problem::unexpected(found, "an OpenSudoku or KSudoku file")))]
        }
    }
}
