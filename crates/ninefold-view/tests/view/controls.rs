//! Keyboards and the mouse.

use egui::{Event, Key, PointerButton, Pos2};

use crate::common::*;

#[test]
fn a_key_reaches_the_game_with_its_place_and_its_text() {
    for (name, modifiers, key, physical, text, expected) in [
        ("German Shift+7", SHIFT, Key::Slash, Key::Num7, "/", "empty, notes 7"),
        ("AZERTY Shift+3", SHIFT, Key::Num3, Key::Num3, "3", "3"),
        ("AZERTY Ctrl+6", CTRL, Key::Minus, Key::Num6, "", "empty, centre 6"),
        ("Alt+1", egui::Modifiers::ALT, Key::Num1, Key::Num1, "", "empty, red"),
        ("Shift+numpad 2 on Windows", NONE, Key::ArrowDown, Key::Num2, "", "empty, notes 2"),
        ("Shift+numpad 5 on Windows", NONE, Key::Clear, Key::Num5, "", "empty, notes 5"),
    ] {
        let home = Home::new();
        let mut window = home.play(&".".repeat(81));
        window.press_raw(modifiers, key, physical, text);
        assert_eq!(window.cell("A-I"), expected, "{name}");
    }
}

fn drag(window: &mut Window, cells: &[&str]) {
    let places = Vec::from_iter(
        cells.iter().map(|cell| window.control(&format!("{cell}, ")).rect().center()),
    );
    let button = |pos: Pos2, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: NONE,
    };
    window.send([Event::PointerMoved(places[0])]);
    window.send([button(places[0], true)]);
    places[1..].iter().for_each(|&place| window.send([Event::PointerMoved(place)]));
    window.send([button(places[places.len() - 1], false)]);
}

#[test]
fn a_drag_selects_cells_and_the_keypad_writes_in_them() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    drag(&mut window, &["B-I", "A-I"]);
    window.click("7, ");
    assert_eq!(["A-I", "B-I"].map(|cell| window.cell(cell)), ["empty, notes 7"; 2]);
}

#[test]
fn a_drag_draws_with_the_tool_in_hand_and_going_back_shortens_the_line() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.press_with(CTRL, Key::E);
    ["Candidates", "Draw", "Thermo"].into_iter().for_each(|name| window.click(name));
    drag(&mut window, &["A-I", "H-I", "G-I"]);
    assert_eq!(window.cell("A-I"), "empty, notes 1 2 3");
}

#[test]
fn pointing_at_a_name_in_a_hint_lights_the_cell() {
    let home = Home::new();
    let mut window = home.play(&format!(
        ".{}",
        &grid(PUZZLE).as_classic().unwrap().first_solution().unwrap().to_line()[1..]
    ));
    window.type_keys("hhh");
    let text = window.control_with("So r1c1 is 3").rect();
    let mut lit = Vec::new();
    for x in (0..text.width() as u16).step_by(12) {
        for y in [text.top() + 8.0, text.bottom() - 8.0] {
            window.send([Event::PointerMoved(egui::pos2(text.left() + f32::from(x), y))]);
            lit.push(window.cell("r1c1").ends_with("lit"));
        }
    }
    assert!(lit.contains(&true) && lit.contains(&false));
}

#[test]
fn a_menu_works_by_keyboard_and_gives_the_keys_back() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.control("Game").focus();
    window.settle();
    window.press(Key::Enter);
    window.assert_shows("Export Ctrl+S");
    (0..7).for_each(|_| window.press(Key::ArrowDown));
    window.press(Key::Enter);
    window.assert_shows("Type the cells row by row");
    assert!(!window.shows("Recent games"), "the menu is still open");
    window.press(Key::ArrowDown);
    window.type_keys("5");
    assert_eq!(window.cell("A-II"), "given 5");
}

#[test]
fn a_dialog_works_by_keyboard_and_keeps_the_keys_from_the_board() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.press_with(CTRL | SHIFT, Key::N);
    window.type_keys("3");
    assert!(!window.game().can_undo());
    window.press(Key::ArrowDown);
    window.press(Key::Enter);
    window.assert_shows("Gentle Sudoku");
    window.press(Key::F1);
    window.assert_shows("Select more cells");
    window.press(Key::Escape);
    assert!(!window.shows("Select more cells"));
}

#[test]
fn a_window_in_the_background_or_minimised_asks_for_no_frames_and_adds_no_time() {
    for is_minimised in [false, true] {
        let home = Home::new();
        let mut window = home.play(PUZZLE);
        let viewport = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT);
        viewport.or_default().minimized = Some(is_minimised);
        window.send((!is_minimised).then_some(Event::WindowFocused(false)));
        let time = window.game().elapsed();
        window.settle();
        let output = &window.harness.output().viewport_output[&egui::ViewportId::ROOT];
        assert_eq!(
            (output.repaint_delay, window.game().elapsed()),
            (std::time::Duration::MAX, time)
        );
    }
}
