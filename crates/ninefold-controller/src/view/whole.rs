//! The whole screen.

use std::time::Duration;

use ninefold::variant::Sudoku;
use serde::Serialize;

use super::board::scene;
use super::card::Card;
use super::cards::cards;
use super::control::Control;
use super::form::Dialog;
use super::keypad::Keypad;
use super::photo::Photo;
use super::speech;
use crate::course::CHAPTERS;
use crate::input::Command::{self, *};
use crate::input::{Action, Mode};
use crate::picture::{Icon, Scene};
use crate::settings::Theme;
use crate::state::{Front, State};
use crate::words;
use crate::work::assess::Assessment;

/// Each menu's groups of commands.
type Menus = [(&'static str, &'static [&'static [Command]]); 5];

#[rustfmt::skip]
const WINDOW_MENUS: Menus = [
    ("Game", &[&[NewGame, ChooseGrade, ChooseKind, Daily, Recent, Progress], &[EnterPuzzle, EditPuzzle], &[Import, Export, Print, Share], &[BackUp, Restore], &[Pause, Restart], &[Quit]]),
    ("Edit", &[&[Undo, Redo], &[Erase, SelectAll], &[Copy, Paste]]),
    ("View", &[&[Candidates, Pairs, ConflictShading], &[ZoomIn, ZoomOut, ZoomReset], &[Settings]]),
    ("Solve", &[&[Hint, WalkThrough, RevealCell], &[Check, ShowMistakes, RemoveWrongDigits, Rewind], &[Solution, StartSolver, SaveSolution]]),
    ("Learn", &[&[Learn, Practise], &[Shortcuts]]),
];

/// A page shows them all on one sheet, and leaves out what the pad has or a card offers.
#[rustfmt::skip]
const PAGE_MENUS: Menus = [
    ("Play", &[&[NewGame, ChooseGrade, ChooseKind, Daily], &[Learn, Practise, Progress, Recent]]),
    ("This game", &[&[Share, Restart, Pairs, ConflictShading], &[SelectAll, Copy, Export, Print]]),
    ("Stuck?", &[&[RevealCell, Rewind, WalkThrough, Solution]]),
    ("Your own puzzle", &[&[Photograph, Import, Paste, EnterPuzzle, EditPuzzle]]),
    ("Ninefold", &[&[Settings, BackUp, Restore, Shortcuts]]),
];

#[derive(Serialize)]
pub struct View {
    pub theme: Theme,
    /// How much larger than usual the text of cards and dialogs is.
    pub zoom: f32,
    pub title: String,
    /// The difficulty or the setter, or how to use the tool in hand.
    pub subtitle: String,
    pub timer: Option<String>,
    pub pause: Option<Control>,

    pub new_game: Control,
    /// The difficulty of the next new game.
    pub grade: Control,
    pub menus: Vec<Menu>,
    /// Commands that stand back, but in sight.
    pub files: Vec<Control>,

    #[serde(skip)]
    pub board: Scene,
    pub photo: Option<Photo>,
    /// The rules at the board's cursor, for a screen reader.
    pub clues: String,
    /// A screen reader says each when it first appears here.
    pub news: Vec<String>,
    pub pad: Pad,
    pub cards: Vec<Card>,
    pub dialog: Option<Dialog>,
    /// What closes each thing that stands before the game, the foremost last.
    pub ways_back: Vec<Action>,
    /// A lesson is open, whose words name rows and columns.
    pub is_teaching: bool,
    /// A drill waits for a move, and its card must not take the room of the keys.
    pub is_drilling: bool,
    /// Some work would be lost if the game ended now.
    pub is_unsaved: bool,
    /// How soon to send [`Event::Time`](crate::Event::Time), if nothing else happens.
    pub wake_in: Option<Duration>,
}

#[derive(Serialize)]
pub struct Menu {
    pub name: &'static str,
    pub groups: Vec<Vec<Control>>,
}

/// What is under the player's hand.
#[derive(Serialize)]
pub enum Pad {
    Keys {
        tools: Vec<Control>,
        modes: Vec<Control>,
        keypad: Keypad,
        aids: Vec<Control>,
    },
    /// The steps of a walk through, of which one is on. A lesson has none.
    Steps(Vec<Control>),
}

impl View {
    pub(crate) fn of(state: &State) -> Self {
        let (game, settings) = (&state.table.game, &state.settings);
        let has_game = !matches!(state.front, Front::Edit(..) | Front::Waiting);
        let is_timed = has_game && state.table.drill.is_none();
        let menu = |(name, groups): (&'static str, &[&[Command]])| Menu {
            name,
            groups: groups.iter().map(|group| Control::each(state, group)).collect(),
        };
        // It aims past the second, since a toolkit may wake a little early.
        let next_second = Duration::from_millis(1040 - u64::from(game.elapsed().subsec_millis()));
        let (title, board, cards) = (title(state), scene(state), cards(state));
        Self {
            news: speech::news(state, &title, &board, &cards),
            clues: speech::clues(state),
            theme: settings.theme,
            zoom: settings.zoom,
            title,
            subtitle: if has_game { subtitle(state) } else { usage(state) },
            timer: (is_timed && settings.show_timer).then(|| words::time(game.elapsed())),
            pause: is_timed.then(|| match state.front {
                Front::Paused => Control {
                    label: "Resume".into(),
                    icon: Some(Icon::Play),
                    ..Control::of(state, Pause)
                },
                _ => Control::of(state, Pause),
            }),
            new_game: Control::of(state, NewGame),
            grade: Control::of(state, ChooseGrade).detailed(match settings.kind.is_classic() {
                true => settings.grade().title().into(),
                false => settings.kind.title(),
            }),
            menus: if state.host.is_browser() { PAGE_MENUS } else { WINDOW_MENUS }.map(menu).into(),
            files: Control::each(state, &[Import, Export, Print, Solution]),
            photo: Photo::of(state),
            board,
            pad: pad(state),
            cards,
            dialog: state.dialog.as_ref().map(|open| Dialog::of(state, open)),
            ways_back: ways_back(state),
            is_teaching: state.is_teaching(),
            is_drilling: state.table.drill.is_some() && matches!(state.front, Front::Play),
            is_unsaved: state.keeper.fault().is_some(),
            wake_in: state.wait_shows_in().or(state.is_timing().then_some(next_second)),
        }
    }
}

fn ways_back(state: &State) -> Vec<Action> {
    let ways = [
        (state.table.drill.is_some() && state.is_playing(), LeaveDrill.into()),
        (state.is_teaching(), CloseLesson.into()),
        (state.editor().is_some(), SetDraftAside.into()),
        (state.tool().is_some(), Action::SetTool(None)),
        (matches!(state.front, Front::Paused), Pause.into()),
        (state.notice.as_ref().is_some_and(|it| !it.offers.is_empty()), Dismiss.into()),
        (state.dialog.is_some(), Action::CloseDialog),
    ];
    ways.into_iter().filter(|way| way.0).map(|way| way.1).collect()
}

fn title(state: &State) -> String {
    match (&state.front, state.table.game.title()) {
        _ if let Some(tool) = state.tool() => tool.name.into(),
        (Front::Edit(editor, _), _) if editor.review().is_some() => "Check the reading".into(),
        (Front::Edit(..), _) => EnterPuzzle.name().into(),
        (_, "") => "Sudoku".into(),
        (_, title) => words::name(title),
    }
}

fn usage(state: &State) -> String {
    state.tool().map_or("", |tool| tool.usage).into()
}

fn subtitle(state: &State) -> String {
    if let Some(drill) = &state.table.drill {
        let chapter = CHAPTERS.iter().find(|chapter| chapter.1.contains(&drill.technique()));
        return chapter.map_or("", |chapter| chapter.0).into();
    }
    let sudoku = state.table.game.sudoku();
    let is_in_title = |it: &Assessment| state.table.game.title().starts_with(&it.name);
    let assessment = state.table.assessment.as_ref();
    let difficulty = assessment.map(|it| match (state.settings.show_technique, is_in_title(it)) {
        (true, true) => words::capitalised(&it.spoiler()),
        (true, false) => format!("{}: {}", it.name, it.spoiler()),
        (false, true) => it.summary.clone(),
        (false, false) => it.name.clone(),
    });
    let is_named = sudoku.as_classic().is_some() || assessment.is_some_and(is_in_title);
    let contents = (!is_named).then(|| contents(sudoku));
    let author = Some(sudoku.notes.author.trim()).filter(|author| !author.is_empty());
    let author = author.map(|author| format!("By {}", words::name(author)));
    [author, contents, difficulty].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Such as `9×9, killer cage, thermometer`.
fn contents(sudoku: &Sudoku) -> String {
    let mut parts = vec![format!("{0}×{0}", sudoku.size())];
    parts.extend(sudoku.layout().box_shape().is_none().then(|| "jigsaw".into()));
    for name in sudoku.rules().iter().map(|rule| rule.name().to_owned()) {
        if parts.len() < 3 && !parts.contains(&name) {
            parts.push(name);
        }
    }
    parts.join(", ")
}

fn pad(state: &State) -> Pad {
    let keys = |tools: &[Command], modes: &[Command], aids: &[Command]| Pad::Keys {
        tools: Control::each(state, tools),
        modes: Control::each(state, modes),
        keypad: Keypad::of(state),
        aids: Control::each(state, aids),
    };
    match &state.front {
        Front::Walk(walk) => {
            let steps = walk.steps.iter().enumerate().map(|(index, step)| {
                let label = format!("{}. {}", index + 1, step.technique.title());
                let result = step.conclusion.trim_start_matches("So ").trim_end_matches('.');
                Control::new(label, Action::GoToStep(index))
                    .detailed(result)
                    .on(index == walk.index)
            });
            Pad::Steps(steps.collect())
        }
        Front::Example(_) | Front::Praise(_) => Pad::Steps(Vec::new()),
        Front::Edit(editor, _) => {
            let advance = if editor.tool.is_some() { FinishClue } else { Blank };
            keys(&[Undo, Redo, Erase, advance, ChooseTool, ChooseGrid], &[], &[Candidates])
        }
        _ if state.table.drill.is_some() => {
            let modes = [Mode::Digit, Mode::Note, Mode::Colour, Mode::Highlight];
            keys(&[LeaveDrill, OpenLesson, Hint], &modes.map(SetMode), &[Pairs])
        }
        _ => keys(
            &[Undo, Redo, Erase, Check, Hint],
            &Mode::ALL.map(SetMode),
            &[Candidates, Pairs, ConflictShading],
        ),
    }
}
