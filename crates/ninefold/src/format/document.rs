//! JSON and XML documents: gathering one from its lines, within limits of size and depth.

use std::io::Read;

use super::error::{Problem, ReadError};
use super::reader::Record;
use super::recognise::{Context, Found};
use super::source::Source;
use super::{MAX_DOCUMENT, code, json, opensudoku, saved_game, sheet};
use crate::Position;

const MAX_DEPTH: usize = 64;
/// The most values in a JSON array or object, and the most tags and attributes in XML. Each takes
/// far more memory than text. A document of nothing but puzzles reaches its size limit first.
const MAX_PARTS: usize = 2_000_000;
/// The XML parser compares each namespace with all the others.
const MAX_NAMESPACES: usize = 1000;

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Json,
    Xml,
}

/// A puzzle or a fault, with its byte offset in the document.
pub(super) type Item = (usize, Result<Position, Problem>);

pub(super) fn recognise_json(line: &str, _: &mut Context) -> Option<Found> {
    let line = line.trim_start();
    let rest = line.strip_prefix(['{', '['])?.trim_start();
    // "[1] Monday" is a title.
    let is_long_list = || rest.matches(',').nth(30).is_some();
    let may_be_json =
        rest.is_empty() || rest.starts_with(['[', '{', '"', ']', '}']) || is_long_list();
    let may_be_code = || match (line.chars().next(), rest.chars().next()) {
        (Some('{'), Some('"')) | (Some('['), Some('{')) => false,
        (Some('['), Some('[')) => code::breaks_json(line),
        // JSON would take each row for a document of its own.
        (Some('['), _) => !is_long_list(),
        _ => true,
    };
    let is_code = || may_be_code() && code::fields(line).is_some() && sheet::is_row(line);
    (may_be_json && !is_code()).then_some(Found::Document(Syntax::Json))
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

fn too_many(limit: usize, things: &str) -> Problem {
    Problem::Refused(format!("found more than {limit} {things}, which is the limit"))
}

/// The lines up to the one that closes the first bracket.
fn gather_json(mut text: String, source: &mut Source<impl Read>) -> Result<String, ReadError> {
    let mut brackets = Brackets::default();
    brackets.scan(&text).map_err(|problem| problem.at(source.line()))?;
    // A line of JSON Lines that was cut short must not swallow the next.
    let mut may_be_cut = text.trim().len() > 2;
    while brackets.are_open()
        && let Some(line) = source.next_line(MAX_DOCUMENT)?
    {
        let is_second = !line.trim().is_empty() && std::mem::take(&mut may_be_cut);
        if is_second && is_next_record(&text, &line) || is_fence(&line) {
            source.put_back(line);
            break;
        }
        brackets.scan(&line).map_err(|problem| problem.at(source.line()))?;
        append(&mut text, &line, source.line())?;
    }
    Ok(text)
}

/// Whether `second` is a record of JSON Lines, and not more of the document that `first` begins.
fn is_next_record(first: &str, second: &str) -> bool {
    let first = first.trim();
    let is_whole = || {
        let mut brackets = Brackets::default();
        second.len() > 81
            && !second.trim_end().ends_with(',')
            && brackets.scan(second).is_ok()
            && !brackets.are_open()
    };
    let awaits_value = first.ends_with(['[', ',', ':']);
    second.chars().next() == first.chars().next() && (!awaits_value || is_whole())
}

/// For each open bracket, the commas so far directly inside it.
#[derive(Default)]
struct Brackets(Vec<usize>);

impl Brackets {
    fn are_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// Follows the brackets through a line. No JSON string spans lines.
    fn scan(&mut self, line: &str) -> Result<(), Problem> {
        let (mut bytes, mut in_string) = (line.bytes(), false);
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' if in_string => _ = bytes.next(),
                _ if in_string => {}
                b'[' | b'{' if self.0.len() == MAX_DEPTH => return Err(too_deep()),
                b'[' | b'{' => self.0.push(0),
                b']' | b'}' => _ = self.0.pop(),
                b',' if let Some(commas) = self.0.last_mut() => {
                    *commas += 1;
                    if *commas == MAX_PARTS {
                        return Err(too_many(MAX_PARTS, "values in one array or object"));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// The lines up to the end of the root element or of the input.
fn gather_xml(mut text: String, source: &mut Source<impl Read>) -> Result<String, ReadError> {
    let start = source.line();
    while !text.trim_end_matches([' ', '\t']).ends_with("</opensudoku>")
        && let Some(line) = source.next_line(MAX_DOCUMENT)?.filter(|line| !is_fence(line))
    {
        append(&mut text, &line, source.line())?;
    }
    check_xml(&text).map_err(|problem| problem.at(start))?;
    Ok(text)
}

/// Applies the limits before the parser runs, since it recurses and builds the whole tree.
fn check_xml(text: &str) -> Result<(), Problem> {
    if memchr::memchr2_iter(b'<', b'=', text.as_bytes()).nth(MAX_PARTS).is_some() {
        return Err(too_many(MAX_PARTS, "tags and attributes"));
    }
    if text.matches("xmlns").nth(MAX_NAMESPACES).is_some() {
        return Err(too_many(MAX_NAMESPACES, "namespaces"));
    }
    let (mut depth, mut rest) = (0usize, text);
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
            return Err(too_deep());
        }
        rest = &tag[length..];
    }
    Ok(())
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
