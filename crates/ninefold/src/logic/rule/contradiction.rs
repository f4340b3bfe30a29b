//! The last resort: suppose a candidate, and show in simple steps that a rule then breaks.

use super::board::RuleBoard;
use super::look::{Look, Sight};
use super::trail::{Care, Move, Trail, pared};
use crate::logic::board::{Area, Board, Cells, Node, VariantBoard};
use crate::logic::clue::Clues;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::{Deduction, Proof, Role, Sketch, Snapshot, Story, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell, DigitSet};

/// A proof has at most so many lines after its supposition.
const LONGEST: usize = 60;
/// For each pass: how many moves a supposition is followed for, with what care, and how many proofs
/// are enough to choose from. Most contradictions show in the first.
const PASSES: [(usize, Care, usize); 4] =
    [(14, Care::Quick, 8), (60, Care::Quick, 8), (400, Care::Thorough, 4), (120, Care::Nested, 1)];
/// A proof may be longer by a line for each move that its removal sets off, up to so many.
const GAIN: usize = 8;
/// Above this size, nested suppositions would take minutes.
const LARGEST_NESTED: usize = 9;

#[derive(Debug)]
struct Contradiction {
    start: RuleBoard,
    supposed: Candidate,
    /// The last shows what is broken.
    moves: Vec<Move>,
}

fn length(moves: &[Move]) -> usize {
    moves.iter().map(Move::length).sum()
}

pub fn contradiction(board: &RuleBoard, search: &mut Search) -> Flow {
    let (cells, clues) = (&board.cells, &*board.clues);
    // A removal helps most where few candidates are left.
    let mut order = Vec::from_iter(cells.open().iter());
    order.sort_by_key(|&cell| cells.digits(cell).len());
    for (reach, care, enough) in PASSES {
        if !search.is_empty()
            || care == Care::Nested && (cells.size() > LARGEST_NESTED || !board.has_one_solution)
        {
            break;
        }
        let mut found = Vec::new();
        for supposed in order.iter().flat_map(|&cell| cells.all_but(cell, DigitSet::default())) {
            search.unless_stopped(search.budget.check())?;
            let mut trail = Trail::new(cells, clues, supposed, true);
            let moves = trail.follow(reach, care).then(|| trail.needed_moves());
            let moves = moves
                .filter(|it| length(it) <= 3 * LONGEST)
                .map(|it| pared(cells, clues, supposed, it));
            found.extend(moves.filter(|it| length(it) <= LONGEST).map(|moves| (supposed, moves)));
            if found.len() == enough {
                break;
            }
        }
        found.sort_by_cached_key(|(supposed, moves)| {
            let mut sequel = Trail::new(cells, clues, *supposed, false);
            sequel.follow(GAIN, Care::Quick);
            length(moves) + GAIN - sequel.entries.len()
        });
        for (supposed, moves) in found {
            let proof = Contradiction { start: board.clone(), supposed, moves };
            search.offer(Deduction::removing(Technique::Contradiction, vec![supposed], proof))?;
        }
    }
    GO_ON
}

/// One move of a proof.
struct Line<'a> {
    step: &'a Move,
    sight: Sight,
    /// The board before it, and after.
    boards: [VariantBoard; 2],
    /// The cells whose losses the later lines use.
    used: Cells,
}

/// Makes the moves again, as far as the contradiction.
fn replay<'a>(
    start: &VariantBoard,
    clues: &Clues,
    supposed: Candidate,
    moves: &'a [Move],
) -> Vec<Line<'a>> {
    let (mut trail, mut lines) = (Trail::new(start, clues, supposed, true), Vec::<Line>::new());
    for step in moves {
        let (before, sight) = (trail.board.clone(), trail.take(step.clone()));
        let is_broken = matches!(sight, Sight::Broken);
        if trail.entries.len() > lines.len() + 1 {
            lines.push(Line {
                step,
                sight,
                boards: [before, trail.board.clone()],
                used: Cells::EMPTY,
            });
        }
        if is_broken {
            break;
        }
    }
    for (line, cells) in lines.iter_mut().zip(trail.needs().into_iter().skip(1)) {
        line.used = match &line.sight {
            // Paring has shown that the line is needed, though not for which cell.
            Sight::Removed(removed) if cells.is_empty() => {
                removed.iter().map(|it| it.cell).collect()
            }
            _ => cells.into_iter().collect(),
        };
    }
    lines
}

/// Those sentences that are between the first and the last are indented.
fn refutation(
    start: &VariantBoard,
    clues: &Clues,
    supposed: Candidate,
    moves: &[Move],
    words: Words,
) -> Story {
    let (node, mut story) = (Node::of(supposed), Story::listing());
    story.case(format!("Suppose {}.", words.is(node)), Sketch::supposing(node, Role::Main));
    for line in replay(start, clues, supposed, moves) {
        let text = match *line.step {
            Move::Look(look) => line.say(look, clues, words),
            Move::Aside(supposed, ref moves) => {
                let inner = refutation(&line.boards[0], clues, supposed, moves, words).text();
                format!(
                    "  {}\n  So {}.",
                    inner.replace('\n', "\n  "),
                    words.is_not(Node::of(supposed))
                )
            }
        };
        story.say(text, line.sketch(clues));
    }
    story
}

impl Line<'_> {
    fn sketch(&self, clues: &Clues) -> Sketch {
        let mut sketch = Sketch::default();
        match (&self.sight, self.step) {
            (&Sight::Placed(placed), _) => sketch = sketch.node(Node::of(placed), Role::Main),
            (Sight::Removed(removed), _) => {
                let used = removed.iter().filter(|it| self.used.contains(it.cell));
                sketch = used.fold(sketch, |sketch, &it| sketch.node(Node::of(it), Role::Other));
            }
            (Sight::Broken, Move::Look(look)) => look.draw_fault(&mut sketch, clues),
            (Sight::Broken, Move::Aside(..)) => {}
        }
        sketch
    }

    fn say(&self, look: Look, clues: &Clues, words: Words) -> String {
        let after = &self.boards[1];
        let at = Snapshot::from(after);
        let words = Words { at: &at, ..words };
        let removed = match (&self.sight, look) {
            (Sight::Broken, _) => return format!("That leaves {}.", look.fault(clues, words)),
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
            let lost: DigitSet =
                removed.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
            match after.digits(cell) {
                left if (1..=lost.len().max(2)).contains(&left.len()) => ("must be", left),
                _ => ("cannot be", lost),
            }
        };
        let (mut cells, mut results) = (Vec::from_iter(self.used.iter()), Vec::new());
        while let Some(same @ (verb, digits)) = cells.first().map(|&cell| result(cell)) {
            let alike: Cells = cells.extract_if(.., |cell| result(*cell) == same).collect();
            results.push(format!("{} {verb} {}", words.cells(alike), words.any_of(digits)));
        }
        format!("  {} {}.", look.cause(clues, words), results.join("; "))
    }
}

impl Proof for Contradiction {
    fn story(&self, _: &Deduction, words: Words) -> Story {
        refutation(&self.start.cells, &self.start.clues, self.supposed, &self.moves, words)
    }
}
