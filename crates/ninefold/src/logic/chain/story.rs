//! A chain in words and on the board, link by link.

use super::graph::Strong;
use super::proof::{Chain, Ending, StrongLink};
use crate::logic::board::{Area, Cells, Map, Node};
use crate::logic::step::words::agreeing;
use crate::logic::step::{Deduction, Proof, Role, Sketch, Story, Words};
use crate::variant::{self, Candidate};
use crate::{CellSet, DigitSet};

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

/// Whether `victim` is false when `cause` is true.
fn excludes(cause: Node, victim: Candidate, map: &Map) -> bool {
    match cause.digit == victim.digit {
        true => cause.cells.is_subset(*map.peers(victim.cell)),
        false => cause.cells.single() == Some(victim.cell),
    }
}

/// Says how the candidates that are true in one case rule out each removal.
pub(super) fn tell_case(
    story: &mut Story,
    opening: &str,
    truths: &[Node],
    removed: &[Candidate],
    words: Words,
) {
    let (map, mut left) = (&words.at.map, removed.to_vec());
    let (mut clauses, mut sketch) = (Vec::new(), Sketch::default());
    for &cause in truths {
        let mut victims: Vec<_> = left.extract_if(.., |it| excludes(cause, *it, map)).collect();
        let house = |it: &Candidate| map.shared_houses(cause.cells.with(it.cell)).next();
        victims.sort_by_key(house);
        let (copies, rivals): (Vec<Candidate>, _) =
            victims.iter().partition(|it| it.digit == cause.digit);
        let rivals: variant::DigitSet = rivals.iter().map(|it| it.digit).collect();
        let mut results = Vec::from_iter(
            (!rivals.is_empty()).then(|| format!("it is not {}", words.any_of(rivals))),
        );
        for alike in copies.chunk_by(|a, b| house(a) == house(b)) {
            let cells: Cells = alike.iter().map(|it| it.cell).collect();
            results.push(ruled_out(cause, Node::new(cells, cause.digit), words));
        }
        if !results.is_empty() {
            clauses.push(format!("{}, so {}", words.is(cause), results.join(", and ")));
            let marked = sketch.node(cause, Role::Main);
            sketch = victims.iter().fold(marked, |all, &it| all.link(cause, Node::of(it), false));
        }
    }
    // In a loop, a set lacks one of its two linked digits.
    clauses.extend((!left.is_empty()).then(|| {
        format!("each group keeps its other digits, which bars {}", words.removals(&left))
    }));
    story.aside(format!("{opening} {}.", clauses.join("; ")), sketch);
}

impl<A: Area> Chain<A> {
    fn tell_links(&self, story: &mut Story, words: Words) {
        let first = self.ends().0;
        story.case(
            format!("Suppose {}.", words.is_not(first)),
            Sketch::supposing(first, Role::Other),
        );
        let mut cause = None;
        for &(from, why, to) in &self.links {
            if let Some(cause) = cause.replace(to) {
                let sketch = Sketch::default().node(from, Role::Other).link(cause, from, false);
                story.link(format!("So {}.", ruled_out(cause, from, words)), sketch);
            }
            let mut sketch = Sketch::default().node(to, Role::Main).link(from, to, true);
            let reason = match why {
                Strong::Cell => "its only other candidate".into(),
                Strong::House(house) => {
                    // A short chain is known by its houses; a long one would light up the whole board.
                    sketch.houses.extend((self.links.len() == 2).then_some(house));
                    format!("as {} has no other place for it", words.house(house))
                }
                Strong::Set(set) => {
                    sketch = sketch.framing(set.cells);
                    format!("as {} and can do without just one of those", set.describe(words))
                }
            };
            story.link(format!("Then {}, {reason}.", words.is(to)), sketch);
        }
    }
}

impl<A: Area> Proof for Chain<A> {
    fn story(&self, step: &Deduction, words: Words) -> Story {
        let ((first, last), mut story) = (self.ends(), Story::listing());
        self.tell_links(&mut story, words);
        let side = |pick: fn(&StrongLink<A>) -> Node<A>| {
            self.links.iter().map(|it| pick(it).general()).collect()
        };
        let cases: [Vec<Node>; 2] = match self.ending {
            Ending::Forced => {
                story.sum_up("That contradicts the supposition.");
                return story;
            }
            Ending::Open => {
                story.sum_up(format!(
                    "That leaves two cases: {}, or {}.",
                    words.is(first),
                    words.is(last)
                ));
                [vec![first.general()], vec![last.general()]]
            }
            Ending::Loop => {
                let closing = format!("So {}, which closes a loop.", ruled_out(last, first, words));
                story.link(closing, Sketch::default().link(last, first, false));
                story.sum_up("That leaves two cases: all of this holds, or the opposite holds at every point.");
                [side(|link| link.2), side(|link| link.0)]
            }
        };
        for (opening, truths) in ["In the first,", "In the second,"].into_iter().zip(cases) {
            tell_case(&mut story, opening, &truths, &step.eliminations, words);
        }
        story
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
