//! A whole book from a small TOML file, which `docs/books.md` describes. The module is absent from
//! WebAssembly builds.
//!
//! ```
//! use ninefold::Budget;
//! use ninefold::recipe::Recipe;
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("gift.toml");
//! std::fs::write(&path, "title = 'For Ada'\npaper = 'a5'\n[[section]]\nlevel = 'easy'\ncount = 8")?;
//! let first = Recipe::open(&path)?.build(&Budget::unlimited(), || ())?;
//! // The puzzles are kept beside the recipe.
//! let second = Recipe::open(&path)?.build(&Budget::unlimited(), || ())?;
//! assert_eq!(first.book.bytes, second.book.bytes);
//! assert_eq!((first.new_puzzles, second.new_puzzles), (8, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each imports only those before it.
mod error;
mod table;
mod words;

mod keys;
mod stock;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

pub use error::RecipeError;
pub use words::{list_words, read_words};

use crate::print::{Booklet, Entry, MAX_PUZZLES, PrintError, Printed, Section};
use crate::variant::Seen;
use crate::{AnyGenerator, Budget};
use error::Place;
use stock::Stock;
use table::{Field, Source, Table, names};

const VERSION: u64 = 1;

/// A recipe that has been read, and has no mistake that can be found without its puzzles.
#[derive(Debug)]
pub struct Recipe {
    path: PathBuf,
    booklet: Booklet,
    chapters: Vec<Chapter>,
    stocks: Vec<Stock>,
}

/// What a recipe gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Edition {
    /// The PDF.
    pub book: Printed,
    /// How many of its puzzles were made for it, and not kept from before.
    pub new_puzzles: usize,
}

/// A section, before it has its puzzles.
#[derive(Debug)]
struct Chapter {
    place: Place,
    section: Section,
    /// The stock that it takes its puzzles from, and how many if not all.
    stock: usize,
    count: Option<usize>,
    is_rising: bool,
}

impl Recipe {
    /// Reads the recipe at `path`, and the fonts and words that it names.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, RecipeError> {
        let (path, source) = (path.as_ref(), Source::read(path.as_ref())?);
        let table = source.table()?;
        // First, since a later version may have keys that this one does not know.
        if let Some(field) = table.get("version")
            && field.number::<u64>()? > VERSION
        {
            return Err(field.error("this recipe needs a newer Ninefold"));
        }
        table.expect(
            "a book",
            &Vec::from_iter(names(keys::BOOK).chain(["version", "seed", "section"])),
        )?;
        let booklet = table.apply(Booklet::new().book(true), keys::BOOK, Booklet::check)?;
        // The standard library seeds each `RandomState` from the operating system.
        let seed = table.get("seed").map_or(Ok(RandomState::new().hash_one(())), Field::number)?;

        let mut recipe =
            Self { path: path.into(), booklet, chapters: Vec::new(), stocks: Vec::new() };
        let (mut total, mut by_order) = (0usize, HashMap::new());
        for field in table.get("section").map(Field::items).unwrap_or_default() {
            let (table, place) = (field.table()?, field.place());
            let section = recipe.section(&table)?;
            let stock = recipe.stock(&table, place.clone(), seed)?;
            total = total.saturating_add(stock.count.unwrap_or(1));
            if total > MAX_PUZZLES {
                return Err(place.error(PrintError::PuzzleCount));
            }
            let is_rising = table.get("rising").map_or(Ok(false), Field::flag)?;
            let (count, stock) = (stock.count, recipe.add_stock(stock, &mut by_order));
            recipe.chapters.push(Chapter { place, section, stock, count, is_rising });
        }
        match total {
            0 => Err(Place::new(path, None).error("there is no [[section]], and so no puzzle")),
            _ => Ok(recipe),
        }
    }

    /// Where the puzzles that are made are kept: `NAME.puzzles`, beside the recipe.
    pub fn folder(&self) -> PathBuf {
        self.path.with_extension("puzzles")
    }

    fn section(&self, table: &Table) -> Result<Section, RecipeError> {
        let known =
            names(keys::SECTION).chain(["rising", "file", "count"]).chain(names(keys::ORDER));
        table.expect("a section (the book's keys go above the first)", &Vec::from_iter(known))?;
        table.apply(Section::new(Vec::new()), keys::SECTION, |it| self.booklet.check_section(it))
    }

    fn stock(&self, table: &Table, place: Place, seed: u64) -> Result<Stock, RecipeError> {
        let count = |field: &Field| match field.number()? {
            0 => Err(field.error("a section holds one puzzle or more")),
            count => Ok(count),
        };
        let count = table.get("count").map(count).transpose()?;
        if let Some(file) = table.get("file") {
            return match names(keys::ORDER).find_map(|key| table.get(key)) {
                Some(other) => Err(other.error("a section names a file or an order, and not both")),
                None => Ok(Stock { place: file.place(), path: file.path()?, count, order: None }),
            };
        }
        if count.is_none() {
            return Err(place.error("a section needs a file, or a count of puzzles to make"));
        }
        let order = table.apply(AnyGenerator::new(seed), keys::ORDER, AnyGenerator::check)?;
        // Named by its order, a file stays with its section when others are added or moved.
        let file = format!("{}.{}", order.name(), stock::format(&order).extension());
        Ok(Stock { place, path: self.folder().join(file), count, order: Some(order) })
    }

    /// Gives its place among the stocks. Sections with the same order share one, and take from it in turn.
    fn add_stock(&mut self, stock: Stock, by_order: &mut HashMap<PathBuf, usize>) -> usize {
        let next = self.stocks.len();
        let index = stock
            .order
            .as_ref()
            .map_or(next, |_| *by_order.entry(stock.path.clone()).or_insert(next));
        match self.stocks.get_mut(index) {
            Some(shared) => {
                shared.count = shared.count.zip(stock.count).map(|(had, more)| had + more)
            }
            None => self.stocks.push(stock),
        }
        index
    }

    /// Makes the puzzles that are not yet kept in its [folder](Self::folder), and then the PDF.
    /// `progress` is called for each puzzle that is made or solved.
    pub fn build(
        &self,
        budget: &Budget,
        mut progress: impl FnMut(),
    ) -> Result<Edition, RecipeError> {
        let stocked = self.stocks.iter().map(|stock| stock.entries(budget, &mut progress));
        let (mut stocked, mut seen) = (stocked.collect::<Result<Vec<_>, _>>()?, Seen::default());
        stocked.iter().flatten().filter_map(Entry::fingerprint).for_each(|it| _ = seen.insert(it));
        let mut new_puzzles = 0;
        for (stock, entries) in self.stocks.iter().zip(&mut stocked) {
            if let Some(count) = stock.count.filter(|&count| entries.len() < count) {
                stock.top_up(entries.len(), &mut seen, budget, &mut progress)?;
                new_puzzles += count - entries.len();
                // The first edition is made from the file too, so that the next cannot differ.
                *entries = stock.entries(budget, &mut || ())?;
            }
        }
        let mut stocked = Vec::from_iter(stocked.into_iter().map(Vec::into_iter));
        let section = |it: &Chapter| it.filled(&mut stocked[it.stock], &self.booklet, budget);
        let sections = self.chapters.iter().map(section).collect::<Result<Vec<_>, _>>()?;
        let book = self.booklet.print(&sections).map_err(|error| {
            let fails_alone = |section| self.booklet.print(std::slice::from_ref(section)).is_err();
            match sections.iter().position(fails_alone) {
                Some(index) => self.chapters[index].place.error(error),
                None => Place::new(&self.path, None).error(error),
            }
        })?;
        Ok(Edition { book, new_puzzles })
    }
}

impl Chapter {
    fn filled(
        &self,
        stock: &mut impl Iterator<Item = Entry>,
        booklet: &Booklet,
        budget: &Budget,
    ) -> Result<Section, RecipeError> {
        let needs_ratings = self.is_rising || booklet.shows_ratings(Some(&self.section));
        let entries = stock.take(self.count.unwrap_or(usize::MAX));
        let entries = entries.map(|entry| if needs_ratings { entry.rated(budget) } else { entry });
        let section = self.section.clone().entries(entries.collect());
        budget.check().map_err(|stopped| self.place.unmet(stopped))?;
        Ok(if self.is_rising { section.rising() } else { section })
    }
}
