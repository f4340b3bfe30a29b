//! Colouring: cells that alternate fall into two colours, of which exactly one is true.

use std::collections::VecDeque;

use crate::logic::board::{Area, Board, Cells, House, Node, count};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::list;
use crate::logic::step::{Deduction, Proof, Role, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::{Cell, DigitSet};

#[derive(Clone, Debug)]
struct Colouring<A> {
    /// One digit's places, or cells that all have these two candidates.
    digits: DigitSet,
    colours: [A; 2],
    links: Vec<(Cell, Cell)>,
    /// A house that holds the first colour twice.
    clash: Option<House>,
}

impl<A: Area> Colouring<A> {
    /// Colours each connected part of `cells`, where `opposites` gives the cells that must differ.
    fn all(mut cells: A, digits: DigitSet, opposites: impl Fn(A::Cell) -> A) -> Vec<Self> {
        let mut parts = Vec::new();
        while let Some(start) = cells.first() {
            let (mut colours, mut links) = ([start.into(), A::default()], Vec::new());
            let mut queue = VecDeque::from([(start, 0)]);
            cells = cells.without(start);
            while let Some((cell, colour)) = queue.pop_front() {
                for next in (opposites(cell) & cells).iter() {
                    cells = cells.without(next);
                    colours[1 - colour] = colours[1 - colour].with(next);
                    links.push((cell.into(), next.into()));
                    queue.push_back((next, 1 - colour));
                }
            }
            // A smaller one is a simpler technique.
            parts.extend((links.len() >= 3).then_some(Self {
                digits,
                colours,
                links,
                clash: None,
            }));
        }
        parts
    }

    /// Offers to clear the uncoloured cells that see both colours.
    fn trap(self, technique: Technique, board: &impl Board<Area = A>, search: &mut Search) -> Flow {
        let [a, b] = self.colours.map(|it| it.iter().map(|cell| board.peers(cell)).collect::<A>());
        let trapped = (a & b) - self.colours[0] - self.colours[1];
        search.offer_removal(technique, board.candidates(trapped, self.digits), || self)
    }
}

pub fn simple_colouring<B: Board>(board: &B, search: &mut Search) -> Flow {
    let technique = Technique::SimpleColouring;
    for digit in board.all_digits() {
        let has_two_places =
            |&house: &House| count(board.spots(house)[usize::from(digit) - 1]) == 2;
        let opposites =
            |cell| board.homes(cell).filter(has_two_places).map(|it| board.area(it)).collect();
        for mut part in Colouring::all(board.places(digit), DigitSet::only(digit), opposites) {
            let clash =
                |colour: B::Area| board.houses().find(|&it| (board.area(it) & colour).len() > 1);
            if clash(part.colours[1]).is_some() {
                part.colours.reverse();
            }
            if let clash @ Some(_) = clash(part.colours[0]) {
                let removed = board.copies(part.colours[0], digit);
                search.offer_removal(technique, removed, || Colouring { clash, ..part.clone() })?;
            }
            part.trap(technique, board, search)?;
        }
    }
    GO_ON
}

pub fn remote_pair<B: Board>(board: &B, search: &mut Search) -> Flow {
    let mut pairs = board.cells_of_size(2);
    while let Some(digits) = pairs.first().map(|cell| board.digits(cell)) {
        let same: B::Area = pairs.iter().filter(|&cell| board.digits(cell) == digits).collect();
        pairs = pairs - same;
        for part in Colouring::all(same, digits, |cell| board.peers(cell)) {
            part.trap(Technique::RemotePair, board, search)?;
        }
    }
    GO_ON
}

impl<A: Area> Proof for Colouring<A> {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let [a, b] = self.colours.map(|colour| words.cells(colour));
        let Some(digit) = self.digits.single().map(|digit| words.digit(digit)) else {
            return format!(
                "{} are each {}, and those that see each other must differ. That puts one digit \
                 in {a}, and the other in {b}. A cell that sees one of each group sees both {}.",
                words.cells(self.colours[0] | self.colours[1]),
                words.any_of(self.digits),
                words.all_of(self.digits)
            );
        };
        let pair = |&(from, to): &(Cell, Cell)| format!("{}/{}", words.cell(from), words.cell(to));
        let start = format!(
            "Take the pairs {}. Each is all that some house has left for {digit}, so exactly one \
             cell of each is right. That puts {digit} either in all of {a}, or in all of {b}.",
            list(self.links.iter().map(pair), "and")
        );
        match self.clash {
            Some(house) => {
                format!("{start} The first group would put it twice in {}.", words.house(house))
            }
            None => format!("{start} A cell that sees one of each group cannot be {digit}."),
        }
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        let [a, b] = self.colours;
        let start =
            Sketch::default().mark(a, self.digits, Role::Other).mark(b, self.digits, Role::Main);
        let links = self.digits.first().into_iter().flat_map(|digit| {
            self.links
                .iter()
                .map(move |&(a, b)| [a, b].map(|cell| Node::new(Cells::from(cell), digit)))
        });
        links.fold(start, |sketch, [from, to]| sketch.link(from, to, true))
    }
}
