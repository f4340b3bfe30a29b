//! Where things are, in windows of several shapes.

use egui::{Key, Pos2, Rect, vec2};

use crate::common::*;

fn board(window: &Window) -> Rect {
    window.control("Sudoku board").rect()
}

#[test]
fn all_is_in_sight_and_apart_in_any_window_with_a_hint_open() {
    for size in [vec2(620.0, 480.0), vec2(620.0, 700.0), vec2(720.0, 1000.0), vec2(1920.0, 1080.0)]
    {
        let home = Home::new();
        let mut window = home.play(X_WING);
        window.resize(size);
        window.type_keys("hhh");
        let names = "New game|Learn|Import|Solution|Sudoku board|Pause|Hint|Highlight|9, |Conflict shading|Apply";
        let places: Vec<_> =
            names.split('|').map(|name| (name, window.control(name).rect())).collect();
        for (index, (name, place)) in places.iter().enumerate() {
            assert!(
                Rect::from_min_size(Pos2::ZERO, size).contains_rect(*place),
                "{name} in {size}"
            );
            let overlap =
                places[..index].iter().find(|other| other.1.shrink(0.5).intersects(*place));
            assert_eq!(overlap, None, "{name} in {size}");
        }
        let is_below = window.control("9, ").rect().top() > board(&window).bottom();
        assert_eq!(is_below, size.y > size.x);
    }
}

#[test]
fn text_grows_with_the_window_and_with_zoom_which_leaves_the_board_alone() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    let height = |window: &Window| window.control("Rules").rect().height();
    let (usual, board_before) = (height(&window), board(&window));
    (0..5).for_each(|_| window.press_with(CTRL, Key::Plus));
    assert!(height(&window) > 1.3 * usual && board(&window) == board_before);
    window.press_with(CTRL, Key::Num0);
    window.resize(vec2(1600.0, 1100.0));
    assert!(height(&window) > 1.3 * usual);
}

#[test]
fn no_toggle_mode_or_hint_moves_the_board_or_the_buttons() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    let places =
        |window: &Window| ["Sudoku board", "Pairs", "Hint"].map(|it| window.control(it).rect());
    let before = places(&window);
    for keys in ["m", "v", "hhh"] {
        window.type_keys(keys);
        assert_eq!(places(&window), before, "{keys}");
    }
}

#[test]
fn a_window_below_the_least_size_shows_a_part_of_the_same_layout() {
    let home = Home::new();
    let mut window = home.play(PUZZLE);
    window.resize(ninefold_view::SMALLEST_WINDOW);
    let usual = board(&window);
    window.resize(vec2(20.0, 300.0));
    assert_eq!(board(&window), usual);
}
