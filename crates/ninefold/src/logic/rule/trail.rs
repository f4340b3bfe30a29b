//! What follows from one supposition, a look at a time, as far as a contradiction.

use std::collections::VecDeque;

use super::look::{Look, Sight};
use crate::logic::board::{Area, Board, VariantBoard, count};
use crate::logic::clue::Clues;
use crate::variant::{Candidate, Cell, DigitSet};

pub struct Trail<'a> {
    clues: &'a Clues,
    pub board: VariantBoard,
    /// The looks that showed something, each with the candidates that went by it.
    pub entries: Vec<(Look, Vec<(Cell, DigitSet)>)>,
    /// What to look at next: singles, then the rules, then what costs more to see.
    queues: [VecDeque<Look>; 3],
}

impl<'a> Trail<'a> {
    /// Its first entry is the supposition.
    pub fn new(start: &VariantBoard, clues: &'a Clues, supposed: Candidate) -> Self {
        let mut trail =
            Self { clues, board: start.clone(), entries: Vec::new(), queues: Default::default() };
        trail.note(Look::Cell(supposed.cell), &Sight::Placed(supposed));
        trail
    }

    /// Takes one look, and acts on what it shows.
    pub fn take(&mut self, look: Look) -> Sight {
        let sight = look.take(&self.board, self.clues);
        self.note(look, &sight);
        sight
    }

    fn note(&mut self, look: Look, sight: &Sight) {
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
        self.entries.push((look, lost));
    }

    /// Looks wherever something has changed, and tells whether a contradiction came within so many
    /// entries.
    pub fn follow(&mut self, most: usize) -> bool {
        let mut followed = 0;
        while self.entries.len() < most {
            for entry in std::mem::replace(&mut followed, self.entries.len())..self.entries.len() {
                for lost in 0..self.entries[entry].1.len() {
                    self.wake(self.entries[entry].1[lost]);
                }
            }
            let Some(look) = self.queues.iter_mut().find_map(VecDeque::pop_front) else { break };
            if matches!(self.take(look), Sight::Broken) {
                return true;
            }
        }
        false
    }

    fn wake(&mut self, (cell, lost): (Cell, DigitSet)) {
        let (board, [singles, rules, others]) = (&self.board, &mut self.queues);
        let add = |queue: &mut VecDeque<Look>, look| {
            if !queue.contains(&look) {
                queue.push_back(look);
            }
        };
        match board.digits(cell).len() {
            0 if board.choices(cell).is_empty() => singles.push_front(Look::Cell(cell)),
            1 => singles.push_back(Look::Cell(cell)),
            2 => {
                let alike = twins(board, cell);
                alike.for_each(|other| add(others, Look::Pair(cell.min(other), cell.max(other))));
            }
            _ => {}
        }
        for (house, digit) in board.homes(cell).flat_map(|house| lost.iter().map(move |it| (house, it))) {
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
            add(if clue < self.clues.stated { rules } else { others }, Look::Clue(clue));
        }
    }

    /// For each entry, the cells whose losses there the last entry rests on. The last has none.
    pub fn needs(&self) -> Vec<Vec<Cell>> {
        let mut needs = vec![Vec::new(); self.entries.len()];
        for index in (0..self.entries.len()).rev() {
            if index + 1 == self.entries.len() || !needs[index].is_empty() {
                let (cells, digits) = self.entries[index].0.premises(self.clues);
                for (needs, (_, lost)) in needs.iter_mut().zip(&self.entries[..index]) {
                    let used = lost.iter().filter(|it| cells.contains(it.0) && !(it.1 & digits).is_empty());
                    needs.extend(used.map(|it| it.0));
                }
            }
        }
        needs
    }

    /// The looks after the supposition that the last one rests on, and that one.
    pub fn needed_looks(&self) -> Vec<Look> {
        let needed = self.entries.iter().zip(self.needs()).skip(1).filter(|it| !it.1.is_empty());
        needed.map(|(entry, _)| entry).chain(self.entries.last()).map(|entry| entry.0).collect()
    }
}

/// The peers of `cell` that have just its candidates.
fn twins(board: &VariantBoard, cell: Cell) -> impl Iterator<Item = Cell> {
    let digits = board.digits(cell);
    let peers = digits.iter().fold(board.peers(cell), |peers, digit| peers & board.places(digit));
    peers.iter().filter(move |&peer| board.digits(peer) == digits)
}
