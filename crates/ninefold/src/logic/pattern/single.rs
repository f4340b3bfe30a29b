//! A cell with one digit, or a digit with one cell.

use crate::logic::board::{Board, cells_at};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Proof;
use crate::logic::words::Words;
use crate::logic::{Diagram, Role, Step, Technique};
use crate::{Candidate, Digit, House};

#[derive(Debug)]
enum Single {
    LastCell(House),
    OnlyPlace(House),
    OnlyDigit,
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
                    Single::OnlyPlace(house),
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
                Single::OnlyDigit,
            ))?;
        }
    }
    GO_ON
}

impl Proof for Single {
    fn text(&self, step: &Step, words: Words) -> String {
        let Candidate { cell, digit } = step.placements[0];
        let cell = words.cell(cell);
        match *self {
            Self::LastCell(house) => format!(
                "{cell} is the last empty cell in {}, which still lacks {digit}.",
                words.house(house)
            ),
            Self::OnlyPlace(house) => format!(
                "In {}, {digit} is ruled out of every empty cell but {cell}.",
                words.house(house)
            ),
            Self::OnlyDigit => format!("Every digit but {digit} is ruled out of {cell}."),
        }
    }

    fn diagram(&self, step: &Step) -> Diagram {
        let Candidate { cell, digit } = step.placements[0];
        let house = match *self {
            Self::LastCell(house) | Self::OnlyPlace(house) => Some(house),
            Self::OnlyDigit => None,
        };
        Diagram::in_houses(house).mark(cell, digit, Role::Main)
    }
}
