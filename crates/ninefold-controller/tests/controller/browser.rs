//! What differs in a browser: links, keys, other tabs and speech.

use ninefold::game::AnyGame;
use ninefold_controller::input::{Action, Command, Field, Host};
use ninefold_controller::{Event, Place, Stored};

use crate::desk::*;

const PAGE: &str = "https://example.org/killer/";
const KILLER: &str = include_str!("../../../../puzzles/killer.json");

fn tab(file: Option<&str>) -> Desk {
    Desk::open_in(Host { is_apple: false, page: Some(PAGE.into()) }, Storage::default(), file)
}

/// Another tab has stored `game` where this one keeps its only game.
fn overtake(desk: &mut Desk, game: &AnyGame) {
    let place = desk.storage.places.keys().find(|it| matches!(it, Place::Game(_))).unwrap().clone();
    desk.storage.put(place.clone(), &game.save());
    desk.send(Event::Overtaken(Stored { place, bytes: Ok(game.save().into()), is_taken: false }));
}

#[test]
fn a_link_brings_the_puzzle_or_the_whole_game_to_a_tab_and_to_the_desktop() {
    for puzzle in [PUZZLE, KILLER] {
        let mut sender = tab(Some(puzzle));
        sender.press("3 Right Ctrl+4");
        for (what, game) in
            [("The puzzle", sender.game().afresh()), ("With", sender.game().clone())]
        {
            sender.clicks(&["Share", what, "Share link"]);
            assert!(sender.clipboard.starts_with(PAGE));
            let mut receiver = tab(None);
            receiver.send(Event::Linked(sender.clipboard.clone()));
            for got in [receiver.game(), Desk::play(&sender.clipboard).game()] {
                assert_eq!((got.board(), got.can_undo()), (game.board(), game.can_undo()));
            }
        }
    }
}

#[test]
fn a_link_leaves_the_game_in_hand_among_the_recent_ones() {
    let mut desk = tab(Some(PUZZLE));
    desk.press("3");
    let earlier = desk.game().clone();
    for link in ["#ninefold=123", "#ninefold=abc"] {
        desk.send(Event::Linked(format!("{PAGE}{link}")));
        desk.assert_shows("cut short");
        assert_eq!(desk.game(), &earlier);
    }
    desk.send(Event::Linked(format!("https://example.org/#p={X_WING}")));
    desk.assert_shows("Your earlier game is kept.");
    assert_eq!(desk.game().grid(), grid(X_WING));
    desk.clicks(&["Recent games", "puzzle.txt"]);
    assert_eq!(desk.game(), &earlier);
}

#[test]
fn the_browser_keeps_its_own_shortcuts_and_none_of_them_is_listed() {
    let mut desk = tab(Some(PUZZLE));
    let before = desk.text();
    desk.press("Ctrl+N Ctrl+Shift+N Ctrl+T Ctrl+R Ctrl+L Ctrl+Q Ctrl+0 Ctrl+-");
    assert_eq!((desk.text(), desk.has_quit, desk.view().zoom), (before, false, 1.0));
    assert_eq!(desk.view().new_game.shortcut, "");
}

#[test]
fn every_command_of_the_desktop_has_a_control_in_the_browser_or_is_offered_when_it_applies() {
    let commands = |desk: Desk| Vec::from_iter(desk.controls().into_iter().map(|it| it.action));
    let own = commands(tab(Some(PUZZLE)));
    let mut lacking = commands(Desk::new());
    lacking.retain(|action| !own.contains(action));
    use Command::*;
    let expected = [
        Quit,
        ZoomIn,
        ZoomOut,
        ZoomReset,
        ShowMistakes,
        RemoveWrongDigits,
        StartSolver,
        SaveSolution,
    ];
    assert_eq!(lacking, expected.map(Action::from));
}

#[test]
fn no_single_tap_gives_the_solution_away() {
    let mut desk = tab(Some(PUZZLE));
    assert!(!desk.shows("[Start solver]"));
    desk.click("Solution");
    desk.assert_shows("Show the solution?");
}

#[test]
fn paste_opens_a_field() {
    let mut desk = tab(None);
    desk.click("Paste");
    desk.act(Action::Fill(Field::Pasted, PUZZLE.into()));
    desk.click("Open");
    assert_eq!(desk.game().grid(), grid(PUZZLE));
}

#[test]
fn a_tab_follows_another_unless_both_have_moved() {
    let (mut desk, mut other) = (tab(Some(PUZZLE)), tab(Some(PUZZLE)));
    other.press("3");
    overtake(&mut desk, other.game());
    assert_eq!((&*desk.cell("r1c1"), desk.storage.games().len()), ("3", 1));

    desk.storage.is_full = true;
    desk.wait(10);
    other.wait(12);
    overtake(&mut desk, other.game());
    assert_eq!(desk.game(), other.game(), "a clock that has run on is no move");

    desk.press("Right 7");
    other.press("Right 4");
    desk.storage.is_full = false;
    overtake(&mut desk, other.game());
    desk.assert_shows("so this is a copy");
    let games = desk.storage.games();
    assert!(games.len() == 2 && games.contains(desk.game()) && games.contains(other.game()));
    assert_eq!(desk.cell("r1c2"), "7");
}

#[test]
fn a_game_that_another_tab_moves_on_while_a_draft_is_open_comes_back_as_it_now_is() {
    let (mut first, mut other) = (Desk::play(PUZZLE), Desk::play(PUZZLE));
    first.click("Enter a puzzle");
    let mut desk = first.reopen();
    other.press("3");
    overtake(&mut desk, other.game());
    desk.click("Later");
    assert_eq!((desk.game(), desk.storage.games().len()), (other.game(), 1));
}

#[test]
fn what_is_opened_at_the_start_comes_before_a_draft() {
    let mut desk = Desk::new();
    desk.click("Enter a puzzle");
    desk.press("1");
    let desk = Desk::open(desk.storage, Some(PUZZLE));
    assert_eq!((desk.game().grid(), desk.storage.drafts()), (grid(PUZZLE), 1));
}

#[test]
fn back_closes_a_dialog_and_then_a_lesson() {
    let mut desk = tab(Some(PUZZLE));
    desk.clicks(&["Hint", "Settings"]);
    assert_eq!(desk.view().ways_back, [Command::CloseLesson.into(), Action::CloseDialog]);
}

#[test]
fn moves_modes_and_hints_are_announced() {
    let mut desk = tab(Some(PUZZLE));
    let says = |desk: &Desk, words: &str| desk.view().news.iter().any(|it| it.contains(words));
    desk.press("3");
    assert!(says(&desk, "r1c1, 3"));
    desk.press("Ctrl+Z");
    assert!(says(&desk, "r1c1, empty"));
    desk.press("X Ctrl+A Alt+1");
    assert!(says(&desk, "Note mode") && says(&desk, "81 cells changed"));
    desk.press("H H H");
    assert!(says(&desk, "So r"));
}

#[test]
fn a_cage_is_described_at_the_cursor() {
    let desk = tab(Some(KILLER));
    let cages = desk.game().sudoku().rules().iter().filter_map(|rule| match rule {
        ninefold::variant::Rule::Cage(cage) => Some(cage),
        _ => None,
    });
    let cage = cages.into_iter().find(|it| it.cells.contains(&desk.view().board.cursor)).unwrap();
    assert!(desk.view().clues.starts_with(&format!("killer cage {}: r1c1", cage.sum.unwrap())));
}
