//! The board: what it shows, and what the pointer and screen readers do with it.

mod geometry;
mod legend;
mod overlay;
mod paint;
mod scene;
mod symbol;

use egui::accesskit::{self, Role};
use egui::{Event, EventFilter, Id, PointerButton, Sense, Ui, UiBuilder};
use ninefold::Cell;

use crate::action::{Action, Gesture};
use geometry::Geometry;
pub use legend::legend;
pub use paint::thumbnail;
pub use scene::Scene;

/// The board is one stop for the Tab key, and the arrows move within it.
pub fn id() -> Id {
    Id::unique("board")
}

pub fn show(ui: &mut Ui, scene: &Scene, actions: &mut Vec<Action>) {
    let geometry = Geometry::fit(ui.available_rect_before_wrap(), ui.pixels_per_point());
    let response = ui.interact(geometry.board(), id(), Sense::click_and_drag());
    ui.memory_mut(|memory| {
        if scene.takes_keys && memory.focused().is_none() {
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
    point(ui, &response, &geometry, scene, actions);
    describe(ui, &geometry, scene, actions);
    paint::board(ui, &geometry, scene);
}

fn point(
    ui: &Ui,
    response: &egui::Response,
    geometry: &Geometry,
    scene: &Scene,
    actions: &mut Vec<Action>,
) {
    // Selecting on the press, not the release, feels quicker and starts a drag in the right cell.
    for event in ui.input(|input| input.events.clone()) {
        if let Event::PointerButton { pos, button, pressed: true, modifiers } = event
            && scene.takes_keys
            && ui.ctx().layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id())
            && let Some(cell) = geometry.cell_at(pos)
        {
            let gesture = match button {
                PointerButton::Primary if modifiers.command || modifiers.shift => Gesture::Toggle,
                PointerButton::Primary => Gesture::Press,
                PointerButton::Secondary => Gesture::RightClick,
                _ => continue,
            };
            response.request_focus();
            actions.push(Action::Point(cell, gesture));
        }
    }
    let Some((pos, cell)) =
        response.interact_pointer_pos().and_then(|pos| Some((pos, geometry.cell_at(pos)?)))
    else {
        return;
    };
    // The margin lets a diagonal drag pass corners without taking their cells.
    let is_well_inside = geometry.cell(cell).shrink(geometry.size * 0.12).contains(pos);
    if response.dragged_by(PointerButton::Primary)
        && is_well_inside
        && !scene.selection.cells.contains(cell)
    {
        actions.push(Action::Point(cell, Gesture::DragOver));
    } else if response.double_clicked() && ui.input(|input| input.modifiers.is_none()) {
        actions.push(Action::Point(cell, Gesture::DoubleClick));
    }
}

/// Presents the board to screen readers as a table.
fn describe(ui: &mut Ui, geometry: &Geometry, scene: &Scene, actions: &mut Vec<Action>) {
    let cell_id = |cell: Cell| id().with(cell.index());
    let is_listening = ui.ctx().accesskit_node_builder(id(), |node| {
        node.set_role(Role::Grid);
        node.set_label("Sudoku board");
        node.set_row_count(9);
        node.set_column_count(9);
        node.set_active_descendant(cell_id(scene.selection.cursor).accesskit_id());
    });
    if is_listening.is_none() {
        return;
    }
    for cells in Cell::all().collect::<Vec<_>>().chunks(9) {
        let row = UiBuilder::new()
            .id_salt(cells[0].row())
            .accessibility_parent(id())
            .accessibility_role(Role::Row);
        let row = ui.new_child(row);
        for &cell in cells {
            let rect = geometry.cell(cell);
            row.interact(rect, cell_id(cell), Sense::hover());
            ui.ctx().accesskit_node_builder(cell_id(cell), |node| {
                node.set_role(Role::GridCell);
                node.set_label(scene.describe(cell));
                node.set_bounds(bounds(rect));
                node.set_row_index(cell.row());
                node.set_column_index(cell.column());
                node.set_selected(scene.selection.cells.contains(cell));
                node.add_action(accesskit::Action::Click);
            });
            if ui.input(|input| {
                input.has_accesskit_action_request(cell_id(cell), accesskit::Action::Click)
            }) {
                actions.push(Action::Point(cell, Gesture::Press));
            }
        }
    }
}

/// Where a magnifier or a touch finds `rect`.
fn bounds(rect: egui::Rect) -> accesskit::Rect {
    let egui::Rect { min, max } = rect;
    accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into())
}
