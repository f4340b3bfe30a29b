//! A cell with one digit, or a digit with one cell.

use crate::logic::board::{Board, cells_at};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Proof;
use crate::logic::words::{Words, all_of};
use crate::logic::{Blocker, Diagram, Role, Step, Technique};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};

/// Most steps are never shown, so these keep the grid and look for the reasons only when asked.
#[derive(Debug)]
enum Single {
    LastCell(House),
    OnlyPlace(House, Grid),
    OnlyDigit(Grid),
}

pub fn full_house(board: &Board, search: &mut Search) -> Flow {
    for house in House::all().rev() {
        if let Some(cell) = (house.cells() & board.open()).single()
            && let Some(digit) = board.digits(cell).single()
        {
            search.offer(Step::placing(
                Technique::FullHouse,
                Candidate::new(cell, digit),
                Single::LastCell(house),
            ))?;
        }
    }
    GO_ON
}

pub fn hidden_single(board: &Board, search: &mut Search) -> Flow {
    // Boxes first: they are the easiest to scan.
    for house in House::all().skip(18).chain(House::all().take(18)) {
        for (digit, &spots) in Digit::all().zip(board.spots(house)) {
            if spots.is_power_of_two()
                && let Some(cell) = cells_at(house, spots).single()
            {
                search.offer(Step::placing(
                    Technique::HiddenSingle,
                    Candidate::new(cell, digit),
                    Single::OnlyPlace(house, *board.grid()),
                ))?;
            }
        }
    }
    GO_ON
}

pub fn naked_single(board: &Board, search: &mut Search) -> Flow {
    for cell in board.open() {
        if let Some(digit) = board.digits(cell).single() {
            search.offer(Step::placing(
                Technique::NakedSingle,
                Candidate::new(cell, digit),
                Single::OnlyDigit(*board.grid()),
            ))?;
        }
    }
    GO_ON
}

/// A few copies of the digit that rule it out of the rest of `house`, and the cells that none can.
fn cross_hatch(grid: &Grid, house: House, single: Candidate) -> (Vec<Blocker>, CellSet) {
    let copies = || grid.digits().filter(|&(_, digit)| digit == single.digit);
    let mut open = house.cells() - grid.filled() - single.cell;
    let mut blockers = Vec::new();
    loop {
        let choices = copies().flat_map(|(cell, _)| {
            cell.houses().map(|shared| Blocker { cell, blocked: shared.cells() & open })
        });
        let best = choices.max_by_key(|blocker| blocker.blocked.len());
        let Some(best) = best.filter(|blocker| !blocker.blocked.is_empty()) else {
            return (blockers, open);
        };
        open -= best.blocked;
        blockers.push(best);
    }
}

/// The filled cells in each house of `cell`, with each digit once.
fn seen_from(grid: &Grid, cell: Cell) -> [(House, CellSet); 3] {
    let mut unseen = DigitSet::ALL;
    cell.houses().map(|house| {
        let is_new = |&peer: &Cell| grid.get(peer).is_some_and(|digit| unseen.contains(digit));
        let cells: CellSet = house.cells().iter().filter(is_new).collect();
        unseen -= digits_at(grid, cells);
        (house, cells)
    })
}

fn digits_at(grid: &Grid, cells: CellSet) -> DigitSet {
    cells.iter().filter_map(|cell| grid.get(cell)).collect()
}

/// The digits that rule out all else, if nothing more is needed.
fn blockers(single: &Single, placed: Candidate) -> Vec<Blocker> {
    match single {
        Single::LastCell(_) => Vec::new(),
        Single::OnlyPlace(house, grid) => {
            let (blockers, removed) = cross_hatch(grid, *house, placed);
            if removed.is_empty() { blockers } else { Vec::new() }
        }
        Single::OnlyDigit(grid) => {
            let seen: CellSet =
                seen_from(grid, placed.cell).map(|(_, cells)| cells).into_iter().collect();
            let blocker = |cell| Blocker { cell, blocked: placed.cell.into() };
            if seen.len() == 8 { seen.iter().map(blocker).collect() } else { Vec::new() }
        }
    }
}

fn only_place_text(grid: &Grid, house: House, placed: Candidate, words: Words) -> String {
    let (blockers, removed) = cross_hatch(grid, house, placed);
    let (house, cell, digit) = (words.house(house), words.cell(placed.cell), placed.digit);
    let copies: CellSet = blockers.iter().map(Blocker::cell).collect();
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

fn only_digit_text(grid: &Grid, placed: Candidate, words: Words) -> String {
    let (mut sights, mut removed) = (Vec::new(), !DigitSet::from(placed.digit));
    for (house, cells) in seen_from(grid, placed.cell) {
        let digits = digits_at(grid, cells);
        removed -= digits;
        if !digits.is_empty() {
            sights.push(format!("its {} has {}", house.kind(), all_of(digits)));
        }
    }
    if !removed.is_empty() {
        let verb = if removed.len() == 1 { "was" } else { "were" };
        sights.push(format!("{} {verb} removed before", all_of(removed)));
    }
    let (cell, digit) = (words.cell(placed.cell), placed.digit);
    format!("Every digit but {digit} is ruled out of {cell}: {}.", sights.join("; "))
}

impl Proof for Single {
    fn text(&self, step: &Step, words: Words) -> String {
        let placed = step.placements[0];
        match self {
            Self::LastCell(house) => format!(
                "{} is the last empty cell in {}, which still lacks {}.",
                words.cell(placed.cell),
                words.house(*house),
                placed.digit
            ),
            Self::OnlyPlace(house, grid) => only_place_text(grid, *house, placed, words),
            Self::OnlyDigit(grid) => only_digit_text(grid, placed, words),
        }
    }

    fn diagram(&self, step: &Step) -> Diagram {
        let placed = step.placements[0];
        let house = match *self {
            Self::LastCell(house) | Self::OnlyPlace(house, _) => Some(house),
            Self::OnlyDigit(_) => None,
        };
        let pattern = Diagram::in_houses(house).mark(placed.cell, placed.digit, Role::Main);
        pattern.blocked_by(blockers(self, placed))
    }
}
