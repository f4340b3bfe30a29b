//! What a setter can draw, in one table.

use ninefold::variant::rules::*;
use ninefold::variant::{Cell, Sudoku};

use super::sketch::Shape::{self, *};
use super::sketch::Sketch;

pub struct Tool {
    pub name: &'static str,
    /// How to use it, in few enough words for a phone's heading.
    pub usage: &'static str,
    pub shape: Shape,
    pub keys: Keys,
    pub makes: Makes,
}

/// What the digit keys write while a tool is in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Givens,
    /// The figures of the clue's number.
    Figures,
    /// The digits that the clue lists.
    Digits,
}

#[derive(Clone, Copy)]
pub enum Makes {
    /// One of the regions that take the place of boxes.
    Jigsaw,
    /// It gives `None` while the sketch lacks something.
    Rule(Make),
}

type Make = fn(Sketch) -> Option<Rule>;

const fn tool(name: &'static str, usage: &'static str, shape: Shape, make: Make) -> Tool {
    Tool { name, usage, shape, keys: Keys::Givens, makes: Makes::Rule(make) }
}

const fn line(name: &'static str, make: Make) -> Tool {
    tool(name, ALONG, Line, make)
}

const fn edge(name: &'static str, make: Make) -> Tool {
    tool(name, "Pick the two cells that it joins", Pair, make)
}

const fn outside(name: &'static str, make: Make) -> Tool {
    tool(name, "Drag in from the edge, then type", Pair, make).taking(Keys::Figures)
}

fn rule(rule: impl Into<Rule>) -> Option<Rule> {
    Some(rule.into())
}

fn dot(sketch: &Sketch, kind: DotKind) -> Option<Rule> {
    let mut cells = sketch.pair()?;
    cells.sort();
    rule(Dot { cells, kind })
}

/// An arrow whose first `width` cells hold the sum.
fn arrow(sketch: &Sketch, width: usize) -> Option<Rule> {
    let circle = sorted(sketch.cells.get(..width)?.into());
    rule(Arrow { circle, path: sketch.cells[width - 1..].into() })
}

fn quadruple(Sketch { size, cells, keys }: Sketch) -> Option<Rule> {
    // The last row and column have no corner beyond them, and so take the one before.
    let top_left = Cell::new(cells[0].row.min(size - 2), cells[0].column.min(size - 2));
    (!keys.is_empty()).then(|| Quadruple { top_left, digits: keys }.into())
}

pub(super) fn sorted(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort();
    cells
}

const ALONG: &str = "Drag along it, or tap cells in order";
const FROM_BULB: &str = "Drag or tap cells, from the bulb";
const OVER: &str = "Drag or tap the cells of a region";
const ON_CELL: &str = "Pick a cell";

/// The tools, under the headings that they are offered by.
#[rustfmt::skip]
pub static TOOLS: [(&str, &[Tool]); 4] = [
    ("Digits and areas", &[
        tool("Killer cage", "Drag or tap cells, then type a sum", Patch, |it| rule(Cage { sum: it.number(), cells: sorted(it.cells) })).taking(Keys::Figures),
        Tool { name: "Jigsaw region", usage: OVER, shape: Region, keys: Keys::Givens, makes: Makes::Jigsaw },
        tool("Extra region", OVER, Region, |it| rule(ExtraRegion { cells: sorted(it.cells) })),
    ]),
    ("Lines", &[
        tool("Thermo", FROM_BULB, Line, |it| rule(Thermo { cells: it.cells, is_slow: false })),
        tool("Arrow", "Drag or tap cells, from the circle", Line, |it| arrow(&it, 1)),
        line("Whisper", |it| rule(Whisper { gap: it.size.div_ceil(2), cells: it.cells })),
        line("Renban", |it| rule(Renban { cells: it.cells })),
        line("Palindrome", |it| rule(Palindrome { cells: it.cells })),
        line("Between", |it| rule(Between { cells: it.cells })),
        line("Region sum", |it| rule(RegionSum { cells: it.cells })),
        line("Zipper", |it| rule(Zipper { cells: it.cells })),
        tool("Slow thermo", FROM_BULB, Line, |it| rule(Thermo { cells: it.cells, is_slow: true })),
        tool("Pill arrow", "Two cells of pill, then the shaft", Line, |it| arrow(&it, 2)),
        line("Dutch whisper", |it| rule(Whisper { gap: it.size.div_ceil(2) - 1, cells: it.cells })),
        line("Double arrow", |it| rule(DoubleArrow { cells: it.cells })),
        line("Lockout", |it| rule(Lockout { gap: it.size / 2, cells: it.cells })),
        line("Nabner", |it| rule(Nabner { cells: it.cells })),
        line("Entropic", |it| rule(Thirds { cells: it.cells, kind: ThirdsKind::Entropic })),
        line("Modular", |it| rule(Thirds { cells: it.cells, kind: ThirdsKind::Modular })),
    ]),
    ("Marks", &[
        edge("White dot", |it| dot(&it, DotKind::Difference(1))),
        edge("Black dot", |it| dot(&it, DotKind::Ratio(2))),
        edge("X", |it| dot(&it, DotKind::X)),
        edge("V", |it| dot(&it, DotKind::V)),
        tool("Greater than", "Pick the greater cell, then the less", Pair, |it| it.pair().map(|[greater, less]| GreaterThan { greater, less }.into())),
        tool("Odd", ON_CELL, Single, |it| rule(Parity { cell: it.cells[0], is_odd: true })),
        tool("Even", ON_CELL, Single, |it| rule(Parity { cell: it.cells[0], is_odd: false })),
        tool("Quadruple", "Pick its top left cell, then digits", Single, quadruple).taking(Keys::Digits),
    ]),
    ("Outside the grid", &[
        outside("Sandwich", |it| rule(Sandwich { lane: it.lane(), sum: it.number()? })),
        outside("Little killer", |it| rule(LittleKiller { lane: it.lane(), sum: it.number()? })),
        outside("X-sum", |it| rule(XSum { lane: it.lane(), sum: it.number()? })),
        outside("Skyscraper", |it| rule(Skyscraper { lane: it.lane(), count: it.number()?.try_into().ok()? })),
    ]),
];

impl Tool {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        TOOLS.iter().flat_map(|group| group.1)
    }

    const fn taking(self, keys: Keys) -> Self {
        Self { keys, ..self }
    }

    /// A puzzle with one clue of its kind, unless that is no rule.
    pub fn sample(&self) -> Option<Sudoku> {
        let Makes::Rule(make) = self.makes else { return None };
        let empty = Sudoku::from(ninefold::Grid::EMPTY);
        let paths: [&[(u8, u8)]; 3] =
            [&[(0, 0), (0, 1)], &[(0, 0), (0, 1), (0, 2)], &[(0, 0), (1, 1)]];
        paths.into_iter().find_map(|path| {
            let cells = path.iter().map(|&(row, column)| Cell::new(row, column)).collect();
            let rule = make(Sketch { size: empty.size(), cells, keys: vec![5] })?;
            Sudoku::new(empty.layout().clone(), empty.givens().clone(), vec![rule]).ok()
        })
    }
}
