//! The reading of links and attributes, for a page that needs less than a whole session.

use coil_snake::Language;
use coil_snake::internal::listing::SolverEntry;
use coil_snake::internal::session::Speed;
use coil_snake::replay::{Link, LinkWriter};
use wasm_bindgen::prelude::*;

use crate::boundary::{thrown, to_js};

/// The value of each of `names`, or null. It throws for a bad link.
#[wasm_bindgen(js_name = linkParams, unchecked_return_type = "(string | null)[]")]
pub fn link_params(text: &str, names: Vec<String>, lang: &str) -> Result<JsValue, JsValue> {
    let link = Link::parse(text).map_err(thrown(lang))?;
    let value = |name: &String| match (name.as_str(), link.read::<Speed>(name)) {
        ("speed" | "pace", Ok(Some(speed))) => Some(speed.to_string()),
        ("marks" | "view" | "overlay" | "look", _) => link.text(name),
        _ => link.param(name).map(str::to_owned),
    };
    Ok(to_js(&names.iter().map(value).collect::<Vec<_>>()))
}

/// The parameters of a link that Coil wrote, with `changes` made in order. `true` is a parameter
/// with no value, and `false`, an empty text or nothing takes one away.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(
    link: &str,
    #[wasm_bindgen(
        unchecked_param_type = "Record<string, string | number | boolean | null | undefined>"
    )]
    changes: &js_sys::Object,
) -> String {
    let change = |link: LinkWriter, entry: JsValue| {
        let entry = js_sys::Array::from(&entry);
        let (name, value) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        // Joining spells a number as JavaScript does, and nothing as an empty text.
        let text = String::from(js_sys::Array::of1(&value).join(""));
        match value.as_bool() {
            Some(on) => link.switch(&name, on),
            None => link.with_some(&name, Some(text).filter(|text| !text.is_empty())),
        }
    };
    let entries = js_sys::Object::entries(changes);
    entries.iter().fold(link.into(), change).to_string()
}

/// Whether a text means to name a game. A bad link does, so that opening it says what is wrong.
#[wasm_bindgen(js_name = namesAGame)]
pub fn names_a_game(text: &str) -> bool {
    !Link::parse(text).is_ok_and(|link| link.is_empty())
}

/// Throws if `text` is no speed.
#[wasm_bindgen(js_name = checkSpeed)]
pub fn check_speed(text: &str, lang: &str) -> Result<(), JsValue> {
    text.parse::<Speed>().map(drop).map_err(thrown(lang))
}

#[wasm_bindgen(unchecked_return_type = "Rust.SolverEntry[]")]
pub fn solvers(lang: &str) -> JsValue {
    to_js(&SolverEntry::all(Language::from_tag(lang)))
}
