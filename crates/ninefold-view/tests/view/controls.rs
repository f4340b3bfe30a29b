//! Keyboards, the mouse and the layout.

use egui::{Event, Key, Modifiers, Rect, pos2, vec2};

use crate::common::*;

const NONE: Modifiers = Modifiers::NONE;

#[test]
fn digit_keys_work_on_any_layout() {
    for (name, modifiers, key, physical, text, expected) in [
        ("US Shift+3", SHIFT, Key::Num3, Key::Num3, "#", "empty, marks 3"),
        ("German Shift+7", SHIFT, Key::Slash, Key::Num7, "/", "empty, marks 7"),
        ("AZERTY 3", NONE, Key::Quote, Key::Num3, "\"", "3"),
        ("AZERTY Shift+3", SHIFT, Key::Num3, Key::Num3, "3", "3"),
        ("AZERTY Ctrl+3", CTRL, Key::Quote, Key::Num3, "", "empty, centre 3"),
        ("AZERTY Ctrl+Shift+6", CTRL | SHIFT, Key::Num6, Key::Num6, "", "empty, cyan"),
        ("numpad 3", NONE, Key::Num3, Key::Num3, "3", "3"),
        ("Shift+numpad 7", SHIFT, Key::Home, Key::Num7, "", "empty, marks 7"),
        ("Shift+numpad 2 on Windows", NONE, Key::ArrowDown, Key::Num2, "", "empty, marks 2"),
    ] {
        let home = Home::new();
        let mut window = home.play(PUZZLE);
        window.press_raw(modifiers, key, physical, text);
        assert_eq!(window.cell("A-I"), expected, "{name}");
    }
}

#[test]
fn ctrl_6_on_azerty_marks_and_does_not_zoom() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.select("I-I");
    window.press_raw(CTRL, Key::Minus, Key::Num6, "");
    assert_eq!(window.cell("I-I"), "empty, centre 6");
    assert_eq!(window.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_digit_marks_or_unmarks_several_cells() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.press_with(SHIFT, Key::ArrowRight);
    window.type_keys("7");
    assert_eq!(["A-I", "B-I"].map(|cell| window.cell(cell)), ["empty, marks 7"; 2]);
    window.type_keys("7");
    assert_eq!(["A-I", "B-I"].map(|cell| window.cell(cell)), ["empty"; 2]);
}

#[test]
fn the_mouse_alone_is_enough() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    for name in ["B-I, ", "7, ", "A-I, ", "Pencil", "2, ", "Centre", "3, ", "Colour", "Colour red"]
    {
        window.click(name);
    }
    assert_eq!(window.cell("B-I"), "7");
    assert_eq!(window.cell("A-I"), "empty, marks 2, centre 3, red");
}

#[test]
fn a_menu_works_by_keyboard_and_gives_the_keys_back() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    for key in [Key::Tab, Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        window.press(key);
    }
    window.assert_shows("Type the 81 cells");
    assert!(!window.shows("Recent games"), "the menu is still open");
    window.press(Key::ArrowDown);
    window.type_keys("5");
    assert_eq!(window.cell("A-II"), "given 5");
}

#[test]
fn pausing_hides_the_board_and_stops_the_time() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.click("Pause");
    let time = window.game().elapsed();
    window.type_keys("3");
    assert_eq!(window.cell("C-I"), "hidden");
    assert_eq!(window.game().elapsed(), time);
    window.click("Resume");
    assert_eq!(window.cell("A-I"), "empty");
    assert!(window.game().elapsed() > time);
}

#[test]
fn a_window_in_the_background_asks_for_no_frames() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.send([Event::WindowFocused(false)]);
    window.settle();
    let output = &window.harness.output().viewport_output[&egui::ViewportId::ROOT];
    assert_eq!(output.repaint_delay, std::time::Duration::MAX);
}

#[test]
fn toggling_a_button_moves_nothing() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    let places = |window: &Window| {
        ["Pencil marks", "Solution", "A-I, "].map(|name| window.control(name).rect())
    };
    let before = places(&window);
    window.type_keys("m");
    assert_eq!(places(&window), before);
}

#[test]
fn everything_fits_the_smallest_window() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.resize(vec2(640.0, 480.0));
    let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(640.0, 480.0));
    for name in ["Solution", "Colour", "9, ", "Erase", "Start solver", "I-IX, "] {
        assert!(screen.contains_rect(window.control(name).rect()), "{name}");
    }
}
