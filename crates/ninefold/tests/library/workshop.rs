//! Minlex forms, backdoors, all solutions, patterns and the like, against plain ways to find them.

use std::collections::BTreeSet;

use ninefold::game::{Game, Move};
use ninefold::logic::{Explainer, Level, Rating, backdoor_size, level, opening, rate};
use ninefold::variant::{GridRule, Sudoku};
use ninefold::{
    AnyGenerator, Budget, Candidate, Cell, CellSet, Digit, Generator, Grid, House, Pattern, Puzzle,
    Symmetry,
};

use crate::common::{CLASSIC, SOLVED, corpus_lines, grid, naive};

const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let generator = Generator::new(3).symmetry(Symmetry::None).minimal(true);
    generator.puzzles(&Budget::unlimited()).take(count).map(Result::unwrap)
}

/// Tries every order of the columns, and every order of the rows that is not yet beaten.
fn plain_minlex(grid: Grid) -> [u8; 81] {
    fn add_rows(rows: &[[u8; 9]; 9], order: &[usize], least: &mut Vec<u8>) {
        let mut seen = vec![0];
        let mut name = |digit| {
            if !seen.contains(&digit) {
                seen.push(digit);
            }
            seen.iter().position(|&it| it == digit).unwrap() as u8
        };
        let line: Vec<_> = order.iter().flat_map(|&row| rows[row]).map(&mut name).collect();
        if line[..] > least[..line.len()] {
            return;
        } else if order.len() == 9 {
            *least = line;
        }
        let may_follow =
            |row: &usize| order.len().is_multiple_of(3) || row / 3 == order[order.len() - 1] / 3;
        for row in (0..9).filter(|row| !order.contains(row)).filter(may_follow) {
            add_rows(rows, &[order, &[row]].concat(), least);
        }
    }
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (cells, mut least) = (<[[u8; 9]; 9]>::from(grid), vec![9; 81]);
    for (is_transposed, choice) in (0..2592).map(|it| (it % 2 == 1, it / 2)) {
        let pick = |place: usize| threes[choice / 6usize.pow(place as u32) % 6];
        let cell = |row: usize, place: usize| {
            let column = 3 * pick(3)[place / 3] + pick(place / 3)[place % 3];
            if is_transposed { cells[column][row] } else { cells[row][column] }
        };
        add_rows(
            &std::array::from_fn(|row| std::array::from_fn(|place| cell(row, place))),
            &[],
            &mut least,
        );
    }
    least.try_into().unwrap()
}

#[test]
fn the_minlex_form_is_the_least_of_all() {
    for grid in puzzles(4).map(|it| *it.givens()).chain([CLASSIC, SOLVED, ESCARGOT].map(grid)) {
        assert_eq!(<[u8; 81]>::from(grid.minlex().unwrap()), plain_minlex(grid), "{grid:?}");
    }
    assert_eq!(Grid::EMPTY.minlex(), Some(Grid::EMPTY));
    assert_eq!(Grid::try_from([1; 81]).unwrap().minlex(), None);
}

#[test]
fn equivalent_grids_of_any_fullness_share_a_minlex_form() {
    for (seed, puzzle) in (0..).zip(puzzles(160)) {
        let is_shown = |cell: Cell| (cell.index() * 37 + seed * seed) % 81 <= seed / 2;
        let grid = Grid::from_fn(|cell| puzzle.solution()[cell].filter(|_| is_shown(cell)));
        let (least, shuffled) = (grid.minlex().unwrap(), grid.shuffled(seed as u64));
        assert_eq!(shuffled.minlex(), Some(least), "{grid:?}");
        assert!(least <= shuffled && least.filled().len() == grid.filled().len());
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_of_seventeen_clues_has_no_two_equivalent() {
    let lines = corpus_lines("bench/17-clue.txt");
    let forms: BTreeSet<_> = lines.iter().map(|line| grid(line).minlex().unwrap()).collect();
    assert_eq!(forms.len(), 49_158);
}

#[test]
fn every_solution_comes_once() {
    for puzzle in puzzles(10) {
        let mut loose = *puzzle.givens();
        loose.clear(loose.filled().first().unwrap());
        let mut found: Vec<_> = loose.solutions().map(|it| it.to_line()).collect();
        let mut expected = naive::solutions(&naive::allowed(&loose.to_line()), usize::MAX);
        found.sort();
        expected.sort();
        assert_eq!(found, expected);
    }
    let empty: Sudoku = "....\n....\n....\n...1\n".parse().unwrap();
    let count = |sudoku: &Sudoku| {
        let all: Vec<_> = sudoku
            .solutions(&Budget::unlimited())
            .map(|it| it.unwrap().as_bytes().to_vec())
            .collect();
        (all.len(), BTreeSet::from_iter(all).len())
    };
    assert_eq!(count(&empty), (72, 72));
    assert_eq!(count(&empty.clone().with(GridRule::Diagonal).unwrap()), (12, 12));
    let cancelled = Budget::unlimited();
    cancelled.cancel();
    assert!(matches!(empty.solutions(&cancelled).collect::<Vec<_>>()[..], [Err(_)]));
}

#[test]
fn a_minimised_puzzle_needs_each_given() {
    let budget = &Budget::unlimited();
    let sparse = Sudoku::from(grid(CLASSIC)).minimised(1, budget).unwrap();
    let line = sparse.as_classic().unwrap().to_line();
    assert_eq!(naive::solutions(&naive::allowed(&line), 2), [SOLVED]);
    for (place, given) in line.match_indices(|it| it != '.') {
        assert_eq!(given, &CLASSIC[place..=place]);
        let fewer = format!("{}.{}", &line[..place], &line[place + 1..]);
        assert_eq!(naive::solutions(&naive::allowed(&fewer), 2).len(), 2);
    }
    assert!(sparse.is_minimal(budget).unwrap());
    assert!(!Sudoku::from(Grid::EMPTY).is_minimal(budget).unwrap());
}

fn singles_finish(mut grid: Grid) -> bool {
    loop {
        let marks: Vec<_> = Cell::all().map(|cell| grid.pencil_marks(cell)).collect();
        let before = grid;
        for cell in !before.filled() {
            let is_hidden = |&digit: &Digit| {
                let fits =
                    |other: Cell| before.is_empty(other) && marks[other.index()].contains(digit);
                cell.houses().iter().any(|house: &House| !(house.cells() - cell).iter().any(fits))
            };
            let own = marks[cell.index()];
            own.single()
                .or(own.iter().find(is_hidden))
                .into_iter()
                .for_each(|it| grid.set(cell, it));
        }
        if grid == before {
            return grid.is_solved();
        }
    }
}

#[test]
fn backdoors_are_those_that_plain_singles_find() {
    for puzzle in puzzles(30) {
        let with = |cell: Cell| {
            Grid::from_fn(|it| if it == cell { puzzle.solution() } else { puzzle.givens() }[it])
        };
        let expected = if singles_finish(*puzzle.givens()) {
            0
        } else {
            2 - usize::from(Cell::all().map(with).any(singles_finish))
        };
        assert_eq!(backdoor_size(&puzzle).min(2), expected);
    }
    // Easter Monster is known for needing three.
    let monster =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    assert_eq!(backdoor_size(&monster.parse().unwrap()), 3);
}

#[test]
fn an_opening_is_no_harder_than_its_puzzle() {
    let budget = &Budget::unlimited();
    let escargot = opening(&ESCARGOT.parse().unwrap(), budget).unwrap();
    assert_eq!([escargot.pearl, escargot.diamond].map(f64::from), [1.2, 1.2]);
    for puzzle in puzzles(100) {
        let opening = opening(&puzzle, budget).unwrap();
        let ratings = [
            Rating::from_tenths(10),
            opening.diamond,
            opening.pearl,
            rate(&puzzle, budget).unwrap().rating(),
        ];
        assert!(ratings.is_sorted(), "{puzzle:?}");
    }
}

#[test]
fn a_pattern_is_filled_however_it_is_drawn() {
    let shape = *puzzles(1).next().unwrap().givens();
    let drawn = |mark: &str| shape.to_string().replace(|it: char| it.is_ascii_digit(), mark);
    let spaced = shape.to_string().replace('.', "X");
    for text in
        [drawn("x"), drawn("#"), drawn("*"), drawn("1"), spaced, format!("My box\n{}", drawn("X"))]
    {
        assert_eq!(text.parse::<Pattern>().unwrap().0, shape.filled(), "{text}");
    }
    let generator = Generator::new(1).pattern(Pattern(shape.filled())).level(Level::Medium);
    let puzzle = generator.puzzle(0, &Budget::unlimited()).unwrap();
    assert_eq!((puzzle.givens().filled(), level(&puzzle)), (shape.filled(), Level::Medium));
    assert_eq!(naive::solutions(&naive::allowed(&puzzle.givens().to_line()), 2).len(), 1);

    let refusal =
        |cells: CellSet| Generator::new(1).pattern(Pattern(cells)).check().unwrap_err().to_string();
    assert!(refusal(Cell::all().take(16).collect()).contains("17"));
    assert!(refusal(Cell::all().skip(18).collect()).starts_with("row 1 and row 2"));
}

#[test]
fn a_series_ends_at_its_first_error() {
    let made: Vec<_> = AnyGenerator::new(1).size(3).puzzles(&Budget::unlimited()).collect();
    assert!(matches!(made[..], [Err(_)]));
}

#[test]
fn the_types_convert_and_display() {
    let (puzzle, cell) = (CLASSIC.parse::<Puzzle>().unwrap(), "R1C3".parse::<Cell>().unwrap());
    let givens = *puzzle.givens();
    assert_eq!(
        [Cell::from_index(2), "c-i".parse().ok(), Cell::from_index(81)],
        [Some(cell), Some(cell), None]
    );
    assert!("r10c1".parse::<Cell>().is_err() && ".".repeat(81).parse::<Puzzle>().is_err());
    assert!(Cell::all().all(|cell| givens[cell] == givens.get(cell)));
    assert_eq!(<[[u8; 9]; 9]>::from(givens)[1], [9, 6, 0, 0, 8, 0, 0, 0, 0]);
    assert_eq!(Grid::try_from(<[[u8; 9]; 9]>::from(givens)), Ok(givens));
    assert_eq!(Candidate::new(cell, givens[cell].unwrap()).to_string(), "8 in r1c3");
    assert_eq!(Cell::all().take(2).collect::<CellSet>().to_string(), "r1c1, r1c2");

    let step = Explainer::new(&givens.into()).unwrap().hint(&Budget::unlimited()).unwrap().unwrap();
    assert!(step.to_string().starts_with("Hidden Single: The 9s"));
    let mut game = Game::new(givens);
    game.play((&step).into());
    game.play(Move::Reveal);
    assert_eq!(game.moves().collect::<Vec<_>>(), [(&step).into(), Move::Reveal]);
    game.undo();
    assert_eq!(game.moves().count(), 1);
}
