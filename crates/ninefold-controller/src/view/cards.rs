//! What there is to say beside the board, the most pressing first.

use ninefold::draw::KeyEntry;
use ninefold::variant::{Clash, Rule};

use super::card::{Card, Line, Rank, Span};
use super::{lesson, progress, setter};
use crate::input::{Command, Mode};
use crate::model::{Notice, Tone};
use crate::picture::Picture;
use crate::state::{Front, Sequel, State};
use crate::words::counted;

const MOST_COMBINATIONS: usize = 40;
/// In lines.
const MOST_PROSE: usize = 100;

pub fn cards(state: &State) -> Vec<Card> {
    let card = |rank, notice: Option<Notice>| Some(Card::of(state, rank, &notice?));
    let cards = [
        card(Rank::Aside, unsaved(state)),
        card(Rank::Message, waiting(state)),
        card(Rank::Message, state.notice.clone()),
        lesson::card(state),
        setter::verdict(state),
        card(Rank::Lead, progress::win(state)),
        card(Rank::Aside, broken_rule(state)),
        card(Rank::Tip, pinned(state)),
        combinations(state),
        rules(state),
    ];
    cards.into_iter().flatten().collect()
}

fn quiet(text: impl Into<String>) -> Notice {
    Notice { tone: Tone::Quiet, ..Notice::plain(text) }
}

fn unsaved(state: &State) -> Option<Notice> {
    let why = state.keeper.fault()?;
    Some(
        Notice::bad(format!("Games are not being kept: {why}."))
            .offering([Command::Export, Command::BackUp]),
    )
}

fn waiting(state: &State) -> Option<Notice> {
    let reading = state.sequel.as_ref().map(|sequel| match sequel {
        Sequel::Import(_) | Sequel::Show(_) | Sequel::Restore(_) | Sequel::BackUp(_) => "Reading",
        Sequel::Open(_) | Sequel::Seat(_) => "Opening",
    });
    let wait = state.jobs.wait().or(reading).filter(|_| state.wait_shows_in().is_none());
    let choosing = state.choosing.as_ref().map(|_| quiet("The file chooser is open."));
    wait.map(|wait| quiet(format!("{wait}…")).offering([Command::Cancel])).or(choosing)
}

/// A repeat is plain to see, but why a rule is broken may not be.
fn broken_rule(state: &State) -> Option<Notice> {
    let surface = &state.table.surface;
    let rule = surface.clashes.iter().find_map(|clash| match *clash {
        Clash::Rule { index, .. } => Some(&surface.board.rules()[index]),
        _ => None,
    });
    let rule = rule.filter(|_| state.is_playing() && state.settings.conflict_shading)?;
    let words = rule.words(surface.board.layout());
    Some(Notice::bad(words).headed(format!("A broken {}", rule.name())))
}

fn pinned(state: &State) -> Option<Notice> {
    let alphabet = state.surface().board.notes.alphabet;
    let text = match (state.hand.mode, state.hand.pinned.map(|digit| alphabet.symbol(digit))) {
        (Mode::Highlight, None) => "Pick a digit, and it stays highlighted.".into(),
        (Mode::Colour, None) => "To colour one digit's notes, highlight that digit first.".into(),
        (Mode::Colour, Some(digit)) => {
            format!("Colours go on the notes of {digit}, while it is highlighted.")
        }
        _ => return None,
    };
    state.is_playing().then(|| quiet(text))
}

fn combinations(state: &State) -> Option<Card> {
    let (board, selection) = (&state.table.surface.board, &state.hand.selection);
    let mut cages =
        board.rules().iter().filter(|_| state.settings.combinations && state.is_playing());
    let (cage, sum) = cages.find_map(|rule| match rule {
        Rule::Cage(cage) if cage.cells.contains(&selection.cursor) => Some((cage, cage.sum?)),
        _ => None,
    })?;
    let mut all = board.combinations(cage);
    let mut spans = Vec::new();
    for combination in all.by_ref().take(MOST_COMBINATIONS) {
        let symbols: Vec<_> =
            combination.digits.iter().map(|it| board.notes.alphabet.symbol(it)).collect();
        spans.push(Span {
            text: symbols.join("+"),
            is_struck: !combination.fits,
            cells: Vec::new(),
        });
        spans.push(Span { text: "   ".into(), ..Span::default() });
    }
    spans.extend(all.next().map(|_| Span { text: "and more".into(), ..Span::default() }));
    let heading = format!("{sum} in {}", counted(cage.cells.len(), "cell"));
    Some(Card {
        lines: vec![Line { spans, ..Line::default() }],
        ..Card::of(state, Rank::Aside, &quiet("").headed(heading))
    })
}

/// The plain rules are shown only until the first move, for someone who has never played.
fn rules(state: &State) -> Option<Card> {
    let (surface, prose) = (state.surface(), &state.surface().board.notes.prose);
    let is_plain = surface.is_plain() && prose.is_empty();
    let is_fresh = matches!(state.front, Front::Play)
        && !state.table.game.can_undo()
        && state.table.drill.is_none();
    let sample = |entry: &KeyEntry| Picture::of_shapes(&entry.swatch, entry.bounds);
    let line = |it: &KeyEntry| Line::small(&it.words, (!it.swatch.is_empty()).then(|| sample(it)));
    let mut lines: Vec<_> = surface.key.iter().map(line).collect();
    // A small screen shows only the first words, and the rule that every puzzle has can wait.
    let usual = lines.len().min(1);
    lines.rotate_left(usual);
    let prose = prose.lines().map(str::trim).filter(|line| !line.is_empty()).take(MOST_PROSE);
    for (index, text) in prose.enumerate() {
        let opening = if index == 0 { "The setter says: " } else { "" };
        lines.push(Line::small(opening.to_owned() + &text.replace(char::is_control, " "), None));
    }
    if is_plain {
        let advice =
            "Pick a cell, then a digit. Note writes small ones. Hint teaches the next step.";
        lines.push(Line::small(advice, None));
    }
    let rank = if is_plain { Rank::Tip } else { Rank::Aside };
    (!is_plain || is_fresh)
        .then(|| Card { lines, ..Card::of(state, rank, &quiet("").headed("Rules")) })
}
