//! Chains of alternating inferences: if this is false that is true, so the next is false, and on.
//!
//! One of a chain's ends is true. The techniques differ only in the links that they allow and in
//! the shape that results.

mod colouring;
mod graph;
mod medusa;
mod proof;
mod shape;
mod story;
mod walk;

pub(super) use colouring::{multi_colouring, remote_pair, simple_colouring};
pub(super) use medusa::medusa;
pub(super) use shape::{empty_rectangle, skyscraper, turbot_fish, two_string_kite, w_wing};

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::board::{Area, Board, ClassicBoard};
use super::length::{length_surcharge, most_nodes};
use super::search::{Flow, Search, Want};
use super::technique::Technique;
use graph::{Graph, Links};
use proof::Ending;
use walk::walk;

/// In nodes, which are two to a strong link.
const ANY_LENGTH: RangeInclusive<usize> = 0..=usize::MAX;

pub(super) fn x_chain(board: &impl Board, search: &mut Search) -> Flow {
    shortest_first(board, search, Links::Places, Technique::XChain, ANY_LENGTH)
}

pub(super) fn xy_chain(board: &impl Board, search: &mut Search) -> Flow {
    shortest_first(board, search, Links::Cells, Technique::XyChain, ANY_LENGTH)
}

pub(super) fn aic(board: &impl Board, search: &mut Search) -> Flow {
    [Links::Both, Links::Groups, Links::Sets]
        .into_iter()
        .try_for_each(|links| shortest_first(board, search, links, Technique::Aic, ANY_LENGTH))
}

pub(super) fn als_xy_wing(board: &impl Board, search: &mut Search) -> Flow {
    shortest_first(board, search, Links::OnlySets, Technique::AlsXyWing, 6..=6)
}

pub(super) fn als_chain(board: &impl Board, search: &mut Search) -> Flow {
    shortest_first(board, search, Links::OnlySets, Technique::AlsChain, 6..=usize::MAX)
}

fn shortest_first(
    board: &impl Board,
    search: &mut Search,
    links: Links,
    technique: Technique,
    lengths: RangeInclusive<usize>,
) -> Flow {
    let graph = Graph::new(board, links);
    let (mut found, mut seen) = (Vec::new(), HashMap::new());
    let wants_all = search.want == Want::All;
    let walked = walk(&graph, *lengths.end(), search.budget, &mut |path| {
        let (first, last) = (graph.nodes[path.first()], graph.nodes[path.last()]);
        let ends = (path.first().min(path.last()), path.first().max(path.last()));
        let removes = lengths.contains(&path.len()) && graph.victims(first, last).next().is_some();
        if !removes || seen.get(&ends).is_some_and(|&shortest| shortest <= path.len()) {
            return usize::MAX;
        }
        let chain = path.to_chain(Ending::of(first, last, &graph));
        if !chain.is_simple() {
            return usize::MAX;
        }
        seen.insert(ends, path.len());
        found.push(chain);
        // Of chains as long, one through smaller sets may yet come.
        if wants_all { usize::MAX } else { path.len() - usize::from(links != Links::OnlySets) }
    });
    search.unless_stopped(walked)?;
    found.sort_by_cached_key(|chain| (chain.len(), chain.cells().len()));
    found.into_iter().try_for_each(|chain| search.offer(chain.into_step(technique, &graph)))
}

/// The chains of the rating scale. Surcharges count from a cycle on one digit, which is 6.5.
pub(super) fn rated(board: &ClassicBoard, search: &mut Search) -> Flow {
    let free = match search.want {
        Want::Easiest => 0,
        Want::UpTo(surcharge) => surcharge,
        Want::All | Want::Every => u8::MAX,
    };
    let (mut found, mut cheapest) = (Vec::new(), u8::MAX);
    // The surcharges of a cycle and of an open chain. Two-candidate cells alone give only cycles.
    for (links, technique, cycle, open) in [
        (Links::Places, Technique::XChain, 0, Some(1)),
        (Links::Cells, Technique::XyChain, 0, None),
        (Links::Both, Technique::Aic, 5, Some(5)),
    ] {
        let longest = |cheapest: u8| cheapest.max(free).checked_sub(cycle).map_or(0, most_nodes);
        if longest(cheapest) == 0 {
            continue;
        }
        let graph = Graph::new(board, links);
        let walked = walk(&graph, longest(cheapest), search.budget, &mut |path| {
            let (first, last) = (graph.nodes[path.first()], graph.nodes[path.last()]);
            let mut consider = |ending, base: u8, nodes: usize| {
                let surcharge = base + length_surcharge(nodes);
                if surcharge <= cheapest.max(free)
                    && let Some(step) = path.to_chain(ending).into_rated_step(technique, &graph)
                {
                    cheapest = cheapest.min(surcharge);
                    found.push((nodes, step.costing(surcharge)));
                }
            };
            match (Ending::of(first, last, &graph), open) {
                (Ending::Forced, Some(open)) => consider(Ending::Forced, open, path.len()),
                (Ending::Loop, _) => consider(Ending::Loop, cycle, path.len()),
                _ => {}
            }
            // The walk finds each open chain from both ends.
            if let Some(open) = open.filter(|_| {
                path.first() < path.last() && graph.victims(first, last).next().is_some()
            }) {
                // The scale counts the victim too, once as true and once as false.
                consider(Ending::Open, open, path.len() + 2);
            }
            longest(cheapest)
        });
        search.unless_stopped(walked)?;
    }
    found.sort_by_key(|(nodes, step)| (step.surcharge, *nodes));
    found.into_iter().try_for_each(|(_, step)| search.offer(step))
}
