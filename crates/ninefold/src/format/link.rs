//! A share link that holds its puzzle. Nothing is downloaded.

use super::error::Problem;
use super::recognise::{Context, Found};
use super::{line, refuse};
use crate::Position;

pub(super) fn recognise(line: &str, _: &mut Context) -> Option<Found> {
    if !line.contains('?') {
        return None;
    }
    let is_link = |word: &&str| word.contains("://") || word.starts_with("www.");
    let mut puzzles = line.split_whitespace().filter(is_link).filter_map(read);
    let first = puzzles.next()?;
    Some(Found::Line(match puzzles.next() {
        Some(_) => Err(Problem::unexpected("a second link on the line", "one")),
        None => first,
    }))
}

/// The puzzle in a link, if it holds one.
fn read(link: &str) -> Option<Result<Position, Problem>> {
    let (page, query) = link.split_once('?')?;
    let parameters = || query.split(['&', '#']).filter_map(|parameter| parameter.split_once('='));
    let (_, cells) = parameters().find(|(name, value)| {
        ["bd", "s", "p", "load", "puzzle"].contains(&&*name.to_lowercase()) && value.len() > 16
    })?;
    let cells = cells.trim_end_matches([')', '>', '"', ',']);
    let letters = cells.chars().filter(|&cell| cell.is_alphabetic() && !matches!(cell, 'x' | 'X'));
    let rule = parameters()
        .filter(|(_, value)| !["", "0", "false"].contains(value))
        .flat_map(|(name, value)| [name, value])
        .find(|word| refuse::names_variant(word));
    Some(if refuse::names_variant(page) {
        Err(refuse::variant(page.rsplit('/').next().unwrap_or(page)))
    } else if let Some(rule) = rule {
        Err(refuse::variant(rule))
    } else if letters.count() > 2 {
        let expected = "a link with 81 digits; copy the puzzle as text instead";
        Err(Problem::unexpected("a packed share link", expected))
    } else {
        line::read(cells)
    })
}
