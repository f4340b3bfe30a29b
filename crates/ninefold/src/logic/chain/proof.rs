//! A chain as a proof: what it removes, and how it reads.

use super::graph::{Graph, Strong};
use crate::logic::board::{Area, Board, ClassicBoard, Node};
use crate::logic::step::words::agreeing;
use crate::logic::step::{Deduction, Proof, Role, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::Candidate;
use crate::{CellSet, DigitSet};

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

    fn ends(&self) -> (Node<A>, Node<A>) {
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

/// `r3c9, in the same row, is not 6`: what follows for `node` when `cause` is true.
fn ruled_out<A: Area>(cause: Node<A>, node: Node<A>, words: Words) -> String {
    let map = &words.at.map;
    let house = map.shared_houses(cause.cells | node.cells).next();
    let rule = || map.between(cause.cells.single()?.into(), node.cells.single()?.into());
    let why = match house {
        Some(house) => Some(format!("in the same {}", words.kind(house))),
        None => rule().map(|rule| format!("by {}", words.origin(rule))),
    };
    match why.filter(|_| cause.digit == node.digit) {
        Some(why) => {
            let verb = agreeing(node.cells.len(), "is", "are");
            format!("{}, {why}, {verb} not {}", words.cells(node.cells), words.digit(node.digit))
        }
        None => words.is_not(node),
    }
}

impl<A: Area> Proof for Chain<A> {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let (first, last) = self.ends();
        let mut lines = Vec::new();
        let mut cause = None;
        for &(from, why, to) in &self.links {
            let result = match why {
                Strong::Cell => {
                    format!("it must be {}, its only other candidate", words.digit(to.digit))
                }
                Strong::House(house) => {
                    format!("{}, as {} has no other place for it", words.is(to), words.house(house))
                }
                Strong::Set(set) => format!(
                    "{}, as {} and can do without just one of those digits",
                    words.is(to),
                    set.describe(words)
                ),
            };
            lines.push(match cause.replace(to) {
                None => format!("Suppose {}. Then {result}.", words.is_not(from)),
                Some(cause) => format!("So {}, and {result}.", ruled_out(cause, from, words)),
            });
        }
        lines.push(match self.ending {
            Ending::Forced => "That contradicts the supposition.".into(),
            Ending::Open if first.digit == last.digit => format!(
                "That shows that {}, and a cell that sees each of them cannot be.",
                words.is(Node { cells: first.cells | last.cells, ..first })
            ),
            Ending::Open => format!(
                "That shows that {}, or else {}. A candidate that conflicts with both cannot be \
                 right.",
                words.is(first),
                words.is(last)
            ),
            Ending::Loop => format!(
                "So {}, which closes a loop: either all of this holds, or the opposite holds at \
                 every point. A candidate that is ruled out both ways cannot be right.",
                ruled_out(last, first, words)
            ),
        });
        lines.join(if self.links.len() > 3 { "\n" } else { " " })
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        let houses = self.links.iter().filter_map(|link| link.1.house());
        // A short chain is known by its houses; a long one would light up the whole board.
        let mut sketch = Sketch::in_houses(houses.filter(|_| self.links.len() == 2));
        for &(from, _, to) in &self.links {
            sketch = sketch.node(from, Role::Other).node(to, Role::Main).link(from, to, true);
        }
        let weak =
            self.weak_links().take(self.links.len() - usize::from(self.ending != Ending::Loop));
        weak.fold(sketch, |sketch, (from, to)| sketch.link(from, to, false))
    }

    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        let premise = |&(from, why, _): &StrongLink<A>| match why {
            Strong::Cell => (from.cells.to_classic(), DigitSet::ALL),
            Strong::House(house) => (house.to_classic().cells(), from.digits().to_classic()),
            Strong::Set(set) => (set.cells.to_classic(), DigitSet::ALL),
        };
        self.links.iter().map(premise).collect()
    }

    fn length(&self) -> usize {
        self.len() + if self.ending == Ending::Open { 2 } else { 0 }
    }
}
