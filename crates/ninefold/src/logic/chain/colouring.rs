//! Colouring: cells that alternate fall into two colours, of which exactly one is true.

use crate::logic::board::{Board, count};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Proof;
use crate::logic::words::{Words, all_of, any_of, list};
use crate::logic::{Diagram, Node, Role, Step, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, House};

#[derive(Debug)]
struct Colouring {
    /// One digit's places, or cells that all have these two candidates.
    digits: DigitSet,
    colours: [CellSet; 2],
    links: Vec<(Cell, Cell)>,
    /// A house that holds the first colour twice.
    clash: Option<House>,
}

impl Colouring {
    /// Colours each connected part of `cells`, where `opposites` gives the cells that must differ.
    fn all(mut cells: CellSet, digits: DigitSet, opposites: impl Fn(Cell) -> CellSet) -> Vec<Self> {
        let mut parts = Vec::new();
        while let Some(start) = cells.first() {
            let mut part = Self {
                digits,
                colours: [start.into(), CellSet::EMPTY],
                links: Vec::new(),
                clash: None,
            };
            let mut queue = std::collections::VecDeque::from([(start, 0)]);
            cells.remove(start);
            while let Some((cell, colour)) = queue.pop_front() {
                for next in opposites(cell) & cells {
                    cells.remove(next);
                    part.colours[1 - colour].insert(next);
                    part.links.push((cell, next));
                    queue.push_back((next, 1 - colour));
                }
            }
            // A smaller one is a simpler technique.
            parts.extend(Some(part).filter(|part| part.links.len() >= 3));
        }
        parts
    }

    /// The uncoloured cells that see both colours.
    fn trapped(&self) -> CellSet {
        let [a, b] = self.colours.map(|colour| colour.iter().map(Cell::peers).collect::<CellSet>());
        (a & b) - self.colours[0] - self.colours[1]
    }
}

pub fn simple_colouring(board: &Board, search: &mut Search) -> Flow {
    for digit in Digit::all() {
        let has_two_places = |house: &House| count(board.spots(*house)[digit.index()]) == 2;
        let opposites = |cell: Cell| {
            cell.houses().into_iter().filter(has_two_places).map(House::cells).collect()
        };
        for mut part in Colouring::all(board.places(digit), digit.into(), opposites) {
            let clash =
                |colour: CellSet| House::all().find(|house| (house.cells() & colour).len() > 1);
            if clash(part.colours[1]).is_some() {
                part.colours.reverse();
            }
            let trap = Colouring { links: part.links.clone(), ..part };
            part.clash = clash(part.colours[0]);
            if part.clash.is_some() {
                search.offer_removal(
                    Technique::SimpleColouring,
                    board.candidates(part.colours[0], digit),
                    || part,
                )?;
            }
            search.offer_removal(
                Technique::SimpleColouring,
                board.candidates(trap.trapped(), digit),
                || trap,
            )?;
        }
    }
    GO_ON
}

pub fn remote_pair(board: &Board, search: &mut Search) -> Flow {
    let mut pairs = board.cells_of_size(2);
    while let Some(digits) = pairs.first().map(|cell| board.digits(cell)) {
        let same: CellSet = pairs.iter().filter(|&cell| board.digits(cell) == digits).collect();
        pairs -= same;
        for part in Colouring::all(same, digits, Cell::peers) {
            search.offer_removal(
                Technique::RemotePair,
                board.candidates(part.trapped(), digits),
                || part,
            )?;
        }
    }
    GO_ON
}

impl Proof for Colouring {
    fn text(&self, _: &Step, words: Words) -> String {
        let [a, b] = self.colours.map(|colour| words.cells(colour));
        let Some(digit) = self.digits.single() else {
            return format!(
                "{} are each {}, and those that see each other must differ. That puts one digit \
                 in {a}, and the other in {b}. A cell that sees one of each group sees both {}.",
                words.cells(self.colours[0] | self.colours[1]),
                any_of(self.digits),
                all_of(self.digits)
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

    fn diagram(&self, _: &Step) -> Diagram {
        let start = Diagram::default().mark(self.colours[0], self.digits, Role::Other).mark(
            self.colours[1],
            self.digits,
            Role::Main,
        );
        let links = self.digits.first().into_iter().flat_map(|digit| {
            self.links.iter().map(move |&(a, b)| (Node::new(a, digit), Node::new(b, digit)))
        });
        links.fold(start, |diagram, (from, to)| diagram.link(from, to, true))
    }
}
