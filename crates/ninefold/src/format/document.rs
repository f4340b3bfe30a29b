//! JSON and XML documents: gathering one from its lines, within limits of size and depth.

use std::io::Read;

use super::error::{Problem, ReadError};
use super::reader::Record;
use super::recognise::{Context, Found};
use super::source::Source;
use super::{MAX_DOCUMENT, json, opensudoku, saved_game};
use crate::Position;

const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Json,
    Xml,
}

/// A puzzle or a fault, with its byte offset in the document.
pub(super) type Item = (usize, Result<Position, Problem>);

pub(super) fn recognise_json(line: &str, _: &mut Context) -> Option<Found> {
    let rest = line.trim_start().strip_prefix(['{', '['])?.trim_start();
    // "[1] Monday" is a title, and one list of nine cells is a row.
    let is_long_list = || rest.matches(',').nth(30).is_some();
    let is_row =
        || !rest.starts_with(['[', '{']) && super::sheet::is_row(line) && rest.contains(']');
    let is_json = rest.is_empty()
        || rest.starts_with(['[', '{', '"', ']', '}']) && !is_row()
        || is_long_list();
    is_json.then_some(Found::Document(Syntax::Json))
}

pub(super) fn recognise_xml(line: &str, _: &mut Context) -> Option<Found> {
    let rest = line.trim_start().strip_prefix('<')?;
    rest.starts_with(|next: char| next.is_ascii_lowercase() || next == '?' || next == '!')
        .then_some(Found::Document(Syntax::Xml))
}

/// Reads the document that starts with `first`, the line last taken from `source`.
pub(super) fn read(
    syntax: Syntax,
    first: String,
    source: &mut Source<impl Read>,
) -> Result<Vec<Result<Record, ReadError>>, ReadError> {
    let start = source.line();
    let (text, items) = match syntax {
        Syntax::Json => {
            let text = gather_json(first, source)?;
            if saved_game::is_saved_game(&text) {
                let mut record =
                    saved_game::read(&text).map(|position| Record::new(position, start));
                record.iter_mut().for_each(|record| record.is_saved_game = true);
                return Ok(vec![record.map_err(|problem| problem.at(start))]);
            }
            let items = json::read(&text);
            (text, items)
        }
        Syntax::Xml => {
            let text = gather_xml(first, source)?;
            let items = opensudoku::read(&text);
            (text, items)
        }
    };
    let (mut counted_to, mut line) = (0, start);
    let locate = |(offset, result): Item| {
        let offset = offset.clamp(counted_to, text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted_to..offset]).count() as u64;
        counted_to = offset;
        result.map(|position| Record::new(position, line)).map_err(|problem| problem.at(line))
    };
    Ok(items.into_iter().map(locate).collect())
}

fn append(text: &mut String, line: &str, number: u64) -> Result<(), ReadError> {
    if text.len() + line.len() >= MAX_DOCUMENT {
        return Err(too_large().at(number));
    }
    text.push('\n');
    text.push_str(line);
    Ok(())
}

pub(super) fn too_large() -> Problem {
    Problem::Refused(
        "found a document larger than 64 MiB, which is the limit; use a line for each puzzle"
            .into(),
    )
}

fn too_deep() -> Problem {
    Problem::Refused(format!(
        "found a document more than {MAX_DEPTH} levels deep, which is the limit"
    ))
}

/// The lines up to the one that closes the first bracket.
fn gather_json(mut text: String, source: &mut Source<impl Read>) -> Result<String, ReadError> {
    let opener = if text.trim_start().starts_with('{') { '{' } else { '[' };
    let mut depth = depth_after(&text, 0).map_err(|problem| problem.at(source.line()))?;
    // A line of JSON Lines that was cut short must not swallow the next. Its end shows that it is
    // not the first line of a laid-out document, unless both hold rows.
    let mut may_be_cut = text.trim().len() > 2;
    while depth > 0
        && let Some(line) = source.next_line(MAX_DOCUMENT)?
    {
        let is_record = line.len() > 81
            && line.starts_with(opener)
            && !line.trim_end().ends_with(',')
            && depth_after(&line, 1).is_ok_and(|depth| depth == 1);
        if std::mem::take(&mut may_be_cut) && is_record || is_fence(&line) {
            source.put_back(line);
            break;
        }
        depth = depth_after(&line, depth).map_err(|problem| problem.at(source.line()))?;
        append(&mut text, &line, source.line())?;
    }
    Ok(text)
}

/// How many brackets are open after `line`. No JSON string spans lines.
fn depth_after(line: &str, mut depth: usize) -> Result<usize, Problem> {
    let (mut bytes, mut in_string) = (line.bytes(), false);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => _ = bytes.next(),
            b'[' | b'{' if !in_string && depth == MAX_DEPTH => return Err(too_deep()),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(depth)
}

/// The lines up to the end of the root element or of the input.
fn gather_xml(mut text: String, source: &mut Source<impl Read>) -> Result<String, ReadError> {
    let start = source.line();
    while !text.trim_end_matches([' ', '\t']).ends_with("</opensudoku>")
        && let Some(line) = source.next_line(MAX_DOCUMENT)?.filter(|line| !is_fence(line))
    {
        append(&mut text, &line, source.line())?;
    }
    // The parser recurses, so the depth is measured before it runs.
    let (mut depth, mut rest) = (0usize, text.as_str());
    while let Some((_, tag)) = rest.split_once('<') {
        let end = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")]
            .into_iter()
            .find(|(start, _)| tag.starts_with(start));
        let length =
            end.map_or_else(|| tag_length(tag), |(_, end)| tag.find(end).unwrap_or(tag.len()));
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag[..length].ends_with('/') {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(too_deep().at(start));
        }
        rest = &tag[length..];
    }
    Ok(text)
}

/// The length of a tag, up to the first `>` that is not in quotes.
fn tag_length(tag: &str) -> usize {
    let mut quote = None;
    let is_end = |byte| {
        match (quote, byte) {
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && byte == b'>'
    };
    tag.bytes().position(is_end).unwrap_or(tag.len())
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}
