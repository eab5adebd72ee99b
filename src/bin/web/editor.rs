//! The level editor's questions to the rules.

use std::rc::Rc;

use coil_snake::Language;
use coil_snake::internal::editor::{self, Design, Verdict};
use wasm_bindgen::prelude::*;

use crate::boundary::{thrown, to_js, until};
use crate::host::{Browser, Guests};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Editor from '../../www/generated/editor.d.ts';";

#[wasm_bindgen(unchecked_return_type = "Editor.Verdict")]
pub fn judge(
    drawing: String,
    mode: String,
    foods: String,
    goal: String,
    seed: String,
    lang: &str,
) -> JsValue {
    let design = Design {
        title: String::new(),
        drawing,
        mode,
        foods,
        goal,
        seed,
    };
    to_js(&Verdict::of(&design, Language::from_tag(lang)))
}

#[wasm_bindgen]
pub struct Import(editor::Import);

#[wasm_bindgen]
impl Import {
    pub fn open(text: &str, guests: Guests, lang: &str) -> Result<Self, JsValue> {
        let import = editor::Import::new(text, Rc::new(Browser(guests)));
        import.map(Self).map_err(thrown(lang))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(unchecked_return_type = "Editor.Imported | null")]
    pub fn advance(&mut self, deadline: f64, lang: &str) -> Result<JsValue, JsValue> {
        let imported = until(deadline, |budget| self.0.advance(budget));
        Ok(to_js(&imported.map_err(thrown(lang))?))
    }
}
