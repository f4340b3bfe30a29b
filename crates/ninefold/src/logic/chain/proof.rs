//! A chain as a proof: what it removes, and how it reads.

use super::graph::{Graph, Links, Strong};
use crate::logic::board::{Board, common_peers, shared_houses};
use crate::logic::step::Proof;
use crate::logic::words::Words;
use crate::logic::{Diagram, Node, Role, Step, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet};

#[derive(Debug)]
pub(super) struct Chain {
    /// The strong links in order. A weak link joins each to the next.
    pub links: Vec<(Node, Strong, Node)>,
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
    pub fn of(first: Node, last: Node, links: Links) -> Self {
        match first.cells.single() {
            Some(_) if first == last => Self::Forced,
            _ if links.is_weak(first, last) => Self::Loop,
            _ => Self::Open,
        }
    }
}

impl Chain {
    pub fn len(&self) -> usize {
        2 * self.links.len()
    }

    fn nodes(&self) -> impl Iterator<Item = Node> + Clone {
        self.links.iter().flat_map(|&(from, _, to)| [from, to])
    }

    fn ends(&self) -> (Node, Node) {
        (self.links[0].0, self.links[self.links.len() - 1].2)
    }

    /// Each weak link, with the one from the last node to the first at the end.
    fn weak_links(&self) -> impl Iterator<Item = (Node, Node)> {
        self.links
            .iter()
            .zip(self.links.iter().cycle().skip(1))
            .map(|(before, after)| (before.2, after.0))
    }

    /// Whether no node comes twice. A chain that crosses itself is sound, but has a shorter one in it.
    pub fn is_simple(&self) -> bool {
        let nodes = self.nodes().skip(usize::from(self.ending == Ending::Forced));
        nodes
            .clone()
            .enumerate()
            .all(|(index, node)| nodes.clone().take(index).all(|other| other != node))
    }

    pub fn into_step(self, technique: Technique, board: &Board, graph: &Graph) -> Step {
        let (first, last) = self.ends();
        let removed = match (self.ending, first.cells.single()) {
            (Ending::Forced, Some(cell)) => {
                return Step::forcing(technique, board, Candidate::new(cell, first.digit), self);
            }
            (Ending::Loop, _) => self
                .weak_links()
                .flat_map(|(a, b)| graph.victims(board, a, b))
                .chain(self.locked_in_sets(board))
                .collect(),
            _ => graph.victims(board, first, last).collect(),
        };
        Step::removing(technique, removed, self)
    }

    /// In a loop an almost locked set lacks one of its two linked digits, so it holds all the others.
    fn locked_in_sets(&self, board: &Board) -> Vec<Candidate> {
        let mut removed = Vec::new();
        for &(from, why, to) in &self.links {
            let Strong::Set(set) = why else { continue };
            for digit in set.digits - from.digit - to.digit {
                removed
                    .extend(board.candidates(common_peers(set.cells & board.places(digit)), digit));
            }
        }
        removed
    }

    /// The step as the rating scale has it, where a loop removes nothing from its own cells.
    pub fn into_rated_step(
        self,
        technique: Technique,
        board: &Board,
        graph: &Graph,
    ) -> Option<Step> {
        if self.ending != Ending::Loop {
            return Some(self.into_step(technique, board, graph));
        }
        let outside = !self.nodes().map(|node| node.cells).collect::<CellSet>();
        // Either every link's first node is true, or every link's second.
        let mut excluded = [[CellSet::EMPTY; 2]; 9];
        for &(from, _, to) in &self.links {
            excluded[from.digit.index()][0] |= common_peers(from.cells);
            excluded[to.digit.index()][1] |= common_peers(to.cells);
        }
        let victims = |(digit, [one_way, other_way]): (Digit, [CellSet; 2])| {
            board.candidates(one_way & other_way & outside, digit)
        };
        let removed: Vec<_> = Digit::all().zip(excluded).flat_map(victims).collect();
        (!removed.is_empty()).then(|| Step::removing(technique, removed, self))
    }
}

/// `r3c9, in the same row, is not 6`: what follows for `node` when `cause` is true.
fn ruled_out(cause: Node, node: Node, words: Words) -> String {
    match shared_houses(cause.cells | node.cells).next().filter(|_| cause.digit == node.digit) {
        Some(house) => {
            let verb = if node.cells.len() == 1 { "is" } else { "are" };
            let cells = words.cells(node.cells);
            format!("{cells}, in the same {}, {verb} not {}", house.kind(), node.digit)
        }
        None => words.is_not(node),
    }
}

impl Proof for Chain {
    fn text(&self, _: &Step, words: Words) -> String {
        let (first, last) = self.ends();
        let mut lines = Vec::new();
        let mut cause = None;
        for &(from, why, to) in &self.links {
            let result = match why {
                Strong::Cell => format!("it must be {}, its only other candidate", to.digit),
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
                "That shows that {} is {}, and a cell that sees each of them cannot be.",
                words.any_cell(first.cells | last.cells),
                first.digit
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

    fn diagram(&self, _: &Step) -> Diagram {
        let houses = self.links.iter().filter_map(|&(_, why, _)| {
            if let Strong::House(house) = why { Some(house) } else { None }
        });
        // A short chain is known by its houses; a long one would light up the whole board.
        let mut diagram = Diagram::in_houses(houses.filter(|_| self.links.len() == 2));
        for &(from, _, to) in &self.links {
            diagram = diagram
                .mark(from.cells, from.digit, Role::Other)
                .mark(to.cells, to.digit, Role::Main)
                .link(from, to, true);
        }
        let weak =
            self.weak_links().take(self.links.len() - usize::from(self.ending != Ending::Loop));
        weak.fold(diagram, |diagram, (from, to)| diagram.link(from, to, false))
    }

    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        let premise = |&(from, why, _): &(Node, Strong, Node)| match why {
            Strong::Cell => (from.cells, DigitSet::ALL),
            Strong::House(house) => (house.cells(), from.digit.into()),
            Strong::Set(set) => (set.cells, DigitSet::ALL),
        };
        self.links.iter().map(premise).collect()
    }

    fn length(&self) -> usize {
        self.len() + if self.ending == Ending::Open { 2 } else { 0 }
    }
}
