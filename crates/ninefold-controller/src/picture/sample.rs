//! Small pictures of the sizes and variants, drawn as their puzzles are.

use ninefold::Variant;
use ninefold::draw::{Board, Form, Ink, Layer, Rect};
use ninefold::variant::rules::*;
use ninefold::variant::{Cell, Direction, Grid, Invalid, Lane, Layout, Sudoku};

use super::figure::Picture;
use super::paint::Paint;

/// Cells by row and column from 1, such as `12`.
fn cells(numbers: &[u8]) -> Vec<Cell> {
    numbers.iter().map(|number| Cell::new(number / 10 - 1, number % 10 - 1)).collect()
}

fn pair(numbers: [u8; 2]) -> [Cell; 2] {
    numbers.map(|number| cells(&[number])[0])
}

/// The clues of a 4×4 that show a variant at a glance.
fn clues(variant: Variant) -> Vec<Rule> {
    let cage = |numbers, sum| Cage { cells: cells(numbers), sum: Some(sum) }.into();
    let dot = |numbers, kind| Dot { cells: pair(numbers), kind }.into();
    let sign = |numbers| {
        let [greater, less] = pair(numbers);
        GreaterThan { greater, less }.into()
    };
    let parity = |number, is_odd| Parity { cell: cells(&[number])[0], is_odd }.into();
    let lane = |number, direction| Lane { start: cells(&[number])[0], direction };
    let bend = cells(&[31, 21, 12, 13]);
    match variant {
        Variant::Killer => vec![cage(&[11, 12, 21], 7), cage(&[13, 23], 5), cage(&[22, 32, 33], 9)],
        Variant::Thermo => vec![Thermo { cells: bend, is_slow: false }.into()],
        Variant::Arrow => vec![Arrow { circle: bend[..1].into(), path: bend }.into()],
        Variant::Whispers => vec![Whisper { cells: bend, gap: 2 }.into()],
        Variant::Renban => vec![Renban { cells: bend }.into()],
        Variant::Kropki => {
            vec![dot([11, 12], DotKind::Difference(1)), dot([12, 22], DotKind::Ratio(2))]
        }
        Variant::Xv => vec![dot([11, 12], DotKind::X), dot([12, 22], DotKind::V)],
        Variant::GreaterThan => vec![sign([11, 12]), sign([22, 12]), sign([22, 21])],
        Variant::OddEven => vec![parity(11, true), parity(22, false)],
        Variant::Windoku => vec![ExtraRegion { cells: cells(&[22, 23, 32, 33]) }.into()],
        Variant::Diagonal => [true, false].map(|is_rising| Diagonal { is_rising }.into()).into(),
        Variant::Sandwich => vec![
            Sandwich { lane: lane(11, Direction::Right), sum: 5 }.into(),
            Sandwich { lane: lane(12, Direction::Down), sum: 3 }.into(),
        ],
        Variant::LittleKiller => {
            vec![LittleKiller { lane: lane(11, Direction::DownRight), sum: 9 }.into()]
        }
        _ => Vec::new(),
    }
}

/// How many cells of the grid's corner to show, and for a rule with no look of its own, the cells
/// that a digit in r2c2 bears on.
fn framing(variant: Variant) -> (u8, &'static [u8]) {
    match variant {
        Variant::AntiKnight => (4, &[14, 34, 41, 43]),
        Variant::AntiKing => (3, &[11, 13, 31, 33]),
        Variant::NonConsecutive => (3, &[12, 21, 23, 32]),
        Variant::Jigsaw | Variant::Diagonal | Variant::Windoku => (4, &[]),
        Variant::Kropki | Variant::Xv | Variant::GreaterThan | Variant::OddEven => (2, &[]),
        Variant::Sandwich | Variant::LittleKiller => (2, &[]),
        _ => (3, &[]),
    }
}

fn board(layout: Result<Layout, Invalid>, rules: Vec<Rule>) -> Board {
    let sudoku = layout.and_then(|it| Sudoku::new(it.clone(), Grid::empty(it.size())?, rules));
    Board::new(&sudoku.expect("a sample fits its grid"))
}

impl Picture {
    pub(crate) fn of_size(size: u8) -> Self {
        let board = board(Layout::standard(size), Vec::new());
        Self::of_layers(&board, Layer::ALL.iter().copied(), board.bounds())
    }

    pub(crate) fn of_variant(variant: Variant) -> Self {
        let layout = match variant {
            Variant::Jigsaw => Layout::irregular(4, &b"AAABCABBCCDBCDDD".map(Some)),
            _ => Layout::standard(4),
        };
        let (board, (side, barred)) = (board(layout, clues(variant)), framing(variant));
        let shown =
            Rect::of_cell(Cell::new(0, 0)).union(Rect::of_cell(Cell::new(side - 1, side - 1)));
        let bounds = Rect { min: board.bounds().min, max: shown.grown(0.06).max };
        // The whole grid would stick out of a corner of it, so that has a frame for each cell instead.
        let layers = Layer::ALL.iter().copied().filter(|&layer| side == 4 || layer != Layer::Grid);
        let mut picture = Self { bounds, figures: Vec::new() };
        for cell in Cell::all(side).filter(|_| side < 4) {
            picture.add(Form::closed(&Rect::of_cell(cell).corners(), 0.02), Paint::CellLine);
        }
        picture.figures.extend(Self::of_layers(&board, layers, bounds).figures);
        for (index, cell) in cells(barred).into_iter().enumerate() {
            if index == 0 {
                picture.add(board.digit(Cell::new(1, 1), 3, Ink::Given).form, Paint::Text);
            }
            picture.cross(Rect::of_cell(cell).grown(-0.3), 0.1, Paint::Conflict);
        }
        picture
    }

    fn of_layers(board: &Board, layers: impl Iterator<Item = Layer>, bounds: Rect) -> Self {
        Self::of_shapes(&Vec::from_iter(layers.flat_map(|it| board.layer(it)).cloned()), bounds)
    }
}
