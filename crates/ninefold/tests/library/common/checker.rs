//! Whether a full grid obeys a puzzle, straight from the wording of `docs/rules.md`.
//!
//! The solver is held to this, so it reads the rules' data and uses none of the library's logic.

use ninefold::variant::rules::*;
use ninefold::variant::{Cell, Direction, Lane, Layout, Sudoku};

/// Whether `digits`, in reading order, are a solution.
pub fn solves(sudoku: &Sudoku, digits: &[u8]) -> bool {
    let board = Board { layout: sudoku.layout(), rules: sudoku.rules(), digits };
    let keeps_given = |(&given, &digit): (&u8, &u8)| given == 0 || given == digit;
    let is_sound = |cell| {
        (1..=board.size()).contains(&board.at(cell))
            && [board.row(cell), board.column(cell), board.region(cell)]
                .iter()
                .all(|house| differ(&board.read(house)))
    };
    sudoku.givens().as_bytes().iter().zip(digits).all(keeps_given)
        && board.cells().all(is_sound)
        && obeys(sudoku.layout(), sudoku.rules(), digits)
}

/// Whether each of `rules` holds in a grid whose rows, columns and regions are sound.
pub fn obeys(layout: &Layout, rules: &[Rule], digits: &[u8]) -> bool {
    let board = Board { layout, rules, digits };
    rules.iter().all(|rule| board.obeys(rule))
}

struct Board<'a> {
    layout: &'a Layout,
    rules: &'a [Rule],
    digits: &'a [u8],
}

// The enums are `non_exhaustive`, so each match needs a last arm. Clippy fails if a variant reaches it.
#[deny(clippy::wildcard_enum_match_arm)]
impl Board<'_> {
    fn obeys(&self, rule: &Rule) -> bool {
        let (size, at) = (self.size(), |cell: Cell| self.at(cell));
        match rule {
            Rule::AntiKing(_) => {
                self.each_move(&[(0, 1), (1, 0), (1, 1), (1, -1)], |a, b| at(a) != at(b))
            }
            Rule::AntiKnight(_) => {
                self.each_move(&[(1, 2), (2, 1), (-1, 2), (-2, 1)], |a, b| at(a) != at(b))
            }
            Rule::Arrow(Arrow { circle, path }) => {
                let number = self.read(&as_set(circle)).iter().fold(0, |n, digit| 10 * n + digit);
                self.sum(&path[1..]) == number
            }
            Rule::Between(Between { cells }) => {
                let (low, high, inner) = self.ends(cells);
                inner.iter().all(|&digit| low < digit && digit < high)
            }
            Rule::Cage(Cage { cells, sum }) => {
                differ(&self.read(cells)) && sum.is_none_or(|sum| self.sum(cells) == i32::from(sum))
            }
            Rule::Clones(Clones { cells, copies }) => self.read(cells) == self.read(copies),
            Rule::Diagonal(Diagonal { is_rising }) => {
                let (start, direction) = match is_rising {
                    true => (Cell::new(self.layout.size() - 1, 0), Direction::UpRight),
                    false => (Cell::new(0, 0), Direction::DownRight),
                };
                differ(&self.lane(Lane { start, direction }))
            }
            Rule::DisjointGroups(_) => {
                let region = |number| self.select(|cell| self.layout.region_of(cell) == number);
                let regions: Vec<_> = (0..self.layout.size()).map(Some).map(region).collect();
                (0..regions.len()).all(|place| {
                    differ(&Vec::from_iter(regions.iter().map(|cells| at(cells[place]))))
                })
            }
            Rule::Dot(Dot { cells: [a, b], kind }) => self.suits(*kind, *a, *b),
            Rule::DoubleArrow(DoubleArrow { cells }) => {
                let (low, high, inner) = self.ends(cells);
                inner.iter().sum::<i32>() == low + high
            }
            Rule::ExtraRegion(ExtraRegion { cells }) => differ(&self.read(cells)),
            Rule::Fortress(Fortress { cells, is_maximum }) => {
                self.each_move(&[(0, 1), (1, 0), (0, -1), (-1, 0)], |a, b| {
                    let is_wall = cells.contains(&a) && !cells.contains(&b);
                    !is_wall || if *is_maximum { at(a) > at(b) } else { at(a) < at(b) }
                })
            }
            Rule::GreaterThan(GreaterThan { greater, less }) => at(*greater) > at(*less),
            Rule::Indexer(Indexer { cell, kind }) => {
                let house = match kind {
                    IndexerKind::Column => self.row(*cell),
                    IndexerKind::Row => self.column(*cell),
                    IndexerKind::Box => self.region(*cell),
                    _ => unimplemented!("{kind:?}"),
                };
                let pointed_at = house[at(*cell) as usize - 1];
                house[at(pointed_at) as usize - 1] == *cell
            }
            Rule::LittleKiller(LittleKiller { lane, sum }) => {
                self.lane(*lane).iter().sum::<i32>() == i32::from(*sum)
            }
            Rule::Lockout(Lockout { cells, gap }) => {
                let (low, high, inner) = self.ends(cells);
                high - low >= i32::from(*gap)
                    && inner.iter().all(|&digit| digit < low || digit > high)
            }
            Rule::Nabner(Nabner { cells }) => {
                self.sorted(cells).windows(2).all(|pair| pair[1] - pair[0] >= 2)
            }
            Rule::Negative(Negative { kind }) => self.each_move(&[(0, 1), (1, 0)], |a, b| {
                let is_letter = |kind| matches!(kind, DotKind::X | DotKind::V);
                let frees = |rule: &Rule| {
                    matches!(rule, Rule::Dot(dot) if is_letter(dot.kind) == is_letter(*kind)
                        && (dot.cells == [a, b] || dot.cells == [b, a]))
                };
                !self.suits(*kind, a, b) || self.rules.iter().any(frees)
            }),
            Rule::Palindrome(Palindrome { cells }) => {
                let digits = self.read(cells);
                digits.iter().eq(digits.iter().rev())
            }
            Rule::Parity(Parity { cell, is_odd }) => (at(*cell) % 2 == 1) == *is_odd,
            Rule::PencilMarks(PencilMarks { cell, digits }) => digits.contains(at(*cell) as u8),
            Rule::Quadruple(Quadruple { top_left: Cell { row, column }, digits }) => {
                let around = [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(|(down, right)| at(Cell::new(row + down, column + right)) as u8);
                let times = |list: &[u8], digit| list.iter().filter(|&&it| it == digit).count();
                digits.iter().all(|&digit| times(&around, digit) >= times(digits, digit))
            }
            Rule::RegionSum(RegionSum { cells }) => {
                let region = |cell: &Cell| self.layout.region_of(*cell);
                let pieces = cells.chunk_by(|a, b| region(a) == region(b));
                let mut sums: Vec<_> = pieces.map(|piece| self.sum(piece)).collect();
                if cells.first() == cells.last() && sums.len() > 1 {
                    // In a loop, the last piece runs on into the first, and has its first cell too.
                    sums[0] += sums.pop().unwrap() - at(cells[0]);
                }
                sums.iter().all(|&sum| sum == sums[0])
            }
            Rule::Renban(Renban { cells }) => {
                self.sorted(cells).windows(2).all(|pair| pair[1] - pair[0] == 1)
            }
            Rule::Sandwich(Sandwich { lane, sum }) => {
                let digits = self.lane(*lane);
                let filling = digits.split(|&digit| digit == 1 || digit == size).nth(1).unwrap();
                filling.iter().sum::<i32>() == i32::from(*sum)
            }
            Rule::Skyscraper(Skyscraper { lane, count }) => {
                let digits = self.lane(*lane);
                let is_seen = |&place: &usize| digits[..place].iter().all(|&it| it < digits[place]);
                (0..digits.len()).filter(is_seen).count() == usize::from(*count)
            }
            Rule::Thermo(Thermo { cells, is_slow }) => {
                self.read(cells).is_sorted_by(|a, b| a < b || *is_slow && a == b)
            }
            Rule::Thirds(Thirds { cells, kind }) => {
                let third = (f64::from(size) / 3.0).round() as i32;
                let class = |digit| match kind {
                    ThirdsKind::Entropic if digit <= third => 0,
                    ThirdsKind::Entropic if digit > size - third => 2,
                    ThirdsKind::Entropic => 1,
                    ThirdsKind::Modular => digit % 3,
                    _ => unimplemented!("{kind:?}"),
                };
                let classes: Vec<_> = self.read(cells).into_iter().map(class).collect();
                classes.windows(classes.len().min(3)).all(differ)
            }
            Rule::Whisper(Whisper { cells, gap }) => {
                self.read(cells).windows(2).all(|pair| (pair[0] - pair[1]).abs() >= i32::from(*gap))
            }
            Rule::XSum(XSum { lane, sum }) => {
                let digits = self.lane(*lane);
                digits[..digits[0] as usize].iter().sum::<i32>() == i32::from(*sum)
            }
            Rule::Zipper(Zipper { cells }) => {
                let (digits, last) = (self.read(cells), cells.len() - 1);
                let pair = |place: usize| digits[place] + digits[last - place];
                let sum = if last % 2 == 0 { digits[last / 2] } else { pair(0) };
                (0..cells.len() / 2).all(|place| pair(place) == sum)
            }
            _ => unimplemented!("{rule:?}"),
        }
    }

    fn suits(&self, kind: DotKind, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.at(a), self.at(b));
        match kind {
            DotKind::Difference(by) => (a - b).abs() == i32::from(by),
            DotKind::Ratio(times) => a == b * i32::from(times) || b == a * i32::from(times),
            DotKind::X => a + b == 10,
            DotKind::V => a + b == 5,
            _ => unimplemented!("{kind:?}"),
        }
    }

    fn size(&self) -> i32 {
        self.layout.size().into()
    }

    fn at(&self, cell: Cell) -> i32 {
        self.digits[cell.index(self.layout.size())].into()
    }

    fn read(&self, cells: &[Cell]) -> Vec<i32> {
        cells.iter().map(|&cell| self.at(cell)).collect()
    }

    fn sum(&self, cells: &[Cell]) -> i32 {
        cells.iter().map(|&cell| self.at(cell)).sum()
    }

    /// The digits of a line in ascending order. A cell that it visits twice counts once.
    fn sorted(&self, cells: &[Cell]) -> Vec<i32> {
        let mut digits = self.read(&as_set(cells));
        digits.sort();
        digits
    }

    /// The lower end of a line, the higher, and the digits between them.
    fn ends(&self, cells: &[Cell]) -> (i32, i32, Vec<i32>) {
        let (first, last) = (self.at(cells[0]), self.at(cells[cells.len() - 1]));
        (first.min(last), first.max(last), self.read(&cells[1..cells.len() - 1]))
    }

    /// The digits from a clue to the far side.
    fn lane(&self, Lane { start, direction }: Lane) -> Vec<i32> {
        let cells = std::iter::successors(Some(start), |&cell| self.moved(cell, direction.step()));
        cells.map(|cell| self.at(cell)).collect()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.layout.size())
    }

    fn select(&self, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        self.cells().filter(|&cell| is_wanted(cell)).collect()
    }

    fn row(&self, cell: Cell) -> Vec<Cell> {
        self.select(|other| other.row == cell.row)
    }

    fn column(&self, cell: Cell) -> Vec<Cell> {
        self.select(|other| other.column == cell.column)
    }

    fn region(&self, cell: Cell) -> Vec<Cell> {
        let region = self.layout.region_of(cell);
        self.select(|other| region.is_some() && self.layout.region_of(other) == region)
    }

    fn moved(&self, cell: Cell, (down, right): (i8, i8)) -> Option<Cell> {
        let [row, column] = [cell.row as i8 + down, cell.column as i8 + right];
        let is_inside = [row, column].iter().all(|&it| (0..self.size()).contains(&it.into()));
        is_inside.then(|| Cell::new(row as u8, column as u8))
    }

    /// Whether `holds` of every cell and the one that each of `moves` takes it to.
    fn each_move(&self, moves: &[(i8, i8)], holds: impl Fn(Cell, Cell) -> bool) -> bool {
        self.cells().all(|from| {
            moves.iter().filter_map(|&step| self.moved(from, step)).all(|to| holds(from, to))
        })
    }
}

fn differ(digits: &[i32]) -> bool {
    (0..digits.len()).all(|place| !digits[..place].contains(&digits[place]))
}

/// Each cell once, in reading order.
fn as_set(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort();
    cells.dedup();
    cells
}
