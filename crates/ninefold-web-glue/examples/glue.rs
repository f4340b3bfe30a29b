//! Writes the JavaScript that calls a module: `glue FOLDER MODULE.wasm…`.
//!
//! It stands in for the `wasm-bindgen` program, whose version must match the crate's exactly.

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().context("name a folder, and then the modules")?;
    for module in arguments {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(true);
        bindgen.remove_name_section(true).remove_producers_section(true);
        // After a panic, the page starts a fresh instance.
        bindgen.reset_state_function(true);
        bindgen.generate(&folder)?;
    }
    Ok(())
}
