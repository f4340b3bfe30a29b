//! What a screen reader says, besides the cells.

use ninefold::draw::{Form, Layer};

use super::card::{Card, Line, Rank};
use crate::input::Command;
use crate::model::Tone;
use crate::picture::Scene;
use crate::state::{Front, State};

/// More changed cells than this are only counted.
const MOST_CELLS: usize = 3;

pub fn news(state: &State, title: &str, scene: &Scene, cards: &[Card]) -> Vec<String> {
    let mut news = vec![title.to_owned()];
    match state.front {
        Front::Waiting => return Vec::new(),
        Front::Paused => news.push("Paused".into()),
        _ if let Some(tool) = state.tool() => news.push(tool.usage.into()),
        _ => news.push(format!("{} mode", Command::SetMode(state.hand.mode).name())),
    }
    news.extend(
        state.hand.pinned.map(|it| format!("{} is highlighted", scene.alphabet.symbol(it))),
    );
    let changed = state.hand.changed.iter().filter(|cell| cell.is_within(scene.size));
    match changed.clone().count() {
        ..=MOST_CELLS => news.extend(changed.map(|&cell| scene.describe(cell))),
        count => news.push(format!("{count} cells changed")),
    }
    for card in cards.iter().filter(|card| card.tone != Tone::Quiet || card.rank == Rank::Message) {
        let lines = card.lines.iter().filter(|line| !line.is_small).map(Line::text);
        let heading = Some(card.heading.clone()).filter(|it| !it.is_empty());
        news.push(Vec::from_iter(heading.into_iter().chain(lines)).join(" "));
    }
    news
}

/// What is drawn at the cursor, such as `killer cage 17: r1c1, r1c2.`
pub fn clues(state: &State) -> String {
    let (surface, cursor) = (state.surface(), state.hand.selection.cursor);
    let layout = surface.board.layout();
    let region = layout.region_of(cursor).filter(|_| layout.box_shape().is_none());
    let mut clues = Vec::from_iter(region.map(|region| format!("region {}.", region + 1)));
    for (index, rule) in surface.board.rules().iter().enumerate() {
        let cells = rule.cells(layout);
        if cells.contains(&cursor) {
            let shapes = Layer::ALL.iter().flat_map(|&layer| surface.drawing.layer(layer));
            let mut clue = rule.name().to_owned();
            for shape in shapes.filter(|shape| shape.rule == Some(index)) {
                if let Form::Text { text, .. } = &shape.form {
                    clue += &format!(" {text}");
                }
            }
            let names = Vec::from_iter(cells.iter().map(|cell| cell.name(state.notation())));
            clues.push(format!("{clue}: {}.", names.join(", ")));
        }
    }
    clues.join(" ")
}
