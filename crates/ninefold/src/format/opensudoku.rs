//! OpenSudoku XML: a `<game data="81 digits"/>` for each puzzle.

use std::io::{self, Write};

use super::document::Item;
use super::error::Problem;
use super::{line, refuse};
use crate::Grid;

pub(super) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n";
pub(super) const FOOTER: &str = "</opensudoku>\n";

pub(super) fn read(text: &str) -> Vec<Item> {
    if text.contains("<ksudoku") {
        return vec![(0, Err(refuse::saved_by("KSudoku")))];
    }
    let indent = text.len() - text.trim_start().len();
    let document = match roxmltree::Document::parse(&text[indent..]) {
        Ok(document) => document,
        Err(error) => {
            let offset =
                text.split_inclusive('\n').take(error.pos().row as usize - 1).map(str::len).sum();
            let error = error.to_string();
            let found = format_args!(
                "XML that cannot be read ({})",
                error[..error.floor_char_boundary(80)].escape_debug()
            );
            return vec![(offset, Err(Problem::unexpected(found, "an OpenSudoku file")))];
        }
    };
    let read_game = |game: roxmltree::Node| match game.attribute("data") {
        Some(data) if data.contains('|') => Err(refuse::saved_by("OpenSudoku, as a backup")),
        Some(data) => line::read(&data.split_whitespace().collect::<String>()),
        None => Err(Problem::unexpected("a game without data", "<game data=\"81 digits\"/>")),
    };
    let games = document.descendants().filter(|node| node.has_tag_name("game"));
    let mut items: Vec<_> =
        games.map(|game| (indent + game.range().start, read_game(game))).collect();
    if items.is_empty() {
        items.push((
            0,
            Err(Problem::unexpected("XML with no puzzle", "<game data=\"81 digits\"/>")),
        ));
    }
    items
}

pub(super) fn write(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    out.write_all(b"  <game data=\"")?;
    out.write_all(&grid.to_ascii(b'0'))?;
    out.write_all(b"\"/>\n")
}
