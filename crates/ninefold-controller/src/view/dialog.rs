//! What each dialog says.

use ninefold::game::AnyGame;
use ninefold::print::{Paper, PerPage};

use super::control::Control;
use super::form::{Dialog, Entry, Row, choice, list, paged};
use super::{course, daily, new_game, progress, recent, setter};
use crate::grade::Grade;
use crate::input::{Action, Command, Field, PrintChoice};
use crate::model::Place;
use crate::picture::Picture;
use crate::settings::{Naming, Switch, Theme};
use crate::state::{Dialog as Open, State};
use crate::words::counted;
use crate::work::export::Kind;
use crate::work::import::{Listed, PuzzleList};
use crate::work::print::{MAX_BOOKLET, PrintOptions};

impl Dialog {
    pub(super) fn of(state: &State, open: &Open) -> Self {
        match open {
            Open::Grades => new_game::grades(&state.settings),
            Open::Kinds => new_game::kinds(&state.settings.kind),
            Open::Learn => course::lessons(&state.progress),
            Open::Practise => course::drills(&state.progress),
            Open::Daily(day) => daily::calendar(state, *day),
            Open::Progress(class) => progress::summary(state, class.as_ref()),
            Open::Recent(open) => recent::games(state, open),
            Open::Puzzles(list, first) => puzzles(list, first),
            Open::Resume(place, deal) => resume(state, place, &deal.game),
            Open::Export(kinds, chosen) => export(state, kinds, *chosen),
            Open::Print => {
                print(&state.print.clone().unwrap_or(PrintOptions::new(Grade::Beginner)))
            }
            Open::Share(links, chosen) => share(state, links, *chosen),
            Open::Tools => setter::tools(state),
            Open::Grid => setter::grid(state.puzzle()),
            Open::Paste(text) => paste(text),
            Open::Settings => settings(state),
            Open::Shortcuts => shortcuts(state),
            Open::ConfirmWalk => {
                let text =
                    "A walk through shows the solution, so this game can then set no best time.";
                Self::question("Walk through?", text, "Show the steps")
            }
            Open::ConfirmSolution => {
                let text = "Undo takes it back, but this game can then set no best time.";
                Self::question("Show the solution?", text, "Show it")
            }
            Open::ConfirmDiscard => {
                Self::question("Discard this draft?", "That cannot be undone.", "Discard")
            }
            Open::ConfirmQuit => {
                let (why, count) = (
                    state.keeper.fault().unwrap_or("saving failed"),
                    state.keeper.pending().count(),
                );
                let others = if count > 1 { " Recent games has the others." } else { "" };
                let text = format!(
                    "Your latest work is not kept: {why}. Export puts this game in a file.{others}"
                );
                let mut dialog = Self::question("Quit without saving?", &text, "Quit anyway");
                dialog.buttons.insert(0, Control::of(state, Command::Export));
                dialog
            }
        }
    }
}

fn puzzles(list: &PuzzleList, first: &str) -> Dialog {
    let count = list.puzzles.len();
    let entry = |(index, Listed { givens, title }): (usize, &Listed)| {
        let (size, label) = (givens.size(), format!("Puzzle {} of {count}", index + 1));
        let detail =
            format!("{size}×{size}, {}  {title}", counted(givens.digits().count(), "given"));
        Entry::new(
            Control::new(label, Action::Choose(index)).detailed(detail.trim_end()),
            Picture::thumbnail(givens, givens),
        )
    };
    let mut rows = Vec::from_iter(list.remark.clone().map(Row::Text));
    rows.extend(paged(list.puzzles.iter().enumerate().collect(), first, entry));
    Dialog::new(format!("{}: choose a puzzle", list.source.name), rows)
}

fn resume(state: &State, place: &Place, opened: &AnyGame) -> Dialog {
    let progress = state.catalogue.summaries.get(place).map_or("", |summary| &summary.progress);
    let text = format!("You have a game of this puzzle: {progress}. It is kept either way.");
    let other = match opened.can_undo() {
        true => format!("Open the other, with {} filled", opened.grid().digits().count()),
        false => "Start over".into(),
    };
    let mut dialog = Dialog::question("Go on where you left off?", &text, "Continue");
    dialog.buttons.insert(1, Control::new(other, Action::Choose(0)));
    dialog
}

fn export(state: &State, kinds: &[Kind], chosen: usize) -> Dialog {
    let option = |(index, kind): (usize, &Kind)| {
        let label = match kind {
            Kind::Game => "The whole game, to continue later",
            Kind::Board(_) => "The board as it stands, as text",
            Kind::Puzzle(format) => format.summary(),
            Kind::Pages(_) => "Pages to print",
        };
        let control = Control::new(label, Action::Choose(index));
        control.detailed(format!(".{}", kind.extension())).on(index == chosen)
    };
    let text = "A name that ends in another of these, or in .pdf or .svg, gets that kind of file.";
    let options = || kinds.iter().enumerate().map(option);
    let mut rows =
        vec![list(options().take(2)), Row::Text("Or the puzzle:".into()), list(options().skip(2))];
    // A browser asks for no name.
    rows.extend((!state.host.is_browser()).then(|| Row::Text(text.into())));
    Dialog::new("Export", rows).confirmed_by("Save as…")
}

fn print(options: &PrintOptions) -> Dialog {
    let set = Action::SetPrint;
    let switch = |label, is_on: bool, choice: fn(bool) -> PrintChoice| {
        Row::Switch(Control::new(label, set(choice(!is_on))).on(is_on))
    };
    let what = [(false, "This puzzle"), (true, "New puzzles")];
    let mut rows =
        vec![choice("What", what, options.is_booklet, |it| set(PrintChoice::Booklet(it)))];
    if options.is_booklet {
        let (grades, per_page) = (
            Grade::all().map(|it| (it, it.title())),
            PerPage::ALL.iter().map(|&it| (it, it.name())),
        );
        rows.push(Row::Field("How many", Field::PrintCount, options.count.clone()));
        rows.extend(
            options
                .count()
                .is_none()
                .then(|| Row::Text(format!("Type a number from 1 to {MAX_BOOKLET}."))),
        );
        rows.push(choice("Difficulty", grades, options.grade, |it| set(PrintChoice::Grade(it))));
        rows.push(choice("To a page", per_page, options.per_page, |it| {
            set(PrintChoice::PerPage(it))
        }));
    }
    let papers = [(Paper::A4, "A4"), (Paper::A5, "A5"), (Paper::Letter, "Letter")];
    rows.extend([
        choice("Paper", papers, options.paper, |it| set(PrintChoice::Paper(it))),
        Row::Field("Title", Field::PrintTitle, options.title.clone()),
        switch("Large print", options.large_print, PrintChoice::LargePrint),
        switch("With candidates", options.candidates, PrintChoice::Candidates),
        switch("With answers", options.answers, PrintChoice::Answers),
    ]);
    let mut dialog = Dialog::new("Print", rows).confirmed_by("Save as PDF…");
    dialog.buttons[0].is_enabled = options.count().is_some();
    dialog
}

fn share(state: &State, links: &[Option<String>], chosen: usize) -> Dialog {
    let what = choice("What", [(0, "The puzzle"), (1, "With my progress")], chosen, Action::Choose);
    let mut rows = Vec::from_iter((links.len() > 1).then_some(what));
    let Some(link) = links[chosen].clone() else {
        rows.push(Row::Text("No link can hold all of this. Export it instead.".into()));
        return Dialog::new("Share", rows);
    };
    let (text, button) = match state.host.is_browser() {
        true => ("All of it is in the link, and no server keeps it.", "Share link"),
        false => ("The link opens in SudokuPad, and Ninefold takes it as a paste.", "Copy link"),
    };
    rows.extend([Row::Quote(link), Row::Text(text.into())]);
    Dialog::new("Share", rows).confirmed_by(button)
}

fn paste(text: &str) -> Dialog {
    let field = Row::Field("A puzzle as text, or a link", Field::Pasted, text.into());
    let mut dialog = Dialog::new("Paste", vec![field]).confirmed_by("Open");
    dialog.buttons[0].is_enabled = !text.trim().is_empty();
    dialog
}

fn settings(state: &State) -> Dialog {
    let mut settings = state.settings.clone();
    let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let namings = [
        (Naming::Mixed, "H-VI, but r6c8 in hints"),
        (Naming::Lettered, "Always H-VI"),
        (Naming::Numbered, "Always r6c8"),
    ];
    let mut rows = vec![
        choice("Theme", themes, settings.theme, Action::SetTheme),
        choice("Cells", namings, settings.naming(), Action::SetNaming),
    ];
    for (switch, label) in Switch::ALL {
        rows.push(Row::Switch(
            Control::new(label, Action::Toggle(switch)).on(*settings.switch(switch)),
        ));
    }
    Dialog::new("Settings", rows)
}

fn shortcuts(state: &State) -> Dialog {
    let (keyboard, ctrl) = (state.keyboard(), state.host.command_key());
    let board = [
        ("Place a digit", "Its key; for 12, type 1 and 2 quickly".to_owned()),
        ("Note, or strike a candidate out", "Shift+digit".into()),
        ("Centre mark", format!("{ctrl}+digit")),
        ("Colour", format!("Alt+digit, {ctrl}+Shift+digit")),
        ("Keep a digit highlighted", "Right-click or hold it on the keypad".into()),
        ("Move, or go along a lesson or a walk through", "Arrows".into()),
        ("Go to the next drill", "Enter".into()),
        ("Select more cells", format!("Shift+arrows, drag, {ctrl}+click")),
        ("Select all of a digit", "Double-click or double-tap".into()),
        ("Draw a clue, with a tool in hand", "Shift+arrows, or Space on each cell".into()),
        ("End a clue; put the tool down", "Enter; Escape".into()),
        ("Reach the buttons and menus", "Tab".into()),
    ];
    let commands = Command::all().map(|command| (command.name(), keyboard.shortcut(command)));
    let pinch = state.host.is_browser().then(|| ("Zoom and move the board", "Two fingers".into()));
    let rows = board.into_iter().chain(pinch).chain(commands).filter(|(_, keys)| !keys.is_empty());
    Dialog::new(
        "Shortcuts",
        vec![Row::Table(rows.map(|(name, keys)| [name.into(), keys]).collect())],
    )
}
