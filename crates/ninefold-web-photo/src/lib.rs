//! The reader of pictures, as a WebAssembly module that the page fetches for the first picture.

use wasm_bindgen::prelude::wasm_bindgen;

/// Runs a job in a worker, and returns its outcome.
#[wasm_bindgen]
pub fn run(job: &[u8]) -> Vec<u8> {
    console_error_panic_hook::set_once();
    ninefold_controller::remote::run_photo(job)
}
