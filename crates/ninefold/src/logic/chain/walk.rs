//! Breadth-first search for chains.

use super::graph::Graph;
use super::proof::{Chain, Ending};
use crate::logic::board::Board;
use crate::{Budget, Stopped};

/// A shortest chain from a false node to a true one, during a walk.
pub(super) struct Path<'a, B: Board> {
    graph: &'a Graph<'a, B>,
    /// For each node reached as true, the false node before it; and the other way round.
    before_true: &'a [usize],
    before_false: &'a [usize],
    first: usize,
    last: usize,
    length: usize,
}

impl<B: Board> Path<'_, B> {
    pub fn first(&self) -> usize {
        self.first
    }

    pub fn last(&self) -> usize {
        self.last
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn to_chain(&self, ending: Ending) -> Chain<B::Area> {
        let (mut links, mut to) = (Vec::with_capacity(self.length / 2), self.last);
        for _ in 0..self.length / 2 {
            let from = self.before_true[to];
            let why = self.graph.strong[from].iter().find(|&&(other, _)| other == to);
            links.extend(why.map(|&(_, why)| (self.graph.nodes[from], why, self.graph.nodes[to])));
            to = self.before_false[from];
        }
        links.reverse();
        Chain { links, ending }
    }
}

/// Visits a shortest chain of at least four nodes between each two nodes. `visit` returns the most
/// nodes that a chain may have from then on; a limit never rises.
pub(super) fn walk<B: Board>(
    graph: &Graph<B>,
    mut longest: usize,
    budget: &Budget,
    visit: &mut impl FnMut(&Path<B>) -> usize,
) -> Result<(), Stopped> {
    const UNSEEN: usize = usize::MAX;
    let count = graph.nodes.len();
    let (mut before_true, mut before_false) = (vec![UNSEEN; count], vec![UNSEEN; count]);
    let (mut falses, mut trues) = (Vec::new(), Vec::new());
    for first in 0..count {
        if first % 256 == 255 {
            budget.check()?;
        }
        falses.drain(..).for_each(|node: usize| before_false[node] = UNSEEN);
        trues.drain(..).for_each(|node: usize| before_true[node] = UNSEEN);
        falses.push(first);
        before_false[first] = first;
        let (mut next_false, mut length) = (0, 2);
        while next_false < falses.len() && length <= longest {
            let next_true = trues.len();
            for &from in &falses[next_false..] {
                for &(last, _) in &graph.strong[from] {
                    if before_true[last] == UNSEEN {
                        before_true[last] = from;
                        trues.push(last);
                    }
                }
            }
            for &last in trues[next_true..].iter().filter(|_| length >= 4) {
                let path = Path {
                    graph,
                    before_true: &before_true,
                    before_false: &before_false,
                    first,
                    last,
                    length,
                };
                longest = longest.min(visit(&path));
            }
            (next_false, length) = (falses.len(), length + 2);
            for &from in trues[next_true..].iter().filter(|_| length <= longest) {
                for &to in &graph.weak[from] {
                    if before_false[to] == UNSEEN {
                        before_false[to] = from;
                        falses.push(to);
                    }
                }
            }
        }
    }
    Ok(())
}
