//! The board, and what the pointer and screen readers do with it.

use egui::accesskit::{self, Role};
use egui::{Event, EventFilter, Id, PointerButton, Rect, Response, Sense, Ui, UiBuilder, Vec2};
use ninefold::draw;
use ninefold::game::Colour;
use ninefold::variant::Cell;
use ninefold_controller::input::{Action, Gesture};
use ninefold_controller::picture::{Paint, Picture, Scene};

use super::button::Kit;
use super::canvas::{self, Place};

const CONFETTI: usize = 63;

/// The board is one stop for the Tab key, and the arrows move within it.
pub fn id() -> Id {
    Id::unique("board")
}

/// It takes keys and clicks if it `is_in_front`.
pub fn show(
    ui: &mut Ui,
    kit: Kit,
    room: Rect,
    (scene, picture): (&Scene, &Picture),
    is_in_front: bool,
) {
    let place = Place::fit_sharply(picture.bounds, room, ui.pixels_per_point());
    let response = ui.interact(place.rect(picture.bounds), id(), Sense::click_and_drag());
    ui.memory_mut(|memory| {
        if is_in_front && memory.focused().is_none() {
            memory.request_focus(id());
        }
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            ..EventFilter::default()
        };
        memory.set_focus_lock_filter(id(), arrows);
    });
    if is_in_front {
        point(ui, kit, &response, place, scene);
    }
    describe(ui, kit, place, scene);
    canvas::picture(ui.painter(), kit.look, picture, place);
    celebrate(ui, kit, place, scene);
}

fn point(ui: &Ui, kit: Kit, response: &Response, place: Place, scene: &Scene) {
    // Selecting on the press, not the release, feels quicker and starts a drag in the right cell.
    for event in ui.input(|input| input.events.clone()) {
        if let Event::PointerButton { pos, button, pressed: true, modifiers } = event
            && ui.ctx().layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id())
            && let Some(cell) = scene.cell_at(place.point(pos), 0.0)
        {
            let gesture = match button {
                PointerButton::Primary if modifiers.command || modifiers.shift => Gesture::Toggle,
                PointerButton::Primary => Gesture::Press,
                PointerButton::Secondary => Gesture::RightClick,
                _ => continue,
            };
            response.request_focus();
            kit.act(Action::Point(cell, gesture));
        }
    }
    let cell_at = |margin| scene.cell_at(place.point(response.interact_pointer_pos()?), margin);
    // The margin lets a diagonal drag pass corners without taking their cells.
    if response.dragged_by(PointerButton::Primary)
        && let Some(cell) = cell_at(0.12).filter(|&cell| cell != scene.cursor)
    {
        kit.act(Action::Point(cell, Gesture::DragOver));
    } else if response.double_clicked()
        && ui.input(|input| input.modifiers.is_none())
        && let Some(cell) = cell_at(0.0)
    {
        kit.act(Action::Point(cell, Gesture::DoubleClick));
    }
}

/// A win sweeps across the board as a wave of green, under a burst of confetti.
fn celebrate(ui: &Ui, kit: Kit, place: Place, scene: &Scene) {
    let seconds = if scene.is_won { 1.5 } else { 0.0 };
    let progress = ui.ctx().animate_bool_with_time(id().with("won"), scene.is_won, seconds);
    for cell in Cell::all(scene.size).filter(|_| progress > 0.0) {
        let age = progress * 1.6 - f32::from(cell.row + cell.column) / f32::from(2 * scene.size);
        let glow = (age * 2.5).clamp(0.0, (0.75 - age * 1.2).max(0.12));
        let colour = kit.look.colour(Paint::Good).gamma_multiply(glow);
        ui.painter().rect_filled(place.rect(draw::Rect::of_cell(cell)), 0, colour);
    }
    let side = f32::from(scene.size);
    let board =
        place.rect(draw::Rect { min: draw::Point::default(), max: draw::Point::new(side, side) });
    let colours = ninefold::Digit::all().map(|digit| Paint::Colour(Colour::new(digit)));
    let colours = Vec::from_iter(colours).into_iter().cycle().take(CONFETTI);
    for (paint, index) in colours.zip(0_u8..).filter(|_| progress > 0.0 && progress < 1.0) {
        // The golden angle spreads them evenly.
        let way = Vec2::angled(f32::from(index) * 2.4) * (0.2 + f32::from(index % 7) * 0.05);
        let flight = way * progress.sqrt() + Vec2::DOWN * 0.25 * progress.powi(2);
        let colour = kit.look.colour(paint).gamma_multiply((3.0 - 3.0 * progress).min(1.0));
        ui.painter().circle_filled(
            board.center() + flight * board.width(),
            4.0 * kit.look.unit,
            colour,
        );
    }
}

/// Presents the board to screen readers as a table.
fn describe(ui: &mut Ui, kit: Kit, place: Place, scene: &Scene) {
    let cell_id = |cell: Cell| id().with(cell);
    let is_listening = ui.ctx().accesskit_node_builder(id(), |node| {
        node.set_role(Role::Grid);
        node.set_label("Sudoku board");
        node.set_row_count(scene.size.into());
        node.set_column_count(scene.size.into());
        node.set_active_descendant(cell_id(scene.cursor).accesskit_id());
    });
    for row in (0..scene.size).filter(|_| is_listening.is_some()) {
        let builder =
            UiBuilder::new().id_salt(row).accessibility_parent(id()).accessibility_role(Role::Row);
        let row_ui = ui.new_child(builder);
        for cell in (0..scene.size).map(|column| Cell::new(row, column)) {
            let rect @ Rect { min, max } = place.rect(draw::Rect::of_cell(cell));
            row_ui.interact(rect, cell_id(cell), Sense::hover());
            ui.ctx().accesskit_node_builder(cell_id(cell), |node| {
                node.set_role(Role::GridCell);
                node.set_label(scene.describe(cell));
                node.set_bounds(accesskit::Rect::new(
                    min.x.into(),
                    min.y.into(),
                    max.x.into(),
                    max.y.into(),
                ));
                node.set_row_index(cell.row.into());
                node.set_column_index(cell.column.into());
                node.set_selected(scene.selected.contains(&cell));
                node.add_action(accesskit::Action::Click);
            });
            if ui.input(|input| {
                input.has_accesskit_action_request(cell_id(cell), accesskit::Action::Click)
            }) {
                kit.act(Action::Point(cell, Gesture::Press));
            }
        }
    }
}
