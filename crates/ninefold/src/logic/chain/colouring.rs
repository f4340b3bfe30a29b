//! Colouring: cells that alternate fall into two colours, of which exactly one is true.

use std::collections::VecDeque;

use crate::logic::board::{Area, Board, Cells, House, Node, count};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::{agreeing, capitalised};
use crate::logic::step::{Deduction, Proof, Role, Sketch, Story, Words};
use crate::logic::technique::Technique;
use crate::variant::{Cell, DigitSet};

#[derive(Clone, Debug)]
struct Colouring<A> {
    /// One digit's places, or cells that all have these two candidates.
    digits: DigitSet,
    colours: [A; 2],
    links: Vec<(Cell, Cell)>,
    /// A house that holds the first colour twice.
    clash: Option<House>,
}

impl<A: Area> Colouring<A> {
    /// Colours each connected part of `cells`, where `opposites` gives the cells that must differ.
    fn all(mut cells: A, digits: DigitSet, opposites: impl Fn(A::Cell) -> A) -> Vec<Self> {
        let mut parts = Vec::new();
        while let Some(start) = cells.first() {
            let (mut colours, mut links) = ([start.into(), A::default()], Vec::new());
            let mut queue = VecDeque::from([(start, 0)]);
            cells = cells.without(start);
            while let Some((cell, colour)) = queue.pop_front() {
                for next in (opposites(cell) & cells).iter() {
                    cells = cells.without(next);
                    colours[1 - colour] = colours[1 - colour].with(next);
                    links.push((cell.into(), next.into()));
                    queue.push_back((next, 1 - colour));
                }
            }
            parts.extend((!links.is_empty()).then_some(Self {
                digits,
                colours,
                links,
                clash: None,
            }));
        }
        parts
    }

    /// The parts of a digit's places, joined where a house has only two.
    fn of_digit(board: &impl Board<Area = A>, digit: u8) -> Vec<Self> {
        let has_two_places =
            |&house: &House| count(board.spots(house)[usize::from(digit) - 1]) == 2;
        let opposites =
            |cell| board.homes(cell).filter(has_two_places).map(|it| board.area(it)).collect();
        Self::all(board.places(digit), DigitSet::only(digit), opposites)
    }

    /// A smaller one is a simpler technique.
    fn is_long(&self) -> bool {
        self.links.len() >= 3
    }

    /// For each colour, the cells that see some cell of it.
    fn sights(&self, board: &impl Board<Area = A>) -> [A; 2] {
        self.colours.map(|it| it.iter().map(|cell| board.peers(cell)).collect())
    }

    /// Offers to clear the uncoloured cells that see both colours.
    fn trap(self, technique: Technique, board: &impl Board<Area = A>, search: &mut Search) -> Flow {
        let [a, b] = self.sights(board);
        let trapped = (a & b) - self.colours[0] - self.colours[1];
        search.offer_removal(technique, board.candidates(trapped, self.digits), || self)
    }
}

pub fn simple_colouring<B: Board>(board: &B, search: &mut Search) -> Flow {
    let technique = Technique::SimpleColouring;
    for digit in board.all_digits() {
        for mut part in Colouring::of_digit(board, digit).into_iter().filter(Colouring::is_long) {
            let clash =
                |colour: B::Area| board.houses().find(|&it| (board.area(it) & colour).len() > 1);
            if clash(part.colours[1]).is_some() {
                part.colours.reverse();
            }
            if let clash @ Some(_) = clash(part.colours[0]) {
                let removed = board.copies(part.colours[0], digit);
                search.offer_removal(technique, removed, || Colouring { clash, ..part.clone() })?;
            }
            part.trap(technique, board, search)?;
        }
    }
    GO_ON
}

pub fn remote_pair<B: Board>(board: &B, search: &mut Search) -> Flow {
    let mut pairs = board.cells_of_size(2);
    while let Some(digits) = pairs.first().map(|cell| board.digits(cell)) {
        let same: B::Area = pairs.iter().filter(|&cell| board.digits(cell) == digits).collect();
        pairs = pairs - same;
        for part in Colouring::all(same, digits, |cell| board.peers(cell))
            .into_iter()
            .filter(Colouring::is_long)
        {
            part.trap(Technique::RemotePair, board, search)?;
        }
    }
    GO_ON
}

/// Two colourings of one digit, whose first colours cannot both be true.
#[derive(Debug)]
struct MultiColouring<A> {
    parts: [Colouring<A>; 2],
    /// The first colour of all also sees the other part's second.
    sees_both: bool,
}

pub fn multi_colouring<B: Board>(board: &B, search: &mut Search) -> Flow {
    let mut found = Vec::new();
    for digit in board.all_digits() {
        let turned = |part: &Colouring<B::Area>| Colouring {
            colours: [part.colours[1], part.colours[0]],
            ..part.clone()
        };
        let parts = Colouring::of_digit(board, digit);
        let parts: Vec<_> = parts.iter().flat_map(|it| [it.clone(), turned(it)]).collect();
        for (a, b) in parts.iter().flat_map(|a| parts.iter().map(move |b| (a, b))) {
            let ([_, a_sight], [b_first, b_second]) = (a.sights(board), b.sights(board));
            if a.links != b.links && a.colours[0].intersects(b_first) {
                let sees_both = a.colours[0].intersects(b_second);
                let victims = if sees_both { a.colours[0] } else { a_sight & b_second };
                let proof = MultiColouring { parts: [a.clone(), b.clone()], sees_both };
                found.push((board.copies(victims, digit), proof));
            }
        }
    }
    found.sort_by_key(|(_, it)| it.parts[0].links.len() + it.parts[1].links.len());
    (found.into_iter()).try_for_each(|(removed, it)| {
        search.offer_removal(Technique::MultiColouring, removed, || it)
    })
}

impl<A: Area> Colouring<A> {
    fn arrows(&self) -> Sketch {
        let ends = |&(a, b): &(Cell, Cell)| Some([a, b].map(Cells::from)).zip(self.digits.first());
        self.links.iter().filter_map(ends).fold(Sketch::default(), |sketch, ([a, b], digit)| {
            sketch.link(Node::new(a, digit), Node::new(b, digit), true)
        })
    }

    fn marked(&self, colour: usize) -> Sketch {
        Sketch::default().mark(self.colours[colour], self.digits, [Role::Other, Role::Main][colour])
    }

    /// Tells the two cases of one digit's colouring, and gives each a letter.
    fn tell(&self, story: &mut Story, [first, second]: [char; 2], words: Words) {
        let (digit, [a, b]) = (words.all_of(self.digits), self.colours.map(|it| words.cells(it)));
        let has_two = |&house: &House| {
            let cells = words.at.map.house(house).cells.iter();
            cells.filter(|&&it| self.digits.is_subset(words.at.choices(it))).count() == 2
        };
        let house = |&(from, to): &(Cell, Cell)| {
            words.at.map.shared_houses(Cells::from_iter([from, to])).find(has_two)
        };
        let houses = Vec::from_iter(self.links.iter().filter_map(house));
        let verb = agreeing(houses.len(), "has", "each have");
        story.say(
            format!("{} {verb} only two places for {digit}.", capitalised(&words.houses(&houses))),
            self.arrows(),
        );
        story.case(format!("So {digit} is in {a} (case {first}),"), self.marked(0));
        story.case(format!("or else in {b} (case {second})."), self.marked(1));
    }
}

impl<A: Area> Proof for Colouring<A> {
    fn story(&self, _: &Deduction, words: Words) -> Story {
        let (digits, mut story) = (words.all_of(self.digits), Story::prose());
        if self.digits.len() > 1 {
            let [a, b] = self.colours.map(|colour| words.cells(colour));
            let text = format!(
                "{} are each {}, and those that see each other must differ. That puts one digit \
                 in {a}, and the other in {b}. A cell that sees one of each group sees both {digits}.",
                words.cells(self.colours[0] | self.colours[1]),
                words.any_of(self.digits),
            );
            story.say(text, self.arrows().and(&self.marked(0)).and(&self.marked(1)));
            return story;
        }
        self.tell(&mut story, ['A', 'B'], words);
        story.sum_up(match self.clash {
            Some(house) => format!("Case A would put it twice in {}.", words.house(house)),
            None => format!("A cell that sees a cell of each case cannot be {digits}."),
        });
        story
    }
}

impl<A: Area> Proof for MultiColouring<A> {
    fn story(&self, _: &Deduction, words: Words) -> Story {
        let ([a, b], mut story) = (&self.parts, Story::prose());
        a.tell(&mut story, ['A', 'B'], words);
        b.tell(&mut story, ['C', 'D'], words);
        let conflict = |theirs: A| {
            let sight = |cell: A::Cell| *words.at.map.peers(cell.into()) & theirs.into();
            let pair = a.colours[0].iter().find_map(|cell| Some((cell, sight(cell).first()?)));
            pair.map(|(own, other)| format!("{} sees {}", words.cell(own), words.cell(other)))
                .unwrap_or_default()
        };
        let (first, digit) = (conflict(b.colours[0]), words.all_of(a.digits));
        story.sum_up(match self.sees_both {
            true => format!(
                "As {first} and {}, case A fits with neither C nor D.",
                conflict(b.colours[1])
            ),
            false => format!(
                "As {first}, A and C cannot both hold. So B or D does, \
                 and a cell that sees a cell of each cannot be {digit}."
            ),
        });
        story
    }
}
