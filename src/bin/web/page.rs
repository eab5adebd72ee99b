//! The rules of what the game page keeps.

use coil_snake::internal::session::records::{self, Claim, FirstSave};
use coil_snake::replay::Link;
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, to_js};
use crate::host::fresh_seed;

#[wasm_bindgen]
pub fn beats(
    #[wasm_bindgen(unchecked_param_type = "Rust.Claim")] claim: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rust.Claim | undefined")] best: JsValue,
) -> Result<bool, JsValue> {
    Ok(from_js::<Claim>(claim)?.beats(from_js(best)?))
}

/// The category of a person's game on the link's board, at its `speed`. It throws for a bad link.
#[wasm_bindgen(js_name = categoryOf)]
pub fn category_of(link: &str, lang: &str) -> Result<String, JsValue> {
    let link = Link::parse(link).map_err(thrown(lang))?;
    let setup = link.setup(fresh_seed()).map_err(thrown(lang))?;
    let pace = link.read("speed").map_err(thrown(lang))?;
    Ok(records::category(&setup, pace.unwrap_or_default()))
}

/// The stars for finishing a level of the ladder in `moves` moves.
#[wasm_bindgen]
pub fn stars(par: u32, moves: u32) -> usize {
    coil_snake::internal::ladder::stars(par, moves)
}

#[wasm_bindgen(js_name = fittingSize)]
pub fn fitting_size(width: f64, height: f64) -> String {
    records::fitting_size(width, height).to_string()
}

#[wasm_bindgen(js_name = sprintLink)]
pub fn sprint_link(pace: &str) -> Result<String, JsError> {
    Ok(records::sprint_link(pace.parse()?))
}

/// The snapshot of a game that storage version 1 saved. It throws for a damaged one.
#[wasm_bindgen(js_name = upgradeSave, unchecked_return_type = "Rust.Snapshot")]
pub fn upgrade_save(save: JsValue) -> Result<JsValue, JsValue> {
    let snapshot = from_js::<FirstSave>(save)?.upgrade();
    Ok(to_js(&snapshot.map_err(thrown(""))?))
}
