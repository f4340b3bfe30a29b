//! The save format. `docs/save-format.md` is its specification.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::any::{AnyGame, Facts, Turn};
use super::moves::AnyMove;
use super::sheet::{Sheet, Square};
use crate::format::saved_game::{CLASSIC, FORMAT, Header, VARIANT, VERSION};
use crate::format::share::{self, Shared};
use crate::format::{MAX_DOCUMENT, ReadError, decode};
use crate::variant::{Alphabet, Cell, DigitSet, Grid, Notes, Solutions, Sudoku};

/// Why a saved game could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is from a newer version, or for other rules.
    #[error("{reason}")]
    #[non_exhaustive]
    Unsupported {
        /// Which, in words.
        reason: String,
    },
    /// The file is not a whole, consistent saved game.
    #[error("the saved game is damaged: {reason}")]
    #[non_exhaustive]
    Damaged {
        /// What is wrong, in words.
        reason: String,
    },
}

fn damaged(why: impl ToString) -> LoadError {
    LoadError::Damaged { reason: why.to_string() }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    version: u64,
    rules: String,
    size: u64,
    title: String,
    elapsed_ms: u64,
    shows_candidates: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    saw_candidates: Option<bool>,
    was_won: bool,
    saw_solution: bool,
    #[serde(default)]
    hints: u32,
    #[serde(default)]
    head_start: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Sudoku>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_unique: Option<bool>,
    cells: Vec<SavedCell>,
    moves: Vec<String>,
    undone: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    tinting: Option<Tinting>,
}

/// The moves that change only the colours of candidates. They stand apart so that a release that
/// has no such colours can play the rest.
#[derive(Default, Serialize, Deserialize)]
struct Tinting {
    /// Each with its place among all the moves.
    moves: Vec<(usize, String)>,
    undone: usize,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedCell {
    value: u8,
    solution: u8,
    given: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pencil: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    centre: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    struck: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    colour: Option<u8>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tints: BTreeMap<u8, u8>,
}

impl AnyGame {
    /// The whole game as text, which [`AnyGame::load`] reads in this and every later version.
    pub fn save(&self) -> String {
        serde_json::to_string_pretty(&self.saved()).expect("plain data serialises") + "\n"
    }

    /// A link that opens this game on Ninefold's page at the address `page`, unless the game is too
    /// large for one. A [reader](crate::format::AnyReader) reads it as it would the saved game.
    /// To share only the puzzle, start it [afresh](Self::afresh).
    ///
    /// ```
    /// use ninefold::Budget;
    /// use ninefold::game::AnyGame;
    ///
    /// let game = AnyGame::new(". 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 .".parse()?, &Budget::unlimited())?;
    /// let link = game.link("https://example.org/sudoku/").unwrap();
    /// assert_eq!(AnyGame::load(link.as_bytes())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn link(&self, page: &str) -> Option<String> {
        let saved = self.saved();
        let is_bare = saved.puzzle.is_none() && self.done.is_empty() && self.undone.is_empty();
        let shared = match self.sudoku().as_classic() {
            Some(givens) if is_bare => Shared::Givens(givens),
            _ => Shared::Game(serde_json::to_string(&saved).expect("plain data serialises")),
        };
        shared.link(page)
    }

    fn saved(&self) -> Saved {
        let (sudoku, facts) = (self.sudoku(), &self.facts);
        let is_classic = sudoku.as_classic().is_some();
        let turns = self.done.iter().map(|(turn, _)| turn).chain(self.undone.iter().rev());
        let (mut moves, mut tinting) = (Vec::new(), Tinting::default());
        for (place, Turn { action, only_tints }) in turns.enumerate() {
            match only_tints {
                true => tinting.moves.push((place, action.spell())),
                false => moves.push(action.spell()),
            }
        }
        tinting.undone = self.undone.iter().filter(|turn| turn.only_tints).count();
        Saved {
            format: FORMAT.into(),
            version: VERSION,
            rules: if is_classic { CLASSIC } else { VARIANT }.into(),
            size: sudoku.size().into(),
            title: facts.title.clone(),
            elapsed_ms: u64::try_from(facts.elapsed.as_millis()).unwrap_or(u64::MAX),
            shows_candidates: facts.shows_candidates,
            saw_candidates: Some(facts.saw_candidates).filter(|&saw| saw != facts.shows_candidates),
            was_won: facts.was_won,
            saw_solution: facts.saw_solution,
            hints: facts.hints,
            head_start: facts.head_start,
            puzzle: (!is_classic || sudoku.notes != Notes::default()).then(|| sudoku.clone()),
            is_unique: (!is_classic).then(|| matches!(self.solutions(), Solutions::Unique(_))),
            cells: Cell::all(sudoku.size()).map(|cell| self.saved_cell(cell)).collect(),
            moves,
            undone: self.undone.len() - tinting.undone,
            tinting: Some(tinting).filter(|tinting| !tinting.moves.is_empty()),
        }
    }

    /// Reads a saved game or a [link](Self::link), and checks all of it: the moves must lead to the cells.
    pub fn load(input: impl Read) -> Result<Self, LoadError> {
        let mut text = Vec::new();
        decode(input).take(MAX_DOCUMENT as u64 + 1).read_to_end(&mut text)?;
        if text.len() > MAX_DOCUMENT {
            return Err(damaged("it is larger than 64 MiB, which is the limit"));
        }
        str::from_utf8(&text).map_err(damaged)?.parse()
    }

    fn from_save(text: &str) -> Result<Self, LoadError> {
        // The header comes first: a newer version may have changed all the rest.
        let header: Header = serde_json::from_str(text).map_err(damaged)?;
        header.check().map_err(|reason| LoadError::Unsupported { reason })?;
        let saved: Saved = serde_json::from_str(text).map_err(damaged)?;

        let sudoku = saved.sudoku()?;
        if sudoku.as_classic().is_some() != header.is_classic()
            || saved.size != u64::from(sudoku.size())
        {
            return Err(damaged("its puzzle has other rules or another size than it says"));
        }
        let solutions = saved.solutions(&sudoku)?;
        let mut game = Self::solved_as(sudoku, solutions);
        game.replay(&saved)?;
        game.facts = Facts {
            title: saved.title,
            elapsed: Duration::from_millis(saved.elapsed_ms),
            shows_candidates: saved.shows_candidates,
            saw_candidates: saved.saw_candidates.unwrap_or(saved.shows_candidates),
            was_won: saved.was_won,
            saw_solution: saved.saw_solution,
            hints: saved.hints,
            head_start: saved.head_start,
        };
        Ok(game)
    }

    fn replay(&mut self, saved: &Saved) -> Result<(), LoadError> {
        let none = Tinting::default();
        let Tinting { moves: tints, undone } = saved.tinting.as_ref().unwrap_or(&none);
        let (mut moves, mut tints_left) = (saved.moves.iter(), tints.iter().peekable());
        for place in 0..saved.moves.len() + tints.len() {
            let tint = tints_left.next_if(|(own, _)| *own == place).map(|(_, text)| text);
            let action = tint.or_else(|| moves.next()).and_then(|text| AnyMove::parse(text));
            if !action.is_some_and(|action| self.play(action)) {
                return Err(damaged(format_args!("move {} cannot be played", place + 1)));
            }
        }
        if !(0..saved.undone.saturating_add(*undone)).all(|_| self.undo()) {
            return Err(damaged("it undoes more moves than it has"));
        }
        let mut cells = Cell::all(self.sudoku().size()).zip(&saved.cells);
        match cells.find(|&(cell, saved)| self.saved_cell(cell) != *saved) {
            Some((cell, _)) => {
                Err(damaged(format_args!("{cell} does not agree with the givens and the moves")))
            }
            None => Ok(()),
        }
    }

    fn saved_cell(&self, cell: Cell) -> SavedCell {
        let Square { value, pencil, centre, struck, colour, tints } = self.sheet[cell];
        let spell = |digits: DigitSet| {
            digits.iter().map(|digit| Alphabet::DigitsThenLetters.character(digit)).collect()
        };
        SavedCell {
            value,
            solution: self.solutions().any().and_then(|solution| solution.get(cell)).unwrap_or(0),
            given: self.sudoku().givens().get(cell).is_some(),
            pencil: spell(pencil),
            centre: spell(centre),
            struck: spell(struck),
            colour: colour.map(|colour| colour.digit().get()),
            tints: (1..).zip(tints).filter_map(|(at, it)| Some((at, it?.digit().get()))).collect(),
        }
    }
}

/// As [`AnyGame::load`], from text that is already in memory.
impl FromStr for AnyGame {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let text = text.trim_start_matches('\u{FEFF}');
        // A game's title may be a link.
        if text.trim_start().starts_with('{') || !share::is_in(text) {
            return Self::from_save(text);
        }
        match Shared::read(text).map_err(|problem| damaged(ReadError::from(problem)))? {
            Shared::Givens(givens) => Ok(Self::at(&givens.into())),
            Shared::Game(text) => Self::from_save(&text),
        }
    }
}

impl Saved {
    fn grid(&self, size: u8, digit: fn(&SavedCell) -> u8) -> Result<Grid, LoadError> {
        Grid::new(size, self.cells.iter().map(digit).collect()).map_err(damaged)
    }

    fn sudoku(&self) -> Result<Sudoku, LoadError> {
        let classic = || {
            let givens = self.grid(9, |cell| if cell.given { cell.value } else { 0 })?;
            Sudoku::from(crate::Grid::EMPTY).with_givens(givens).map_err(damaged)
        };
        self.puzzle.clone().map_or_else(classic, Ok)
    }

    /// A variant may take minutes to solve, so its solution is checked and its verdict believed.
    fn solutions(&self, sudoku: &Sudoku) -> Result<Solutions, LoadError> {
        let stated = self.grid(sudoku.size(), |cell| cell.solution)?;
        let is_solution = Sheet::new(&stated).solves(sudoku)
            && sudoku.givens().digits().all(|(cell, digit)| stated.get(cell) == Some(digit));
        Ok(match sudoku.as_classic().map(|givens| givens.solve().into()) {
            // Of several solutions, another version's solver may have found another.
            Some(Solutions::Several(_)) if is_solution => Solutions::Several(stated),
            Some(solutions) => solutions,
            None if !is_solution => Solutions::None,
            None if self.is_unique == Some(true) => Solutions::Unique(stated),
            None => Solutions::Several(stated),
        })
    }
}
