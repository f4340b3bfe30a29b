//! Drawing a variant in a draft.

use std::time::Duration;

use ninefold::Budget;
use ninefold::variant::{Cell, Sudoku};
use ninefold_controller::input::{Action, Command, Gesture, GridChoice, Host};
use ninefold_controller::view::Row;
use ninefold_controller::{Controller, Effect, Event, Place, Start};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use crate::desk::*;

impl Desk {
    fn setting(size: &str) -> Self {
        let mut desk = Self::new();
        desk.clicks(&["Enter a puzzle", "Grid", size, "Close"]);
        desk
    }

    fn take(&mut self, tool: &str) {
        self.clicks(&["Draw", tool]);
    }

    fn tap(&mut self, cells: &str) {
        cells.split(' ').for_each(|cell| self.select(cell));
    }

    fn drag(&mut self, cells: &str) {
        for (index, cell) in cells.split(' ').enumerate() {
            let gesture = if index == 0 { Gesture::Press } else { Gesture::DragOver };
            self.act(Action::Point(Cell::named(cell).unwrap(), gesture));
        }
    }

    /// The puzzle in the one draft that is stored.
    fn draft(&self) -> Value {
        let draft = self.storage.places.iter().find(|it| matches!(it.0, Place::Draft(_)));
        draft.map_or(Value::Null, |it| {
            serde_json::from_str::<Value>(&it.1.0).unwrap()["puzzle"].take()
        })
    }

    fn sudoku(&self) -> Sudoku {
        serde_json::from_value(self.draft()).unwrap()
    }

    fn rules(&self) -> Value {
        self.draft()["rules"].take()
    }

    fn labels(&self) -> Vec<String> {
        let sudoku = self.sudoku();
        sudoku.rules().iter().map(|rule| rule.label(sudoku.layout())).collect()
    }
}

fn cage(cells: &[&str], sum: Option<u16>) -> Value {
    json!({"cage": {"cells": cells, "sum": sum}})
}

/// A 4×4 with one solution.
fn small_puzzle(desk: &mut Desk) {
    desk.take("Thermo");
    desk.drag("r1c1 r1c4");
    desk.drag("r4c4 r4c3");
    desk.assert_shows("Several solutions");
    desk.take("Killer cage");
    desk.drag("r3c3 r3c4");
    desk.press("7");
    desk.tap("r4c1");
    desk.press("4");
}

#[test]
fn the_verdict_and_the_true_candidates_follow_each_clue() {
    let mut desk = Desk::setting("4");
    desk.click("Candidates");
    assert_eq!(desk.cell("r2c1"), "empty, notes 1 2 3 4");
    desk.take("Thermo");
    desk.drag("r1c1 r1c4");
    // No one rule says so: it takes the thermometer and the box together.
    assert_eq!(desk.cell("r2c1"), "empty, notes 3 4");
    small_puzzle(&mut desk);
    desk.assert_shows("One solution");
    assert_eq!(desk.cell("r2c1"), "empty, notes 3");
    desk.press("Backspace 1");
    desk.assert_shows("No solution");
    assert_eq!(desk.cell("r2c1"), "empty");
    desk.press("Backspace 4 M");
    assert_eq!(desk.cell("r2c1"), "empty");
}

#[test]
fn candidates_that_there_was_no_time_for_are_marked() {
    let mut controller = Controller::new(1, Host::default());
    let acts = [
        Command::EnterPuzzle.into(),
        Command::Candidates.into(),
        Action::SetGrid(GridChoice::Size(16)),
    ];
    let mut events: Vec<_> = acts.into_iter().rev().map(Event::Act).collect();
    events.push(Event::Started(Start::default()));
    let no_time = Budget::time_limit(Duration::ZERO);
    while let Some(event) = events.pop() {
        for effect in controller.update(event) {
            if let Effect::Run(id, job) = effect {
                events.insert(0, Event::Finished(id, job.run(&no_time)));
            }
        }
    }
    let view = controller.view();
    assert_eq!(view.cards[0].lines[0].text(), "Time ran out: a candidate with ? is undecided.");
    assert!(view.board.describe(Cell::new(0, 0)).contains("undecided"));
}

#[test]
fn a_drawn_puzzle_outlasts_a_restart_and_is_printed_shared_and_played() {
    let mut desk = Desk::setting("4");
    small_puzzle(&mut desk);
    let mut desk = desk.reopen();
    let drawn = desk.sudoku();
    desk.assert_shows("One solution");
    desk.clicks(&["Print", "Save as PDF"]);
    assert!(desk.files["sudoku.pdf"].starts_with(b"%PDF"));

    let page = Host { page: Some("https://example.org/".into()), ..Host::default() };
    let mut tab = Desk::open_in(page, desk.storage.clone(), None);
    tab.clicks(&["Share", "Share link"]);
    desk.clicks(&["Share", "Copy link"]);
    assert!(tab.clipboard.starts_with("https://example.org/#ninefold="));
    for link in [&tab.clipboard, &desk.clipboard] {
        let opened = Desk::play(link);
        let rules = opened.game().sudoku().rules();
        assert!(rules.len() == 4 && drawn.rules().iter().all(|it| rules.contains(it)), "{link}");
    }
    desk.click("Play");
    desk.complete(&grid("1234\n3412\n2143\n4321"));
    desk.assert_shows("Solved!");
}

#[test]
fn a_cage_is_the_same_by_drag_by_taps_and_by_keys() {
    let ways: [fn(&mut Desk); 4] = [
        |desk| desk.drag("r1c1 r1c2 r2c2"),
        |desk| desk.tap("r1c2 r1c3 r1c1 r2c2 r1c3"),
        |desk| desk.press("Shift+Right Shift+Down"),
        |desk| desk.press("Space Right Space Down Space"),
    ];
    for way in ways {
        let mut desk = Desk::setting("9");
        desk.take("Killer cage");
        way(&mut desk);
        assert_eq!(desk.rules(), json!([cage(&["r1c1", "r1c2", "r2c2"], None)]));
        desk.clicks(&["2", "0"]);
        assert_eq!(desk.rules(), json!([cage(&["r1c1", "r1c2", "r2c2"], Some(20))]));
        desk.press("Ctrl+Z");
        assert_eq!(desk.storage.drafts(), 0);
        desk.press("Ctrl+Y");
        assert_eq!(desk.rules()[0]["cage"]["sum"], 20);
    }
}

#[test]
fn a_cage_is_taken_up_again_to_change_its_sum_or_its_cells() {
    let mut desk = Desk::setting("9");
    desk.take("Killer cage");
    desk.tap("r1c1 r1c2");
    desk.press("1 7");
    desk.tap("r1c3 r1c1");
    desk.press("9");
    desk.drag("r1c2 r2c2");
    assert_eq!(
        desk.rules(),
        json!([cage(&["r1c1", "r1c2", "r2c2"], Some(9)), cage(&["r1c3"], None)])
    );
}

#[test]
fn a_line_follows_a_quick_hand_and_is_shortened_by_going_back() {
    let mut desk = Desk::setting("9");
    desk.take("Renban");
    desk.drag("r1c1 r4c4 r3c3 r3c4");
    desk.tap("r4c4 r5c4 r6c4");
    desk.press("Backspace");
    let lines = [&["r1c1", "r2c2", "r3c3", "r3c4"][..], &["r4c4", "r5c4"]];
    assert_eq!(desk.rules(), json!(lines.map(|cells| json!({"renban": {"cells": cells}}))));
}

#[test]
fn every_tool_draws_what_its_words_say_and_a_link_holds_it() {
    let mut desk = Desk::setting("9");
    desk.click("Draw");
    let rows = desk.view().dialog.unwrap().rows.into_iter();
    let tiles = rows.flat_map(|row| if let Row::Tiles(_, it) = row { it } else { Vec::new() });
    let tools: Vec<_> = tiles.map(|tile| tile.control).skip(1).collect();
    assert_eq!(tools.len(), 31);
    for tool in tools.iter().filter(|tool| tool.label != "Jigsaw region") {
        desk.act(tool.action.clone());
        desk.drag(if tool.label == "Little killer" { "r1c2 r3c4" } else { "r1c2 r3c2" });
        if desk.view().subtitle.contains(", then type") || tool.label == "Quadruple" {
            desk.press("5");
        }
        let sudoku = desk.sudoku();
        let words = Vec::from_iter(sudoku.rules().iter().map(|it| it.words(sudoku.layout())));
        assert_eq!(words, [&*tool.detail], "{}", tool.label);
        desk.clicks(&["Share", "Copy link"]);
        let shared: Sudoku = desk.clipboard.parse().unwrap();
        // A link may say the same another way, such as a thermometer for a greater-than sign.
        let meaning = |it: &Sudoku| (it.rules().len(), it.candidates());
        assert_eq!(meaning(&shared), meaning(&sudoku), "{}", tool.label);
        desk.click("Erase");
        assert_eq!(desk.storage.drafts(), 0, "{}", tool.label);
    }
}

#[test]
fn a_mark_takes_the_place_of_another_but_each_end_of_a_row_has_its_own_clue() {
    let mut desk = Desk::setting("9");
    desk.take("White dot");
    desk.tap("r1c1 r1c2");
    desk.take("X");
    desk.drag("r1c2 r1c1");
    desk.take("Skyscraper");
    for (cell, count) in [("r5c1", "2"), ("r5c9", "3"), ("r5c1", "4")] {
        desk.tap(cell);
        desk.press(count);
    }
    let clue = |start, direction, count| json!({"skyscraper": {"lane": {"start": start, "direction": direction}, "count": count}});
    let x = json!({"dot": {"cells": ["r1c1", "r1c2"], "kind": "x"}});
    assert_eq!(desk.rules(), json!([x, clue("r5c1", "right", 4), clue("r5c9", "left", 3)]));
}

#[test]
fn a_quadruple_takes_digits_of_two_figures() {
    let mut desk = Desk::setting("12");
    desk.take("Quadruple");
    desk.tap("r12c12");
    desk.press("3 1 2 1 0");
    assert_eq!(desk.rules(), json!([{"quadruple": {"top_left": "r11c11", "digits": [3, 12, 10]}}]));
}

#[test]
fn a_shape_that_a_rule_refuses_is_explained_and_not_drawn() {
    for (tool, cells, keys, why) in [
        ("Black dot", "r1c1 r2c2", "M", "expected two cells that share an edge"),
        ("Sandwich", "r5c5", "7", "expected a clue at the end of a row or column"),
        ("Sandwich", "r1c5", "Enter", "It was not finished"),
        ("Double arrow", "r1c1 r1c2", "Enter", "expected three or more cells"),
    ] {
        let mut desk = Desk::setting("9");
        desk.take(tool);
        desk.tap(cells);
        desk.press(keys);
        desk.assert_shows(&format!("{tool}: not drawn"));
        desk.assert_shows(why);
        assert_eq!(desk.storage.drafts(), 0);
    }
}

#[test]
fn a_jigsaw_region_takes_its_cells_and_the_last_one_draws_itself() {
    let mut desk = Desk::setting("4");
    desk.take("Jigsaw region");
    desk.drag("r1c1 r1c3");
    desk.drag("r1c1 r2c1");
    assert_eq!(desk.draft()["regions"], json!([0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]));
    desk.click("Undo");
    assert_eq!(desk.sudoku().layout().box_shape(), Some((2, 2)));
}

#[test]
fn erase_takes_the_given_and_then_the_smallest_clue_but_no_rule_of_the_whole_grid() {
    let mut desk = Desk::setting("4");
    desk.clicks(&["Grid", "Falling diagonal", "Close"]);
    desk.take("Odd");
    desk.tap("r1c1");
    desk.take("Arrow");
    desk.drag("r1c1 r1c3");
    desk.press("Escape Escape");
    desk.tap("r1c1");
    desk.press("3 Left Delete");
    assert_eq!((desk.cell("r1c1"), desk.labels().len()), ("empty".into(), 3));
    desk.press("Delete");
    assert_eq!(desk.labels()[1], "the arrow from r1c1 to r1c3");
    desk.press("Delete Delete");
    assert_eq!(desk.rules(), json!([{"diagonal": {"is_rising": false}}]));
}

#[test]
fn the_grid_changes_size_boxes_and_rules_and_undo_brings_each_back() {
    let mut desk = Desk::setting("9");
    desk.tap("r9c9");
    desk.press("7");
    desk.clicks(&["Grid", "Windoku", "Anti-knight", "All X and V", "All X and V"]);
    let nine = desk.sudoku();
    assert_eq!(nine.rules().len(), 5);
    desk.clicks(&["6", "3 high, 2 wide"]);
    assert!(!desk.controls().iter().any(|it| it.label == "Windoku"));
    assert_eq!((desk.sudoku().layout().box_shape(), desk.labels().len()), (Some((3, 2)), 1));
    desk.clicks(&["Close", "Undo", "Undo"]);
    assert_eq!(desk.sudoku(), nine);
    desk.press("Ctrl+Y 2");
    assert_eq!(desk.cell("r1c1"), "given 2");
}

#[test]
fn random_drawing_is_all_undone_and_redone() {
    let keys =
        "1 2 4 0 Up Left Shift+Down Shift+Right Shift+Up Space Enter Backspace Delete Ctrl+A";
    let keys: Vec<_> = keys.split(' ').collect();
    let gestures = [Gesture::Press, Gesture::DragOver, Gesture::Toggle, Gesture::RightClick];
    let (mut desk, mut rng) = (Desk::setting("4"), Pcg64Mcg::seed_from_u64(1));
    desk.take("Killer cage");
    for _ in 0..600 {
        let cell = Cell::new(rng.random_range(0..5), rng.random_range(0..5));
        match rng.random_range(0..20) {
            0 => desk.act(Action::SetTool(Some(rng.random_range(0..31)))),
            1..10 => desk.press(keys.choose(&mut rng).unwrap()),
            _ => desk.act(Action::Point(cell, *gestures.choose(&mut rng).unwrap())),
        }
        assert!(!desk.view().board.picture().figures.is_empty());
    }
    let (drawn, mut steps) = (desk.draft(), 0);
    while desk.storage.drafts() > 0 {
        desk.click("Undo");
        steps += 1;
    }
    (0..steps).for_each(|_| desk.click("Redo"));
    assert!(steps > 30 && desk.draft() == drawn);
}
