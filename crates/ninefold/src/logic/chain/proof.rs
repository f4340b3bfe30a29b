//! A chain as a proof: what it removes.

use super::graph::{Graph, Strong};
use crate::CellSet;
use crate::logic::board::{Area, Board, ClassicBoard, Node};
use crate::logic::step::Deduction;
use crate::logic::technique::Technique;
use crate::variant::Candidate;

pub(super) type StrongLink<A> = (Node<A>, Strong<A>, Node<A>);

#[derive(Debug)]
pub(super) struct Chain<A> {
    /// The strong links in order. A weak link joins each to the next.
    pub links: Vec<StrongLink<A>>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Open,
    /// The ends exclude each other, so every weak link has exactly one true end.
    Loop,
    /// The ends are the same candidate, which is therefore true.
    Forced,
}

impl Ending {
    pub fn of<B: Board>(first: Node<B::Area>, last: Node<B::Area>, graph: &Graph<B>) -> Self {
        match first.cells.single() {
            Some(_) if first == last => Self::Forced,
            _ if graph.is_weak(first, last) => Self::Loop,
            _ => Self::Open,
        }
    }
}

impl<A: Area> Chain<A> {
    pub fn len(&self) -> usize {
        2 * self.links.len()
    }

    fn nodes(&self) -> impl Iterator<Item = Node<A>> + Clone {
        self.links.iter().flat_map(|&(from, _, to)| [from, to])
    }

    /// Its cells, with the whole of each set.
    pub fn cells(&self) -> A {
        let sets = self
            .links
            .iter()
            .filter_map(|link| if let Strong::Set(set) = link.1 { Some(set.cells) } else { None });
        self.nodes().map(|node| node.cells).chain(sets).collect()
    }

    pub fn ends(&self) -> (Node<A>, Node<A>) {
        (self.links[0].0, self.links[self.links.len() - 1].2)
    }

    /// Each weak link, with the one from the last node to the first at the end.
    fn weak_links(&self) -> impl Iterator<Item = (Node<A>, Node<A>)> {
        let next = self.links.iter().cycle().skip(1);
        self.links.iter().zip(next).map(|(before, after)| (before.2, after.0))
    }

    /// Whether no node comes twice. A chain that crosses itself is sound, but has a shorter one in it.
    pub fn is_simple(&self) -> bool {
        let nodes = self.nodes().skip(usize::from(self.ending == Ending::Forced));
        let is_new = |(index, node)| nodes.clone().take(index).all(|other| other != node);
        nodes.clone().enumerate().all(is_new)
    }

    pub fn into_step(self, technique: Technique, graph: &Graph<impl Board<Area = A>>) -> Deduction {
        let (first, last) = self.ends();
        let removed: Vec<_> = match (self.ending, first.cells.single()) {
            (Ending::Forced, Some(cell)) => {
                return Deduction::forcing(technique, graph.board, (cell, first.digit), self);
            }
            (Ending::Loop, _) => {
                let victims = self.weak_links().flat_map(|(a, b)| graph.victims(a, b));
                victims.chain(self.locked_in_sets(graph.board)).collect()
            }
            _ => graph.victims(first, last).collect(),
        };
        Deduction::removing(technique, removed, self)
    }

    /// In a loop an almost locked set lacks one of its two linked digits, so it holds all the others.
    fn locked_in_sets(&self, board: &impl Board<Area = A>) -> Vec<Candidate> {
        let mut removed = Vec::new();
        for &(from, why, to) in &self.links {
            let Strong::Set(set) = why else { continue };
            for digit in (set.digits - from.digits() - to.digits()).iter() {
                removed.extend(board.copies(set.seeing(board, digit), digit));
            }
        }
        removed
    }
}

impl Chain<CellSet> {
    /// The step as the rating scale has it, where a loop removes nothing from its own cells.
    pub fn into_rated_step(
        self,
        technique: Technique,
        graph: &Graph<ClassicBoard>,
    ) -> Option<Deduction> {
        if self.ending != Ending::Loop {
            return Some(self.into_step(technique, graph));
        }
        let (board, outside) = (graph.board, !self.nodes().map(|it| it.cells).collect::<CellSet>());
        // Either every link's first node is true, or every link's second.
        let mut excluded = [[CellSet::EMPTY; 2]; 9];
        for &(from, _, to) in &self.links {
            excluded[usize::from(from.digit) - 1][0] |= board.common_peers(from.cells);
            excluded[usize::from(to.digit) - 1][1] |= board.common_peers(to.cells);
        }
        let victims = |(digit, [one_way, other_way]): (u8, [CellSet; 2])| {
            board.copies(one_way & other_way & outside, digit)
        };
        let removed: Vec<_> = (1..=9).zip(excluded).flat_map(victims).collect();
        (!removed.is_empty()).then(|| Deduction::removing(technique, removed, self))
    }
}
