//! Where everything goes. The board's room depends on the window alone.

use std::cell::RefCell;

use egui::{CentralPanel, Frame, Rect, Ui, vec2};
use ninefold_controller::input::Action;
use ninefold_controller::picture::Paint;
use ninefold_controller::view::View;

use super::button::Kit;
use super::look::{Look, SMALLEST_WINDOW};
use super::pad::{self, take_row};
use super::{bar, board, card, dialog, photo};

const MARGIN: f32 = 12.0;
const BAR_HEIGHT: f32 = 32.0;
const HEADING_HEIGHT: f32 = 46.0;
/// The least and the most room for the pad and the cards beside the board, and the least below it.
const SIDE_WIDTH: [f32; 2] = [316.0, 400.0];
const FOOT_HEIGHT: f32 = 290.0;

/// Returns what the player asked for. `is_covered` says that something else is in front.
pub fn show(ui: &mut Ui, look: Look, view: &View, is_covered: bool) -> Vec<Action> {
    let actions = RefCell::default();
    let (kit, unit, picture) = (Kit { look, actions: &actions }, look.unit, view.board.picture());
    let is_in_front = !is_covered && view.dialog.is_none() && !egui::Popup::is_any_open(ui.ctx());
    CentralPanel::default().frame(Frame::new().fill(look.colour(Paint::Window))).show(ui, |ui| {
        let window =
            Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(SMALLEST_WINDOW));
        let (margin, mut room) = (MARGIN * unit, window.shrink2(vec2(MARGIN, 9.0) * unit));
        bar::show(ui, kit, take_row(&mut room, BAR_HEIGHT * unit, 6.0 * unit), view);
        let aspect = picture.bounds.width() / picture.bounds.height();
        let (heading, board_room) = if look.is_tall {
            let heading = take_row(&mut room, HEADING_HEIGHT * unit, 0.0);
            let height = (room.height() - FOOT_HEIGHT * unit).min(room.width() / aspect);
            (heading, take_row(&mut room, height, margin))
        } else {
            let board_room;
            (board_room, room) = side_by_side(room, aspect, unit);
            (take_row(&mut room, HEADING_HEIGHT * unit, 4.0 * unit), board_room)
        };
        board::show(ui, kit, board_room, (&view.board, &picture), is_in_front);
        bar::heading(ui, kit, heading, view);
        pad::show(ui, kit, &mut room, &view.pad, view.board.size);
        view.photo.iter().for_each(|it| photo::show(ui, look, &mut room, it));
        card::show_all(ui, kit, room, &view.cards);
    });
    if let Some(open) = view.dialog.as_ref().filter(|_| !is_covered) {
        dialog::show(ui.ctx(), kit, open);
    }
    actions.take()
}

/// The board as large as can be and the rest beside it, together in the middle.
fn side_by_side(room: Rect, aspect: f32, unit: f32) -> (Rect, Rect) {
    let ([least, most], gap) = (SIDE_WIDTH.map(|width| width * unit), 20.0 * unit);
    let board = (room.height() * aspect).min(room.width() - least - gap);
    let side = (room.width() - board - gap).min(most);
    let both = Rect::from_center_size(room.center(), vec2(board + gap + side, room.height()));
    (
        both.with_max_x(both.left() + board),
        both.with_min_x(both.right() - side).shrink2(vec2(0.0, 4.0 * unit)),
    )
}
