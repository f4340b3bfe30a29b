//! What there is to say beside the board, the most pressing first.

use ninefold::draw::KeyEntry;
use ninefold::game::Status;
use ninefold::variant::{Clash, Rule};

use super::card::{Card, Line, Rank, Span};
use super::setter;
use crate::input::{Command, Mode};
use crate::model::{Notice, Tone};
use crate::picture::{Picture, Symbol};
use crate::state::{Front, Sequel, Stage, State};
use crate::words::{self, counted};
use crate::work::catalogue;
use crate::work::help::dead_end;
use crate::work::lesson::Step;

const MOST_COMBINATIONS: usize = 40;
/// In lines.
const MOST_PROSE: usize = 100;

pub fn cards(state: &State) -> Vec<Card> {
    let card = |rank, notice: Option<Notice>| Some(Card::of(state, rank, &notice?));
    let cards = [
        card(Rank::Aside, unsaved(state)),
        card(Rank::Message, waiting(state)),
        card(Rank::Message, state.notice.clone()),
        lesson(state),
        setter::verdict(state),
        card(Rank::Lead, win(state)),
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
        Sequel::Import(_) | Sequel::ShowRecent | Sequel::Restore(_) | Sequel::BackUp(_) => {
            "Reading"
        }
        Sequel::Open(_) | Sequel::Seat(_) => "Opening",
    });
    let wait = state.jobs.wait().or(reading).filter(|_| state.wait_shows_in().is_none());
    let choosing = state.choosing.as_ref().map(|_| quiet("The file chooser is open."));
    wait.map(|wait| quiet(format!("{wait}…")).offering([Command::Cancel])).or(choosing)
}

fn lesson(state: &State) -> Option<Card> {
    let (notice, drawn) = match &state.front {
        Front::Hint(step, stage) => {
            let (title, summary) = (step.technique.title(), step.technique.summary());
            let (heading, text, next) = match stage {
                Stage::Where => ("Hint", step.clue.clone(), Command::MoreHint),
                Stage::Which => (title, format!("{summary} {}", step.clue), Command::MoreHint),
                Stage::Why => (title, step.text.clone(), Command::ApplyHint),
            };
            let notice = Notice::plain(text).headed(heading).offering([next]);
            (notice, Some(&**step).filter(|_| *stage == Stage::Why))
        }
        Front::Walk(walk) => {
            let step = walk.steps.get(walk.index);
            let notice = match step {
                Some(step) => {
                    let (number, count) = (walk.index + 1, walk.steps.len());
                    Notice::plain(&step.text)
                        .headed(format!("{number} of {count}: {}", step.technique.title()))
                }
                None if walk.end.is_full() => {
                    Notice::plain("That is the solution. Your own game is as you left it.")
                        .headed("The end")
                }
                None => Notice::plain(dead_end(&state.table.game)).headed("The end"),
            };
            (notice.offering([Command::Back, Command::Forward]), step)
        }
        _ => return None,
    };
    let glossary =
        glossary(&notice.text, state.surface().is_plain()).map(|text| Line::small(text, None));
    let mut card = Card::of(state, Rank::Lead, &notice.offering([Command::CloseLesson]));
    card.lines.extend(glossary.into_iter().chain(drawn.into_iter().flat_map(legend)));
    Some(Card { leads_with_offers: true, ..card })
}

/// Explains the two words of the trade that a newcomer cannot guess.
fn glossary(text: &str, is_plain: bool) -> Option<&'static str> {
    let has =
        |words: [&str; 2]| text.split(|it: char| !it.is_alphabetic()).any(|it| words.contains(&it));
    let sees = match is_plain {
        true => "Cells see each other if they share a house: a row, column or box.",
        false => {
            "Cells see each other if a row, column, box or other rule keeps their digits apart."
        }
    };
    let house = has(["house", "houses"]).then_some("A house is a row, column or box.");
    has(["see", "sees"]).then_some(sees).or(house)
}

/// Lists the symbols that are on the board, and no others.
fn legend(step: &Step) -> Vec<Line> {
    let (proof, [circle, square, cover]) = (&step.proof, step.technique.legend());
    let has_arrow = |is_strong| proof.links.iter().any(|link| link.is_strong == is_strong);
    let entries = [
        (!proof.circled.is_empty(), Symbol::Circle, circle),
        (!proof.squared.is_empty(), Symbol::Square, square),
        (!proof.removed.is_empty(), Symbol::Struck, "To remove"),
        (!proof.blockers.is_empty(), Symbol::Blocker, "Rules its digit out"),
        (!proof.covers.is_empty(), Symbol::Cover, cover),
        (has_arrow(true), Symbol::Arrow { is_strong: true }, "If not this, then that"),
        (has_arrow(false), Symbol::Arrow { is_strong: false }, "If this, then not that"),
    ];
    let drawn = entries.into_iter().filter(|entry| entry.0);
    drawn.map(|(_, symbol, meaning)| Line::small(meaning, Some(symbol.sample()))).collect()
}

fn win(state: &State) -> Option<Notice> {
    let game =
        Some(&state.table.game).filter(|it| state.is_playing() && it.status() == Status::Won)?;
    let help = match (game.saw_solution(), game.hints_used()) {
        (true, _) => ", after a look at the solution".into(),
        (false, 0) => ", with no hint".into(),
        (false, hints) => format!(", with {}", counted(hints as usize, "hint")),
    };
    let mut text = format!("You finished in {}{help}.", words::time(game.elapsed()));
    let mut offers = vec![Command::NewGame];
    if let Some(assessment) = &state.table.assessment {
        if let Some(kept) = state.table.best_time {
            let own = catalogue::competes(game).then(|| game.elapsed());
            let best = match kept.into_iter().chain(own).min() {
                Some(best) if Some(best) == own => format!("{}, this game", words::time(best)),
                Some(best) => words::time(best),
                None => "none yet; it takes a win with no hint".into(),
            };
            let aid = if game.saw_candidates() { " with Candidates" } else { "" };
            text += &format!("\nBest {} time{aid}: {best}.", assessment.name);
        }
        text += &format!("\nTechniques: {}.", assessment.techniques());
        offers.push(Command::WalkThrough);
    }
    offers.push(Command::Share);
    Some(Notice::good(text).headed("Solved!").offering(offers))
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
    let is_fresh = matches!(state.front, Front::Play) && !state.table.game.can_undo();
    let sample = |entry: &KeyEntry| Picture::of_shapes(&entry.swatch, entry.bounds);
    let line = |it: &KeyEntry| Line::small(&it.words, (!it.swatch.is_empty()).then(|| sample(it)));
    let mut lines: Vec<_> = surface.key.iter().map(line).collect();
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
