//! A cell with one digit, or a digit with one cell.

use crate::HouseKind;
use crate::logic::board::{Area, Board, Cells, House, Node};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::agreeing;
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell, DigitSet};

#[derive(Debug)]
enum Single {
    LastCell(House),
    OnlyPlace(House),
    OnlyDigit,
}

pub fn full_house(board: &impl Board, search: &mut Search) -> Flow {
    for house in board.houses().rev() {
        if let Some(cell) = (board.area(house) & board.open()).single()
            && let Some(digit) = board.digits(cell).single()
        {
            let placed = Candidate::new(cell, digit);
            search.offer(Deduction::placing(
                Technique::FullHouse,
                placed,
                Single::LastCell(house),
            ))?;
        }
    }
    GO_ON
}

pub fn hidden_single(board: &impl Board, search: &mut Search) -> Flow {
    // Boxes first: they are the easiest to scan.
    let kinds = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
    for house in kinds.into_iter().flat_map(|kind| board.houses_of(kind)) {
        for (digit, spots) in board.spots_by_digit(house).filter(|it| it.1.is_power_of_two()) {
            let cell = board.cells_of(house)[spots.trailing_zeros() as usize];
            let (placed, proof) = (Candidate::new(cell, digit), Single::OnlyPlace(house));
            search.offer(Deduction::placing(Technique::HiddenSingle, placed, proof))?;
        }
    }
    GO_ON
}

pub fn naked_single(board: &impl Board, search: &mut Search) -> Flow {
    for cell in board.open().iter() {
        if let Some(digit) = board.digits(cell).single() {
            let placed = Candidate::new(cell, digit);
            search.offer(Deduction::placing(Technique::NakedSingle, placed, Single::OnlyDigit))?;
        }
    }
    GO_ON
}

/// A few copies of the digit that rule it out of the rest of `house`, each with the cells that it
/// is needed for, and the cells that none can.
fn cross_hatch(at: &Snapshot, house: House, single: Candidate) -> (Vec<(Cell, Cells)>, Cells) {
    let is_empty = |&cell: &Cell| at.grid.get(cell).is_none() && cell != single.cell;
    let mut open: Cells = at.map.house(house).area.iter().filter(is_empty).collect();
    let mut blockers = Vec::new();
    loop {
        let copies = at.grid.digits().filter(|&(_, digit)| digit == single.digit);
        let choices = copies.flat_map(|(cell, _)| {
            let houses = at.map.homes(cell).iter().map(|home| at.map.house(home.0).area);
            let by_rules = *at.map.peers(cell) - houses.clone().collect();
            [by_rules].into_iter().chain(houses).map(move |seen| (cell, seen & open))
        });
        let best = choices.max_by_key(|(_, blocked)| blocked.len());
        let Some(best) = best.filter(|(_, blocked)| !blocked.is_empty()) else {
            return (blockers, open);
        };
        open = open - best.1;
        blockers.push(best);
    }
}

/// The filled cells in each house of `cell`, and then its other peers, with each digit once.
fn seen_from(at: &Snapshot, cell: Cell) -> Vec<(Option<House>, Cells)> {
    let mut unseen = DigitSet::all(at.map.size());
    let houses = at.map.homes(cell).iter().map(|home| (Some(home.0), at.map.house(home.0).area));
    let new_in = |(house, area): (_, Cells)| {
        let is_new = |&peer: &Cell| {
            let digit = at.grid.get(peer).filter(|&digit| unseen.contains(digit));
            digit.inspect(|&digit| unseen.remove(digit)).is_some()
        };
        (house, area.iter().filter(is_new).collect::<Cells>())
    };
    let all = houses.chain([(None, *at.map.peers(cell))]);
    all.map(new_in).filter(|(_, cells)| !cells.is_empty()).collect()
}

fn only_place_text(house: House, placed: Candidate, words: Words) -> String {
    let (blockers, removed) = cross_hatch(words.at, house, placed);
    let (house, cell, digit) =
        (words.house(house), words.cell(placed.cell), words.digit(placed.digit));
    let copies: Cells = blockers.iter().map(|blocker| blocker.0).collect();
    let copies_rule = match copies.len() {
        1 => format!("{digit} in {} rules", words.cells(copies)),
        _ => format!("{digit}s in {} rule", words.cells(copies)),
    };
    let earlier = format!("In {house}, {digit} was removed before from {}", words.cells(removed));
    match (removed.is_empty(), copies.is_empty()) {
        (true, true) => format!("In {house}, no cell but {cell} is left for {digit}."),
        (true, false) => {
            format!("The {copies_rule} {digit} out of every empty cell in {house} but {cell}.")
        }
        (false, true) => format!("{earlier}, which leaves only {cell}."),
        (false, false) => {
            format!("{earlier}, and the {copies_rule} it out of every other empty cell but {cell}.")
        }
    }
}

fn only_digit_text(placed: Candidate, words: Words) -> String {
    let at = words.at;
    let mut removed = DigitSet::all(at.map.size()) - DigitSet::only(placed.digit);
    let mut sights = Vec::new();
    for (house, cells) in seen_from(at, placed.cell) {
        let digits: DigitSet = cells.iter().filter_map(|cell| at.grid.get(cell)).collect();
        removed = removed - digits;
        let Some(house) = house else {
            sights.extend(cells.iter().filter_map(|peer| {
                let rule = words.origin(at.map.between(placed.cell, peer)?);
                let digit = words.digit(at.grid.get(peer)?);
                Some(format!("{rule} bars the {digit} of {}", words.cell(peer)))
            }));
            continue;
        };
        sights.push(format!("its {} has {}", words.kind(house), words.all_of(digits)));
    }
    if !removed.is_empty() {
        let verb = agreeing(removed.len(), "was", "were");
        sights.push(format!("{} {verb} removed before", words.all_of(removed)));
    }
    let (cell, digit) = (words.cell(placed.cell), words.digit(placed.digit));
    format!("Every digit but {digit} is ruled out of {cell}: {}.", sights.join("; "))
}

impl Single {
    /// The digits that rule out all else, and the candidates that had to go besides.
    fn causes(&self, at: &Snapshot, placed: Candidate) -> (Vec<(Cell, Cells)>, Vec<Candidate>) {
        match *self {
            Self::LastCell(_) => Default::default(),
            Self::OnlyPlace(house) => {
                let (blockers, removed) = cross_hatch(at, house, placed);
                (blockers, removed.iter().map(|cell| Candidate { cell, ..placed }).collect())
            }
            Self::OnlyDigit => {
                let seen: Cells = seen_from(at, placed.cell).into_iter().map(|it| it.1).collect();
                let digits = seen.iter().filter_map(|cell| at.grid.get(cell)).chain([placed.digit]);
                let removed = DigitSet::all(at.map.size()) - digits.collect();
                (
                    seen.iter().map(|cell| (cell, placed.cell.into())).collect(),
                    removed.iter().map(|digit| Candidate { digit, ..placed }).collect(),
                )
            }
        }
    }
}

impl ShortProof for Single {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let placed = step.placed();
        match *self {
            Self::LastCell(house) => format!(
                "{} is the last empty cell in {}, which still lacks {}.",
                words.cell(placed.cell),
                words.house(house),
                words.digit(placed.digit)
            ),
            Self::OnlyPlace(house) => only_place_text(house, placed, words),
            Self::OnlyDigit => only_digit_text(placed, words),
        }
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        let house = match *self {
            Self::LastCell(house) | Self::OnlyPlace(house) => Some(house),
            Self::OnlyDigit => None,
        };
        let (blockers, removed_before) = self.causes(at, step.placed());
        Sketch { blockers, removed_before, ..Sketch::in_houses(house) }
            .node(Node::of(step.placed()), Role::Main)
    }
}
