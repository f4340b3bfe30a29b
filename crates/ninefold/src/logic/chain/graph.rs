//! The links between candidates.

use std::collections::HashMap;

use crate::logic::Node;
use crate::logic::board::{Board, cells_at, common_peers, count};
use crate::logic::pattern::AlmostLocked;
use crate::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};

/// The strong links that a chain may use. From `Both` on, each adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Links {
    /// A digit with two places in a house.
    Places,
    /// A cell with two candidates.
    Cells,
    Both,
    /// A digit whose places in a house make two groups, each where a line crosses a box.
    Groups,
    /// Two digits of an almost locked set.
    Sets,
}

/// Why at least one of two nodes is true.
#[derive(Clone, Copy, Debug)]
pub(super) enum Strong {
    Cell,
    House(House),
    Set(AlmostLocked),
}

/// Only nodes that have a strong link are in it: no other can be inside a chain.
pub(super) struct Graph {
    pub links: Links,
    pub nodes: Vec<Node>,
    pub strong: Vec<Vec<(usize, Strong)>>,
    pub weak: Vec<Vec<usize>>,
    /// The index of each single candidate's node, by cell and digit, and of each group's.
    singles: [[Option<u16>; 9]; 81],
    groups: HashMap<Node, usize>,
}

impl Links {
    /// Whether `a` and `b` cannot both be true, by a link of this kind.
    pub fn is_weak(self, a: Node, b: Node) -> bool {
        if a.digit == b.digit {
            b.cells.is_subset(common_peers(a.cells))
        } else {
            self >= Self::Both && a.cells == b.cells && a.cells.single().is_some()
        }
    }
}

impl Graph {
    pub fn new(board: &Board, links: Links) -> Self {
        let mut graph = Self {
            links,
            nodes: Vec::new(),
            strong: Vec::new(),
            weak: Vec::new(),
            singles: [[None; 9]; 81],
            groups: HashMap::new(),
        };
        if links != Links::Places {
            for cell in board.cells_of_size(2) {
                graph.join_digits(
                    board,
                    AlmostLocked { cells: cell.into(), digits: board.digits(cell) },
                    Strong::Cell,
                );
            }
        }
        for house in House::all().filter(|_| links != Links::Cells) {
            for (digit, &spots) in Digit::all().zip(board.spots(house)) {
                graph.join_places(house, digit, spots);
            }
        }
        if links == Links::Sets {
            for set in AlmostLocked::all(board).into_iter().filter(|set| set.cells.len() > 1) {
                graph.join_digits(board, set, Strong::Set(set));
            }
        }
        graph.weak = graph.weak_links();
        graph
    }

    fn index(&mut self, node: Node) -> usize {
        let next = self.nodes.len();
        let index = match node.cells.single() {
            Some(cell) => usize::from(
                *self.singles[cell.index()][node.digit.index()].get_or_insert(next as u16),
            ),
            None => *self.groups.entry(node).or_insert(next),
        };
        if index == next {
            self.nodes.push(node);
            self.strong.push(Vec::new());
        }
        index
    }

    fn join(&mut self, a: Node, b: Node, why: Strong) {
        let (a, b) = (self.index(a), self.index(b));
        if self.strong[a].iter().all(|&(other, _)| other != b) {
            self.strong[a].push((b, why));
            self.strong[b].push((a, why));
        }
    }

    fn join_digits(&mut self, board: &Board, set: AlmostLocked, why: Strong) {
        let mut nodes =
            set.digits.iter().map(|digit| Node::new(set.cells & board.places(digit), digit));
        while let Some(a) = nodes.next() {
            nodes.clone().for_each(|b| self.join(a, b, why));
        }
    }

    fn join_places(&mut self, house: House, digit: Digit, spots: u16) {
        let segments = &[0o007, 0o070, 0o700, 0o111, 0o222, 0o444]
            [..if house.kind() == HouseKind::Box { 6 } else { 3 }];
        let is_group =
            |spots: u16| spots != 0 && segments.iter().any(|segment| spots & !segment == 0);
        let allows_groups = self.links >= Links::Groups;
        let mut split = |part: u16| {
            let [a, b] =
                [part, spots & !part].map(|spots| Node::new(cells_at(house, spots), digit));
            self.join(a, b, Strong::House(house));
        };
        if count(spots) == 2 {
            split(spots & spots.wrapping_neg());
        } else if allows_groups {
            segments
                .iter()
                .map(|segment| spots & segment)
                .filter(|&part| is_group(part) && is_group(spots & !part))
                .for_each(split);
        }
    }

    fn weak_links(&self) -> Vec<Vec<usize>> {
        let mut places = [CellSet::EMPTY; 9];
        let mut groups: [Vec<usize>; 9] = Default::default();
        for (index, node) in self.nodes.iter().enumerate() {
            match node.cells.single() {
                Some(cell) => places[node.digit.index()].insert(cell),
                None => groups[node.digit.index()].push(index),
            }
        }
        let links_of = |node: &Node| {
            let (seen, digit) = (common_peers(node.cells), node.digit.index());
            let in_cell =
                node.cells.single().filter(|_| self.links >= Links::Both).into_iter().flat_map(
                    |cell| {
                        self.singles[cell.index()]
                            .into_iter()
                            .enumerate()
                            .filter(move |&(other, _)| other != digit)
                            .filter_map(|(_, index)| index)
                    },
                );
            let in_houses =
                (seen & places[digit]).iter().filter_map(|cell| self.singles[cell.index()][digit]);
            let grouped = groups[digit]
                .iter()
                .copied()
                .filter(|&group| self.nodes[group].cells.is_subset(seen));
            in_cell.chain(in_houses).map(usize::from).chain(grouped).collect()
        };
        self.nodes.iter().map(links_of).collect()
    }

    /// The candidates that would make both `a` and `b` false.
    pub fn victims(
        &self,
        board: &Board,
        a: Node,
        b: Node,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let of = |cells: CellSet, digits: DigitSet| {
            cells
                .iter()
                .flat_map(move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit)))
        };
        // `from`'s digit, in `to`'s cell.
        let crossing = |from: Node, to: Node| {
            let applies = self.links >= Links::Both
                && to.cells.single().is_some()
                && to.cells.is_subset(board.places(from.digit));
            if applies { to.cells & common_peers(from.cells) } else { CellSet::EMPTY }
        };
        let none = (CellSet::EMPTY, DigitSet::EMPTY);
        let [first, second] = match a.cells.single() {
            _ if a.digit == b.digit => {
                [(common_peers(a.cells | b.cells) & board.places(a.digit), a.digit.into()), none]
            }
            Some(cell) if a.cells == b.cells && self.links >= Links::Both => {
                [(a.cells, board.digits(cell) - a.digit - b.digit), none]
            }
            _ => [(crossing(a, b), a.digit.into()), (crossing(b, a), b.digit.into())],
        };
        of(first.0, first.1).chain(of(second.0, second.1))
    }
}
