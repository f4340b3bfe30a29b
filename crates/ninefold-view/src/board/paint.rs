//! Draws the board. Every state has a shape as well as a colour.

use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use ninefold::{Cell, CellSet, Digit, Grid, House, HouseKind};

use super::geometry::Geometry;
use super::scene::{Notes, Scene};
use super::symbol;
use crate::theme::{self, Palette};

/// Font sizes, as shares of a cell.
const DIGIT_SIZE: f32 = 0.6;
const MARK_SIZE: f32 = 0.24;

pub(super) struct Canvas<'a> {
    pub painter: &'a Painter,
    pub geometry: &'a Geometry,
    pub palette: &'a Palette,
    pub scene: &'a Scene,
}

pub fn board(ui: &Ui, geometry: &Geometry, scene: &Scene) {
    let canvas = Canvas { painter: ui.painter(), geometry, palette: theme::palette(ui), scene };
    // A win sweeps across the board as a wave of green.
    let triumph = ui.ctx().animate_bool_with_time(
        super::id().with("won"),
        scene.won,
        if scene.won { 0.9 } else { 0.0 },
    );
    Cell::all().for_each(|cell| canvas.surface(cell, triumph));
    canvas.lines();
    canvas.labels();
    if scene.paused {
        return canvas.pause_sign();
    }
    canvas.overlay_ground();
    if scene.shows_selection {
        canvas.outline(scene.selection.cells, canvas.palette.accent);
    }
    for cell in Cell::all() {
        match scene.grid.get(cell) {
            Some(digit) => canvas.digit(cell, digit),
            None => canvas.marks(cell),
        }
    }
    canvas.overlay_placement();
}

impl Canvas<'_> {
    pub fn text(&self, centre: Pos2, text: impl ToString, font: FontId, colour: Color32) {
        self.painter.text(centre, Align2::CENTER_CENTER, text, font, colour);
    }

    fn surface(&self, cell: Cell, triumph: f32) {
        let (rect, size, palette) = (self.geometry.cell(cell), self.geometry.size, self.palette);
        let fill =
            if self.scene.unshaded.contains(cell) { palette.unshaded } else { palette.shaded };
        let glow = (triumph * 20.0 - (cell.row() + cell.column()) as f32).clamp(0.0, 4.0) * 0.04;
        self.painter.rect_filled(rect, 0, fill.lerp_to_gamma(palette.good, glow));
        if let Some(colour) = self.scene.notes[cell.index()].colour {
            // Inset, so that the shading still shows; the tab's place tells colours apart.
            let (patch, hue) = (rect.shrink(size * 0.07), theme::cell_colour(colour));
            self.painter.rect_filled(patch, size * 0.08, fill.lerp_to_gamma(hue, 0.4));
            let tab = patch.left_bottom()
                + vec2(patch.width() * (colour.digit().index() as f32 + 1.0) / 10.0, -size * 0.015);
            self.painter.rect_filled(
                Rect::from_center_size(tab, vec2(0.14, 0.06) * size),
                size * 0.03,
                hue,
            );
        }
    }

    fn lines(&self) {
        let (geometry, board) = (self.geometry, self.geometry.board());
        for (step, at_64, colour) in
            [(1, 1.0, self.palette.cell_line), (3, 3.0, self.palette.box_line)]
        {
            for line in (0..=9).step_by(step) {
                let at = board.min + Vec2::splat(line as f32 * geometry.size);
                for edge in [
                    Rect::from_x_y_ranges(at.x..=at.x, board.y_range()),
                    Rect::from_x_y_ranges(board.x_range(), at.y..=at.y),
                ] {
                    self.painter.rect_filled(
                        geometry.strip(edge, geometry.line_width(at_64)),
                        0,
                        colour,
                    );
                }
            }
        }
    }

    fn labels(&self) {
        let size = self.geometry.size;
        for house in House::all() {
            let rect = self.geometry.around(house.cells());
            let centre = match house.kind() {
                HouseKind::Row => rect.left_center() - vec2(0.34 * size, 0.0),
                HouseKind::Column => rect.center_top() - vec2(0.0, 0.26 * size),
                HouseKind::Box => continue,
            };
            let height = (size * MARK_SIZE).max(size.min(30.0) / 3.0);
            let (font, colour) = if house.cells().contains(self.scene.selection.cursor)
                && self.scene.shows_selection
            {
                (theme::bold(height), self.palette.accent)
            } else {
                (FontId::proportional(height), self.palette.label)
            };
            self.text(centre, self.scene.notation.label(house), font, colour);
        }
    }

    /// One line round each connected part of `cells`.
    fn outline(&self, cells: CellSet, colour: Color32) {
        let width = self.geometry.line_width(4.0);
        for cell in cells {
            let rect = self.geometry.cell(cell);
            let sides = [
                (-1, 0, rect.with_max_y(rect.top())),
                (1, 0, rect.with_min_y(rect.bottom())),
                (0, -1, rect.with_max_x(rect.left())),
                (0, 1, rect.with_min_x(rect.right())),
            ];
            for (rows, columns, edge) in sides {
                let neighbour = Cell::new(
                    cell.row().wrapping_add_signed(rows),
                    cell.column().wrapping_add_signed(columns),
                );
                if !neighbour.is_some_and(|neighbour| cells.contains(neighbour)) {
                    self.painter.rect_filled(self.geometry.strip(edge, width), 0, colour);
                }
            }
        }
    }

    fn digit(&self, cell: Cell, digit: Digit) {
        let (centre, size, palette) =
            (self.geometry.cell(cell).center(), self.geometry.size, self.palette);
        let (font, mut colour) = if self.scene.givens.contains(cell) {
            (theme::bold(size * DIGIT_SIZE), palette.given)
        } else {
            (FontId::proportional(size * DIGIT_SIZE), palette.accent)
        };
        if self.scene.clashing.contains(cell) {
            colour = palette.conflict;
            self.painter.circle_stroke(
                centre,
                size * 0.39,
                (self.geometry.line_width(2.0), colour),
            );
        } else if self.scene.highlight == Some(digit) || self.scene.overlay.is_blocker(cell) {
            symbol::highlight(self.painter, palette, centre, size * 0.74);
        }
        self.text(centre, digit, font, colour);
    }

    fn marks(&self, cell: Cell) {
        let Notes { pencil, struck, centre, .. } = self.scene.notes[cell.index()];
        let size = self.geometry.size;
        // Small boards need larger marks to stay legible.
        let height = (size * MARK_SIZE).max((size * 0.3).min(11.0));
        let mark = |at: Pos2, digit: Digit, height: f32, colour: Color32| {
            if self.scene.highlight == Some(digit) {
                symbol::highlight(self.painter, self.palette, at, height * 1.15);
                self.text(at, digit, theme::bold(height), colour);
            } else {
                self.text(at, digit, FontId::proportional(height), colour);
            }
        };
        for digit in pencil | struck {
            let at = if centre.is_empty() {
                self.geometry.mark(cell, digit)
            } else {
                self.geometry.edge_mark(cell, digit)
            };
            if struck.contains(digit) {
                let faint = self.palette.label.gamma_multiply(0.55);
                self.text(at, digit, FontId::proportional(height), faint);
                self.strike(at, height, faint);
            } else if !self.overlay_mark(cell, digit, height) {
                mark(at, digit, height, self.palette.mark);
            }
        }
        let height = (size * 0.3).min(size * 1.5 / centre.len() as f32);
        for (index, digit) in centre.iter().enumerate() {
            let offset = (index as f32 - (centre.len() - 1) as f32 / 2.0) * height * 0.58;
            mark(
                self.geometry.cell(cell).center() + vec2(offset, 0.0),
                digit,
                height,
                self.palette.accent,
            );
        }
    }

    fn strike(&self, at: Pos2, height: f32, colour: Color32) {
        let half = vec2(0.42, -0.42) * height;
        self.painter.line_segment([at - half, at + half], (self.geometry.line_width(1.5), colour));
    }

    fn pause_sign(&self) {
        let (centre, size) = (self.geometry.board().center(), self.geometry.size);
        let sign = Rect::from_center_size(centre, vec2(4.6, 1.7) * size);
        self.painter.rect(
            sign,
            size * 0.2,
            self.palette.window,
            (1.0, self.palette.cell_line),
            StrokeKind::Inside,
        );
        self.text(
            centre - vec2(0.0, size * 0.25),
            "Paused",
            theme::bold(size * 0.55),
            self.palette.given,
        );
        self.text(
            centre + vec2(0.0, size * 0.4),
            "Click, or press P",
            FontId::proportional(size * 0.3),
            self.palette.label,
        );
    }
}

/// A small picture of a grid for a list: a dot for each digit.
pub fn thumbnail(ui: &Ui, rect: Rect, givens: &Grid, grid: &Grid) {
    let (palette, step) = (theme::palette(ui), rect.width() / 9.0);
    ui.painter().rect(
        rect,
        2,
        palette.unshaded,
        Stroke::new(1.0, palette.cell_line),
        StrokeKind::Outside,
    );
    for cell in grid.filled() {
        let centre = pos2(
            rect.left() + (cell.column() as f32 + 0.5) * step,
            rect.top() + (cell.row() as f32 + 0.5) * step,
        );
        let colour = if givens.is_empty(cell) { palette.accent } else { palette.label };
        ui.painter().rect_filled(
            Rect::from_center_size(centre, Vec2::splat(step * 0.75)),
            0,
            colour,
        );
    }
}
