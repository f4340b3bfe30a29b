//! A puzzle as a document.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use super::clue::{DIAGONALS, name_of, names, outside_of};
use super::fields::FLAGS;
use super::{paint, read};
use crate::variant::rules::*;
use crate::variant::{Cell, Lane, Layout, Sudoku};

/// The document on one line, or else the name of what it cannot hold.
pub fn write(sudoku: &Sudoku) -> Result<String, String> {
    let rules = sudoku.rules().iter().map(with_a_field).collect();
    let plain = Sudoku::new(sudoku.layout().clone(), sudoku.givens().clone(), rules)
        .map_err(|_| "rules")?;
    let notes = &sudoku.notes;
    if read::is_wordy(notes) {
        return Err("title, author or prose of more than 64 KiB".into());
    }
    let (own, prose) = (plain.rules_in_words(), notes.prose.trim());
    let lines =
        if prose.is_empty() { own.clone() } else { prose.split('\n').map(Into::into).collect() };
    let respell = |line| if own.contains(&line) { paint::as_painted(line) } else { line };
    let ruleset = lines.into_iter().map(respell).collect::<Vec<_>>().join("\n");
    let mut fields = BTreeMap::from([("grid", grid(&plain)), ("ruleset", json!(ruleset))]);
    fields.extend(prose.is_empty().then(|| ("rulesetdigest", read::digest(&ruleset).into())));
    let texts = [("title", &notes.title), ("author", &notes.author)];
    fields.extend(
        texts
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(key, text)| (key, json!(text))),
    );
    let solution = notes.stated_solution.as_ref().filter(|grid| grid.size() == plain.size());
    fields.extend(solution.map(|grid| ("solution", json!(grid.as_bytes()))));
    for rule in sudoku.rules() {
        fields.extend(
            FLAGS.iter().filter(|(_, own)| own == rule).map(|&(flag, _)| (flag, true.into())),
        );
        for (field, clue) in
            clues(rule, plain.layout()).into_iter().chain(paint::of(rule, plain.size()))
        {
            let list =
                fields.entry(field).or_insert(json!([])).as_array_mut().expect("it is a list");
            if field != "negative" || !list.contains(&clue) {
                list.push(clue);
            }
        }
    }
    // Other programs know a document, and a link, by the size at its start.
    let text = format!("{{\"size\":{},{}", plain.size(), &json!(fields).to_string()[1..]);
    check_reads_back(sudoku, &text).map(|()| text)
}

/// A sign has no field, so other programs show it as a thermometer, and the words must say so.
fn with_a_field(rule: &Rule) -> Rule {
    match *rule {
        Rule::GreaterThan(GreaterThan { greater, less }) => {
            Thermo { cells: vec![less, greater], is_slow: false }.into()
        }
        _ => rule.clone(),
    }
}

/// Some mixes have no spelling, such as a negative rule for X but not for V.
fn check_reads_back(sudoku: &Sudoku, text: &str) -> Result<(), String> {
    if sudoku.rules().is_empty() {
        return Ok(());
    }
    let back = read::read(text).map_err(|_| "rules")?;
    let [own, read]: [HashSet<_>; 2] = [sudoku, &back].map(|it| it.rules().iter().collect());
    let changed = sudoku
        .rules()
        .iter()
        .chain(back.rules())
        .find(|rule| !own.contains(rule) || !read.contains(rule));
    changed.map_or(Ok(()), |rule| Err(rule.name().into()))
}

fn grid(sudoku: &Sudoku) -> Value {
    let (size, layout) = (sudoku.size(), sudoku.layout());
    let standard = Layout::standard(size).expect("it is the size of a puzzle");
    let mut cells = vec![json!({}); usize::from(size).pow(2)];
    for (cell, digit) in sudoku.givens().digits() {
        cells[cell.index(size)] = json!({ "given": true, "value": digit });
    }
    for cell in Cell::all(size).filter(|&cell| layout.region_of(cell) != standard.region_of(cell)) {
        cells[cell.index(size)]["region"] = json!(layout.region_of(cell));
    }
    for rule in sudoku.rules() {
        if let Rule::PencilMarks(PencilMarks { cell, digits }) = rule {
            cells[cell.index(size)]["givenPencilMarks"] = digits.iter().collect();
        }
    }
    cells.chunks(size.into()).collect()
}

/// The entries that stand for a rule, each with its field.
fn clues(rule: &Rule, layout: &Layout) -> Vec<(&'static str, Value)> {
    let cells = names(&rule.cells(layout));
    let line = || json!({ "lines": [cells] });
    let area = || json!({ "cells": cells });
    let valued = |mut clue: Value, value: Option<u16>| {
        value.into_iter().for_each(|value| clue["value"] = value.to_string().into());
        clue
    };
    // A dot with its usual number is drawn without one.
    let unless = |usual: u8, value: u8| (value != usual).then_some(value.into());
    let outside = |lane: Lane, value| valued(json!({ "cell": outside_of(lane) }), Some(value));
    vec![match rule {
        Rule::Cage(cage) => ("killercage", valued(area(), cage.sum)),
        Rule::GreaterThan(it) => {
            ("thermometer", json!({ "lines": [names(&[it.less, it.greater])], "sign": true }))
        }
        Rule::ExtraRegion(_) => ("extraregion", area()),
        Rule::Clones(it) => {
            ("clone", json!({ "cells": names(&it.cells), "cloneCells": names(&it.copies) }))
        }
        Rule::Quadruple(it) => ("quadruple", json!({ "cells": cells, "values": it.digits })),
        Rule::Parity(it) => {
            (if it.is_odd { "odd" } else { "even" }, json!({ "cell": name_of(it.cell) }))
        }
        Rule::Indexer(Indexer { cell, kind }) => {
            let field = match kind {
                IndexerKind::Column => "columnindexer",
                IndexerKind::Row => "rowindexer",
                IndexerKind::Box => "boxindexer",
            };
            (field, json!({ "cells": [name_of(*cell)] }))
        }
        Rule::Fortress(Fortress { cells, is_maximum }) => {
            let field = if *is_maximum { "maximum" } else { "minimum" };
            return cells.iter().map(|&cell| (field, json!({ "cell": name_of(cell) }))).collect();
        }

        Rule::Dot(dot) => match dot.kind {
            DotKind::Difference(by) => ("difference", valued(area(), unless(1, by))),
            DotKind::Ratio(times) => ("ratio", valued(area(), unless(2, times))),
            DotKind::X => ("xv", json!({ "cells": cells, "value": "X" })),
            DotKind::V => ("xv", json!({ "cells": cells, "value": "V" })),
        },
        Rule::Negative(Negative { kind: DotKind::Ratio(_) }) => ("negative", "ratio".into()),
        Rule::Negative(Negative { kind: DotKind::X | DotKind::V }) => ("negative", "xv".into()),

        Rule::Arrow(it) => {
            ("arrow", json!({ "cells": names(&it.circle), "lines": [names(&it.path)] }))
        }
        Rule::Thermo(it) => (if it.is_slow { "slowthermometer" } else { "thermometer" }, line()),
        Rule::Palindrome(_) => ("palindrome", line()),
        Rule::Between(_) => ("betweenline", line()),
        Rule::Renban(_) => ("renban", line()),
        Rule::RegionSum(_) => ("regionsumline", line()),
        Rule::Thirds(Thirds { kind: ThirdsKind::Entropic, .. }) => ("entropicline", line()),
        Rule::Thirds(Thirds { kind: ThirdsKind::Modular, .. }) => ("modularline", line()),
        Rule::Zipper(_) => ("zipperline", line()),
        Rule::DoubleArrow(_) => ("doublearrow", line()),
        Rule::Nabner(_) => ("nabner", line()),
        Rule::Whisper(it) => ("whispers", valued(line(), Some(it.gap.into()))),
        Rule::Lockout(it) => ("lockout", valued(line(), unless(layout.size() / 2, it.gap))),

        Rule::LittleKiller(LittleKiller { lane, sum }) => {
            let mut clue = outside(*lane, *sum);
            let direction = DIAGONALS.iter().find(|(_, direction)| *direction == lane.direction);
            clue["cells"] = json!(names(&lane.cells(layout.size())));
            clue["direction"] = json!(direction.map(|(name, _)| name));
            ("littlekillersum", clue)
        }
        Rule::Sandwich(it) => ("sandwichsum", outside(it.lane, it.sum)),
        Rule::XSum(it) => ("xsum", outside(it.lane, it.sum)),
        Rule::Skyscraper(it) => ("skyscraper", outside(it.lane, it.count.into())),

        // These are flags, part of the grid, or written as another rule.
        Rule::AntiKing(_)
        | Rule::AntiKnight(_)
        | Rule::Diagonal(_)
        | Rule::DisjointGroups(_)
        | Rule::Negative(_)
        | Rule::PencilMarks(_) => return Vec::new(),
    }]
}
