//! What follows from one supposition, a look at a time, as far as a contradiction.

use std::collections::VecDeque;

use super::look::{Look, Sight};
use crate::logic::board::{Area, Board, Cells, House, VariantBoard, bits, count};
use crate::logic::clue::Clues;
use crate::logic::search::{Flow, GO_ON, combinations, sized};
use crate::variant::{Candidate, Cell, DigitSet};

const LARGEST_SET: usize = 6;
/// How far an aside is followed, and the most candidates that its cell may have.
const ASIDE: (usize, usize) = (30, 5);

/// One line of reasoning.
#[derive(Clone, Debug)]
pub enum Move {
    Look(Look),
    /// A further supposition, and the moves that refute it.
    Aside(Candidate, Vec<Move>),
}

impl Move {
    /// Its number of lines.
    pub fn length(&self) -> usize {
        match self {
            Self::Look(_) => 1,
            Self::Aside(_, moves) => 1 + moves.iter().map(Self::length).sum::<usize>(),
        }
    }

    /// The cells and digits whose absent candidates it may rest on.
    fn premises(&self, clues: &Clues) -> Vec<(Cells, DigitSet)> {
        match self {
            Self::Look(look) => vec![look.premises(clues)],
            Self::Aside(_, moves) => moves.iter().flat_map(|it| it.premises(clues)).collect(),
        }
    }
}

/// How much a trail may use. Each adds to the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Care {
    /// Singles, a digit's places, and a glance at each rule.
    Quick,
    /// Sets, derived sums, and every way to fill a clue.
    Thorough,
    /// Quick suppositions within its own.
    Nested,
}

pub struct Trail<'a> {
    clues: &'a Clues,
    pub board: VariantBoard,
    /// The moves that showed something, each with the candidates that went by it.
    pub entries: Vec<(Move, Vec<(Cell, DigitSet)>)>,
    /// What to look at next: singles, then the rules, then what costs more to see.
    queues: [VecDeque<Look>; 4],
    /// The houses that have changed since they were last searched for sets, a bit for each.
    unsearched: u128,
}

impl<'a> Trail<'a> {
    /// Its first entry is that `candidate` is true, or false.
    pub fn new(
        start: &VariantBoard,
        clues: &'a Clues,
        candidate: Candidate,
        is_true: bool,
    ) -> Self {
        let (entries, queues, unsearched) = Default::default();
        let mut trail = Self { clues, board: start.clone(), entries, queues, unsearched };
        let sight =
            if is_true { Sight::Placed(candidate) } else { Sight::Removed(vec![candidate]) };
        trail.note(Move::Look(Look::Cell(candidate.cell)), &sight);
        trail
    }

    /// Makes one move, and acts on what it shows.
    pub fn take(&mut self, step: Move) -> Sight {
        let sight = match step {
            Move::Look(look) => look.take(&self.board, self.clues),
            Move::Aside(supposed, ref moves) => {
                let is_refuted = self.board.has(supposed)
                    && Self::new(&self.board, self.clues, supposed, true).breaks_by(moves);
                Sight::Removed(Vec::from_iter(is_refuted.then_some(supposed)))
            }
        };
        self.note(step, &sight);
        sight
    }

    /// Makes these moves until one shows a contradiction, and tells whether one did.
    fn breaks_by<'m>(&mut self, moves: impl IntoIterator<Item = &'m Move>) -> bool {
        moves.into_iter().any(|step| matches!(self.take(step.clone()), Sight::Broken))
    }

    fn note(&mut self, step: Move, sight: &Sight) {
        let board = &mut self.board;
        let lost = match sight {
            Sight::Removed(removed) if removed.is_empty() => return,
            Sight::Removed(removed) => {
                removed.iter().for_each(|&candidate| board.remove(candidate));
                removed.iter().map(|it| (it.cell, DigitSet::only(it.digit))).collect()
            }
            &Sight::Placed(placed @ Candidate { cell, digit }) => {
                let peers = (board.peers(cell) & board.places(digit)).iter();
                let own = (cell, board.digits(cell));
                board.place(placed);
                [own].into_iter().chain(peers.map(|peer| (peer, DigitSet::only(digit)))).collect()
            }
            Sight::Broken => Vec::new(),
        };
        self.entries.push((step, lost));
    }

    /// Looks wherever something has changed, and tells whether a contradiction came within so many
    /// entries.
    pub fn follow(&mut self, most: usize, care: Care) -> bool {
        let (mut followed, is_thorough) = (0, care >= Care::Thorough);
        while self.entries.len() < most {
            for entry in std::mem::replace(&mut followed, self.entries.len())..self.entries.len() {
                for lost in 0..self.entries[entry].1.len() {
                    self.wake(self.entries[entry].1[lost], is_thorough);
                }
            }
            let look = self.queues.iter_mut().find_map(VecDeque::pop_front);
            let look = look.or_else(|| is_thorough.then(|| self.next_set())?).map(Move::Look);
            let Some(step) = look.or_else(|| (care == Care::Nested).then(|| self.next_aside())?)
            else {
                break;
            };
            if matches!(self.take(step), Sight::Broken) {
                return true;
            }
        }
        false
    }

    fn next_set(&mut self) -> Option<Look> {
        while self.unsearched != 0 {
            let house = House(self.unsearched.ilog2() as u8);
            match set_in(&self.board, house) {
                None => self.unsearched ^= 1 << house.index(),
                found => return found,
            }
        }
        None
    }

    /// The shortest of the first few asides.
    fn next_aside(&self) -> Option<Move> {
        let (board, (reach, most)) = (&self.board, ASIDE);
        let cells = (2..=most).flat_map(|size| board.cells_of_size(size).iter());
        let suppositions = cells.flat_map(|cell| board.all_but(cell, DigitSet::default()));
        let asides = suppositions.filter_map(|supposed| {
            let mut trail = Self::new(board, self.clues, supposed, true);
            trail.follow(reach, Care::Quick).then(|| Move::Aside(supposed, trail.needed_moves()))
        });
        asides.take(4).min_by_key(Move::length)
    }

    fn wake(&mut self, (cell, lost): (Cell, DigitSet), is_thorough: bool) {
        let (board, [singles, rules, others, ways]) = (&self.board, &mut self.queues);
        let add = |queue: &mut VecDeque<Look>, look| {
            if !queue.contains(&look) {
                queue.push_back(look);
            }
        };
        match board.digits(cell).len() {
            0 if board.choices(cell).is_empty() => singles.push_front(Look::Cell(cell)),
            1 => singles.push_back(Look::Cell(cell)),
            _ => {}
        }
        for (house, digit) in
            board.homes(cell).flat_map(|house| lost.iter().map(move |it| (house, it)))
        {
            self.unsearched |= 1 << house.index();
            let look = Look::Places(house, digit);
            match count(board.spots(house)[usize::from(digit) - 1]) {
                0 if board.has_no_place(house, digit) => singles.push_front(look),
                1 => singles.push_back(look),
                2 | 3 => add(others, look),
                _ => {}
            }
        }
        let watchers = self.clues.watchers(cell);
        watchers.ties.iter().for_each(|&tie| add(rules, Look::Tie(tie)));
        for &clue in &watchers.groups {
            if clue < self.clues.stated {
                add(rules, Look::Clue(clue));
                if is_thorough && self.clues.groups[clue].cells.len() > 2 {
                    add(ways, Look::Ways(clue));
                }
            } else if is_thorough {
                add(others, Look::Clue(clue));
            }
        }
    }

    /// For each entry, the cells whose losses there the last entry rests on. The last has none.
    pub fn needs(&self) -> Vec<Vec<Cell>> {
        let mut needs = vec![Vec::new(); self.entries.len()];
        for index in (0..self.entries.len()).rev() {
            if index + 1 == self.entries.len() || !needs[index].is_empty() {
                let premises = self.entries[index].0.premises(self.clues);
                let is_used = |it: &&(Cell, DigitSet)| {
                    premises
                        .iter()
                        .any(|(cells, digits)| cells.contains(it.0) && !(it.1 & *digits).is_empty())
                };
                for (needs, (_, lost)) in needs.iter_mut().zip(&self.entries[..index]) {
                    let used = lost.iter().filter(is_used);
                    needs.extend(used.map(|it| it.0));
                }
            }
        }
        needs
    }

    /// The moves after the supposition that the last one rests on, and that one.
    pub fn needed_moves(&self) -> Vec<Move> {
        let needed = self.entries.iter().zip(self.needs()).skip(1).filter(|it| !it.1.is_empty());
        needed
            .map(|(entry, _)| entry)
            .chain(self.entries.last())
            .map(|entry| entry.0.clone())
            .collect()
    }
}

/// The moves that refute `supposed`, less each that they can do without.
pub fn pared(
    board: &VariantBoard,
    clues: &Clues,
    supposed: Candidate,
    mut moves: Vec<Move>,
) -> Vec<Move> {
    let mut next = moves.len() - 1;
    while let Some(left_out) = next.min(moves.len() - 1).checked_sub(1) {
        let mut trail = Trail::new(board, clues, supposed, true);
        if trail.breaks_by(moves[..left_out].iter().chain(&moves[left_out + 1..])) {
            moves = trail.entries.into_iter().skip(1).map(|entry| entry.0).collect();
        }
        next = left_out;
    }
    moves
}

/// The first set of cells in `house` that shows something. A large one is what a hidden set leaves.
fn set_in(board: &VariantBoard, house: House) -> Option<Look> {
    let (masks, mut found) = (board.digits_by_spot(house), None);
    let open = sized(&masks, 1, board.size());
    for size in 2..count(open).min(LARGEST_SET + 1) {
        let _ = combinations(&masks, sized(&masks, 1, size), size, size, &mut |spots, digits| {
            let clears = bits(open & !spots).any(|spot| masks[spot] & digits != 0);
            found = (clears || count(digits) < size).then_some(Look::Set(house, spots));
            if found.is_some() { Flow::Break(()) } else { GO_ON }
        });
        if found.is_some() {
            break;
        }
    }
    found
}
