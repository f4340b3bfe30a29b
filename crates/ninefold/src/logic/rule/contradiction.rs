//! The last resort: suppose a candidate, and show in a few simple steps that a rule then breaks.

use super::board::RuleBoard;
use super::look::{Look, Sight};
use super::trail::Trail;
use crate::logic::board::{Area, Board, Cells, Node, VariantBoard};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::list;
use crate::logic::step::{Deduction, Proof, Role, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell, DigitSet};

/// A proof has at most so many lines after its supposition.
const LONGEST: usize = 80;
/// How far a supposition is followed in each pass, and whether thoroughly. Most contradictions show
/// in the first.
const PASSES: [(usize, bool); 3] = [(14, false), (60, false), (400, true)];
/// A pass ends once it has so many to choose from.
const ENOUGH: usize = 8;
/// A proof may be longer by a line for each look that its removal sets off, up to so many.
const GAIN: usize = 8;

#[derive(Debug)]
struct Contradiction {
    start: RuleBoard,
    supposed: Candidate,
    /// The last shows what is broken.
    looks: Vec<Look>,
}

pub fn contradiction(board: &RuleBoard, search: &mut Search) -> Flow {
    let (cells, clues) = (&board.cells, &*board.clues);
    let mut order = Vec::from_iter(cells.open().iter());
    order.sort_by_key(|&cell| cells.digits(cell).len());
    for (reach, is_thorough) in PASSES {
        let mut found = Vec::new();
        for &cell in &order {
            // A removal helps most where few candidates are left, and those cells came first.
            if found.len() >= ENOUGH {
                break;
            }
            for supposed in cells.digits(cell).iter().map(|digit| Candidate { cell, digit }) {
                search.unless_stopped(search.budget.check())?;
                let mut trail = Trail::new(cells, clues, supposed, true);
                if trail.follow(reach, is_thorough)
                    && let looks = trail.needed_looks()
                    && looks.len() <= 2 * LONGEST
                {
                    found.push((supposed, pared(board, supposed, looks)));
                    found.pop_if(|(_, looks)| looks.len() > LONGEST);
                }
            }
        }
        found.sort_by_cached_key(|(supposed, looks)| {
            let mut sequel = Trail::new(cells, clues, *supposed, false);
            sequel.follow(GAIN, false);
            looks.len() + GAIN - sequel.entries.len()
        });
        for (supposed, looks) in found {
            let proof = Contradiction { start: board.clone(), supposed, looks };
            search.offer(Deduction::removing(Technique::Contradiction, vec![supposed], proof))?;
        }
        if !search.is_empty() {
            break;
        }
    }
    GO_ON
}

/// Leaves out each look that the contradiction can do without.
fn pared(board: &RuleBoard, supposed: Candidate, mut looks: Vec<Look>) -> Vec<Look> {
    let mut next = looks.len() - 1;
    while let Some(left_out) = next.min(looks.len() - 1).checked_sub(1) {
        let mut trail = Trail::new(&board.cells, &board.clues, supposed, true);
        let mut rest = looks.iter().enumerate().filter(|it| it.0 != left_out);
        if rest.any(|(_, &look)| matches!(trail.take(look), Sight::Broken)) {
            looks = trail.entries[1..].iter().map(|entry| entry.0).collect();
        }
        next = left_out;
    }
    looks
}

/// One look of a proof.
struct Line {
    look: Look,
    sight: Sight,
    /// The board after it.
    board: VariantBoard,
    /// The cells whose losses the later lines use.
    used: Cells,
}

impl Contradiction {
    fn lines(&self) -> Vec<Line> {
        let mut trail = Trail::new(&self.start.cells, &self.start.clues, self.supposed, true);
        let mut lines = Vec::new();
        for &look in &self.looks {
            let (before, sight) = (trail.entries.len(), trail.take(look));
            let line = Line { look, sight, board: trail.board.clone(), used: Cells::EMPTY };
            lines.extend((trail.entries.len() > before).then_some(line));
        }
        for (line, cells) in lines.iter_mut().zip(trail.needs().into_iter().skip(1)) {
            line.used = cells.into_iter().collect();
        }
        lines
    }

    fn say(&self, line: &Line, words: Words) -> String {
        let (clues, board) = (&*self.start.clues, &line.board);
        let at = Snapshot::from(board);
        let words = Words { at: &at, ..words };
        let removed = match (&line.sight, line.look) {
            (Sight::Broken, look) => return format!("That leaves {}.", look.fault(clues, words)),
            (&Sight::Placed(placed), Look::Places(house, _)) => {
                let placed = words.is(Node::of(placed));
                return format!("  {placed}, the last place for it in {}.", words.house(house));
            }
            (&Sight::Placed(placed), _) => {
                return format!("  {}, its last candidate.", words.is(Node::of(placed)));
            }
            (Sight::Removed(removed), _) => removed,
        };
        let result = |cell: Cell| {
            let lost = removed.iter().filter(|it| it.cell == cell).map(|it| it.digit);
            let (lost, left) = (DigitSet::from_iter(lost), board.digits(cell));
            match left.len() <= lost.len().max(2) && !left.is_empty() {
                true => format!("{} must be {}", words.cell(cell), words.any_of(left)),
                false => format!("{} is not {}", words.cell(cell), words.any_of(lost)),
            }
        };
        let cause = line.look.cause(clues, words);
        format!("  {cause} {}.", list(line.used.iter().map(result), "and"))
    }
}

impl Proof for Contradiction {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let lines = self.lines().into_iter().map(|line| self.say(&line, words));
        let opening = format!("Suppose {}.", words.is(Node::of(self.supposed)));
        Vec::from_iter([opening].into_iter().chain(lines)).join("\n")
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        let mut last = Node::of(self.supposed);
        let mut sketch = Sketch::default().node(last, Role::Main);
        for line in self.lines() {
            match line.sight {
                Sight::Placed(placed) => {
                    sketch = sketch.node(Node::of(placed), Role::Main).link(
                        last,
                        Node::of(placed),
                        true,
                    );
                    last = Node::of(placed);
                }
                Sight::Removed(removed) => {
                    let used = removed.into_iter().filter(|it| line.used.contains(it.cell));
                    sketch = used.fold(sketch, |sketch, it| sketch.node(Node::of(it), Role::Other));
                }
                Sight::Broken => match line.look {
                    Look::Places(house, _) => sketch.covers.push(house),
                    look => sketch.cells = sketch.cells | look.premises(&self.start.clues).0,
                },
            }
        }
        sketch
    }
}
