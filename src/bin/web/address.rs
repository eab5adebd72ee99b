//! The writing of links, and the sorting of pasted text, which only the site's pages do.

use coil_snake::replay::{Link, LinkWriter};
use coil_snake::solver::Strategy;
use wasm_bindgen::prelude::*;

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

/// Whether a round of versus could be played with these parameters.
#[wasm_bindgen(js_name = suitsVersus)]
pub fn suits_versus(params: &str) -> bool {
    let link = Link::parse(&LinkWriter::from(params).with("rivals", "human").to_string());
    link.is_ok_and(|link| link.start_round(0.into()).is_ok())
}

/// The name of each built-in solver that can play these twists.
#[wasm_bindgen(js_name = playersFor)]
pub fn players_for(twists: &str) -> Result<Vec<String>, JsError> {
    let twists = twists.parse()?;
    let able = Strategy::every().filter(|solver| solver.plays(twists));
    Ok(able.map(|solver| solver.name().into()).collect())
}
