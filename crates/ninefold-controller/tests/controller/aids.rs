//! Candidates, highlights, filters and colours.

use ninefold::draw::Form;
use ninefold::variant::Cell;
use ninefold_controller::picture::Paint;

use crate::desk::*;

/// The cells in which something see-through is painted in the accent colour, short of the selection.
fn shaded(desk: &Desk, is_whole_cell: bool) -> Vec<Cell> {
    let board = desk.view().board;
    let figures = board.picture().figures.into_iter();
    let washes = figures.filter(|it| it.paint == Paint::Accent && it.opacity < 1.0);
    let cells = washes.filter_map(|figure| match figure.form {
        Form::Polygon(points) if (points.len() == 4) == is_whole_cell => {
            board.cell_at(points[0].towards(points[points.len() / 2], 0.5), 0.0)
        }
        _ => None,
    });
    cells.filter(|cell| !board.selected.contains(cell)).collect()
}

#[test]
fn candidates_stay_current_and_a_struck_one_is_gone_until_it_is_put_back() {
    let mut desk = Desk::play(PUZZLE);
    desk.click("Candidates");
    assert_eq!(desk.cell("r1c2"), "empty, notes 3 4 7");
    desk.press("3 Right Shift+4");
    assert_eq!(desk.cell("r1c2"), "empty, notes 7");
    desk.press("Shift+4");
    assert_eq!(desk.cell("r1c2"), "empty, notes 4 7");
    desk.click("Candidates");
    assert_eq!(desk.cell("r1c2"), "empty");
}

#[test]
fn practice_leaves_candidates_as_the_player_had_them() {
    for wants_them in [false, true] {
        let mut desk = Desk::new();
        if wants_them {
            desk.click("Candidates");
        }
        for (technique, needs_them) in [("Skyscraper", true), ("Naked Single", false)] {
            desk.clicks(&["Practise", technique]);
            desk.assert_shows(&format!("Use {technique} here"));
            assert_eq!(desk.game().shows_candidates(), needs_them);
            desk.click("New game");
            assert_eq!(desk.game().saw_candidates(), wants_them);
        }
    }
}

#[test]
fn the_cells_that_the_selected_one_sees_are_shaded_unless_that_is_off() {
    let mut desk = Desk::play(PUZZLE);
    let sees =
        |it: &Cell| (it.row == 0 || it.column == 0 || it.row.max(it.column) < 3) && it.index(9) > 0;
    assert_eq!(shaded(&desk, true), Vec::from_iter(Cell::all(9).filter(sees)));
    desk.clicks(&["Settings", "Shade the cells", "Close"]);
    assert_eq!(shaded(&desk, true), []);
}

#[test]
fn a_pinned_highlight_stays_wherever_the_selection_goes() {
    let mut desk = Desk::play(PUZZLE);
    let holding =
        |digit| Vec::from_iter(grid(PUZZLE).digits().filter(|it| it.1 == digit).map(|it| it.0));
    desk.press("B 9 Z Right Right");
    assert_eq!(shaded(&desk, false), holding(9));
    desk.press("Escape");
    assert_eq!(shaded(&desk, false), holding(8)[1..]);
}

#[test]
fn the_pair_filter_picks_out_the_cells_with_two_candidates() {
    let mut desk = Desk::play(PUZZLE);
    desk.clicks(&["Pairs", "Candidates"]);
    let candidates = ninefold::Candidates::of(&PUZZLE.parse().unwrap());
    let pairs = ninefold::Cell::all().filter(|&cell| candidates[cell].len() == 2);
    assert_eq!(desk.cells_that_are("pair"), Vec::from_iter(pairs.map(|cell| cell.to_string())));
}

#[test]
fn colours_go_on_a_highlighted_digits_candidates_and_are_kept() {
    let mut desk = Desk::play(PUZZLE);
    desk.press("M B 7 V Shift+Right 5");
    desk.assert_shows("Colours go on the notes of 7");
    let mut desk = desk.reopen();
    assert_eq!(desk.cell("r1c2"), "empty, notes 3 4 7, green 7");
    desk.click("Undo");
    assert_eq!(desk.cell("r1c2"), "empty, notes 3 4 7");
}

#[test]
fn the_technique_that_a_puzzle_needs_can_be_kept_secret() {
    let mut desk = Desk::play(X_WING);
    assert_eq!(desk.view().subtitle, "Severe: needs X-Wing (3.2)");
    desk.clicks(&["Settings", "Say which technique"]);
    assert_eq!(desk.view().subtitle, "Severe");
}

#[test]
fn notes_that_are_not_tidied_are_written_and_erased_whatever_the_digits() {
    let mut desk = Desk::play(PUZZLE);
    desk.clicks(&["Settings", "Hide the notes", "Close"]);
    desk.press("Shift+1 Shift+7 Shift+8 Shift+8 Right 7 Left");
    assert_eq!(desk.cell("r1c1"), "empty, notes 1 7");
    desk.press("Delete");
    assert_eq!(desk.cell("r1c1"), "empty");
}
