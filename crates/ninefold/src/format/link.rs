//! A share link that holds its puzzle. Nothing is downloaded.

use super::error::Problem;
use super::recognise::{Context, Found};
use super::{line, refuse};

pub(super) fn recognise(line: &str, _: &mut Context) -> Option<Found> {
    if !line.contains('?') {
        return None;
    }
    let link =
        line.split_whitespace().find(|word| word.contains("://") || word.starts_with("www."))?;
    let (page, query) = link.split_once('?')?;
    let mut parameters = query.split(['&', '#']).filter_map(|parameter| parameter.split_once('='));
    let (_, value) = parameters.find(|(name, value)| {
        ["bd", "s", "p", "load", "puzzle"].contains(&&*name.to_lowercase()) && value.len() > 16
    })?;
    let value = value.trim_end_matches([')', '>', '"', ',']);
    Some(Found::Line(if refuse::names_variant(page) {
        Err(refuse::variant(page.rsplit('/').next().unwrap_or(page)))
    } else if value
        .chars()
        .filter(|character| character.is_alphabetic() && !matches!(character, 'x' | 'X'))
        .count()
        > 2
    {
        Err(Problem::unexpected(
            "a packed share link",
            "a link with 81 digits; copy the puzzle as text instead",
        ))
    } else {
        line::read(value)
    }))
}
