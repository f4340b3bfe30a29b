//! The links between candidates.

use std::collections::HashMap;

use crate::HouseKind;
use crate::logic::board::{Area, Board, CellOf, House, Node, Spots, count};
use crate::logic::pattern::AlmostLocked;
use crate::variant::{Candidate, DigitSet};

/// The strong links that a chain may use. From `Both` on, each adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Links {
    /// A digit with two places in a house.
    Places,
    /// A cell with two candidates.
    Cells,
    /// That, or two digits of a larger almost locked set.
    OnlySets,
    Both,
    /// A digit whose places in a house make two groups, each where another house crosses it.
    Groups,
    /// Two digits of an almost locked set.
    Sets,
}

/// Why at least one of two nodes is true.
#[derive(Clone, Copy, Debug)]
pub(super) enum Strong<A> {
    Cell,
    House(House),
    Set(AlmostLocked<A>),
}

impl<A> Strong<A> {
    pub fn house(self) -> Option<House> {
        if let Self::House(house) = self { Some(house) } else { None }
    }
}

/// Only nodes that have a strong link are in it: no other can be inside a chain.
pub(super) struct Graph<'a, B: Board> {
    pub board: &'a B,
    links: Links,
    pub nodes: Vec<Node<B::Area>>,
    pub strong: Vec<Vec<(usize, Strong<B::Area>)>>,
    pub weak: Vec<Vec<usize>>,
    /// The index of each single candidate's node, by cell and then digit, and of each group's.
    singles: Vec<Option<u16>>,
    groups: HashMap<Node<B::Area>, usize>,
}

impl<'a, B: Board> Graph<'a, B> {
    pub fn new(board: &'a B, links: Links) -> Self {
        let mut graph = Self {
            board,
            links,
            nodes: Vec::new(),
            strong: Vec::new(),
            weak: Vec::new(),
            singles: vec![None; board.size().pow(3)],
            groups: HashMap::new(),
        };
        if links != Links::Places {
            for cell in board.cells_of_size(2).iter() {
                let set = AlmostLocked { cells: cell.into(), digits: board.digits(cell) };
                graph.join_digits(set, Strong::Cell);
            }
        }
        for house in board.houses().filter(|_| !matches!(links, Links::Cells | Links::OnlySets)) {
            for (digit, spots) in board.spots_by_digit(house) {
                graph.join_places(house, digit, spots);
            }
        }
        if matches!(links, Links::OnlySets | Links::Sets) {
            for set in AlmostLocked::all(board).into_iter().filter(|set| set.cells.len() > 1) {
                graph.join_digits(set, Strong::Set(set));
            }
        }
        graph.weak = graph.weak_links();
        graph
    }

    /// Whether `a` and `b` cannot both be true, by a link that this graph allows.
    pub fn is_weak(&self, a: Node<B::Area>, b: Node<B::Area>) -> bool {
        if a.digit == b.digit {
            b.cells.is_subset(self.board.common_peers(a.cells))
        } else {
            self.links >= Links::Both && a.cells == b.cells && a.cells.single().is_some()
        }
    }

    fn slot(&self, cell: CellOf<B>, digit: u8) -> usize {
        self.board.index(cell) * self.board.size() + usize::from(digit) - 1
    }

    fn index(&mut self, node: Node<B::Area>) -> usize {
        let next = self.nodes.len();
        let index = match node.cells.single().map(|cell| self.slot(cell, node.digit)) {
            Some(slot) => usize::from(*self.singles[slot].get_or_insert(next as u16)),
            None => *self.groups.entry(node).or_insert(next),
        };
        if index == next {
            self.nodes.push(node);
            self.strong.push(Vec::new());
        }
        index
    }

    fn join(&mut self, a: Node<B::Area>, b: Node<B::Area>, why: Strong<B::Area>) {
        let (a, b) = (self.index(a), self.index(b));
        if self.strong[a].iter().all(|&(other, _)| other != b) {
            self.strong[a].push((b, why));
            self.strong[b].push((a, why));
        }
    }

    fn join_digits(&mut self, set: AlmostLocked<B::Area>, why: Strong<B::Area>) {
        let board = self.board;
        let mut nodes = set.digits.iter().map(|digit| set.node(board, digit));
        while let Some(a) = nodes.next() {
            nodes.clone().for_each(|b| self.join(a, b, why));
        }
    }

    #[inline]
    fn join_places(&mut self, house: House, digit: u8, spots: Spots) {
        let (board, allows_groups) = (self.board, self.links >= Links::Groups);
        let mut split = |part: Spots| {
            let node = |spots| Node::new(board.cells_at(house, spots), digit);
            self.join(node(part), node(spots & !part), Strong::House(house));
        };
        if count(spots) == 2 {
            split(spots & spots.wrapping_neg());
        } else if allows_groups {
            let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box].into_iter();
            let segments = kinds.flat_map(|kind| board.crossings(house, kind)).map(|it| it.1);
            let is_group = |part: Spots| part != 0 && segments.clone().any(|it| part & !it == 0);
            let parts = segments.clone().map(|segment| spots & segment);
            parts.filter(|&part| is_group(part) && is_group(spots & !part)).for_each(split);
        }
    }

    fn weak_links(&self) -> Vec<Vec<usize>> {
        let mut places = vec![B::Area::default(); self.board.size()];
        let mut groups = vec![Vec::new(); self.board.size()];
        for (index, node) in self.nodes.iter().enumerate() {
            let rank = usize::from(node.digit) - 1;
            match node.cells.single() {
                Some(_) => places[rank] = places[rank] | node.cells,
                None => groups[rank].push(index),
            }
        }
        let links_of = |node: &Node<B::Area>| {
            let (seen, rank) = (self.board.common_peers(node.cells), usize::from(node.digit) - 1);
            let single = |cell, digit| self.singles[self.slot(cell, digit)].map(usize::from);
            let mut links = Vec::new();
            if let Some(cell) = node.cells.single().filter(|_| self.links >= Links::Both) {
                let others = self.board.digits(cell) - node.digits();
                links.extend(others.iter().filter_map(|digit| single(cell, digit)));
            }
            links.extend((seen & places[rank]).iter().filter_map(|cell| single(cell, node.digit)));
            links.extend(groups[rank].iter().filter(|&&it| self.nodes[it].cells.is_subset(seen)));
            links
        };
        self.nodes.iter().map(links_of).collect()
    }

    /// The candidates that would make both `a` and `b` false.
    #[inline]
    pub fn victims(
        &self,
        a: Node<B::Area>,
        b: Node<B::Area>,
    ) -> impl Iterator<Item = Candidate> + use<B> {
        let (board, nowhere) = (self.board, B::Area::default());
        // `from`'s digit, in `to`'s cell.
        let crossing = |from: Node<B::Area>, to: Node<B::Area>| {
            let applies = self.links >= Links::Both
                && to.cells.is_subset(board.places(from.digit))
                && to.cells.single().is_some();
            (
                if applies { to.cells & board.common_peers(from.cells) } else { nowhere },
                from.digits(),
            )
        };
        let none = (nowhere, DigitSet::default());
        let [first, second] = match a.cells.single() {
            _ if a.digit == b.digit => {
                [(board.common_peers(a.cells | b.cells) & board.places(a.digit), a.digits()), none]
            }
            Some(cell) if a.cells == b.cells && self.links >= Links::Both => {
                [(a.cells, board.digits(cell) - a.digits() - b.digits()), none]
            }
            _ => [crossing(a, b), crossing(b, a)],
        };
        let of = |(cells, digits): (B::Area, DigitSet)| {
            cells.iter().flat_map(move |cell| digits.iter().map(move |it| Candidate::new(cell, it)))
        };
        of(first).chain(of(second))
    }
}
