//! The whole Ninefold game, with no toolkit, clock, thread or file of its own.
//!
//! A front end sends [`Event`]s to a [`Controller`], carries out the [`Effect`]s that come back, and
//! paints its [`View`](view::View). It decides nothing about Sudoku or about the flow of the game.
//!
//! ```
//! use ninefold::Budget;
//! use ninefold_controller::input::Host;
//! use ninefold_controller::{Controller, Effect, Event, Start};
//!
//! let mut controller = Controller::new(7, Host::default());
//! let mut events = vec![Event::Started(Start::default())];
//! while let Some(event) = events.pop() {
//!     for effect in controller.update(event) {
//!         if let Effect::Run(id, job) = effect {
//!             events.push(Event::Finished(id, job.run(&Budget::unlimited())));
//!         }
//!     }
//! }
//! assert_eq!(controller.view().title, "Beginner Sudoku");
//! ```

// The layers, from the bottom. Each imports only those before it, and so do the files within one.
mod bank;
mod beginner;
mod day;
mod wire;
mod words;

mod daily;
mod grade;
mod kind;

pub mod course;

mod settings;

pub mod input;

mod model;

mod work;

mod message;

mod state;

mod update;

pub mod picture;

pub mod view;

mod controller;

pub use controller::Controller;
pub use day::Day;
pub use grade::Grade;
pub use message::{Effect, Event, JobId, Listing, Start};
pub use model::{File, Place, Stored};
pub use settings::{Naming, Switch, Theme};
pub use work::{Job, MAX_FILE, Outcome, Shot, remote};
