//! The reading of links and attributes, for a page that needs less than a whole session.

use coil_snake::Language;
use coil_snake::internal::listing::SolverEntry;
use coil_snake::internal::session::Speed;
use coil_snake::replay::Link;
use wasm_bindgen::prelude::*;

use crate::boundary::{thrown, to_js};

/// The value of each of `names`, or null. It throws for a bad link.
#[wasm_bindgen(js_name = linkParams, unchecked_return_type = "(string | null)[]")]
pub fn link_params(text: &str, names: Vec<String>, lang: &str) -> Result<JsValue, JsValue> {
    let link = Link::parse(text).map_err(thrown(lang))?;
    let value = |name: &String| match (name.as_str(), link.read::<Speed>(name)) {
        ("speed" | "pace", Ok(Some(speed))) => Some(speed.to_string()),
        ("marks" | "view" | "overlay" | "look" | "edit", _) => link.text(name),
        _ => link.param(name).map(str::to_owned),
    };
    Ok(to_js(&names.iter().map(value).collect::<Vec<_>>()))
}

/// Throws if `text` is no speed.
#[wasm_bindgen(js_name = checkSpeed)]
pub fn check_speed(text: &str, lang: &str) -> Result<(), JsValue> {
    text.parse::<Speed>().map(drop).map_err(thrown(lang))
}

#[wasm_bindgen(unchecked_return_type = "Rust.SolverEntry[]")]
pub fn solvers(twists: &str, lang: &str) -> Result<JsValue, JsValue> {
    let twists = twists.parse().map_err(thrown(lang))?;
    Ok(to_js(&SolverEntry::all(twists, Language::from_tag(lang))))
}
