//! 3D Medusa: colouring through two-candidate cells as well as through a digit's places.

use std::collections::VecDeque;

use super::graph::{Graph, Links};
use super::story::tell_case;
use crate::logic::board::{Area, Board, Node};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::by_digits;
use crate::logic::step::{Deduction, Proof, Role, Sketch, Story, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell, DigitSet};

#[derive(Clone, Debug)]
struct Medusa {
    colours: [Vec<Candidate>; 2],
    links: Vec<[Node; 2]>,
    /// Why the first colour is false, if it is.
    fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug)]
enum Fault {
    Clash([Candidate; 2]),
    Emptied(Cell),
}

pub fn medusa<B: Board>(board: &B, search: &mut Search) -> Flow {
    let graph = Graph::new(board, Links::Both);
    let (mut is_coloured, mut found) = (vec![false; graph.nodes.len()], Vec::new());
    for start in 0..graph.nodes.len() {
        if !is_coloured[start] {
            found.extend(steps(&graph, start, &mut is_coloured));
        }
    }
    found.sort_by_key(|(_, medusa)| medusa.links.len());
    for (removed, medusa) in found {
        search.offer_removal(Technique::Medusa, removed, || medusa)?;
    }
    GO_ON
}

/// Colours all that is linked with `start`, and gives what that removes, which may be nothing.
fn steps<B: Board>(
    graph: &Graph<B>,
    start: usize,
    is_coloured: &mut [bool],
) -> Option<(Vec<Candidate>, Medusa)> {
    let board = graph.board;
    let mut medusa = Medusa { colours: Default::default(), links: Vec::new(), fault: None };
    // For each colour, the candidates that it would rule out.
    let mut barred = [Vec::new(), Vec::new()];
    let mut queue = VecDeque::from([(start, 0)]);
    is_coloured[start] = true;
    while let Some((index, colour)) = queue.pop_front() {
        let (node, cell) = (graph.nodes[index], graph.nodes[index].cells.single()?);
        medusa.colours[colour].push(Candidate::new(cell, node.digit));
        let rivals = board.candidates(node.cells, board.digits(cell) - node.digits());
        let own = Candidate::new(cell, node.digit);
        barred[colour].extend(
            rivals
                .into_iter()
                .chain(board.copies(board.peers(cell), node.digit))
                .map(|it| (it, own)),
        );
        for &(next, _) in &graph.strong[index] {
            if !std::mem::replace(&mut is_coloured[next], true) {
                medusa.links.push([node.general(), graph.nodes[next].general()]);
                queue.push_back((next, 1 - colour));
            }
        }
    }
    // With one digit or one cell, it is a simpler technique.
    if medusa.links.len() < 3 || medusa.links.iter().all(|[a, b]| a.digit == b.digit) {
        return None;
    }
    let is_barred = |colour: usize, it: Candidate| barred[colour].iter().any(|pair| pair.0 == it);
    let fault = |colour: usize| {
        let clash = barred[colour].iter().find(|pair| medusa.colours[colour].contains(&pair.0));
        let is_emptied = |&cell: &_| {
            board.digits(cell).iter().all(|digit| is_barred(colour, Candidate::new(cell, digit)))
        };
        let emptied =
            || board.open().iter().find(is_emptied).map(|cell| Fault::Emptied(cell.into()));
        clash.map(|&(a, b)| Fault::Clash([a, b])).or_else(emptied).map(|it| (colour, it))
    };
    if let Some((colour, fault)) = fault(0).or_else(|| fault(1)) {
        medusa.colours.swap(0, colour);
        return Some((medusa.colours[0].clone(), Medusa { fault: Some(fault), ..medusa }));
    }
    let trapped = barred[0].iter().map(|pair| pair.0).filter(|&it| is_barred(1, it));
    Some((trapped.collect(), medusa))
}

impl Proof for Medusa {
    fn story(&self, step: &Deduction, words: Words) -> Story {
        let mut story = Story::listing();
        let frame = self.links.iter().fold(Sketch::default(), |all, &[a, b]| all.link(a, b, true));
        story.say(
            "Each arrow joins a cell's only two candidates, or a digit's only two places in a \
             house, so exactly one of its ends is true. That leaves two cases."
                .into(),
            frame,
        );
        let truths =
            self.colours.each_ref().map(|it| Vec::from_iter(it.iter().map(|&it| Node::of(it))));
        for (index, (opening, role)) in
            [("Either", Role::Other), ("Or", Role::Main)].into_iter().enumerate()
        {
            let fact = |(cells, digits): (_, DigitSet)| {
                format!("{} in {}", words.all_of(digits), words.cells(cells))
            };
            let facts = Vec::from_iter(by_digits(&self.colours[index]).into_iter().map(fact));
            let sketch =
                truths[index].iter().fold(Sketch::default(), |all, &it| all.node(it, role));
            story.case(format!("{opening} all of these are true: {}.", facts.join("; ")), sketch);
        }
        match self.fault {
            Some(Fault::Clash([victim, cause])) => {
                tell_case(&mut story, "In the first,", &[Node::of(cause)], &[victim], words);
                story.sum_up(format!(
                    "But that case also says that {}, so it is false.",
                    words.is(Node::of(victim))
                ));
            }
            Some(Fault::Emptied(cell)) => {
                let all = Vec::from_iter(
                    words.at.choices(cell).iter().map(|digit| Candidate { cell, digit }),
                );
                tell_case(&mut story, "In the first,", &truths[0], &all, words);
                story.sum_up(format!("That would leave no candidate for {}.", words.cell(cell)));
            }
            None => {
                for (opening, truths) in
                    ["In the first,", "In the second,"].into_iter().zip(&truths)
                {
                    tell_case(&mut story, opening, truths, &step.eliminations, words);
                }
            }
        }
        story
    }
}
