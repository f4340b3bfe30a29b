//! What the shapes in a step's drawing mean.

use egui::{Align2, Label, Rect, RichText, Sense, Stroke, Ui, vec2};
use ninefold::logic::{Role, Step, Technique};

use super::overlay::Overlay;
use super::symbol::{self, Badge};
use crate::theme;

/// Lists the shapes that are on the board, and no others.
pub fn legend(ui: &mut Ui, step: &Step) {
    let (overlay, palette) = (Overlay::proof(step), theme::palette(ui));
    let (circle, square) = meanings(step.technique());
    for (is_drawn, badge, meaning) in [
        (overlay.has_role(Role::Main), Badge::CIRCLE, circle),
        (overlay.has_role(Role::Other), Badge::SQUARE, square),
        (!step.eliminations().is_empty(), Badge::STRUCK, "To remove"),
    ] {
        if is_drawn {
            let rect = entry(ui, meaning);
            badge.paint(ui.painter(), palette, rect.center(), 13.0, "n");
        }
    }
    if !overlay.blockers.is_empty() {
        let rect = entry(ui, "Rules its digit out");
        symbol::highlight(ui.painter(), palette, rect.center(), 17.0);
        let (font, ink) = (theme::bold(13.0), palette.given);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "n", font, ink);
    }
    if !overlay.covers.is_empty() {
        let has_fin = overlay.has_role(Role::Other);
        let place = if has_fin { "where it sees the fin" } else { "outside the pattern" };
        let rect = entry(ui, &format!("Loses the digit {place}"));
        symbol::cover(ui.painter(), rect.shrink(2.0), Stroke::new(1.5, palette.link), 30.0);
    }
    for (is_strong, meaning) in
        [(true, "If not this, then that"), (false, "If this, then not that")]
    {
        if overlay.has_arrow(is_strong) {
            let rect = entry(ui, meaning);
            let curve = [rect.left_center(), rect.center(), rect.right_center()];
            symbol::arrow(ui.painter(), curve, is_strong, Stroke::new(2.0, palette.link), 50.0);
        }
    }
}

/// Adds a line of the legend, and returns the room for its shape.
fn entry(ui: &mut Ui, meaning: &str) -> Rect {
    let line = ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(28.0, 17.0), Sense::hover());
        ui.add(Label::new(RichText::new(meaning).small()).wrap());
        rect
    });
    line.inner
}

/// What the circles and the squares stand for.
fn meanings(technique: Technique) -> (&'static str, &'static str) {
    use Technique::*;
    match technique {
        FullHouse | HiddenSingle | NakedSingle => ("The digit to place", "What rules out the rest"),
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => ("The pattern", "The fin"),
        XyWing | XyzWing => ("At least one of these is true", "The digits that link the cells"),
        RemotePair | SimpleColouring | AlsXz => ("One group", "The other group"),
        Skyscraper | TwoStringKite | WWing | EmptyRectangle | XChain | XyChain | Aic | Nishio
        | ForcingChain | DynamicForcingChain | NestedForcingChain => {
            ("True, as supposed or deduced", "False, as supposed or deduced")
        }
        AlignedPairExclusion | AlignedTripletExclusion => {
            ("The cells to fill", "A cell that would be left empty")
        }
        _ if technique.assumes_uniqueness() => ("The pattern to avoid", "The way out of it"),
        _ => ("The pattern", "What stands against it"),
    }
}
