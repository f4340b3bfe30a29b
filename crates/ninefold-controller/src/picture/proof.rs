//! A hint's proof on the board.

use std::collections::BTreeSet;

use ninefold::draw::{Form, Rect, Weight};
use ninefold::variant::Cell;

use super::figure::{Picture, around, rounded, text};
use super::paint::Paint;
use super::scene::Scene;
use crate::work::lesson::{Group, Link};

impl Scene {
    /// What goes beneath the digits.
    pub(super) fn draw_proof(&self, picture: &mut Picture) {
        for house in &self.proof.houses {
            house
                .iter()
                .for_each(|&cell| picture.wash(Form::rect(Rect::of_cell(cell)), Paint::Hint, 0.1));
            picture.outline(house, 0.05, Paint::Hint);
        }
        for house in &self.proof.covers {
            match around(house) {
                rect if (rect.width() * rect.height()) as usize == house.len() => {
                    picture.cover(rect.grown(-0.07))
                }
                _ => picture.outline(house, 0.04, Paint::Link),
            }
        }
        self.proof
            .blockers
            .iter()
            .for_each(|(cell, blocked)| self.draw_sight(picture, *cell, blocked));
        for &cell in &self.proof.cells {
            let frame = rounded(Rect::of_cell(cell).grown(-0.06), 0.08);
            picture.wash(Form::Polygon(frame.clone()), Paint::Hint, 0.2);
            picture.add(Form::closed(&frame, 0.02), Paint::Hint);
        }
        self.proof.links.iter().for_each(|link| self.draw_link(picture, link));
        if let Some((cell, digit)) = self.proof.placed.filter(|&(cell, _)| self.has_no_notes(cell))
        {
            let centre = Rect::of_cell(cell).centre();
            picture.add(Form::Disc { centre, radius: 0.34 }, Paint::Good);
            picture.add(
                text(self.alphabet.symbol(digit), centre, 0.5, Weight::Regular),
                Paint::Window,
            );
        }
    }

    fn has_no_notes(&self, cell: Cell) -> bool {
        self.squares[cell.index(self.size)].notes.is_empty()
    }

    /// A band from a digit across the cells that it is ruled out of, with a cross in each.
    fn draw_sight(&self, picture: &mut Picture, from: Cell, blocked: &BTreeSet<Cell>) {
        // Eight bands into a naked single's own cell would only hide it.
        let blocked: Vec<_> = blocked.difference(&self.proof.cells).copied().collect();
        if blocked.is_empty() {
            return;
        }
        let band = around(blocked.iter().chain([&from]));
        // Over a knight's move or a jigsaw's region, a band would cover cells that are not in sight.
        if band.width().min(band.height()) == 1.0 || self.is_plain {
            picture.wash(Form::Polygon(rounded(band.grown(-0.13), 0.185)), Paint::Accent, 0.1);
        }
        for &cell in blocked.iter().filter(|&&cell| self.has_no_notes(cell)) {
            picture.cross(Rect::of_cell(cell).grown(-0.39), 0.03, Paint::Accent);
        }
    }

    /// It is bowed, to clear the notes in between.
    fn draw_link(&self, picture: &mut Picture, Link { ends: [start, end], is_strong }: &Link) {
        let places = |(cells, digit): &Group| -> Vec<_> {
            cells.iter().map(|&cell| self.drawing.mark_rect(cell, *digit).centre()).collect()
        };
        let ways = places(start)
            .into_iter()
            .flat_map(|from| places(end).into_iter().map(move |to| (from, to - from)));
        let shortest = ways.min_by(|a, b| a.1.length().total_cmp(&b.1.length()));
        if let Some((from, way)) = shortest.filter(|(_, way)| way.length() >= 0.45) {
            let bend = from + way * 0.5 - way.unit().turned() * (way.length() * 0.14).min(0.45);
            let [from, to] = [from, from + way].map(|end| end + (bend - end).unit() * 0.17);
            picture.arrow([from, bend, to], *is_strong);
        }
    }
}
