//! Fish: some lines that confine a digit to as many crossing lines, perhaps but for a fin.

use crate::logic::board::{Board, bits, common_peers, count};
use crate::logic::search::{Flow, GO_ON, Search, combinations, locked_sets, sized};
use crate::logic::step::Proof;
use crate::logic::words::{Words, number};
use crate::logic::{Diagram, Role, Step, Technique};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

#[derive(Debug)]
struct Fish {
    digit: Digit,
    bases: Lines,
    covers: Lines,
    body: CellSet,
    fins: CellSet,
}

/// Parallel lines, a bit for each.
#[derive(Clone, Copy, Debug)]
struct Lines(HouseKind, u16);

impl Lines {
    fn houses(self) -> Vec<House> {
        bits(self.1).map(|number| House::at(self.0, number)).collect()
    }

    fn cells(self) -> CellSet {
        bits(self.1).map(|number| House::at(self.0, number).cells()).collect()
    }
}

impl Fish {
    fn new(board: &Board, digit: Digit, bases: Lines, covers: u16) -> Self {
        let covers = Lines(
            if bases.0 == HouseKind::Row { HouseKind::Column } else { HouseKind::Row },
            covers,
        );
        let places = board.places(digit) & bases.cells();
        Self { digit, bases, covers, body: places & covers.cells(), fins: places - covers.cells() }
    }

    fn offer(self, technique: Technique, board: &Board, search: &mut Search) -> Flow {
        let victims = (self.covers.cells() - self.bases.cells()) & common_peers(self.fins);
        search.offer_removal(technique, board.candidates(victims, self.digit), || self)
    }
}

/// For each digit and direction, where the digit can go in each of the nine lines.
fn line_spots(board: &Board) -> impl Iterator<Item = (Digit, HouseKind, [u16; 9])> {
    [HouseKind::Column, HouseKind::Row].into_iter().flat_map(move |kind| {
        Digit::all().map(move |digit| {
            (
                digit,
                kind,
                std::array::from_fn(|number| board.spots(House::at(kind, number))[digit.index()]),
            )
        })
    })
}

pub fn fish<const SIZE: usize>(board: &Board, search: &mut Search) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][SIZE - 2];
    for (digit, kind, spots) in line_spots(board) {
        locked_sets(&spots, SIZE, &mut |bases, covers| {
            Fish::new(board, digit, Lines(kind, bases), covers).offer(technique, board, search)
        })?;
    }
    GO_ON
}

pub fn finned_fish<const SIZE: usize>(board: &Board, search: &mut Search) -> Flow {
    let technique =
        [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish][SIZE - 2];
    // Fins lie in one box beside a cover, so they take one or two of three neighbouring lines.
    let fin_lines =
        [0, 3, 6].into_iter().flat_map(|shift| (1..7).map(move |lines: u16| lines << shift));
    for (digit, kind, spots) in line_spots(board) {
        combinations(&spots, sized(&spots, 2, SIZE + 2), SIZE, SIZE + 2, &mut |bases, crossed| {
            for covers in
                fin_lines.clone().filter(|fins| fins & !crossed == 0).map(|fins| crossed & !fins)
            {
                if count(covers) == SIZE && bits(bases).all(|base| spots[base] & covers != 0) {
                    Fish::new(board, digit, Lines(kind, bases), covers)
                        .offer(technique, board, search)?;
                }
            }
            GO_ON
        })?;
    }
    GO_ON
}

impl Proof for Fish {
    fn text(&self, _: &Step, words: Words) -> String {
        let (digit, count) = (self.digit, number(count(self.bases.1)));
        let (bases, covers) =
            (words.houses(&self.bases.houses()), words.houses(&self.covers.houses()));
        let (base, cover) = (self.bases.0, self.covers.0);
        let start = format!("In {bases}, the digit {digit} can go only in {covers}");
        let core = format!(
            "the {count} {base}s supply the {digit} of each of those {cover}s, and the rest of \
             the {cover}s cannot have one"
        );
        if self.fins.is_empty() {
            return format!("{start}. Each {base} needs a different {cover}, so {core}.");
        }
        format!(
            "{start}, or in the fin: {}. If the fin has no {digit}, {core}. If it has, no cell \
             that sees the whole fin can be {digit}. A cell that is ruled out both ways loses it.",
            words.cells(self.fins)
        )
    }

    fn diagram(&self, _: &Step) -> Diagram {
        Diagram::in_houses(self.bases.houses())
            .covered_by(self.covers.houses())
            .mark(self.body, self.digit, Role::Main)
            .mark(self.fins, self.digit, Role::Other)
    }

    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        vec![(self.bases.cells() - self.covers.cells(), self.digit.into())]
    }
}
