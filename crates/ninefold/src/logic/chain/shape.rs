//! Short chains that have a name of their own.

use super::graph::{Graph, Links, Strong};
use super::proof::{Chain, Ending};
use crate::logic::board::Board;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::{Node, Technique};
use crate::{House, HouseKind};

type StrongLink = (Node, Strong, Node);

fn house(link: StrongLink) -> Option<House> {
    if let Strong::House(house) = link.1 { Some(house) } else { None }
}

/// Whether both ends of a link lie in one house of this kind.
fn lies_in(kind: HouseKind, a: Node, b: Node) -> bool {
    a.cells.first().is_some_and(|cell| (a.cells | b.cells).is_subset(cell.house(kind).cells()))
}

fn is_along(link: StrongLink, kind: HouseKind) -> bool {
    house(link).is_some_and(|house| house.kind() == kind)
        && (link.0.cells | link.2.cells).len() == 2
}

pub fn skyscraper(board: &Board, search: &mut Search) -> Flow {
    use HouseKind::{Column, Row};
    find(board, search, Technique::Skyscraper, Links::Places, 2, |links| match *links {
        [a, b] => [(Row, Column), (Column, Row)].into_iter().any(|(tower, floor)| {
            is_along(a, tower)
                && is_along(b, tower)
                && lies_in(floor, a.2, b.0)
                && !lies_in(floor, a.0, b.2)
        }),
        _ => true,
    })
}

pub fn two_string_kite(board: &Board, search: &mut Search) -> Flow {
    find(board, search, Technique::TwoStringKite, Links::Places, 2, |links| match *links {
        [a, b] => {
            is_along(a, HouseKind::Row)
                && is_along(b, HouseKind::Column)
                && lies_in(HouseKind::Box, a.2, b.0)
        }
        _ => true,
    })
}

pub fn empty_rectangle(board: &Board, search: &mut Search) -> Flow {
    find(board, search, Technique::EmptyRectangle, Links::Groups, 2, |links| match *links {
        [line] => is_along(line, HouseKind::Row) || is_along(line, HouseKind::Column),
        [_, square] => house(square).is_some_and(|house| house.kind() == HouseKind::Box),
        _ => false,
    })
}

pub fn w_wing(board: &Board, search: &mut Search) -> Flow {
    find(board, search, Technique::WWing, Links::Both, 3, |links| match *links {
        [(_, why, _)] => matches!(why, Strong::Cell),
        [first, second] => house(second).is_some() && first.2.digit == second.0.digit,
        [first, _, (from, why, to)] => {
            matches!(why, Strong::Cell) && (first.2.digit, first.0.digit) == (from.digit, to.digit)
        }
        _ => false,
    })
}

/// Tries every chain of `length` strong links whose every beginning `fits`.
fn find(
    board: &Board,
    search: &mut Search,
    technique: Technique,
    links: Links,
    length: usize,
    fits: fn(&[StrongLink]) -> bool,
) -> Flow {
    let graph = Graph::new(board, links);
    let mut offer = |links: &[StrongLink]| {
        let chain = Chain { links: links.to_vec(), ending: Ending::Open };
        let (first, last) = (links[0].0, links[length - 1].2);
        if first.digit == last.digit
            && chain.is_simple()
            && graph.victims(board, first, last).next().is_some()
        {
            search.offer(chain.into_step(technique, board, &graph))?;
        }
        GO_ON
    };
    (0..graph.nodes.len())
        .try_for_each(|start| extend(&graph, start, &mut Vec::new(), length, fits, &mut offer))
}

fn extend(
    graph: &Graph,
    from: usize,
    links: &mut Vec<StrongLink>,
    length: usize,
    fits: fn(&[StrongLink]) -> bool,
    offer: &mut impl FnMut(&[StrongLink]) -> Flow,
) -> Flow {
    for &(to, why) in &graph.strong[from] {
        links.push((graph.nodes[from], why, graph.nodes[to]));
        if fits(links) && links.len() == length {
            offer(links)?;
        } else if fits(links) {
            graph.weak[to]
                .iter()
                .try_for_each(|&next| extend(graph, next, links, length, fits, offer))?;
        }
        links.pop();
    }
    GO_ON
}
