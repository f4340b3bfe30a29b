//! What a setter sees: the verdict on a draft, the tools, and the choices for the grid.

use std::sync::LazyLock;

use ninefold::draw::{Board, Rect};
use ninefold::variant::Sudoku;

use super::card::{Card, Line, Rank};
use super::control::Control;
use super::form::{Dialog, Entry, Row, choice};
use super::photo;
use crate::input::{Action, Command, GridChoice};
use crate::model::setup::GRID_SWITCHES;
use crate::model::{Notice, TOOLS, Tool};
use crate::picture::{Icon, Picture};
use crate::state::{Front, State};

/// Each tool's look, and its rule in words.
static SAMPLES: LazyLock<Vec<(Picture, String)>> =
    LazyLock::new(|| Tool::all().map(sample).collect());

pub fn verdict(state: &State) -> Option<Card> {
    let Front::Edit(editor, advice) = &state.front else { return None };
    let mut notice = match advice.as_ref().filter(|it| it.solutions.is_some() || !it.is_provisional)
    {
        _ if editor.is_blank() => Notice::plain(match editor.tool {
            Some(_) => "Draw on the board. Done ends a clue, and Erase takes one out.",
            None => "Type the cells row by row, with Blank or Space for an empty one.",
        }),
        Some(advice) => advice.notice.clone(),
        None => Notice::plain("").headed("Checking…"),
    };
    if let Some(review) = editor.review() {
        let has_suspect = advice.as_ref().is_some_and(|it| it.suspect.is_some());
        notice.text.insert_str(0, &photo::advice(state, review, has_suspect));
    }
    let offers =
        [Command::PlayEntered, Command::Share, Command::SetDraftAside, Command::DiscardDraft];
    let mut card = Card::of(state, Rank::Lead, &notice.offering(offers));
    if let Some(advice) = advice.as_ref().filter(|_| state.settings.true_candidates)
        && advice.candidates.iter().any(|it| !it.undecided.is_empty())
    {
        let why = if advice.is_provisional { "Still checking" } else { "Time ran out" };
        card.lines.insert(0, Line::small(format!("{why}: a candidate with ? is undecided."), None));
    }
    Some(Card { leads_with_offers: true, ..card })
}

fn sample(tool: &Tool) -> (Picture, String) {
    match tool.sample().and_then(|sample| Board::new(&sample).key().into_iter().nth(1)) {
        Some(key) => {
            // A frame of one size keeps a dot smaller than a cage.
            let frame = Rect::around(key.bounds.centre(), 0.9, 0.6).union(key.bounds);
            (Picture::of_shapes(&key.swatch, frame), key.words)
        }
        None => (Icon::Jigsaw.picture(), "Regions of any shape take the place of boxes.".into()),
    }
}

pub fn tools(state: &State) -> Dialog {
    let entry = |name: &str, index, (picture, words): (Picture, String), is_on| {
        Entry::new(Control::new(name, Action::SetTool(index)).detailed(words).on(is_on), picture)
    };
    let digits = (Icon::Digit.picture(), "The givens that a player starts with.".into());
    let mut entries = vec![entry("Digits", None, digits, state.tool().is_none())];
    let (mut samples, mut rows) = (SAMPLES.iter().cloned().enumerate(), Vec::new());
    for (heading, tools) in TOOLS {
        for (tool, (index, sample)) in tools.iter().zip(&mut samples) {
            let is_on = state.tool().is_some_and(|it| it.name == tool.name);
            entries.push(entry(tool.name, Some(index), sample, is_on));
        }
        rows.push(Row::Tiles(heading, std::mem::take(&mut entries)));
    }
    Dialog::new(Command::ChooseTool.name(), rows)
}

pub fn grid(sudoku: &Sudoku) -> Dialog {
    let (size, set) = (sudoku.size(), Action::SetGrid);
    let sizes = (4..=16).chain([25]).map(|size: u8| (size, size.to_string()));
    let heights = (2..size).chain([1]).filter(|&it| size.is_multiple_of(it));
    let boxes = heights.map(|height| match height {
        1 => (height, "None".into()),
        _ => (height, format!("{height} high, {} wide", size / height)),
    });
    let height = sudoku.layout().box_shape().map_or(0, |shape| shape.0);
    let mut rows = vec![
        choice("Size", sizes, size, |it| set(GridChoice::Size(it))),
        Row::Text("Another size starts an empty grid, and Undo brings this one back.".into()),
        choice("Boxes", boxes, height, |it| set(GridChoice::BoxHeight(it))),
    ];
    // Windoku needs a square size, and disjoint groups need whole regions.
    let switches =
        GRID_SWITCHES.iter().enumerate().filter(|it| it.1.rules(sudoku.layout()).is_ok());
    rows.extend(switches.map(|(index, switch)| {
        Row::Switch(
            Control::new(switch.name, set(GridChoice::Rule(index))).on(switch.is_on(sudoku)),
        )
    }));
    Dialog::new(Command::ChooseGrid.name(), rows)
}
