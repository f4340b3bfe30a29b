//! A hint's proof on the board.

use std::collections::BTreeSet;

use ninefold::draw::{Form, Point, Rect, Weight};
use ninefold::variant::Cell;

use super::figure::{Picture, around, rounded, text};
use super::paint::Paint;
use super::scene::Scene;
use super::symbol::along;
use crate::work::step::{Group, Link};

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
        for &(cell, digit) in self.proof.starts.iter().filter(|&&it| self.has_note(it)) {
            let place = self.drawing.mark_rect(cell, digit);
            picture.start(place.centre(), place.height().min(0.27));
        }
        for link in &self.proof.links {
            // Between neighbouring notes there is no room for one.
            let curve = self.curve(link).filter(|[from, _, to]| (*to - *from).length() >= 0.45);
            if let Some([from, bend, to]) = curve {
                let [from, to] = [from, to].map(|end| end + (bend - end).unit() * 0.17);
                picture.arrow([from, bend, to], link.is_strong);
            }
        }
        for &(cell, digit) in &self.proof.gone {
            let place = self.drawing.mark_rect(cell, digit);
            picture.gone(&self.alphabet.symbol(digit), place.centre(), place.height().min(0.25));
        }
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

    /// The numbers of a chain's links. Each goes where it hides least, on its arrow or beside it.
    pub(super) fn draw_numbers(&self, picture: &mut Picture) {
        let mut taken = Vec::new();
        for (cell, square) in self.squares().filter(|_| !self.proof.starts.is_empty()) {
            taken.extend(
                square.notes.iter().map(|digit| self.drawing.mark_rect(cell, digit).centre()),
            );
            let body = [-0.15, 0.15].map(|y| Rect::of_cell(cell).centre() + Point::new(0.0, y));
            taken.extend(body.into_iter().filter(|_| square.digit.is_some()));
        }
        for links in self.proof.links.chunk_by(|a, b| a.number == b.number) {
            let Some((number, curve @ [from, _, to])) = links[0].number.zip(self.curve(&links[0]))
            else {
                continue;
            };
            let aside = (to - from).unit().turned() * 0.25;
            let on_it = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].map(|share| along(curve, share));
            let room =
                |at: &Point| taken.iter().map(|&it| (it - *at).length()).fold(0.27, f32::min);
            let places = on_it.into_iter().chain([on_it[0] + aside, on_it[0] - aside]).rev();
            let best = places.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(from);
            picture.tag(number, best);
            taken.push(best);
        }
    }

    fn has_note(&self, (cell, digit): (Cell, u8)) -> bool {
        self.squares[cell.index(self.size)].notes.contains(digit)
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
    fn curve(&self, Link { ends: [start, end], .. }: &Link) -> Option<[Point; 3]> {
        let places = |(cells, digit): &Group| -> Vec<_> {
            cells.iter().map(|&cell| self.drawing.mark_rect(cell, *digit).centre()).collect()
        };
        let ways = places(start)
            .into_iter()
            .flat_map(|from| places(end).into_iter().map(move |to| (from, to - from)));
        let (from, way) = ways.min_by(|a, b| a.1.length().total_cmp(&b.1.length()))?;
        let bend = from + way * 0.5 - way.unit().turned() * (way.length() * 0.14).min(0.45);
        (way.length() > 0.0).then_some([from, bend, from + way])
    }
}
