//! The screens of the Ninefold game. They depend on egui alone, so tests need no display.
//!
//! Keys, clicks and menus all become an [`Action`](action::Action), and `perform` carries it out.
//! Anything slow, files included, runs on another thread. The rules are in [`ninefold::game`].

mod action;
mod analysis;
mod app;
mod board;
mod clock;
mod dialog;
mod editor;
mod files;
mod games;
mod icon;
mod input;
mod keys;
mod lesson;
mod menu;
mod notice;
mod panel;
mod perform;
mod selection;
mod settings;
mod store;
mod task;
mod theme;

pub use app::{App, Platform};
pub use files::{Choice, FileRequest, NativeChooser};
pub use icon::icon;
