//! Dialogs. One is open at a time; Escape closes it.

mod chooser;
mod lists;
mod pages;
mod print;

use egui::{Id, Modal, Response, Ui};

use crate::app::App;
use crate::files::{ExportKind, PuzzleList};
pub use chooser::Chooser;
pub use lists::{RecentGame, recent_games};
pub use print::PrintOptions;

pub enum Dialog {
    Export(ExportKind),
    Chooser(Chooser),
    Puzzles(PuzzleList),
    Recent(Vec<RecentGame>),
    Practise,
    Print,
    Settings,
    Shortcuts,
}

/// Whether a dialog has done its job.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Stay,
    Close,
}

impl App {
    pub(crate) fn show_dialog(&mut self) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let ctx = self.ctx.clone();
        let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(14).corner_radius(10);
        let modal =
            Modal::new(Id::unique(std::mem::discriminant(&dialog))).frame(frame).show(&ctx, |ui| {
                let room = ctx.content_rect().size();
                ui.set_width((room.x - 60.0).min(
                    if matches!(dialog, Dialog::Export(_) | Dialog::Print | Dialog::Settings) {
                        380.0
                    } else {
                        560.0
                    },
                ));
                let list_height = (room.y - 220.0).clamp(60.0, 440.0);
                match &mut dialog {
                    Dialog::Export(kind) => pages::export(ui, self, kind),
                    Dialog::Chooser(chooser) => chooser.show(ui, self, list_height),
                    Dialog::Puzzles(list) => lists::puzzles(ui, self, list, list_height),
                    Dialog::Recent(games) => lists::recent(ui, self, games, list_height),
                    Dialog::Practise => pages::practise(ui, self, list_height),
                    Dialog::Print => print::show(ui, self),
                    Dialog::Settings => pages::settings(ui, &mut self.settings),
                    Dialog::Shortcuts => pages::shortcuts(ui, list_height),
                }
            });
        if modal.inner == Next::Close || modal.should_close() {
            ctx.request_repaint();
        } else {
            self.dialog = Some(dialog);
        }
    }
}

/// Gives `response` the focus if nothing in the dialog has it, so that Enter and Tab work at once.
fn focus_by_default(ui: &Ui, response: &Response) {
    if ui.memory(|memory| memory.focused().is_none_or(|id| id == crate::board::id())) {
        response.request_focus();
    }
}

/// The row of buttons at the foot of a dialog: `add` makes any but the last, which closes it.
fn footer(ui: &mut Ui, close: &str, add: impl FnOnce(&mut Ui) -> Next) -> Next {
    ui.add_space(6.0);
    let row = ui.horizontal(|ui| {
        let next = add(ui);
        let close = ui.button(close);
        focus_by_default(ui, &close);
        if close.clicked() { Next::Close } else { next }
    });
    row.inner
}
