//! Print: this puzzle or a booklet of new ones, as a PDF.

use egui::Ui;
use ninefold::logic::{self, Level};
use ninefold::print::{Booklet, Entry, Paper, PerPage};
use ninefold::{Budget, Grid, NotUnique, Puzzle};

use super::{Next, focus_by_default, footer};
use crate::app::App;
use crate::files::Purpose;
use crate::games;
use crate::notice::Notice;

#[derive(Clone)]
pub struct PrintOptions {
    is_booklet: bool,
    count: u64,
    /// Until one is chosen here, the level that Generate uses.
    level: Option<Level>,
    per_page: PerPage,
    paper: Paper,
    title: String,
    pencil_marks: bool,
    answers: bool,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            is_booklet: false,
            count: 12,
            level: None,
            per_page: PerPage::Four,
            paper: Paper::A4,
            title: String::new(),
            pencil_marks: false,
            answers: true,
        }
    }
}

impl PrintOptions {
    fn entry(&self, puzzle: &Puzzle) -> Entry {
        let entry = Entry::new(*puzzle.givens()).caption(logic::level(puzzle).title());
        if self.answers { entry.answer(*puzzle.solution()) } else { entry }
    }

    fn pdf(
        &self,
        shown: Grid,
        level: Level,
        budget: &Budget,
    ) -> Result<Vec<u8>, Box<dyn std::error::Error + Send + Sync>> {
        let booklet =
            Booklet::new().title(&self.title).paper(self.paper).pencil_marks(self.pencil_marks);
        if !self.is_booklet {
            let entry = match Puzzle::new(shown) {
                Ok(puzzle) => self.entry(&puzzle),
                // Such as an empty grid to write in.
                Err(NotUnique::SeveralSolutions) => Entry::new(shown),
                Err(cause) => return Err(cause.into()),
            };
            return Ok(booklet.pdf(&[entry])?);
        }
        let generator = games::random_generator().level(level);
        let entries = (0..self.count)
            .map(|index| generator.puzzle(index, budget).map(|puzzle| self.entry(&puzzle)));
        Ok(booklet.per_page(self.per_page).pdf(&entries.collect::<Result<Vec<_>, _>>()?)?)
    }
}

pub(super) fn show(ui: &mut Ui, app: &mut App) -> Next {
    let options = &mut app.print_options;
    let level = options.level.unwrap_or(app.settings.level());
    ui.heading("Print");
    ui.radio_value(&mut options.is_booklet, false, "This puzzle");
    ui.horizontal(|ui| {
        ui.radio_value(&mut options.is_booklet, true, "New puzzles:");
        ui.add_enabled(options.is_booklet, egui::DragValue::new(&mut options.count).range(1..=500))
            .accessible_name("How many");
    });
    ui.add_enabled_ui(options.is_booklet, |ui| {
        ui.horizontal_wrapped(|ui| {
            for &choice in Level::ALL {
                if ui.radio(choice == level, choice.title()).clicked() {
                    options.level = Some(choice);
                }
            }
        });
        ui.horizontal(|ui| {
            ui.label("To a page:");
            PerPage::ALL.iter().for_each(|&choice| {
                _ = ui.radio_value(&mut options.per_page, choice, choice.name())
            });
        });
    });
    ui.horizontal(|ui| {
        ui.label("Paper:");
        ui.radio_value(&mut options.paper, Paper::A4, "A4");
        ui.radio_value(&mut options.paper, Paper::Letter, "Letter");
    });
    ui.horizontal(|ui| {
        let label = ui.label("Title:");
        ui.text_edit_singleline(&mut options.title).labelled_by(label.id);
    });
    ui.horizontal(|ui| {
        ui.checkbox(&mut options.pencil_marks, "With pencil marks");
        ui.checkbox(&mut options.answers, "With answers");
    });
    let options = options.clone();
    footer(ui, "Cancel", |ui| {
        let save = ui.button("Save as PDF…");
        focus_by_default(ui, &save);
        if !save.clicked() {
            return Next::Stay;
        }
        let shown = app.editor.as_ref().map_or(*app.game.givens(), |editor| editor.grid);
        app.spawn(
            "Laying out the pages",
            move |budget| options.pdf(shown, level, budget),
            |app, pdf| match pdf {
                Ok(bytes) => app.choose_file(Purpose::Export {
                    name: "sudoku.pdf".into(),
                    bytes: bytes.into(),
                }),
                Err(error) => {
                    app.notice = Some(Notice::bad(format!("Nothing was printed: {error}.")))
                }
            },
        );
        Next::Close
    })
}
