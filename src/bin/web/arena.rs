//! What the arena asks of Rust.

use coil_snake::internal::runner::Lineup;
use wasm_bindgen::prelude::*;

use crate::boundary::{thrown, to_js};
use crate::host::fresh_seed;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Runner from '../../www/generated/runner.d.ts';";

/// The race that a link names, among the built-in solvers and `guests`. It throws for a bad link.
#[wasm_bindgen(js_name = readLineup, unchecked_return_type = "Runner.Lineup")]
pub fn read_lineup(text: &str, guests: Vec<String>, lang: &str) -> Result<JsValue, JsValue> {
    let lineup = Lineup::read(text, &guests, fresh_seed()).map_err(thrown(lang))?;
    Ok(to_js(&lineup))
}
