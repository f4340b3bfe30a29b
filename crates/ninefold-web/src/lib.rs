//! The game as a WebAssembly module, for the page in `web/`.
//!
//! Events come in as JSON, and effects and the view go out so. Bytes travel beside it.
//! `web/src/engine/protocol.ts` has the same types for the page.

mod board;
mod effect;
mod event;

use ninefold_controller::input::Host;
use ninefold_controller::picture::{Icon, Paint};
use ninefold_controller::{Controller, remote};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use board::Painter;
pub use effect::Order;
use event::Report;

#[wasm_bindgen]
pub struct Game {
    controller: Controller,
    painter: Painter,
}

#[wasm_bindgen]
impl Game {
    /// `page` is the address that links lead to.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64, is_apple: bool, page: String) -> Self {
        console_error_panic_hook::set_once();
        let controller = Controller::new(seed, Host { is_apple, page: Some(page) });
        Self { controller, painter: Painter::default() }
    }

    pub fn update(&mut self, event: &str, bytes: Vec<u8>) -> Result<Vec<Order>, JsError> {
        let event = serde_json::from_str::<Report>(event)?.into_event(bytes);
        Ok(self.controller.update(event).into_iter().filter_map(Order::of).collect())
    }

    /// Whether a key press means something in the game.
    pub fn takes(&self, press: &str) -> Result<bool, JsError> {
        Ok(self.controller.takes(serde_json::from_str(press)?))
    }

    /// The view, and the board as a change from the one that the last call gave.
    pub fn view(&mut self) -> String {
        let view = self.controller.view();
        json(&(&view, self.painter.paint(&view.board)))
    }

    /// The pixels of the view's photograph, if it has one.
    pub fn photo(&self) -> Option<Vec<u8>> {
        self.controller.view().photo.map(|photo| photo.pixels.to_vec())
    }
}

/// Runs a job that the first puzzle needs, in a worker, and returns its outcome.
#[wasm_bindgen]
pub fn run(job: &[u8]) -> Vec<u8> {
    console_error_panic_hook::set_once();
    remote::run_first(job)
}

/// The picture of the icon that a control names.
#[wasm_bindgen]
pub fn icon(name: &str) -> Result<String, JsError> {
    let icon: Icon = serde_json::from_str(&json(&name))?;
    Ok(json(&icon.picture()))
}

/// The colours that the page shares with the board, by name.
#[wasm_bindgen]
pub fn palette() -> String {
    let named = [
        ("window", Paint::Window),
        ("button", Paint::Button),
        ("text", Paint::Text),
        ("label", Paint::Label),
        ("accent", Paint::Accent),
        ("conflict", Paint::Conflict),
        ("good", Paint::Good),
        ("link", Paint::Link),
        ("line", Paint::CellLine),
    ];
    json(&named.map(|(name, paint)| (name, paint.css())))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data serialises")
}
