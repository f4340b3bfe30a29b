//! Trying each way to fill a clue: what none of them uses, and what all of them rule out elsewhere.

use std::sync::Arc;

use super::board::{Question, RuleBoard};
use super::sets::{has_combinations, listed};
use crate::logic::board::{Area, Board, Cells, Node, VariantBoard};
use crate::logic::clue::{Clue, Masks, Source};
use crate::logic::search::{Flow, Search};
use crate::logic::step::words::{all, list};
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::DigitSet;

/// More ways than this are not listed.
const FEW_WAYS: usize = 8;
/// A clue with more empty cells than this has too many ways, and is only narrowed down.
const MOST_OPEN: usize = 9;
/// The most empty cells of a sum from the rule of 45 that a player is asked to weigh.
pub(super) const MOST_INNIES: usize = 5;

#[derive(Debug)]
struct Unused(Arc<Clue>);

/// Digits that each way has somewhere in these cells.
#[derive(Debug)]
struct Needed(Arc<Clue>, Vec<Node>);

pub fn ways_to_fill(board: &RuleBoard, search: &mut Search) -> Flow {
    let find = |clue: &_| unused(Technique::WaysToFill, &board.cells, clue);
    board.ask(search, Question::Inside, board.stated(), |_| true, find)
}

pub fn needed_digit(board: &RuleBoard, search: &mut Search) -> Flow {
    let find = |clue: &_| needed(Technique::NeededDigit, &board.cells, clue);
    board.ask(
        search,
        Question::Outside,
        board.stated(),
        |it| board.open_cells(it) <= MOST_OPEN,
        find,
    )
}

pub fn innies_and_outies(board: &RuleBoard, search: &mut Search) -> Flow {
    totals(board, search, Technique::InniesAndOuties, false)
}

pub fn innie_outie_difference(board: &RuleBoard, search: &mut Search) -> Flow {
    totals(board, search, Technique::InnieOutieDifference, true)
}

fn totals(
    board: &RuleBoard,
    search: &mut Search,
    technique: Technique,
    is_difference: bool,
) -> Flow {
    let suits = |clue: &Clue| {
        let open = clue.sums[0].terms.iter().filter(|it| !board.cells.digits(it.0).is_empty());
        let (count, outies) = (open.clone().count(), open.filter(|term| term.1 < 0).count());
        matches!(clue.source, Source::Totals(_))
            && count <= MOST_INNIES
            && (1..count).contains(&outies) == is_difference
    };
    let cells = &board.cells;
    board
        .ask(search, Question::Inside, board.derived(), suits, |it| unused(technique, cells, it))?;
    board.ask(search, Question::Outside, board.derived(), suits, |it| needed(technique, cells, it))
}

fn unused(technique: Technique, board: &VariantBoard, clue: &Arc<Clue>) -> Vec<Deduction> {
    let (filler, masks) = (clue.filler(&board.map), clue.masks_on(board));
    let is_small = (clue.area & board.open()).len() <= MOST_OPEN;
    let kept = if is_small { filler.usable(masks) } else { filler.narrow(masks) };
    let step =
        |kept| Deduction::if_any(technique, clue.all_but(board, kept), || Unused(clue.clone()));
    Vec::from_iter(kept.and_then(step))
}

fn needed(technique: Technique, board: &VariantBoard, clue: &Arc<Clue>) -> Vec<Deduction> {
    let nodes = needed_digits(board, clue);
    let victims =
        |node: &Node| board.copies(board.common_peers(node.cells) - clue.area, node.digit);
    let removed: Vec<_> = nodes.iter().flat_map(victims).collect();
    Vec::from_iter(Deduction::if_any(technique, removed, || Needed(clue.clone(), nodes)))
}

/// Digits that each way to fill the clue has in some cells, which a candidate outside it sees.
pub(super) fn needed_digits(board: &VariantBoard, clue: &Clue) -> Vec<Node> {
    let (filler, masks, mut guesses) = (clue.filler(&board.map), clue.masks_on(board), 0);
    let Ok(Some(first)) = filler.find(masks, &Masks::default(), &mut guesses) else {
        return Vec::new();
    };
    let cleared_by = |way: &Masks, digit: u8| -> Cells {
        let holders = clue.cells.iter().zip(way).filter(|it| *it.1 == DigitSet::only(digit).0);
        holders.map(|(&cell, _)| board.peers(cell)).collect()
    };
    let (mut ways, mut nodes) = (vec![first], Vec::new());
    for digit in DigitSet(first.iter().fold(0, |all, mask| all | mask)).iter() {
        let outside = board.places(digit) - clue.area;
        let mut victims = ways.iter().fold(outside, |left, way| left & cleared_by(way, digit));
        while let Some(victim) = victims.first() {
            let seen = board.peers(victim) & board.places(digit) & clue.area;
            let mut without = masks;
            for (mask, _) in without.iter_mut().zip(&clue.cells).filter(|it| seen.contains(*it.1)) {
                *mask &= !DigitSet::only(digit).0;
            }
            match filler.find(without, &first, &mut guesses) {
                Ok(Some(way)) => {
                    victims = victims.without(victim) & cleared_by(&way, digit);
                    ways.push(way);
                }
                Ok(None) => {
                    victims = victims.without(victim) - board.common_peers(seen);
                    nodes.push(Node::new(seen, digit));
                }
                Err(_) => return nodes,
            }
        }
    }
    nodes
}

/// `1-2-3`: the digits that a way gives to the clue's empty cells.
pub(super) fn spelt(clue: &Clue, way: &Masks, words: Words) -> String {
    let open = clue.cells.iter().zip(way).filter(|it| words.at.grid.get(*it.0).is_none());
    Vec::from_iter(open.map(|(_, &mask)| words.all_of(DigitSet(mask)))).join("-")
}

/// The clue's empty cells in its own order.
pub(super) fn open_cells(clue: &Clue, words: Words) -> String {
    let open = clue.cells.iter().filter(|&&cell| words.at.grid.get(cell).is_none());
    list(open.map(|&cell| words.cell(cell)), "and")
}

/// The sentence that lists every way, if they are few.
fn every_way(clue: &Clue, words: Words) -> Option<String> {
    let ways = clue.filler(&words.at.map).all(clue.masks_at(words.at), FEW_WAYS)?;
    let ways = list(ways.iter().map(|way| spelt(clue, way, words)), "or");
    Some(format!("With their candidates, {} can only be {ways}.", open_cells(clue, words)))
}

/// What the clue asks, and what is left of its sum.
pub(super) fn opening(clue: &Clue, words: Words) -> String {
    let grid = &words.at.grid;
    match &clue.sums[..] {
        [sum] if sum.terms.iter().any(|term| grid.get(term.0).is_some()) => {
            let rest = sum.without(|cell| grid.get(cell)).text(words);
            format!("{} With the digits so far, {rest}.", clue.statement(words))
        }
        _ => clue.statement(words),
    }
}

impl ShortProof for Unused {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let (clue, at) = (&self.0, words.at);
        let impossible = || {
            let ([sum], true) = (&clue.sums[..], step.eliminations.len() <= 3) else { return None };
            let cases = step.eliminations.iter().map(|&it| {
                let digit_in = |cell| at.grid.get(cell).or((cell == it.cell).then_some(it.digit));
                format!("if {} then {}", words.is(Node::of(it)), sum.without(digit_in).text(words))
            });
            Some(format!("But {}, which those cells cannot make.", list(cases, "and")))
        };
        let too_many =
            "There are too many ways to fill it to list, but some candidates are in none.";
        let reason = every_way(clue, words).or_else(impossible).unwrap_or(too_many.into());
        format!("{} {reason}", opening(clue, words))
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        self.0.sketch().keeping(self.0.area, &step.eliminations, at)
    }
}

impl ShortProof for Needed {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let Self(clue, nodes) = self;
        let ways = match has_combinations(clue, &words.at.map)
            && nodes.iter().all(|it| it.cells.len() > 1)
        {
            true => format!("{} {}", clue.statement(words), listed(clue, words)),
            false => {
                Vec::from_iter([opening(clue, words)].into_iter().chain(every_way(clue, words)))
                    .join(" ")
            }
        };
        let needs = nodes.chunk_by(|a, b| a.cells == b.cells).map(|nodes| {
            let digits: DigitSet = nodes.iter().map(|node| node.digit).collect();
            let cells = if digits.len() == 1 {
                words.any_cell(nodes[0].cells)
            } else {
                words.cells(nodes[0].cells)
            };
            format!("{} in {cells}", words.all_of(digits))
        });
        let seen = match nodes[..] {
            [node] if node.cells.len() > 1 => all(node.cells.len()),
            _ => "all the places of such a digit".into(),
        };
        format!(
            "{ways} Every way has {}. A cell that sees {seen} cannot hold it.",
            list(needs, "and")
        )
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        self.1.iter().fold(self.0.sketch(), |sketch, &node| sketch.node(node, Role::Main))
    }
}
