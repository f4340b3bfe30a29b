//! Fish: some lines that confine a digit to as many crossing lines, perhaps but for a fin.

use crate::logic::board::{Area, Board, House, Node, bits, count};
use crate::logic::search::{Flow, GO_ON, Search, combinations, locked_sets, sized};
use crate::logic::step::words::number;
use crate::logic::step::{Deduction, Proof, Role, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::{CellSet, DigitSet};

#[derive(Debug)]
struct Fish<A> {
    bases: Lines,
    covers: Lines,
    body: Node<A>,
    fins: A,
}

/// Parallel lines: the first of their kind, and a bit for each from there.
#[derive(Clone, Copy, Debug)]
struct Lines(House, u32);

impl Lines {
    fn houses(self) -> impl Iterator<Item = House> {
        bits(self.1).map(move |number| House(self.0.0 + number as u8))
    }

    fn area<B: Board>(self, board: &B) -> B::Area {
        self.houses().map(|house| board.area(house)).collect()
    }
}

fn offer<B: Board>(
    technique: Technique,
    board: &B,
    search: &mut Search,
    digit: u8,
    [bases, covers]: [Lines; 2],
) -> Flow {
    let (inside, covered) = (bases.area(board), covers.area(board));
    let places = board.places(digit) & inside;
    let (body, fins) = (Node::new(places & covered, digit), places - covered);
    let removed = board.copies((covered - inside) & board.common_peers(fins), digit);
    search.offer_removal(technique, removed, || Fish { bases, covers, body, fins })
}

/// Visits each digit and direction: the first line of that kind and of the other, and where the
/// digit can go in each line.
#[inline]
fn visit_lines(board: &impl Board, visit: &mut impl FnMut(u8, [House; 2], &[u32]) -> Flow) -> Flow {
    let (rows, columns) = (House(0), House(board.size() as u8));
    for firsts @ [first, _] in [[columns, rows], [rows, columns]] {
        for digit in board.all_digits() {
            let spots = |line| board.spots(House(first.0 + line as u8))[usize::from(digit) - 1];
            visit(digit, firsts, board.masks(spots).as_ref())?;
        }
    }
    GO_ON
}

pub fn fish<const SIZE: usize>(board: &impl Board, search: &mut Search) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][SIZE - 2];
    visit_lines(board, &mut |digit, [base, cover], spots| {
        locked_sets(spots, SIZE, &mut |bases, covers| {
            offer(technique, board, search, digit, [Lines(base, bases), Lines(cover, covers)])
        })
    })
}

pub fn finned_fish<const SIZE: usize>(board: &impl Board, search: &mut Search) -> Flow {
    let technique =
        [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish][SIZE - 2];
    visit_lines(board, &mut |digit, [base, cover], spots| {
        combinations(spots, sized(spots, 2, SIZE + 2), SIZE, SIZE + 2, &mut |bases, crossed| {
            // The fins take one or two of the lines that are crossed.
            let fins =
                bits(crossed).flat_map(|a| bits(crossed >> a).map(move |b| (1 | 1 << b) << a));
            for covers in fins.map(|fins: u32| crossed & !fins) {
                if count(covers) == SIZE && bits(bases).all(|base| spots[base] & covers != 0) {
                    let lines = [Lines(base, bases), Lines(cover, covers)];
                    offer(technique, board, search, digit, lines)?;
                }
            }
            GO_ON
        })
    })
}

impl<A: Area> Proof for Fish<A> {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let (digit, count) = (words.digit(self.body.digit), number(count(self.bases.1)));
        let [bases, covers] =
            [self.bases, self.covers].map(|lines| words.houses(&Vec::from_iter(lines.houses())));
        let (base, cover) = (words.kind(self.bases.0), words.kind(self.covers.0));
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

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        let lines = Sketch::in_houses(self.bases.houses()).covered_by(self.covers.houses());
        lines.node(self.body, Role::Main).mark(self.fins, self.body.digits(), Role::Other)
    }

    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        let cells = |lines: Lines| lines.houses().map(|it| it.to_classic().cells()).collect();
        let [bases, covers]: [CellSet; 2] = [self.bases, self.covers].map(cells);
        vec![(bases - covers, self.body.digits().to_classic())]
    }
}
