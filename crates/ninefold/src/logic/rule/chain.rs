//! Chains whose links may run through the rules: each candidate of a cell, or each place of a digit
//! in a house, leads link by link to the same removal. No link builds on an earlier one.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::board::RuleBoard;
use super::links::{Link, Links};
use super::look::Look;
use crate::logic::board::{Area, Board, Cells, House, Node};
use crate::logic::clue::Clues;
use crate::logic::search::{Flow, Search};
use crate::logic::step::words::{agreeing, by_digits, list};
use crate::logic::step::{Deduction, Proof, Role, Sketch, Story, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell};

const MOST_CASES: usize = 9;
/// In all the cases of one step.
const MOST_LINKS: u8 = 16;

#[derive(Debug)]
struct Cases {
    clues: Arc<Clues>,
    /// Without it, the cases are one cell's candidates.
    house: Option<House>,
    /// Each supposition, and its links. The last leaves nothing, and is the removal.
    cases: Vec<(Candidate, Vec<Link>)>,
}

pub fn rule_chain(board: &RuleBoard, search: &mut Search) -> Flow {
    let (cells, links) = (&board.cells, Links::new(&board.cells, &board.clues));
    let all = cells.candidates(cells.open(), cells.digits_in(cells.open()));
    let in_cell = |cell: Cell| (None, cells.candidates(cell.into(), cells.digits(cell)));
    let in_house = |house| {
        cells.all_digits().map(move |it| (Some(house), cells.copies(cells.area(house), it)))
    };
    let splits = cells.open().iter().map(in_cell).chain(cells.houses().flat_map(in_house));
    let (mut lengths, mut found) = (BTreeMap::<Candidate, Vec<u8>>::new(), Vec::new());
    for (house, cases) in splits.filter(|(_, cases)| (2..=MOST_CASES).contains(&cases.len())) {
        search.unless_stopped(search.budget.check())?;
        for &case in &cases {
            // The ways themselves would fill the memory on a large grid.
            lengths.entry(case).or_insert_with(|| {
                let reach = links.follow(case, MOST_LINKS);
                all.iter().map(|&it| reach.length(it).unwrap_or(u8::MAX)).collect()
            });
        }
        let lengths: Vec<_> = cases.iter().map(|case| &lengths[case]).collect();
        let length = |(index, &removed): (usize, &Candidate)| {
            let length = lengths.iter().fold(0_u8, |sum, it| sum.saturating_add(it[index]));
            (length <= MOST_LINKS && !cases.contains(&removed)).then_some((length, removed))
        };
        let Some((shortest, first)) = all.iter().enumerate().filter_map(length).min() else {
            continue;
        };
        found.push((usize::from(shortest), first, house, cases));
    }
    // A removal helps most where few candidates are left.
    found.sort_by_key(|&(length, removed, ..)| length + 2 * cells.digits(removed.cell).len());
    search.offer_each(found.into_iter().map(|(_, removed, house, cases)| {
        let with_way = |case| (case, links.follow(case, MOST_LINKS).way_to(removed));
        let cases = cases.into_iter().map(with_way).collect();
        let proof = Cases { clues: board.clues.clone(), house, cases };
        Deduction::removing(Technique::RuleChain, vec![removed], proof)
    }))
}

impl Cases {
    fn say(&self, Link { gone, left }: &Link, words: Words) -> String {
        let clause = |alike: &[(Candidate, Option<Look>)]| {
            let by = match alike[0].1 {
                Some(Look::Tie(tie)) => format!(" by {}", words.label(self.clues.ties[tie].rule)),
                Some(Look::Clue(clue) | Look::Ways(clue)) => {
                    format!(" by {}", self.clues.groups[clue].label_and_sum(words))
                }
                _ => String::new(),
            };
            let groups = by_digits(&Vec::from_iter(alike.iter().map(|clash| clash.0)));
            let facts = groups.into_iter().map(|(cells, digits)| {
                let verb = agreeing(cells.len(), "is", "are");
                format!("{} {verb} not {}", words.cells(cells), words.any_of(digits))
            });
            list(facts, "and") + &by
        };
        let result = match *left {
            None => String::new(),
            Some((left, None)) => format!(", so it is {}", words.digit(left.digit)),
            Some((Candidate { cell, digit }, Some(house))) => {
                format!(
                    ", so {} has its {} in {}",
                    words.house(house),
                    words.digit(digit),
                    words.cell(cell)
                )
            }
        };
        format!(
            "{}{result}.",
            Vec::from_iter(gone.chunk_by(|a, b| a.1 == b.1).map(clause)).join(", and ")
        )
    }
}

impl Proof for Cases {
    fn story(&self, _: &Deduction, words: Words) -> Story {
        let (Candidate { cell, digit }, mut story) = (self.cases[0].0, Story::listing());
        let places: Cells = self.cases.iter().map(|case| case.0.cell).collect();
        let opening = match self.house {
            None => format!("{} is {}.", words.cell(cell), words.any_of(words.at.choices(cell))),
            Some(house) => {
                format!("In {}, {}.", words.house(house), words.is(Node::new(places, digit)))
            }
        };
        story.say(opening, Sketch::in_houses(self.house).framing(places));
        for (supposed, links) in &self.cases {
            let mut last = Node::of(*supposed);
            story.case(format!("Suppose {}.", words.is(last)), Sketch::supposing(last, Role::Main));
            for link in links {
                let gone = Node::of(link.gone[0].0);
                let start = Sketch::default().link(last, gone, false);
                let mut sketch =
                    link.gone.iter().fold(start, |all, it| all.node(Node::of(it.0), Role::Other));
                if let Some((left, _)) = link.left {
                    last = Node::of(left);
                    sketch = sketch.node(last, Role::Main).link(gone, last, true);
                }
                story.link(self.say(link, words), sketch);
            }
        }
        story.sum_up("Every case ends the same way.");
        story
    }
}
