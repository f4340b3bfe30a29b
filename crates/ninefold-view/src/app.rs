//! One frame of the window: events in, and the view painted.

use egui::{Context, Ui, ViewportCommand};
use ninefold::game::AnyGame;
use ninefold_controller::Event;
use ninefold_controller::input::{Action, Command};

use crate::input::{self, Focus};
use crate::screen::{self, Chooser, Look};
use crate::shell::{Choice, Shell};

pub struct App {
    shell: Shell,
    chooser: Option<Chooser>,
    look: Option<Look>,
    title: String,
    /// A dialog was open in the last frame.
    is_covered: bool,
    is_hidden: bool,
}

impl App {
    pub fn new(ctx: &Context, shell: Shell) -> Self {
        screen::install(ctx);
        shell.attach(ctx);
        Self {
            shell,
            chooser: None,
            look: None,
            title: String::new(),
            is_covered: false,
            is_hidden: false,
        }
    }

    /// The game being played.
    pub fn game(&self) -> &AnyGame {
        self.shell.controller.game()
    }

    /// Waits for the work on other threads, and takes its results.
    pub fn settle(&mut self) {
        self.shell.take_answers(true);
    }

    /// Call this before each frame, and in its place while the window is out of sight.
    pub fn logic(&mut self, ctx: &Context) {
        self.shell.tell_date();
        self.shell.take_answers(false);
        // Some desktops leave a minimised window the keyboard.
        let is_hidden = ctx.input(|input| input.viewport().minimized == Some(true));
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.shell.send(Event::Presence(!is_hidden && ctx.input(|input| input.focused)));
        }
        // The controller decides when the window may close, since work may be unsaved.
        if ctx.input(|input| input.viewport().close_requested()) && !self.shell.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.shell.send(Event::Act(Command::Quit.into()));
        }
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.take_input(&ctx);
        let view = self.shell.controller.view();
        let look = Look::of(&ctx, &view);
        if self.look.replace(look) != Some(look) {
            look.restyle(ui);
        }
        let actions = screen::show(ui, look, &view, self.chooser.is_some());
        self.show_chooser(&ctx, look);

        self.is_covered = view.dialog.is_some() || self.chooser.is_some();
        if !actions.is_empty() {
            ctx.request_repaint();
        }
        actions.into_iter().for_each(|action: Action| self.shell.send(Event::Act(action)));
        view.wake_in.into_iter().for_each(|delay| ctx.request_repaint_after(delay));
        if self.title != view.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(format!("{} – Ninefold", view.title)));
            self.title = view.title;
        }
    }

    fn take_input(&mut self, ctx: &Context) {
        let focus = match ctx.memory(|memory| memory.focused()) {
            _ if self.is_covered || egui::Popup::is_any_open(ctx) => Focus::Covered,
            Some(id) if id != screen::board_id() => Focus::Button,
            _ => Focus::Board,
        };
        for event in ctx.input(|state| input::events(state, focus)) {
            self.shell.send(event);
        }
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|it| it.path().to_owned()));
        dropped.into_iter().for_each(|path| self.shell.offer(path));
    }

    fn show_chooser(&mut self, ctx: &Context, look: Look) {
        if let Some(request) = self.shell.own_choice.take() {
            self.chooser = Some(Chooser::new(request));
        }
        if let Some(choice) = self.chooser.as_mut().and_then(|chooser| chooser.show(ctx, look)) {
            self.chooser = None;
            self.shell.choose(if let Choice::File(path) = choice { Some(path) } else { None });
            ctx.request_repaint();
        }
    }
}
