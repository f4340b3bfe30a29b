//! The shapes that a proof is drawn with, on the board and in its legend.

use egui::epaint::QuadraticBezierShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, emath::Rot2, vec2};

use crate::theme::{self, Palette};

/// What is drawn behind a candidate. One in a forcing chain may have both shapes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Badge {
    pub circle: bool,
    pub square: bool,
    pub struck: bool,
}

impl Badge {
    pub const CIRCLE: Self = Self { circle: true, square: false, struck: false };
    pub const SQUARE: Self = Self { circle: false, square: true, struck: false };
    pub const STRUCK: Self = Self { circle: false, square: false, struck: true };

    pub fn paint(self, painter: &Painter, palette: &Palette, at: Pos2, height: f32, text: &str) {
        let square = Rect::from_center_size(at, Vec2::splat(height * 1.15));
        let ink = if self.struck {
            // It keeps its shape, which says what part it played.
            let fill = palette.window.lerp_to_gamma(palette.conflict, 0.18);
            if self.square {
                painter.rect_filled(square, height * 0.1, fill);
            } else {
                painter.circle_filled(at, height * 0.62, fill);
            }
            // Thin and shallow, so that the digit can still be read.
            let half = vec2(0.62, -0.3) * height;
            painter.line_segment([at - half, at + half], (height / 16.0, palette.conflict));
            palette.conflict
        } else {
            if self.square {
                painter.rect_filled(square, height * 0.1, palette.accent);
            }
            if self.circle {
                let radius = height * if self.square { 0.5 } else { 0.62 };
                painter.circle_filled(at, radius, palette.good);
            }
            palette.window
        };
        painter.text(at, Align2::CENTER_CENTER, text, theme::bold(height), ink);
    }
}

/// An arrow along a curve: solid for a strong link and dashed for a weak one. `size` is a cell's.
pub fn arrow(painter: &Painter, curve: [Pos2; 3], is_strong: bool, stroke: Stroke, size: f32) {
    let points =
        QuadraticBezierShape::from_points_stroke(curve, false, Color32::TRANSPARENT, stroke)
            .flatten(Some(0.1));
    if is_strong {
        painter.add(Shape::line(points, stroke));
    } else {
        painter.extend(Shape::dashed_line(&points, stroke, size * 0.08, size * 0.06));
    }
    let [_, bend, tip] = curve;
    let back = (bend - tip).normalized() * size * 0.16;
    let head = vec![tip, tip + Rot2::from_angle(-0.45) * back, tip + Rot2::from_angle(0.45) * back];
    painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
}

/// The dashed frame of a house that loses a digit. `size` is a cell's.
pub fn cover(painter: &Painter, rect: Rect, stroke: Stroke, size: f32) {
    let corners = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
        rect.left_top(),
    ];
    painter.extend(Shape::dashed_line(&corners, stroke, size * 0.12, size * 0.08));
}

/// The cross in a cell that cannot have the digit.
pub fn cross(painter: &Painter, rect: Rect, stroke: Stroke) {
    painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
    painter.line_segment([rect.left_bottom(), rect.right_top()], stroke);
}

/// What lies behind a highlighted digit.
pub fn highlight(painter: &Painter, palette: &Palette, centre: Pos2, side: f32) {
    let rect = Rect::from_center_size(centre, Vec2::splat(side));
    painter.rect_filled(rect, side * 0.25, palette.accent.gamma_multiply(0.2));
}
