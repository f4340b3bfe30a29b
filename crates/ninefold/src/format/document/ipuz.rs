//! ipuz: JSON whose `kind` names Sudoku.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::value::{Members, Value};
use super::{ipuz_rules, json_grid};
use crate::format::base::text::{excerpt, is_among};
use crate::format::base::{Found, Problem, Stated, rules};
use crate::format::sizes::side_of;
use crate::variant::{self, Alphabet, Notes, Sudoku};
use crate::{Cell, Digit, Grid, Position};

/// The texts of ipuz are HTML.
const ENTITIES: [(&str, &str); 3] = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;")];

/// The puzzle, if this object is an ipuz file of any kind.
pub fn read(members: &Members, alphabet: Option<Alphabet>) -> Option<Result<Found, Problem>> {
    let kinds = members.get("kind").filter(|kinds| kinds.text().contains("ipuz.org"))?;
    let mut stated = Stated::default();
    let others = members.0.iter().filter(|(key, _)| !is_among(key, "kind cageborder zones cages"));
    others.for_each(|(key, value)| stated.add(key, value.text()));
    Some(ipuz_rules::kinds(kinds).and_then(|kinds| stated.apply(puzzle(members, &kinds, alphabet))))
}

fn puzzle(members: &Members, kinds: &[&str], alphabet: Option<Alphabet>) -> Result<Found, Problem> {
    check_styles(members)?;
    let alphabet = charset(members)?.or(alphabet);
    let missing = || Err(Problem::unexpected("no grid under \"puzzle\"", "an array for each row"));
    let found = grid(members, "puzzle", alphabet).unwrap_or_else(missing)?;
    let (layout, rules) = ipuz_rules::read(members, kinds, found.size())?;
    let plain = found.into_sudoku();
    let mut sudoku = Sudoku::new(layout, plain.givens().clone(), rules)?;
    let solution = grid(members, "solution", Some(plain.notes.alphabet)).and_then(Result::ok);
    let solution = solution.filter(|it| !it.digits().contains(&0));
    let text = |key| {
        let html = members.get(key).and_then(Value::string).unwrap_or_default();
        ENTITIES.iter().rfold(html, |text, (sign, entity)| text.replace(entity, sign))
    };
    let notes = &mut sudoku.notes;
    [notes.title, notes.author, notes.prose] = ["title", "author", "intro"].map(text);
    notes.stated_solution =
        solution.and_then(|it| variant::Grid::new(plain.size(), it.digits().into()).ok());
    notes.alphabet = plain.notes.alphabet;
    let Some(givens) = sudoku.as_classic() else { return Ok(sudoku.into()) };
    let notes = (sudoku.notes != Notes::default()).then(|| Box::new(sudoku.notes));
    Ok(Found::Classic(Position::new(givens).with_entries(&entries(members)), notes))
}

fn symbols(alphabet: Alphabet, size: u8) -> Vec<String> {
    (1..=size).map(|digit| alphabet.symbol(digit)).collect()
}

/// The alphabet whose symbols `charset` lists. A 9×9 can only have the digits.
fn charset(members: &Members) -> Result<Option<Alphabet>, Problem> {
    let Some(charset) = members.get("charset").and_then(Value::string) else { return Ok(None) };
    let rows = members.get("puzzle").and_then(Value::array).map_or(9, |rows| rows.len());
    let size = side_of(rows).filter(|_| rows > 25).unwrap_or(rows.min(25) as u8);
    let has_empty = members.get("empty").is_some_and(|empty| empty.as_field() != "0");
    let is_listed = |&alphabet: &Alphabet| {
        charset.len() == usize::from(size)
            && symbols(alphabet, size)
                .iter()
                .all(|it| it.len() == 1 && charset.to_uppercase().contains(it))
            && (size != 9 || alphabet == Alphabet::Numbers)
            && (has_empty || alphabet != Alphabet::FromZero)
    };
    let found = format_args!("the charset {} for {size} rows", excerpt(&charset));
    let fault = || Problem::unexpected(found, "the digits from 1, and after 9 letters");
    Alphabet::ALL.iter().copied().find(is_listed).map(Some).ok_or_else(fault)
}

fn check_styles(members: &Members) -> Result<(), Problem> {
    // Shading and circles are how ipuz shows odd and even cells, and extra regions.
    let rows = members.get("puzzle").and_then(Value::array).unwrap_or_default();
    let cells = rows.into_iter().filter_map(Value::array).flatten().filter_map(Value::object);
    let is_style = |(key, value): &(String, Value)| {
        !is_among(key, "given value cell") && rules::is_set(value.text())
    };
    match cells.flat_map(|cell| cell.0).find(is_style) {
        Some((key, value)) => {
            let found = format_args!("a cell with the {} {}", excerpt(&key), excerpt(value.text()));
            Err(Problem::unexpected(found, "plain cells, since a style may stand for a rule"))
        }
        None => Ok(()),
    }
}

fn grid<'a>(
    members: &Members<'a>,
    key: &str,
    alphabet: Option<Alphabet>,
) -> Option<Result<Found, Problem>> {
    let empty = members.get("empty").map(Value::as_field);
    let cell = |value: Value<'a>| {
        let given = |cell: Members<'a>| {
            ["given", "value", "cell"].into_iter().find_map(|key| cell.get(key))
        };
        let text = value.object().map_or(Some(value), given).map(Value::as_field);
        text.filter(|_| text != empty).unwrap_or_default()
    };
    json_grid::read(&members.get(key)?.array()?, cell, alphabet)
}

fn entries(members: &Members) -> Grid {
    let Some(saved) = members.get("saved").and_then(Value::array) else { return Grid::EMPTY };
    Grid::from_fn(|cell: Cell| {
        Digit::new(saved.get(cell.row())?.array()?.get(cell.column())?.as_field().parse().ok()?)
    })
}

pub fn write(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    let header =
        r#""version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku#1"],"boxes":true"#;
    writeln!(out, "{{{header},\"puzzle\":{}}}", json_grid::arrays(grid.bytes()))
}

#[derive(Serialize)]
struct Document {
    version: &'static str,
    #[serde(flatten)]
    shape: ipuz_rules::Shape,
    #[serde(flatten)]
    others: BTreeMap<&'static str, serde_json::Value>,
}

/// The document on one line, or else the name of a rule that it cannot hold.
pub fn write_sudoku(sudoku: &Sudoku) -> Result<String, &'static str> {
    let (notes, size) = (&sudoku.notes, sudoku.size());
    let alphabet = if size == 9 { Alphabet::Numbers } else { notes.alphabet }.packable();
    let symbols = symbols(alphabet, size);
    let empty = if alphabet == Alphabet::FromZero { json!(".") } else { json!(0) };
    let rows = |grid: &variant::Grid| {
        let cell =
            |&digit: &u8| match digit.checked_sub(1).map(|index| &symbols[usize::from(index)]) {
                Some(symbol) => symbol.parse::<u8>().map_or(json!(symbol), Into::into),
                None => empty.clone(),
            };
        grid.as_bytes()
            .chunks(size.into())
            .map(|row| row.iter().map(cell).collect::<Vec<_>>())
            .collect()
    };
    let mut others = BTreeMap::from([
        ("charset", json!(symbols.concat())),
        ("empty", empty.clone()),
        ("puzzle", rows(sudoku.givens())),
    ]);
    let solution = notes.stated_solution.as_ref().filter(|grid| grid.size() == size);
    others.extend(solution.map(|grid| ("solution", rows(grid))));
    for (key, text) in [("title", &notes.title), ("author", &notes.author), ("intro", &notes.prose)]
    {
        let html =
            ENTITIES.iter().fold(text.clone(), |text, (sign, entity)| text.replace(sign, entity));
        others.extend((!text.is_empty()).then(|| (key, html.into())));
    }
    let document =
        Document { version: "http://ipuz.org/v2", shape: ipuz_rules::write(sudoku)?, others };
    Ok(serde_json::to_string(&document).expect("its keys are strings"))
}
