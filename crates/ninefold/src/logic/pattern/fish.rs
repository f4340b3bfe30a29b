//! Fish: some lines that confine a digit to as many crossing lines, perhaps but for a fin.

use super::placings;
use crate::logic::board::{Area, Board, House, Node, bits, count};
use crate::logic::search::{Flow, GO_ON, Search, combinations, locked_sets, sized};
use crate::logic::step::words::{number, one};
use crate::logic::step::{Deduction, Proof, Role, Sketch, Story, Words};
use crate::logic::technique::Technique;
use crate::{CellSet, DigitSet};

/// Houses whose places for a digit, but for the fins, lie in as many other houses.
#[derive(Debug)]
pub(super) struct Fish<A> {
    pub bases: Vec<House>,
    pub covers: Vec<House>,
    pub body: Node<A>,
    pub fins: A,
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
    search.offer_removal(technique, removed, || {
        let [bases, covers] = [bases, covers].map(|lines| lines.houses().collect());
        Fish { bases, covers, body, fins }
    })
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
    fn story(&self, _: &Deduction, words: Words) -> Story {
        let (map, body, mut story) = (&words.at.map, self.body.general(), Story::prose());
        let (digit, count) = (words.digit(body.digit), number(self.bases.len()));
        let [bases, covers] = [&self.bases, &self.covers].map(|houses| words.houses(houses));
        let (fins, has_fin) = (Node::new(self.fins, body.digit), !self.fins.is_empty());
        let also = if has_fin {
            format!(", or in the fin: {}", words.cells(self.fins))
        } else {
            String::new()
        };
        story.say(
            format!("In {bases}, the digit {digit} fits only in {covers}{also}."),
            (Sketch::in_houses(self.bases.clone()).covered_by(self.covers.clone()))
                .framing(body.cells | self.fins.into()),
        );
        let choices = Vec::from_iter(self.bases.iter().map(|&it| map.house(it).area & body.cells));
        let pigeonholes = format!(
            "{count} different {digit}s are in the marked cells, so {covers} have their {digit} there"
        );
        let whole = Sketch::default().node(body, Role::Main);
        if has_fin {
            story.case(
                format!(
                    "If the fin has {}, no cell that sees the whole fin is {digit}.",
                    one(&digit)
                ),
                Sketch::default().node(fins, Role::Other),
            );
            story.case(format!("If it has none, {pigeonholes}, and nowhere else."), whole);
            story.sum_up("A cell that is ruled out in both cases loses the digit.");
        } else if let ways = placings::few_ways(&choices, map)
            && placings::tell(&mut story, &ways, body.digit, words)
        {
            let opening = ["So", "Either way", "In every case"][ways.len().min(3) - 1];
            story.sum_up(format!("{opening} {covers} have their {digit}."));
        } else {
            story.say(format!("However they lie, {pigeonholes}."), whole);
        }
        story
    }

    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        let cells = |houses: &Vec<House>| houses.iter().map(|it| it.to_classic().cells()).collect();
        let [bases, covers]: [CellSet; 2] = [&self.bases, &self.covers].map(cells);
        vec![(bases - covers, self.body.digits().to_classic())]
    }
}
