//! The game's buttons. Each shows one of the controller's controls.

use std::cell::RefCell;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use ninefold_controller::input::Action;
use ninefold_controller::picture::Paint;
use ninefold_controller::view::Control;

use super::canvas;
use super::look::{Look, font};

/// The look, and a place for what the player asks for during the frame.
#[derive(Clone, Copy)]
pub struct Kit<'a> {
    pub look: Look,
    pub actions: &'a RefCell<Vec<Action>>,
}

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// Nothing behind it until it is pointed at.
    Bare,
    /// The same, even when it is on, since its knob shows that.
    Switch,
    Plain,
    /// For a card, whose ground is coloured.
    Raised,
    Main,
}

/// The parts of a row that `count` things fill, with `gap` between them.
pub fn columns(row: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (row.width() + gap) / count as f32;
    let size = vec2(pitch - gap, row.height());
    (0..count)
        .map(move |index| Rect::from_min_size(row.min + vec2(pitch * index as f32, 0.0), size))
}

impl Kit<'_> {
    pub fn act(self, action: Action) {
        self.actions.borrow_mut().push(action);
    }

    pub fn zoomed(self) -> Self {
        Self { look: self.look.zoomed(), ..self }
    }

    /// Makes `rect` a button with nothing on it, and returns the colour for what goes there.
    pub fn base(
        self,
        ui: &mut Ui,
        rect: Rect,
        control: &Control,
        weight: Weight,
    ) -> (Response, Color32) {
        let (look, is_on) = (self.look, control.is_on == Some(true) && weight != Weight::Switch);
        let sense = if control.is_enabled { Sense::click() } else { Sense::hover() };
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let mut response = ui.interact(rect, id, sense);
        response.widget_info(|| match control.is_on {
            Some(is_on) => {
                WidgetInfo::selected(Role::Button, control.is_enabled, is_on, &control.label)
            }
            None => WidgetInfo::labeled(Role::Button, control.is_enabled, &control.label),
        });
        if !control.detail.is_empty() {
            ui.ctx().accesskit_node_builder(id, |node| node.set_description(&*control.detail));
        }
        if response.clicked() {
            self.act(control.action.clone());
        }
        if !control.shortcut.is_empty() {
            response = response.on_hover_text(&control.shortcut);
        }

        let emphasis = match (response.is_pointer_button_down_on(), response.hovered()) {
            _ if !control.is_enabled => 0.0,
            (true, _) => 0.2,
            (false, is_hovered) => 0.09 * f32::from(is_hovered),
        };
        let (fill, ink) = match weight {
            Weight::Main if control.is_enabled => {
                (look.mix(Paint::Accent, Paint::Text, emphasis), Paint::Window)
            }
            _ if is_on => (look.mix(Paint::Window, Paint::Accent, 0.15 + emphasis), Paint::Accent),
            Weight::Bare | Weight::Switch => {
                (look.colour(Paint::Accent).gamma_multiply(emphasis), Paint::Text)
            }
            Weight::Raised => (look.mix(Paint::Window, Paint::Accent, emphasis), Paint::Text),
            _ => (look.mix(Paint::Button, Paint::Accent, emphasis), Paint::Text),
        };
        let (painter, radius) = (ui.painter(), 8.0 * look.unit);
        painter.rect_filled(rect, radius, fill);
        if response.has_focus() {
            painter.rect_stroke(rect, radius, (2.0, look.colour(Paint::Text)), StrokeKind::Inside);
        } else if is_on {
            painter.rect_stroke(
                rect,
                radius,
                (1.2, look.colour(Paint::Accent)),
                StrokeKind::Inside,
            );
        } else if weight == Weight::Raised {
            painter.rect_stroke(
                rect,
                radius,
                (1.0, look.colour(Paint::CellLine)),
                StrokeKind::Inside,
            );
        }
        (response, look.mix(ink, Paint::Window, if control.is_enabled { 0.0 } else { 0.62 }))
    }

    /// An icon above its label.
    pub fn tool(self, ui: &mut Ui, rect: Rect, control: &Control, weight: Weight) {
        let ((_, ink), unit) = (self.base(ui, rect, control, weight), self.look.unit);
        let icon_rect =
            Rect::from_center_size(rect.center() - vec2(0.0, 8.0 * unit), Vec2::splat(24.0 * unit));
        control.icon.into_iter().for_each(|icon| canvas::icon(ui.painter(), icon, icon_rect, ink));
        let label_at = rect.center() + vec2(0.0, 14.0 * unit);
        ui.painter().text(
            label_at,
            Align2::CENTER_CENTER,
            &control.label,
            font(11.5 * unit, false),
            ink,
        );
    }

    /// A label that stands back, in a given place.
    pub fn quiet(self, ui: &mut Ui, rect: Rect, control: &Control) {
        let (_, ink) = self.base(ui, rect, control, Weight::Bare);
        let ink = if control.is_enabled { self.look.colour(Paint::Label) } else { ink };
        let font = font(13.0 * self.look.unit, false);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, &control.label, font, ink);
    }

    /// A knob that is at the left or the right, and a label; next in the layout.
    pub fn switch(self, ui: &mut Ui, control: &Control) {
        let (look, unit, is_on) = (self.look, self.look.unit, control.is_on == Some(true));
        let font = font(12.0 * unit, false);
        let label = ui.painter().layout_no_wrap(control.label.clone(), font, Color32::PLACEHOLDER);
        let (_, rect) =
            ui.allocate_space(vec2(label.size().x + 39.0 * unit, ui.available_height()));
        let (_, ink) = self.base(ui, rect, control, Weight::Switch);
        let track = Rect::from_center_size(
            rect.left_center() + vec2(16.0 * unit, 0.0),
            vec2(24.0, 14.0) * unit,
        );
        let paint = if is_on && control.is_enabled { Paint::Accent } else { Paint::CellLine };
        ui.painter().rect_filled(track, 7.0 * unit, look.colour(paint));
        let knob = track.center() + vec2(if is_on { 5.0 } else { -5.0 } * unit, 0.0);
        ui.painter().circle_filled(knob, 5.0 * unit, look.colour(Paint::Window));
        ui.painter().galley(
            track.right_center() + vec2(5.0 * unit, -label.size().y / 2.0),
            label,
            ink,
        );
    }

    /// As wide as its label, next in the layout.
    pub fn text(self, ui: &mut Ui, control: &Control, weight: Weight) -> Response {
        let unit = self.look.unit;
        let font = font(13.5 * unit, weight == Weight::Main);
        let label = ui.painter().layout_no_wrap(control.label.clone(), font, Color32::PLACEHOLDER);
        let (_, rect) = ui.allocate_space(vec2(label.size().x + 22.0 * unit, 30.0 * unit));
        let (response, ink) = self.base(ui, rect, control, weight);
        ui.painter().galley(rect.center() - label.size() / 2.0, label, ink);
        response
    }

    /// A row of a list: the label at the left and the detail at the right, short of `margin`.
    pub fn row(self, ui: &mut Ui, height: f32, margin: f32, control: &Control) -> Response {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        self.row_in(ui, rect, margin, control)
    }

    /// Its icon alone, in a given place.
    pub fn icon(self, ui: &mut Ui, rect: Rect, control: &Control, weight: Weight) -> Response {
        let (response, ink) = self.base(ui, rect, control, weight);
        let place = Rect::from_center_size(rect.center(), Vec2::splat(18.0 * self.look.unit));
        control.icon.into_iter().for_each(|icon| canvas::icon(ui.painter(), icon, place, ink));
        response
    }

    /// A [row](Self::row) in a given place. A tall one has its detail under its label.
    pub fn row_in(self, ui: &mut Ui, rect: Rect, margin: f32, control: &Control) -> Response {
        let unit = self.look.unit;
        let (response, ink) = self.base(ui, rect, control, Weight::Bare);
        let inner =
            rect.shrink2(vec2(10.0 * unit, 0.0)).with_max_x(rect.right() - 10.0 * unit - margin);
        let (label, detail) =
            ((&*control.label, 14.0 * unit, false), (&*control.detail, 12.5 * unit, false));
        let faint = self.look.colour(Paint::Label);
        if rect.height() > 40.0 * unit {
            let (above, below) = inner.split_top_bottom_at_fraction(0.5);
            line(ui, above, Align2::LEFT_BOTTOM, label, ink);
            line(ui, below, Align2::LEFT_TOP, detail, faint);
        } else {
            let end = line(ui, inner, Align2::LEFT_CENTER, label, ink).right();
            line(ui, inner.with_min_x(end + 10.0 * unit), Align2::RIGHT_CENTER, detail, faint);
        }
        response
    }
}

/// Paints one line of text, with its size and whether it is bold, cut to fit `room`.
pub fn line(
    ui: &Ui,
    room: Rect,
    align: Align2,
    (text, size, is_bold): (&str, f32, bool),
    ink: Color32,
) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.into(), font(size, is_bold), ink);
    job.wrap = TextWrapping::truncate_at_width(room.width().max(0.0));
    let galley = ui.painter().layout_job(job);
    let rect = align.align_size_within_rect(galley.size(), room);
    ui.painter().galley(rect.min, galley, ink);
    rect
}
