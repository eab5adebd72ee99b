//! What the arena asks of Rust.

use coil_snake::session::Lineup;
use wasm_bindgen::prelude::*;

use crate::boundary::{thrown, to_js};
use crate::host::fresh_seed;

/// The race that a link names, among the built-in solvers and `guests`. It throws for a bad link.
#[wasm_bindgen(js_name = readLineup, unchecked_return_type = "Rust.Lineup")]
pub fn read_lineup(text: &str, guests: Vec<String>, lang: &str) -> Result<JsValue, JsValue> {
    let lineup = Lineup::read(text, &guests, fresh_seed()).map_err(thrown(lang))?;
    Ok(to_js(&lineup))
}
