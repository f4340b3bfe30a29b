//! Short chains that have a name of their own.

use super::graph::{Graph, Links, Strong};
use super::proof::{Chain, Ending, StrongLink};
use crate::HouseKind::{self, Box, Column, Row};
use crate::logic::board::{Area, Board, Node};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::technique::Technique;

/// Whether the start of a chain may grow into the shape.
type Fits<'a, B> = &'a dyn Fn(&[StrongLink<<B as Board>::Area>]) -> bool;

/// Whether two nodes lie in one house of this kind.
fn lies_in<B: Board>(board: &B, kind: HouseKind, a: Node<B::Area>, b: Node<B::Area>) -> bool {
    let mut houses = a.cells.first().into_iter().flat_map(|cell| board.homes(cell));
    houses.any(|it| it.kind(board.size()) == kind && (a.cells | b.cells).is_subset(board.area(it)))
}

fn is_in<B: Board>(board: &B, kind: HouseKind, link: StrongLink<B::Area>) -> bool {
    link.1.house().is_some_and(|house| house.kind(board.size()) == kind)
}

fn is_along<B: Board>(board: &B, kind: HouseKind, link: StrongLink<B::Area>) -> bool {
    is_in(board, kind, link) && (link.0.cells | link.2.cells).len() == 2
}

pub fn skyscraper(board: &impl Board, search: &mut Search) -> Flow {
    find(board, search, Technique::Skyscraper, Links::Places, 2, &|links| match *links {
        [a, b] => [(Row, Column), (Column, Row)].into_iter().any(|(tower, floor)| {
            is_along(board, tower, a)
                && is_along(board, tower, b)
                && lies_in(board, floor, a.2, b.0)
                && !lies_in(board, floor, a.0, b.2)
        }),
        _ => true,
    })
}

pub fn two_string_kite(board: &impl Board, search: &mut Search) -> Flow {
    find(board, search, Technique::TwoStringKite, Links::Places, 2, &|links| match *links {
        [a, b] => {
            is_along(board, Row, a) && is_along(board, Column, b) && lies_in(board, Box, a.2, b.0)
        }
        _ => true,
    })
}

pub fn turbot_fish(board: &impl Board, search: &mut Search) -> Flow {
    find(board, search, Technique::TurbotFish, Links::Places, 2, &|_| true)
}

pub fn empty_rectangle(board: &impl Board, search: &mut Search) -> Flow {
    find(board, search, Technique::EmptyRectangle, Links::Groups, 2, &|links| match *links {
        [line] => is_along(board, Row, line) || is_along(board, Column, line),
        [_, square] => is_in(board, Box, square),
        _ => false,
    })
}

pub fn w_wing(board: &impl Board, search: &mut Search) -> Flow {
    find(board, search, Technique::WWing, Links::Both, 3, &|links| match *links {
        [(_, why, _)] => matches!(why, Strong::Cell),
        [first, second] => second.1.house().is_some() && first.2.digit == second.0.digit,
        [first, _, (from, why, to)] => {
            matches!(why, Strong::Cell) && (first.2.digit, first.0.digit) == (from.digit, to.digit)
        }
        _ => false,
    })
}

/// Tries every chain of `length` strong links whose every beginning `fits`.
fn find<B: Board>(
    board: &B,
    search: &mut Search,
    technique: Technique,
    links: Links,
    length: usize,
    fits: Fits<B>,
) -> Flow {
    let graph = Graph::new(board, links);
    let mut offer = |links: &[StrongLink<B::Area>]| {
        let (first, last) = (links[0].0, links[length - 1].2);
        if first.digit != last.digit || graph.victims(first, last).next().is_none() {
            return GO_ON;
        }
        let chain = Chain { links: links.to_vec(), ending: Ending::Open };
        if chain.is_simple() { search.offer(chain.into_step(technique, &graph)) } else { GO_ON }
    };
    (0..graph.nodes.len())
        .try_for_each(|start| extend(&graph, start, &mut Vec::new(), length, fits, &mut offer))
}

fn extend<B: Board>(
    graph: &Graph<B>,
    from: usize,
    links: &mut Vec<StrongLink<B::Area>>,
    length: usize,
    fits: Fits<B>,
    offer: &mut impl FnMut(&[StrongLink<B::Area>]) -> Flow,
) -> Flow {
    for &(to, why) in &graph.strong[from] {
        links.push((graph.nodes[from], why, graph.nodes[to]));
        if fits(links) && links.len() == length {
            offer(links)?;
        } else if fits(links) {
            let mut next = graph.weak[to].iter();
            next.try_for_each(|&next| extend(graph, next, links, length, fits, offer))?;
        }
        links.pop();
    }
    GO_ON
}
